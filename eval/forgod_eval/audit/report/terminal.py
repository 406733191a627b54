"""The audit in a few plain lines."""

from collections.abc import Iterable, Iterator

from forgod_core.amounts import counted
from forgod_eval.audit.document import Document, Doubt, Verdict
from forgod_eval.audit.report import caveats, outline, words

#: The most items that are listed of each sort of lesser news.
LISTED = 3


def summary(document: Document, more: Iterable[str] = ()) -> str:
    """The verdict, the top findings, and `more` lines of the game's own, with no final newline."""
    return "\n".join(_lines(document, more))


def _lines(document: Document, more: Iterable[str]) -> Iterator[str]:
    undecided, cleared = (len(outline.having(v, document.findings)) for v in (Verdict.UNDECIDED, Verdict.CLEARED))
    untested = f", {len(document.untested)} untested" if document.untested else ""
    games = counted(document.games, "game")
    yield f"{words.verdict(document)} in {games}; {undecided} undecided, {cleared} cleared{untested}."
    for place, (finding, others) in enumerate(outline.leads(document), start=1):
        yield f"{place}. {finding.claim}{f' (and {others} more like it)' if others else ''}."
        yield f"   {words.sentence(finding.readings[0])}"
    for finding in outline.doubted(Doubt.DISAGREEMENT, document)[:LISTED]:
        yield f"{words.headline(finding)}: {words.spread(finding.readings[0])}."
    for is_cleared, pairs in outline.first_game(document).items():
        if pairs:
            fate = "that strong players grow out of" if is_cleared else "that strong players may have too"
            yield f"In a first game: {counted(len(pairs), 'fault')} {fate}. {pairs[0][0].claim}."
    yield from more
    yield from filter(None, (caveats.weak_judges(document), caveats.still_learning(document)))
    if shortfall := words.shortfall(document):
        yield shortfall if document.out_of_time else f"{shortfall} {document.command}"
