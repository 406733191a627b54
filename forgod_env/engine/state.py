"""A game's whole state, as one record. Copying a game is copying its bytes."""

import numpy as np

from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.limits import MAX_CARD_KINDS, MAX_CARDS, MAX_MONSTERS, MAX_PLAYERS, MAX_ROLLS, MAX_TRAPS
from forgod_env.names import CLASS_SKILLS, SHAPES, SIDES, STATS

#: No seat, stat, class or ending.
NONE = -1
#: The tile of whatever is off the board. Tables have a row for it: it is next to nothing and far from everything.
NOWHERE = 0
#: A tile's number. It is unsigned, which spares each look-up in a table the test for a negative index.
Tile = np.uint16


class Phase(Name):
    SETUP = 0
    REVIVALS = 1
    TURN_DUE = 2  # The hero's waiting choices come before step 1 of its turn.
    TURN = 3
    MONSTERS = 4
    OVER = 5


class Question(Name):
    """What a prompt asks. With `NOTHING`, the hero whose turn it is chooses an action."""

    NOTHING = 0
    CLASS = 1
    CUT = 2
    LAND = 3
    TERMS = 4
    TRADE = 5
    TURN_CORRUPT = 6
    TURN_HOLY = 7
    GIVE_MORE = 8
    ASSIGN = 9
    LOOT = 10
    PRAYER = 11  # For any card that takes offerings of any shape.
    DISCARD = 12


#: The questions that the game as written asks.
QUESTIONS = Question.DISCARD.value


class Goal(Name):
    """What a seat is told to play for. No rule reads it: training pays by it, and the `features` encoder shows it."""

    WIN = 0
    RUSH = 1  # To win early.
    ANGEL = 2  # To win by that ending.
    DEMON = 3
    STALL = 4  # To keep the game from ending.
    ALLY = 5  # Its own win or its ally's.
    KINGMAKER = 6  # The same, but only while it is far behind.
    HUNT = 7  # To slay monsters.


class Hero(Record):
    bans: int = field(np.int64)  # As bits: see bans.py.
    held: int = field(np.uint32)  # Hidden. The kinds of which `cards` has any, as bits.
    essence: int = field(np.int32)
    offerings: Row = field(np.int32, SHAPES)  # While the hero is dead, these lie on its corpse.
    faith: int = field(np.int32)
    demon: int = field(np.int32)
    hits: Row = field(np.int32, MAX_PLAYERS)  # How often it has hit each seat's hero.
    hero_class: int = field(np.int16)
    tile: int = field(Tile)
    hp: int = field(np.int16)
    dice: Row = field(np.int16, STATS, 2)  # The higher of each pair first.
    movement: int = field(np.int16)  # Left this round.
    corruption: int = field(np.int16)  # The die; 0 is holy.
    corruption_on: int = field(np.int16)
    ready_round: Row = field(np.int16, CLASS_SKILLS)
    clone: int = field(Tile)
    traps: Row = field(Tile, MAX_TRAPS)  # The newest first.
    corpse: int = field(Tile)
    revival_round: int = field(np.int16)
    visited: int = field(np.int16)  # As bits: the sites that it has stood on, of those that some card asks for.
    must_discard: int = field(np.int16)  # Cards, whatever the hand limit.
    goal: int = field(np.int8)  # Hidden.
    ally: int = field(np.int8)  # Hidden. For the goals that have one: how many seats after this one it sits.
    hand_size: Row = field(np.int16, SIDES)
    cards: Row = field(np.uint8, MAX_CARD_KINDS)  # Hidden. Copies held of each kind.
    traded: Row = field(np.uint8, MAX_PLAYERS)
    readied: bool = field(np.bool_)  # Power Strike, Poison or Enhance, by class.
    stance: bool = field(np.bool_)
    stealthed: bool = field(np.bool_)
    bound: bool = field(np.bool_)
    knows_sword: bool = field(np.bool_)
    may_turn_corrupt: bool = field(np.bool_)
    must_assign: bool = field(np.bool_)


class Turn(Record):
    """What the hero whose turn it is has used up so far."""

    trainings: int = field(np.int32)
    attacks: int = field(np.int16)
    skills: int = field(np.int16)
    spent: int = field(np.int16)
    offers: int = field(np.int16)
    weapon: int = field(np.uint16)  # As a bit, while a move is carried out: its skill, or `SKILLS` for a basic attack.
    acted: bool = field(np.bool_)
    deeds: Row = field(np.uint8, MAX_CARD_KINDS)  # Hidden. Copies in hand whose deed is done.


class Prompt(Record):
    given: int = field(np.int32)  # Offerings given to the card so far.
    question: int = field(np.int16)
    hero: int = field(np.int16)  # Who is thrown, or offered a trade.
    terms: int = field(np.int16)
    card: int = field(np.int16)


class Loot(Record):
    """The offerings of the slain monsters that are not yet shared out."""

    monster: int = field(np.int16)
    offerings: Row = field(np.int16, SHAPES)
    killer_picks: int = field(np.int16)
    place: int = field(np.int16)  # Where the rotation goes on, among the lair's numbered tiles.
    waiting: Row = field(np.int8, MAX_MONSTERS)
    waiting_count: int = field(np.int16)


class Sword(Record):
    tile: int = field(Tile)  # Hidden, unless public.
    holder: int = field(np.int16)
    public: bool = field(np.bool_)


class Deck(Record):
    left: int = field(np.int16)
    discards: Row = field(np.uint8, MAX_CARD_KINDS)
    completed: Row = field(np.uint8, MAX_CARD_KINDS)  # These join the discards when the turn or monster phase ends.
    cards: Row = field(np.int8, MAX_CARDS)  # Hidden. The top card first.


class Chance(Record):
    """The dice to come, which are hidden: first those that a scenario fixes, then those that follow from the seed."""

    seed: np.uint64 = field(np.uint64)
    fixed_count: int = field(np.int16)
    fixed: Row = field(np.int8, MAX_ROLLS)  # The next one last.


class GameState(Record):
    players: int = field(np.int16)
    phase: int = field(np.int16)
    round_number: int = field(np.int16)
    order: Row = field(np.int16, MAX_PLAYERS)
    place: int = field(np.int16)  # In `order`, of the hero whose turn it is.
    seat: int = field(np.int16)  # Of that hero.
    to_act: int = field(np.int16)
    monster_hp: Row = field(np.int16, MAX_MONSTERS)
    meteor_barred_round: int = field(np.int16)
    immune_round: Row = field(np.int16, MAX_MONSTERS)  # In which basic attacks deal each monster nothing.
    ending: int = field(np.int16)
    winners: Row = field(np.uint8, MAX_PLAYERS)
    picks_classes: bool = field(np.bool_)
    sword: Sword = field(Sword)
    prompt: Prompt = field(Prompt)
    loot: Loot = field(Loot)
    turn: Turn = field(Turn)
    heroes: Many[Hero] = field(Hero, MAX_PLAYERS)
    deck: Deck = field(Deck)
    legal_count: int = field(np.int16)
    legal: Row = field(np.uint8, ALL_ACTIONS)  # Hidden. The moves of `to_act`, ascending.
    chance: Chance = field(Chance)


#: The bytes of a game that a move is likely to touch: up to about the 32nd legal move.
BUSY_BYTES = GameState.dtype.itemsize - Chance.dtype.itemsize - ALL_ACTIONS + 32
