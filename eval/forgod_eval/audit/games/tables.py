"""Who sits where, under which rules, and what comes of it. A game follows from a table, a seed and a number."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Agent, Arena, Bot, Planner, Seating
from forgod_agents.book import is_compiled
from forgod_agents.policy import Policy, draw
from forgod_env import Game
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.chronicle import MAX_MOVES
from forgod_env.engine.events import Event
from forgod_env.engine.records import copy_records, take_records
from forgod_env.engine.state import NONE, Goal
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Card, HeroClass
from forgod_env.options import opening
from forgod_env.replay import Replay
from forgod_env.ruleset import Ruleset
from forgod_env.validation import ClassWord, Model

#: The games of one unit of work, among bots and with a policy. Any number of players rotates evenly through either.
UNIT, POLICY_UNIT = 240, 60
#: About what a seat adds to a game's cost, in scripted games: a policy's, a `BatchAgent`'s, a `StateAgent`'s, and the
#: planner's for each simulation of its budget.
POLICY_COST, BATCH_AGENT_COST, STATE_AGENT_COST, SIMULATION_COST = 1, 8, 100, 8

_MIXTURE_LUCK = 2**44
#: Deals tried at once for each game that needs a certain card.
_TRIES = 8


class Mixture(NamedTuple):
    """A weighted set of agents. Each seat that it has draws one of them for the whole game."""

    agents: tuple[Bot | Policy, ...]
    weights: tuple[float, ...]
    #: The share of the games in which all its seats draw the same one.
    alike: float = 0


@dataclass(frozen=True)
class Role:
    """An agent, and what its seat's `Hero` is given."""

    name: str = field(compare=False)
    agent: Agent
    bans: int = 0
    goal: Goal = Goal.WIN
    ally: int = 0

    @classmethod
    def of(cls, player: Agent | Self) -> Self:
        return player if isinstance(player, cls) else cls(player.name, player)  # type: ignore[arg-type]


Place = Agent | Role | Mixture


@dataclass(frozen=True, eq=False)
class Table:
    """The places keep their order and rotate through the seats. The first is the lead's.

    Tables meet the same deals, dice and draws from a mixture, so the games of two can be compared one by one.
    """

    places: tuple[Place, ...]
    ruleset: Ruleset
    #: What the lead is given, in place of what chance would give it.
    hero_class: HeroClass | None = None
    dealt: Card | None = None

    @cached_property
    def cost(self) -> int:
        """The cost of one game, in scripted games."""
        return 1 + sum(max(map(_cost, _agents(place))) for place in self.places)

    @cached_property
    def unit(self) -> int:
        if not self.seating.batched:
            return len(self.places)
        return UNIT if self.cost == 1 else POLICY_UNIT

    @property
    def seating(self) -> Seating:
        """The table's seating, with a mixture's first agent standing in for the mixture."""
        return Seating([_agents(place)[0] for place in self.places])

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> "Played":
        """Play the games of those numbers. Without `watch`, they leave no tallies or chronicles."""
        players, rows, numbers, seating = len(self.places), np.arange(len(games)), np.array(games), self.seating
        arena, seats = Arena(len(rows), players, self.ruleset, chronicle=watch), seating.seats(numbers)
        seeds = _seeds(seed, games, self.dealt, players, self.ruleset)
        scripts, drawn = seating.scripts(arena, numbers), np.zeros_like(seats)
        states = take_records(opening(self.ruleset, players, None), np.zeros_like(rows))
        states["chance"]["seed"], heroes = seeds, states["heroes"]
        mixtures = {id(place): place for place in self.places if isinstance(place, Mixture)}
        enrolled = {key: np.array([*map(arena.enrol, mixture.agents)]) for key, mixture in mixtures.items()}
        for number, place in enumerate(self.places):
            if isinstance(place, Mixture):
                own, shared, coin = seeds_from(seeds, _MIXTURE_LUCK + np.array([[number], [-1], [-2]])) / 2.0**64
                drawn[:, number] = draw(np.array([place.weights]), np.where(coin < place.alike, shared, own))
                scripts[rows, seats[:, number]] = enrolled[id(place)][drawn[:, number]]
            elif isinstance(place, Role):
                for name in ("bans", "goal", "ally"):
                    heroes[name][rows, seats[:, number]] = getattr(place, name)
        if self.hero_class is not None:
            heroes["hero_class"][rows, seats[:, 0]] = self.hero_class
        arena.start_from(rows, states, seeds, scripts)
        seating.play(arena, rows, numbers)
        return Played(self, games, arena, seats, drawn)

    def example(self, seed: np.uint64, game: int) -> "Example | None":
        """The game of that number, played again."""
        return self.play(seed, range(game, game + 1)).example(0)


def _agents(place: Place) -> tuple[Agent, ...]:
    return place.agents if isinstance(place, Mixture) else (Role.of(place).agent,)


def _cost(agent: Agent) -> int:
    if isinstance(agent, Planner):
        return SIMULATION_COST * agent.simulations
    if is_compiled(agent):
        return 0 if isinstance(agent, Bot) else POLICY_COST
    return BATCH_AGENT_COST if hasattr(agent, "decide") else STATE_AGENT_COST


def can_deal(ruleset: Ruleset, players: int) -> bool:
    """Whether every seat starts with a card, so that any can be `dealt` one."""
    return 0 < (players - 1) * ruleset.setup.cards < sum(card.copies for _, card in ruleset.cards)


@lru_cache(maxsize=64)
def _seeds(seed: np.uint64, games: range, dealt: Card | None, players: int, ruleset: Ruleset) -> NDArray[np.uint64]:
    """For each game, the first of its seeds that deals the lead that card."""
    numbers = np.array(games)
    seeds = seeds_from(seed, numbers)
    if dealt is None:
        return seeds
    if not can_deal(ruleset, players) or not getattr(ruleset.cards, dealt.word).copies:
        raise ValueError(f"not every seat can be dealt {dealt.word}")
    arena, waiting = Arena(len(games) * _TRIES, players, ruleset), np.arange(len(games))
    while len(waiting):
        tried, rows = seeds_from(seeds[waiting, None], np.arange(_TRIES)), np.arange(len(waiting) * _TRIES)
        arena.deal(rows, tried.ravel(), np.full(players, OUTSIDE))
        holds = arena.states["heroes"]["cards"][rows, (numbers[waiting] % players).repeat(_TRIES), dealt] > 0
        holds = holds.reshape(tried.shape)
        seeds[waiting] = tried[np.arange(len(waiting)), holds.argmax(axis=1)]
        waiting = waiting[~holds.any(axis=1)]
    return seeds


class Example(Model):
    """One game, in as little as plays it back."""

    seed: int
    classes: tuple[ClassWord, ...]
    agents: tuple[str, ...]
    watched: int | None  # The seat that the game is an example for.
    moves: str  # In hexadecimal.
    bans: tuple[int, ...] = ()

    def replay(self, ruleset: Ruleset, title: str) -> Replay:
        states = copy_records(opening(ruleset, len(self.classes), [each.word for each in self.classes]))
        states["chance"]["seed"], states["heroes"]["bans"][0, : len(self.bans)] = self.seed, self.bans
        game = Game.resume(ruleset, states)
        for move in bytes.fromhex(self.moves):
            game.play(move)
        return Replay.from_game(game, agents=self.agents, title=title)


class Played:
    """A table's finished games, with a row for each. Second axes run over the places, not the seats."""

    def __init__(
        self, table: Table, numbers: range, arena: Arena, seats: NDArray[np.int64], drawn: NDArray[np.int64]
    ) -> None:
        self.table, self.numbers, self.players, self.seats = table, numbers, arena.players, seats
        #: Which agent of a mixture has the place.
        self.drawn = drawn
        self._arena, self._by_place = arena, (np.arange(len(seats))[:, None], seats)
        self.seeds, self.rounds, self.endings = (
            arena.tables["seed"],
            arena.states["round_number"],
            arena.states["ending"],
        )
        self.finished: NDArray[np.bool_] = self.endings != NONE
        #: Each place's share of the win, and the same as a multiple of the fair share.
        self.shares: NDArray[np.float64] = arena.tables["shares"][self._by_place]
        self.wins = self.shares * self.players
        self.chronicles = arena.chronicles

    def __len__(self) -> int:
        return len(self.seats)

    def __reduce__(self) -> tuple[Any, ...]:
        """Most of its arrays are views of the arena's, and need not travel twice."""
        return Played, (self.table, self.numbers, self._arena, self.seats, self.drawn)

    def hero(self, name: str) -> NDArray[Any]:
        """A field of `Hero`, as the game ended."""
        return np.asarray(self._arena.states["heroes"][name][self._by_place])

    def tally(self, name: str, index: int | slice = slice(None)) -> NDArray[Any]:
        """A field of `SeatTally`, or one entry of it."""
        return np.asarray(self._arena.tallies["seats"][name][:, :, index][self._by_place])

    def count(self, event: Event) -> NDArray[Any]:
        return self.tally("counts", event)

    def chronicle(self, name: str, index: int | slice = slice(None)) -> NDArray[Any]:
        """A field of `SeatChronicle`, or one entry of it."""
        return np.asarray(self.chronicles["seats"][name][:, :, index][self._by_place])

    def lead_tallies(self) -> NDArray[Any]:
        seats = self._arena.tallies["seats"]
        return take_records(np.ascontiguousarray(seats).ravel(), np.arange(len(self)) * MAX_PLAYERS + self.seats[:, 0])

    def names(self, row: int) -> list[str]:
        places = zip(self.table.places, self.drawn[row], strict=True)
        return [(place.agents[drawn] if isinstance(place, Mixture) else place).name for place, drawn in places]

    def example(self, row: int, watched: int | None = None) -> Example | None:
        """That row's game, or None if it was too long to keep. The `watched` place is by default the lead's."""
        if (decisions := self._arena.tables["decisions"][row]) > MAX_MOVES:
            return None
        names = self.names(row)
        if watched is None and not isinstance(self.table.places[0], Mixture):
            watched = 0
        return Example(
            seed=int(self.seeds[row]),
            classes=tuple(map(HeroClass, self._arena.states["heroes"]["hero_class"][row, : self.players].tolist())),
            agents=tuple(names[place] for place in self.seats[row].argsort()),
            watched=None if watched is None else int(self.seats[row, watched]),
            moves=self.chronicles["moves"][row, :decisions].tobytes().hex(),
            bans=self._arena.states["heroes"]["bans"][row, : self.players].tolist(),
        )
