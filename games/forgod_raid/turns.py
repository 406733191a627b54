"""The seats that must act in some fights, and what an agent is shown of them."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.agents import BaseAgent, refuse_holder
from forgod_core.memory import Moment
from forgod_core.seeds import fractions_from, seeds_from
from forgod_core.simulators import Indices
from forgod_core.turns import BaseTurns, luck_from, row_seeds
from forgod_core.user_agents import private_seeds
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import Crew, choose_actions, observe_fights
from forgod_raid.loop.seats import WORKSPACE
from forgod_raid.names import Outcome
from forgod_raid.run.spending import next_purchase
from forgod_raid.sight.layout import SIZE
from forgod_raid.witness import seen_events


class Turns(BaseTurns):
    """`fights` has the `records`, and perhaps a `log` for each. `asked` marks the seats, (fights, players)."""

    def __init__(self, holder: object, fights: Any, asked: Any = True, seed: int | None = None) -> None:
        self.holder, self._records, self.seed = holder, fights.records, seed
        self._fights = fights
        is_under_way = (self._records["outcome"] == Outcome.UNDER_WAY)[:, None]
        self.games, self.seats = np.nonzero(np.ones(PLAYERS, np.bool_) & asked & is_under_way)

    @classmethod
    def of(cls, held: Any, seed: int | None) -> Self:
        env = getattr(held, "raid", held)
        fights = env.fights if hasattr(env, "possible_agents") and hasattr(type(env), "fights") else env
        if getattr(getattr(fights, "records", None), "dtype", None) != Fight.dtype:
            refuse_holder(held, "the raid")
        return cls(held, fights, np.isin(np.arange(PLAYERS), _own_seats(held)), seed)

    @property
    def luck(self) -> NDArray[np.float64]:
        if self.seed is not None:
            return luck_from(row_seeds(self.seed, self.games * len(_own_seats(self.holder)) + self.seats))
        seeds = private_seeds(self._records["schedule"]["seed"], PLAYERS)[self.games, self.seats]
        return fractions_from(seeds_from(seeds, self._records["tick"][self.games]))

    def observe(self, encoder: Any = None) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        observations, masks = observations_of(self._records)
        return observations[self.games, self.seats], masks[self.games, self.seats]

    def advice(self, lineup: NDArray[Any], network: NDArray[np.float32]) -> Indices:
        """The actions of an array of one compiled `Lineup`."""
        count = len(self._records)
        crew = Crew(np.zeros(count, np.int64), lineup, network, np.empty(WORKSPACE, np.float32))
        choose_actions(self._records, crew, actions := np.zeros((count, PLAYERS), np.int64))
        return np.asarray(actions[self.games, self.seats])

    def moment(self, game: int) -> Moment:
        fight, logs = self._records[game], getattr(self._fights, "log", ())
        events = seen_events(fight, logs[game]) if len(logs) == len(self._records) else []
        return Moment(int(fight.schedule.seed), int(fight.tick), events)

    def answer(self, actions: Indices) -> Any:
        whole = np.zeros((len(self._records), PLAYERS), np.int64)
        whole[self.games, self.seats] = actions
        holder: Any = self.holder
        if hasattr(holder, "possible_agents"):
            return dict(zip(holder.possible_agents, whole[0].tolist(), strict=True))
        if hasattr(holder, "num_envs"):
            return whole[:, holder.seats].ravel()
        return int(whole[0, holder.seat]) if hasattr(holder, "raid") else whole


def _own_seats(held: Any) -> list[int]:
    """Those of each fight whose actions the holder's `step` takes."""
    return [held.seat] if hasattr(held, "raid") else held.seats if hasattr(held, "num_envs") else [*range(PLAYERS)]


class Agent(BaseAgent[Turns]):
    """Any player of the raid."""

    def turns_in(self, held: Any, seed: int | None) -> Turns:
        return Turns.of(held, seed)

    def act(self, games: Any, seed: int | None = None) -> Any:
        """In a run, every agent has the bots do its shopping."""
        if getattr(env := getattr(games, "unwrapped", games), "is_shopping", False):
            return dict(zip(env.possible_agents, map(next_purchase, env.shoppers), strict=True))
        return super().act(games, seed)


def observations_of(fights: NDArray[Any]) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    """The observations, (fights, players, SIZE), and the masks, (fights, players, ACTIONS)."""
    rows = len(fights) * PLAYERS
    observations, masks = np.empty((rows, SIZE), np.float32), np.empty((rows, ACTIONS), np.int8)
    observe_fights(fights, observations, masks)
    return observations.reshape(-1, PLAYERS, SIZE), masks.reshape(-1, PLAYERS, ACTIONS)
