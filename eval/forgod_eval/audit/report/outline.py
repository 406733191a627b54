"""What the report says first, and how it orders the rest."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from forgod_eval.audit.document import Document, Doubt, Finding, Retry, Verdict

TOP_KINDS = 5


class Lead(NamedTuple):
    finding: Finding
    more: int  # Other confirmed findings of its kind.


def having(verdict: Verdict, findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.verdict == verdict]


def by_kind(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    """The findings of each kind. The kinds come in the order of their first findings."""
    kinds = defaultdict(list)
    for finding in findings:
        kinds[finding.kind].append(finding)
    return dict(kinds)


def leads(document: Document) -> list[Lead]:
    """The gravest confirmed findings that differ in kind and in subject, so that one fault does not fill the list."""
    confirmed = having(Verdict.CONFIRMED, document.findings)
    kinds, chosen = by_kind(confirmed), list[Finding]()
    for finding in confirmed:
        if all(finding.kind != other.kind and finding.subject != other.subject for other in chosen):
            chosen.append(finding)
    return [Lead(finding, len(kinds[finding.kind]) - 1) for finding in chosen[:TOP_KINDS]]


def doubted(doubt: Doubt, document: Document) -> list[Finding]:
    return [finding for finding in document.findings if finding.doubt == doubt]


def first_game(document: Document) -> dict[bool, list[tuple[Finding, Finding | None]]]:
    """Each fault among scripted players with the same claim among learned ones, by whether those clear it."""
    learned = {finding.id: finding for finding in document.findings}
    groups: dict[bool, list[tuple[Finding, Finding | None]]] = {True: [], False: []}
    for finding in document.first_game:
        same = learned.get(finding.id)
        groups[same is not None and same.verdict == Verdict.CLEARED].append((finding, same))
    return groups


def clearing(finding: Finding) -> list[Retry]:
    """The retries that clear it with the fewest rulings flipped."""
    retries = [retry for retry in finding.retries if retry.verdict == Verdict.CLEARED]
    fewest = min((len(retry.flipped) for retry in retries), default=0)
    return [retry for retry in retries if len(retry.flipped) == fewest]
