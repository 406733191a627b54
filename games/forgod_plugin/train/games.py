"""The games under way in training. A shard of them is one thread's work, and has one ruleset at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Arena
from forgod_agents.arena import Indices
from forgod_agents.glimpses import ArenaTurns
from forgod_agents.loop.tables import PAUSED
from forgod_core.compiling.records import take_records
from forgod_core.errors import BadInputError
from forgod_core.seeds import SeedOffset, seeds_from
from forgod_core.tensor_files import Arrays
from forgod_env.curriculum import scramble
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import opening
from forgod_env.ruleset import Ruleset
from forgod_plugin.train.buffer import SeatBuffer
from forgod_plugin.train.content import random_content
from forgod_plugin.train.kernels.rollouts import Lane, close_games, collect
from forgod_plugin.train.league import SEATING, League
from forgod_plugin.train.randomization import random_ruleset
from forgod_plugin.train.rewards import RewardFunction
from forgod_plugin.train.settings import Settings

#: A shard keeps its rules while each of its games makes this many steps, which is some dozens of whole games.
_STEPS_A_RULESET = 3072
#: So many deals in a row without a step mean that the learner has nothing to decide.
_IDLE_DEALS = 1000

#: A game that is over, with who sat at it.
RESULT = np.dtype(
    [("seating", SEATING), ("shares", np.float64, MAX_PLAYERS), ("ending", np.int16), ("rounds", np.int16)]
)


class Lesson(NamedTuple):
    """What all the shards share in one update."""

    #: The updates before it.
    number: int
    buffer: SeatBuffer
    terms: NDArray[Any]
    payoff: RewardFunction
    teaching: bool


class Shard:
    """Some lanes, each with a game that waits for the learner. A move that is the only legal one is not asked for."""

    def __init__(self, lanes: range, settings: Settings, league: League) -> None:
        self._places, self._settings, self._league = np.array(lanes), settings, league
        self._lanes, self.seating = Lane.zeros(len(lanes)), np.zeros(len(lanes), SEATING)
        #: The games that each lane has had before this one, and likewise the rulesets that the shard has had.
        self._deals, self._era = np.full(len(lanes), NONE), NONE

    def play(self, lesson: Lesson) -> NDArray[np.void]:
        """Fill its part of the buffer. Gives the `RESULT` of each game that ended."""
        settings, lanes, steps = self._settings, self._lanes, lesson.buffer.steps
        rng = np.random.default_rng([settings.seed, lesson.number, self._places[0]])
        if self._era != (era := self._era_of(lesson.number)):
            self._begin(era)
            self._deal(np.arange(len(lanes)), rng)
        lanes["filled"], lanes["end"] = self._places * settings.rollout, (self._places + 1) * settings.rollout
        lanes["latest"], arena, results, idle = NONE, self._arena, [np.empty(0, RESULT)], 0
        while True:
            lanes["teacher"] = self._league.teachers(self._places + self._deals) if lesson.teaching else NONE
            before = lanes["filled"].sum()
            if self._league.asked:
                self._collect_by_steps(lesson)
            else:
                self._collect(lesson)
            if not len(over := np.flatnonzero(arena.to_act == NONE)):
                return np.concatenate(results)
            if (idle := (idle + 1) * (lanes["filled"].sum() == before)) == _IDLE_DEALS:
                raise BadInputError("under these rules the learner never has a choice to make")
            payoffs = lesson.payoff(arena, over).astype(np.float32)
            close_games(arena.states, arena.tallies, lanes, lesson.terms, steps, over, payoffs)
            results.append(result := np.empty(len(over), RESULT))
            result["seating"], result["shares"] = self.seating[over], arena.tables["shares"][over]
            result["ending"], result["rounds"] = arena.states["ending"][over], arena.states["round_number"][over]
            self._deal(over, rng)

    def snapshot(self) -> Arrays:
        """The games as their moves. Unlike the engine's raw records, those are checked when they are read."""
        if self._era == NONE:  # It has yet to deal.
            return {}
        lengths = self._arena.tables["decisions"].copy()
        games = {"deals": self._deals, "era": np.array(self._era), "lengths": lengths}
        return (
            games
            | {name: self.seating[name] for name in SEATING.names or ()}
            | {"moves": self._arena.moves[:, : lengths.max()]}
        )

    def restore(self, snapshot: Arrays) -> None:
        self._begin(int(snapshot["era"]))
        self._deals[:], arena, everywhere = snapshot["deals"], self._arena, np.arange(len(self._lanes))
        for name in SEATING.names or ():
            self.seating[name] = snapshot[name]
        self._league.check(self.seating)
        arena.tables["skips_forced"] = False
        self._set_up(everywhere, np.full((len(everywhere), MAX_PLAYERS), OUTSIDE))
        for number, moves in enumerate(snapshot["moves"].T):
            chosen = np.flatnonzero(number < snapshot["lengths"])
            arena.play(chosen, moves[chosen].astype(np.int64))
        arena.tables["skips_forced"], arena.tables["players"] = True, self._league.players(self.seating)

    def _collect(self, lesson: Lesson) -> None:
        arena, buffer = self._arena, lesson.buffer
        while collect(*arena.loop_arguments(), self._lanes, lesson.terms, buffer.steps, buffer.observations) == PAUSED:
            arena.unpause()

    def _collect_by_steps(self, lesson: Lesson) -> None:
        """Until a game ends or all lanes are full. The loop takes every outside seat for the learner's, so it is given
        room for one step at a time, and the agents in Python are asked in between.
        """
        lanes, arena, steps = self._lanes, self._arena, lesson.buffer.steps
        ends, teachers = lanes["end"].copy(), lanes["teacher"].copy()
        lanes["teacher"] = np.where(self._league.is_asked(teachers), NONE, teachers)
        while True:
            self._let_members_play()
            if (arena.to_act == NONE).any() or not (has_room := lanes["filled"] < ends).any():
                break
            advice = [(lanes["filled"][rows], actions) for rows, actions in self._ask(teachers, has_room)]
            lanes["end"] = lanes["filled"] + has_room
            self._collect(lesson)
            for filled, actions in advice:
                steps["advice"][filled] = (steps["legal"][filled] == actions[:, None]).argmax(axis=1)
        lanes["end"] = ends

    def _let_members_play(self) -> None:
        arena, members, everywhere = self._arena, self._league.numbers(self.seating), np.arange(len(self._lanes))
        while (waits := (arena.to_act != NONE) & ~self.seating["learner"][everywhere, arena.to_act]).any():
            for rows, actions in self._ask(members, waits):
                arena.play(rows, actions)

    def _ask(self, numbers: NDArray[Any], is_due: NDArray[np.bool_]) -> Iterator[tuple[Indices, Indices]]:
        """For each agent in Python, the games that are due and have its number, and its actions in them."""
        for number, agent in self._league.asked.items():
            if len(rows := np.flatnonzero(is_due & (numbers == number))):
                yield rows, agent.choose(ArenaTurns(self._arena, rows))

    def _era_of(self, update: int) -> int:
        """The shards take new rules in turn."""
        settings = self._settings
        steps = update * settings.rollout + _STEPS_A_RULESET * self._places[0] // settings.games
        return int(steps // _STEPS_A_RULESET) if settings.random_rules or settings.random_content else 0

    def _begin(self, era: int) -> None:
        settings, rng = self._settings, np.random.default_rng([self._settings.seed, era, self._places[0], 0, 1])
        is_random = rng.random() < settings.random_rules
        ruleset: Ruleset = random_ruleset(settings.ruleset, rng) if is_random else settings.ruleset
        if settings.random_content and rng.random() < settings.random_content:
            ruleset = random_content(ruleset, rng)
        self._era, book = era, self._league.book
        self._arena = Arena(
            len(self._lanes), settings.players, ruleset, tally=True, skip_forced=True, history=True, book=book
        )
        openings = (opening(ruleset, players, None).view(np.uint8) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1))
        self._openings = np.concatenate(list(openings)).view(self._arena.states.dtype)

    def _deal(self, chosen: Indices, rng: np.random.Generator) -> None:
        self.seating[chosen] = self._league.seat(len(chosen), rng)
        self._deals[chosen] += 1
        self._set_up(chosen, self._league.players(self.seating[chosen]))

    def _set_up(self, chosen: Indices, players: NDArray[np.int64]) -> None:
        seating, numbers = self.seating[chosen], self._deals[chosen] * self._settings.games + self._places[chosen]
        states = take_records(self._openings, seating["players"] - MIN_PLAYERS)
        states["chance"]["seed"] = seeds = seeds_from(np.uint64(self._settings.seed), SeedOffset.TRAINING + numbers)
        for name in ("bans", "goal", "ally"):
            states["heroes"][name] = seating[name]
        for row in np.flatnonzero(seating["late"]):
            scramble(states[row : row + 1], self._arena.ruleset, np.random.default_rng(seeds[row]))
        self._arena.start_from(chosen, states, seeds, players)
