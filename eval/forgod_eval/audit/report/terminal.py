"""The audit in a few plain lines."""

from collections.abc import Iterator

from forgod_eval.amounts import counted, percent
from forgod_eval.audit.document import AgentReport, Document, Doubt, Unit, Verdict, Wins
from forgod_eval.audit.report import caveats, outline, rush, words

#: The most items that are listed of each sort of lesser news.
_LISTED = 3


def summary(document: Document) -> str:
    """The verdict, the top findings, discoveries, the betrayal rush and the user's agents, with no final newline."""
    return "\n".join(_lines(document))


def _lines(document: Document) -> Iterator[str]:
    undecided, cleared = (len(outline.having(v, document.findings)) for v in (Verdict.UNDECIDED, Verdict.CLEARED))
    untested = f", {len(document.untested)} untested" if document.untested else ""
    games = counted(document.games, "game")
    yield f"{words.verdict(document)} in {games}; {undecided} undecided, {cleared} cleared{untested}."
    for place, (finding, more) in enumerate(outline.leads(document), start=1):
        yield f"{place}. {finding.claim}{f' (and {more} more like it)' if more else ''}."
        yield f"   {words.sentence(finding.readings[0])}"
    yield from _doubts(document)
    for is_cleared, pairs in outline.first_game(document).items():
        if pairs:
            fate = "that strong players grow out of" if is_cleared else "that strong players may have too"
            yield f"In a first game: {counted(len(pairs), 'fault')} {fate}. {pairs[0][0].claim}."
    for discovery in document.discoveries[:_LISTED]:
        yield f"Discovery: the {discovery.player} {discovery.words}."
    answer = rush.answer(document)
    yield f"Does an early betrayal rush win? {answer.word}. {answer.reasons}"
    if survey := document.survey:
        for row in survey.betrayal_rush.rows:
            if row.dealt is None:
                yield f"   Alone against the field it wins {_wins(row.wins)}."
        if survey.learning and (share := survey.learning.against_random) is not None:
            yield f"The trained policy wins {percent(share)} of its games against random players."
    for agent in document.agents:
        yield from _agent(agent, document)
    yield from filter(None, (caveats.weak_judges(document), caveats.still_learning(document)))
    if shortfall := words.shortfall(document):
        yield shortfall if document.out_of_time else f"{shortfall} {document.command}"


def _doubts(document: Document) -> Iterator[str]:
    for finding in outline.doubted(Doubt.DISAGREEMENT, document)[:_LISTED]:
        yield f"{words.headline(finding)}: {words.spread(finding.readings[0])}."


def _agent(agent: AgentReport, document: Document) -> Iterator[str]:
    if not agent.wins.games:
        yield f"{agent.name} {words.UNWATCHED}"
        return
    yield f"{agent.name} wins {_wins(agent.wins)} against the field. {words.DEGENERATE[agent.degenerate]}"
    for finding in outline.having(Verdict.CONFIRMED, document.findings):
        if finding.id in agent.findings:
            yield f"   {finding.claim}."
    yield from (f"   In {percent(route.share)} of its wins, it {route.words}." for route in agent.routes[:_LISTED])
    if rivals := outline.beating(agent):
        yield f"   What beats it best is {rivals[0].name}, which wins {_wins(rivals[0].wins)} against a table of it."
    else:
        yield "   No player is shown to beat it."


def _wins(wins: Wins) -> str:
    return words.estimate(wins.effect, wins.interval, Unit.FAIR_SHARES)
