"""Each move told in a sentence, with what followed from it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.deck import side_of
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE, Prompt, Question
from forgod_env.game import Game, Happening
from forgod_env.names import Card, Monster, Side
from forgod_env.notation import move_texts
from forgod_env.render.narration import AT_A_TILE, sentence_of, tell_terms
from forgod_env.render.story.clauses import series
from forgod_env.render.titles import title
from forgod_env.render.tracks import Audience, shares_secrets, spots
from forgod_env.ruleset.board import Hex

_VERBS = [Action(verb) for verb in VERB]
#: Words for the moves that no event tells, or not at once. `{word}` is the move's last word, and `{name}` its title.
_LEADS = {
    Action.END: "ends the turn",
    Action.CARD: "plays {name}",
    Action.TRADE: "proposes a trade to {word}",
    Action.CLASS: "picks the {name}",
    Action.CUT: "shortens the cooldown of {name}",
    Action.LAND: "throws p{other}",
    Action.GIVE: "offers p{other} {terms}",
    Action.DECLINE: "{refusal}",
    Action.ASSIGN: "puts the corruption die on {name}",
}
_REFUSALS = {
    Question.TRADE: "declines the trade",
    Question.TURN_CORRUPT: "stays holy",
    Question.TURN_HOLY: "stays corrupt",
    Question.GIVE_MORE: "gives no more",
}
_MARKS = {Event.DEATH: "kill", Event.TURN_CORRUPT: "betrayal", Event.CARD: "card", Event.TAKE_SWORD: "sword"}
_HITS = (Event.HIT_HOLY, Event.HIT_CORRUPT, Event.HIT_MONSTER)
_FIRST_ROUND = Happening(Event.ROUND, NONE, NONE, 1)
_ABOUT_A_HERO = re.compile(r"p\d ")


class Caption(NamedTuple):
    #: Who moved, and the move in the notation. The caption of the first moment has neither.
    seat: int | None
    move: str | None
    #: The caption that everyone may read.
    text: str
    #: What the move is notable for: `kill` (any death), `betrayal` (turning corrupt, or that card), `card`, `sword`.
    marks: tuple[str, ...]
    #: The seats and monsters that the mover hit.
    hits: tuple[int | str, ...]
    #: Where cards were drawn: the text for each seat, and last for whoever may see everything.
    private: tuple[str, ...] = ()

    def told(self, audience: Audience) -> str:
        if not self.private or len(audience) > 1:
            return self.text
        return self.private[audience[0] if audience else -1]


class Captioner:
    """Plays the moves of a recording game, and tells each."""

    def __init__(self, game: Game) -> None:
        assert game.events is not None
        self._game, self._events, self._places = game, game.events, spots(game.rules[0].board)
        self._prompt: Prompt = game.state.prompt
        self.opening = self._caption(None, None, None)

    def play(self, action: int) -> Caption:
        seat = self._game.to_act
        assert seat is not None
        move = move_texts(self._game.players, seat)[action]
        lead = self._lead(action, move)
        self._events.clear()
        self._game.play(action)
        return self._caption(seat, move, lead)

    def _lead(self, action: int, move: str) -> str | None:
        verb = _VERBS[action]
        lead = _LEADS.get(verb)
        if lead is None or "{" not in lead:
            return lead
        word = move.split()[-1]
        terms = tell_terms(action - verb) if verb == Action.GIVE else None
        refusal = _REFUSALS.get(Question(self._prompt.question))
        return lead.format(word=word, name=title(word), other=self._prompt.hero, terms=terms, refusal=refusal)

    def _caption(self, seat: int | None, move: str | None, lead: str | None) -> Caption:
        tiles = tuple(self._places[amount] if event in AT_A_TILE else None for event, _, _, amount in self._events)
        return _caption(self._game.players, seat, move, lead, tuple(self._events), tiles)


@lru_cache(maxsize=2**14)
def _caption(
    players: int,
    seat: int | None,
    move: str | None,
    lead: str | None,
    happenings: tuple[Happening, ...],
    tiles: tuple[Hex | None, ...],
) -> Caption:
    events = {happening.event for happening in happenings}
    opening = [f"p{seat} {lead}."] if lead and not (Event.CARD in events and str(move).startswith("card")) else []
    told = [(each, tile) for each, tile in zip(happenings, tiles, strict=True) if _is_news(each, happenings)]

    def text(audience: Audience) -> str:
        return _joined([*opening, *_sentences(told, audience)]) or "The game begins here."

    marks = [_MARKS[each.event] for each in happenings if each.event in _MARKS]
    marks += ["betrayal" for each in happenings if (each.event, each.subject) == (Event.CARD, Card.BETRAYAL)]
    hits = [
        Monster(e.subject).word if e.event == Event.HIT_MONSTER else e.subject for e in happenings if e.event in _HITS
    ]
    private = (*(text([each]) for each in range(players)), text(())) if Event.DRAW in events else ()
    return Caption(seat, move, text(range(players)), tuple(dict.fromkeys(marks)), tuple(hits), private)


def _is_news(happening: Happening, among: Sequence[Happening]) -> bool:
    """An attack is told by its hit and a death by its killing, and the board shows where the deal puts the heroes."""
    if happening.event == Event.DEATH:
        return not any((each.event, each.subject) == (Event.KILL, happening.seat) for each in among)
    return _FIRST_ROUND not in among if happening.event == Event.PLACED else happening.event != Event.ATTACK


def _sentences(told: Sequence[tuple[Happening, Hex | None]], audience: Audience) -> Iterator[str]:
    """Most rounds set off several monsters' effects, and a sentence for each would crowd out the blows."""
    for are_effects, run in groupby(told, lambda pair: pair[0].event == Event.MONSTER_EFFECT):
        if are_effects:
            monsters = [title(Monster(each.subject)) for each, _ in run]
            yield f"The {series(monsters)} {'use their effects' if len(monsters) > 1 else 'uses its effect'}."
        else:
            yield from (_sentence(each, tile, audience) for each, tile in run)


def _sentence(happening: Happening, tile: Hex | None, audience: Audience) -> str:
    if happening.event != Event.DRAW or shares_secrets(happening.seat, audience):
        return sentence_of(happening, tile)
    # Everyone sees how many cards of each side a hand has.
    return f"p{happening.seat} draws {'an angel' if side_of(happening.subject) == Side.ANGEL else 'a demon'} card."


def _joined(sentences: Sequence[str]) -> str:
    """Join the sentences in a row about one hero: "p2 uses Meteor, hits holy p3 for 16 and kills p3."."""
    runs = groupby(sentences, lambda sentence: sentence[:3] if _ABOUT_A_HERO.match(sentence) else None)
    return " ".join(f"{hero}{series(each[3:-1] for each in run)}." if hero else " ".join(run) for hero, run in runs)
