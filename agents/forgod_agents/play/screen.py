"""All that the browser is told about a session."""

from typing import Any

from forgod_agents.play.choices import choices_of
from forgod_agents.play.questions import question_of, subject_of, warning_of
from forgod_agents.play.reminders import reminders_of
from forgod_agents.play.result import reasons_for
from forgod_agents.play.session import Session
from forgod_agents.play.walks import walks_of


def screen_of(session: Session, is_seated: bool = True) -> dict[str, Any]:
    """A page is seated if it made the last move or took the screen. Among several people, no other is told a secret."""
    game, is_shared = session.game, len(session.people) > 1
    is_covered = is_shared and not is_seated and not game.over
    return {
        "version": session.version,
        "game": session.timeline.data(range(game.players) if is_covered else session.audience),
        "decision": None if is_covered or session.seat is None else _decision(session),
        "awaited": game.to_act if is_covered else session.awaited,
        "is_shared": is_shared,
        "can_undo": session.can_undo,
        "reasons": reasons_for(game) if game.over else None,
    }


def _decision(session: Session) -> dict[str, Any]:
    game = session.game
    return {
        "seat": session.seat,
        "question": question_of(game),
        "subject": subject_of(game),
        "warning": warning_of(game),
        "can_cancel": session.can_cancel,
        "choices": [choice._asdict() for choice in choices_of(game)],
        "walks": [walk._asdict() for walk in walks_of(game)],
        "reminders": [group._asdict() for group in reminders_of(game)],
    }
