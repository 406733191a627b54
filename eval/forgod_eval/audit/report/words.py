"""Figures and verdicts as sentences. The page and the terminal share them."""

from collections.abc import Iterable, Sized
from typing import NamedTuple

from forgod_core.amounts import capital, counted, percent
from forgod_eval.audit.document import (
    Basis,
    ContentStatus,
    Document,
    Doubt,
    Finding,
    Interval,
    Judges,
    Kind,
    Problem,
    Reading,
    Unit,
    Verdict,
)
from forgod_eval.audit.report.outline import GUESSES, LISTED, having
from forgod_eval.changes import Edit, value_text


class Topic(NamedTuple):
    heading: str
    #: What a kind means. It heads cleared findings too, so it must not read as a fact.
    question: str


_TOPICS: dict[str, Topic] = {
    Kind.RUSH: Topic("Rushes", "Does a strategy win before the game is meant to end?"),
    Kind.DOMINANT: Topic("Dominant play", "Does one narrow strategy, or one thing that the game offers, win too much?"),
    Kind.STALL: Topic("Stalling", "Can one player keep the game from ending?"),
    Kind.FARM: Topic("Farming", "Can a player gain with no risk or no limit?"),
    Kind.COLLUSION: Topic("Collusion", "Do two players gain by working together?"),
    Kind.KINGMAKER: Topic("Kingmaking", "Can a player who will not win decide who does?"),
    Kind.SEAT: Topic("Seats", "Does a seat at the table win too much or too little?"),
    Kind.CLASS: Topic("Classes", "Does a class win too much or too little?"),
    Kind.DEAL: Topic("Starting cards", "Does a card dealt at the start decide too much of the game?"),
    Kind.ENDING: Topic("Endings", "Do games end in the ways, and at the times, that you intend?"),
    Kind.LUCK: Topic("Luck", "Does better play win more?"),
    Kind.DEAD_CONTENT: Topic("Dead content", "Would a player miss each thing that the game offers?"),
    Kind.ENCOUNTER: Topic(
        "Monsters", "Is a monster a bad fight: free of risk, say, or with an effect that does nothing?"
    ),
    Kind.LOOP: Topic("Loops", "Do hunting, training, offering and scoring need each other, or can one be skipped?"),
    Kind.EVENT: Topic("Events", "Does each event happen as often as you intend?"),
}

_REPLIES = {
    Doubt.GAMES: "Too little evidence to say",
    Doubt.DISAGREEMENT: "It depends on the players",
    Doubt.LEARNING: "The players are still learning",
    Doubt.CLOSE: "It is so close that it depends on the players",
}
BASES: dict[Basis, str] = {
    "rulebook": "holds with our rulings flipped",
    "ruling": "rests on our ruling",
    "partly ruling": "rests partly on our ruling",
    "undecided": "may rest on our ruling",
}
#: An audit that clears less than this share of its claims does not say that it found no problem.
_LEAST_CLEARED = 1 / 3
_UNITS = {Unit.FAIR_SHARES: " times the fair share", Unit.SHARE: "", Unit.TILES: " tiles", Unit.POINTS: " points"}


def players(judges: Judges) -> str:
    return "scripted and learned players" if judges == "both" else f"{judges} players"


def topic(kind: str) -> Topic:
    return _TOPICS.get(kind) or Topic(capital(kind.replace("_", " ")), "")


def figure(value: float, unit: Unit) -> str:
    match unit:
        case Unit.SHARE:
            text = percent(abs(value), 1).replace(".0%", "%")
        case Unit.FAIR_SHARES:
            text = f"{abs(value):.2f}"
        case Unit.POINTS:
            text = f"{abs(value):.3f}"
        case Unit.COUNT:
            text = f"{abs(value):.0f}"
        case Unit.TILES:
            text = f"{abs(value):.1f}"
    return f"\N{MINUS SIGN}{text}" if value < 0 and text.strip("0.%") else text


def span(interval: Interval, unit: Unit) -> str:
    return " to ".join(figure(end, unit) for end in interval)


def estimate(effect: float, interval: Interval, unit: Unit) -> str:
    if unit == Unit.COUNT:
        return figure(effect, unit)
    return f"{figure(effect, unit)}{_UNITS[unit]} ({span(interval, unit)})"


def sentence(reading: Reading) -> str:
    return f"{capital(reading.label)}: {estimate(reading.effect, reading.interval, reading.unit)}{_bounds(reading)}."


def spread(reading: Reading) -> str:
    """Each population's own figure."""
    return ", ".join("none" if each is None else figure(each, reading.unit) for each in reading.populations)


def among_weak(finding: Finding, document: Document) -> str | None:
    if (reading := finding.scripted) is None:
        return None
    measured = estimate(reading.effect, reading.interval, reading.unit)
    label = "" if reading.label == finding.readings[0].label else f", for {reading.label}"
    return f"Among {document.weak_players} players it is {reading.verdict}: {measured}{label}."


def _bounds(reading: Reading) -> str:
    if reading.below is not None and reading.above is not None:
        return f"; the intent allows {span((reading.below, reading.above), reading.unit)}"
    if reading.below is not None:
        return f"; the intent asks for at least {figure(reading.below, reading.unit)}"
    if reading.above is not None:
        return f"; the intent allows at most {figure(reading.above, reading.unit)}"
    return ""


def headline(finding: Finding) -> str:
    """A claim is worded as a fact, so any that is not confirmed becomes a question with its answer."""
    if finding.verdict == Verdict.CONFIRMED:
        return finding.claim
    return (
        f"“{finding.claim}”? {_REPLIES[finding.doubt or Doubt.GAMES] if finding.verdict == Verdict.UNDECIDED else 'No'}"
    )


def verdict(document: Document) -> str:
    so_far = "" if document.complete else " so far"
    cleared, claims = len(having(Verdict.CLEARED, document.findings)), len(document.findings) + len(document.untested)
    if document.complete and not document.problems and cleared < _LEAST_CLEARED * claims:
        return "Too little evidence to find a problem"
    return f"{counted(len(document.problems), 'problem') if document.problems else 'No problem'} found{so_far}"


def tally(document: Document) -> str:
    confirmed, undecided, cleared = (sum(each.verdict == word for each in document.findings) for word in Verdict)
    untested = f", {len(document.untested)} untested" if document.untested else ""
    return f"{counted(confirmed, 'finding')} confirmed, {undecided} undecided, {cleared} cleared{untested}"


def gravest(problem: Problem, document: Document) -> str:
    """The figure that shows a problem best, after what it is a figure of unless the title says so."""
    finding = document.by_id[problem.findings[0]]
    return ("" if finding.claim == problem.title else f"{finding.claim}. ") + sentence(finding.readings[0])


def step(edit: Edit) -> str:
    return f"at {value_text(edit.new)} (now {value_text(edit.old)})"


def and_more(items: Sized, shown: int) -> str:
    return f" and {len(items) - shown} more" if len(items) > shown else ""


def remedy(problem: Problem) -> str:
    """What to change, in one line."""
    if guess := problem.guess:
        return f"Try {', '.join(f'{each.key} {step(each)}' for each in guess[:GUESSES])}{and_more(guess, GUESSES)}."
    if problem.advice:
        return problem.advice[0]
    if keys := problem.keys:
        return f"Look at {', '.join(keys[:LISTED])}{and_more(keys, LISTED)}."
    return "No key is known to mend it. Change the game as you see fit, and audit it again."


def kinds(contents: Iterable[ContentStatus]) -> str:
    *others, last = sorted({each.kind for each in contents})
    return f"{', '.join(others)} and {last}" if others else last


def shortfall(document: Document) -> str | None:
    """Why the audit is less than a whole one, leading up to its command."""
    if document.complete:
        return None
    if document.out_of_time:
        return (
            "The minutes ran out before the proof, as games under these rules take very long. "
            "Shorten them, or give far more minutes and another folder."
        )
    look = ", after only a first look at untrained players" if document.stage == "first look" else ""
    return f"The audit was stopped early{look}. Run this in its folder to continue it:"
