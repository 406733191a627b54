"""The cult's audit as a page, and as a few lines."""

from pathlib import Path

from forgod_core.amounts import percent
from forgod_cult.audit import charts
from forgod_cult.audit.document import QUESTIONS, Answer, CultDocument
from forgod_cult.ruleset import load_rules
from forgod_eval.audit.document import Finding, Verdict
from forgod_eval.audit.report import terminal, words
from forgod_eval.audit.report.page import render_page
from forgod_eval.audit.report.words import Topic

_TOPICS = {
    "loop": Topic("The two loops", QUESTIONS["loop"]),
    "pressure": Topic("Time", QUESTIONS["pressure"]),
    "moral": Topic("Cruelty", QUESTIONS["moral"]),
    "need": Topic("Needs", "Does each of hunger, hygiene and faith cost the player something?"),
    "idle": Topic("Idle resources", "Does each resource come from somewhere, and go somewhere?"),
    "farm": Topic("Farming", "Can a player earn far more of a resource than you intend?"),
    "weapon": Topic("Weapons", "Is each the safest somewhere, and none the best everywhere?"),
    "combat": Topic("Combat", "Do dodges, curses and the loadout matter?"),
    "doctrine": Topic("Doctrines", "Is each pair a choice between two good and different cults?"),
    "pace": Topic("Pace", "Do the first boss and the win come when you intend, with as much combat?"),
    "dominant": Topic("Narrow styles", "Does one trick do as well as playing the whole game?"),
}
_REPLIES = {"yes": "Yes", "no": "No", "open": "Not settled"}
#: The interval of fewer games is too wide to be worth quoting.
_FEW = 100


def _reason(answer: Answer, document: CultDocument) -> str:
    """The finding that decides the answer, or else the one that is nearest to a fault."""
    findings: list[Finding] = [document.by_id[name] for name in answer.findings]
    if not findings or (answer.answer == "open" and findings[0].verdict == Verdict.CLEARED):
        return "Some of its claims are untested."
    if answer.answer == "open" and findings[0].readings[0].games < _FEW:
        return "Too few games were played to tell."
    lead = f"{findings[0].claim}. " if answer.answer == "no" else "The closest call is this. "
    return lead + words.sentence(findings[0].readings[0])


def _fares(document: CultDocument) -> str:
    found = document.reference
    wins = percent(found["outcomes"].get("won", 0) / document.surveyed)
    day = f", the median on day {found['median_win_day']:.0f}" if found["median_win_day"] else ""
    return (
        f"The reference wins {wins} of {document.surveyed} games{day}, for a mean value of {found['mean_value']:.2f}."
    )


def summary(document: CultDocument) -> str:
    replies = (f"{each.question} {_REPLIES[each.answer]}. {_reason(each, document)}" for each in document.answers)
    return "\n".join([*replies, terminal.summary(document, [_fares(document)])])


def render(document: CultDocument, _folder: Path) -> str:
    values = {
        "topic": lambda kind: _TOPICS.get(kind) or words.topic(kind),
        "is_contest": False,
        **{"replies": _REPLIES, "reason": _reason, "fares": _fares(document), "charts": charts},
    }
    return render_page(__package__, document, load_rules(document.rules).overrides(), values, {"amount": _amount})


def _amount(amount: float) -> str:
    return f"{amount:,.{2 if amount < 1 else 1 if amount < 100 else 0}f}"
