"""The causes of any game's findings, and its content: the groups of its actions."""

from collections.abc import Iterator, Sequence

from forgod_core.amounts import capital
from forgod_eval.audit.document import Finding, Kind
from forgod_eval.audit.problems.diagnosis import Cause, Content, Diagnosis, Findings, usual_cause
from forgod_generic.ruleset import ActionGroup, GenericRuleset


def _name(group: ActionGroup) -> str:
    return group.title.removesuffix(",")


def _cause(rules: GenericRuleset, finding: Finding, _findings: Findings) -> Cause:
    if finding.kind != Kind.DEAD_CONTENT:
        return usual_cause(finding)
    name = next(_name(group) for group in rules.groups if group.subject == finding.subject)
    return Cause(Kind.DEAD_CONTENT, "Actions are worth too little", name)


def _contents(rules: GenericRuleset, _ids: Sequence[str]) -> Iterator[Content]:
    for group in rules.groups:
        claims = [f"{kind}/{group.subject}" for kind in (Kind.DOMINANT, Kind.DEAD_CONTENT)]
        yield Content("action", capital(_name(group)), claims)


DIAGNOSIS = Diagnosis(cause=_cause, contents=_contents)
