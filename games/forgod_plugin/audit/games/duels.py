"""Tables at which some heroes hunt one monster and nothing else, while the others stay at home."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Agent, Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS, SLOTS, liking_name
from forgod_env.engine.state import Goal
from forgod_env.limits import MIN_PLAYERS
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played
from forgod_plugin.tables import Role, Table


def none_of(table: str) -> dict[str, float]:
    """A liking of 0 for each of the `monsters`, `skills` or `cards`."""
    if table in SLOTS:
        return {liking_name(table, slot): 0 for slot in range(SLOTS[table])}
    return {name: 0 for name in PARAMETERS if name.startswith(f"{table}.")}


UNTRAINED = Steering(
    "who never trains", ("train",), dict.fromkeys(("train_str", "train_dex", "train_int", "train_main"), 0)
)
_PEACEFUL = dict.fromkeys(("dead_hand", "revenge", "intercept", "ending", "skills.trap"), 0)
_IDLE = Bot("bot", Strategy().changed(none_of("monsters") | none_of("cards") | _PEACEFUL | {"trades": False}))
_BYSTANDER = Role.of(Bot("bystander", _IDLE.strategy and _IDLE.strategy.changed(none_of("skills"))))


def duellist(ruleset: Ruleset, monster: MonsterKind, policy: Agent | None) -> Role:
    """A role that hunts only that monster, played by the policy or, with None, by a bot."""
    greedy = {liking_name("monsters", monster): 1, "essence": 1, "grown_level": PARAMETERS["grown_level"].high}
    others: tuple[CardKind | MonsterKind, ...] = (
        *ruleset.cards.kinds,
        *(other for other in ruleset.monsters.kinds if other != monster),
    )
    return Steering(f"hunting the {monster.word}", parameters=greedy, goal=Goal.HUNT, denied=others)(policy or _IDLE)


def duel(ruleset: Ruleset, *hunters: Role, **given: Any) -> Table:
    """A table of hunters and idle bystanders, for the longest intended game. `given` is as for `Table`."""
    return Table((*hunters, *[_BYSTANDER] * (MIN_PLAYERS - len(hunters))), _shortened(ruleset), **given)


@lru_cache
def _shortened(ruleset: Ruleset) -> Ruleset:
    return load_ruleset({"max_rounds": min(ruleset.max_rounds, ruleset.intent.rounds.max)}, base=ruleset)


def fights(played: Played, monster: int) -> NDArray[Any]:
    """The `Fights` with that monster in each game."""
    return np.asarray(played.chronicles["fights"][:, monster])
