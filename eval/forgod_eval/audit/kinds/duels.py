"""Tables at which some heroes hunt one monster and nothing else, while the others stay at home."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_env.limits import MIN_PLAYERS
from forgod_env.names import Monster
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_eval.audit.tables import Played, Table


def none_of(table: str) -> dict[str, float]:
    """A liking of 0 for each of the `monsters`, `skills` or `cards`."""
    return {name: 0 for name in PARAMETERS if name.startswith(f"{table}.")}


UNTRAINED = dict.fromkeys(("train_str", "train_dex", "train_int", "train_main"), 0)
_PEACEFUL = dict.fromkeys(("dead_hand", "revenge", "intercept", "ending", "skills.trap"), 0)
_IDLE = Strategy().changed(none_of("monsters") | none_of("cards") | _PEACEFUL | {"trades": False})
_BYSTANDER = Bot("bystander", _IDLE.changed(none_of("skills")))


def duel(
    ruleset: Ruleset, monster: Monster, changes: Mapping[str, float] | None = None, *, hunters: int = 1, **given: Any
) -> Table:
    """It lasts for the longest intended game. `changes` are to the hunters' strategy, and `given` is as for `Table`."""
    hunter = _hunter(monster, tuple((changes or {}).items()))
    return Table((hunter,) * hunters + (_BYSTANDER,) * (MIN_PLAYERS - hunters), _shortened(ruleset), **given)


@cache
def _hunter(monster: Monster, changes: tuple[tuple[str, float], ...]) -> Bot:
    greedy = {f"monsters.{monster.word}": 1, "essence": 1, "grown_level": PARAMETERS["grown_level"].high}
    return Bot(f"hunter of the {monster.word}", _IDLE.changed(greedy | dict(changes)))


@lru_cache
def _shortened(ruleset: Ruleset) -> Ruleset:
    return load_ruleset({"max_rounds": min(ruleset.max_rounds, ruleset.intent.rounds.max)}, base=ruleset)


def fights(played: Played, monster: Monster) -> NDArray[Any]:
    """The `Fights` with that monster in each game."""
    return np.asarray(played.chronicles["fights"][:, monster])
