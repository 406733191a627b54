"""What a game says of its findings: the cause of each, and the content that they test."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from forgod_eval.audit.claims.severity import is_low
from forgod_eval.audit.document import Finding, Kind
from forgod_eval.changes import plain_words
from forgod_eval.levers import Fault

#: All of an audit's findings, by id.
Findings = Mapping[str, Finding]


class Cause(NamedTuple):
    """Why a confirmed finding is so. Findings whose causes have one `id` are one problem."""

    id: str
    #: The problem in words, if it has several findings.
    title: str
    #: What this finding adds to the list after the title, such as the name of a card.
    culprit: str | None = None
    #: The ids of findings that would explain this one. It joins the problem of the first that is confirmed.
    follows: tuple[str, ...] = ()
    #: Keys to name before the finding's levers, and sentences on what no key can mend.
    keys: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()


STALLING = Cause(Kind.STALL, "Games drag on too long")


class Content(NamedTuple):
    kind: str  # Such as "card".
    name: str
    #: The ids of the claims that test it.
    claims: Sequence[str]


def fault_of(finding: Finding) -> Fault:
    return Fault(finding.kind, finding.subject, finding.aspect, is_low(finding.readings[0], finding.effect))


def usual_cause(finding: Finding) -> Cause:
    """The cause that a finding has in any game. Most are their own."""
    match finding.kind:
        case Kind.SEAT:
            return Cause(Kind.SEAT, "Some seats win too much", finding.subject)
        case Kind.STALL:
            return STALLING
    return Cause(finding.id, finding.claim)


def claims_on(subject: str, ids: Iterable[str]) -> list[str]:
    return [name for name in ids if name.split("/")[1] == subject]


@dataclass(frozen=True, kw_only=True)
class Diagnosis:
    #: From the rules, a confirmed finding and all the findings.
    cause: Callable[[Any, Finding, Findings], Cause] = lambda _rules, finding, _findings: usual_cause(finding)
    #: From the rules and the ids of all the claims.
    contents: Callable[[Any, Sequence[str]], Iterable[Content]] = lambda _rules, _ids: ()
    #: Whether every ruleset is an edit of the default one. A key that was edited is then the first suspect.
    has_original: bool = False
    #: A changed key in words, from its path, its old value and its new one.
    in_words: Callable[[str, Any, Any], str] = plain_words
