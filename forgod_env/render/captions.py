"""Each move told in a sentence, with what followed from it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from forgod_core.compiling.records import copy_records
from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.events import Event
from forgod_env.engine.state import GameState, Prompt, Question
from forgod_env.game import Game
from forgod_env.names import Side
from forgod_env.notation import move_texts
from forgod_env.render.changes import Changes, Told
from forgod_env.render.narration import tell_terms
from forgod_env.render.story.clauses import series
from forgod_env.render.titles import title
from forgod_env.render.tracks import Audience, shares_secrets, spots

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
    Action.DISCARD: "discards {name}",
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
_ONE_CARD = {Side.ANGEL: "an angel card", Side.DEMON: "a demon card"}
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
        self.opening = self._caption(None, None, None, None)

    def play(self, action: int) -> Caption:
        seat = self._game.to_act
        assert seat is not None
        move = move_texts(self._game.players, seat, self._game.notation)[action]
        lead, before = self._lead(action, move), copy_records(self._game.states)[0]
        self._events.clear()
        self._game.play(action)
        if _VERBS[action] == Action.TRADE and self._prompt.question == Question.TRADE:  # There was one offer to make.
            lead = self._lead(Action.GIVE + self._prompt.terms, move)
        return self._caption(seat, move, lead, before)

    def _lead(self, action: int, move: str) -> str | None:
        verb = _VERBS[action]
        lead = _LEADS.get(verb)
        if lead is None or "{" not in lead:
            return lead
        word = move.split()[-1]
        terms = tell_terms(action - verb) if verb == Action.GIVE else None
        refusal = _REFUSALS.get(Question(self._prompt.question))
        return lead.format(
            word=word, name=title(word, self._game.ruleset), other=self._prompt.hero, terms=terms, refusal=refusal
        )

    def _caption(self, seat: int | None, move: str | None, lead: str | None, before: GameState | None) -> Caption:
        happenings, seats, ruleset = self._events, range(self._game.players), self._game.ruleset
        events = {happening.event for happening in happenings}
        told = list(Changes(happenings, before, self._game, self._places).told())
        if lead and not (Event.CARD in events and str(move).startswith("card")):
            told.insert(0, f"p{seat} {lead}.")
        marks = [_MARKS[each.event] for each in happenings if each.event in _MARKS]
        marks += [
            "betrayal"
            for each in happenings
            if each.event == Event.CARD and ruleset.cards[each.subject].sheet.other_traded
        ]
        hits = [
            ruleset.monsters[e.subject].word if e.event == Event.HIT_MONSTER else e.subject
            for e in happenings
            if e.event in _HITS
        ]
        private = (*(_text(told, [each]) for each in seats), _text(told, ())) if Event.DRAW in events else ()
        return Caption(seat, move, _text(told, seats), tuple(dict.fromkeys(marks)), tuple(hits), private)


def _text(told: Sequence[Told], audience: Audience) -> str:
    return _joined(_sentence(each, audience) for each in told) or "The game begins here."


def _sentence(told: Told, audience: Audience) -> str:
    if isinstance(told, str):
        return told
    if shares_secrets(told.seat, audience):
        return f"p{told.seat} draws {series(map(title, told.cards))}."
    # Everyone sees how many cards of each side a hand has.
    sides = Counter(card.side for card in told.cards)
    cards = (f"{count} {side.word} cards" if count > 1 else _ONE_CARD[side] for side, count in sorted(sides.items()))
    return f"p{told.seat} draws {series(cards)}."


def _joined(sentences: Iterable[str]) -> str:
    """Join the sentences in a row about one hero: "p2 uses Meteor, hits holy p3 for 16 and kills p3."."""
    runs = groupby(sentences, lambda sentence: sentence[:3] if _ABOUT_A_HERO.match(sentence) else None)
    return " ".join(f"{hero}{series(each[3:-1] for each in run)}." if hero else " ".join(run) for hero, run in runs)
