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


def judge(kind: str, subject: str, field: str, wins: Share, players: int, reproduce: str) -> Finding:
    """A verdict needs the whole interval on one side of the threshold."""
    low, high = wins.low * players, wins.high * players
    if wins.games < MIN_GAMES or low <= THRESHOLD <= high:
        verdict = Verdict.UNDECIDED
    else:
        verdict = Verdict.CONFIRMED if low > THRESHOLD else Verdict.CLEARED
    effect = wins.value * players
    return Finding(kind, subject, field, verdict, effect, (low, high), THRESHOLD, wins.games, [], reproduce)


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """By verdict, then by the least that the effect can be."""
    return sorted(findings, key=lambda finding: (list(Verdict).index(finding.verdict), -finding.interval[0]))
