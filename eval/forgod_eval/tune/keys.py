"""The keys that a search may change, and the values that each may take."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np

from forgod_env import BadInputError
from forgod_env.files import parse_value
from forgod_env.limits import MAX_FIGURE
from forgod_env.mistakes import did_you_mean, show
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.ruleset.overrides import flattened
from forgod_env.validation import plain

#: A value for each of some keys, by their dotted paths.
Change = Mapping[str, Any]

#: The most values of one key. A longer range is thinned out.
MAX_VALUES = 16

#: How a number is lowered, as shares of itself; and raised, in steps of an eighth of itself or of 1.
_LOWER, _HIGHER = (0.85, 0.7, 0.55, 0.4, 0.25, 0.12, 0.05, 0.02, 0), (1, 2, 3, 4, 6, 8, 11)
#: An HP table is scaled as a whole, by these percentages.
_PERCENTS = (30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 250, 300)
#: A higher number there means fewer draws, but 0 means none.
_DRAWS = "deck.draw_every"
#: Keys for which the usual steps would mean little.
_OWN_VALUES = {_DRAWS: (0, 12, 8, 6, 4, 3, 2, 1), "skills.meteor.range": (1, 2, 3, 4, 6, 8, 10, MAX_FIGURE)}
#: At 0, a card or a skill would be in the game for nothing, and its fault only hidden.
_NEVER_0 = (".copies", ".faith", ".demon", "_multiplier")
_FIXED = {
    "intent": "it says what the rules are to meet, so a search never changes it",
    "format": "it is no rule",
    "board.map": "a search cannot draw a map",
}


def settings_of(change: Change) -> list[str]:
    """The change as `--set` settings."""
    return [f"{path}={json.dumps(value)}" for path, value in change.items()]


def write_change(change: Change) -> str:
    """The change as JSON, with the same text for the same change."""
    return json.dumps(change, sort_keys=True)


def read_change(text: str) -> Change:
    """The change in a JSON text, with an HP table's levels turned back into numbers."""
    return dict(plain(json.loads(text), "a change"))


def changed(ruleset: Ruleset, change: Change) -> Ruleset:
    return load_ruleset(ruleset, settings_of(change))


@dataclass(frozen=True)
class Key:
    path: str
    #: The values to try, in order, so that neighbours play alike.
    values: tuple[Any, ...]
    #: The place among them of the value that the ruleset has.
    origin: int

    @classmethod
    def around(cls, ruleset: Ruleset, path: str) -> Self:
        """The key with values on both sides of the ruleset's own, as far as the ruleset allows them."""
        own = flattened(ruleset.to_dict())[path]
        if isinstance(own, bool):
            values: Iterable[Any] = (False, True)
        elif isinstance(own, dict):
            values = (_scaled(own, percent) for percent in _PERCENTS)
        elif isinstance(own, int):
            step = max(1, own / 8)
            usual = (*(round(own * share) for share in _LOWER), *(own + round(step * more) for more in _HIGHER))
            values = _OWN_VALUES.get(path) or [value for value in usual if value or not path.endswith(_NEVER_0)]
        else:
            raise BadInputError(f"--key {path}: is no number or switch, so list its values, as {path}=A,B")
        return cls._of(path, own, [value for value in values if _refusal(ruleset, path, value) is None])

    @classmethod
    def named(cls, ruleset: Ruleset, text: str) -> Self:
        """The key for `KEY`, `KEY=LOW..HIGH` or `KEY=A,B,C`. The numbers for an HP table are percentages of it."""
        path, is_given, given = (part.strip() for part in text.partition("="))
        path, source, keys = path.lower(), f"--key {text}", flattened(ruleset.to_dict())
        for fixed, reason in _FIXED.items():
            if f"{path}.".startswith(f"{fixed}."):
                raise BadInputError(f"{source}: {reason}")
        if path not in keys:
            raise BadInputError(f"{source}: a ruleset has no single key {path!r}{did_you_mean(path, keys)}")
        if not is_given:
            return cls.around(ruleset, path)
        values, own = _listed(given, source), keys[path]
        if isinstance(own, dict):
            if not all(type(value) is int for value in values):
                raise BadInputError(f"{source}: an HP table takes percentages of itself, such as {path}=50..100")
            values = [_scaled(own, percent) for percent in values]
        for value in values:
            if refusal := _refusal(ruleset, path, value):
                raise BadInputError(refusal.replace("--set", source))
        values = [flattened(changed(ruleset, {path: value}).to_dict())[path] for value in values]
        key = cls._of(path, own, values)
        if len(key.values) == 1:
            raise BadInputError(f"{source}: gives no value but the {show(own)} that the ruleset has")
        return key

    @classmethod
    def _of(cls, path: str, own: Any, given: list[Any]) -> Self:
        """The key with those values and its own, since leaving a key alone is always among the choices."""
        every = [own, *given]
        values = sorted((value for n, value in enumerate(every) if value not in every[:n]), key=partial(_amount, path))
        return cls(path, tuple(values), values.index(own))

    def place_in(self, change: Change) -> int:
        return self.values.index(change[self.path]) if self.path in change else self.origin

    def size(self, place: int) -> float:
        """The size of the change to that value: 1 for touching the key, and up to 1 more for how far it goes."""
        return 0 if place == self.origin else 1 + abs(place - self.origin) / (len(self.values) - 1)


def _amount(path: str, value: Any) -> float:
    """The number by which a value is sorted. Words have none, and so keep the order in which they were given."""
    if isinstance(value, dict | list):
        return sum(value.values() if isinstance(value, dict) else value)
    if path == _DRAWS:
        return float(value and 1 / value)
    return value if isinstance(value, int) else 0


def _scaled(table: dict[Any, int], percent: int) -> dict[Any, int]:
    return {level: math.ceil(hp * percent / 100) for level, hp in table.items()}


def _listed(text: str, source: str) -> list[Any]:
    low, is_range, high = text.partition("..")
    if not is_range:
        values: list[Any] = parse_value(f"[{text}]", source)
        if not 0 < len(values) <= MAX_VALUES:
            raise BadInputError(f"{source}: must list 1 to {MAX_VALUES} values")
        return values
    ends = [parse_value(end, source) for end in (low, high)]
    if not all(type(end) is int and abs(end) < 2**31 for end in ends) or ends[0] > ends[1]:
        raise BadInputError(f"{source}: a range is two whole numbers, the lower first, such as 2..8")
    return [round(value) for value in np.linspace(ends[0], ends[1], min(MAX_VALUES, ends[1] - ends[0] + 1))]


def _refusal(ruleset: Ruleset, path: str, value: Any) -> str | None:
    try:
        changed(ruleset, {path: value})
    except BadInputError as error:
        return str(error)
    return None
