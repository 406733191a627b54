"""The parameters of the scripted bot. Each is declared here, and nowhere else.

A worth is counted in points, as of faith. The bot takes the errand with the most worth for the turns that it takes,
and deals the blow with the most worth for the INT that it costs.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, SerializerFunctionWrapHandler, create_model, model_serializer

from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Record, field
from forgod_core.parameters import number, parameter_of
from forgod_core.validation import Model, validate
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS
from forgod_env.names import CARD_KINDS, MONSTERS, Card, HeroClass, Monster, Skill
from forgod_env.words import ClassWord

MAX_LIKING = 4
Liking = Annotated[float, Field(ge=0, le=MAX_LIKING)]

#: The slots of each table of likings, and the list that has those past the game as written.
SLOTS = {"cards": MAX_CARD_KINDS, "monsters": MAX_MONSTERS}
_ADDED = {table: f"added_{table}" for table in SLOTS}


def liking_name(table: str, slot: int) -> str:
    """The parameter, for `Strategy.changed`, that is the liking for the card or monster in that slot."""
    written = (Card if table == "cards" else Monster).words()
    return f"{table}.{written[slot]}" if slot < len(written) else f"{_ADDED[table]}.{slot - len(written)}"


def _likings(name: str, names: type[Name]) -> Any:
    likings: dict[str, Any] = {word: (float, number(1, 0, MAX_LIKING)) for word in names.words()}
    return create_model(name, __base__=Model, __module__=__name__, **likings)


if TYPE_CHECKING:
    from typing import Any as Cards
    from typing import Any as Monsters
    from typing import Any as Skills
else:
    Monsters, Skills, Cards = _likings("Monsters", Monster), _likings("Skills", Skill), _likings("Cards", Card)


class Strategy(Model):
    """How a bot plays."""

    # Which ending it plays for
    demon_bias: float = number(-1, -10, 10, "With the sways added: above 0 it plays for the demon ending, else angel")
    hand_sway: float = number(0, 0, 5, "How far each card in hand, times its liking, sways it to the card's side")
    points_sway: float = number(0, 0, 5, "How far each of its own points sways it to that point's side")
    corruption_sway: float = number(0, 0, 20, "How far being corrupt sways it to the demon's side")
    threat_sway: float = number(0, -10, 10, "How far a corrupt rival who knows the sword's place sways it likewise")
    rogue_sway: float = number(0, -10, 10, "How far being a rogue sways it likewise")
    mage_sway: float = number(0, -10, 10, "How far being a mage sways it likewise")
    other_side: float = number(0, 0, 1, "The share of their worth that the other side's cards keep")

    # When to end the game
    ending: float = number(40, 0, 100, "The worth of an ending that it would win")
    sword: float = number(40, 0, 100, "The worth of the sword, while it would win the demon ending")
    lead: float = number(0, 0, 20, "The whole points by which it must lead to end the game")
    stall: float = number(0, 0, 1, "The share of `max_rounds` before which it does not end the game")
    patience: float = number(1, 0, 10, "Turns added to every errand, which favours a large worth over a near one")

    # Cards and offerings
    draw: float = number(3, 0, 12, "The worth of each card that a reward draws")
    corruption: float = number(15, 0, 60, "The worth of turning corrupt, while it plays for the demon ending")
    offering: float = number(0.2, 0, 3, "The worth of an offering that no card in hand takes")
    gathering: float = number(2, 0, 5, "The worth of an offering that a card lacks, as a multiple of the card's")
    hoard: float = number(1, 1, 10, "The whole offerings that it gathers before it completes an Offering or Tribute")
    keep: float = number(0, 0, 4, "The whole offerings of the shape that it then keeps for later cards")

    # Hunting and training
    essence: float = number(0.12, 0, 2, "The worth of 1 essence, which falls evenly as its level rises")
    grown_level: float = number(13, 3, 24, "The level at which essence has no worth left")
    balrog_level: float = number(6, 2, 12, "The level from which it sets out to slay the Balrog")
    sword_level: float = number(2, 2, 12, "The level from which it sets out for the sword")
    train_str: float = number(0.15, 0, 2, "It keeps its stats in the ratio of their weights. The weight of STR")
    train_dex: float = number(0.4, 0, 2, "The weight of DEX")
    train_int: float = number(1, 0, 2, "The weight of INT")
    train_main: float = number(1.7, 0, 4, "Added to the weight of the stat that its class's skills deal")
    die_on_dex: float = number(13, 0, 13, "The corruption die goes on DEX below this DEX, and then on the main stat")

    # Life and death
    caution: float = number(1, 0, 3, "It goes home to heal when this many of its monster's hard blows would kill it")
    healing: float = number(4, 0, 30, "The worth of healing all its HP")
    recovery: float = number(4, 0, 20, "The turns that it reckons to lose by losing all its HP")
    dead_hand: float = number(9, 0, 30, "The worth of dying, to draw a card, when no card in hand leads anywhere")
    martyrdom: float = number(0, 0, 30, "The worth of dying whatever its hand. From 3 in all, it has no fear")
    wariness: float = number(2, 0, 8, "The distance at which a rival makes it use Iron Stance or Stealth")
    standoff: float = number(0, 0, 1, "The share of its HP up to which it shoots from a distance when it can")
    anchor: float = number(0, 0, 20, "The movement that a mage gives up to leave its clone by the temple")

    # Whom to attack
    betray_round: float = number(1, 1, 60, "The round from which it attacks a holy hero unprovoked")
    first_blood: float = number(0, 0, 100, "The worth of its first hit on a holy hero")
    aggression: float = number(0, 0, 20, "The worth of killing any rival")
    revenge: float = number(1, 0, 20, "Added for a rival who has hit it more often than it has hit back")
    treachery: float = number(0, 0, 20, "Added for a rival with whom it has traded")
    robbery: float = number(0, 0, 5, "Added for each offering that the rival carries")
    envy: float = number(0, 0, 40, "Added for the leader in faith, once that is enough for Slay the Demon King")
    elusiveness: float = number(4, 0, 20, "How much longer it expects a chase to be, the more turns it takes")
    courtesy: float = number(3, 0, 10, "The cost of hitting a hero against whom it has nothing")
    hiding: float = number(3, 0, 20, "The worth that a blow must have to end its Stealth, while it seeks the sword")

    # Defence
    intercept: float = number(30, 0, 100, "The worth of killing a sword holder who would win")
    vigilance: float = number(0.1, 0, 1, "The share of that threat that it sees in a corrupt hero without the sword")
    guard_temple: float = number(5, 0, 60, "The worth of waiting at the temple for a full threat")
    guard_sword: float = number(5, 0, 100, "The worth of standing on the sword, or taking it, against a full threat")
    reserve: float = number(0, 0, 10, "The worth that a ranged skill must have while a rival knows the sword's place")

    # Trade
    haggling: float = number(1, 0, 3, "How much it makes of an offering that it could ask a neighbour for")
    friendship: float = number(0, -5, 10, "The worth of a first trade with a rival. Below 0, it fears Betrayal")
    trades: bool = Field(default=True, description="If false, it makes no offer and accepts none")

    # Alliance
    ally: int = Field(default=0, ge=0, lt=MAX_PLAYERS, description="Its ally sits this many seats after it; 0 is none")
    kingmaker: bool = Field(default=False, description="If true, it sides with its ally only while it is far behind")

    blunders: int = Field(default=0, ge=0, le=100, description="The percentage of its moves that it makes at random")
    picks: ClassWord = Field(default=HeroClass.MAGE, description="The class that it takes when classes are picked")
    monsters: Monsters = Field(default_factory=Monsters, description="A factor on the worth of each monster")
    skills: Skills = Field(default_factory=Skills, description="A factor on the worth of each skill")
    cards: Cards = Field(default_factory=Cards, description="A factor on the worth of each card")

    added_cards: Annotated[tuple[Liking, ...], Field(max_length=MAX_CARD_KINDS - CARD_KINDS)] = Field(
        default=(), description="The same for a ruleset's added cards, in order. Those left out have 1"
    )
    added_monsters: Annotated[tuple[Liking, ...], Field(max_length=MAX_MONSTERS - MONSTERS)] = Field(
        default=(), description="The same for the monsters of lairs 8 and 9"
    )

    @model_serializer(mode="wrap")
    def _without_empty_lists(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value not in ((), [])}

    def numbers(self) -> dict[str, float]:
        """The value of each of `PARAMETERS`."""
        return {name: getattr(owner, key) for name, owner, key in _numbers_of(self)}

    def changed(self, numbers: Mapping[str, float]) -> Self:
        """A checked copy with other values for some parameters, by names such as `caution` and `skills.meteor`."""
        values = self.model_dump()
        for name, value in numbers.items():
            table, _, key = name.rpartition(".")
            if table in _ADDED.values():
                added = dict(enumerate(values.get(table, ()))) | {int(key): value}
                values[table] = [added.get(place, 1.0) for place in range(max(added) + 1)]
            else:
                (values.setdefault(table, {}) if table else values)[key] = value
        return validate(type(self), values, "strategy")


def _numbers_of(model: Model, prefix: str = "") -> Iterator[tuple[str, Model, str]]:
    for key, value in model:
        if isinstance(value, Model):
            yield from _numbers_of(value, f"{key}.")
        elif isinstance(value, float):
            yield prefix + key, model, key


def _column(name: str, value: object) -> Any:
    """The record's field for a parameter. A table of likings becomes an array, indexed as the engine's are."""
    if isinstance(value, Model):
        return field(np.float64, SLOTS.get(name, len(type(value).model_fields)))
    return field(np.float64 if isinstance(value, float) else np.int64)


_DEFAULTS = Strategy()
#: Every number of a strategy, by names such as `caution` and `skills.meteor`.
PARAMETERS = {name: parameter_of(type(owner), key) for name, owner, key in _numbers_of(_DEFAULTS)}

if TYPE_CHECKING:

    class Script(Record, Strategy):
        """A `Strategy` as compiled code reads it."""

else:
    _COLUMNS = {name: _column(name, value) for name, value in _DEFAULTS if name not in _ADDED.values()}
    Script = type("Script", (Record,), {"__module__": __name__} | _COLUMNS)


def write_script(strategy: Strategy) -> NDArray[Any]:
    """An array of one `Script`."""
    script = Script.zeros()
    for name, value in strategy:
        if isinstance(value, Model):
            likings = [*(liking for _, liking in value), *getattr(strategy, f"added_{name}", ())]
            script[name] = 1
            script[name][0, : len(likings)] = likings
        elif name not in _ADDED.values():
            script[name] = value
    return script
