"""A party and its players at a boss or a run, and the fights that they give."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.amounts import counted, percent
from forgod_core.figures import Figure
from forgod_core.seeds import mix, seeds_from
from forgod_core.stopping import check_stopped
from forgod_core.tables import BasePlayed, BaseTable, ExampleData, Games
from forgod_core.user_agents import UserAgent
from forgod_core.user_code import shareable
from forgod_raid.agents import Agent, Bot, waste_of
from forgod_raid.engine.chance import Purpose
from forgod_raid.fights import Fights
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NONE, Outcome
from forgod_raid.opening import Opening, Restriction
from forgod_raid.party import Member, equip
from forgod_raid.replay import Replay
from forgod_raid.ruleset import Boss, Ruleset
from forgod_raid.ruleset.schema import Ratios
from forgod_raid.run.shop import Shopper
from forgod_raid.run.spending import Luck, at_decile, spend

#: The seconds of a fight among bots that cost as much as a budget's game, and how many times that a policy costs.
_SECONDS_A_GAME, _POLICY_COST = 80, 3
_UNIT = 32
#: The units of fights that a table remembers, for the other claims that want them.
_REMEMBERED = 512


@dataclass(frozen=True, eq=False)
class RaidTable(BaseTable):
    """The ratios belong to the seats, and the agents rotate through them."""

    places: tuple[Agent, ...]
    ruleset: Ruleset
    ratios: tuple[Ratios, ...]
    phase: int | None = None
    restriction: Restriction = field(default_factory=Restriction)
    #: The bot whose reflex dodges for every seat, in a party that only dodges.
    dodger: Bot | None = None
    #: For a boss alone, loot in place of the stock gear. In a run, whether the party spends its gold and points.
    luck: Luck | None = None
    spends: bool = True
    #: Whether its fights give their replays and histories.
    history: bool = False
    #: Where a table that many claims share keeps its fights.
    memory: dict[object, "Played"] | None = None

    @cached_property
    def cost(self) -> int:
        seconds = sum(boss.file.duration for boss in self.ruleset.bosses)
        seconds /= len(self.ruleset.bosses[0].file.phases) if self.phase else 1
        policies = sum(not isinstance(agent, Bot) for agent in self.places)
        return max(1, round(seconds / _SECONDS_A_GAME * (1 + _POLICY_COST * policies)))

    @property
    def unit(self) -> int:
        return _UNIT

    @property
    def may_leave(self) -> bool:
        return all(agent.thread_safe for agent in self.places if isinstance(agent, UserAgent))

    @property
    def is_common(self) -> bool:
        return self.memory is not None

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> "Played":
        if self.memory is None:
            return Played(self, seed, games)
        if (played := self.memory.get(key := (self.ruleset, int(seed), games))) is None:
            played = Played(self, seed, games)
            if len(self.memory) < _REMEMBERED:
                self.memory[key] = played
        return played

    def lineup(self, number: int) -> list[Agent]:
        """The agent of each seat in that game."""
        return [self.places[(seat - number) % PLAYERS] for seat in range(PLAYERS)]

    def opening(self, boss: Boss, members: tuple[Member, ...], number: int) -> Opening:
        wastes = map(waste_of, self.lineup(number))
        members = tuple(each.model_copy(update={"waste": waste}) for each, waste in zip(members, wastes, strict=True))
        return Opening(boss, members, self.phase, self.restriction)

    def fights(self, openings: list[Opening], seeds: NDArray[np.uint64], numbers: NDArray[np.int64]) -> Fights:
        """Those games, each with its opening."""
        keys = [(opening, int(number) % PLAYERS) for opening, number in zip(openings, numbers, strict=True)]
        kinds = {key: kind for kind, key in enumerate(dict.fromkeys(keys))}
        lineups, rows = [self.lineup(turn) for _, turn in kinds], np.array([kinds[key] for key in keys])
        return Fights([opening for opening, _ in kinds], seeds, lineups, rows, self.dodger)


@dataclass(frozen=True)
class RaidGames(Games):
    """Each agent's share is 1 for a clear. Of a run, all is about its last fight, but `seconds` and `deaths`."""

    together: ClassVar[bool] = True

    outcomes: NDArray[np.int64]
    #: The bosses that were cleared.
    stages: NDArray[np.int64]
    seconds: NDArray[np.float64]
    deaths: NDArray[np.int64]
    revivals: NDArray[np.int64]
    held: NDArray[np.int64]
    #: The cause of a wipe, or "".
    causes: NDArray[np.str_]

    def course(self) -> Iterator[Figure]:
        cleared = self.outcomes == Outcome.CLEAR
        yield Figure("clears", cleared)
        yield from (Figure(f"wipes to {name}", self.causes == name) for name in np.unique(self.causes) if name)
        yield from super().course()
        yield Figure("seconds of a clear", self.seconds * cleared, cleared, is_share=False)
        yield from (Figure(name, getattr(self, name), is_share=False) for name in ("deaths", "revivals"))

    def statistics(self) -> dict[str, Any]:
        cleared = self.outcomes == Outcome.CLEAR
        return {
            "clears": int(cleared.sum()),
            "wipes": int((self.outcomes == Outcome.WIPE).sum()),
            "median_clear_seconds": float(np.median(self.seconds[cleared])) if cleared.any() else None,
            "stages_cleared": np.bincount(self.stages).tolist(),
            "mean_deaths": float(self.deaths.mean()),
            "mean_revivals": float(self.revivals.mean()),
            "casts_held": int(self.held.sum()),
            "wipe_causes": dict(Counter(filter(None, self.causes.tolist())).most_common()),
        }

    def sentences(self) -> list[str]:
        found, lines = self.statistics(), list[str]()
        if seconds := found["median_clear_seconds"]:
            lines.append(f"The median clear takes {seconds:.0f} s")
        lines.append(f"{found['mean_deaths']:.2f} deaths and {found['mean_revivals']:.2f} revivals on average")
        causes = ", ".join(f"{name} {percent(count / found['wipes'])}" for name, count in found["wipe_causes"].items())
        lines.append(f"{counted(found['wipes'], 'wipe')}{causes and f': {causes}'}; {(~self.finished).sum():,} cut off")
        if found["casts_held"]:
            lines.append(f"{counted(found['casts_held'], 'cast')} had to wait for room")
        return lines


class Fought(NamedTuple):
    opening: Opening
    seed: np.uint64
    #: Shape (steps, players). It may go on past the fight's end.
    actions: NDArray[np.int16]


class Played(BasePlayed):
    """`summaries` has each game's last fight."""

    players = PLAYERS

    def __init__(self, table: RaidTable, seed: np.uint64, numbers: range) -> None:
        self.table, self.numbers, self.seed, self._counters = table, numbers, seed, np.array(numbers)
        self.seeds = seeds_from(seed, self._counters)
        #: Each game's last fight, and the bosses that it cleared.
        self._last: dict[int, tuple[Opening, np.uint64]] = {}
        self._histories: list[list[Fought]] = [[] for _ in numbers]
        self.stages = np.zeros(len(numbers), np.int64)
        self._totals = {name: np.zeros(len(numbers), np.int64) for name in ("ticks", "deaths", "revivals", "held")}
        if isinstance(boss := table.ruleset, Boss):
            stage, luck = boss.file.stage, table.luck
            members = at_decile(table.ratios, stage, luck) if luck else equip(table.ratios, stage)
            openings = [table.opening(boss, members, turn) for turn in range(PLAYERS)]
            self._fight(np.arange(len(numbers)), [openings[number % PLAYERS] for number in numbers], self.seeds)
        else:
            self._run()
        self.cleared: NDArray[np.bool_] = self.summaries["outcome"] == Outcome.CLEAR

    def _run(self) -> None:
        table = self.table
        parties = [[Shopper.of(Member(ratios=r), seed, n) for n, r in enumerate(table.ratios)] for seed in self.seeds]
        for stage, boss in enumerate(table.ruleset.bosses):
            if len(rows := np.flatnonzero(self.stages == stage)):
                for shopper in (each for row in rows for each in parties[row]):
                    shopper.enter(stage)
                    spend(shopper, table.spends)
                members = {row: tuple(each.member for each in parties[row]) for row in rows}
                openings = [table.opening(boss, members[row], self.numbers[row]) for row in rows]
                self._fight(rows, openings, np.array([stage_seed(seed, stage) for seed in self.seeds[rows]]))

    def _fight(self, rows: NDArray[np.int64], openings: list[Opening], seeds: NDArray[np.uint64]) -> None:
        fights = self.table.fights(openings, seeds, self._counters[rows])
        if self.table.history:
            for row, fought in zip(rows, map(Fought, openings, seeds, _record(fights)), strict=True):
                self._histories[row].append(fought)
        else:
            fights.finish()
        summaries = fights.summaries
        if self._last:
            self.summaries[rows] = summaries
        else:
            self.summaries: NDArray[Any] = summaries
        self.stages[rows] += summaries["outcome"] == Outcome.CLEAR
        self._last |= dict(zip(rows.tolist(), zip(openings, seeds, strict=True), strict=True))
        for name, total in self._totals.items():
            total[rows] += summaries[name]

    @property
    def seconds(self) -> NDArray[np.float64]:
        return self._totals["ticks"] / TICKS_A_SECOND

    @property
    def lengths(self) -> NDArray[Any]:
        return self.seconds

    @property
    def progress(self) -> NDArray[np.float64]:
        """How far each game got, from 0 to 1."""
        return np.asarray((self.stages + self.summaries["removed"] * ~self.cleared) / len(self.table.ruleset.bosses))

    def games(self) -> RaidGames:
        outcomes, totals = self.summaries["outcome"], self._totals
        causes = [
            "" if cause == NONE else self._last[row][0].boss.encounter.patterns[cause]
            for row, cause in enumerate(self.summaries["wipe_cause"])
        ]
        return RaidGames(
            seeds=self.seeds,
            finished=outcomes != Outcome.TRUNCATED,
            decisions=PLAYERS * -(-totals["ticks"] // TICKS_A_STEP),
            seats=((np.arange(PLAYERS) + self._counters[:, None]) % PLAYERS).astype(np.int8),
            shares=self.cleared[:, None] * np.ones(PLAYERS),
            outcomes=outcomes,
            stages=self.stages,
            seconds=self.seconds,
            causes=np.array(causes),
            **{name: totals[name] for name in ("deaths", "revivals", "held")},
        )

    def example_data(self, row: int, watched: int | None = None) -> ExampleData:
        """A fight is played again to be saved, so its number is enough."""
        return {"seed": int(self.seed), "number": self.numbers[row], "phase": self.table.phase}

    def replay(self, row: int, title: str = "") -> Replay:
        (opening, seed), number = self._last[row], self.numbers[row]
        fights = self.table.fights([opening], np.array([seed]), np.array([number]))
        names = tuple(shareable(agent.name) for agent in self.table.lineup(number))
        return replace(Replay.record(opening, fights, names), title=title)

    def replays(self, seed: np.uint64) -> list[Replay]:
        return [self.replay(row) for row in range(len(self))] if self.table.history else []

    def histories(self) -> list[list[Fought]]:
        return self._histories if self.table.history else []


def _record(fights: Fights) -> NDArray[np.int16]:
    """Finish the fights, and give their actions, (fights, steps, players)."""
    steps, goes_on = [], True
    while goes_on:
        check_stopped()
        goes_on = fights.step()
        steps.append(fights.actions.astype(np.int16))
    return np.stack(steps, axis=1)


def stage_seed(run_seed: np.uint64, stage: int) -> np.uint64:
    """The seed of a run's fight. Stages are counted from 0."""
    return mix(mix(run_seed, Purpose.STAGE), stage)
