"""What the audit may have missed, judged from how its players and hunts fared."""

from collections.abc import Iterator

from forgod_core.amounts import counted
from forgod_eval.audit.document import Hunt, Unit
from forgod_eval.audit.report.caveats import has_gained, still_learning, weak_judges
from forgod_eval.audit.report.words import figure, span
from forgod_plugin.audit.document import ForGodDocument


def caveats(document: ForGodDocument) -> Iterator[str]:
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
        yield f"The evidence leaves {counted(document.open_claims, 'finding')} open. Any of them may be a real fault."
    yield from filter(None, [unconverged(document)])


def unconverged(document: ForGodDocument) -> str | None:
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


def _gaining(hunts: tuple[Hunt, ...]) -> int:
    latest = {hunt.hunter: hunt for hunt in sorted(hunts, key=lambda hunt: hunt.round)}
    return sum(map(has_gained, latest.values()))
