"""The learner's decisions in the league's games, as a Stable-Baselines3 `VecEnv`."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from forgod_agents import Bot
from forgod_agents.arena import Indices
from forgod_agents.policy import Policy
from forgod_agents.tensor_files import Arrays, nest, unnest
from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS
from forgod_env.observations import find_encoder
from forgod_train.games import Games
from forgod_train.league import League
from forgod_train.rewards import Shaping
from forgod_train.settings import Settings

#: How many more games are under way than are stepped at once.
_SPARE = 0.5
#: Finished games are dealt anew once there is more than one for each this many that wait for another network.
_WAITING_A_DEAL = 4


class Step(NamedTuple):
    """What a `VecEnv` cannot report. A seat is numbered `MAX_PLAYERS * game + seat`."""

    #: Who decided, and what each had been paid since its decision before.
    seats: Indices
    paid: NDArray[np.float64]
    #: The learner's seats in the games that ended next, and what each was paid after its last decision.
    ended: Indices
    paid_at_end: NDArray[np.float64]
    #: What the game's teacher would have done, if there is one.
    advice: NDArray[np.int64] | int = NONE


class SelfPlay(VecEnv):
    """A step takes the games that have waited longest for the learner, so a row is another game from step to step.

    The spare games let those that wait for another network, or for a new deal, gather into batches.

    A seat earns its share of the win, and nothing for a loss or an unfinished game. That is the environment's reward
    shifted and scaled, because under a discount a negative reward would pay the losers to put off the end.
    """

    def __init__(self, settings: Settings, league: League) -> None:
        size = settings.games + int(_SPARE * settings.games)
        self.league, self.encoder = league, find_encoder(settings.encoder)
        self.games = Games(size, settings, league.members)
        self.shaping = Shaping(settings.shaping, self.games.arena)
        self.rng = np.random.default_rng(settings.seed)
        self.teachers: tuple[Bot, ...] = ()
        self.last_step: Step
        #: The ending and the last round of each game that has ended since its reader last emptied it.
        self.results: list[tuple[int, int]] = []
        self._queue = np.arange(size)
        self.games.deal(self._queue, league.seat(size, self.rng))
        self.render_mode = None
        seen = spaces.Box(self.encoder.low, self.encoder.high, self.encoder.shape, np.float32)
        super().__init__(settings.games, seen, spaces.Discrete(int(ACTIONS)))
        self._gather()

    def reset(self) -> NDArray[np.float32]:
        """Look at the games as they stand."""
        self._chosen = self._queue[self._waits_for_learner()[self._queue]][: self.num_envs]
        observations, self._masks = self.games.arena.observe(self._chosen, self.encoder)
        return observations

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_], list[dict[str, Any]]]:
        """The rewards and ends are in `last_step`."""
        arena, chosen = self.games.arena, self._chosen
        seats = MAX_PLAYERS * chosen + arena.to_act[chosen]
        paid = self.shaping.pay(seats)
        advice = self.games.advise(chosen, self.teachers) if self.teachers else NONE
        self.games.play(chosen, self._actions)
        is_passed_over = np.ones(len(self._queue), np.bool_)
        is_passed_over[chosen] = False
        self._queue = np.concatenate([self._queue[is_passed_over[self._queue]], chosen])
        self.last_step = Step(seats, paid, *self._gather(), advice)
        return self.reset(), np.zeros(0), np.zeros(0, np.bool_), []

    def action_masks(self) -> NDArray[np.int8]:
        return self._masks

    def snapshot(self) -> Arrays:
        return nest({"games": self.games.snapshot()}) | {"earned": self.shaping.earned, "queue": self._queue}

    def restore(self, snapshot: Arrays) -> None:
        self.games.restore(unnest(snapshot, "games"))
        self.shaping.earned[:], self._queue[:] = snapshot["earned"], snapshot["queue"]

    def _waits_for_learner(self) -> NDArray[np.bool_]:
        to_act = self.games.arena.to_act
        return np.asarray((to_act != NONE) & self.games.seating["learner"][np.arange(len(to_act)), to_act])

    def _gather(self) -> tuple[Indices, NDArray[np.float64]]:
        """Play on until enough games wait for the learner. Gives its seats in those that ended, and their last pay."""
        ended: dict[int, float] = {}
        while (is_ready := self._waits_for_learner()).sum() < self.num_envs:
            is_over = self.games.arena.to_act == NONE
            is_waiting = ~is_over & ~is_ready
            if is_over.sum() > is_waiting.sum() // _WAITING_A_DEAL:
                # Bots may end a new game at once. The learner had no say in it, so its earlier game's pay stands.
                ended = self._replace(np.flatnonzero(is_over)) | ended
            else:
                self._let_policies_play(np.flatnonzero(is_waiting))
        return np.fromiter(ended, np.int64), np.fromiter(ended.values(), np.float64)

    def _replace(self, over: Indices) -> dict[int, float]:
        """Gives the last pay of the learner's seats."""
        arena, seating = self.games.arena, self.games.seating[over]
        shares, (rows, seats) = arena.tables["shares"][over], np.nonzero(seating["learner"])
        ended = MAX_PLAYERS * over[rows] + seats
        paid = shares[rows, seats] + self.shaping.settle(ended)
        self.league.note(seating, shares)
        self.results += zip(
            arena.states["ending"][over].tolist(), arena.states["round_number"][over].tolist(), strict=True
        )
        self.games.deal(over, self.league.seat(len(over), self.rng))
        return dict(zip(ended.tolist(), paid.tolist(), strict=True))

    def _let_policies_play(self, waiting: Indices) -> None:
        """One move in each game."""
        arena, members = self.games.arena, self.games.seating["member"][waiting]
        for member in np.unique(members):
            policy, chosen = self.league.members[member], waiting[members == member]
            assert isinstance(policy, Policy)
            self.games.play(chosen, policy.decide(*arena.observe(chosen, policy.encoder), arena.luck(chosen)))

    # The rest of the interface. There are no single environments behind this one.

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        return getattr(self, method_name)(*args, **kwargs)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, attr_name)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass
