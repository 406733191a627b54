"""What a person has learned from moves that they take back."""

from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.events import Event
from forgod_env.engine.state import Question
from forgod_env.replay import Replay

#: The prompts that only complete a move of one's own, with that move's verb.
_OPENERS = {
    Question.CUT: Action.CHARGE,
    Question.LAND: Action.THROW,
    Question.TERMS: Action.TRADE,
    Question.GIVE_MORE: Action.CARD,
    Question.PRAYER: Action.CARD,
}
_DICE, _SWORD, _HAND = "dice", "the sword's tile", "something of another's hand"
#: What an event shows, whoever it concerns. A kill shows that its victim had no Angel's Protection.
_SHOWN = {Event.TURN: _DICE, Event.TRAIN: _DICE, Event.DRAW: "cards from the deck", Event.KILL: _HAND}
_SHOWN_IF_OWN = {Event.LEARN_SWORD: _SWORD}
_SHOWN_IF_ANOTHERS = {Event.TAKE_SWORD: _SWORD, Event.CARD: _HAND}


def seen_since(replay: Replay, moment: int) -> list[str]:
    """What was hidden from the seat to act at the moment, and has been shown to it by the end of the replay."""
    game = replay.at(moment, record=True)
    seat, events = game.to_act, game.events
    assert events is not None
    events.clear()
    for action in replay.actions[moment:]:
        game.play(action)
    shown = ((_SHOWN | (_SHOWN_IF_OWN if each.seat == seat else _SHOWN_IF_ANOTHERS)).get(each.event) for each in events)
    return list(dict.fromkeys(filter(None, shown)))


def before_half_made_move(replay: Replay, question: int) -> int | None:
    """The moment before the move that the pending question completes, unless that move has shown a secret."""
    opener = _OPENERS.get(Question(question))
    moments = [moment for moment, action in enumerate(replay.actions) if VERB[action] == opener] if opener else []
    return moments[-1] if moments and not seen_since(replay, moments[-1]) else None
