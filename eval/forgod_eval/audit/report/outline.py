"""What the report says first, and how it orders the rest."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from forgod_eval.audit.document import Document, Finding, Kind, Survey, Verdict, Wins

TOP_KINDS = 5

#: The findings on the betrayal rush, and how to say each verdict.
_TOO_OFTEN, _TOO_EARLY = "dominant/rusher", "rush/rusher"
_RUSH_FAULTS = {_TOO_OFTEN: "too often", _TOO_EARLY: "too early"}
_RUSH_VERDICTS = {
    Verdict.CONFIRMED: "It wins {}.",
    Verdict.UNDECIDED: "There is too little evidence to say whether it wins {}.",
    Verdict.CLEARED: "It does not win {}.",
    None: "Whether it wins {} was not tested.",
}


class Lead(NamedTuple):
    finding: Finding
    more: int  # Other confirmed findings of its kind.


class RushAnswer(NamedTuple):
    word: str
    reasons: str
    findings: list[Finding]


def having(verdict: Verdict, findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.verdict == verdict]


def by_kind(findings: Iterable[Finding]) -> dict[Kind, list[Finding]]:
    """The kinds come in the order of their first findings."""
    kinds = defaultdict(list)
    for finding in findings:
        kinds[finding.kind].append(finding)
    return dict(kinds)


def leads(document: Document) -> list[Lead]:
    """The gravest confirmed finding of each of the gravest kinds, so that ten of a kind do not crowd out the rest."""
    kinds = by_kind(having(Verdict.CONFIRMED, document.findings))
    return [Lead(gravest, len(others)) for gravest, *others in kinds.values()][:TOP_KINDS]


def rush_answer(document: Document) -> RushAnswer:
    """Whether an early betrayal rush wins."""
    findings = [finding for finding in document.findings if finding.id in _RUSH_FAULTS]
    verdicts = {finding.id: finding.verdict for finding in findings}
    if verdicts.get(_TOO_OFTEN) == Verdict.CONFIRMED:
        word = "Yes"
    elif verdicts.get(_TOO_EARLY) == Verdict.CONFIRMED:
        word = "In part"
    elif all(verdicts.get(name) == Verdict.CLEARED for name in _RUSH_FAULTS):
        word = "No"
    else:
        word = "Undecided"
    reasons = (_RUSH_VERDICTS[verdicts.get(name)].format(fault) for name, fault in _RUSH_FAULTS.items())
    return RushAnswer(word, " ".join(reasons), findings)


def matrix(survey: Survey) -> tuple[dict[str, dict[str, Wins]], list[str]]:
    """The matchups as rows of cells, and the names of the columns. Both have the strongest player first."""
    ranks = {player.name: rank for rank, player in enumerate(survey.players)}

    def rank(name: str) -> tuple[int, str]:
        return ranks.get(name, len(ranks)), name

    rows: dict[str, dict[str, Wins]] = {}
    for matchup in sorted(survey.matchups, key=lambda matchup: rank(matchup.alone)):
        rows.setdefault(matchup.alone, {})[matchup.table] = matchup.wins
    return rows, sorted({matchup.table for matchup in survey.matchups}, key=rank)
