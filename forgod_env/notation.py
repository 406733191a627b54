"""Moves as text. Text names seats (`attack p2`), while an action's index counts rivals from the acting seat."""

from functools import cache
from itertools import product

from forgod_core.mistakes import did_you_mean
from forgod_env.engine.actions import LANDINGS, RIVALS, TERMS, Action
from forgod_env.limits import MAX_PLAYERS, MAX_RADIUS
from forgod_env.names import CLASS_SKILLS, Card, Direction, HeroClass, Monster, Shape, Skill, Stat

_SHAPES_OR_NONE = [*Shape.words(), "none"]


def terms_text(terms: int) -> str:
    given, asked = TERMS[terms]
    return f"give {_SHAPES_OR_NONE[given]} for {_SHAPES_OR_NONE[asked]}"


def _moves(rivals: list[str]) -> tuple[str, ...]:
    targets = [*rivals, *Monster.words(), *(f"clone {rival}" for rival in rivals)]
    directions = Direction.words()
    arguments = {
        Action.STEP: directions,
        Action.ATTACK: targets,
        Action.CHARGE: directions,
        Action.THROW: rivals,
        Action.SWORD_WAVE: directions,
        Action.BACKSTAB: directions,
        Action.SHURIKEN: directions,
        Action.ARROW: targets,
        Action.METEOR: targets,
        Action.TRAIN: Stat.words(),
        Action.CARD: [card.word for card in Card if card != Card.ANGELS_PROTECTION],
        Action.TRADE: rivals,
        Action.CLASS: HeroClass.words(),
        Action.CUT: Skill.words()[Skill.POWER_STRIKE : CLASS_SKILLS],
        Action.LAND: [f"{dq} {dr}" for dq, dr in LANDINGS],
        Action.ASSIGN: Stat.words(),
        Action.PICK: Shape.words(),
    }
    moves = {verb: [f"{verb.name.lower()} {word}" for word in words] for verb, words in arguments.items()} | {
        Action.GO_TEMPLE: ["go temple"],
        Action.GO_CASTLE: ["go castle"],
        Action.GO_HOME: ["go home"],
        Action.GO_SWORD: ["go sword"],
        Action.GO_MONSTER: [f"go {monster}" for monster in Monster.words()],
        Action.GO_RIVAL: [f"go {rival}" for rival in rivals],
        Action.GIVE: [terms_text(terms) for terms in range(len(TERMS))],
    }
    return tuple(move for verb in Action for move in moves.get(verb, [verb.name.lower()]))


#: Each action's name for any seat, where `+1` is the next seat.
ACTION_NAMES = _moves([f"+{rival + 1}" for rival in range(RIVALS)])


@cache
def move_texts(players: int, seat: int) -> tuple[str, ...]:
    """The text of each action when `seat` takes it. Actions aimed past the last rival keep their `+N`."""
    return _moves([f"p{(seat + n) % players}" if n < players else f"+{n}" for n in range(1, RIVALS + 1)])


@cache
def move_actions(players: int, seat: int) -> dict[str, int]:
    return {text: action for action, text in enumerate(move_texts(players, seat))}


def tidy_move(text: str) -> str:
    """The move in its usual letter case and spacing. Raises `ValueError` if the text is no move in any game."""
    key = " ".join(text.lower().split())
    if key not in _grammar():
        raise ValueError(f"{text!r} is not a move{did_you_mean(key, _grammar().values())}")
    return _grammar()[key]


@cache
def _grammar() -> dict[str, str]:
    """All that reads as a move, also what is never legal, so that a scenario can forbid it."""
    offsets = range(-2 * MAX_RADIUS, 2 * MAX_RADIUS + 1)
    moves = {
        *_moves([f"p{seat}" for seat in range(MAX_PLAYERS)]),
        *(f"card {card}" for card in Card.words()),
        *(f"cut {skill}" for skill in Skill.words()),
        *(f"land {dq} {dr}" for dq, dr in product(offsets, repeat=2)),
        *(f"give {given} for {asked}" for given, asked in product(_SHAPES_OR_NONE, repeat=2)),
    }
    return {move.lower(): move for move in sorted(moves)}
