"""Whom the learner plays: fixed opponents, and past policies of its own run. The harder ones are drawn more often."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Bot
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays, nest, unnest
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_train.settings import Settings

#: Who sits at one game. `member` has every seat that is not the learner's, and is `NONE` if there is none.
#: A `late` game starts from a random late position.
SEATING = np.dtype(
    [("players", np.int64), ("member", np.int64), ("learner", np.bool_, MAX_PLAYERS), ("late", np.bool_)]
)

#: The learner's record against a member covers about this many games, and starts with a few at the fair share.
_MEMORY, _PRIOR = 1000, 20
#: Below this multiple of the fair share, losing more draws a member no more often.
_HARDEST = 0.5


class League:
    def __init__(self, settings: Settings, opponents: Sequence[Bot | Policy]) -> None:
        self._settings, self._fixed = settings, len(opponents)
        #: The fixed opponents, and then the past policies.
        self.members = list(opponents)
        #: For each: what the learner won alone at its table, as a multiple of the fair share, and in how many games.
        self._wins, self._games = np.full((2, self._fixed + settings.kept), float(_PRIOR))
        self._past, self._late_starts = NONE, settings.late_starts

    @property
    def record(self) -> NDArray[np.float64]:
        """What the learner lately wins alone against each member, as a multiple of the fair share."""
        return np.asarray(self._wins / self._games)[: len(self.members)]

    def standings(self) -> dict[str, float]:
        """The record against each fixed opponent, and against the hardest past policy."""
        record = self.record.tolist()
        standings = {member.name: record[n] for n, member in enumerate(self.members[: self._fixed])}
        return standings | ({"past": min(record[self._fixed :])} if self._has_past else {})

    def admit(self, policy: Policy, seated: NDArray[np.int64]) -> None:
        """When the league is full, the policy replaces the easiest past one: if it can, not one that is `seated`."""
        if len(self.members) < len(self._wins):
            self.members.append(policy)
        elif self._has_past:
            easiest = max(range(self._fixed, len(self.members)), key=lambda n: (n not in seated, self.record[n]))
            self.members[easiest], self._wins[easiest], self._games[easiest] = policy, _PRIOR, _PRIOR

    def call_up(self, rng: np.random.Generator, ppo_steps: int) -> None:
        """Draw the one past policy that new games get. A network is cheap only when it has many games at once."""
        self._late_starts = self._settings.late_starts * self._settings.fading(ppo_steps)
        if self._has_past:
            self._past = self._fixed + rng.choice(len(self.members) - self._fixed, p=self._odds(self._fixed, None))

    def seat(self, count: int, rng: np.random.Generator) -> NDArray[np.void]:
        """The `SEATING` of that many new games."""
        settings, seating = self._settings, np.zeros(count, SEATING)
        size, company, era, seat, start = rng.random((5, count))
        others = [players for players in range(MIN_PLAYERS, MAX_PLAYERS + 1) if players != settings.players]
        seating["players"] = players = np.where(
            size < settings.other_tables, rng.choice(others, count), settings.players
        )
        members = np.full(count, self._past)
        if self._fixed:
            fixed = rng.choice(self._fixed, count, p=self._odds(0, self._fixed))
            members = np.where((era < settings.past) & (members != NONE), members, fixed)
        seating["member"] = members = np.where(company < 1 - (1 - settings.alone) * settings.mirror, members, NONE)
        # One seat is the odd one out: the learner's if it is alone, and else the member's.
        seats = np.arange(MAX_PLAYERS)
        is_odd = seats == (seat * players).astype(np.int64)[:, None]
        is_learner = (is_odd == (company < settings.alone)[:, None]) | (members == NONE)[:, None]
        seating["learner"] = is_learner & (seats < players[:, None])
        # A bot would have moved before the position could be changed.
        has_bot = np.isin(members, [n for n, member in enumerate(self.members) if isinstance(member, Bot)])
        seating["late"] = (start < self._late_starts) & ~has_bot
        return seating

    def note(self, seating: NDArray[np.void], shares: NDArray[np.float64]) -> None:
        """Take in finished games, with each seat's share of the win."""
        alone = seating["learner"].sum(axis=1) == 1
        members, won = seating["member"][alone], (shares * seating["learner"]).sum(axis=1) * seating["players"]
        games = np.bincount(members, minlength=len(self._games))
        kept = (1 - 1 / _MEMORY) ** games
        self._wins = kept * self._wins + np.bincount(members, won[alone], len(games))
        self._games = kept * self._games + games

    def snapshot(self) -> Arrays:
        past = [member.weights for member in self.members[self._fixed :] if isinstance(member, Policy)]
        return {"wins": self._wins, "games": self._games} | nest({f"past{n}": arrays for n, arrays in enumerate(past)})

    def restore(self, snapshot: Arrays, as_policy: Callable[[Arrays], Policy]) -> None:
        self._wins, self._games = snapshot["wins"], snapshot["games"]
        past = (unnest(snapshot, f"past{n}") for n in range(self._settings.kept))
        self.members[self._fixed :] = [as_policy(weights) for weights in past if weights]

    @property
    def _has_past(self) -> bool:
        return len(self.members) > self._fixed

    def _odds(self, start: int, stop: int | None) -> NDArray[np.float64]:
        odds = np.maximum(self.record[start:stop], _HARDEST) ** -self._settings.focus
        return np.asarray(odds / odds.sum())
