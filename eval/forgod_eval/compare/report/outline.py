"""What a comparison says first, and its sentences. The page and the terminal share them."""

from collections import Counter

from forgod_core.amounts import capital, counted
from forgod_eval.audit.claims.severity import is_low
from forgod_eval.audit.document import Reading, Unit, Verdict
from forgod_eval.audit.report import words
from forgod_eval.compare.document import Change, Comparison, SideResult, Status

#: The most lines of one list on the first screen.
TOP = 5
#: The statuses of a claim that was confirmed on some side, and so is a finding.
COUNTED = (Status.NEW, Status.GONE, Status.STAYED, Status.UNSETTLED)
#: With fewer adaptations than this, the intervals are very wide at any budget.
_ENOUGH_ADAPTATIONS = 5

NO_PROOF = "That is no proof that there is none: more minutes or more adaptations can show a smaller difference."
OTHER_INTENT = (
    "B has an intent of its own, but is held to A's here, so that no finding goes away because the aim moved."
)


def verdict(document: Comparison) -> str:
    """The bad news comes first."""
    if not document.differs:
        return "No difference shown" if document.enough_evidence else "Too little evidence to compare"
    gone, new = (len(having(status, document)) for status in (Status.GONE, Status.NEW))
    worse, better = len(worsened(document)) - new, len(improved(document)) - gone
    news = (
        (new, counted(new, "new finding")),
        (worse, f"{counted(worse, 'measure')} worse"),
        (len(document.untested), f"{counted(len(document.untested), 'claim')} untested"),
        (gone, f"{counted(gone, 'finding')} gone"),
        (better and not gone, f"{counted(better, 'measure')} better"),
    )
    return ", ".join(said for count, said in news if count)


def too_little(document: Comparison) -> str:
    more = f", and at least {_ENOUGH_ADAPTATIONS} adaptations" if document.adaptations < _ENOUGH_ADAPTATIONS else ""
    return (
        "Most claims are untested, or measured too loosely to show even a gross difference. "
        f"Give it a larger budget{more}."
    )


def having(status: Status, document: Comparison) -> list[Change]:
    """The changes that have that status. Those with a trend come first."""
    return sorted((change for change in document.changes if change.status == status), key=lambda each: not each.trend)


def worsened(document: Comparison) -> list[Change]:
    return [change for change in document.changes if change.status == Status.NEW or change.trend == "worse"]


def improved(document: Comparison) -> list[Change]:
    return [change for change in document.changes if change.status == Status.GONE or change.trend == "better"]


def untested(document: Comparison) -> str:
    """The claims that were not compared, or their kinds if they are many."""
    names = document.untested
    kinds = Counter(words.topic(name.partition("/")[0]).heading.lower() for name in names)
    listed = names if len(names) <= TOP else (f"{kind} ({count})" for kind, count in kinds.most_common())
    return f"{counted(len(names), 'claim')} went untested, and may have got worse: {', '.join(listed)}."


def sides(change: Change) -> list[SideResult]:
    return [side for side in (change.a, change.b) if side]


def headline(change: Change) -> str:
    """A claim is worded as a fact, so it is only quoted unless B confirms it."""
    return change.claim if change.b and change.b.verdict == Verdict.CONFIRMED else f"“{change.claim}”"


def labels(change: Change) -> list[str]:
    status = "unconfirmed" if change.status == Status.NEITHER else change.status
    return [status, change.trend] if change.trend and change.status not in (Status.NEW, Status.GONE) else [status]


def figures(change: Change) -> str:
    return ", ".join(
        f"{words.figure(side.reading.effect, side.reading.unit) if side else 'absent'} in {letter}"
        for letter, side in (("A", change.a), ("B", change.b))
    )


def sentence(change: Change) -> str:
    """A measure's name may tell which players an adaptation found, and so differ between the sides."""
    first, last = (sides(change)[end].reading.label for end in (0, -1))
    measure, shift = first if first == last else f"{first} (in B, {last})", difference(change)
    return f"{capital(measure)}: {figures(change)}{f', a difference of {shift}' if shift else ''}."


def difference(change: Change) -> str | None:
    if change.difference is None or change.interval is None:
        return None
    unit = sides(change)[0].reading.unit
    effect, low, high = (_signed(value, unit) for value in (change.difference, *change.interval))
    return f"{effect} {'percentage points' if unit == Unit.SHARE else unit} ({low} to {high})"


def has_swung(before: Reading, after: Reading) -> bool:
    """Whether one fault has become its opposite, such as a class that won too much and now wins too little."""
    are_faults = before.verdict == after.verdict == Verdict.CONFIRMED and None not in (after.below, after.above)
    return are_faults and is_low(before, before.effect) != is_low(after, after.effect)


def _signed(value: float, unit: Unit) -> str:
    """A difference as text with its sign. A difference of shares may pass 1, and is no share itself."""
    text = f"{100 * value:+.1f}" if unit == Unit.SHARE else f"{value:+.{3 if unit == Unit.POINTS else 2}f}"
    return text.replace("-", "\N{MINUS SIGN}") if float(text) else text[1:]
