"""What the audit may have missed, judged from how its players and hunts fared."""

from collections.abc import Iterator

from forgod_eval.amounts import counted
from forgod_eval.audit.document import Document, Hunt, Unit
from forgod_eval.audit.report.words import figure, span

#: A smaller margin for learning is not worth a warning.
_NOTABLE_MARGIN = 0.1
#: A hunt's scores are noisy, so a gain counts from this part of the score on.
_CLEAR_GAIN = 0.1


def caveats(document: Document) -> Iterator[str]:
    """The warnings for the reader, the weightiest first."""
    yield from filter(None, (weak_judges(document), still_learning(document)))
    if document.survey is None:
        yield "The players' strength has not been measured, so a better player may find faults that these did not."
    if not document.hunts:
        yield "No hunt for new strategies was finished, so only the ready-made ones were tried."
    elif gaining := _gaining(document.hunts):
        yield (
            f"In their last round, {counted(gaining, 'hunt')} still gained. "
            "A longer audit may find stronger strategies than these."
        )
    if document.open_claims:
        yield f"The evidence leaves {counted(document.open_claims, 'suspicion')} open. Any of them may be a real fault."
    yield from filter(None, [unconverged(document)])


def unconverged(document: Document) -> str | None:
    """A warning, unless the scripted field is shown to be an equilibrium."""
    if (field := document.field) is None or field.converged:
        return None
    state = "has not converged" if field.interval[0] > field.tolerance else "is not shown to have converged"
    unit = Unit.FAIR_SHARES
    return (
        f"The scripted field {state}: a better mix of its players gains {figure(field.residual, unit)} fair shares "
        f"({span(field.interval, unit)}), where {figure(field.tolerance, unit)} is allowed. "
        "Figures that are measured against it may change in a longer audit."
    )


def weak_judges(document: Document) -> str | None:
    if document.judges == "learned":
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


def _gaining(hunts: tuple[Hunt, ...]) -> int:
    latest = {hunt.hunter: hunt for hunt in sorted(hunts, key=lambda hunt: hunt.round)}
    return sum(map(has_gained, latest.values()))
