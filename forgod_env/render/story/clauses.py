"""Clauses, and the sentences that are made of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

_SHARED_VERBS = ("uses", "draws", "pushes", "trains")


@dataclass(frozen=True)
class Line:
    #: The hero that the line begins with, or None for a monster.
    seat: int | None
    text: str
    #: Whether it has a hero's death or turning, a completed card, a slain monster, the sword or the ending.
    key: bool


@dataclass(eq=False, slots=True)
class Clause:
    """What a seat, or a monster given by name, does. The teller may reword it on hearing what comes next."""

    who: int | str
    text: str
    key: bool = False


def sentence(clauses: Sequence[Clause]) -> Line:
    """The clauses as one line, such as "p2 walks to p1, attacks them for 4 and kills them; p1 drops the sword."."""
    parts = [
        f"{f'p{who}' if isinstance(who, int) else who} {series(_shortened(run))}"
        for who, run in groupby(clauses, lambda clause: clause.who)
    ]
    first = clauses[0].who
    return Line(first if isinstance(first, int) else None, "; ".join(parts) + ".", any(c.key for c in clauses))


def _shortened(clauses: Iterable[Clause]) -> Iterator[str]:
    """Joins "uses Poison" and "uses Stealth" into "uses Poison and Stealth"."""
    for verb, run in groupby((clause.text for clause in clauses), lambda text: text.partition(" ")[0]):
        if verb in _SHARED_VERBS:
            yield f"{verb} {series(text.partition(' ')[2] for text in run)}"
        else:
            yield from run


def series(items: Iterable[str]) -> str:
    *others, last = items
    if not others:
        return last
    return ", ".join(others) + (", and " if " and " in others[-1] + last else " and ") + last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
