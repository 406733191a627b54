"""Rulesets as plain data: laying overrides on one, and finding those that lead to another."""

from collections.abc import Iterable
from typing import Any

from forgod_env.errors import BadInputError
from forgod_env.files import MAX_DEPTH, parse_value, plain_key
from forgod_env.ruleset.hp_table import not_overtaken

Data = dict[Any, Any]


def merged(base: Data, overrides: Data) -> Data:
    """Maps merge key by key, and any other value replaces the old one. Neither argument is changed."""
    result = dict(base)
    for key, value in overrides.items():
        inherited = base.get(key)
        if isinstance(inherited, dict) and isinstance(value, dict):
            result[key] = merged(not_overtaken(inherited, value) if key == "max_hp" else inherited, value)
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
            if changes := difference(base[key], value):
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
    """A whole ruleset's values by their dotted paths. An HP table is one value."""
    values: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, dict) and key != "max_hp":
            values |= {f"{key}.{path}": inner for path, inner in flattened(value).items()}
        else:
            values[key] = value
    return values


def changed_keys(old: Data, new: Data) -> dict[str, tuple[Any, Any]]:
    """Both values of each key in which two whole rulesets differ, by dotted path."""
    after = flattened(new)
    return {path: (value, after[path]) for path, value in flattened(old).items() if value != after[path]}
