"""Games that describe, and prove nothing: several series of them share a budget."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_eval.audit.budget import StageBudget
from forgod_plugin.audit.claims.kinds.pace import struck_early
from forgod_plugin.audit.games.content import contents_of
from forgod_plugin.audit.survey.habits import habits_of
from forgod_plugin.played import Played
from forgod_plugin.tables import POLICY_UNIT, Table

#: The most games of a series, and of a matchup. More would hardly change the picture, so the proof gets the time.
_ENOUGH, _ENOUGH_FOR_A_MATCHUP = 4800, 1200
#: A player that is no bot is narrow if this share of its wins have one ending.
NARROW = 0.9


class Outcomes(NamedTuple):
    """The games of one player, who is the lead, with a row for each."""

    shares: NDArray[np.float64]
    endings: NDArray[np.int16]
    rounds: NDArray[np.int16]
    habits: NDArray[np.uint8]  # As packed bits.
    struck_early: NDArray[np.bool_]
    dealt: NDArray[np.uint8]  # Shape (games, MAX_CARD_KINDS).
    uses: NDArray[np.bool_]  # Shape (games, contents).
    tallies: NDArray[Any]

    @classmethod
    def of(cls, played: Played) -> Self:
        contents = contents_of(played.table.ruleset, played.players).values()
        return cls(
            played.shares[:, 0],
            played.endings.copy(),
            played.rounds.copy(),
            np.packbits(habits_of(played), axis=1),
            struck_early(played),
            played.tally("dealt")[:, 0],
            np.column_stack([content.uses(played) > 0 for content in contents]),
            played.lead_tallies(),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))

    @property
    def median_round(self) -> int | None:
        """The round by which half of the games have an ending, if that many do."""
        ended, middle = np.sort(self.rounds[self.endings != NONE]), (len(self.rounds) - 1) // 2
        return int(ended[middle]) if 0 <= middle < len(ended) else None

    @property
    def side(self) -> Side | None:
        """The ending that it keeps to, if it is narrow."""
        wins = max(1, self.shares.sum())
        return next((side for side in Side if self.shares[self.endings == side].sum() >= NARROW * wins), None)

    def where(self, chosen: NDArray[np.bool_]) -> "Outcomes":
        return Outcomes._make(column[chosen] for column in self)


@dataclass(eq=False)
class Series:
    table: Table
    #: The series' share of the games, relative to the others'.
    effort: float
    #: What is kept of each unit. A matchup, which has None, keeps only the lead's shares of the win.
    keep: Callable[[Played], Any] | None = None
    begun: int = 0
    kept: list[Any] = field(default_factory=list)

    @property
    def is_matchup(self) -> bool:
        return self.keep is None

    @property
    def unit(self) -> int:
        return min(self.table.unit, POLICY_UNIT) if self.is_matchup else self.table.unit

    @property
    def is_full(self) -> bool:
        return self.begun >= (_ENOUGH_FOR_A_MATCHUP if self.is_matchup else _ENOUGH)

    @property
    def due(self) -> float:
        return (self.begun + self.unit) * self.table.cost / self.effort

    @property
    def scores(self) -> NDArray[np.float64]:
        """The score of each game, for a series that keeps a number for each. There may be none."""
        return np.concatenate([[], *self.kept])

    def begin(self) -> range:
        self.begun += self.unit
        return range(self.begun - self.unit, self.begun)


def play_series(needed: list[Series], wanted: list[Series], seed: np.uint64, budget: StageBudget) -> None:
    """Play the series until the budget is spent. However small it is, each of the `needed` gets one unit."""
    every = needed + wanted
    owners: list[Series] = []

    def begin(series: Series) -> tuple[int, range]:
        owners.append(series)
        budget.games += series.table.cost * series.unit
        return every.index(series), series.begin()

    def jobs() -> Iterator[tuple[int, range]]:
        yield from map(begin, sorted(needed, key=lambda series: -series.table.cost * series.unit))
        while budget.lasts() and (left := [series for series in every if not series.is_full]):
            yield begin(min(left, key=lambda series: series.due))

    with budget.workers.pool(partial(_play_unit, every, seed)) as pool:
        for number, kept in enumerate(pool.in_order(jobs())):
            owners[number].kept.append(kept)


def _play_unit(every: list[Series], seed: np.uint64, job: tuple[int, range]) -> Any:
    series, games = every[job[0]], job[1]
    played = series.table.play(seed, games, watch=not series.is_matchup)
    return series.keep(played) if series.keep else played.shares[:, 0]
