"""The keys that a search may change, and the values that each may take."""

import json
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.files import parse_value
from forgod_core.mistakes import did_you_mean, show
from forgod_core.rules.overrides import flattened
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import plain

#: A value for each of some keys, by their dotted paths.
KeyValues = Mapping[str, Any]

#: The most values of one key. A longer range is thinned out.
MAX_VALUES = 16
#: The values in a range of a key that takes fractions.
_FRACTIONS = 11

#: How a number is lowered, as shares of itself; and raised, in steps of an eighth of itself or of 1.
_LOWER, _HIGHER = (0.85, 0.7, 0.55, 0.4, 0.25, 0.12, 0.05, 0.02, 0), (1, 2, 3, 4, 6, 8, 11)
#: A table is scaled as a whole, by these percentages.
_PERCENTS = (30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 250, 300)
_FIXED = {"intent": "it says what the rules are to meet, so a search never changes it", "format": "it is no rule"}


@dataclass(frozen=True, kw_only=True)
class KeyHints:
    """What a game knows of its keys."""

    #: The values of keys for which the usual steps would mean little.
    values: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    #: From a key's path and its value: values to try besides the usual steps, of which a list has none.
    more: Callable[[str, Any], Sequence[Any]] = lambda _path, _own: ()
    #: The ends of the paths of keys that must not become 0, and the paths of those that are a period, with 0 for never.
    never_0: tuple[str, ...] = ()
    periods: Collection[str] = ()
    #: Why each of some keys cannot be searched.
    fixed: Mapping[str, str] = field(default_factory=dict)


def settings_of(change: KeyValues) -> list[str]:
    """The change as `--set` settings."""
    return [f"{path}={json.dumps(value)}" for path, value in change.items()]


def write_change(change: KeyValues) -> str:
    """The change as JSON, with the same text for the same change."""
    return json.dumps(change, sort_keys=True)


def read_change(text: str) -> KeyValues:
    """The change in a JSON text, with a table's levels turned back into numbers."""
    return dict(plain(json.loads(text), "a change"))


def changed(ruleset: BaseRuleset, change: KeyValues) -> BaseRuleset:
    if (result := ruleset.changed(settings_of(change))).fixed_players != ruleset.fixed_players:
        raise BadInputError("a tuning cannot change the number of players")
    return result


@dataclass(frozen=True)
class Key:
    path: str
    #: The values to try, in order, so that neighbours play alike.
    values: tuple[Any, ...]
    #: The place among them of the value that the ruleset has.
    origin: int

    @classmethod
    def around(cls, ruleset: BaseRuleset, path: str, hints: KeyHints) -> Self:
        """The key with values on both sides of the ruleset's own, as far as the ruleset allows them."""
        own = flattened(ruleset.to_dict())[path]
        if not (values := _around(path, own, hints)):
            raise BadInputError(f"--key {path}: is no number or switch, so list its values, as {path}=A,B")
        return cls.of(path, own, [value for value in values if _refusal(ruleset, path, value) is None], hints)

    @classmethod
    def named(cls, ruleset: BaseRuleset, text: str, hints: KeyHints) -> Self:
        """The key for `KEY`, `KEY=LOW..HIGH` or `KEY=A,B,C`. The numbers for a table are percentages of it."""
        path, is_given, given = (part.strip() for part in text.partition("="))
        path, source, keys = path.lower(), f"--key {text}", flattened(ruleset.to_dict())
        for fixed, reason in {**_FIXED, **hints.fixed}.items():
            if f"{path}.".startswith(f"{fixed}."):
                raise BadInputError(f"{source}: {reason}")
        if path not in keys:
            raise BadInputError(f"{source}: a ruleset has no single key {path!r}{did_you_mean(path, keys)}")
        if not is_given:
            return cls.around(ruleset, path, hints)
        values, own = _listed(given, source, float if type(keys[path]) is float else int), keys[path]
        if isinstance(own, dict):
            if not all(type(value) is int for value in values):
                raise BadInputError(f"{source}: a table takes percentages of itself, such as {path}=50..100")
            values = [_scaled(own, percent) for percent in values]
        for value in values:
            if refusal := _refusal(ruleset, path, value):
                raise BadInputError(refusal.replace("--set", source))
        values = [flattened(changed(ruleset, {path: value}).to_dict()).get(path, value) for value in values]
        key = cls.of(path, own, values, hints)
        if len(key.values) == 1:
            raise BadInputError(f"{source}: gives no value but the {show(own)} that the ruleset has")
        return key

    @classmethod
    def of(cls, path: str, own: Any, given: list[Any], hints: KeyHints) -> Self:
        """The key with those values and its own, since leaving a key alone is always among the choices."""
        every = [own, *given]
        values = sorted(
            (value for n, value in enumerate(every) if value not in every[:n]),
            key=partial(_amount, path in hints.periods),
        )
        return cls(path, tuple(values), values.index(own))

    def place_in(self, change: KeyValues) -> int:
        return self.values.index(change[self.path]) if self.path in change else self.origin

    def size(self, place: int) -> float:
        """The size of the change to that value: 1 for touching the key, and up to 1 more for how far it goes."""
        return 0 if place == self.origin else 1 + abs(place - self.origin) / (len(self.values) - 1)


def values_beyond(path: str, own: Any, way: int, hints: KeyHints, among: list[Any] | None = None) -> list[Any]:
    """The values above `own` if `way` is 1, or below if it is -1, the nearest first. The ruleset may refuse some.

    They are those that a search would try, unless `among` has others.
    """
    key = Key.of(path, own, _around(path, own, hints) if among is None else among, hints)
    return list(key.values[key.origin :: way][1:])


def _around(path: str, own: Any, hints: KeyHints) -> list[Any]:
    if path in hints.values:
        return list(hints.values[path])
    return [*_steps(path, own, hints), *hints.more(path, own)]


def _steps(path: str, own: Any, hints: KeyHints) -> list[Any]:
    if isinstance(own, bool):
        return [False, True]
    if isinstance(own, dict):
        return [_scaled(own, percent) for percent in _PERCENTS]
    if isinstance(own, int):
        step = max(1, own / 8)
        usual = (*(round(own * share) for share in _LOWER), *(own + round(step * more) for more in _HIGHER))
        return [value for value in usual if value or not path.endswith(hints.never_0)]
    if isinstance(own, float):
        steps = (*(own * share for share in _LOWER), *(own + (own or 1) * more / 8 for more in _HIGHER))
        return [float(f"{value:.3g}") for value in steps]
    return []


def _amount(is_period: bool, value: Any) -> float:
    """The number by which a value is sorted. Words have none, and so keep the order in which they were given."""
    if isinstance(value, dict | list):
        return sum(abs(_amount(False, each)) for each in (value.values() if isinstance(value, dict) else value))
    if is_period:
        return float(value and 1 / value)
    return value if isinstance(value, int | float) else 0


def _scaled(table: dict[Any, int], percent: int) -> dict[Any, int]:
    return {level: math.ceil(hp * percent / 100) for level, hp in table.items()}


def _listed(text: str, source: str, kind: type) -> list[Any]:
    low, is_range, high = text.partition("..")
    if not is_range:
        values: list[Any] = parse_value(f"[{text}]", source)
        if not 0 < len(values) <= MAX_VALUES:
            raise BadInputError(f"{source}: must list 1 to {MAX_VALUES} values")
        return values
    ends = [parse_value(end, source) for end in (low, high)]
    if not all(type(end) in (int, kind) and abs(end) < 2**31 for end in ends) or ends[0] > ends[1]:
        numbers = "numbers" if kind is float else "whole numbers"
        raise BadInputError(f"{source}: a range is two {numbers}, the lower first, such as 2..8")
    if kind is float:
        return [float(f"{value:.6g}") for value in np.linspace(ends[0], ends[1], _FRACTIONS)]
    return [round(value) for value in np.linspace(ends[0], ends[1], min(MAX_VALUES, ends[1] - ends[0] + 1))]


def is_allowed(ruleset: BaseRuleset, change: KeyValues) -> bool:
    """Whether the changed ruleset loads. Two values may each be allowed, but not together."""
    try:
        changed(ruleset, change)
    except BadInputError:
        return False
    return True


def _refusal(ruleset: BaseRuleset, path: str, value: Any) -> str | None:
    try:
        changed(ruleset, {path: value})
    except BadInputError as error:
        return str(error)
    return None
