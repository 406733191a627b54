"""What the audit may have missed, judged from how its players and hunts fared."""

from collections.abc import Iterator

from forgod_eval.amounts import counted
from forgod_eval.audit.document import Document, Hunt, Player, Unit
from forgod_eval.audit.report.words import figure, span

_SCRIPTED = ("preset", "search")
#: A player who wins this many times as much as another is in another class.
_FAR_MORE = 1.25
#: A hunt's scores are noisy, so a gain counts from this part of the score on.
_CLEAR_GAIN = 0.1


def caveats(document: Document) -> Iterator[str]:
    """The weightiest first."""
    if warning := unconverged(document):
        yield warning
    if document.survey is None:
        yield "The players' strength has not been measured, so a better player may find faults that these did not."
    elif warning := outclassed(document.survey.players):
        yield warning
    if not document.hunts:
        yield "No hunt for new strategies was finished, so only the ready-made ones were tried."
    elif gaining := _gaining(document.hunts):
        yield (
            f"In the last round, {counted(gaining, 'hunt')} still gained. "
            "A longer audit may find stronger strategies than these."
        )
    if document.open_claims:
        yield f"The evidence leaves {counted(document.open_claims, 'suspicion')} open. Any of them may be a real fault."


def unconverged(document: Document) -> str | None:
    """A warning, unless the field is shown to be an equilibrium."""
    if (field := document.field) is None or field.converged:
        return None
    state = "has not converged" if field.interval[0] > field.tolerance else "is not shown to have converged"
    unit = Unit.FAIR_SHARES
    return (
        f"The field {state}: a better mix of its scripted players gains {figure(field.residual, unit)} fair shares "
        f"({span(field.interval, unit)}), where {figure(field.tolerance, unit)} is allowed. "
        "Findings that are measured against the field may change in a longer audit."
    )


def outclassed(players: tuple[Player, ...]) -> str | None:
    """A warning, if the scripted players are surely far from the strongest. `players` come strongest first."""
    scripted = next((player for player in players if player.origin in _SCRIPTED), None)
    if scripted is None:
        return None
    better = [player for player in players if player.wins.effect > scripted.wins.effect * _FAR_MORE]
    if not any(player.wins.interval[0] > scripted.wins.effect for player in better):
        return None
    figures = ", ".join(f"{player.name} {player.wins.effect:.2f}" for player in better)
    return (
        f"The scripted players are far from the best play. Against the field the best of them, {scripted.name}, wins "
        f"{scripted.wins.effect:.2f} times the fair share, and players that learn or plan win far more ({figures}). "
        "Most findings are measured among scripted players, so among experts some may vanish and others appear."
    )


def has_gained(hunt: Hunt) -> bool:
    return hunt.after - hunt.before > _CLEAR_GAIN * abs(hunt.before)


def _gaining(hunts: tuple[Hunt, ...]) -> int:
    last = max(hunt.round for hunt in hunts)
    return sum(hunt.round == last and has_gained(hunt) for hunt in hunts)
