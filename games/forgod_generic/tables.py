"""Tables of any game, and the games that they give."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.amounts import counted
from forgod_core.figures import Figure
from forgod_core.seeds import seeds_from
from forgod_core.simulators import Indices, PlayedMove
from forgod_core.tables import BasePlayed, BaseTable, ExampleData, Games
from forgod_generic.agents import GenericAgent, SearchAgent
from forgod_generic.playing import Pending, play_out, reset_seeds
from forgod_generic.policy import USUAL
from forgod_generic.recorder import Notes
from forgod_generic.ruleset import ActionGroup, GenericRuleset, shares_of

#: The decisions in a unit, and the fewest and the most games that they are spread over.
_UNIT_DECISIONS, _FEWEST, _MOST = 4_000, 32, 480
#: The decisions in Python, and the moves that a search simulates, which cost as much as a budget's game.
_DECISIONS_A_GAME, _SIMULATED_A_GAME = 10, 1_000
#: The moves of the longest game that is kept as an example.
_LONGEST_EXAMPLE = 2_000


@dataclass(frozen=True)
class Entrant:
    """An agent in a role. It may be kept from a group of actions, or kept to it, wherever it has a choice."""

    agent: GenericAgent
    role: str = USUAL
    group: ActionGroup | None = None
    is_forced: bool = False

    @property
    def name(self) -> str:
        if self.group:
            return f"{self.agent.name}, {'always' if self.is_forced else 'never'} {self.group.title.rstrip(',')}"
        return self.agent.name if self.role == USUAL else f"{self.agent.name}, {self.role}"

    def act(self, pending: Pending) -> Indices:
        if self.group:
            inside = np.isin(np.arange(pending.masks.shape[1]), self.group.actions)
            pending = pending._replace(masks=narrowed(pending.masks, inside == self.is_forced))
        return self.agent.act(pending, self.role)


def narrowed(masks: NDArray[np.bool_], allowed: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Each row's legal actions that are `allowed`, or all its legal ones if none is."""
    left = masks & allowed
    return np.where(left.any(axis=1, keepdims=True), left, masks)


@dataclass(frozen=True, eq=False)
class GenericTable(BaseTable):
    places: tuple[Entrant, ...]
    ruleset: GenericRuleset
    #: Whether its games give their histories.
    history: bool = False

    @classmethod
    def of(cls, ruleset: GenericRuleset, lead: Entrant, others: Entrant | None = None) -> Self:
        return cls((lead, *[others or lead] * (ruleset.players - 1)), ruleset)

    @cached_property
    def cost(self) -> int:
        length = self.ruleset.traits.length
        simulations = np.mean([getattr(part.agent, "simulations", 0) for part in self.places])
        return max(1, round(length / _DECISIONS_A_GAME + simulations * length**2 / 2 / _SIMULATED_A_GAME))

    @cached_property
    def unit(self) -> int:
        players = len(self.places)
        if any(isinstance(part.agent, SearchAgent) for part in self.places):
            return players
        return players * math.ceil(min(max(_UNIT_DECISIONS / self.ruleset.traits.length, _FEWEST), _MOST) / players)

    @property
    def is_common(self) -> bool:
        return len(set(self.places)) == 1 and self.places[0].group is None

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> "GenericPlayed":
        return GenericPlayed(self, seed, games, watch)


@dataclass(frozen=True)
class GenericGames(Games):
    returns: NDArray[np.float64]

    @property
    def _draws(self) -> NDArray[np.bool_]:
        return np.asarray(self.finished & (np.ptp(self.returns, axis=1) == 0) & (self.returns.shape[1] > 1))

    @property
    def _seat_returns(self) -> NDArray[np.float64]:
        return np.take_along_axis(self.returns, self.seats.argsort(axis=1), 1)

    def course(self) -> Iterator[Figure]:
        yield Figure("drawn", self._draws)
        yield from super().course()
        yield Figure("decisions", self.decisions, is_share=False)
        for seat, returns in enumerate(self._seat_returns.T):
            yield Figure(f"return of p{seat}", returns, is_share=False)

    def statistics(self) -> dict[str, Any]:
        seats = zip(super().statistics()["seats"], self._seat_returns.mean(axis=0).tolist(), strict=True)
        return {
            "draws": int(self._draws.sum()),
            "returns": self.returns.mean(axis=0).tolist(),
            "seats": [seat | {"return": mean} for seat, mean in seats],
        }

    def sentences(self) -> list[str]:
        seats = (f"p{seat} {mean:.3f}" for seat, mean in enumerate(self._seat_returns.mean(axis=0)))
        unfinished = (~self.finished).sum()
        return [
            f"{counted(len(self.seeds), 'game')}: {self._draws.sum():,} drawn and shared, {unfinished:,} unfinished",
            f"Mean returns: {', '.join(f'{each:.3f}' for each in self.returns.mean(axis=0))}",
            f"Mean returns by seat: {', '.join(seats)}",
        ]


class GenericPlayed(BasePlayed):
    def __init__(self, table: GenericTable, seed: np.uint64, numbers: range, watch: bool) -> None:
        ruleset, counters = table.ruleset, np.array(numbers)
        self.table, self.numbers, self.players, self.seeds = table, numbers, ruleset.players, seeds_from(seed, counters)
        self.seats = (np.arange(self.players) + counters[:, None]) % self.players
        self._parts = {part: np.array([part == other for other in table.places]) for part in table.places}
        groups = ruleset.groups if watch else []
        self._members = np.zeros((ruleset.traits.info.actions, len(groups)), np.float32)
        for number, group in enumerate(groups):
            self._members[group.actions, number] = 1
        #: For each game and group of actions: how often the lead could pick one, and how often it did.
        self.offered, self.picked = np.zeros((2, len(numbers), len(groups)))
        self._notes = Notes()
        ended = play_out(ruleset.simulator(self.seeds), self.seeds, ruleset.max_moves, self._decide)
        self._simulator, self.decisions, self.finished = ended.simulator, ended.decisions, ruleset.finished(ended)
        self.events, self.returns = ended.simulator.events, np.take_along_axis(ended.simulator.returns, self.seats, 1)
        self.shares = shares_of(self.returns) * self.finished[:, None]
        #: What each place plays for. An unfinished game has no winner, but its points count.
        self.scores = self.shares * self.players if ruleset.payoff == "wins" else ruleset.scores(self.returns)

    @property
    def lengths(self) -> NDArray[Any]:
        return self.decisions

    def games(self) -> GenericGames:
        return GenericGames(
            self.seeds, self.finished, self.decisions, self.seats.astype(np.int8), self.shares, self.returns
        )

    def histories(self) -> list[Any]:
        return self._notes.episodes(self._simulator.returns) if self.table.history else []

    def example_data(self, row: int, watched: int | None = None) -> ExampleData | None:
        if self.decisions[row] > _LONGEST_EXAMPLE:
            return None
        named = {
            n: group.title
            for group in self.table.ruleset.groups[: len(self.table.ruleset.ours.action_groups)]
            for n in group.actions
        }

        def told(move: PlayedMove) -> str:
            who, group = (
                "chance" if move.seat is None else f"p{move.seat}",
                move.seat is not None and named.get(move.action),
            )
            return f"{who}: {move.words or f'action {move.action}'}{f' ({group})' if group else ''}"

        by_seat = self.seats[row].argsort()
        cast = [f"p{seat} is {self.table.places[place].name}" for seat, place in enumerate(by_seat)]
        returns = ", ".join(f"p{seat} {self.returns[row, place]:g}" for seat, place in enumerate(by_seat))
        end = f"{'Returns' if self.finished[row] else 'Unfinished, with the returns'}: {returns}"
        moves, seat = self._simulator.moves(row), int(self.seats[row, watched or 0])
        head = [f"Seed {reset_seeds(self.seeds)[row]}. Watch p{seat}.", *cast, ""]
        own = [(int(move.action), line) for line, move in enumerate(moves, len(head)) if move.seat == seat]
        # `firsts` has each action of the watched seat, with the line in which it is first taken.
        firsts = [list(each) for each in dict(reversed(own)).items()]
        return {"lines": [*head, *map(told, moves), "", end], "watched": seat, "firsts": firsts}

    def _decide(self, pending: Pending) -> Indices:
        places, actions = (
            (pending.seats - self.seats[pending.games, 0]) % self.players,
            np.empty(len(pending.games), np.int64),
        )
        for part, has_place in self._parts.items():
            if (rows := has_place[places]).any():
                actions[rows] = part.act(pending.only(rows))
        if self._members.size and (leads := places == 0).any():
            self.offered[pending.games[leads]] += pending.masks[leads] @ self._members > 0
            self.picked[pending.games[leads]] += self._members[actions[leads]]
        if self.table.history:
            self._notes.add(pending, actions)
        return actions
