"""A comparison in a few plain lines."""

from collections.abc import Iterator

from forgod_core.amounts import capital, counted
from forgod_eval.audit.report import words
from forgod_eval.compare.document import Comparison
from forgod_eval.compare.report import outline


def summary(document: Comparison) -> str:
    """The verdict, the change and the gravest differences, with no final newline."""
    return "\n".join(_lines(document))


def _lines(document: Comparison) -> Iterator[str]:
    yield f"{outline.verdict(document)}, from A ({document.names[0]}) to B ({document.names[1]})."
    if not document.enough_evidence:
        yield outline.TOO_LITTLE
    elif not document.differs:
        yield outline.NO_PROOF
    edits = document.edits
    yield from (f"  {edit}" for edit in edits[: outline.TOP] or ["A and B have the same rules."])
    if more := edits[outline.TOP :]:
        yield f"  And {counted(len(more), 'more change')}."
    tally = ", ".join(f"{len(outline.having(status, document))} {status}" for status in outline.COUNTED)
    untested = f", {len(document.untested)} untested" if document.untested else ""
    players = words.players(document.judges)
    yield f"Findings: {tally}{untested}; from {document.adaptations} adaptations of {players} a side."
    for change in outline.leads(document):
        yield f"{capital(', '.join(outline.labels(change)))}: {outline.headline(change)}."
        yield f"  {outline.sentence(change)}"
    if document.other_intent:
        yield outline.OTHER_INTENT
