"""The playbook's ten checks, from the findings."""

from collections.abc import Iterable, Sequence
from typing import Literal

from forgod_core.validation import Model
from forgod_eval.audit.document import Finding, Verdict

#: Each check's question, and the kinds of finding that must be cleared for it to hold.
_CHECKS = {
    "phases": ("Are there three phases or more, each of some length?", ["phases"]),
    "novelty": ("Does something new come at least every two minutes?", ["novelty"]),
    "variation": ("Does the signature change in the later phases?", ["variation"]),
    "pressure": ("Does every phase have both steady and burst pressure?", ["pressure"]),
    "tank": ("Is a tank needed throughout?", ["tank_optional"]),
    "support": ("Is support needed throughout?", ["support_optional"]),
    "dps": ("Are both steady and burst damage needed?", ["no_burst", "stall"]),
    "revival": ("Is a revive a risk?", ["free_revive"]),
    "escalation": ("Does time press?", ["escalation", "stall"]),
    "entities": ("Does each add and each boss have a part to play?", ["entities", "idle_adds"]),
}


class Check(Model):
    id: str
    name: str
    question: str
    #: `open` if some finding is undecided or untested, and none is confirmed.
    status: Literal["holds", "fails", "open"]
    #: The ids of the findings that it rests on.
    findings: tuple[str, ...]


def checklist(findings: Sequence[Finding], untested: Sequence[str]) -> Iterable[Check]:
    verdicts = {finding.id: finding.verdict for finding in findings} | dict.fromkeys(untested, Verdict.UNDECIDED)
    for number, (name, (question, kinds)) in enumerate(_CHECKS.items(), 1):
        own = {each: verdict for each, verdict in verdicts.items() if each.partition("/")[0] in kinds}
        status = (
            "fails" if Verdict.CONFIRMED in own.values() else "open" if Verdict.UNDECIDED in own.values() else "holds"
        )
        yield Check.model_validate(
            {"id": f"C{number}", "name": name, "question": question, "status": status, "findings": [*own]}
        )
