"""Plays plans out in imagined games."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.loop.tables import OUTSIDE
from forgod_agents.planner.plans import HABIT, Plan, presets
from forgod_agents.planner.rivals import likelihoods
from forgod_core.compiling.records import take_records
from forgod_core.seeds import draw
from forgod_env import Game
from forgod_env.engine.calls import imagine_for
from forgod_env.engine.state import NONE

#: A far result owes more to luck, and to the guess at the rivals, than to the plan. So it is worth less for each round
#: that it lies ahead, and beyond the horizon it is not waited for.
DISCOUNT, HORIZON = 0.96, 9
#: Plans count as one if they lead to the same position in this many worlds.
PROBES = 2


class Rollouts:
    """Worlds are games that look like `game` to the seat to act. Each has its own secrets, dice and rivals.

    All the plans of one call meet the same worlds, so that luck favours none of them. No world is used in two calls.
    """

    def __init__(self, game: Game, seed: np.uint64, size: int) -> None:
        """A call plays `size` games at most."""
        self._game, self._seat, self._luck = game, int(game.state.to_act), np.random.default_rng(seed)
        self._arena = Arena(size, game.players, game.ruleset)
        self._scripts = {name: self._arena.enrol(bot) for name, bot in presets().items()}
        self._likelihoods = likelihoods(game, list(presets().values()))

    def distinct(self, plans: Sequence[Plan]) -> list[Plan]:
        """The first of each group of plans that come to the same by the time that the seat must decide again."""
        reached = take_records(self._arena.states, self._play(plans, PROBES, then=OUTSIDE))
        firsts: dict[bytes, Plan] = {}
        for plan, positions in zip(plans, reached.view(np.uint8).reshape(len(plans), -1), strict=True):
            firsts.setdefault(positions.tobytes(), plan)
        return list(firsts.values())

    def worths(self, plans: Sequence[Plan], worlds: int) -> NDArray[np.float64]:
        """Shape (plans, worlds): the share of the win less the fair share, discounted. A game that goes on has 0."""
        arena, rows = self._arena, self._play(plans, worlds, then=self._scripts[HABIT])
        gains = (arena.tables["shares"][rows, self._seat] - 1 / arena.players) * (arena.to_act[rows] == NONE)
        rounds_ahead = arena.states["round_number"][rows] - self._game.round
        return np.asarray(gains * DISCOUNT**rounds_ahead).reshape(len(plans), worlds)

    def _play(self, plans: Sequence[Plan], worlds: int, then: int) -> Indices:
        """Play each plan in new worlds, and after it the script `then`. Gives the arena's rows, plan by plan."""
        arena, rows = self._arena, self._imagine(worlds, copies=len(plans))
        columns = np.array([(plan.move, self._scripts[plan.bot.name], plan.until) for plan in plans])
        moves, scripts, until = (column.repeat(worlds) for column in columns.T)
        arena.tables["players"][rows, self._seat] = then
        arena.plan(rows, self._seat, scripts, until)
        arena.play(rows, moves)
        return rows

    def _imagine(self, worlds: int, copies: int) -> Indices:
        """Fill the arena's first rows with copies of new worlds. Rivals play up to the horizon, where a game stops."""
        game, arena, rows = self._game, self._arena, np.arange(copies * worlds)
        seeds, world = self._luck.integers(2**64, size=worlds, dtype=np.uint64), rows % worlds
        states = take_records(game.states, np.zeros(worlds, np.int64))
        for number, seed in enumerate(seeds):
            imagine_for(states[number : number + 1], game.rules, self._seat, seed)
        arena.start_from(rows, take_records(states, world), seeds[world], np.full(game.players, OUTSIDE))
        odds = np.tile(self._likelihoods, (worlds, 1))
        scripts = np.array([*self._scripts.values()])[draw(odds, self._luck.random(len(odds)))].reshape(worlds, -1)
        arena.plan(rows[:, None], np.arange(game.players), scripts[world], game.round + HORIZON)
        return rows
