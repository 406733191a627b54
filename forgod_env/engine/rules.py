"""A ruleset as the engine reads it: one read-only record, so that a new variant needs no compiling."""

import numpy as np

from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import LANDINGS
from forgod_env.engine.state import Tile
from forgod_env.limits import MAX_CARD_KINDS, MAX_LEVEL, MAX_MONSTERS, MAX_RADIUS, MONSTER_DICE
from forgod_env.names import ABILITIES, CLASSES, DIRECTIONS, SHAPES, SITES, SKILLS, STATS, Trigger

# Tiles are numbered in reading order, after `NOWHERE` and `EDGE`.
#: What lies beyond the outermost tiles, in every direction.
EDGE = 1
FIRST_TILE = 2
TILES = FIRST_TILE + 3 * MAX_RADIUS * (MAX_RADIUS + 1) + 1
#: The distance to and from `NOWHERE` and `EDGE`, beyond every range.
FAR = 127

# Where a way can lead. The goals that never move come first, so that one cache line has them all.
TEMPLE = 0
CASTLE = 1
VILLAGE = 2  # Plus the class.
LAIR = VILLAGE + CLASSES  # Plus the monster.
SITE = LAIR + MAX_MONSTERS  # Plus the site.
ONTO = SITE + SITES  # Plus the tile.
BESIDE = ONTO + TILES  # Plus the tile.
GOALS = BESIDE + TILES
#: The length of a way that does not exist.
NO_WAY = 1_000_000


class Traveller(Name):
    """Heroes differ in which tiles they avoid."""

    BURNS = 0
    FIREPROOF = 1
    BARRED = 2  # Fireproof, but kept off the temple.


class Board(Record):
    tiles: int = field(np.int16)  # One more than the last tile.
    temple: int = field(Tile)
    castle: int = field(Tile)
    terrain: Row = field(np.int16, TILES)
    cost: Row = field(np.int16, TILES)  # Of a step onto the tile.
    least_cost: int = field(np.int16)
    village: Row = field(np.int16, TILES)  # Whose village the tile is.
    lair: Row = field(np.int16, TILES)  # Whose lair the tile is.
    sites: Row = field(np.int16, TILES)  # As bits: what the tile is to any hero.
    lair_distance: Row = field(np.int8, TILES)  # To the nearest lair.
    grave: Row = field(Tile, TILES)  # Where the corpse lies of a hero who dies on the tile.
    q: Row = field(np.int16, TILES)
    r: Row = field(np.int16, TILES)
    neighbour: Row = field(Tile, TILES, DIRECTIONS)
    homes: Row = field(Tile, CLASSES, TILES)  # The tiles to try for a hero placed at home, best first.
    hideouts: Row = field(Tile, TILES)  # Where the sword may be hidden.
    hideout_count: int = field(np.int16)
    distance: Row = field(np.int8, TILES, TILES)
    landing: Row = field(Tile, TILES, len(LANDINGS))  # The tile at each of `LANDINGS`.
    way: Row = field(np.int32, len(Traveller), TILES, GOALS)  # The movement that it costs to reach the goal.
    closer: Row = field(np.uint8, len(Traveller), TILES, GOALS)  # As bits: the directions that shorten the way.


class ClassRules(Record):
    max_hp: Row = field(np.int16, MAX_LEVEL + 1)
    dice: Row = field(np.int16, STATS, 2)


class SkillRules(Record):
    cost: int = field(np.int16)
    cooldown: int = field(np.int16)
    strength: int = field(np.int16)


class AbilityRules(Record):
    occasion: int = field(np.int16)
    threshold: int = field(np.int16)
    amount: int = field(np.int16)


class MonsterRules(Record):
    hp: int = field(np.int16)
    dice: Row = field(np.int16, MONSTER_DICE)  # 1 at each position that counts towards its sum.
    offerings: Row = field(np.int16, SHAPES)
    revives_at: int = field(np.int16)
    lair: int = field(Tile)
    numbered: Row = field(Tile, DIRECTIONS)
    numbered_count: int = field(np.int16)
    overheals: bool = field(np.bool_)
    able: int = field(np.int64)  # As bits: the abilities that it has while it lives.
    abilities: Many[AbilityRules] = field(AbilityRules, ABILITIES)


class HeroTest(Record):
    """What a card asks of a hero. `NONE` asks nothing."""

    soul: int = field(np.int16)
    hero_class: int = field(np.int16)
    site: int = field(np.int16)
    sword: bool = field(np.bool_)


class CardRules(Record):
    """A field that is not explained here has the name of its key. One that takes a word is `NONE` without it."""

    copies: int = field(np.int16)
    side: int = field(np.int16)
    when: int = field(np.int16)

    hero: HeroTest = field(HeroTest)
    visits: int = field(np.int64)  # As bits.
    needs_faith: int = field(np.int16)
    needs_demon: int = field(np.int16)
    needs_die: int = field(np.int16)
    needs_level: int = field(np.int16)
    needs_round: int = field(np.int16)
    hp_at_most: int = field(np.int16)
    leads_in: int = field(np.int16)
    trails_in: int = field(np.int16)
    allows_ties: bool = field(np.bool_)

    other: HeroTest = field(HeroTest)
    other_traded: bool = field(np.bool_)
    other_leads_in: int = field(np.int16)
    monster: int = field(np.int16)
    weapons: int = field(np.int64)  # As bits, for `Turn.weapon`. 0 asks for none.

    offerings: Row = field(np.int16, SHAPES)
    any_offerings: int = field(np.int16)
    per_offering: int = field(np.int16)
    pay_essence: int = field(np.int16)
    pay_hp: int = field(np.int16)
    pay_faith: int = field(np.int16)
    pay_demon: int = field(np.int16)

    faith: int = field(np.int16)
    demon: int = field(np.int16)
    die_gain: int = field(np.int16)
    die_at_least: int = field(np.int16)
    draw: int = field(np.int16)
    essence: int = field(np.int16)
    heal: int = field(np.int16)
    movement: int = field(np.int16)
    gains: Row = field(np.int16, SHAPES)
    turns_holy: bool = field(np.bool_)
    ends: int = field(np.int16)


class Rules(Record):
    """`tables.SETTINGS` names the ruleset key behind each single value."""

    read_only = True

    max_rounds: int = field(np.int16)
    swap_on_landmarks: bool = field(np.bool_)
    fire_damage: int = field(np.int16)
    castle_damage: int = field(np.int16)
    heal_own: int = field(np.int16)
    heal_other: int = field(np.int16)
    sword_on_castle: bool = field(np.bool_)
    starting_cards: int = field(np.int16)
    truce_rounds: int = field(np.int16)

    movement_dice: int = field(np.int16)
    move_after_acting: bool = field(np.bool_)
    attack_limit: int = field(np.int16)
    skill_limit: int = field(np.int16)
    offer_limit: int = field(np.int16)
    training_cost: int = field(np.int16)
    training_gain: int = field(np.int16)

    charge_distance: int = field(np.int16)
    charge_cut: int = field(np.int16)
    throw_reach: int = field(np.int16)
    throw_range: int = field(np.int16)
    wave_range: int = field(np.int16)
    trap_limit: int = field(np.int16)
    shuriken_multiplier: int = field(np.int16)
    arrow_range: int = field(np.int16)
    arrow_monster_range: int = field(np.int16)
    meteor_range: int = field(np.int16)
    meteor_multiplier: int = field(np.int16)

    meteor_area: int = field(np.int16)
    burst_area: int = field(np.int16)
    backstab_range: int = field(np.int16)
    shuriken_range: int = field(np.int16)
    death_essence_percent: int = field(np.int16)
    death_faith: int = field(np.int16)
    death_demon: int = field(np.int16)
    death_cards: int = field(np.int16)
    loot_descends: bool = field(np.bool_)
    killer_percent: int = field(np.int16)

    first_die: int = field(np.int16)
    die_per_kill: int = field(np.int16)
    max_die: int = field(np.int16)
    die_gain_corrupts: bool = field(np.bool_)
    revival_rounds: int = field(np.int16)
    revival_percent: int = field(np.int16)
    revival_cards: int = field(np.int16)
    revival_may_corrupt: bool = field(np.bool_)

    rewards_keep_side: bool = field(np.bool_)
    draw_every: int = field(np.int16)
    last_draw_every: int = field(np.int16)
    hand_limit: int = field(np.int16)
    kept_cards: int = field(np.int16)
    asks_for_discards: bool = field(np.bool_)
    is_extended: bool = field(np.bool_)

    card_slots: int = field(np.int16)  # One more than the last in use.
    monster_slots: int = field(np.int16)
    # Sets of cards, as bits: by trigger, those that need not be held, and those that save their holder's life.
    triggered: Row = field(np.int64, len(Trigger))
    unheld: int = field(np.int64)
    saving: int = field(np.int64)
    quenchers: int = field(np.int64)  # As bits: the monsters whose death puts out the fire.
    visited_sites: int = field(np.int64)  # As bits: those that some card asks a hero to visit.
    # For players: the least faith that a card needs to bring about the angel ending, and whose death does, or `NONE`.
    ending_faith: int = field(np.int16)
    ending_monster: int = field(np.int16)

    classes: Many[ClassRules] = field(ClassRules, CLASSES)
    skills: Many[SkillRules] = field(SkillRules, SKILLS)
    monsters: Many[MonsterRules] = field(MonsterRules, MAX_MONSTERS)
    cards: Many[CardRules] = field(CardRules, MAX_CARD_KINDS)
    board: Board = field(Board)
