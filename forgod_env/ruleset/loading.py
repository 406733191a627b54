"""From a name, a file, a dict or `--set` strings to a checked `Ruleset`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from forgod_env.errors import BadInputError
from forgod_env.files import read_yaml
from forgod_env.mistakes import did_you_mean, show, with_unseen
from forgod_env.ruleset.overrides import Data, merged, parse_settings
from forgod_env.ruleset.schema import FORMAT, Ruleset, default_ruleset
from forgod_env.validation import plain, refuse_newer, validate, without_numpy

RulesLike = Ruleset | Mapping[str, Any] | str | os.PathLike[str] | None

#: Files in one chain of `extends`.
MAX_CHAIN = 16

_DEFAULT = "default"
_VARIANTS = Path(__file__).with_name("variants")


def load_ruleset(
    rules: RulesLike = None,
    settings: Iterable[str] = (),
    *,
    source: str = "rules",
    folder: Path | None = None,
    base: Ruleset | None = None,
) -> Ruleset:
    """The ruleset that `rules` stands for, with `settings` such as `skills.meteor.cost=5` applied last.

    `rules` is a variant's name, a file's path, a dict of overrides, a `Ruleset`, or None for the default. A relative
    path, as `rules` or as a dict's `extends`, starts from `folder`, or else from the working directory. `source` names
    `rules` in the `BadInputError` that a mistake raises; a mistake within a file names that file. A dict with no
    `extends` overrides `base`, or else the default.
    """
    rules, folder = without_numpy(rules), folder or Path()
    if rules is None:
        ruleset = default_ruleset()
    elif isinstance(rules, Ruleset):
        ruleset = rules
    elif isinstance(rules, Mapping):
        ruleset = _extend(plain(rules, source), source, folder, chain=(), base=base)
    elif isinstance(rules, str | os.PathLike):
        ruleset = _load_named(rules, source, folder, chain=())
    else:
        raise BadInputError(f"{source}: must be a variant's name, a file's path or a map of keys, not {show(rules)}")
    # Settings are one layer, so two that are valid only together can come in either order.
    return _override(ruleset, parse_settings(settings), "--set")


def variant_names() -> list[str]:
    return [_DEFAULT, *sorted(path.stem for path in _VARIANTS.glob("*.yaml"))]


def _load_named(name: str | os.PathLike[str], source: str, folder: Path, chain: tuple[Path, ...]) -> Ruleset:
    """A variant, or else a file. `chain` holds the files that led here."""
    variant = name.lower() if isinstance(name, str) else None
    if variant == _DEFAULT:
        return default_ruleset()
    path = _VARIANTS / f"{variant}.yaml" if variant in variant_names() else folder / name
    if not name or not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long.
        unseen = with_unseen(str(name))
        raise BadInputError(
            f"{source}: '{path if name else name}'{unseen and f'{unseen},'} is neither a file nor a variant"
            f"{did_you_mean(name, variant_names())}; the variants are {', '.join(variant_names())}"
        )
    if any(path.samefile(earlier) for earlier in chain):
        raise BadInputError(f"{source}: the files form a cycle: {' -> '.join(map(str, (*chain, path)))}")
    if len(chain) == MAX_CHAIN:
        raise BadInputError(f"{source}: the chain from {chain[0]} is longer than the limit of {MAX_CHAIN} files")
    return _extend(read_yaml(path), str(path), path.parent, (*chain, path))


def _extend(data: Data, source: str, folder: Path, chain: tuple[Path, ...], base: Ruleset | None = None) -> Ruleset:
    """Each layer is checked as it is laid on, so that a mistake is blamed on the file that holds it."""
    refuse_newer(data.get("format"), FORMAT, source)
    parent = data.get("extends", _DEFAULT)
    if not isinstance(parent, str | os.PathLike):
        raise BadInputError(f"{source}: extends: must be a variant's name or a file's path, not {show(parent)}")
    if base is None or "extends" in data:
        base = _load_named(parent, f"{source}: extends", folder, chain)
    overrides = {key: value for key, value in data.items() if key != "extends"}
    return _override(base, overrides, source, other_keys=["extends"])


def _override(base: Ruleset, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Ruleset:
    if not overrides:
        return base
    return validate(Ruleset, merged(base.model_dump(), overrides), source, other_keys=other_keys)
