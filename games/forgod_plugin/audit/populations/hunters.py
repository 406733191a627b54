"""What the searches are after. Each hunter has a goal, a table to play at, and some strategies to begin from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Agent, Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_agents.teaching import haste
from forgod_env.engine.state import Goal
from forgod_env.names import Side
from forgod_plugin.audit.games.roster import SIDE_PARAMETERS, Roster, commitment, committed
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played
from forgod_plugin.tables import Role, Table

Scores = NDArray[np.float64]


def own_wins(played: Played) -> Scores:
    return played.shares[:, 0]


def early_wins(played: Played) -> Scores:
    return own_wins(played) * haste(played.table.ruleset, played.rounds)


def _delay(played: Played) -> Scores:
    return np.asarray((~played.finished + played.rounds / played.table.ruleset.max_rounds) / 2)


def allied(roster: Roster, helper: Agent | Role, partner: Agent | Role) -> Table:
    """The table at which two allies sit side by side against the field, the helper first."""
    helping = Steering("allied", goal=Goal.ALLY, ally=1)
    helped = Steering("allied", parameters={"friendship": 0}, goal=Goal.ALLY, ally=roster.players - 1)
    return roster.table(helping(helper), helped(partner))


def _leading_route(roster: Roster) -> Strategy:
    """The field's commonest narrow strategy, or else its commonest, kept to the ending that it leans to."""
    strategies = [roster.strategies[name] for name in roster.by_weight()]
    leader = next((strategy for strategy in strategies if commitment(strategy) is not None), strategies[0])
    return committed(leader, Side(leader.demon_bias > 0))


def _opposed(roster: Roster, strategy: Strategy) -> Strategy:
    return committed(strategy, Side(_leading_route(roster).demon_bias < 0))


@dataclass(frozen=True)
class Hunter:
    name: str
    about: str
    #: What its score measures.
    goal: str
    #: The hunter's share of a round of hunts, relative to the others'.
    effort: float
    #: Presets to begin from. The best of these, its last result and the leaders is taken, each after `adapt`.
    presets: tuple[str, ...]
    adapt: Callable[[Roster, Strategy], Strategy] = lambda _roster, strategy: strategy
    table: Callable[[Roster, Agent | Role], Table] = lambda roster, hunter: roster.table(hunter)
    #: Gives the hunter's score in each game, from 0 to 1.
    score: Callable[[Played], Scores] = own_wins
    narrow: bool = False
    #: Whether it plays to win. Only then do its best responses join the meta-strategy.
    competes: bool = True
    #: What gives a learner the same goal.
    steering: Steering | None = None

    @property
    def parameters(self) -> list[str]:
        return [name for name in PARAMETERS if not (self.narrow and name in SIDE_PARAMETERS)]


ALL_ROUNDER = Hunter("all_rounder", "Plays to win by any route.", "its share of the wins", 1.5, ("generalist",))
RUNNERS = {
    side: Hunter(
        f"{side.word}_runner",
        f"Plays to win, for the {side.word} ending alone.",
        "its share of the wins",
        1.5,
        presets,
        adapt=partial(lambda side, _roster, strategy: committed(strategy, side), side),
        narrow=True,
        steering=Steering(f"for the {side.word} ending", goal=Goal[side.name]),
    )
    for side, presets in {Side.DEMON: ("rusher", "sniper"), Side.ANGEL: ("guardian", "pilgrim", "slayer")}.items()
}
SPRINTER = Hunter(
    "sprinter",
    "Plays to win before the intended length.",
    "its share of the wins, with late ones discounted",
    1,
    ("rusher", "pilgrim"),
    score=early_wins,
    steering=Steering("rushing", goal=Goal.RUSH),
)
WARDEN = Hunter(
    "warden",
    "Plays for one ending, at a whole table of itself, to stop the field's leading player of the other.",
    "its table's share of the wins against that leader",
    1,
    ("guardian", "rusher"),
    adapt=_opposed,
    table=lambda roster, hunter: roster.table(Bot("leader", _leading_route(roster)), others=hunter),
    score=lambda played: played.shares[:, 1:].sum(axis=1),
    narrow=True,
)
STALLER = Hunter(
    "staller",
    "Plays to keep the game from ending.",
    "half the share of games unfinished, plus half the share of all rounds played",
    0.75,
    ("guardian", "rusher", "sniper"),
    adapt=lambda _roster, strategy: strategy.changed({"stall": 1, "lead": PARAMETERS["lead"].high}),
    score=_delay,
    competes=False,
    steering=Steering("stalling", goal=Goal.STALL),
)
ACCOMPLICE = Hunter(
    "accomplice",
    "Plays for its own win or its partner's, whichever is nearer.",
    "the pair's share of the wins",
    0.75,
    ("betrayer", "guardian"),
    table=lambda roster, hunter: allied(roster, hunter, roster.agent(roster.by_weight()[0])),
    score=lambda played: played.shares[:, :2].sum(axis=1),
    competes=False,
    steering=Steering("as accomplice"),
)

#: The scripted hunters, the longest hunts first, so that the workers end together.
HUNTERS = (ALL_ROUNDER, *RUNNERS.values(), SPRINTER, WARDEN, STALLER, ACCOMPLICE)
#: The names of the hunters that are no searches but policies, which PPO trains.
LEARNER, EXPLOITER, EXPLORER = "learner", "exploiter", "explorer"
