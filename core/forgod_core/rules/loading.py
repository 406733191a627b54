"""From a name, a file, a dict or `--set` strings to a game's checked ruleset."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.mistakes import did_you_mean, show, with_unseen
from forgod_core.rules.overrides import Data
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import plain, refuse_newer, without_numpy

R = TypeVar("R", bound=BaseRuleset)

#: Files in one chain of `extends`.
MAX_CHAIN = 16
DEFAULT = "default"


@dataclass(frozen=True)
class Loader(Generic[R]):
    kind: type[R]
    default: Callable[[], R]
    #: The newest format that it reads.
    format: int = 1
    variants: Mapping[str, Path] = field(default_factory=dict)
    #: For a game whose files stand alone unless they say `extends`: the ruleset of some keys, their source and folder.
    whole: Callable[[Data, str, Path], R] | None = None

    def __call__(
        self,
        rules: object = None,
        settings: Iterable[str] = (),
        *,
        source: str = "rules",
        folder: Path | None = None,
        base: R | None = None,
    ) -> R:
        """The ruleset that `rules` stands for, with `settings` such as `skills.meteor.cost=5` applied last.

        `rules` is a variant's name, a file's path, a dict of overrides, a ruleset, or None for the default. A relative
        path, as `rules` or as a dict's `extends`, starts from `folder`, or else from the working directory. `source`
        names `rules` in the `BadInputError` that a mistake raises; a mistake within a file names that file. A dict with
        no `extends` overrides `base`, or else the default.
        """
        rules, folder = without_numpy(rules), folder or Path()
        if rules is None:
            ruleset = self.default()
        elif isinstance(rules, self.kind):
            ruleset = rules
        elif isinstance(rules, Mapping):
            ruleset = self._extend(plain(rules, source), source, folder, chain=(), base=base)
        elif isinstance(rules, str | os.PathLike):
            ruleset = self._named(rules, source, folder, chain=())
        else:
            raise BadInputError(
                f"{source}: must be a variant's name, a file's path or a map of keys, not {show(rules)}"
            )
        return ruleset.changed(settings)

    def variant_names(self) -> list[str]:
        return [DEFAULT, *self.variants]

    def _named(self, name: str | os.PathLike[str], source: str, folder: Path, chain: tuple[Path, ...]) -> R:
        """A variant, or else a file. `chain` holds the files that led here."""
        variant, known = name.lower() if isinstance(name, str) else "", self.variant_names()
        if variant == DEFAULT:
            return self.default()
        path = self.variants.get(variant) or folder / name
        if not name or not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long.
            unseen = with_unseen(str(name))
            raise BadInputError(
                f"{source}: '{path if name else name}'{unseen and f'{unseen},'} is neither a file nor a variant"
                f"{did_you_mean(name, known)}; the variants are {', '.join(known)}"
            )
        if any(path.samefile(earlier) for earlier in chain):
            raise BadInputError(f"{source}: the files form a cycle: {' -> '.join(map(str, (*chain, path)))}")
        if len(chain) == MAX_CHAIN:
            raise BadInputError(f"{source}: the chain from {chain[0]} is longer than the limit of {MAX_CHAIN} files")
        return self._extend(read_yaml(path), str(path), path.parent, (*chain, path))

    def _extend(self, data: Data, source: str, folder: Path, chain: tuple[Path, ...], base: R | None = None) -> R:
        """Each layer is checked as it is laid on, so that a mistake is blamed on the file that holds it."""
        refuse_newer(data.get("format"), self.format, source)
        if self.whole and base is None and "extends" not in data:
            return self.whole(data, source, folder)
        parent = data.get("extends", DEFAULT)
        if not isinstance(parent, str | os.PathLike):
            raise BadInputError(f"{source}: extends: must be a variant's name or a file's path, not {show(parent)}")
        if base is None or "extends" in data:
            base = self._named(parent, f"{source}: extends", folder, chain)
        overrides = {key: value for key, value in data.items() if key != "extends"}
        return base.overlaid(overrides, source, other_keys=["extends"]) if overrides else base
