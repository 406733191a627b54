"""For God's lines in the audit's summary."""

from collections.abc import Iterator

from forgod_core.amounts import percent
from forgod_eval.audit.document import Document, Unit, Verdict, Wins
from forgod_eval.audit.report import outline, terminal, words
from forgod_plugin.audit.document import AgentReport, ForGodDocument
from forgod_plugin.audit.report import players, rush


def summary(document: ForGodDocument) -> str:
    return terminal.summary(document, _lines(document))


def _lines(document: ForGodDocument) -> Iterator[str]:
    for discovery in document.discoveries[: outline.LISTED]:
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


def _agent(agent: AgentReport, document: Document) -> Iterator[str]:
    if not agent.wins.games:
        yield f"{agent.name} {players.UNWATCHED}"
        return
    yield f"{agent.name} wins {_wins(agent.wins)} against the field. {players.DEGENERATE[agent.degenerate]}"
    for finding in outline.having(Verdict.CONFIRMED, document.findings):
        if finding.id in agent.findings:
            yield f"   {finding.claim}."
    yield from (
        f"   In {percent(route.share)} of its wins, it {route.words}." for route in agent.routes[: outline.LISTED]
    )
    if rivals := players.beating(agent):
        yield f"   What beats it best is {rivals[0].name}, which wins {_wins(rivals[0].wins)} against a table of it."
    else:
        yield "   No player is shown to beat it."


def _wins(wins: Wins) -> str:
    return words.estimate(wins.effect, wins.interval, Unit.FAIR_SHARES)
