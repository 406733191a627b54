"""The answer to the designer's first question: does an early betrayal rush win?"""

from typing import NamedTuple

from forgod_eval.audit.document import Finding, Verdict
from forgod_eval.audit.report.outline import having
from forgod_plugin.audit.document import BETRAYAL_RUSH, ForGodDocument

_TOO_OFTEN, _TOO_EARLY = "dominant/rusher", "rush/rusher"
_FAULTS = {_TOO_OFTEN: "too often against its counters", _TOO_EARLY: "too early"}
_VERDICTS = {
    Verdict.CONFIRMED: "The rusher wins {}.",
    Verdict.UNDECIDED: "It is undecided whether the rusher wins {}.",
    Verdict.CLEARED: "The rusher does not win {}.",
    None: "It was not tested whether the rusher wins {}.",
}


class Answer(NamedTuple):
    word: str
    reasons: str
    findings: list[Finding]


def answer(document: ForGodDocument) -> Answer:
    """The rusher's own findings do not settle it: another player, or one starting card, may make the rush work."""
    own = [finding for finding in document.findings if finding.id in _FAULTS]
    others = [
        finding
        for finding in having(Verdict.CONFIRMED, document.findings)
        if finding.id not in _FAULTS and BETRAYAL_RUSH in finding.notes
    ]
    verdicts = {finding.id: finding.verdict for finding in own}
    cleared = all(verdicts.get(name) == Verdict.CLEARED for name in _FAULTS)
    if verdicts.get(_TOO_OFTEN) == Verdict.CONFIRMED:
        word = "Yes"
    elif others or verdicts.get(_TOO_EARLY) == Verdict.CONFIRMED:
        word = "In part"
    else:
        word = "No" if cleared else "Undecided"
    reasons = [f"{gravest.claim}, and it is a betrayal rush." for gravest in others[:1]]
    if cleared:
        reasons.append(f"Over all its games, the rusher wins neither {' nor '.join(_FAULTS.values())}.")
    else:
        reasons += [_VERDICTS[verdicts.get(name)].format(fault) for name, fault in _FAULTS.items()]
    return Answer(word, " ".join(reasons), others + own)
