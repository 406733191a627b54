"""All that a tuning has to say: the content of `tuning.json`, from which alone the report is made."""

from typing import Any

from forgod_core.games import DEFAULT_GAME
from forgod_core.validation import Model
from forgod_eval.audit.document import Judges, Reading, Unit, Verdict
from forgod_eval.changes import Edit

FORMAT = 2


class ClaimResult(Model):
    """A claim in one audit."""

    verdict: Verdict
    reading: Reading
    #: The severity by which the audit ranks its findings: above 0 for a fault, and at most 1.
    gravity: float


class ClaimOutcome(Model):
    """A claim that was a target or a side effect, or was confirmed in either audit."""

    id: str
    kind: str
    claim: str
    #: Whether the search set out to clear it.
    targeted: bool
    #: Whether a cure made it graver, and the search spent a step on undoing that.
    side_effect: bool = False
    #: The claim's result in the first audit and in the fresh one. None if that audit did not test it.
    before: ClaimResult | None
    after: ClaimResult | None


class StepTaken(Model):
    #: The ids of the step's targets, the gravest first. There are none for a step that only cuts the change back.
    targets: tuple[str, ...]
    keys: tuple[str, ...]
    trials: int
    #: The whole change after it.
    change: dict[str, Any]


class Curve(Model):
    """One measure at each of a sweep's values, with its standard error. None where there was no evidence."""

    id: str
    label: str
    unit: Unit
    above: float | None
    below: float | None
    targeted: bool
    effects: tuple[float | None, ...]
    standard_errors: tuple[float | None, ...]


class Sweep(Model):
    """The trials of a search that had one key. They chose the change, and so prove nothing."""

    key: str
    #: The values that were tried, in order. An HP table is a map from level to HP.
    values: tuple[Any, ...]
    #: The places among them of the value before, and of the one chosen.
    origin: int
    chosen: int
    curves: tuple[Curve, ...]


class Tuning(Model):
    format: int = FORMAT
    env: str = DEFAULT_GAME
    title: str = "For God"
    seed: int
    players: int
    #: Who played the first audit and the trials. Only if that audit began in format 1 are they scripted players.
    judges: Judges = "scripted"
    #: The tuned ruleset, and the folders of the audits. With no change, there is no second audit. They are relative to
    #: the tuning's folder, and were absolute in format 1.
    ruleset: str
    audit_before: str
    audit_after: str | None
    #: The text of the tuned ruleset.
    text: str
    change: tuple[Edit, ...]
    #: Whether the fresh audit clears every claim that the search set out to clear, and finds nothing graver. If there
    #: was none to clear, whether the first audit passes `--fail-on` for all that was to be fixed.
    met: bool
    #: The claims that the last audit leaves undecided or untested.
    open_claims: int = 0
    #: The claims' outcomes: the targeted ones first, and then the gravest.
    outcomes: tuple[ClaimOutcome, ...]
    #: The ids of those confirmed in the fresh audit that are graver than any target was, and than they were themselves.
    graver: tuple[str, ...]
    steps: tuple[StepTaken, ...]
    sweep: Sweep | None
