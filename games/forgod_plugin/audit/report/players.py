"""How the report orders the players, and judges a user's agent."""

from forgod_eval.audit.document import Verdict, Wins
from forgod_plugin.audit.document import AgentReport, Rival, Survey

DEGENERATE = {
    Verdict.CONFIRMED: "Its play is degenerate.",
    Verdict.UNDECIDED: "Whether its play is degenerate is undecided.",
    Verdict.CLEARED: "Its play is not degenerate.",
}

UNWATCHED = "was not watched: the audit was stopped first, or the agent is too slow for its minutes."


def beating(agent: AgentReport) -> list[Rival]:
    """The rivals that surely win more than their share against the agent."""
    return [rival for rival in agent.rivals if rival.wins.interval[0] > 1]


def matrix(survey: Survey) -> tuple[dict[str, dict[str, Wins]], list[str]]:
    """The matchups as rows of cells, and the names of the columns. Both have the strongest player first."""
    ranks = {player.name: rank for rank, player in enumerate(survey.players)}

    def rank(name: str) -> tuple[int, str]:
        return ranks.get(name, len(ranks)), name

    rows: dict[str, dict[str, Wins]] = {}
    for matchup in sorted(survey.matchups, key=lambda matchup: rank(matchup.alone)):
        rows.setdefault(matchup.alone, {})[matchup.table] = matchup.wins
    return rows, sorted({matchup.table for matchup in survey.matchups}, key=rank)
