"""Confirmed findings, grouped by cause."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from forgod_eval.audit.claims.claim import is_named
from forgod_eval.audit.document import Basis, Finding, Verdict
from forgod_eval.audit.problems.diagnosis import Cause, Findings


class Group(NamedTuple):
    """The findings of one problem, and the cause of each. Those that only follow from others come last."""

    findings: list[Finding]
    causes: list[Cause]

    @property
    def own_causes(self) -> list[Cause]:
        """Those of the findings that follow from no other."""
        return [cause for cause in self.causes if cause.id == self.causes[0].id]

    @property
    def title(self) -> str:
        if len(self.findings) == 1:
            return self.findings[0].claim
        title = self.causes[0].title
        culprits = dict.fromkeys(cause.culprit for cause in self.own_causes if cause.culprit)
        return f"{title}: {', '.join(culprits)}" if culprits else title

    @property
    def rests_on(self) -> Basis | None:
        bases = {finding.rests_on for finding in self.findings} - {None}
        if "ruling" in bases:
            return "ruling" if len(bases) == 1 else "partly ruling"
        return "rulebook" if "rulebook" in bases else "undecided" if bases else None


def grouped(
    findings: Sequence[Finding], cause_of: Callable[[Finding, Findings], Cause], focus: Sequence[str]
) -> list[Group]:
    """The groups in the order of their first `findings`, except that those which `focus` names lead."""
    by_id = {finding.id: finding for finding in findings}
    causes = {finding.id: cause_of(finding, by_id) for finding in findings if finding.verdict == Verdict.CONFIRMED}

    def root(name: str) -> str:
        return next((root(other) for other in causes[name].follows if other in causes), causes[name].id)

    members = defaultdict(list)
    for name in causes:
        members[root(name)].append(name)
    for cause, names in members.items():
        names.sort(key=lambda name: causes[name].id != cause)
    ordered = sorted(members.values(), key=lambda names: not any(is_named(name, focus) for name in names))
    return [Group([by_id[name] for name in names], [causes[name] for name in names]) for names in ordered]
