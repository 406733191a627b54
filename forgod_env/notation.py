"""Moves as text. Text names seats (`attack p2`), while an action's index counts rivals from the acting seat."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from forgod_core.mistakes import did_you_mean
from forgod_env.engine.actions import ALL_ACTIONS, ARGUMENT, LANDINGS, RIVALS, TERMS, VERB, Action, action_count
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MAX_RADIUS
from forgod_env.names import CLASS_SKILLS, Direction, HeroClass, Shape, Skill, Stat
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import default_ruleset

_SHAPES_OR_NONE = [*Shape.words(), "none"]


def terms_text(terms: int) -> str:
    given, asked = TERMS[terms]
    return f"give {_SHAPES_OR_NONE[given]} for {_SHAPES_OR_NONE[asked]}"


class Notation(NamedTuple):
    """What the moves of a ruleset are written with: the word for each slot, and the number of actions."""

    cards: tuple[str, ...]
    monsters: tuple[str, ...]
    actions: int


@lru_cache(maxsize=64)
def notation_of(ruleset: Ruleset) -> Notation:
    words = ruleset.cards.words(MAX_CARD_KINDS), ruleset.monsters.words(MAX_MONSTERS)
    return Notation(*words, action_count(ruleset.is_extended))


WRITTEN = notation_of(default_ruleset())


def _moves(rivals: list[str], notation: Notation) -> tuple[str, ...]:
    targets = [*rivals, *notation.monsters, *(f"clone {rival}" for rival in rivals)]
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
        Action.CARD: list(notation.cards),
        Action.DISCARD: list(notation.cards),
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
        Action.GO_MONSTER: [f"go {monster}" for monster in notation.monsters],
        Action.GO_RIVAL: [f"go {rival}" for rival in rivals],
        Action.GIVE: [terms_text(terms) for terms in range(len(TERMS))],
    }
    texts = {verb.value: moves.get(verb, [verb.name.lower()]) for verb in Action}
    return tuple(texts[VERB[action]][ARGUMENT[action]] for action in range(notation.actions))


def action_names(notation: Notation) -> tuple[str, ...]:
    """Each action's name for any seat, where `+1` is the next seat."""
    return _moves([f"+{rival + 1}" for rival in range(RIVALS)], notation)


ACTION_NAMES = action_names(WRITTEN)


@lru_cache(maxsize=1024)
def move_texts(players: int, seat: int, notation: Notation = WRITTEN) -> tuple[str, ...]:
    """The text of each action when `seat` takes it. Actions aimed past the last rival keep their `+N`."""
    return _moves([f"p{(seat + n) % players}" if n < players else f"+{n}" for n in range(1, RIVALS + 1)], notation)


@lru_cache(maxsize=1024)
def move_actions(players: int, seat: int, notation: Notation = WRITTEN) -> dict[str, int]:
    return {text: action for action, text in enumerate(move_texts(players, seat, notation))}


def tidy_move(text: str, notation: Notation = WRITTEN) -> str:
    """The move in its usual letter case and spacing. Raises `ValueError` if the text is no move in any position."""
    key, grammar = " ".join(text.lower().split()), _grammar(notation)
    if key not in grammar:
        raise ValueError(f"{text!r} is not a move{did_you_mean(key, grammar.values())}")
    return grammar[key]


@lru_cache(maxsize=16)
def _grammar(notation: Notation) -> dict[str, str]:
    """All that reads as a move, also what is never legal, so that a scenario can forbid it."""
    offsets = range(-2 * MAX_RADIUS, 2 * MAX_RADIUS + 1)
    moves = {
        *_moves([f"p{seat}" for seat in range(RIVALS)], notation._replace(actions=ALL_ACTIONS)),
        *_moves([f"p{seat}" for seat in range(1, MAX_PLAYERS)], notation),
        *(f"cut {skill}" for skill in Skill.words()),
        *(f"land {dq} {dr}" for dq, dr in product(offsets, repeat=2)),
        *(f"give {given} for {asked}" for given, asked in product(_SHAPES_OR_NONE, repeat=2)),
    }
    return {move.lower(): move for move in sorted(moves) if "#" not in move}
