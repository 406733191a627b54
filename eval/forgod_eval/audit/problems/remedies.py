"""The keys that are likeliest to mend a problem, and a first guess at their values. No game is played for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from forgod_core.rules.overrides import flattened
from forgod_core.rules.ruleset import BaseRuleset
from forgod_eval.audit.document import Finding
from forgod_eval.audit.problems.diagnosis import Cause, fault_of
from forgod_eval.audit.problems.grouping import Group
from forgod_eval.keys import KeyValues, is_allowed, values_beyond
from forgod_eval.levers import EITHER, Lever, Levers

#: A problem names this many keys, or else all those of its first guess.
_MOST_KEYS = 6
#: A guess lies this far along the values that a search would try, since the nearest seldom shows in a comparison.
_STRIDE = 3


class Remedy(NamedTuple):
    keys: list[str]
    #: A value for the likeliest key of each finding, except those that follow from another.
    guess: KeyValues
    #: The findings that have keys for a tuning to search.
    tunable: list[str]


class _Move(NamedTuple):
    path: str
    #: None if it is not known which way to move the key.
    value: Any


@dataclass(frozen=True)
class Remedies:
    rules: BaseRuleset
    plugin: Levers
    #: The ruleset of which `rules` is an edit, if there is one.
    original: BaseRuleset | None

    def of(self, group: Group) -> Remedy:
        moves = [list(self._moves(*each)) for each in zip(group.findings, group.causes, strict=True)]
        guess: dict[str, Any] = {}
        for path, value in (own[0] for own in moves[: len(group.own_causes)] if own):
            if value is not None and path not in guess and is_allowed(self.rules, guess | {path: value}):
                guess[path] = value
        in_turn = (move.path for move in chain.from_iterable(zip_longest(*moves)) if move)
        keys = list(dict.fromkeys([*guess, *(key for cause in group.causes for key in cause.keys), *in_turn]))
        tunable = [finding.id for finding, own in zip(group.findings, moves, strict=True) if own]
        return Remedy(keys[: max(_MOST_KEYS, len(guess))], guess, tunable)

    def _moves(self, finding: Finding, cause: Cause) -> Iterator[_Move]:
        """A move for each of the finding's levers that is not yet at its end, the likeliest first."""
        levers = self.plugin.levers(self.rules, fault_of(finding))
        for lever in sorted(levers, key=lambda each: (not self._way_back(each), each.path not in cause.keys)):
            if lever.way == EITHER:
                yield _Move(lever.path, None)
                continue
            onward = values_beyond(lever.path, self._values[lever.path], lever.way, self.plugin.hints)
            for value in (*self._way_back(lever), *reversed(onward[:_STRIDE])):
                if is_allowed(self.rules, {lever.path: value}):
                    yield _Move(lever.path, value)
                    break

    def _way_back(self, lever: Lever) -> list[Any]:
        """The key's original value, if the lever points to it."""
        if lever.way == EITHER or lever.path not in self._originals:
            return []
        own, original = self._values[lever.path], self._originals[lever.path]
        return values_beyond(lever.path, own, lever.way, self.plugin.hints, among=[original])

    @cached_property
    def _values(self) -> dict[str, Any]:
        return flattened(self.rules.to_dict())

    @cached_property
    def _originals(self) -> dict[str, Any]:
        return flattened(self.original.to_dict()) if self.original else {}
