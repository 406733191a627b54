"""The causes of a boss's findings, and its content: the patterns and the adds."""

from collections.abc import Iterator, Sequence

from forgod_eval.audit.document import Finding, Verdict
from forgod_eval.audit.problems.diagnosis import Cause, Content, Diagnosis, Findings, fault_of, usual_cause
from forgod_raid.audit.claims import UNBEATABLE
from forgod_raid.audit.levers import levers
from forgod_raid.audit.measuring import DEGENERATE
from forgod_raid.ruleset import Boss, Ruleset

_ATTEMPTS, _SIGNATURE = "attempts/average", "vague_signature/signature"
#: The kinds whose fault is that a restricted party passes.
_PASSING = ("dodge_only", "tank_optional", "support_optional", "no_burst", "stall", "idle_adds", *DEGENERATE)
#: The kinds that one part of a boss's file decides: that part, and the problem in words.
_SHARED = {
    ("tank_optional",): ("tank", "The tank is optional"),
    ("support_optional",): ("support", "Support is optional"),
    ("no_burst", "dps_check"): ("burst", "Steady damage is enough"),
    ("stall", "escalation"): ("enrage", "Time presses too little"),
    ("free_revive", "revive_chain"): ("revival", "Reviving is too safe"),
    ("failure_causes",): ("wipes", "Parties wipe to other patterns than intended"),
    ("phases",): ("phases", "The phases are too few or too short"),
    ("novelty", "variation"): ("novelty", "The fight repeats itself"),
    ("idle_adds", "entities"): ("adds", "Adds matter too little"),
}


def _cause(rules: Ruleset, finding: Finding, findings: Findings) -> Cause:
    kind, subject, is_low = finding.kind, finding.subject, fault_of(finding).is_low
    cause = usual_cause(finding)
    if kind == UNBEATABLE or (kind == "attempts" and is_low):
        cause = Cause("hard", "The boss is too hard")
    elif kind == "attempts":
        cause = Cause("easy", "The boss is too easy")
    elif kind == "risk" and is_low:
        cause = cause._replace(follows=("free_revive/revive",))
    elif shared := next((own for kinds, own in _SHARED.items() if kind in kinds), None):
        cause = Cause(*shared, subject if kind == "idle_adds" else None)
    if not isinstance(rules, Boss):
        return cause
    if kind == "burn":  # A party of damage alone does without both of the other roles.
        cause = cause._replace(follows=("support_optional/support", "tank_optional/tank"))
    if kind in _PASSING and _is_pushover(findings):
        cause = cause._replace(follows=(_ATTEMPTS,))
    elif kind == "idle_adds" and subject in rules.encounter.signature:
        cause = cause._replace(follows=(_SIGNATURE,))
    elif kind == "failure_causes" and getattr(rules.file.intent, f"{subject}_failure") in rules.encounter.signature:
        cause = cause._replace(follows=(_SIGNATURE, *(f"idle_adds/{name}" for name in rules.encounter.signature)))
    elif finding.id == "phases/length":
        cause = cause._replace(follows=("duration/short",))
    flaws = rules.flaws.get(kind, ()) if finding.id != "phases/length" else ()
    if flaws or levers(rules, kind, subject, is_low):
        return cause._replace(keys=tuple(flaw.key for flaw in flaws), advice=tuple(f"{flaw}." for flaw in flaws))
    return cause._replace(advice=finding.notes)


def _is_pushover(findings: Findings) -> bool:
    """Whether the boss is too easy for most restrictions to matter. If only a few pass, each is a cause of its own."""
    attempts, passing = findings.get(_ATTEMPTS), [each for each in findings.values() if each.kind in _PASSING]
    passed = sum(each.verdict == Verdict.CONFIRMED for each in passing)
    return bool(attempts and not fault_of(attempts).is_low and 2 * passed > len(passing))


def _contents(rules: Ruleset, ids: Sequence[str]) -> Iterator[Content]:
    """A claim tests the patterns and adds whose keys would cure it."""
    if not isinstance(rules, Boss):
        return
    paths = {}
    for name in ids:
        kind, subject, *_ = name.split("/")
        paths[name] = [lever.path for lever in levers(rules, kind, subject, is_low=False)]
    adds = (each for each in rules.encounter.listed_kinds if each.name in rules.file.entities.adds)
    for kind, entries in {"pattern": rules.encounter.listed_patterns, "add": adds}.items():
        for entry in entries:
            claims = [name for name in ids if any(path.startswith(f"{entry.path}.") for path in paths[name])]
            yield Content(kind, entry.name, claims)


DIAGNOSIS = Diagnosis(cause=_cause, contents=_contents)
