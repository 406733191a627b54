"""The entries of the `vector` observation. docs/observations.md explains each."""

from typing import Any

import numpy as np

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.state import QUESTIONS, Phase
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MAX_TRAPS
from forgod_env.names import CARD_KINDS, CLASS_SKILLS, CLASSES, DIRECTIONS, MONSTERS, SHAPES, SIDES, SITES, STATS


def floats(*shape: int) -> Any:
    return field(np.float32, *shape)


class Place(Record):
    present: float = floats()
    q: float = floats()
    r: float = floats()


class HeroView(Record):
    seated: float = floats()
    hero_class: Row = floats(CLASSES)
    at: Place = field(Place)
    distance: float = floats()
    adjacent: float = floats()
    way_to_temple: float = floats()
    hp: float = floats()
    max_hp: float = floats()
    dice: Row = floats(STATS, 2)
    essence: float = floats()
    offerings: Row = floats(SHAPES)
    faith: float = floats()
    demon: float = floats()
    corrupt: float = floats()
    corruption: float = floats()
    corruption_on: Row = floats(STATS)
    may_turn_corrupt: float = floats()
    must_assign: float = floats()
    hand_size: Row = floats(SIDES)
    knows_sword: float = floats()
    holds_sword: float = floats()
    cooldowns: Row = floats(CLASS_SKILLS)
    readied: float = floats()
    stance: float = floats()
    stealthed: float = floats()
    bound: float = floats()
    revives_in: float = floats()
    turn_order: float = floats()
    movement: float = floats()
    has_turn: float = floats()
    to_act: float = floats()
    in_prompt: float = floats()
    winner: float = floats()
    traded: Row = floats(MAX_PLAYERS)
    hits: Row = floats(MAX_PLAYERS)
    corpse: Place = field(Place)
    marks: Many[Place] = field(Place, MAX_TRAPS)


class MonsterView(Record):
    hp: float = floats()
    way: float = floats()
    adjacent: float = floats()
    effect: float = floats()
    loot_order: float = floats()


class SwordView(Record):
    at: Place = field(Place)
    public: float = floats()
    way: float = floats()


class SurroundingsView(Record):
    way_to_castle: float = floats()
    way_home: float = floats()
    on_temple: float = floats()
    on_castle: float = floats()
    in_village: float = floats()
    on_hill: float = floats()
    on_fire: float = floats()
    step_cost: Row = floats(DIRECTIONS)
    step_burns: Row = floats(DIRECTIONS)


class TurnView(Record):
    round_number: float = floats()
    rounds_left: float = floats()
    phase: Row = floats(len(Phase))
    ending: Row = floats(SIDES)
    lead: Row = floats(SIDES)
    acted: float = floats()
    attacks: float = floats()
    skills: float = floats()
    spent: float = floats()
    offers: float = floats()


class PromptView(Record):
    question: Row = floats(QUESTIONS)
    offered: Row = floats(SHAPES)
    asked: Row = floats(SHAPES)
    card_side: Row = floats(SIDES)
    given: float = floats()
    loot: Row = floats(SHAPES)
    killer_picks: float = floats()


class CardsView(Record):
    hand: Row = floats(CARD_KINDS)
    deeds: Row = floats(CARD_KINDS)
    discards: Row = floats(CARD_KINDS)
    completed: Row = floats(CARD_KINDS)
    deck_size: float = floats()


class Vector(Record):
    turn: TurnView = field(TurnView)
    prompt: PromptView = field(PromptView)
    cards: CardsView = field(CardsView)
    sword: SwordView = field(SwordView)
    around: SurroundingsView = field(SurroundingsView)
    monsters: Many[MonsterView] = field(MonsterView, MONSTERS)
    heroes: Many[HeroView] = field(HeroView, MAX_PLAYERS)  # The observer first, then on in seat order.


class MoreCardsView(Record):
    hand: Row = floats(MAX_CARD_KINDS - CARD_KINDS)
    deeds: Row = floats(MAX_CARD_KINDS - CARD_KINDS)
    discards: Row = floats(MAX_CARD_KINDS - CARD_KINDS)
    completed: Row = floats(MAX_CARD_KINDS - CARD_KINDS)


class MoreHeroView(Record):
    visited: Row = floats(SITES)
    must_discard: float = floats()


class More(Record):
    """What follows `Vector` under an extended ruleset."""

    discarding: float = floats()
    cards: MoreCardsView = field(MoreCardsView)
    monsters: Many[MonsterView] = field(MonsterView, MAX_MONSTERS - MONSTERS)
    heroes: Many[MoreHeroView] = field(MoreHeroView, MAX_PLAYERS)
