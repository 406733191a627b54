"""Each move told in a sentence, with what followed from it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.deck import side_of
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE, Prompt, Question
from forgod_env.game import Game, Happening
from forgod_env.names import Card, Monster, Side
from forgod_env.notation import move_texts
from forgod_env.render.narration import AT_A_TILE, sentence_of, tell_terms
from forgod_env.render.titles import title
from forgod_env.render.tracks import Audience, shares_secrets, spots

_VERBS = [Action(verb) for verb in VERB]
#: For the moves that no event tells, or not at once. `{word}` is the move's last word, and `{name}` its title.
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


class Secret(NamedTuple):
    """A sentence for one seat, and what the others are told in its place."""

    seat: int
    text: str
    otherwise: str


class Caption(NamedTuple):
    #: Who moved, and the move in the notation. The caption of the first moment has neither.
    seat: int | None
    move: str | None
    sentences: tuple[str | Secret, ...]
    #: Some of `kill` (any hero's death), `betrayal` (turning corrupt, or that card), `card` and `sword`.
    marks: tuple[str, ...]
    #: The seats and monsters that the mover hit.
    hits: tuple[int | str, ...]

    def told(self, audience: Audience) -> tuple[str, ...]:
        return tuple(
            each if isinstance(each, str) else each.text if shares_secrets(each.seat, audience) else each.otherwise
            for each in self.sentences
        )


class Captioner:
    """Plays the moves of a recording game, and tells each."""

    def __init__(self, game: Game) -> None:
        assert game.events is not None
        self._game, self._events, self._places = game, game.events, spots(game.rules[0].board)
        self._prompt: Prompt = game.state.prompt
        self.opening = self._caption(None, None, ())

    def play(self, action: int) -> Caption:
        seat = self._game.to_act
        assert seat is not None
        move = move_texts(self._game.players, seat)[action]
        lead = self._lead(seat, action, move)
        self._events.clear()
        self._game.play(action)
        return self._caption(seat, move, lead)

    def _lead(self, seat: int, action: int, move: str) -> tuple[str, ...]:
        verb = _VERBS[action]
        if verb not in _LEADS:
            return ()
        text = _LEADS[verb]
        if verb != Action.END:
            word = move.split()[-1]
            terms = tell_terms(action - verb) if verb == Action.GIVE else None
            refusal = _REFUSALS.get(Question(self._prompt.question))
            text = text.format(word=word, name=title(word), other=self._prompt.hero, terms=terms, refusal=refusal)
        return (f"p{seat} {text}.",)

    def _caption(self, seat: int | None, move: str | None, lead: tuple[str, ...]) -> Caption:
        sentences: list[str | Secret] = [*lead]
        marks: list[str] = []
        hits: list[int | str] = []
        for happening in _worth_telling(self._events):
            event, _, subject, amount = happening
            sentence = sentence_of(happening, self._places[amount] if event in AT_A_TILE else None)
            sentences.append(_secret(happening, sentence) if event is Event.DRAW else sentence)
            if event in _HITS:
                hits.append(Monster(subject).word if event is Event.HIT_MONSTER else subject)
            elif event in _MARKS:
                marks += ["card", "betrayal"] if (event, subject) == (Event.CARD, Card.BETRAYAL) else [_MARKS[event]]
        if not sentences:
            sentences.append("The game begins here.")
        return Caption(seat, move, tuple(sentences), tuple(dict.fromkeys(marks)), tuple(hits))


def _worth_telling(happenings: Sequence[Happening]) -> Iterator[Happening]:
    """An attack is told by its hit, and the board shows where the deal puts the heroes."""
    dull = (Event.PLACED,) if _FIRST_ROUND in happenings else (Event.ATTACK,)
    return (happening for happening in happenings if happening.event not in dull)


def _secret(draw: Happening, sentence: str) -> Secret:
    """Everyone sees how many cards of each side a hand has."""
    card = "an angel card" if side_of(draw.subject) == Side.ANGEL else "a demon card"
    return Secret(draw.seat, sentence, f"p{draw.seat} draws {card}.")
