"""Draws the bans and the goals that the learner practises, which are those that an audit may give it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.bans import CARD_BAN, MONSTER_BAN, ban_bits
from forgod_env.engine.state import Goal
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS
from forgod_env.names import CLASS_SKILLS, Skill
from forgod_env.ruleset import Ruleset

_CARDS, _MONSTERS = (2**MAX_CARD_KINDS - 1) << CARD_BAN, (2**MAX_MONSTERS - 1) << MONSTER_BAN


@lru_cache
def _bans(ruleset: Ruleset) -> list[tuple[int, int]]:
    """Bans, with how often each is drawn. One skill of each class is banned at once, as none is drawn yet."""
    return [
        *((ban_bits(Skill.words()[slot::CLASS_SKILLS]), 7) for slot in range(CLASS_SKILLS)),
        *((sum(1 << CARD_BAN + card for card in range(first, MAX_CARD_KINDS, 5)), 4) for first in range(5)),
        *((ban_bits([monster]), 3) for monster in ruleset.monsters.kinds),
        (ban_bits(["trade"]), 4),
        (ban_bits(["train"]), 6),
        (ban_bits(card for card in ruleset.cards.kinds if card.sheet.takes_offerings), 4),
        (_MONSTERS, 6),
        (_CARDS, 4),
    ]


_GOALS = {Goal.RUSH: 3, Goal.ANGEL: 2, Goal.DEMON: 2, Goal.STALL: 2, Goal.ALLY: 4, Goal.HUNT: 1}


def draw_bans(ruleset: Ruleset, count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    return _draw(_bans(ruleset), count, rng)


def give_goal(ruleset: Ruleset, seating: np.void, seat: int, rng: np.random.Generator) -> None:
    """The learner has that seat alone, or shares its goal with one other."""
    goal, players = _draw(list(_GOALS.items()), 1, rng).item(), seating["players"]
    places = rng.integers(1, players)
    seats = [seat, (seat + places) % players] if goal in (Goal.ALLY, Goal.HUNT) and rng.random() < 0.5 else [seat]
    seating["learner"], seating["bans"] = False, 0
    seating["learner"][seats], seating["goal"][seats] = True, goal
    if goal == Goal.ALLY:
        seating["ally"][seats] = (places, players - places)[: len(seats)]
    if goal == Goal.HUNT:
        handicap = [[], [], ["train"], ["heal"]][rng.integers(4)]
        quarry = ruleset.monsters.kinds[rng.integers(max(1, len(ruleset.monsters.kinds))) :][:1]
        seating["bans"][seats] = (_CARDS | _MONSTERS | ban_bits(handicap)) ^ ban_bits(quarry)


def _draw(odds: Sequence[tuple[int, int]], count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    values, weights = np.array(odds, np.int64).T
    bounds = np.cumsum(weights)
    return np.asarray(values)[bounds.searchsorted(rng.integers(bounds[-1], size=count), "right")]
