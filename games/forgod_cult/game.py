"""One game, for search and for people."""

import operator
import secrets
from typing import Any, NamedTuple, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import IllegalMoveError
from forgod_core.options import as_seed
from forgod_cult.batch import Batch
from forgod_cult.engine.events import EventKind
from forgod_cult.names import Achievement, Outcome, Phase
from forgod_cult.notation import action_names, parse_action
from forgod_cult.ruleset import Ruleset, RulesLike, load_rules
from forgod_cult.scoring import unlocked, values
from forgod_cult.slots import ACTIONS


class Event(NamedTuple):
    """`EventKind` says what its numbers mean."""

    kind: EventKind
    subject: int
    amount: int
    cause: int
    #: Whether it happened at home while the leader was away.
    unseen: bool


class Game:
    """The same rules, seed and actions give the same game. It can be copied and pickled."""

    def __init__(self, rules: RulesLike = None, seed: int | None = None) -> None:
        drawn = as_seed(secrets.randbits(64) if seed is None else seed)
        self.batch = Batch.new(load_rules(rules), np.array([drawn]))

    @classmethod
    def of(cls, batch: Batch) -> Self:
        """The game of a batch of one, which it shares."""
        game = cls.__new__(cls)
        game.batch = batch
        return game

    @property
    def ruleset(self) -> Ruleset:
        return self.batch.ruleset

    @property
    def state(self) -> Any:
        """The engine's `State` record, hidden parts included."""
        return self.batch.states[0]

    @property
    def phase(self) -> Phase:
        return Phase(self.state.phase)

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.state.outcome)

    @property
    def is_over(self) -> bool:
        return self.outcome != Outcome.UNDER_WAY

    @property
    def dawns(self) -> int:
        """How many the cult has had. A frozen cult's fall behind the calendar's days."""
        return int(self.state.tally.dawns)

    @property
    def value(self) -> float:
        return float(values(self.batch.states, self.ruleset)[0])

    @property
    def achievements(self) -> list[Achievement]:
        return [Achievement(index) for index in np.flatnonzero(unlocked(self.batch.states)[0]).tolist()]

    @property
    def events(self) -> list[Event]:
        """What the last action led to."""
        told = self.state.events[: self.state.event_count].tolist()
        return [Event(EventKind(kind), subject, amount, cause, unseen) for kind, unseen, cause, subject, amount in told]

    def legal_actions(self) -> list[int]:
        return [] if self.is_over else np.flatnonzero(self.state.legal).tolist()

    def action_mask(self) -> NDArray[np.int8]:
        return np.array(self.state.legal)

    def action_name(self, action: int) -> str:
        return action_names(self.ruleset)[action]

    def observe(self, full: bool = False) -> NDArray[np.float32]:
        return np.asarray(self.batch.observe(full)[0][0])

    def step(self, action: SupportsIndex | str) -> int:
        """Play an action, given by its number or its text. Gives how many achievements it unlocked."""
        number = parse_action(action, self.ruleset) if isinstance(action, str) else operator.index(action)
        if self.is_over:
            raise IllegalMoveError("the game is over")
        if not (0 <= number < ACTIONS and self.state.legal[number]):
            name = self.action_name(number) if 0 <= number < ACTIONS else number
            legal = ", ".join(map(self.action_name, self.legal_actions()))
            raise IllegalMoveError(f"'{name}' is not legal now; the legal actions are {legal}")
        return int(self.batch.step(np.array([number]))[0][0])

    def copy(self) -> Self:
        return self.of(self.batch.copy())

    __copy__ = copy

    def resample(self, seed: int) -> Self:
        """A copy that looks the same to the leader, with all that is hidden drawn anew from `seed`."""
        (other := self.copy()).batch.resample(np.array([as_seed(seed)]))
        return other
