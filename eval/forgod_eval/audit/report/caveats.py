"""Warnings on the players whose games gave the verdicts."""

from forgod_core.games import DEFAULT_GAME
from forgod_eval.audit.document import Document, Hunt, Judges

#: A smaller margin for learning is not worth a warning.
_NOTABLE_MARGIN = 0.1
#: A hunt's scores are noisy, so a gain counts from this part of the score on.
_CLEAR_GAIN = 0.1


def began_earlier(env: str, judges: Judges) -> bool:
    """For God has learned players at any budget, unless a job began in format 1."""
    return env == DEFAULT_GAME and judges == "scripted"


def weak_judges(document: Document) -> str | None:
    if not began_earlier(document.env, document.judges):
        return None
    return (
        "These verdicts are among scripted players alone, as the audit began in an earlier forgod. Among strong "
        "players some vanish and others appear, so audit again in another folder."
    )


def still_learning(document: Document) -> str | None:
    if document.margin < _NOTABLE_MARGIN:
        return None
    return (
        "The players were still learning these rules, so every interval is widened: that of an even share by "
        f"{100 * document.margin / 2:.0f} points each way. More minutes, or more steps, narrow them."
    )


def has_gained(hunt: Hunt) -> bool:
    return hunt.after - hunt.before > _CLEAR_GAIN * abs(hunt.before)
