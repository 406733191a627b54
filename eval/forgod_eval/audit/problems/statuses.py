"""One status for each thing that the game offers."""

from collections.abc import Iterable, Sequence

from forgod_eval.audit.claims.severity import severity_of
from forgod_eval.audit.document import ContentStatus, Finding, Status, Verdict
from forgod_eval.audit.problems.diagnosis import Content


def statuses(contents: Iterable[Content], findings: Sequence[Finding]) -> list[ContentStatus]:
    """The gravest status first. `findings` are in that order too."""
    rows = []
    for kind, name, claims in contents:
        own = [finding for finding in findings if finding.id in claims]
        status = _status(own, is_whole=len(own) == len(claims))
        rows.append(ContentStatus(kind=kind, name=name, status=status, findings=tuple(each.id for each in own)))
    return sorted(rows, key=lambda row: list(Status).index(row.status))


def _status(findings: Sequence[Finding], *, is_whole: bool) -> Status:
    if not findings:
        return Status.UNTESTED
    match (gravest := findings[0]).verdict:
        case Verdict.CONFIRMED:
            return Status.FAULTY
        case Verdict.UNDECIDED if severity_of(gravest) > 0:
            return Status.SUSPECT
        case Verdict.CLEARED if is_whole:
            return Status.CLEARED
    return Status.UNDECIDED
