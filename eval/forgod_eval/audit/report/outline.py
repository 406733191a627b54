"""What the report says first, and how it orders the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from forgod_eval.audit.claims.claim import is_named
from forgod_eval.audit.document import Document, Doubt, Finding, Problem, Retry, Verdict

#: The most problems that come first, the most values to try beside each, and the most items of lesser news.
TOP, GUESSES, LISTED = 10, 2, 3


class Focus(NamedTuple):
    """What one name of `--focus` names."""

    name: str
    #: The gravest first.
    findings: list[Finding]
    untested: int

    @property
    def shown(self) -> list[Finding]:
        """Among several, those that are cleared are only counted."""
        is_alone = len(self.findings) == 1
        return [each for each in self.findings if is_alone or each.verdict != Verdict.CLEARED][:LISTED]

    @property
    def tally(self) -> str:
        """How many have each verdict, unless there is only one."""
        counts = Counter[str](finding.verdict for finding in self.findings) + Counter(untested=self.untested)
        told = ", ".join(f"{count} {word}" for word, count in counts.items())
        return "" if (len(self.findings), self.untested) == (1, 0) else told or "untested"


def having(verdict: Verdict, findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.verdict == verdict]


def by_kind(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    """The findings of each kind. The kinds come in the order of their first findings."""
    kinds = defaultdict(list)
    for finding in findings:
        kinds[finding.kind].append(finding)
    return dict(kinds)


def focused(document: Document) -> Iterator[Focus]:
    for name in document.focus:
        findings = [finding for finding in document.findings if is_named(finding.id, [name])]
        yield Focus(name, findings, sum(is_named(each, [name]) for each in document.untested))


def problem_numbers(document: Document) -> dict[str, int]:
    """The number of each confirmed finding's problem, from 1."""
    return {name: number for number, problem in enumerate(document.problems, 1) for name in problem.findings}


def is_as_written(changes: Mapping[str, object]) -> bool:
    """The intent changes no rule."""
    return changes.keys() <= {"intent"}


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


def flips(problem: Problem, document: Document) -> list[str]:
    """The flips of our rulings that clear some of its findings."""
    retries = (retry for name in problem.findings for retry in clearing(document.by_id[name]))
    return list(dict.fromkeys(flip for retry in retries for flip in retry.flipped))
