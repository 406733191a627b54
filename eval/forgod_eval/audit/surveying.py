"""The survey: games of all the players, to describe the game, and to choose what the proof will test.

Its figures prove nothing, since the tests are chosen by them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PLANNER, PRESETS, Agent, Bot
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.content import Content, contents_of
from forgod_eval.audit.hunters import ALL_ROUNDER, EXPLOITER, HUNTERS
from forgod_eval.audit.kinds.pace import RUSHER, struck_early
from forgod_eval.audit.roster import Roster, commitment
from forgod_eval.audit.tables import Played, Table

#: The shares of the survey, relative to one scripted player's games against the field.
_EFFORTS = {RUSHER: 3, EXPLOITER: 4, PLANNER: 7}
_COMMON, _RANDOM, _MATCHUP, _POLICY_MATCHUP = 5, 1.5, 0.07, 0.4
#: More would hardly change the picture, so the time is saved for the proof.
_ENOUGH, _ENOUGH_FOR_A_MATCHUP = 4800, 1200
_MATCHUP_UNIT = 60


class Outcomes(NamedTuple):
    """A row for each game of one player against the field."""

    shares: NDArray[np.float64]
    endings: NDArray[np.int16]
    rounds: NDArray[np.int16]
    struck_early: NDArray[np.bool_]
    dealt: NDArray[np.uint8]  # Shape (games, CARD_KINDS).
    uses: NDArray[np.bool_]  # Shape (games, contents).
    tallies: NDArray[Any]

    @property
    def median_round(self) -> int | None:
        """The round by which half of the games have an ending, if that many do."""
        ended, middle = np.sort(self.rounds[self.endings != NONE]), (len(self.rounds) - 1) // 2
        return int(ended[middle]) if 0 <= middle < len(ended) else None

    def where(self, chosen: NDArray[np.bool_]) -> "Outcomes":
        return Outcomes._make(column[chosen] for column in self)


@dataclass(frozen=True)
class Sightings:
    """What the survey saw."""

    common: list[Played]
    #: By name. The tables are those that the games were played at.
    alone: dict[str, Outcomes]
    tables: dict[str, Table]
    #: By the names of the one alone and of its table: the lone one's shares of the win.
    matchups: dict[tuple[str, str], NDArray[np.float64]]

    @property
    def ranked(self) -> list[str]:
        """The players' names, the strongest against the field first."""
        return sorted(self.alone, key=lambda name: -self.alone[name].shares.mean())


@dataclass(eq=False)
class _Series:
    table: Table
    effort: float
    #: What is kept of each unit.
    keep: Callable[[Played], Any]
    is_matchup: bool = False
    begun: int = 0
    kept: list[Any] = field(default_factory=list)

    @property
    def unit(self) -> int:
        return _MATCHUP_UNIT if self.is_matchup else self.table.unit

    @property
    def is_full(self) -> bool:
        return self.begun >= (_ENOUGH_FOR_A_MATCHUP if self.is_matchup else _ENOUGH)

    @property
    def due(self) -> float:
        return (self.begun + self.unit) * self.table.cost / self.effort

    def begin(self) -> range:
        self.begun += self.unit
        return range(self.begun - self.unit, self.begun)


def survey(roster: Roster, thinkers: Mapping[str, Agent], seed: np.uint64, allowance: Allowance) -> Sightings:
    """However small the allowance, every player meets the field, and each narrow one all that could counter it."""
    finalists = [*PRESETS, *(hunter.name for hunter in HUNTERS if hunter.competes)]
    agents = {name: roster.bot(name) for name in (*finalists, *roster.weights)} | dict(thinkers)
    contents = contents_of(roster.ruleset, roster.players).values()
    common = _Series(roster.common, _COMMON, lambda played: played)
    alone = {
        name: _Series(roster.table(agent), _EFFORTS.get(name, 1), lambda played: _outcomes(played, contents))
        for name, agent in agents.items()
    }
    efforts = dict.fromkeys(product(finalists, finalists), _MATCHUP)
    if EXPLOITER in thinkers:
        efforts |= {(EXPLOITER, name): _POLICY_MATCHUP for name in finalists} | {(EXPLOITER, "random"): _RANDOM}
        efforts |= {(name, EXPLOITER): 2 * _POLICY_MATCHUP for name in (RUSHER, ALL_ROUNDER.name)}
    agents["random"] = Bot.named("random")
    matchups = {
        (one, other): _Series(
            roster.table(agents[one], others=agents[other]), effort, lambda played: played.shares[:, 0], is_matchup=True
        )
        for (one, other), effort in efforts.items()
        if one != other
    }
    sides = {name: commitment(roster.strategies[name]) for name in finalists}
    opposed = [series for pair, series in matchups.items() if set(map(sides.get, pair)) == set(Side)]
    others = [series for series in matchups.values() if series not in opposed]
    _play([common, *alone.values(), *opposed], others, seed, allowance)
    return Sightings(
        common.kept,
        {name: Outcomes(*map(np.concatenate, zip(*series.kept, strict=True))) for name, series in alone.items()},
        {name: series.table for name, series in alone.items()},
        {pair: np.concatenate(series.kept) for pair, series in matchups.items() if series.kept},
    )


def _play(needed: list[_Series], wanted: list[_Series], seed: np.uint64, allowance: Allowance) -> None:
    every = needed + wanted
    owners: list[_Series] = []

    def begin(series: _Series) -> tuple[int, range]:
        owners.append(series)
        allowance.games += series.table.cost * series.unit
        return every.index(series), series.begin()

    def jobs() -> Iterator[tuple[int, range]]:
        yield from map(begin, sorted(needed, key=lambda series: -series.table.cost * series.unit))
        while allowance.lasts() and (left := [series for series in every if not series.is_full]):
            yield begin(min(left, key=lambda series: series.due))

    with allowance.workers.crew(partial(_play_unit, every, seed)) as crew:
        for number, kept in enumerate(crew.in_order(jobs())):
            owners[number].kept.append(kept)


def _play_unit(every: list[_Series], seed: np.uint64, job: tuple[int, range]) -> Any:
    series, games = every[job[0]], job[1]
    return series.keep(series.table.play(seed, games, watch=not series.is_matchup))


def _outcomes(played: Played, contents: Iterable[Content]) -> Outcomes:
    return Outcomes(
        played.shares[:, 0],
        played.endings.copy(),
        played.rounds.copy(),
        struck_early(played),
        played.tally("dealt")[:, 0],
        np.column_stack([content.uses(played) > 0 for content in contents]),
        played.lead_tallies(),
    )
