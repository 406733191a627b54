"""The shape of a ruleset and the range of every value. default.yaml holds the values."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainSerializer, field_validator, model_validator

from forgod_core.mistakes import did_you_mean, show
from forgod_core.rules.overrides import Data, difference, merged
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import AnyCase, Model, validate
from forgod_env import limits
from forgod_env.names import CARD_KINDS, MONSTERS, MOVELESS_CARD
from forgod_env.ruleset.board import Layout, parse_map, tidy_map
from forgod_env.ruleset.cards import CardKeys, CardKind, seat_cards
from forgod_env.ruleset.content import ANY, Content, Key, WithoutRemoved
from forgod_env.ruleset.editing import Edit
from forgod_env.ruleset.figures import Figure, Hp, Multiplier, PositiveFigure
from forgod_env.ruleset.hp_table import HpTable, not_overtaken
from forgod_env.ruleset.identity import identity_of
from forgod_env.ruleset.intent import Intent
from forgod_env.ruleset.monsters import MonsterKeys, MonsterKind, seat_monsters
from forgod_env.ruleset.written import DEFAULT_FILE, cards_data, monsters_data, written

FORMAT = 1

#: One training roll can take a die from its lowest face to its highest, and no further.
MAX_TRAINING_GAIN = limits.DIE_FACES - 1

Percent = Annotated[int, Field(ge=0, le=100)]
Level = Annotated[int, Field(ge=limits.MIN_LEVEL, le=limits.MAX_LEVEL)]
CorruptionDie = Annotated[int, Field(ge=1, le=limits.MAX_CORRUPTION_DIE)]
Die = Annotated[int, Field(ge=1, le=limits.DIE_FACES)]
DicePair = Annotated[tuple[Die, Die], AfterValidator(lambda pair: (max(pair), min(pair)))]


class Dice(Model):
    """The two dice of each stat, the higher first."""

    str: DicePair = (1, 1)
    dex: DicePair = (1, 1)
    int: DicePair = (1, 1)

    def values(self) -> tuple[DicePair, DicePair, DicePair]:
        """The pairs of dice in the order of `Stat`."""
        return self.str, self.dex, self.int


class BoardRules(Model):
    map: str
    swap_on_landmarks: bool

    @field_validator("map")
    @classmethod
    def _playable(cls, text: str) -> str:
        text = tidy_map(text)
        parse_map(text)
        return text

    @property
    def layout(self) -> Layout:
        return parse_map(self.map)


class TileRules(Model):
    cost: PositiveFigure


class FireRules(TileRules):
    damage: Figure


class VillageRules(TileRules):
    heal_own: Figure
    heal_other: Figure


class Terrains(Model):
    plain: TileRules
    swamp: TileRules
    hill: TileRules
    fire: FireRules
    village: VillageRules
    temple: TileRules
    castle: TileRules


class CastleRules(Model):
    holy_entry_damage: Figure


class SwordRules(Model):
    start: Annotated[Literal["hidden", "castle"], AnyCase]
    min_distance: Figure


class SetupRules(Model):
    cards: Figure
    keep: Figure


class TruceRules(Model):
    rounds: Figure


class TurnRules(Model):
    movement_dice: Annotated[int, Field(ge=0, le=limits.MAX_MOVEMENT_DICE)]
    move_after_acting: bool
    attacks: Figure
    skills: Figure
    trade_offers: Figure


class TrainingRules(Model):
    cost_per_level: PositiveFigure
    gain: Annotated[int, Field(ge=1, le=MAX_TRAINING_GAIN)]


class ClassKeys(Model):
    max_hp: Annotated[Mapping[Level, Hp], AfterValidator(HpTable), PlainSerializer(lambda table: dict(table))]
    dice: Dice

    def max_hp_at(self, level: int) -> int:
        return HpTable(self.max_hp).at(level)


class Classes(Model):
    warrior: ClassKeys
    rogue: ClassKeys
    mage: ClassKeys


class SkillKeys(Model):
    cost: Figure
    cooldown: Figure


class StrongSkillKeys(SkillKeys):
    strength: Annotated[int, Field(ge=0, le=limits.MAX_STRENGTH)]


class RangedSkillKeys(StrongSkillKeys):
    range: PositiveFigure


class ChargeRules(SkillKeys):
    distance: PositiveFigure
    cut: Figure


class ThrowRules(StrongSkillKeys):
    reach: PositiveFigure
    range: Annotated[int, Field(ge=1, le=limits.MAX_THROW_RANGE)]


class TrapRules(StrongSkillKeys):
    limit: Annotated[int, Field(ge=1, le=limits.MAX_TRAPS)]


class ShurikenRules(RangedSkillKeys):
    far_multiplier: Multiplier


class ArrowRules(RangedSkillKeys):
    monster_range: PositiveFigure


class BurstRules(StrongSkillKeys):
    area: Annotated[int, Field(ge=1, le=limits.MAX_AREA)]


class MeteorRules(RangedSkillKeys):
    area: Annotated[int, Field(ge=0, le=limits.MAX_AREA)]
    enhanced_multiplier: Multiplier


class Skills(Model):
    charge: ChargeRules
    power_strike: StrongSkillKeys
    throw: ThrowRules
    iron_stance: StrongSkillKeys
    sword_wave: RangedSkillKeys
    poison: StrongSkillKeys
    trap: TrapRules
    backstab: RangedSkillKeys
    stealth: SkillKeys
    shuriken: ShurikenRules
    enhance: SkillKeys
    arrow: ArrowRules
    clone: StrongSkillKeys
    burst: BurstRules
    meteor: MeteorRules


class LootRules(Model):
    order: Annotated[Literal["ascending", "descending"], AnyCase]
    killer_percent: Percent


class CorruptionRules(Model):
    first_die: CorruptionDie
    per_kill: Figure
    max_die: CorruptionDie
    die_gain_corrupts: bool

    @model_validator(mode="after")
    def _first_die_fits(self) -> Self:
        if self.first_die > self.max_die:
            raise ValueError(f"first_die must be from 1 to max_die, which is {self.max_die}, not {self.first_die}")
        return self


class DeathRules(Model):
    """What a hero loses by dying."""

    essence_percent: Percent
    faith: Figure
    demon: Figure
    cards: Figure


class RevivalRules(Model):
    rounds: Annotated[int, Field(ge=1, le=limits.MAX_REVIVAL_ROUNDS)]
    hp_percent: Annotated[int, Field(ge=1, le=100)]
    cards: Figure
    may_turn_corrupt: bool


class DeckRules(Model):
    rewards_keep_side: bool
    draw_every: Figure
    last_draw_every: Figure
    hand_limit: Figure


class VictoryRules(Model):
    demon_king_needs_card: bool


if TYPE_CHECKING:
    Cards = Content[CardKind]
    Monsters = Content[MonsterKind]
else:
    Cards = Annotated[dict[Key, CardKeys], AfterValidator(seat_cards), WithoutRemoved, PlainSerializer(cards_data)]
    Monsters = Annotated[
        dict[Key, MonsterKeys], AfterValidator(seat_monsters), WithoutRemoved, PlainSerializer(monsters_data)
    ]


class Ruleset(Model, BaseRuleset):
    """Every number and switch of one game. Immutable, and equal and hashable by value. Make one with `load_ruleset`."""

    # A slot is neither copied nor pickled, so the remembered hash cannot go stale.
    __slots__ = ("_hash",)

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    max_rounds: Annotated[int, Field(ge=1, le=limits.MAX_ROUNDS)]
    board: BoardRules
    terrain: Terrains
    castle: CastleRules
    sword: SwordRules
    setup: SetupRules
    truce: TruceRules
    turn: TurnRules
    training: TrainingRules
    classes: Classes
    skills: Skills
    monsters: Monsters
    loot: LootRules
    corruption: CorruptionRules
    death: DeathRules
    revival: RevivalRules
    deck: DeckRules
    victory: VictoryRules
    cards: Cards
    intent: Intent

    @model_validator(mode="after")
    def _content_agrees(self) -> Self:
        monsters = self.monsters.by_word
        if twins := sorted(self.cards.by_word.keys() & monsters.keys()):
            raise ValueError(f"cards.{twins[0]}: a monster has the same key; give one of them another")
        for word, card in self.cards:
            if card.monster not in (ANY, *monsters):
                raise ValueError(
                    f"cards.{word}.monster: must be one of {', '.join((ANY, *monsters))}, not {show(card.monster)}"
                    f"{did_you_mean(card.monster, monsters)}; if that monster is removed, change or remove this card"
                )
        if strays := sorted(self.board.layout.lairs.keys() - set(self.monsters.kinds)):
            raise ValueError(f"board.map: has a lair {strays[0] + 1}, but no monster has `lair: {strays[0] + 1}`")
        return self

    @property
    def asks_for_discards(self) -> bool:
        return bool(self.setup.keep < self.setup.cards or self.deck.hand_limit or self.death.cards)

    @property
    def is_extended(self) -> bool:
        """Whether it has moves or facts that the actions and observations of the game as written have no room for."""
        has_more = self.cards.slots > CARD_KINDS or self.monsters.slots > MONSTERS
        return (
            has_more
            or self.asks_for_discards
            or any(
                card.sheet.visits or (card == MOVELESS_CARD and not card.sheet.completes_itself)
                for card in self.cards.kinds
            )
        )

    def named(self, word: str) -> CardKind | MonsterKind | None:
        return self.cards.by_word.get(word, self.monsters.by_word.get(word))

    def needs_no_card(self, card: CardKind) -> bool:
        """Whether anyone may complete it without holding it. Only a card that ends the game can be so."""
        return not (self.victory.demon_king_needs_card or card.sheet.is_deed) and card.sheet.has("ends")

    def to_dict(self) -> dict[str, Any]:
        data = self.model_dump(mode="json")
        for word, rules in self.classes:
            data["classes"][word]["max_hp"] = rules.max_hp.over(getattr(default_ruleset().classes, word).max_hp)
        return data

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        def inherit(key: str, old: Data, new: Data) -> Data:
            return not_overtaken(old, new) if key == "max_hp" else old

        edit = Edit(base := self.model_dump(), overrides, source)
        data = edit.finish(merged(deepcopy(base), edit.overrides, inherit))
        return validate(type(self), data, source, other_keys=other_keys)

    def identity(self) -> dict[str, Any]:
        return identity_of(self.to_dict(), default_ruleset().to_dict())

    def overrides(self) -> dict[str, Any]:
        return difference(default_ruleset().to_dict(), self.to_dict())

    def __hash__(self) -> int:
        remembered: int | None = getattr(self, "_hash", None)
        if remembered is None:
            remembered = hash(tuple(self))
            object.__setattr__(self, "_hash", remembered)
        return remembered


@cache
def default_ruleset() -> Ruleset:
    return validate(Ruleset, written(), str(DEFAULT_FILE))
