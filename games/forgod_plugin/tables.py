"""For God's tables, and the games that they give."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import permutations
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents import OUTSIDE, Agent, Arena, Bot, Planner, Seating
from forgod_agents.book import is_compiled
from forgod_agents.policy import Policy
from forgod_core.compiling.records import take_records
from forgod_core.seeds import SeedOffset, draw, seeds_from
from forgod_core.tables import BaseTable
from forgod_env.engine.state import Goal
from forgod_env.names import CLASSES, HeroClass
from forgod_env.options import ClassesLike, opening
from forgod_env.ruleset import Ruleset
from forgod_plugin.played import Example, Played

#: The games of one unit of work, among bots and with a policy. Any number of players rotates evenly through either.
UNIT, POLICY_UNIT = 240, 60
#: About what a seat adds to a game's cost, in scripted games: a policy's, a `BatchAgent`'s, a `StateAgent`'s, and the
#: planner's for each simulation of its budget.
POLICY_COST, BATCH_AGENT_COST, STATE_AGENT_COST, SIMULATION_COST = 1, 8, 100, 8

#: The games in a unit of a match, and where an agent takes them one by one. Progress and an interrupt wait for a unit.
MATCH_UNIT, SLOW_UNIT = 256, 4
ROTATE = "rotate"

_CLASS_ORDERS = np.array(list(permutations(range(CLASSES))))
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


Occupant = Agent | Role | Mixture


@dataclass(frozen=True, eq=False)
class Table(BaseTable):
    """The first place is the lead's. Tables also meet the same draws from a mixture."""

    places: tuple[Occupant, ...]
    ruleset: Ruleset
    #: What the lead is given, in place of what chance would give it.
    hero_class: HeroClass | None = None
    dealt: int | None = None
    #: The classes as for `Game`, or `ROTATE`: in 3 x players games, each place has each class once in each seat.
    classes: ClassesLike = None
    #: Whether each seat's events are summed even in games that are not watched, and whether their moves are kept.
    tally: bool = False
    history: bool = False

    @cached_property
    def cost(self) -> int:
        return 1 + sum(max(map(_cost, _agents(place))) for place in self.places)

    @cached_property
    def unit(self) -> int:
        if not self.seating.batched:
            return len(self.places)
        return UNIT if self.cost == 1 else POLICY_UNIT

    @property
    def match_unit(self) -> int:
        return MATCH_UNIT if self.seating.batched else SLOW_UNIT

    @cached_property
    def may_leave(self) -> bool:
        return self.seating.thread_safe

    @property
    def is_common(self) -> bool:
        return isinstance(self.places[0], Mixture)

    @property
    def seating(self) -> Seating:
        """The table's seating, with a mixture's first agent standing in for the mixture."""
        return Seating([_agents(place)[0] for place in self.places])

    def play(self, seed: np.uint64, games: range, *, watch: bool = True) -> Played:
        players, rows, numbers, seating = len(self.places), np.arange(len(games)), np.array(games), self.seating
        arena = Arena(len(rows), players, self.ruleset, tally=self.tally, chronicle=watch, history=self.history)
        seats, rotates = seating.seats(numbers), isinstance(self.classes, str) and self.classes == ROTATE
        dealt = self.dealt
        seeds = seeds_from(seed, numbers) if dealt is None else _seeds(seed, games, dealt, players, self.ruleset)
        scripts, drawn = seating.scripts(arena, numbers), np.zeros_like(seats)
        states = take_records(opening(self.ruleset, players, None if rotates else self.classes), np.zeros_like(rows))
        states["chance"]["seed"], heroes = seeds, states["heroes"]
        mixtures = {id(place): place for place in self.places if isinstance(place, Mixture)}
        enrolled = {key: np.array([*map(arena.enrol, mixture.agents)]) for key, mixture in mixtures.items()}
        for number, place in enumerate(self.places):
            if isinstance(place, Mixture):
                own, shared, coin = seeds_from(seeds, SeedOffset.MIXTURE + np.array([[number], [-1], [-2]])) / 2.0**64
                drawn[:, number] = draw(np.array([place.weights]), np.where(coin < place.alike, shared, own))
                scripts[rows, seats[:, number]] = enrolled[id(place)][drawn[:, number]]
            elif isinstance(place, Role):
                for name in ("bans", "goal", "ally"):
                    heroes[name][rows, seats[:, number]] = getattr(place, name)
        if rotates:
            heroes["hero_class"][rows[:, None], seats] = _rotated_classes(seed, numbers, players)
        if self.hero_class is not None:
            heroes["hero_class"][rows, seats[:, 0]] = self.hero_class
        arena.start_from(rows, states, seeds, scripts)
        seating.play(arena, rows, numbers)
        return Played(self, games, arena, seats, drawn)

    def names(self, drawn: Sequence[int]) -> list[str]:
        """Each place's name, in a game with those draws from the mixtures."""
        places = zip(self.places, drawn, strict=True)
        return [(place.agents[number] if isinstance(place, Mixture) else place).name for place, number in places]

    def example(self, seed: np.uint64, game: int) -> Example | None:
        """The game of that number, played again."""
        return self.play(seed, range(game, game + 1)).example(0)


def _rotated_classes(seed: np.uint64, numbers: NDArray[np.int64], players: int) -> NDArray[np.int64]:
    """Each agent's class, (games, agents). Each goes through the classes in its own order, so all tables come up."""
    cycle, rest = np.divmod(numbers, CLASSES * players)
    visit, first_seat = np.divmod(rest, players)
    keys = ((cycle * players + first_seat) * players)[:, None] + np.arange(players)
    orders = seeds_from(seed, SeedOffset.CLASSES + keys) % np.uint64(len(_CLASS_ORDERS))
    return np.asarray(_CLASS_ORDERS[orders, visit[:, None]])


def _agents(place: Occupant) -> tuple[Agent, ...]:
    return place.agents if isinstance(place, Mixture) else (Role.of(place).agent,)


def _cost(agent: Agent) -> int:
    if isinstance(agent, Planner):
        return SIMULATION_COST * agent.simulations
    if is_compiled(agent):
        return 0 if isinstance(agent, Bot) else POLICY_COST
    return BATCH_AGENT_COST if hasattr(agent, "encoder") else STATE_AGENT_COST


def can_deal(ruleset: Ruleset, players: int) -> bool:
    """Whether every seat starts with a card, so that any can be `dealt` one."""
    return 0 < (players - 1) * ruleset.setup.cards < sum(card.copies for _, card in ruleset.cards)


@lru_cache(maxsize=64)
def _seeds(seed: np.uint64, games: range, dealt: int, players: int, ruleset: Ruleset) -> NDArray[np.uint64]:
    """For each game, the first of its seeds that deals the lead that card."""
    numbers = np.array(games)
    seeds = seeds_from(seed, numbers)
    if not can_deal(ruleset, players) or not ruleset.cards[dealt].sheet.copies:
        raise ValueError(f"not every seat can be dealt {ruleset.cards[dealt].word}")
    arena, waiting = Arena(len(games) * _TRIES, players, ruleset), np.arange(len(games))
    while len(waiting):
        tried, rows = seeds_from(seeds[waiting, None], np.arange(_TRIES)), np.arange(len(waiting) * _TRIES)
        arena.deal(rows, tried.ravel(), np.full(players, OUTSIDE))
        holds = arena.states["heroes"]["cards"][rows, (numbers[waiting] % players).repeat(_TRIES), dealt] > 0
        holds = holds.reshape(tried.shape)
        seeds[waiting] = tried[np.arange(len(waiting)), holds.argmax(axis=1)]
        waiting = waiting[~holds.any(axis=1)]
    return seeds
