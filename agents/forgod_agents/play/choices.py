"""The legal moves as things to point at, each with what it would do. All of it comes from what the seat knows."""

from typing import NamedTuple

from forgod_agents.play.preview import preview_of, rehearsal_of, tried
from forgod_agents.play.walks import walk_for
from forgod_env import Game
from forgod_env.engine.actions import ARGUMENT, FIRST_CLONE, MOVE, SKILL, VERB, Action, is_go
from forgod_env.engine.choices import has
from forgod_env.engine.targets import nameable, target_tile
from forgod_env.engine.training import training_cost
from forgod_env.limits import DIE_FACES
from forgod_env.names import Skill
from forgod_env.notation import move_texts
from forgod_env.render.narration import tell_terms
from forgod_env.render.story.clauses import series
from forgod_env.render.titles import title
from forgod_env.render.tracks import spots
from forgod_env.ruleset.board import Hex

#: The verbs that are not simply the move's first word.
_VERBS = {
    "end": "End turn",
    "go": "Go to",
    "arrow": "Magic Arrow at",
    "meteor": "Meteor at",
    "land": "Throw onto",
    "card": "Complete",
    "discard": "Discard",
    "class": "Pick the",
    "trade": "Trade with",
    "take_sword": "Take the sword",
}
_AIMS = {"home": "your village", "temple": "the temple", "castle": "the castle", "sword": "the sword"}
#: The entries of the glossary for the verbs that are neither skills nor cards.
_SECTIONS = {Action.ATTACK: "attack", Action.TRAIN: "train", Action.TRADE: "trade", Action.TAKE_SWORD: "sword"}
_AT_TARGETS = (Action.ATTACK, Action.ARROW, Action.METEOR, Action.THROW, Action.TRADE)
_IN_DIRECTIONS = (Action.STEP, Action.CHARGE, Action.SWORD_WAVE, Action.BACKSTAB, Action.SHURIKEN)
_AT_CARDS = (Action.CARD, Action.DISCARD)
_ALONG_LINES = (Action.SWORD_WAVE, Action.SHURIKEN)
_ACTING = range(Action.ATTACK, Action.CARD)
#: The moves that are not tried, since they run on to the next turn and its dice.
_UNFORESEEABLE = (Action.END, Action.CLASS, Action.ACCEPT, Action.DECLINE, Action.ASSIGN, Action.DISCARD)


class Choice(NamedTuple):
    #: The move in the notation.
    move: str
    #: The verb and its aim in a person's words, such as "Magic Arrow at" and "Harpy". The aim may be empty.
    verb: str
    aim: str
    #: The tiles that it points at: where it leads, and whom it hits.
    tiles: tuple[Hex, ...]
    #: What it would do, such as "6 damage to p1". It may be empty.
    note: str
    hurts: bool
    #: The tiles that `go` would enter.
    path: tuple[Hex, ...] = ()
    #: Its entry in the glossary, and its price, such as "2 INT".
    uses: str | None = None
    cost: str = ""
    #: Whether it is an attack, a skill or training.
    acts: bool = False


def choices_of(game: Game) -> list[Choice]:
    """A choice for each legal move."""
    rehearsal = rehearsal_of(game)
    return [
        _go(game, action, move) if is_go(action) else _choice(rehearsal, action, move)
        for action, move in zip(game.legal_actions(), game.legal(), strict=True)
    ]


def _go(game: Game, action: int, move: str) -> Choice:
    walk, arrives = walk_for(game, action)
    note = ", ".join(walk.clauses) or ("arrives" if arrives else "part of the way")
    return Choice(move, _VERBS["go"], _aim(game, action, move), walk.path[-1:], note, walk.damage > 0, walk.path)


def _choice(game: Game, action: int, move: str) -> Choice:
    verb, (word, _, rest), places = VERB[action], move.partition(" "), spots(game.rules[0].board)
    after = game if verb in _UNFORESEEABLE else tried(game, action)
    preview, charged = preview_of(game, after), _charged(game, action)
    tile = _tile_of(game, action)
    at = None if tile is None or verb in _ALONG_LINES else places[tile]
    tiles = tuple(dict.fromkeys(filter(None, (at, *preview.hits, *map(places.__getitem__, charged)))))
    # A landing's own words are an offset, and what matters is the ground.
    aim = (
        f"{game.ruleset.board.layout.terrain[at].word} {list(at)}"
        if at and word == "land"
        else _aim(game, action, move)
    )
    clauses = (f"towards {series(charged.values())}", *preview.clauses) if charged else preview.clauses
    return Choice(
        move=move,
        verb=_VERBS.get(word) or title(word),
        aim=aim,
        tiles=tiles,
        note=", ".join(clauses) or _plain_note(game, action, after),
        hurts=preview.damage > 0,
        uses=rest if verb in _AT_CARDS else Skill(SKILL[action]).word if SKILL[action] >= 0 else _SECTIONS.get(verb),
        cost=_cost(game, action),
        acts=verb in _ACTING,
    )


def _plain_note(game: Game, action: int, after: Game) -> str:
    verb, seat = VERB[action], game.state.to_act
    if verb == Action.STEP:
        return f"leaves {after.state.heroes[seat].movement} movement"
    if verb == Action.TRAIN:
        return f"{DIE_FACES - min(game.state.heroes[seat].dice[action - verb])} in {DIE_FACES} to rise"
    return ""


def _cost(game: Game, action: int) -> str:
    state, rules = game.state, game.rules[0]
    if VERB[action] == Action.TRAIN:
        return f"{training_cost(state.heroes[state.to_act], rules)} essence"
    return f"{rules.skills[SKILL[action]].cost} INT" if SKILL[action] >= 0 else ""


def _charged(game: Game, action: int) -> dict[int, str]:
    """The tiles and names of the heroes and monsters that a Charge is aimed at. It hits none of them."""
    if VERB[action] != Action.CHARGE:
        return {}
    state, rules, entered = game.state, game.rules[0], _tile_of(game, action)
    origin, reach = state.heroes[state.to_act].tile, int(rules.charge_distance)
    targets, attacks = (
        nameable(state, rules, origin, reach, reach),
        move_texts(game.players, state.to_act, game.notation),
    )
    tiles = {target: int(target_tile(state, rules, target)) for target in range(FIRST_CLONE) if has(targets, target)}
    return {
        tile: _aim(game, Action.ATTACK, attacks[MOVE[Action.ATTACK, target]])
        for target, tile in tiles.items()
        if (rules.board.distance[tile, origin], rules.board.distance[tile, entered]) == (reach, reach - 1)
    }


def _tile_of(game: Game, action: int) -> int | None:
    state, rules = game.state, game.rules[0]
    verb, argument, tile = VERB[action], ARGUMENT[action], state.heroes[state.to_act].tile
    if verb in _AT_TARGETS:
        return int(target_tile(state, rules, argument))
    if verb in _IN_DIRECTIONS:
        return int(rules.board.neighbour[tile, argument])
    return int(rules.board.landing[tile, argument]) if verb == Action.LAND else None


def _aim(game: Game, action: int, move: str) -> str:
    verb, words = VERB[action], move.partition(" ")[2]
    if verb == Action.GIVE:
        return tell_terms(action - verb)
    if words.startswith("clone "):
        return f"{words.removeprefix('clone ')}'s clone"
    is_name = words in game.notation.monsters or verb in (
        *_AT_CARDS,
        Action.TRAIN,
        Action.ASSIGN,
        Action.CUT,
        Action.CLASS,
    )
    return title(words, game.ruleset) if is_name else _AIMS.get(words, words)
