"""A finding: one claim about the rules, the verdict on it, and how to see the evidence again."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from forgod_eval.statistics import Share

#: The most that a strategy should win, as a multiple of the fair share.
THRESHOLD = 1.25
#: With fewer games, Wilson's interval is too narrow in its far tails to carry a verdict.
MIN_GAMES = 30


class Verdict(StrEnum):
    """From the gravest to the mildest."""

    CONFIRMED = "confirmed"
    UNDECIDED = "undecided"
    CLEARED = "cleared"


@dataclass(frozen=True)
class Finding:
    kind: str
    subject: str
    field: str  # Who sat in the other seats.
    verdict: Verdict
    effect: float  # This, `interval` and `threshold` are multiples of the fair share.
    interval: tuple[float, float]
    threshold: float
    games: int
    replays: list[str]
    reproduce: str
    #: Why it is undecided although its interval lies under the threshold.
    doubt: str | None


def judge(
    kind: str, subject: str, field: str, wins: Share, players: int, reproduce: str, doubt: str | None = None
) -> Finding:
    """A verdict needs the whole interval on one side of the threshold.

    A `doubt` says why few wins would prove nothing, and so keeps the subject from being cleared.
    """
    low, high = wins.low * players, wins.high * players
    if wins.games < MIN_GAMES or low <= THRESHOLD <= high:
        verdict, doubt = Verdict.UNDECIDED, None
    elif low > THRESHOLD:
        verdict, doubt = Verdict.CONFIRMED, None
    else:
        verdict = Verdict.UNDECIDED if doubt else Verdict.CLEARED
    effect = wins.value * players
    return Finding(kind, subject, field, verdict, effect, (low, high), THRESHOLD, wins.games, [], reproduce, doubt)


def gravest_first(*groups: Iterable[Finding]) -> list[Finding]:
    """By verdict, then in the order of the groups, then by the least that the effect can be."""
    findings = [finding for group in groups for finding in sorted(group, key=lambda finding: -finding.interval[0])]
    return sorted(findings, key=lambda finding: list(Verdict).index(finding.verdict))
