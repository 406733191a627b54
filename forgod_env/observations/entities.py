"""The `entities` observation, for attention: the `vector` observation, dealt out to a row for each thing in the game.

Each kind of row has its own columns, so that one linear layer embeds them all. Entries that have a sign are
moved into the range 0 to 1, since PettingZoo takes any table of numbers for a picture and warns of negative ones.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.compiler import FloatRows, compiled
from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.compiler import entry
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NOWHERE
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MAX_RADIUS, MAX_TRAPS
from forgod_env.names import CARD_KINDS, MONSTERS, SIDES, Card, Monster
from forgod_env.observations.encoder import AxisNames, Encoder, entry_names, with_tail
from forgod_env.observations.layout import (
    CardsView,
    HeroView,
    MonsterView,
    More,
    Place,
    PromptView,
    SurroundingsView,
    SwordView,
    TurnView,
    Vector,
    floats,
)
from forgod_env.observations.scales import mark
from forgod_env.observations.vector import MORE, PLAIN, clear


class EntityKind(Name):
    TABLE = 0
    HERO = 1
    MONSTER = 2
    CARD = 3


class CardView(Record):
    hand: float = floats()
    deeds: float = floats()
    discards: float = floats()
    completed: float = floats()


class Entity(Record):
    present: float = floats()
    kind: Row = floats(len(EntityKind))
    number: Row = floats(max(MAX_PLAYERS, MONSTERS, CARD_KINDS))
    turn: TurnView = field(TurnView)
    prompt: PromptView = field(PromptView)
    sword: SwordView = field(SwordView)
    around: SurroundingsView = field(SurroundingsView)
    deck_size: float = floats()
    hero: HeroView = field(HeroView)
    monster: MonsterView = field(MonsterView)
    lair: Place = field(Place)
    card: CardView = field(CardView)


class Entities(Record):
    table: Entity = field(Entity)
    heroes: Many[Entity] = field(Entity, MAX_PLAYERS)
    monsters: Many[Entity] = field(Entity, MONSTERS)
    cards: Many[Entity] = field(Entity, CARD_KINDS)


ROWS = ("table", *(f"hero_{places}" for places in range(MAX_PLAYERS)), *Monster.words(), *Card.words())
COLUMNS = tuple(entry_names(Entity.dtype))

_DTYPE = Entities.dtype


@compiled
def label(row: Entity, kind: int, number: int) -> None:
    row.present = 1
    row.kind[kind] = 1
    row.number[number] = 1


@compiled
def shift(place: Place) -> None:
    if place.present:
        place.q, place.r = (place.q + 1) / 2, (place.r + 1) / 2


@compiled
def deal_hero(row: Entity, hero: HeroView, places: int) -> None:
    label(row, EntityKind.HERO, places)
    row.hero = hero
    shift(row.hero.at)
    shift(row.hero.corpse)
    for index in range(MAX_TRAPS):
        shift(row.hero.marks[index])


@compiled
def deal_table(row: Entity, seen: Vector) -> None:
    label(row, EntityKind.TABLE, 0)
    row.turn = seen.turn
    row.prompt = seen.prompt
    row.sword = seen.sword
    row.around = seen.around
    row.deck_size = seen.cards.deck_size
    shift(row.sword.at)
    for side in range(SIDES):
        row.turn.lead[side] = (row.turn.lead[side] + 1) / 2


@compiled
def deal_card(row: Entity, cards: CardsView, card: int) -> None:
    label(row, EntityKind.CARD, card)
    row.card.hand = cards.hand[card]
    row.card.deeds = cards.deeds[card]
    row.card.discards = cards.discards[card]
    row.card.completed = cards.completed[card]


@compiled
def deal_rows(out: Entities, seen: Vector, rules: Rules) -> None:
    deal_table(out.table, seen)
    for places in range(MAX_PLAYERS):
        if seen.heroes[places].seated:
            deal_hero(out.heroes[places], seen.heroes[places], places)
    for monster in range(MONSTERS):
        row, lair = out.monsters[monster], rules.monsters[monster].lair
        if lair != NOWHERE:
            label(row, EntityKind.MONSTER, monster)
            row.monster = seen.monsters[monster]
            mark(row.lair, rules.board, lair)
            shift(row.lair)
    for card in range(CARD_KINDS):
        deal_card(out.cards[card], seen.cards, card)


@entry
def deal_vectors(vectors: Many[Vector], rules: Many[Rules], out: FloatRows) -> None:
    for index in range(len(vectors)):
        clear(out[index])
        deal_rows(out[index].view(_DTYPE)[0], vectors[index], rules[0])


def fill_entities(games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
    # Going by way of a buffer spares compiling the `vector` observation a second time.
    vectors: Any = PLAIN.encode(games, rules, seats).view(Vector.dtype)[:, 0]
    deal_vectors(vectors, rules, out)


def fill_more_rows(games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
    """Rows for the further monsters and cards, and then one with `more` flat, as in `grid`.

    A further row's `number` has its last entry set, and its place among these.
    """
    out[:] = 0
    flat = MORE.encode(games, rules, seats)
    more, rows = flat.view(More.dtype)[:, 0], out.view(Entity.dtype)[:, :-1]
    out[:, -len(COLUMNS)], out[:, -len(MORE.names) :] = 1, flat
    monsters, cards = np.split(rows, [MAX_MONSTERS - MONSTERS], axis=1)
    for table, kind in ((monsters, EntityKind.MONSTER), (cards, EntityKind.CARD)):
        table["present"] = table["kind"][..., kind] = 1
        table["number"] = np.eye(table.shape[1], CARD_KINDS)
        table["number"][..., -1] = 1
    for name in CardView.dtype.names or ():
        cards["card"][name] = more["cards"][name]
    monsters["monster"], board = more["monsters"], rules[0].board
    for row, lair in enumerate(rules[0].monsters["lair"][MONSTERS:]):
        monsters["lair"][:, row] = 1, *((axis[lair] / MAX_RADIUS + 1) / 2 for axis in (board.q, board.r))
        if lair == NOWHERE:
            out.reshape(len(out), -1, len(COLUMNS))[:, row] = 0


_NAMES = AxisNames((ROWS, COLUMNS))
_MORE_ROWS = (
    *(f"monster_{slot}" for slot in range(MONSTERS, MAX_MONSTERS)),
    *(f"card_{slot}" for slot in range(CARD_KINDS, MAX_CARD_KINDS)),
    "more",
)
_MORE_NAMES = AxisNames(((*ROWS, *_MORE_ROWS), COLUMNS))
ENTITIES = with_tail(
    Encoder("entities", _NAMES.shape, _NAMES, fill_entities, low=0), _MORE_NAMES.shape, _MORE_NAMES, fill_more_rows
)
