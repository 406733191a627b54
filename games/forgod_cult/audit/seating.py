"""The players that the hunts have found, and their tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.validation import Model
from forgod_cult.agents import (
    BUILT_IN,
    CHAMPION,
    PLANNER,
    RANDOM,
    STEWARD,
    Agent,
    Planner,
    Steward,
    find_agent,
    reference_tactics,
)
from forgod_cult.audit.hunters import REFERENCE, Hunter, hunters
from forgod_cult.audit.measuring import Values
from forgod_cult.bots.tactics import Tactics
from forgod_cult.ruleset import Ruleset
from forgod_cult.tables import CultTable, Played

#: A search of so many games has half of a hunter's reach still before it.
_HALF_SEARCHED = 500
#: The share of a hunt's last gain that further hunts may add again.
_FURTHER = 0.25
#: The share of a hunter's reach that the champion still has before it: under a restriction that it has practised, and
#: under none, as in most of its training.
_PRACTISED, _UNRESTRICTED = 0.1, 0.02
_UNIT = 32
#: The shipped players who may take the steward's place, on both sides of a comparison.
RIVALS = tuple(name for name in BUILT_IN if name not in (RANDOM, STEWARD))
_Kind: Any = Literal[(STEWARD, *RIVALS)]


class Player(Model):
    """What a hunter has found."""

    tactics: Tactics = Field(default_factory=reference_tactics)
    #: Who plays both sides when it is compared with its parent. In any other measure the steward plays.
    kind: _Kind = STEWARD
    #: The games of all its hunts.
    games: int = 0
    #: How much more it scores than its parent's tactics do in its place, and than it did before its last hunt.
    lead: float = 0
    gain: float = 0
    #: The mean HP that it lost in each encounter that it met, by key.
    harm: dict[str, float] = Field(default_factory=dict)

    def agent(self, name: str, kind: str) -> Agent:
        if kind == PLANNER:
            return Planner(name, self.tactics)
        return Steward(name, self.tactics) if kind == STEWARD else find_agent(kind)


class Search(NamedTuple):
    """How far a player of any kind has been searched, or trained."""

    #: The share of its hunter's reach that is still before it.
    left: float
    #: As a `Player`'s.
    lead: float = 0
    gain: float = 0


@dataclass(frozen=True, eq=False)
class SharedTable(CultTable):
    """A table that remembers its games' values, which are all that most of the claims that share it read."""

    memory: dict[tuple[int, range], Values] = field(default_factory=dict)

    @property
    def unit(self) -> int:
        return _UNIT

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> Played:
        return _Deferred(self, seed, games)


class _Deferred(Played):
    """Games that are played only once more is asked of them than their table remembers."""

    table: SharedTable

    def __init__(self, table: SharedTable, seed: np.uint64, numbers: range) -> None:
        self.table, self.seed, self.numbers = table, seed, numbers

    @cached_property
    def _played(self) -> Played:
        return Played(self.table, self.seed, self.numbers)

    @property
    def states(self) -> NDArray[Any]:  # type: ignore[override]
        return self._played.states

    @property
    def seeds(self) -> NDArray[np.uint64]:  # type: ignore[override]
        return self._played.seeds

    @property
    def values(self) -> Values:
        if (key := (int(self.seed), self.numbers)) not in self.table.memory:
            self.table.memory[key] = self._played.values
        return self.table.memory[key]


class Seating:
    """A hunter that has not hunted has its parent's tactics. Hunters that play alike share one table."""

    def __init__(self, ruleset: Ruleset, found: Mapping[str, Player]) -> None:
        self.ruleset, self.found, self.hunters = ruleset, found, hunters(ruleset)
        self._tables: dict[tuple[Ruleset, Tactics, str], SharedTable] = {}

    def is_redundant(self, hunter: Hunter) -> bool:
        """Whether the rules have its switch already, so that it is its parent."""
        parent = self.hunters[hunter.parent]
        return hunter is not parent and hunter.score is parent.score and hunter.ruleset == parent.ruleset

    def player(self, name: str) -> Player:
        hunter = self.hunters[name]
        if self.is_redundant(hunter):
            return self.player(hunter.parent)
        if name in self.found:
            return self.found[name]
        return Player() if name == REFERENCE else Player(tactics=self.player(hunter.parent).tactics)

    def table(self, name: str, kind: str = STEWARD) -> SharedTable:
        player, rules = self.player(name), self.hunters[name].ruleset
        if (key := (rules, player.tactics, kind)) not in self._tables:
            self._tables[key] = SharedTable((player.agent(name, kind),), rules)
        return self._tables[key]

    def judge(self, name: str, other: str) -> str:
        """The kind of player who plays for both hunters, or else its skill would pass for a restriction's effect."""
        for child, parent in (name, other), (other, name):
            if self.hunters[child].parent == parent:
                return str(self.player(child).kind)
        return STEWARD

    def who(self, name: str, kind: str = STEWARD) -> str:
        if kind != STEWARD:
            return f"a {kind} {self.hunters[name].words}"
        return "the reference" if name == REFERENCE else f"a player {self.hunters[name].words}"

    def search(self, name: str, kind: str = STEWARD) -> Search:
        if kind == CHAMPION:
            return Search(_UNRESTRICTED if name == REFERENCE else _PRACTISED if self.hunters[name].is_practised else 1)
        player = self.player(name)
        return Search(_HALF_SEARCHED / (_HALF_SEARCHED + player.games), player.lead, player.gain)

    def headroom(self, name: str, kind: str = STEWARD) -> float:
        """What further search or training may add to a player's score."""
        search = self.search(name, kind)
        return self.hunters[name].depth.reach * search.left + _FURTHER * search.gain

    def doubt(self, name: str, other: str, kind: str) -> float:
        """What that may add to one player's value, and not to another's.

        What a parent has yet to find would serve its child too, unless the child's own search has found it.
        """
        if self.hunters[other].parent != name:
            return self.headroom(name, kind)
        reach = min(self.hunters[name].depth.reach, self.hunters[other].depth.reach)
        return reach * self.search(name, kind).left + min(self.headroom(name, kind), self.search(other, kind).lead)
