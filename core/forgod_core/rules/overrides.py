"""Rulesets as plain data: laying overrides on one, and finding those that lead to another."""

from collections.abc import Callable, Iterable
from typing import Any

from forgod_core.errors import BadInputError
from forgod_core.files import MAX_DEPTH, parse_value, plain_key

Data = dict[Any, Any]
#: From a key, its old map and its new one: the entries of the old map that are kept.
Inherit = Callable[[Any, Data, Data], Data]


def merged(base: Data, overrides: Data, inherit: Inherit = lambda _key, old, _new: old) -> Data:
    """Maps merge key by key, and any other value replaces the old one. Neither argument is changed."""
    result = dict(base)
    for key, value in overrides.items():
        inherited = base.get(key)
        if isinstance(inherited, dict) and isinstance(value, dict):
            result[key] = merged(inherit(key, inherited, value), value, inherit)
        elif isinstance(inherited, dict) and value is None:
            continue  # A heading whose lines are all commented out.
        else:
            result[key] = value
    return result


def difference(base: Data, data: Data) -> Data:
    """The entries of `data` that `base` does not have, at any depth."""
    result = {}
    for key, value in data.items():
        if isinstance(value, dict):
            if not isinstance(base.get(key), dict):
                result[key] = value
            elif changes := difference(base[key], value):
                result[key] = changes
        elif value != base.get(key):
            result[key] = value
    return result


def parse_settings(settings: Iterable[str]) -> Data:
    """The overrides that settings such as `skills.meteor.cost=5` stand for. Of two for one key, the later holds."""
    overrides: Data = {}
    for setting in settings:
        path, _, text = setting.partition("=")
        keys = [plain_key(key.strip()) for key in path.split(".")]
        if not text.strip() or "" in keys or len(keys) > MAX_DEPTH:
            raise BadInputError(f"--set {setting}: must be KEY=VALUE, such as skills.meteor.cost=5")
        value = parse_value(text, f"--set {path}")
        for key in reversed(keys):
            value = {key: value}
        overrides = _joined(overrides, value)
    return overrides


def _joined(earlier: Any, later: Any) -> Any:
    """Unlike `merged`, this drops nothing: settings are all newly given, as the lines of one file are."""
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _joined(earlier.get(key), value) for key, value in later.items()}
    return later


def flattened(data: Data) -> dict[str, Any]:
    """A whole ruleset's values by their dotted paths. A table whose keys are numbers is one value."""
    values: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, dict) and not all(
            str(k).isdecimal() and not isinstance(v, dict) for k, v in value.items()
        ):
            values |= {f"{key}.{path}": inner for path, inner in flattened(value).items()}
        else:
            values[key] = value
    return values


def changed_keys(old: Data, new: Data) -> dict[str, tuple[Any, Any]]:
    """Both values of each key in which two whole rulesets differ, by dotted path."""
    before, after = flattened(old), flattened(new)
    pairs = {path: (before.get(path), after.get(path)) for path in before | after}
    return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}
