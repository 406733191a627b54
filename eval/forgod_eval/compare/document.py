"""All that a comparison has to say: the content of `comparison.json`, from which alone the report is made."""

from enum import StrEnum
from typing import Any, Literal

from forgod_core.games import DEFAULT_GAME
from forgod_core.validation import Model
from forgod_eval.audit.document import Interval, Judges, Reading, Verdict

FORMAT = 2


class Status(StrEnum):
    """What became of a claim from A to B, in the order of the report."""

    NEW = "new"  # Confirmed in B alone, and shown to be worse there, or on something that A does not have.
    GONE = "gone"  # Confirmed in A; cleared in B and shown to be better there, or on something that B does not have.
    STAYED = "stayed"  # Confirmed in both.
    UNSETTLED = "unsettled"  # Confirmed in one, but the evidence does not show that it came or went.
    NEITHER = "neither"  # Confirmed in neither.


class SideResult(Model):
    """A claim under one ruleset."""

    #: The verdict by an audit's rule: each adaptation is a population, and they have to agree.
    verdict: Verdict
    reading: Reading
    #: The same measure in each adaptation.
    values: tuple[float, ...]


class Change(Model):
    id: str
    kind: str
    subject: str
    aspect: str | None
    claim: str
    status: Status
    #: The results under A and B. One is None where the ruleset lacks the subject, such as a card with no copies.
    a: SideResult | None
    b: SideResult | None
    #: The mean of B's values less that of A's. Its interval spans the luck of the games and of the adaptations.
    difference: float | None
    interval: Interval | None
    #: Which way the measure moved, if the interval excludes 0. Better is further from the fault.
    trend: Literal["better", "worse"] | None


class Comparison(Model):
    format: int = FORMAT
    env: str = DEFAULT_GAME
    title: str = "For God"
    seed: int
    players: int
    #: Labels for A and B. Since format 2, a file's has no more of its path than tells them apart.
    names: tuple[str, str]
    #: The number of adaptations on each side.
    adaptations: int
    #: Whose games give the verdicts. Only in a comparison that began in format 1 are they scripted players.
    judges: Judges = "scripted"
    #: The margins of A and B, each as in an audit's document.
    margins: tuple[float, float] = (0, 0)
    #: Whether any difference is shown: a trend, or a finding that is new or gone.
    differs: bool
    #: Whether a gross difference would have shown in most claims. If not, to show none says nothing.
    enough_evidence: bool = False
    #: The differences over which the chance of showing any false one, at most `error`, is shared out.
    tests: int
    error: float
    #: Whether B had an intent of its own. Both are held to A's.
    other_intent: bool
    #: Each claim's change, ordered by status and then the gravest first.
    changes: tuple[Change, ...]
    #: The ids of the claims on which a side has evidence from fewer than three adaptations.
    untested: tuple[str, ...]
    #: The value of each changed key in A and in B, by its dotted path.
    keys: dict[str, tuple[Any, Any]]
    #: The same in words.
    edits: tuple[str, ...] = ()
    rules: tuple[dict[str, Any], dict[str, Any]]
