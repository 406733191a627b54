"""What is true of most games in a group."""

from collections.abc import Iterator, Sequence
from math import ceil, inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.names import Name
from forgod_env.engine.events import Event
from forgod_env.names import Skill
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind

#: A fact holds for at least this share of its group's games.
MOST = 0.8


class Deed(NamedTuple):
    event: Event
    words: str  # They read well after "never", and before "by round 5".
    #: How much a designer cares to hear that it is done, and that it is not, from 0 to 1.
    interest: float
    absence: float
    #: The words for doing it many times, and how many are worth a remark.
    habit: tuple[str, int] | None = None


#: The deeds that facts may tell, in the order that they take within one round.
DEEDS = (
    Deed(Event.TRADE, "trades", 0.7, 0.0, ("trades at least {} times", 3)),
    Deed(Event.HIT_MONSTER, "fights a monster", 0.3, 0.7),
    Deed(Event.SLAY, "slays a monster", 0.5, 0.4, ("slays at least {} monsters", 3)),
    Deed(Event.HIT_HOLY, "hits a holy hero", 0.6, 0.3),
    Deed(Event.HIT_CORRUPT, "hits a corrupt hero", 0.3, 0.0),
    Deed(Event.KILL, "kills a hero", 0.5, 0.1, ("kills at least {} heroes", 2)),
    Deed(Event.DEATH, "dies", 0.3, 0.1, ("dies at least {} times", 2)),
    Deed(Event.FAITH, "gains faith", 0.6, 0.2),
    Deed(Event.DEMON, "gains demon points", 0.4, 0.2),
    Deed(Event.TURN_CORRUPT, "turns corrupt", 0.6, 0.6),
    Deed(Event.TURN_HOLY, "turns holy again", 0.7, 0.0),
    Deed(Event.TAKE_SWORD, "takes the sword", 0.8, 0.3),
    Deed(Event.ENDING, "ends the game", 0.8, 0.2),
)
HABIT_INTEREST = 0.9
FAVOURITE_INTEREST = 0.45
#: Skills that only ready another blow. Every player uses them most, so they are nobody's favourites.
READYING = (Skill.POWER_STRIKE, Skill.POISON, Skill.ENHANCE)


class Fact(NamedTuple):
    words: str
    holds: NDArray[np.bool_]  # For every game, in the group or not.
    interest: float
    #: The round by which it has happened, or begun to. A fact about the whole game has none.
    round_number: float = inf
    is_absence: bool = False


def first_rounds(tallies: NDArray[Any], event: Event) -> NDArray[np.float64]:
    """The first round of the event in each game: infinite where it never happened, and 1 for the set-up."""
    return np.where(tallies["counts"][:, event] > 0, np.maximum(1, tallies["first_round"][:, event]), inf)


def facts_of(tallies: NDArray[Any], inside: NDArray[np.bool_], ruleset: Ruleset) -> Iterator[Fact]:
    """The facts that hold for the group: at most one for each deed, one on cards and one on skills."""
    for deed in DEEDS:
        if fact := _of_deed(tallies, inside, deed):
            yield fact
    if cards := list(ruleset.cards.kinds):
        yield from _favourites("completes {}", cards, tallies["cards"][:, cards] > 0, inside, limit=2)
    skills = [skill for skill in Skill if skill not in READYING]
    uses = tallies["skills"][:, skills]
    is_most_used = (uses > 0) & (uses == uses.max(axis=1, keepdims=True))
    yield from _favourites("favours {}", skills, is_most_used, inside, limit=3)


def _bound(values: NDArray[Any]) -> float:
    """The least value that `MOST` of these do not exceed."""
    return float(np.sort(values)[ceil(MOST * len(values)) - 1])


def _of_deed(tallies: NDArray[Any], inside: NDArray[np.bool_], deed: Deed) -> Fact | None:
    counts, rounds = tallies["counts"][:, deed.event], first_rounds(tallies, deed.event)
    if _bound(counts[inside]) == 0:
        return Fact(f"never {deed.words}", counts == 0, deed.absence, is_absence=True)
    if (latest := _bound(rounds[inside])) == inf:
        return None
    if deed.habit and (times := int(-_bound(-counts[inside]))) >= deed.habit[1]:
        return Fact(deed.habit[0].format(times), counts >= times, HABIT_INTEREST, latest)
    when = "in round 1" if latest == 1 else f"by round {latest:.0f}"
    return Fact(f"{deed.words} {when}", rounds <= latest, deed.interest, latest)


def _favourites(
    words: str, names: Sequence[Name | CardKind], shown: NDArray[np.bool_], inside: NDArray[np.bool_], limit: int
) -> Iterator[Fact]:
    """The few names that between them cover most of the group, if there are such. `shown` is (games, names)."""
    titles, holds = [], np.zeros_like(inside)
    for _ in range(limit):
        favourite = int(shown[inside & ~holds].sum(axis=0).argmax())
        titles.append(title(names[favourite]))
        holds |= shown[:, favourite]
        if holds[inside].mean() >= MOST:
            listed = " or ".join(titles)
            yield Fact(words.format(listed), holds, FAVOURITE_INTEREST)
            return
