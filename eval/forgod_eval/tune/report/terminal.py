"""A tuning in a few plain lines."""

from collections.abc import Iterator
from pathlib import Path

from forgod_core.amounts import capital, counted
from forgod_eval.audit.report import caveats
from forgod_eval.tune.document import ClaimOutcome, Tuning
from forgod_eval.tune.report import outline


def summary(document: Tuning, folder: Path) -> str:
    """The verdict, the change and what the fresh audit says of it, with no final newline."""
    return "\n".join(_lines(document, folder))


def _lines(document: Tuning, folder: Path) -> Iterator[str]:
    def told(label: str, outcome: ClaimOutcome) -> str:
        head, figures = f"{capital(label)}: {outline.headline(document, outcome)}.", outline.figures(outcome)
        return f"{head}\n  {capital(figures)}." if figures else head

    yield f"{outline.verdict(document)}."
    if not document.change:
        yield outline.why_no_change(document)
    yield from (f"  {edit.words}" for edit in document.change)
    for outcome in outline.leads(document):
        yield told(outline.state(outline.latest(document, outcome)), outcome)
    for outcome in outline.side_effects(document):
        yield told("a side effect of the cure, which the search took on too", outcome)
    graver = outline.graver(document)
    yield from (told("graver than any target was", outcome) for outcome in graver[: outline.TOP])
    if more := graver[outline.TOP :]:
        yield f"And {counted(len(more), 'more graver fault')}."
    if document.change:
        yield f"Fresh audit: {', '.join(f'{count} {label}' for label, count in outline.tally(document).items())}."
    if caveats.began_earlier(document.env, document.judges):
        yield outline.WEAK_JUDGES
    if document.open_claims:
        yield outline.left_open(document)
    if document.change:
        yield f"Ruleset: {folder / document.ruleset}"
