"""The parameters of the steward's play. Each is declared here, and nowhere else.

A worth is in one unit throughout, in which a tick at home costs `tick`.
"""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field

from forgod_core.parameters import Parameter, number, parameter_of
from forgod_core.validation import Model
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import HOME_LISTS
from forgod_cult.ruleset.schema import Selector

_PREFERENCE = Parameter(0, -200, 200)
_PREFIX = "preferences."


class Tactics(Model):
    # Prices.
    food: float = number(0.3, 0, 5, "The worth of one of a resource, when it has none")
    wood: float = number(1, 0, 10)
    stone: float = number(0.8, 0, 10)
    gold: float = number(0.6, 0, 10)
    bones: float = number(0.8, 0, 10)
    devotion: float = number(0.8, 0, 10)
    inspiration: float = number(4, 0, 40)
    zeal: float = number(1.2, 0, 10)
    glut: float = number(60, 5, 1000, "The worth of a stock at which its price has halved")
    thrift: float = number(0.5, 0, 3, "The share of its price that a cost counts for")
    famine: float = number(4, 0, 20, "The worth of food that the cult lacks")
    larder: float = number(8, 1, 40, "The days over which it would eat its stock of food")
    meal: float = number(2, 0, 10, "The worth of a cooked meal")
    firewood: float = number(4, 0, 15, "The cookings whose cost it keeps in reserve")
    faith: float = number(0.4, 0, 4, "The worth of a point of a meter")
    faith_floor: float = number(65, 0, 100, "The level under which each point is worth more")
    hygiene: float = number(0.02, 0, 1)
    hygiene_floor: float = number(80, 0, 130)
    alarm: float = number(0.05, 0, 0.5, "How much more, for each point under the floor")
    damage: float = number(5, 0, 30, "The worth of a lasting percent of damage")
    max_hp: float = number(16, 0, 100)
    loot: float = number(1, 0, 10)
    # Followers.
    life: float = number(0.3, 0, 10, "The worth of a day of a follower's life")
    loyalty: float = number(0.6, 0, 5, "And of each of its loyalty")
    labour: float = number(1.5, 0, 10, "And of its work")
    bed: float = number(1.2, 0, 10, "The worth of a night in a bed")
    spare_beds: float = number(1, 0, 6)
    fewest: float = number(3, 0, 24, "The followers that it never kills")
    cruelty: float = number(0, -100, 100, "Added to the worth of whatever is cruel")
    cycle: float = number(0, 0, 300, "Added to the worth of a kill and of a revival")
    # Time at home.
    tick: float = number(5, 0, 50, "It departs when no action is worth this")
    horizon: float = number(25, 1, 60, "The days over which it counts what lasts")
    shift: float = number(4, 0, 20, "The days over which it counts a change of job")
    building: float = number(0, -300, 300, "Added to the worth of each building")
    curiosity: float = number(15, -100, 100, "Added to the worth of each tech")
    foresight: float = number(0.7, 0, 3, "The share of the worth of what an entry unlocks")
    patience: float = number(1, 0, 12, "The ticks that it waits for a dawn, once a visit")
    linger: float = number(0, 0, 60, "The ticks that it stays at least, for each day that it was away")
    # Crusades.
    readiness: float = number(0.4, 0, 3, "The share of a boss's expected harm that it wants in HP to enter its region")
    combat_room: float = number(0, -20, 20, "The worth of a kind of room")
    resource_room: float = number(8, -40, 40)
    shop_room: float = number(3, -20, 20)
    event_room: float = number(9, -20, 20)
    wariness: float = number(5, 0, 40, "How much it shuns a fight, and seeks a shop, when wounded")
    hp: float = number(2, 0, 10, "The worth of one HP on a crusade")
    card: float = number(10, 0, 50)
    recruit: float = number(30, 0, 150)
    retreat: float = number(0.15, 0, 1, "The share of its first HP under which it fights no more, at a scale of 1")
    nerve: float = number(0.5, 0, 1.5, "The share of a boss's expected harm that it wants in HP")
    fit: float = number(1, 0.3, 1, "The share of its own HP with which it faces any boss")
    absence: float = number(3, 0, 30, "The longest absence, in days, for which it presses on")
    safe_faith: float = number(35, -50, 100, "The faith that it wants to find if it presses on")
    fast: float = number(1.5, 0, 6, "The meals in a row that it lets the cult miss by pressing on")
    grit: float = number(1.2, 0, 4, "How much further it lets the cult sink to finish a map")
    greed: float = number(0.1, 0, 1, "And to press on, for each card that it holds")
    looting: float = number(0, 0, 120, "Until this day it goes home after `loot_rooms` rooms")
    loot_rooms: float = number(2, 1, 8)
    reroll: float = number(0.45, 0, 1, "It goes home with a weapon that has under this share of the best one's worth")
    # The endgame, in which the cult has little left to give.
    endgame: float = number(2, 0, 2, "It begins after this share of the days")
    endgame_grit: float = number(1.2, 0, 12, "Its `grit` then, with which it presses on after any `absence`")
    endgame_card: float = number(0, 0, 300, "Added then to the worth of a card, and a share of it to that of a shop")
    # Fights.
    exposure: float = number(0.6, 0, 1.5, "The share of the blows not yet shown that it expects to take")
    timing: float = number(0.4, 0, 1.5, "The share of a boss's blow that a curse saves if it is kept for timing")
    fervor: float = number(0.25, 0, 6, "The HP that it would pay for one fervor before the boss")
    blind: float = number(0, 0, 1, "Over a half, it fights as if with an average weapon and curse")
    #: Added to the worth of entries, by key, list or tag as in a restriction. A weapon's is a percent of its worth.
    preferences: dict[Selector, Annotated[float, Field(ge=_PREFERENCE.low, le=_PREFERENCE.high)]] = {}

    def numbers(self) -> dict[str, float]:
        """By the names of `parameters`. A preference that is not given reads as 0."""
        numbers = _Numbers({name: getattr(self, name) for name in PARAMETERS})
        numbers.update({_PREFIX + key: value for key, value in self.preferences.items()})
        return numbers

    def changed(self, numbers: Mapping[str, float]) -> Self:
        own = {name: value for name, value in numbers.items() if name in PARAMETERS}
        preferences = {name.removeprefix(_PREFIX): value for name, value in numbers.items() if name not in own}
        return self.model_copy(update=own | {"preferences": self.preferences | preferences})

    def __hash__(self) -> int:
        return hash(frozenset(self.numbers().items()))


class _Numbers(dict[str, float]):
    def __missing__(self, name: str) -> float:
        if not name.startswith(_PREFIX):
            raise KeyError(name)
        return _PREFERENCE.default


PARAMETERS = {name: parameter_of(Tactics, name) for name in Tactics.model_fields if name != "preferences"}


def preference_parameters(ruleset: Ruleset, *sections: str) -> dict[str, Parameter]:
    """A parameter for each entry of those lists, by default all that it chooses at home. Join them to `PARAMETERS`."""
    return {_PREFIX + item.key: _PREFERENCE for item in ruleset.catalogue.of(*(sections or ("jobs", *HOME_LISTS)))}
