"""What a scenario file may hold. `position.py` checks that it also makes sense under the rules."""

import re
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from forgod_core.validation import Model
from forgod_env.engine.bans import bans_of
from forgod_env.engine.state import Phase, Question
from forgod_env.limits import (
    MAX_CARDS,
    MAX_FIGURE,
    MAX_HP,
    MAX_MOVEMENT,
    MAX_MULTIPLIER,
    MAX_PLAYERS,
    MAX_REVIVAL_ROUNDS,
    MAX_ROLLS,
    MAX_ROUNDS,
    MAX_TRAPS,
    MIN_PLAYERS,
)
from forgod_env.names import SHAPES, Monster, Site
from forgod_env.notation import notation_of, tidy_move
from forgod_env.ruleset import Dice, Offerings
from forgod_env.ruleset.figures import FewOfferings, Figure, Stock
from forgod_env.ruleset.schema import Die
from forgod_env.scenario.words import CardWord, MonsterWord, ruleset_of, word_among
from forgod_env.words import ClassWord, SideWord, SkillWord, StatWord, Word

FORMAT: Final = 1
#: The monster whose `immune_round` has a key of its own.
GOLEM = Monster.GOLEM.word


def _spot_or_holder(value: object) -> object:
    if isinstance(value, str) and re.fullmatch(r"[pP]\d", value):
        return value.lower()
    if value is None or (isinstance(value, list) and len(value) == 2 and all(type(n) is int for n in value)):
        return value
    raise ValueError(f"must be a tile such as [3, 0] or a holder such as p0, not {value!r}")


Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Seats = Annotated[list[Seat], Field(max_length=MAX_PLAYERS)]
SeatSet = Annotated[Seats, AfterValidator(sorted)]
Spot = tuple[int, int]
Round = Annotated[int, Field(ge=0, le=MAX_ROUNDS + MAX_REVIVAL_ROUNDS)]
Movement = Annotated[int, Field(ge=0, le=MAX_MOVEMENT)]
Pile = Annotated[list[CardWord], Field(max_length=MAX_CARDS)]
Hand = Annotated[Pile, AfterValidator(lambda cards: sorted(cards, key=lambda card: card.word))]
Ban = Annotated[Any, AfterValidator(lambda word, info: word_among(bans_of(ruleset_of(info)), word))]
Bans = Annotated[list[Ban], AfterValidator(lambda bans, info: [it for it in bans_of(ruleset_of(info)) if it in bans])]
Move = Annotated[str, AfterValidator(lambda text, info: tidy_move(text, notation_of(ruleset_of(info))))]
Sites = Annotated[list[Annotated[Site, Word(Site)]], AfterValidator(lambda sites: sorted(set(sites)))]


class HeroPosition(Model):
    hero_class: ClassWord | None = Field(alias="class")
    at: Spot | None = None
    hp: Annotated[int, Field(ge=0, le=MAX_HP)] | None = None
    dice: Dice = Dice()
    essence: Stock = 0
    offerings: Offerings = Offerings()
    faith: Stock = 0
    demon: Stock = 0
    corruption: Figure = 0
    corruption_on: StatWord | None = None
    cards: Hand = []
    bans: Bans = []
    knows_sword: bool = False
    traded: SeatSet = []
    cooldowns: dict[SkillWord, Figure] = {}
    hits: dict[Seat, Stock] = {}
    movement_left: Movement = 0
    readied: bool = False
    iron_stance: bool = False
    stealthed: bool = False
    bound: bool = False
    clone: Spot | None = None
    traps: Annotated[list[Spot], Field(max_length=MAX_TRAPS)] = []
    corpse: Spot | None = None
    revives: Round | None = None
    may_turn_corrupt: bool = False
    must_assign: bool = False
    must_discard: Annotated[int, Field(ge=0, le=MAX_CARDS)] = 0
    visited: Sites = []


class MonsterPosition(Model):
    hp: Annotated[int, Field(ge=0, le=MAX_HP * MAX_MULTIPLIER)] | None = None
    immune_round: Round = 0


class Used(Model):
    """What the hero whose turn it is has used so far."""

    acted: bool = False
    attacks: Figure = 0
    skills: Figure = 0
    spent: Figure = 0
    offers: Figure = 0
    trainings: Stock = 0


class PromptPosition(Model):
    question: Annotated[Question, Word(Question)]
    hero: Seat | None = None
    terms: Move | None = None
    card: CardWord | None = None
    given: Stock = 0


class LootPosition(Model):
    monster: MonsterWord | None = None
    offerings: FewOfferings = FewOfferings()
    killer_picks: Annotated[int, Field(ge=0, le=MAX_FIGURE * SHAPES)] = 0
    place: Figure = 0
    waiting: list[MonsterWord] = []


class SharedState(Model):
    """All of a position but its heroes."""

    round: Round = 1
    phase: Annotated[Phase, Word(Phase)] = Phase.TURN
    order: Seats | None = None
    turn: Seat | None = None
    movement: Movement = 0
    used: Used = Used()
    deeds: Hand = []
    prompt: PromptPosition | None = None
    to_act: Seat | None = None
    monsters: dict[MonsterWord, MonsterPosition] = {}
    meteor_barred_round: Round = 0
    golem_immune_round: Round = 0
    loot: LootPosition | None = None
    sword: Annotated[Spot | str | None, BeforeValidator(_spot_or_holder)] = None
    sword_public: bool = False
    deck: Pile = []
    discards: Hand = []
    completed: Hand = []
    rolls: Annotated[list[Die], Field(max_length=MAX_ROLLS)] = []
    ending: SideWord | None = None
    winners: SeatSet = []
    legal: list[Move] = []


class ExpectedHero(HeroPosition):
    hero_class: ClassWord | None = Field(None, alias="class")


class Expectation(SharedState):
    heroes: dict[Seat, ExpectedHero] = {}
    allows: list[Move] = []
    forbids: list[Move] = []


class ScenarioFile(SharedState):
    format: Literal[1] = FORMAT
    title: Annotated[str, BeforeValidator(str)] = ""
    rules: Any = None
    seed: Annotated[int, Field(ge=0, lt=2**64)] = 0
    heroes: Annotated[list[HeroPosition], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    play: list[Move] = []
    expect: Expectation = Expectation()
