"""All that the browser is told about a session."""

from typing import Any

from forgod_agents.play.choices import choices_of, question_of, walks_of
from forgod_agents.play.session import Session


def screen_of(session: Session) -> dict[str, Any]:
    game, decision = session.game, None
    if session.seat is not None:
        decision = {
            "seat": session.seat,
            "question": question_of(game),
            "choices": [choice._asdict() for choice in choices_of(game)],
            "walks": [walk._asdict() for walk in walks_of(game)],
        }
    return {"game": session.timeline.data(session.audience), "decision": decision, "awaited": session.awaited}
