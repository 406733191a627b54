"""What there is to draw, as plain data: the board, and one moment of a game. Names are words of the notation."""

from typing import Any, NamedTuple

from forgod_env.engine.rules import FIRST_TILE, Rules
from forgod_env.game import Game
from forgod_env.names import HeroClass, Terrain
from forgod_env.render.tracks import Track, spots, tracks_of
from forgod_env.ruleset.board import Hex
from forgod_env.scenario.saving import word_of


class Tile(NamedTuple):
    at: Hex
    terrain: str
    #: The cost of a step onto the tile, or 0 where nobody can step.
    cost: int
    #: The class whose village it is, or the monster whose lair it is.
    owner: str | None


class Sheet(NamedTuple):
    """All that is public about a hero, but where it stands and how far it may walk."""

    #: The hero's class, or None until it is picked.
    hero_class: str | None
    hp: int
    max_hp: int
    level: int
    #: Each stat's two dice, and its total with the corruption die, by `Stat`.
    dice: tuple[tuple[int, int], ...]
    stats: tuple[int, ...]
    #: The die, which is 0 for a holy hero, and the stat that it sits on.
    corruption: int
    corruption_on: str | None
    essence: int
    #: The offerings that the hero carries, by `Shape`.
    offerings: tuple[int, ...]
    faith: int
    demon: int
    #: The hero's score if the angels' ending came now. The demons' is the negative.
    angel_score: int
    #: The number of cards in hand, by `Side`.
    hand_size: tuple[int, ...]
    #: Each skill of its class, with the rounds until it is ready.
    cooldowns: tuple[tuple[str, int], ...]
    #: The hero's conditions, of `power_strike`, `poison`, `enhance`, `iron_stance`, `stealth`, `bound`, `knows_sword`.
    conditions: tuple[str, ...]
    traded: tuple[int, ...]
    #: The sites that it has stood on, of those that some card asks for.
    visited: tuple[str, ...]
    clone: Hex | None
    traps: tuple[Hex, ...]
    corpse: Hex | None
    #: The round in which a dead hero comes back.
    revives: int | None


class HeroInScene(NamedTuple):
    #: The hero's tile, or None while it is dead or not yet placed.
    at: Hex | None
    movement: int
    sheet: Sheet
    #: The cards in hand, or None if they are hidden.
    hand: tuple[str, ...] | None


class Lair(NamedTuple):
    monster: str
    at: Hex
    #: The monster's HP, which is 0 while it is dead. It may pass its full HP.
    hp: int
    full_hp: int
    title: str


class Scene(NamedTuple):
    round: int
    order: tuple[int, ...]
    #: The seat whose turn it is, and the one that must decide. Both are None when the game is over.
    turn: int | None
    to_act: int | None
    heroes: tuple[HeroInScene, ...]
    lairs: tuple[Lair, ...]
    #: Where the sword lies. None if that is hidden, or it is held.
    sword: Hex | None
    sword_holder: int | None
    sword_seen_by: tuple[int, ...]
    deck: int
    discards: tuple[str, ...]
    #: The effects that hold this round, of `truce`, `meteor_barred` and a monster's word with `_immune`.
    effects: tuple[str, ...]
    ending: str | None
    winners: tuple[int, ...]
    #: Whether the hero whose turn it is has acted, and so may take no more steps.
    walking_over: bool


def tiles_of(game: Game) -> tuple[Tile, ...]:
    """The board in reading order, without the hexes that have no tile."""
    board = game.rules[0].board
    lairs = {int(monster): monster.word for monster in game.ruleset.monsters.kinds}
    columns = (column.tolist() for column in (board.terrain, board.cost, board.village, board.lair))
    rows = list(zip(spots(board), *columns, strict=True))[FIRST_TILE : board.tiles]
    return tuple(
        Tile(at, Terrain(terrain).word, cost, word_of(HeroClass, village) or lairs.get(lair))
        for at, terrain, cost, village, lair in rows
        if at and terrain != Terrain.VOID
    )


def scene_of(game: Game, seat: int | None = None, *, reveal: bool = False) -> Scene:
    """What is public. With `seat`, also what that seat knows; with `reveal`, every hand and the hidden sword."""
    rules: Rules = game.rules[0]
    audience = () if reveal else range(game.players) if seat is None else [game.check_seat(seat)]
    tracks = tracks_of(game.states, game.ruleset, audience)
    table, places = _now(tracks.table), spots(rules.board)
    lairs = tuple(
        Lair(monster.word, at, hp, monster.sheet.hp, monster.title)
        for monster, hp in zip(game.ruleset.monsters.kinds, table.pop("monster_hp"), strict=True)
        if (at := places[rules.monsters[monster].lair])
    )
    return Scene(heroes=tuple(_hero(**_now(hero)) for hero in tracks.heroes), lairs=lairs, **table)


def _now(tracks: dict[str, Track]) -> dict[str, Any]:
    return {name: track.values[0] for name, track in tracks.items()}


def _hero(at: Hex | None, movement: int, hand: tuple[str, ...] | None, **sheet: Any) -> HeroInScene:
    return HeroInScene(at, movement, Sheet(**sheet), hand)
