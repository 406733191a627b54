"""The audit in a few plain lines."""

from collections.abc import Iterable, Iterator

from forgod_core.amounts import counted
from forgod_eval.audit.document import Document, Doubt
from forgod_eval.audit.report import caveats, outline, words
from forgod_eval.audit.report.outline import LISTED, TOP


def summary(document: Document, more: Iterable[str] = ()) -> str:
    """The verdict, the focus, the problems, and `more` lines of the game's own, with no final newline."""
    return "\n".join(_lines(document, more))


def _lines(document: Document, more: Iterable[str]) -> Iterator[str]:
    yield f"{words.verdict(document)} in {counted(document.games, 'game')}: {words.tally(document)}."
    yield from _focus(document)
    yield from _problems(document)
    for finding in outline.doubted(Doubt.DISAGREEMENT, document)[:LISTED]:
        yield f"{words.headline(finding)}: {words.spread(finding.readings[0])}."
    for is_cleared, pairs in outline.first_game(document).items():
        if pairs:
            fate = "that learned players grow out of" if is_cleared else "that learned players may have too"
            yield f"In a first game: {counted(len(pairs), 'fault')} {fate}. {pairs[0][0].claim}."
    yield from more
    yield from filter(None, (caveats.weak_judges(document), caveats.still_learning(document)))
    if shortfall := words.shortfall(document):
        yield shortfall if document.out_of_time else f"{shortfall} {document.command}"


def _focus(document: Document) -> Iterator[str]:
    for focus in outline.focused(document):
        yield f"Your focus, {focus.name}: {focus.tally or focus.findings[0].verdict}."
        yield from (f"   {words.headline(each)}. {words.sentence(each.readings[0])}" for each in focus.shown)


def _problems(document: Document) -> Iterator[str]:
    for number, problem in enumerate(document.problems[:TOP], start=1):
        yield f"{number}. {problem.title}{f' ({words.BASES[problem.rests_on]})' if problem.rests_on else ''}."
        yield f"   {words.gravest(problem, document)}"
        yield f"   {words.remedy(problem)}"
    if milder := document.problems[TOP:]:
        yield f"The report has {counted(len(milder), 'milder problem')}."
