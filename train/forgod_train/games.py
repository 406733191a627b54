"""The games under way in training, with a record of their moves from which they can be set up again."""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Arena, Bot
from forgod_agents.arena import Indices
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.state import NONE
from forgod_train.curriculum import scramble
from forgod_train.league import SEATING
from forgod_train.settings import Settings

#: A match numbers its games from 0, so it never replays a game of a run that had the same seed.
_FIRST_GAME = 2**48


class Games:
    """Bots move by themselves, and so does a seat with only one legal move, which would teach nothing."""

    def __init__(self, size: int, settings: Settings, members: Sequence[Bot | Policy]) -> None:
        self.arena = Arena(size, settings.players, settings.ruleset, tally=bool(settings.shaping), skip_forced=True)
        self.seating = np.zeros(size, SEATING)
        self._seed, self._numbers = np.uint64(settings.seed), np.full(size, NONE)
        # By member, with room for the past policies, and for `NONE` at the end.
        scripts = [self.arena.enrol(member) if isinstance(member, Bot) else OUTSIDE for member in members]
        self._scripts = np.array(scripts + [OUTSIDE] * (settings.kept + 1))
        # The moves come in batches, which are numbered. Those before the oldest game's deal are forgotten.
        self._batches: deque[tuple[Indices, NDArray[np.int64]]] = deque()
        self._played, self._dealt_at = 0, np.zeros(size, np.int64)

    def deal(self, chosen: Indices, seating: NDArray[np.void]) -> None:
        self.seating[chosen], self._dealt_at[chosen] = seating, self._played
        self._numbers[chosen] = self._numbers.max() + 1 + np.arange(len(chosen))
        self._set_up(chosen)
        for _ in range(len(self._batches) - (self._played - self._dealt_at.min())):
            self._batches.popleft()

    def play(self, chosen: Indices, actions: NDArray[np.int64]) -> None:
        self.arena.play(chosen, actions)
        self._batches.append((chosen, actions))
        self._played += 1

    def advise(self, chosen: Indices, teachers: Sequence[Bot]) -> NDArray[np.int64]:
        """The move of each game's teacher. They take the games in turn."""
        scripts = np.array([self.arena.enrol(teacher) for teacher in teachers])
        return self.arena.advise(chosen, scripts[self._numbers[chosen] % len(scripts)])

    def snapshot(self) -> Arrays:
        """The games as their moves. Unlike the engine's raw records, those are checked when they are read."""
        moves = np.full((len(self._batches), len(self.seating)), NONE, np.int16)
        for row, (chosen, actions) in zip(moves, self._batches, strict=True):
            row[chosen] = actions
        moves[np.arange(self._played - len(moves), self._played)[:, None] < self._dealt_at] = NONE
        seating = {name: self.seating[name] for name in SEATING.names or ()}
        return seating | {"numbers": self._numbers, "moves": moves}

    def restore(self, snapshot: Arrays) -> None:
        for name in SEATING.names or ():
            self.seating[name] = snapshot[name]
        self._numbers[:], self._dealt_at[:] = snapshot["numbers"], self._played
        self._set_up(np.arange(len(self.seating)))
        for row in snapshot["moves"]:
            self.play(np.flatnonzero(row != NONE), row[row != NONE].astype(np.int64))

    def _set_up(self, chosen: Indices) -> None:
        seating = self.seating[chosen]
        scripts = np.where(seating["learner"], OUTSIDE, self._scripts[seating["member"], None])
        seeds = seeds_from(self._seed, _FIRST_GAME + self._numbers[chosen])
        for players in set(seating["players"].tolist()):
            rows = seating["players"] == players
            self.arena.deal(chosen[rows], seeds[rows], scripts[rows, :players])
        for row in np.flatnonzero(seating["late"]):
            game = self.arena.game(chosen[row])
            scramble(game, np.random.default_rng(seeds[row]))
            self.arena.resume(chosen[row], game, seeds[row], scripts[row, : game.players])
