"""The keys of a ruleset, with their ranges. `default.yaml` has the values and says what each means."""

from typing import Annotated, Any, Final, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_serializer, model_validator

from forgod_core.validation import AnyCase, Model
from forgod_cult import limits
from forgod_cult.names import GOODS, LEDGER_NAMES, PAYABLE, STAT_NAMES, Per, Quantity, RoomKind, Target, Verb, When

FORMAT: Final = 1
T = TypeVar("T")


def _between(low: float, high: float) -> Any:
    return Field(ge=low, le=high)


def _one_of(*words: str) -> Any:
    return Annotated[Literal[words], AnyCase]


def _null_is(empty: object) -> BeforeValidator:
    return BeforeValidator(lambda value: empty if value is None else value)


_AsText = BeforeValidator(lambda value: str(value) if type(value) is int else value)
Word = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^\w[\w-]*$"), AnyCase, _AsText]
Selector = Annotated[str, Field(min_length=1, max_length=100), AnyCase]
Listed = Annotated[tuple[T, ...], _null_is(())]
#: Entries by name, in the order of their slots. None is an empty slot.
Slots = Annotated[dict[Word, T | None], _null_is({})]
Amount = Annotated[int, _between(0, 10_000), _null_is(0)]
Change = Annotated[int, _between(-10_000, 10_000)]
Positive = Annotated[int, _between(1, 10_000)]
Percent = Annotated[int, _between(0, 100)]
Days = Annotated[int, _between(1, 1000)]
Ticks = Annotated[int, _between(1, 100)]
Beats = Annotated[int, _between(1, 30)]
Heads = Annotated[int, _between(1, limits.MAX_FOLLOWERS)]
Share = Annotated[float, _between(0, 1)]

GoodWord: Any = _one_of(*Quantity.words()[:GOODS])
PayableWord: Any = _one_of(*Quantity.words()[:PAYABLE])
QuantityWord: Any = _one_of(*Quantity.words())
StatWord: Any = _one_of(*STAT_NAMES)
LedgerWord: Any = _one_of(*LEDGER_NAMES)
WhenWord: Any = _one_of(*When.words())
PerWord: Any = _one_of(*Per.words()[1:])
TargetWord: Any = _one_of(*Target.words()[1:])
KindWord: Any = _one_of(*RoomKind.words())
Goods = dict[GoodWord, Amount]


class Effect(Model):
    when: WhenWord = "now"
    add: dict[QuantityWord, Change] | None = None
    boost: dict[StatWord, Annotated[int, _between(-100, 1000)]] | None = None
    damage: Amount | None = None
    draw: Annotated[int, _between(0, 32)] | None = None
    recruit: Annotated[int, _between(0, limits.MAX_FOLLOWERS)] | None = None
    kill: Heads | None = None
    revive: Heads | None = None
    cure: Heads | None = None
    per: PerWord | None = None
    chance: Percent = 100
    days: Annotated[int, _between(1, limits.MAX_BOOST_DAYS)] | None = None

    @model_validator(mode="after")
    def _has_a_verb(self) -> Self:
        if all(getattr(self, verb) is None for verb in Verb.words()):
            raise ValueError(f"needs one of the verbs {', '.join(Verb.words())}")
        if self.days and self.boost is None:
            raise ValueError("only a boost takes days")
        return self

    @model_serializer
    def _without_defaults(self) -> dict[str, Any]:
        fields = type(self).model_fields
        return {key: dict(v) if isinstance(v, dict) else v for key, v in self if v != fields[key].default}

    def parts(self) -> list[tuple[Verb, str, int]]:
        """Each thing that it does, as a verb, the key of an `add` or a `boost`, and an amount."""
        given = [(verb, value) for verb in Verb if (value := getattr(self, verb.word)) is not None]
        keyed = [(verb, value if isinstance(value, dict) else {"": value}) for verb, value in given]
        return [(verb, key, amount) for verb, amounts in keyed for key, amount in amounts.items()]


class Entry(Model):
    tags: Annotated[Listed[Word], Field(max_length=8)] = ()


class Effective(Entry):
    effects: Annotated[Listed[Effect], Field(max_length=limits.MAX_EFFECTS)] = ()


class Job(Effective):
    slots: Annotated[int, _between(0, limits.MAX_FOLLOWERS)] = 1


class Region(Entry):
    scale: Annotated[float, _between(0.1, 100)] = 1


class Purchase(Effective):
    """A tech or an upgrade, and the base of whatever else is done at home."""

    cost: Goods = {}
    needs: Annotated[Listed[Word], Field(max_length=limits.MAX_NEEDS)] = ()


class Deed(Purchase):
    """A deed or a ritual."""

    cooldown: Annotated[int, _between(0, 1000)] = 0
    target: TargetWord | None = None


class Doctrine(Purchase):
    pair: Word


class Building(Purchase):
    limit: Annotated[int, _between(1, 100)] = 1
    slots: dict[Word, Annotated[int, _between(0, limits.MAX_FOLLOWERS), _null_is(0)]] = {}


class Weapon(Entry):
    beats: Beats
    damage: Positive


class Option(Effective):
    cost: dict[PayableWord, Amount] = {}


class Curse(Option):
    target: TargetWord | None = None


class Card(Effective):
    target: TargetWord | None = None


class Foe(Effective):
    hp: Positive
    windup: tuple[Beats, Beats]
    loot: Goods = {}

    @model_validator(mode="after")
    def _winds_up_in_order(self) -> Self:
        if self.windup[0] > self.windup[1]:
            raise ValueError("windup must be [fewest beats, most beats]")
        return self


class Enemy(Foe):
    damage: Amount


class Boss(Foe):
    region: Word
    blows: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=limits.MAX_BLOWS)]


class Room(Effective):
    kind: KindWord
    weight: Amount = 1
    enemies: Annotated[Listed[Word], Field(max_length=limits.MAX_ENEMIES)] = ()
    options: Slots[Option] = {}


class Clock(Model):
    days: Annotated[int, _between(1, limits.MAX_DAYS)]
    ticks_a_day: Ticks
    home_action: Ticks
    room: Ticks
    going_home: Ticks
    frozen_while_away: bool
    max_decisions: Annotated[int, _between(1, 100_000)]


class Start(Model):
    followers: Heads
    beds: Amount
    stock: Goods


class Followers(Model):
    youngest: Days
    oldest: Days
    elder_at: Days
    dies_at: Days
    revived_at: Days
    max_loyalty: Annotated[int, _between(1, 20)]
    dawns_for_loyalty: Days
    talent: Annotated[int, _between(0, 1000)]


class Cooking(Model):
    cost: Goods
    meals_a_follower: Annotated[int, _between(1, 100)]


class Hunger(Model):
    consequences: bool
    fatal_after: Days


class Hygiene(Model):
    consequences: bool
    decay: Percent
    low: Percent
    sickness_chance: Percent
    sickness_days: Days


class Faith(Model):
    consequences: bool
    decay: Percent
    unfed: Percent
    dissenter: Percent
    bedless: Percent
    death: Percent
    low: Percent
    restored: Percent
    leaves_after: Days


class Collapse(Model):
    enabled: bool
    dissenters: Heads


class Crusade(Model):
    hp: Positive
    fervor: Amount
    floors: Annotated[int, _between(1, limits.MAX_FLOORS)]
    width: Annotated[int, _between(1, limits.CHOICES)]
    doors: Annotated[int, _between(1, limits.CHOICES)]
    sight: Annotated[int, _between(1, limits.MAX_FLOORS)]
    press_on_heals: bool


class Defeat(Model):
    haul: Percent
    faith: Percent
    ticks: Ticks


class Combat(Model):
    dodge_beats: Beats
    dodge_recovery: Beats
    curse_beats: Beats
    fervor_a_kill: Amount


class Achievements(Model):
    flock: Heads
    multitude: Heads
    techs: Annotated[int, _between(1, 32)]
    upgrades: Annotated[int, _between(1, 32)]
    loyalty: Annotated[int, _between(1, 20)]
    day: Days


class Value(Model):
    bosses: Share
    victory: Share
    days_left: Share


class Restriction(Model):
    bans: Annotated[Listed[Selector], Field(max_length=512)]
    forced: Annotated[Listed[Selector], Field(max_length=512)]
    weapon: Word | None
    curse: Word | None
    card: Word | None
    reroll_for: Word | None
    stay_home: Annotated[int, _between(0, limits.MAX_DAYS)]
    leave_after: Annotated[int, _between(0, 1000)]
    until_day: Days
    blind_to_loadout: bool


class Intent(Model):
    homebody_share: Share
    homebody_day: Annotated[int, _between(1, limits.MAX_DAYS)]
    min_tending_loss: Share
    min_preaching_loss: Share
    min_rituals_loss: Share
    min_research_loss: Share
    min_pressure_loss: Share
    long_stay: Annotated[int, _between(1, limits.MAX_DAYS)]
    min_longer_absence: Annotated[float, _between(0, 10)]
    min_need_gain: Share
    max_unspent: Share
    max_daily: dict[LedgerWord, Annotated[float, _between(0, 1e9)] | None]
    farm_days: Annotated[int, _between(1, limits.MAX_DAYS)]
    max_weapon_lead: Share
    min_striking_loss: Share
    min_blind_loss: Share
    max_doctrine_gap: Share
    min_doctrine_gain: Share
    min_doctrine_difference: Annotated[float, _between(0, 10)]
    min_temptation: Share
    max_temptation: Share
    min_cruelty_loss: Share
    min_content_worth: Share
    early_day: Days
    max_early_wins: Share
    first_boss_day: Days
    min_first_bosses: Share
    min_combat_share: Share
    max_combat_share: Share
    min_reference_lead: Share


class RulesFile(Model):
    format: Literal[1] = FORMAT
    clock: Clock
    start: Start
    followers: Followers
    cooking: Cooking
    hunger: Hunger
    hygiene: Hygiene
    faith: Faith
    collapse: Collapse
    crusade: Crusade
    defeat: Defeat
    combat: Combat
    jobs: Slots[Job]
    regions: Slots[Region]
    deeds: Slots[Deed]
    rituals: Slots[Deed]
    doctrines: Slots[Doctrine]
    buildings: Slots[Building]
    techs: Slots[Purchase]
    upgrades: Slots[Purchase]
    weapons: Slots[Weapon]
    curses: Slots[Curse]
    tarot: Slots[Card]
    enemies: Slots[Enemy]
    bosses: Slots[Boss]
    rooms: Slots[Room]
    achievements: Achievements
    value: Value
    restriction: Restriction
    intent: Intent
