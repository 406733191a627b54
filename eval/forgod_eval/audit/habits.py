"""The habits that can set one player's games apart from another's: what it does, how often, how soon, or never."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.events import Event
from forgod_env.names import Card, Monster, Skill
from forgod_env.render.titles import title
from forgod_eval.audit.tables import Played

_TIMES, _ROUNDS, _ESSENCE = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200), (1, 2, 3, 5, 8), (25, 50, 100, 200, 400)
#: They read well after "never", and before "by round 5".
_DEEDS = {
    Event.DEATH: "dies",
    Event.BURNED: "gets burned",
    Event.TRAPPED: "springs a trap",
    Event.MAULED: "takes a monster's blow",
    Event.HEAL: "heals in a village",
    Event.KILL: "kills a hero",
    Event.HIT_HOLY: "hits a holy hero",
    Event.HIT_CORRUPT: "hits a corrupt hero",
    Event.HIT_MONSTER: "hits a monster",
    Event.SLAY: "slays a monster",
    Event.LOOT_CORPSE: "loots a corpse",
    Event.TRADE: "trades",
    Event.TRAIN: "trains",
    Event.DRAW: "draws a card",
    Event.GIVE: "gives offerings to a card",
    Event.FAITH: "gains faith",
    Event.DEMON: "gains demon points",
    Event.TURN_CORRUPT: "turns corrupt",
    Event.TURN_HOLY: "turns holy again",
    Event.LEARN_SWORD: "learns the sword's place",
    Event.TAKE_SWORD: "takes the sword",
    Event.DROP_SWORD: "drops the sword",
    Event.ENDING: "ends the game itself",
}


class Habit(NamedTuple):
    words: str
    #: What it is about. Those of one subject differ only in degree.
    subject: str


class _Family(NamedTuple):
    """A habit for each subject and each bound."""

    subjects: Sequence[str]
    bounds: Sequence[int]
    words: Callable[[str, int], str]
    #: For each game and subject, the lead's figure.
    figures: Callable[[Played], NDArray[Any]]
    holds: np.ufunc = np.greater_equal

    def habits(self) -> Iterator[Habit]:
        return (Habit(self.words(each, bound), each) for each in self.subjects for bound in self.bounds)

    def shown(self, played: Played) -> NDArray[np.bool_]:
        return np.asarray(self.holds.outer(self.figures(played), self.bounds).reshape(len(played), -1))


def _often(deed: str, times: int) -> str:
    return deed if times == 1 else f"{deed} at least {times} times"


def _each(words: str, names: Iterable[Card | Skill | Monster]) -> list[str]:
    return [words.format(title(name)) for name in names]


def _counts(played: Played) -> NDArray[Any]:
    return played.tally("counts")[:, 0, list(_DEEDS)]


def _first_rounds(played: Played) -> NDArray[Any]:
    """The deal is left out."""
    rounds = played.tally("first_round")[:, 0, list(_DEEDS)]
    return np.where(rounds > 0, rounds, np.inf)


_FAMILIES = (
    _Family(_each("completes {}", Card), _TIMES[:5], _often, lambda played: played.tally("cards")[:, 0]),
    _Family(_each("uses {}", Skill), _TIMES, _often, lambda played: played.tally("skills")[:, 0]),
    _Family(list(_DEEDS.values()), _TIMES, _often, _counts),
    _Family(list(_DEEDS.values()), _ROUNDS, "{} by round {}".format, _first_rounds, np.less_equal),
    _Family(list(_DEEDS.values()), (0,), "never {}".format, _counts, np.equal),
    _Family(_each("dies to the {}", Monster), _TIMES[:5], _often, lambda played: played.chronicle("deaths")[:, 0]),
    _Family(
        _each("from the {}", Monster),
        _ESSENCE,
        "gains at least {1} essence {0}".format,
        lambda played: played.chronicle("essence")[:, 0],
    ),
    _Family(
        _each("with {} from beyond the monster's reach", Skill),
        _ESSENCE,
        "gains at least {1} essence {0}".format,
        lambda played: played.chronicle("far_essence")[:, 0],
    ),
)
HABITS = tuple(habit for family in _FAMILIES for habit in family.habits())


def habits_of(played: Played) -> NDArray[np.bool_]:
    """Shape (games, habits): those that the lead shows."""
    return np.hstack([family.shown(played) for family in _FAMILIES])
