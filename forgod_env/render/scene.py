"""What there is to draw, as plain data: the board, and one moment of a game. Names are words of the notation.

Every figure is read from the engine or worked out by it, so whatever draws a scene needs no rules.
"""

from typing import NamedTuple

from forgod_env.engine.heroes import level, max_hp, stat
from forgod_env.engine.records import Row
from forgod_env.engine.rules import FIRST_TILE, Board, Rules
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import NONE, NOWHERE, GameState, Phase
from forgod_env.engine.sword import knows_sword
from forgod_env.engine.targets import is_truce
from forgod_env.game import Game
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Name, Skill, Stat, Terrain
from forgod_env.ruleset.board import Hex

#: What a hero of each class has readied.
_READIED = (Skill.POWER_STRIKE, Skill.POISON, Skill.ENHANCE)


class Tile(NamedTuple):
    at: Hex
    terrain: str
    #: Of a step onto it, or 0 where nobody can step.
    cost: int
    #: The class whose village it is, or the monster whose lair it is.
    owner: str | None


class Sheet(NamedTuple):
    """All that is public about a hero, but where it stands and how far it may walk."""

    #: None until it is picked.
    hero_class: str | None
    hp: int
    max_hp: int
    level: int
    #: By `Stat`: its two dice, and its total with the corruption die.
    dice: tuple[tuple[int, int], ...]
    stats: tuple[int, ...]
    #: The die, which is 0 for a holy hero, and the stat that it sits on.
    corruption: int
    corruption_on: str | None
    essence: int
    #: By `Shape`.
    offerings: tuple[int, ...]
    faith: int
    demon: int
    #: By `Side`.
    hand_size: tuple[int, ...]
    #: Each skill of its class, with the rounds until it is ready.
    cooldowns: tuple[tuple[str, int], ...]
    #: Some of `power_strike`, `poison`, `enhance`, `iron_stance`, `stealth`, `bound` and `knows_sword`.
    conditions: tuple[str, ...]
    traded: tuple[int, ...]
    clone: Hex | None
    traps: tuple[Hex, ...]
    corpse: Hex | None
    #: The round in which a dead hero comes back.
    revives: int | None


class Hero(NamedTuple):
    #: None while it is dead, or not yet placed.
    at: Hex | None
    movement: int
    sheet: Sheet
    #: None if it is hidden.
    hand: tuple[str, ...] | None


class Lair(NamedTuple):
    monster: str
    at: Hex
    #: 0 is dead. The Hydra's may pass its full HP.
    hp: int
    full_hp: int


class Scene(NamedTuple):
    round: int
    order: tuple[int, ...]
    #: The seat whose turn it is, and the one that must decide. Both are None when the game is over.
    turn: int | None
    to_act: int | None
    heroes: tuple[Hero, ...]
    lairs: tuple[Lair, ...]
    #: Where the sword lies. None if that is hidden, or it is held.
    sword: Hex | None
    sword_holder: int | None
    deck: int
    discards: tuple[str, ...]
    #: Those that hold this round, of `truce`, `meteor_barred` and `golem_immune`.
    effects: tuple[str, ...]
    ending: str | None
    winners: tuple[int, ...]


def tiles_of(game: Game) -> tuple[Tile, ...]:
    """The board in reading order, without the hexes that have no tile."""
    board: Board = game.rules[0].board
    return tuple(
        Tile(
            (int(board.q[tile]), int(board.r[tile])),
            Terrain(board.terrain[tile]).word,
            int(board.cost[tile]),
            _word(HeroClass, board.village[tile]) or _word(Monster, board.lair[tile]),
        )
        for tile in range(FIRST_TILE, board.tiles)
        if board.terrain[tile] != Terrain.VOID
    )


def scene_of(game: Game, seat: int | None = None, *, reveal: bool = False) -> Scene:
    """What is public. With `seat`, also what that seat knows; with `reveal`, every hand and the hidden sword."""
    state: GameState = game.state if seat is None or reveal else game.view(seat)[0]
    rules: Rules = game.rules[0]
    seats = range(game.players)
    sees_sword = reveal or (state.sword.public if seat is None else knows_sword(state, seat))
    return Scene(
        round=game.round,
        order=tuple(state.order[: game.players].tolist()),
        turn=None if game.over or state.seat == NONE else int(state.seat),
        to_act=game.to_act,
        heroes=tuple(_hero(state, rules, other, reveal or other == seat) for other in seats),
        lairs=_lairs(state, rules),
        sword=spot(rules.board, state.sword.tile) if sees_sword else None,
        sword_holder=None if state.sword.holder == NONE else int(state.sword.holder),
        deck=int(state.deck.left),
        discards=() if state.phase == Phase.SETUP else _cards(state.deck.discards + state.deck.completed),
        effects=_effects(state, rules),
        ending=game.ending,
        winners=tuple(game.winners),
    )


def spot(board: Board, tile: int) -> Hex | None:
    """The address of one of the engine's tiles."""
    return None if tile == NOWHERE else (int(board.q[tile]), int(board.r[tile]))


def _hero(state: GameState, rules: Rules, seat: int, shows_hand: bool) -> Hero:
    hero = state.heroes[seat]
    hand = _cards(hero.cards) if shows_hand else None
    return Hero(spot(rules.board, hero.tile), int(hero.movement), _sheet(state, rules, seat), hand)


def _sheet(state: GameState, rules: Rules, seat: int) -> Sheet:
    hero, board = state.heroes[seat], rules.board
    skills = [skill for skill in Skill if skill // CLASS_SKILLS == hero.hero_class]
    conditions = {
        _READIED[hero.hero_class].word: hero.readied,
        Skill.IRON_STANCE.word: hero.stance,
        Skill.STEALTH.word: hero.stealthed,
        "bound": hero.bound,
        "knows_sword": hero.knows_sword,
    }
    return Sheet(
        hero_class=_word(HeroClass, hero.hero_class),
        hp=int(hero.hp),
        max_hp=0 if state.phase == Phase.SETUP else max_hp(hero, rules),
        level=level(hero),
        dice=tuple(map(tuple, hero.dice.tolist())),
        stats=tuple(stat(hero, which) for which in Stat),
        corruption=int(hero.corruption),
        corruption_on=_word(Stat, hero.corruption_on),
        essence=int(hero.essence),
        offerings=tuple(hero.offerings.tolist()),
        faith=int(hero.faith),
        demon=int(hero.demon),
        hand_size=tuple(hero.hand_size.tolist()),
        cooldowns=tuple((skill.word, cooldown(state, hero, skill)) for skill in skills),
        conditions=tuple(name for name, holds in conditions.items() if holds),
        traded=tuple(hero.traded.nonzero()[0].tolist()),
        clone=spot(board, hero.clone),
        traps=tuple(filter(None, (spot(board, tile) for tile in hero.traps))),
        corpse=spot(board, hero.corpse),
        revives=int(hero.revival_round) or None,
    )


def _lairs(state: GameState, rules: Rules) -> tuple[Lair, ...]:
    return tuple(
        Lair(monster.word, at, int(state.monster_hp[monster]), int(rules.monsters[monster].hp))
        for monster in Monster
        if (at := spot(rules.board, rules.monsters[monster].lair))
    )


def _effects(state: GameState, rules: Rules) -> tuple[str, ...]:
    effects = {
        "truce": is_truce(state, rules),
        "meteor_barred": state.meteor_barred_round == state.round_number,
        "golem_immune": state.golem_immune_round == state.round_number,
    }
    return () if state.phase == Phase.SETUP else tuple(name for name, holds in effects.items() if holds)


def _word(names: type[Name], value: int) -> str | None:
    return None if value == NONE else names(value).word


def _cards(counts: Row) -> tuple[str, ...]:
    return tuple(Card(card).word for card in counts.nonzero()[0] for _ in range(counts[card]))
