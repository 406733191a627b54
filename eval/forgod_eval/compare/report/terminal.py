"""A comparison in a few plain lines."""

from collections.abc import Iterator

from forgod_core.amounts import capital, counted
from forgod_eval.audit.report import words
from forgod_eval.compare.document import Change, Comparison
from forgod_eval.compare.report import outline


def summary(document: Comparison) -> str:
    """The verdict, what got worse or went untested, what got better, and the change, with no final newline."""
    return "\n".join(_lines(document))


def _lines(document: Comparison) -> Iterator[str]:
    yield f"{outline.verdict(document)}, from A ({document.names[0]}) to B ({document.names[1]})."
    if not document.enough_evidence:
        yield outline.too_little(document)
    elif not document.differs:
        yield outline.NO_PROOF
    yield from _differences("worse", outline.worsened(document))
    if document.untested:
        yield outline.untested(document)
    yield from _differences("better", outline.improved(document))
    edits = document.edits
    yield "In B:" if edits else "A and B have the same rules."
    yield from (f"  {edit}" for edit in edits[: outline.TOP])
    if more := edits[outline.TOP :]:
        yield f"  And {counted(len(more), 'more change')}."
    tally = ", ".join(f"{len(outline.having(status, document))} {status}" for status in outline.COUNTED)
    yield f"Findings: {tally}; from {document.adaptations} adaptations of {words.players(document.judges)} a side."
    if document.other_intent:
        yield outline.OTHER_INTENT


def _differences(way: str, changes: list[Change]) -> Iterator[str]:
    for change in changes[: outline.TOP]:
        yield f"{capital(', '.join(outline.labels(change)))}: {outline.headline(change)}."
        yield f"  {outline.sentence(change)}"
    if more := changes[outline.TOP :]:
        yield f"And {len(more)} more that got {way}."
