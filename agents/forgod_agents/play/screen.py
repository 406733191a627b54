"""All that the browser is told about a sitting."""

from typing import Any

from forgod_agents.play.choices import choices_of, question_of, walks_of
from forgod_agents.play.sitting import Sitting


def screen_of(sitting: Sitting) -> dict[str, Any]:
    game, decision = sitting.game, None
    if sitting.seat is not None:
        decision = {
            "seat": sitting.seat,
            "question": question_of(game),
            "choices": [choice._asdict() for choice in choices_of(game)],
            "walks": [walk._asdict() for walk in walks_of(game)],
        }
    return {"game": sitting.reel.data(sitting.audience), "decision": decision, "awaited": sitting.awaited}
