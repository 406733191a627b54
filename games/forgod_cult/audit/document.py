"""What the cult's `findings.json` has besides the findings."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from forgod_core.validation import Model
from forgod_cult.audit.survey import Day, Flow
from forgod_eval.audit.document import Document, Finding, Verdict

#: The study's three claims, by the kind of fault that would refute each.
QUESTIONS = {
    "loop": "Do the loops need each other?",
    "pressure": "Does time press?",
    "moral": "Is the moral choice real?",
}


class Answer(Model):
    kind: str
    question: str
    #: `no` if any of the kind's findings is confirmed, and `yes` if all are cleared.
    answer: Literal["yes", "no", "open"]
    #: The ids of those findings, the gravest first.
    findings: tuple[str, ...]


def answers(findings: Sequence[Finding], untested: Sequence[str]) -> Iterator[Answer]:
    for kind, question in QUESTIONS.items():
        own = {each.id: each.verdict for each in findings if each.kind == kind}
        is_open = Verdict.UNDECIDED in own.values() or any(name.startswith(f"{kind}/") for name in untested)
        answer: Any = "no" if Verdict.CONFIRMED in own.values() else "open" if is_open else "yes"
        yield Answer(kind=kind, question=question, answer=answer, findings=tuple(own))


class CultDocument(Document):
    answers: tuple[Answer, ...]
    #: How the reference fares, as `simulate` says it, and the games that this and `flows` are from.
    reference: dict[str, Any]
    surveyed: int
    flows: dict[str, Flow]
    #: A game of the reference with a middling value, and its days.
    example: str
    days: tuple[Day, ...]
