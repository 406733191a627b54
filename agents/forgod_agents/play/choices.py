"""What a person is asked, and the legal moves as things to point at. All of it comes from what the seat knows."""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from forgod_env import Game
from forgod_env.engine.actions import SKILL, VERB, Action
from forgod_env.engine.state import Question
from forgod_env.engine.targets import target_tile
from forgod_env.names import DIRECTIONS, Card, Monster, Skill
from forgod_env.notation import move_texts
from forgod_env.render.narration import tell_terms
from forgod_env.render.titles import title
from forgod_env.render.tracks import spots
from forgod_env.ruleset.board import Hex

_QUESTIONS = {
    Question.NOTHING: "Your turn, with {movement} movement.",
    Question.CLASS: "Which class will you play?",
    Question.CUT: "Which cooldown does Charge shorten?",
    Question.LAND: "Where does p{other} land?",
    Question.TERMS: "What do you offer p{other}?",
    Question.TRADE: "p{turn} offers you {terms}.",
    Question.TURN_CORRUPT: "Will you turn corrupt?",
    Question.TURN_HOLY: "Will you turn holy, and give up the corruption die?",
    Question.GIVE_MORE: "You have given {given} to {card}. Will you give one more?",
    Question.ASSIGN: "Which stat gets the corruption die?",
    Question.LOOT: "Which offering do you take?",
    Question.PRAYER: "Which offering do you give to Prayer?",
}
#: The verbs that are not simply the move's first word.
_VERBS = {
    "end": "End turn",
    "go": "Go to",
    "arrow": "Magic Arrow at",
    "meteor": "Meteor at",
    "land": "Throw onto",
    "card": "Complete",
    "trade": "Trade with",
    "take_sword": "Take the sword",
}
_AIMS = {"home": "your village", "temple": "the temple", "castle": "the castle", "sword": "the sword"}
_AT_TARGETS = (Action.ATTACK, Action.ARROW, Action.METEOR, Action.THROW, Action.TRADE)
_IN_DIRECTIONS = (Action.STEP, Action.CHARGE, Action.SWORD_WAVE, Action.BACKSTAB, Action.SHURIKEN)


class Choice(NamedTuple):
    #: The move in the notation. A walk has commas between its steps.
    move: str
    #: The verb and its aim in a person's words, such as "Magic Arrow" and "Harpy". The aim may be empty.
    verb: str
    aim: str
    #: The tile that it points at, if any.
    at: Hex | None
    #: The card or skill that it uses.
    uses: str | None


class Walk(NamedTuple):
    move: str
    #: The tiles entered, in order.
    path: tuple[Hex, ...]
    hurts: bool


def question_of(game: Game) -> str:
    state = game.state
    prompt = state.prompt
    return _QUESTIONS[Question(prompt.question)].format(
        movement=state.heroes[state.to_act].movement,
        other=prompt.hero,
        turn=state.seat,
        terms=tell_terms(prompt.terms),
        given=prompt.given,
        card=title(Card(prompt.card)),
    )


def choices_of(game: Game) -> list[Choice]:
    """A choice for each legal move."""
    places = spots(game.rules[0].board)
    choices = []
    for action, move in zip(game.legal_actions(), game.legal(), strict=True):
        verb, _, rest = move.partition(" ")
        uses = rest if verb == "card" else None if SKILL[action] < 0 else Skill(SKILL[action]).word
        tile = _tile_of(game, action)
        at = None if tile is None else places[tile]
        # The move's own words are an offset, and what matters is the ground.
        aim = (
            f"{game.ruleset.board.layout.terrain[at].word} {list(at)}" if at and verb == "land" else _aim(action, rest)
        )
        choices.append(Choice(move, _VERBS.get(verb) or title(verb), aim, at, uses))
    return choices


def walks_of(game: Game) -> list[Walk]:
    """A way to each tile that the hero can reach: unhurt if there is one, and then with the most movement left.

    The steps are tried in an imagined game, so the engine says where they lead, and what is hidden has no say.
    """
    assert game.to_act is not None
    seat, places, ties = game.to_act, spots(game.rules[0].board), count()
    start = game.imagine(seat, 0)
    home, hp = int(start.state.heroes[seat].tile), int(start.state.heroes[seat].hp)
    queue: list[tuple[bool, int, int, int, Game, tuple[int, ...]]] = [(False, 0, next(ties), home, start, ())]
    walks: dict[int, Walk] = {}
    seen: set[tuple[int, bool]] = set()
    while queue:
        hurts, _, _, tile, there, path = heapq.heappop(queue)
        if (tile, hurts) in seen:
            continue
        seen.add((tile, hurts))
        if tile != home and tile not in walks:
            steps = ", ".join(move_texts(game.players, seat)[action] for action in there.actions)
            walks[tile] = Walk(steps, tuple(filter(None, map(places.__getitem__, path))), hurts)
        for onto, after in _steps(there, seat, tile):
            hero = after.state.heroes[seat]
            hurt = hurts or bool(hero.hp != hp)
            heapq.heappush(queue, (hurt, -int(hero.movement), next(ties), onto, after, (*path, onto)))
    return list(walks.values())


def _steps(game: Game, seat: int, tile: int) -> Iterator[tuple[int, Game]]:
    """Each step from the tile, if the hero still stands there in the same turn."""
    if game.to_act != seat or game.state.heroes[seat].tile != tile:
        return
    neighbours, legal = game.rules[0].board.neighbour[tile].tolist(), game.legal_actions()
    for direction in range(DIRECTIONS):
        if Action.STEP + direction in legal:
            after = game.copy()
            after.play(Action.STEP + direction)
            yield neighbours[direction], after


def _tile_of(game: Game, action: int) -> int | None:
    state, rules = game.state, game.rules[0]
    verb, argument, tile = VERB[action], action - VERB[action], state.heroes[state.to_act].tile
    if verb in _AT_TARGETS:
        return int(target_tile(state, rules, argument))
    if verb in _IN_DIRECTIONS:
        return int(rules.board.neighbour[tile, argument])
    return int(rules.board.landing[tile, argument]) if verb == Action.LAND else None


def _aim(action: int, words: str) -> str:
    verb = VERB[action]
    if verb == Action.GIVE:
        return tell_terms(action - verb)
    if words.startswith("clone "):
        return f"{words.removeprefix('clone ')}'s clone"
    is_name = words in Monster.words() or verb in (Action.CARD, Action.TRAIN, Action.ASSIGN, Action.CUT, Action.CLASS)
    return title(words) if is_name else _AIMS.get(words, words)
