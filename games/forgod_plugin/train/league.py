"""Whom the learner plays: fixed opponents, and past policies of its own run. The harder ones are drawn more often."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Bot
from forgod_agents.book import Book, is_compiled
from forgod_agents.policy import Policy
from forgod_core.errors import BadInputError
from forgod_core.seeds import draw
from forgod_core.tensor_files import Arrays, nest, unnest
from forgod_env.engine.state import NONE, Goal
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.kernels.rollouts import LEARNER
from forgod_plugin.train.roles import draw_bans, give_goal
from forgod_plugin.train.settings import Settings

#: Who sits at one game. `member` has every seat that is not the learner's. With `NONE`, a copy of the learner has.
#: A `late` game starts from a random late position. The last three are as in `Hero`.
SEATING = np.dtype(
    [
        *[("players", np.int64), ("member", np.int64), ("learner", np.bool_, MAX_PLAYERS), ("late", np.bool_)],
        *[("bans", np.int64, MAX_PLAYERS), ("goal", np.int8, MAX_PLAYERS), ("ally", np.int8, MAX_PLAYERS)],
    ]
)

#: The learner's record against a member covers about this many games, and starts with a few at the fair share.
_MEMORY, _PRIOR = 1000, 20
#: Below this multiple of the fair share, losing more draws a member no more often.
_HARDEST = 0.5
_SEATS = np.arange(MAX_PLAYERS)


class League:
    def __init__(self, settings: Settings, learner: Policy, cast: Cast) -> None:
        self._settings, self._fixed, self._packing = settings, len(cast.opponents), learner.packing
        #: The fixed opponents, and then the past policies.
        self.members = list(cast.opponents)
        players = [learner, *cast.opponents, *[learner] * settings.kept, *cast.teachers]
        #: The learner, then a page for each member that there can be, and then the teachers.
        self.book = Book([agent if is_compiled(agent) else Bot.named("random") for agent in players])
        #: By their numbers, those that are asked in Python. Their pages are not used.
        self.asked = {number: agent for number, agent in enumerate(players) if not is_compiled(agent)}
        #: The learner's wins alone against each member, as a multiple of the fair share, and in how many games.
        self._wins, self._games = np.full((2, self._fixed + settings.kept), float(_PRIOR))
        self._teachers = np.arange(1 + len(self._wins), len(self.book.pages))
        self._late_starts, self._odds = settings.late_starts, np.ones(self._fixed)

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
            self._put(len(self.members), policy)
        elif self._has_past:
            easiest = max(range(self._fixed, len(self.members)), key=lambda n: (n not in seated, self.record[n]))
            self._wins[easiest] = self._games[easiest] = _PRIOR
            self._put(easiest, policy)

    def begin_update(self, weights: Arrays, ppo_steps: int) -> None:
        """`weights` are the learner's latest."""
        settings = self._settings
        self.book.weights_of(LEARNER)[:] = self._packing.pack(weights)
        self._late_starts = settings.late_starts * settings.fading(ppo_steps)
        fixed, past = np.split(np.maximum(self.record, _HARDEST) ** -settings.focus, [self._fixed])
        share = settings.past if len(fixed) and len(past) else float(len(past) > 0)
        self._odds = np.concatenate([(1 - share) * fixed / fixed.sum(), share * past / past.sum()])

    def seat(self, count: int, rng: np.random.Generator) -> NDArray[np.void]:
        """The `SEATING` of that many new games."""
        settings, seating = self._settings, np.zeros(count, SEATING)
        size, other, company, member, seat, start, role = rng.random((7, count))
        others = MIN_PLAYERS + (other * (MAX_PLAYERS - MIN_PLAYERS)).astype(np.int64)
        others += others >= settings.players
        seating["players"] = players = np.where(size < settings.other_tables, others, settings.players)
        has_member = company < 1 - (1 - settings.alone) * settings.mirror
        seating["member"] = np.where(has_member, draw(self._odds[None], member), NONE) if self.members else NONE
        # One seat is the odd one out: the learner's if it is alone, and else the member's.
        odd = (seat * players).astype(np.int64)
        is_learner = ((odd[:, None] == _SEATS) == (company < settings.alone)[:, None]) | ~has_member[:, None]
        seating["learner"], seating["late"] = is_learner & (players[:, None] > _SEATS), start < self._late_starts
        if settings.bans:
            is_banned = seating["learner"] & (rng.random((count, MAX_PLAYERS)) < settings.bans)
            seating["bans"][is_banned] = draw_bans(settings.ruleset, int(is_banned.sum()), rng)
        for row in np.flatnonzero(role < settings.goals):
            give_goal(settings.ruleset, seating[row], odd[row], rng)
        return seating

    def players(self, seating: NDArray[np.void]) -> NDArray[np.int64]:
        """Each seat's player number for an arena, of shape (games, MAX_PLAYERS)."""
        numbers = self.numbers(seating)[:, None]
        return np.where(seating["learner"] | self.is_asked(numbers), OUTSIDE, numbers)

    def numbers(self, seating: NDArray[np.void]) -> NDArray[np.int64]:
        """The number in the book of each game's member."""
        return np.asarray(LEARNER + 1 + seating["member"])

    def is_asked(self, numbers: NDArray[np.int64]) -> NDArray[np.bool_]:
        return np.isin(numbers, list(self.asked)) if self.asked else np.zeros(numbers.shape, np.bool_)

    def teachers(self, games: NDArray[np.int64]) -> NDArray[np.int64]:
        """The teacher of each game of those numbers. The teachers take the games in turn."""
        return self._teachers[games % len(self._teachers)]

    def check(self, seating: NDArray[np.void]) -> None:
        """Refuse a seating from a file that is out of range, since compiled code would trust it."""
        spans = {
            "players": (MIN_PLAYERS, MAX_PLAYERS),
            "member": (NONE, len(self.members) - 1),
            "goal": (0, max(Goal)),
            "ally": (0, MAX_PLAYERS - 1),
        }
        if any(seating[name].min() < least or seating[name].max() > most for name, (least, most) in spans.items()):
            raise BadInputError("the checkpoint's games are damaged")

    def note(self, seating: NDArray[np.void], shares: NDArray[np.float64]) -> None:
        """Take in finished games, with each seat's share of the win."""
        alone = (seating["learner"].sum(axis=1) == 1) & ~seating["goal"].any(axis=1) & (seating["member"] != NONE)
        members, won = seating["member"][alone], (shares * seating["learner"]).sum(axis=1) * seating["players"]
        games = np.bincount(members, minlength=len(self._games))
        kept = (1 - 1 / _MEMORY) ** games
        self._wins = kept * self._wins + np.bincount(members, won[alone], len(games))
        self._games = kept * self._games + games

    def snapshot(self) -> Arrays:
        past = [member.weights for member in self.members[self._fixed :] if isinstance(member, Policy)]
        return {"wins": self._wins, "games": self._games} | nest({f"past{n}": arrays for n, arrays in enumerate(past)})

    def restore(self, snapshot: Arrays, as_policy: Callable[[Arrays], Policy]) -> None:
        self._wins[:], self._games[:] = snapshot["wins"], snapshot["games"]
        for number in range(self._settings.kept):
            if weights := unnest(snapshot, f"past{number}"):
                self._put(self._fixed + number, as_policy(weights))

    @property
    def _has_past(self) -> bool:
        return len(self.members) > self._fixed

    def _put(self, member: int, policy: Policy) -> None:
        self.members[member : member + 1] = [policy]
        self.book.weights_of(LEARNER + 1 + member)[:] = policy.packed
