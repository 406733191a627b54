"""The observation: one vector of floats, declared as a record so that each has a name."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_cult.limits import CHOICES, MAX_ENEMIES, MAX_FLOORS, MAX_FOLLOWERS, MAX_JOBS, MAX_REGIONS
from forgod_cult.names import ACHIEVEMENTS, GOODS, ROOM_KINDS, STATS, Phase
from forgod_cult.slots import ACTIONS, DEED, DOCTRINE

#: No number is further from 0.
BOUND = 10.0


def _floats(*shape: int) -> Any:
    return field(np.float32, *shape)


class FollowerView(Record):
    alive: float = _floats()
    age: float = _floats()
    elder: float = _floats()
    loyalty: float = _floats()
    hunger: float = _floats()
    sickness: float = _floats()
    dissent: float = _floats()
    job: float = _floats()
    talent: float = _floats()
    at_talent: float = _floats()
    work_boost: float = _floats()


class EnemyView(Record):
    alive: float = _floats()
    hp: float = _floats()
    blow: float = _floats()
    countdown: float = _floats()
    mean_blow: float = _floats()
    mean_windup: float = _floats()
    strikes_to_kill: float = _floats()
    curse_kills: float = _floats()
    lands_in_strike: float = _floats()
    lands_in_dodge: float = _floats()


class OptionView(Record):
    gold_cost: float = _floats()
    hp_cost: float = _floats()
    hp: float = _floats()
    fervor: float = _floats()
    cards: float = _floats()
    recruits: float = _floats()
    resources: float = _floats()
    faith: float = _floats()
    cruel: float = _floats()


class View(Record):
    phase: Row = _floats(len(Phase))
    day: float = _floats()
    time_of_day: float = _floats()
    days_away: float = _floats()
    progress: Row = _floats(MAX_REGIONS)
    achievements: Row = _floats(ACHIEVEMENTS)
    boosts: Row = _floats(STATS)
    max_hp: float = _floats()
    # The cult.
    stock: Row = _floats(GOODS)
    population: float = _floats()
    days_of_meals: float = _floats()
    free_beds: float = _floats()
    elders: float = _floats()
    jobless: float = _floats()
    hungry: float = _floats()
    sick: float = _floats()
    dissenters: float = _floats()
    loyalty: float = _floats()
    dead: float = _floats()
    workers: Row = _floats(MAX_JOBS)
    job_slots: Row = _floats(MAX_JOBS)
    followers: Many[FollowerView] = field(FollowerView, MAX_FOLLOWERS)
    owned: Row = _floats(ACTIONS - DOCTRINE)
    cooldowns: Row = _floats(DOCTRINE - DEED)
    # A prompt.
    assigning: float = _floats()
    pending: Row = _floats(DOCTRINE - DEED)
    chosen_talent: Row = _floats(MAX_JOBS)
    # The crusade.
    hp: float = _floats()
    hp_share: float = _floats()
    fervor: float = _floats()
    region_scale: float = _floats()
    floor: float = _floats()
    boss_next: float = _floats()
    boss_hp: float = _floats()
    haul: Row = _floats(GOODS)
    recruits: float = _floats()
    weapon_beats: float = _floats()
    weapon_damage: float = _floats()
    curse_cost: float = _floats()
    curse_damage: float = _floats()
    curse_area: float = _floats()
    curse_healing: float = _floats()
    dodge_wait: float = _floats()
    cards: float = _floats()
    #: What the cards do on a room, a strike and a kill: HP, fervor, damage, and goods.
    card_effects: Row = _floats(3, 4)
    enemies: Many[EnemyView] = field(EnemyView, MAX_ENEMIES)
    options: Many[OptionView] = field(OptionView, CHOICES)
    #: By floors ahead and column: the room's kind, and its doors.
    rooms: Row = _floats(MAX_FLOORS, CHOICES, ROOM_KINDS)
    doors: Row = _floats(MAX_FLOORS - 1, CHOICES, CHOICES)
    #: With `observe="full"`, the slot of the room itself.
    contents: Row = _floats(MAX_FLOORS, CHOICES)


def _names(dtype: np.dtype[Any], path: str) -> Iterator[str]:
    if dtype.subdtype:
        for index in np.ndindex(dtype.shape):
            yield from _names(dtype.base, ".".join((path, *map(str, index))))
    elif dtype.names:
        for name in dtype.names:
            yield from _names(dtype[name], f"{path}.{name}".lstrip("."))
    else:
        yield path


OBSERVATION_NAMES = tuple(_names(View.dtype, ""))
OBSERVATIONS = len(OBSERVATION_NAMES)


def unflatten(observations: NDArray[np.float32]) -> Any:
    """A view of shape (..., OBSERVATIONS) as records, whose fields are those of `View`."""
    return np.ascontiguousarray(observations, np.float32).view(View.dtype)[..., 0]
