"""The shape of a ruleset and the range of every value. default.yaml holds the values."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainSerializer, field_validator, model_validator

from forgod_core.files import read_yaml
from forgod_core.rules.overrides import Data, difference, merged
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import AnyCase, Model, validate
from forgod_env import limits
from forgod_env.ruleset.board import Layout, parse_map, tidy_map
from forgod_env.ruleset.hp_table import HpTable, not_overtaken
from forgod_env.ruleset.intent import Intent

FORMAT = 1
DEFAULT_FILE = Path(__file__).with_name("default.yaml")
#: One training roll can take a die from its lowest face to its highest, and no further.
MAX_TRAINING_GAIN = limits.DIE_FACES - 1

Figure = Annotated[int, Field(ge=0, le=limits.MAX_FIGURE)]
PositiveFigure = Annotated[int, Field(ge=1, le=limits.MAX_FIGURE)]
Stock = Annotated[int, Field(ge=0, le=limits.MAX_STOCK)]
Multiplier = Annotated[int, Field(ge=0, le=limits.MAX_MULTIPLIER)]
Hp = Annotated[int, Field(ge=1, le=limits.MAX_HP)]
Level = Annotated[int, Field(ge=limits.MIN_LEVEL, le=limits.MAX_LEVEL)]
CorruptionDie = Annotated[int, Field(ge=1, le=limits.MAX_CORRUPTION_DIE)]
Die = Annotated[int, Field(ge=1, le=limits.DIE_FACES)]
DicePair = Annotated[tuple[Die, Die], AfterValidator(lambda pair: (max(pair), min(pair)))]
DiePosition = Annotated[int, Field(ge=1, le=limits.MONSTER_DICE)]


class Offerings(Model):
    """A number of each shape, up to what a hero can hold."""

    circle: Stock = 0
    triangle: Stock = 0
    square: Stock = 0

    def values(self) -> tuple[int, int, int]:
        """The numbers in the order of `Shape`."""
        return self.circle, self.triangle, self.square


class FewOfferings(Offerings):
    """A number of each shape, up to what a monster can carry or a card can ask for."""

    circle: Figure = 0
    triangle: Figure = 0
    square: Figure = 0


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


class ChargeRules(SkillKeys):
    distance: PositiveFigure
    cut: Figure


class ThrowRules(SkillKeys):
    range: Annotated[int, Field(ge=1, le=limits.MAX_THROW_RANGE)]


class SwordWaveRules(SkillKeys):
    range: PositiveFigure


class TrapRules(SkillKeys):
    limit: Annotated[int, Field(ge=1, le=limits.MAX_TRAPS)]


class ShurikenRules(SkillKeys):
    far_multiplier: Multiplier


class ArrowRules(SkillKeys):
    range: PositiveFigure
    monster_range: PositiveFigure


class MeteorRules(SkillKeys):
    range: PositiveFigure
    enhanced_multiplier: Multiplier


class Skills(Model):
    charge: ChargeRules
    power_strike: SkillKeys
    throw: ThrowRules
    iron_stance: SkillKeys
    sword_wave: SwordWaveRules
    poison: SkillKeys
    trap: TrapRules
    backstab: SkillKeys
    stealth: SkillKeys
    shuriken: ShurikenRules
    enhance: SkillKeys
    arrow: ArrowRules
    clone: SkillKeys
    burst: SkillKeys
    meteor: MeteorRules


class MonsterKeys(Model):
    hp: Hp
    dice: Annotated[tuple[DiePosition, ...], Field(min_length=1, max_length=limits.MONSTER_DICE)]
    offerings: FewOfferings
    revives_at: Figure
    effect: bool

    @field_validator("dice")
    @classmethod
    def _distinct(cls, positions: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(positions)) < len(positions):
            raise ValueError(f"must be different positions from 1 to {limits.MONSTER_DICE}, not {list(positions)}")
        return tuple(sorted(positions))


class EffectMonsterRules(MonsterKeys):
    effect_at: Figure


class HydraRules(EffectMonsterRules):
    heal_multiplier: Multiplier
    overheal: bool


class Monsters(Model):
    harpy: EffectMonsterRules
    grindylow: EffectMonsterRules
    lich: EffectMonsterRules
    troll: MonsterKeys
    hydra: HydraRules
    golem: EffectMonsterRules
    balrog: MonsterKeys


class LootRules(Model):
    order: Annotated[Literal["ascending", "descending"], AnyCase]
    killer_percent: Annotated[int, Field(ge=0, le=100)]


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


class RevivalRules(Model):
    rounds: Annotated[int, Field(ge=1, le=limits.MAX_REVIVAL_ROUNDS)]
    hp_percent: Annotated[int, Field(ge=1, le=100)]
    cards: Figure
    may_turn_corrupt: bool


class DeckRules(Model):
    rewards_keep_side: bool
    draw_every: Figure


class VictoryRules(Model):
    demon_king_needs_card: bool


class CardKeys(Model):
    copies: Annotated[int, Field(ge=0, le=limits.MAX_CARDS)] = 0
    faith: Figure = 0
    demon: Figure = 0
    die_gain: Figure = 0
    die_at_least: Figure = 0
    draw: Figure = 0


class PrayerRules(CardKeys):
    offerings: PositiveFigure


class GodsVictoryRules(CardKeys):
    offerings: FewOfferings


class SlayDemonKingRules(CardKeys):
    needs_faith: Figure


class GrowthRules(CardKeys):
    allows_ties: bool


class ProofOfCorruptionRules(CardKeys):
    needs_die: Figure


class Cards(Model):
    prayer: PrayerRules
    circle_offering: CardKeys
    triangle_offering: CardKeys
    square_offering: CardKeys
    attack_balrog: CardKeys
    slay_balrog: CardKeys
    angels_protection: CardKeys
    gods_victory: GodsVictoryRules
    slay_demon_king: SlayDemonKingRules
    circle_tribute: CardKeys
    triangle_tribute: CardKeys
    square_tribute: CardKeys
    first_strike: CardKeys
    growth: GrowthRules
    village_raid: CardKeys
    betrayal: CardKeys
    temptation: CardKeys
    proof_of_corruption: ProofOfCorruptionRules
    draw_sword: CardKeys

    @model_validator(mode="after")
    def _deck_fits(self) -> Self:
        total = sum(card.copies for _, card in self)
        if total > limits.MAX_CARDS:
            raise ValueError(f"the copies of all cards must add up to between 0 and {limits.MAX_CARDS}, not {total}")
        return self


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
    revival: RevivalRules
    deck: DeckRules
    victory: VictoryRules
    cards: Cards
    intent: Intent

    def to_dict(self) -> dict[str, Any]:
        data = self.model_dump(mode="json")
        for word, rules in self.classes:
            data["classes"][word]["max_hp"] = rules.max_hp.over(getattr(default_ruleset().classes, word).max_hp)
        return data

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        def inherit(key: str, old: Data, new: Data) -> Data:
            return not_overtaken(old, new) if key == "max_hp" else old

        return validate(type(self), merged(self.model_dump(), overrides, inherit), source, other_keys=other_keys)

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
    return validate(Ruleset, read_yaml(DEFAULT_FILE), str(DEFAULT_FILE))
