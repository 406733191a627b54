"""The audit in a few plain lines."""

from collections.abc import Iterator

from forgod_eval.amounts import counted, percent
from forgod_eval.audit.document import Document, Unit, Verdict
from forgod_eval.audit.report import caveats, outline, rush, words


def summary(document: Document) -> str:
    """The verdict, the top findings, the betrayal rush and the exploiter's strength, with no final newline."""
    return "\n".join(_lines(document))


def _lines(document: Document) -> Iterator[str]:
    undecided, cleared = (len(outline.having(v, document.findings)) for v in (Verdict.UNDECIDED, Verdict.CLEARED))
    untested = f", {len(document.untested)} untested" if document.untested else ""
    games = counted(document.games, "game")
    yield f"{words.verdict(document)} in {games}; {undecided} undecided, {cleared} cleared{untested}."
    for place, (finding, more) in enumerate(outline.leads(document), start=1):
        yield f"{place}. {finding.claim}{f' (and {more} more like it)' if more else ''}."
        yield f"   {words.sentence(finding.readings[0])}"
    answer = rush.answer(document)
    yield f"Does an early betrayal rush win? {answer.word}. {answer.reasons}"
    if survey := document.survey:
        for row in survey.betrayal_rush.rows:
            if row.dealt is None:
                wins = words.estimate(row.wins.effect, row.wins.interval, Unit.FAIR_SHARES)
                yield f"   Alone against the field it wins {wins}."
        if (share := survey.learning.against_random) is not None:
            yield f"The trained exploiter wins {percent(share)} of its games against random players."
    if warning := caveats.unconverged(document):
        yield warning
    if shortfall := words.shortfall(document):
        yield shortfall if document.out_of_time else f"{shortfall} {document.command}"
