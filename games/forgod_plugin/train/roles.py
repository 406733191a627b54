"""Draws the bans and the goals that the learner practises, which are those that an audit may give it."""

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.bans import ban_bits
from forgod_env.engine.cards import GIFTS
from forgod_env.engine.state import Goal
from forgod_env.names import CLASS_SKILLS, MONSTERS, Card, Monster, Skill

_CARDS, _MONSTERS = ban_bits(Card.words()), ban_bits(Monster.words())
#: A ban, and how often it is drawn. One skill of each class is banned at once, since the class is not yet drawn.
_BANS = {
    **{ban_bits(Skill.words()[slot::CLASS_SKILLS]): 7 for slot in range(CLASS_SKILLS)},
    **{ban_bits(Card.words()[first::5]): 4 for first in range(5)},
    **{ban_bits([monster]): 3 for monster in Monster.words()},
    ban_bits(["trade"]): 4,
    ban_bits(["train"]): 6,
    ban_bits(card.word for card in GIFTS): 4,
    _MONSTERS: 6,
    _CARDS: 4,
}
_GOALS = {Goal.RUSH: 3, Goal.ANGEL: 2, Goal.DEMON: 2, Goal.STALL: 2, Goal.ALLY: 4, Goal.HUNT: 1}


def draw_bans(count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    return _draw(_BANS, count, rng)


def give_goal(seating: np.void, seat: int, rng: np.random.Generator) -> None:
    """The learner has that seat alone, or shares its goal with one other."""
    goal, players = _draw(_GOALS, 1, rng).item(), seating["players"]
    places = rng.integers(1, players)
    seats = [seat, (seat + places) % players] if goal in (Goal.ALLY, Goal.HUNT) and rng.random() < 0.5 else [seat]
    seating["learner"], seating["bans"] = False, 0
    seating["learner"][seats], seating["goal"][seats] = True, goal
    if goal == Goal.ALLY:
        seating["ally"][seats] = (places, players - places)[: len(seats)]
    if goal == Goal.HUNT:
        handicap = [[], [], ["train"], ["heal"]][rng.integers(4)]
        quarry = Monster.words()[rng.integers(MONSTERS)]
        seating["bans"][seats] = (_CARDS | _MONSTERS | ban_bits(handicap)) ^ ban_bits([quarry])


def _draw(odds: dict[int, int] | dict[Goal, int], count: int, rng: np.random.Generator) -> NDArray[np.int64]:
    bounds = np.cumsum(list(odds.values()))
    return np.array(list(odds))[bounds.searchsorted(rng.integers(bounds[-1], size=count), "right")]
