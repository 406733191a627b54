"""The vocabulary of cards: a trigger, conditions, costs and rewards."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from forgod_core.validation import AnyCase
from forgod_env.limits import MAX_CARD_KINDS, MAX_CARDS, MAX_HP, MAX_ROUNDS
from forgod_env.names import CARD_KINDS, Card, HeroClass, Rank, Shape, Side, Site, Skill, Soul, Trigger
from forgod_env.ruleset.content import ANY, NOTHING, Content, Named, Sheet, one_of
from forgod_env.ruleset.figures import FewOfferings, Figure, PositiveFigure

#: The value of `using` for a basic attack, and the skills that can hit.
BASIC_ATTACK = "attack"
_HITTING = Skill.THROW, Skill.SWORD_WAVE, Skill.BACKSTAB, Skill.SHURIKEN, Skill.ARROW, Skill.BURST, Skill.METEOR

if TYPE_CHECKING:
    OneSide = str
    AnySide = str
    When = str
    AnySoul = str
    AnyClass = str
    AnySite = str
    OneSite = str
    AnyRank = str
    AnyShape = str
    Weapon = str
    Written = str
else:
    OneSide, AnySide, When = one_of(*Side.words()), one_of(NOTHING, *Side.words()), one_of(*Trigger.words())
    AnySoul, AnyClass = one_of(ANY, *Soul.words()), one_of(ANY, *HeroClass.words())
    AnySite, OneSite = one_of(ANY, *Site.words()), one_of(*Site.words())
    AnyRank, AnyShape = one_of(NOTHING, *Rank.words()), one_of(NOTHING, *Shape.words())
    Weapon = one_of(ANY, BASIC_ATTACK, *(skill.word for skill in _HITTING))
    Written = one_of(NOTHING, *Card.words())

_HITS = Trigger.HIT_HERO, Trigger.KILL_HERO, Trigger.HIT_MONSTER, Trigger.KILL_MONSTER
_WITH_A_HERO = Trigger.HIT_HERO, Trigger.KILL_HERO, Trigger.TRADE, Trigger.STRUCK, Trigger.KILLED
_CHOSEN = tuple(trigger for trigger in Trigger if trigger < Trigger.STRUCK)

#: The keys that mean something only with some triggers.
TRIGGERS_FOR = {
    **dict.fromkeys(("other_is", "other_at", "other_class", "other_traded", "other_sword"), _WITH_A_HERO),
    "other_leads_in": _WITH_A_HERO,
    "monster": (Trigger.HIT_MONSTER, Trigger.KILL_MONSTER, Trigger.MAULED, Trigger.DIES),
    "using": _HITS,
    **dict.fromkeys(("offerings", "per_offering", "pay_essence", "pay_hp", "pay_faith", "pay_demon"), _CHOSEN),
    **dict.fromkeys(("movement", "ends"), _CHOSEN),
    "heal": (*_CHOSEN, Trigger.STRUCK, Trigger.MAULED),
    "survives": (Trigger.KILLED, Trigger.DIES),
}


class CardKeys(Sheet):
    """docs/content.md explains each key."""

    #: The card as written whose slot it has.
    was: Written = NOTHING
    side: OneSide
    copies: Annotated[int, Field(ge=0, le=MAX_CARDS)] = 2
    when: When = Trigger.PLAYED.word

    # Conditions on the hero.
    hero_is: AnySoul = ANY
    hero_class: AnyClass = ANY
    at: AnySite = ANY
    visits: tuple[OneSite, ...] = ()
    needs_faith: Figure = 0
    needs_demon: Figure = 0
    needs_die: Figure = 0
    needs_level: Figure = 0
    needs_round: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] = 0
    needs_sword: bool = False
    hp_at_most: Annotated[int, Field(ge=1, le=MAX_HP)] = MAX_HP
    leads_in: AnyRank = NOTHING
    trails_in: AnyRank = NOTHING
    allows_ties: bool = False

    # Conditions on the other party to its trigger.
    other_is: AnySoul = ANY
    other_class: AnyClass = ANY
    other_at: AnySite = ANY
    other_traded: bool = False
    other_sword: bool = False
    other_leads_in: AnyRank = NOTHING
    monster: Annotated[str, AnyCase] = ANY
    using: Weapon = ANY

    # Costs.
    offerings: PositiveFigure | FewOfferings = FewOfferings()
    per_offering: AnyShape = NOTHING
    pay_essence: Figure = 0
    pay_hp: Figure = 0
    pay_faith: Figure = 0
    pay_demon: Figure = 0

    # Rewards.
    faith: Figure = 0
    demon: Figure = 0
    die_gain: Figure = 0
    die_at_least: Figure = 0
    draw: Figure = 0
    essence: Figure = 0
    heal: Figure = 0
    movement: Figure = 0
    gains: FewOfferings = FewOfferings()
    turns_holy: bool = False
    survives: bool = False
    ends: AnySide = NOTHING

    @property
    def trigger(self) -> Trigger:
        return Trigger.of(self.when)

    @property
    def completes_itself(self) -> bool:
        return self.trigger >= Trigger.STRUCK

    @property
    def is_deed(self) -> bool:
        return Trigger.PLAYED < self.trigger < Trigger.STRUCK

    @property
    def takes_offerings(self) -> bool:
        return self.has("offerings") or self.has("per_offering")

    def has(self, key: str) -> bool:
        """Whether the key differs from that of a card that leaves it out."""
        return bool(getattr(self, key) != type(self).model_fields[key].default)

    @field_validator("visits", "offerings", "gains", mode="before")
    @classmethod
    def _none_takes_away(cls, value: object, info: ValidationInfo) -> object:
        is_none = isinstance(value, str) and value.lower() == NOTHING
        return cls.model_fields[str(info.field_name)].default if is_none else value

    @field_validator("visits")
    @classmethod
    def _distinct(cls, sites: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(sites)) < len(sites):
            raise ValueError(f"must be different sites, from {', '.join(Site.words())}; a second visit adds nothing")
        return tuple(sorted(sites, key=Site.of))

    @field_validator("monster", mode="before")
    @classmethod
    def _one_monster(cls, monster: object) -> object:
        if isinstance(monster, list):
            raise ValueError(f"must be `{ANY}` or the key of one monster; for several, write a card for each")
        return monster

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        for key, triggers in TRIGGERS_FOR.items():
            if self.has(key) and self.trigger not in triggers:
                allowed = ", ".join(trigger.word for trigger in triggers)
                raise ValueError(f"`{key}` needs `when` to be one of {allowed}, not {self.when}")
        if self.has("offerings") and self.has("per_offering"):
            raise ValueError("takes `offerings` or `per_offering`, not both")
        if self.turns_holy and (self.die_gain or self.die_at_least):
            raise ValueError("`turns_holy` cannot go with `die_gain` or `die_at_least`")
        return self


class CardKind(Named[CardKeys]):
    @property
    def side(self) -> Side:
        return Side.of(self.sheet.side)


def seat_cards(sheets: Mapping[str, CardKeys]) -> Content[CardKind]:
    """A card as written keeps its slot. Added ones take the free slots in alphabetical order, the new slots first."""
    if len(sheets) > MAX_CARD_KINDS:
        raise ValueError(f"has {len(sheets)} kinds of card, and the limit is {MAX_CARD_KINDS}; mark some as `removed`")
    if (total := sum(sheet.copies for sheet in sheets.values())) > MAX_CARDS:
        raise ValueError(f"the copies of all cards must add up to between 0 and {MAX_CARDS}, not {total}")
    words: dict[int, str] = {}
    for word, sheet in sheets.items():
        written = sheet.was if sheet.has("was") else word
        if written in Card.words() and words.setdefault(Card.of(written), word) != word:
            raise ValueError(f"{words[Card.of(written)]} and {word} cannot both take the place of {written}")
    free = (slot for slot in (*range(CARD_KINDS, MAX_CARD_KINDS), *range(CARD_KINDS)) if slot not in words)
    words |= dict(zip(free, sorted(sheets.keys() - set(words.values())), strict=False))
    return Content([CardKind(slot, word, sheets[word]) for slot, word in words.items()])
