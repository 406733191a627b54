"""A player under some rules, and the games that it gives."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.amounts import percent
from forgod_core.figures import Figure
from forgod_core.seeds import seeds_from
from forgod_core.stopping import check_stopped
from forgod_core.tables import BasePlayed, BaseTable, ExampleData, Games
from forgod_core.user_code import shareable
from forgod_cult.agents import Agent
from forgod_cult.batch import Batch
from forgod_cult.names import Achievement, Outcome
from forgod_cult.replay import Replay
from forgod_cult.ruleset import Ruleset
from forgod_cult.scoring import score, unlocked, values

#: The most games of a unit, and its most cost.
_UNIT, _UNIT_COST = 64, 2000
_LOSSES = {Outcome.OUT_OF_TIME: "out of time", Outcome.DESERTED: "no followers", Outcome.REVOLT: "revolt"}


@dataclass(frozen=True, eq=False)
class CultTable(BaseTable):
    places: tuple[Agent]
    ruleset: Ruleset
    #: Whether its games give their replays and histories.
    history: bool = False

    @property
    def cost(self) -> int:
        return self.places[0].cost

    @property
    def unit(self) -> int:
        return min(_UNIT, math.ceil(_UNIT_COST / self.cost))

    @property
    def may_leave(self) -> bool:
        return self.places[0].may_leave

    @property
    def is_common(self) -> bool:
        return False

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> "Played":
        return Played(self, seed, games)


@dataclass(frozen=True)
class CultGames(Games):
    """The agent's share is 1 for a win."""

    together: ClassVar[bool] = True

    outcomes: NDArray[np.int64]
    values: NDArray[np.float64]
    days: NDArray[np.int64]
    bosses: NDArray[np.int64]
    defeats: NDArray[np.int64]
    achievements: NDArray[np.bool_]

    def course(self) -> Iterator[Figure]:
        won = self.outcomes == Outcome.WON
        yield Figure("wins", won)
        yield from (Figure(f"losses: {name}", self.outcomes == outcome) for outcome, name in _LOSSES.items())
        yield from super().course()
        yield Figure("days of a win", self.days * won, won, is_share=False)
        yield Figure("value", self.values, is_share=False)
        yield from (Figure(name, getattr(self, name), is_share=False) for name in ("bosses", "defeats"))

    def statistics(self) -> dict[str, Any]:
        won = self.outcomes == Outcome.WON
        return {
            "outcomes": dict(Counter(Outcome(outcome).word for outcome in self.outcomes).most_common()),
            "mean_value": float(self.values.mean()),
            "score": score(self.achievements),
            "mean_bosses": float(self.bosses.mean()),
            "mean_defeats": float(self.defeats.mean()),
            "median_win_day": float(np.median(self.days[won])) if won.any() else None,
            "median_win_decisions": float(np.median(self.decisions[won])) if won.any() else None,
            "achievements": dict(zip(Achievement.words(), self.achievements.mean(axis=0).tolist(), strict=True)),
        }

    def sentences(self) -> list[str]:
        found = self.statistics()
        lines = [
            f"Value {found['mean_value']:.3f}, score {found['score']:.1f}; "
            f"{found['mean_bosses']:.1f} bosses slain and {found['mean_defeats']:.1f} defeats on average"
        ]
        if day := found["median_win_day"]:
            lines.append(f"The median win comes on day {day:.0f}, after {found['median_win_decisions']:,.0f} decisions")
        losses = (f"{name} {percent((self.outcomes == outcome).mean())}" for outcome, name in _LOSSES.items())
        return [*lines, f"Losses: {', '.join(losses)}; {(~self.finished).sum():,} cut off"]


class Played(BasePlayed):
    """`states` has each game's last `State`, and so its `tally`."""

    players = 1

    def __init__(self, table: CultTable, seed: np.uint64, numbers: range) -> None:
        self.table, self.seed, self.numbers = table, seed, numbers
        self.seeds = seeds_from(seed, np.array(numbers, np.int64))
        batch = Batch.new(table.ruleset, self.seeds)
        if table.history:
            self._actions = _record(table.places[0], batch)
        else:
            table.places[0].finish(batch)
        self.states = batch.states

    @property
    def values(self) -> NDArray[np.float64]:
        return values(self.states, self.table.ruleset)

    @property
    def lengths(self) -> NDArray[Any]:
        return np.array(self.states["decisions"])

    def games(self) -> CultGames:
        states, outcomes = self.states, np.array(self.states["outcome"])
        return CultGames(
            seeds=self.seeds,
            finished=outcomes != Outcome.TRUNCATED,
            decisions=self.lengths,
            seats=np.zeros((len(self), 1), np.int8),
            shares=(outcomes == Outcome.WON)[:, None].astype(np.float64),
            outcomes=outcomes,
            values=self.values,
            days=np.array(states["day"]),
            bosses=np.array(states["bosses_slain"]),
            defeats=np.array(states["tally"]["defeats"]),
            achievements=unlocked(states),
        )

    def example_data(self, row: int, watched: int | None = None) -> ExampleData:
        """A game is played again to be saved, so its number is enough."""
        return {"seed": int(self.seed), "number": self.numbers[row]}

    def replay(self, row: int, title: str = "") -> Replay:
        return Replay.record(self.table.places[0], self.table.ruleset, int(self.seeds[row]), title)

    def replays(self, seed: np.uint64) -> list[Replay]:
        ruleset, name = self.table.ruleset, shareable(self.table.places[0].name)
        return [Replay(ruleset, int(own), tuple(actions.tolist()), agent=name) for own, actions in self.histories()]

    def histories(self) -> list[tuple[np.uint64, NDArray[np.int64]]]:
        """Each game's seed and actions."""
        rows = range(len(self) if self.table.history else 0)
        return [(self.seeds[row], self._actions[row, : self.states["decisions"][row]]) for row in rows]


def _record(agent: Agent, batch: Batch) -> NDArray[np.int64]:
    """Finish the games, and give their actions, (games, decisions). A row goes on past its game's end."""
    steps = []
    while (batch.states["outcome"] == Outcome.UNDER_WAY).any():
        check_stopped()
        steps.append(agent.act(batch))
        batch.step(steps[-1])
    return np.stack(steps, axis=1)
