"""The habits that can set one player's games apart from another's: what it does, how often, how soon, and what next."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.names import Name
from forgod_env.engine.chronicle import MAX_EVENTS
from forgod_env.engine.events import EVENTS, Event
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_CARD_KINDS
from forgod_env.names import Ability, Skill
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.monsters import MonsterKind
from forgod_plugin.audit.games.cues import Cue, does, does_next
from forgod_plugin.played import Played


class _Deed(NamedTuple):
    #: Words for the deed that read well after "never", and before "by round 5".
    words: str
    event: Event
    #: The event's subject, or None for any.
    subject: int | None = None
    #: Whether it is a stage of every win of some kind, and so does not tell how the player got there.
    is_result: bool = False


def _each(words: str, event: Event, names: Iterable[Name | MonsterKind]) -> Iterable[_Deed]:
    return (_Deed(words.format(title(name)), event, name) for name in names)


#: The deeds that are worth telling after another deed of the same round.
_SEQUELS = (
    _Deed("walks", Event.STEP),
    _Deed("gets burned", Event.BURNED),
    _Deed("dies", Event.DEATH),
    _Deed("turns corrupt", Event.TURN_CORRUPT),
    _Deed("learns the sword's place", Event.LEARN_SWORD, is_result=True),
    _Deed("takes the sword", Event.TAKE_SWORD, is_result=True),
    _Deed("ends the game itself", Event.ENDING, is_result=True),
)
#: The hero's deeds that name no card, monster or skill.
_PLAIN = (
    _Deed("hits a holy hero", Event.HIT_HOLY),
    _Deed("hits a corrupt hero", Event.HIT_CORRUPT),
    _Deed("kills a hero", Event.KILL),
    _Deed("springs a trap", Event.TRAPPED),
    _Deed("revives", Event.REVIVE),
    _Deed("loots a corpse", Event.LOOT_CORPSE),
    _Deed("trades", Event.TRADE),
    _Deed("trains", Event.TRAIN),
    _Deed("turns holy again", Event.TURN_HOLY),
    _Deed("drops the sword", Event.DROP_SWORD),
)
#: The deeds that involve a monster or a rival, in the order in which `_deeds` tests for them.
_OTHERS = (
    _Deed("is pushed by a monster", Event.PLACED),
    _Deed("is thrown by a rival", Event.PLACED),
    _Deed("throws a rival into harm", Event.BURNED),
    _Deed("traps a rival", Event.TRAPPED),
)


#: In the words of a discovery, its habit follows these.
HABIT_FOLLOWS = " in games in which it "
_THEN = " and then "

_ACTIONS = Event.SKILL, Event.HIT_MONSTER, Event.HIT_HOLY, Event.HIT_CORRUPT, Event.TRAIN
_TIMES, _ROUNDS, _SEQUEL_TIMES = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80), (1, 2, 3, 5, 8), (1, 3, 8)


class Habit(NamedTuple):
    words: str
    #: The deed that it is about.
    deed: str
    is_result: bool

    def differs_in_degree(self, other: "Habit") -> bool:
        """Whether the two say the same, but for how often or how soon."""
        return self.deed == other.deed and re.split(r"\d+", self.words) == re.split(r"\d+", other.words)


def _often(words: str, times: int) -> str:
    return words if times == 1 else f"{words} at least {times} times"


def _can_follow(deed: _Deed, sequel: _Deed) -> bool:
    """Whether that pair of deeds is worth telling. Walking is, only after what usually ends it."""
    return deed.event in _ACTIONS if sequel.event == Event.STEP else deed.event not in (Event.STEP, sequel.event)


def _own_deeds(ruleset: Ruleset) -> tuple[_Deed, ...]:
    cards, monsters = ruleset.cards.kinds, ruleset.monsters.kinds
    return (
        *_SEQUELS,
        *_each("uses {}", Event.SKILL, Skill),
        *(_Deed(f"completes {card.title}", Event.CARD, card, card.sheet.has("ends")) for card in cards),
        *_each("hits the {}", Event.HIT_MONSTER, monsters),
        *_each("slays the {}", Event.SLAY, monsters),
        *_each("is struck by the {}", Event.MAULED, monsters),
        *_PLAIN,
    )


def _habit(deed: _Deed, words: str) -> Habit:
    told = words.format(deed.words).replace("never is", "is never")
    return Habit(told, deed.words, deed.is_result or words.startswith("never"))


class Habits:
    """Those that a hero can have under one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._own = _own_deeds(ruleset)
        pushers = [monster.title for monster in ruleset.monsters.kinds if monster.sheet.can(Ability.PUSH)]
        pushed = _OTHERS[0]._replace(words=f"is pushed by the {pushers[0]}") if len(pushers) == 1 else _OTHERS[0]
        self._deeds = deeds = (*self._own, pushed, *_OTHERS[1:])
        #: The number of a deed of the hero concerned, by event and subject. The last column is for no subject.
        self._numbers = np.full((EVENTS, MAX_CARD_KINDS + 1), NONE)
        for number, deed in enumerate(self._own):
            self._numbers[deed.event, slice(None) if deed.subject is None else deed.subject] = number
        # Every hero walks, and when it first uses a skill tells little but its class.
        self._counted = [number for number, deed in enumerate(deeds) if deed.event != Event.STEP]
        self._timed = [number for number in self._counted if deeds[number].event != Event.SKILL]
        self._pairs = np.array([[_can_follow(deed, sequel) for sequel in _SEQUELS] for deed in deeds])
        self.listed = (
            *(_habit(deeds[number], _often("{}", times)) for number in self._counted for times in _TIMES),
            *(_habit(deeds[number], "never {}") for number in self._counted),
            *(_habit(deeds[number], f"{{}} by round {last}") for number in self._timed for last in _ROUNDS),
            *(
                _habit(deeds[number], _often(f"{{}}{_THEN}{_SEQUELS[sequel].words}", times))
                for number, sequel in np.argwhere(self._pairs)
                for times in _SEQUEL_TIMES
            ),
        )

    def cue_of(self, words: str) -> Cue | None:
        """The cue for the habit that a discovery's words name first, if that is something that the hero does."""
        first, _, then = words.partition(HABIT_FOLLOWS)[2].partition(",")[0].partition(_THEN)
        if not (deed := next((each for each in self._own if first.startswith(each.words)), None)):
            return None
        sequel = next((each for each in _SEQUELS if then.startswith(each.words)), None)
        return does_next(deed.event, deed.subject, sequel.event) if sequel else does(deed.event, deed.subject)

    def shown_in(self, played: Played) -> NDArray[np.bool_]:
        """Shape (games, habits): those that the lead shows, as far as the game's trail goes."""
        games, rounds, deeds = _deeds(played, self._numbers, len(self._own))
        shape = len(played), len(self._deeds)
        counts, first, pairs = np.zeros(shape), np.full(shape, np.inf), np.zeros((*shape, len(_SEQUELS)))
        np.add.at(counts, (games, deeds), 1)
        np.minimum.at(first, (games, deeds), rounds)
        follows = (np.diff(games) == 0) & (np.diff(rounds) == 0) & (deeds[1:] < len(_SEQUELS))
        np.add.at(pairs, (games[1:][follows], deeds[:-1][follows], deeds[1:][follows]), 1)
        counts, first, pairs = counts[:, self._counted, None], first[:, self._timed, None], pairs[:, self._pairs, None]
        never = (counts == 0) & (played.chronicles["length"] < MAX_EVENTS)[:, None, None]
        parts = counts >= _TIMES, never, first <= _ROUNDS, pairs >= _SEQUEL_TIMES
        return np.hstack([part.reshape(len(played), -1) for part in parts])


habits_under = lru_cache(maxsize=16)(Habits)


def habits_of(played: Played) -> NDArray[np.bool_]:
    return habits_under(played.table.ruleset).shown_in(played)


def _deeds(played: Played, numbers: NDArray[Any], first_other: int) -> tuple[NDArray[Any], ...]:
    """The game, the round and the number of each of the lead's deeds, in order."""
    lengths = played.chronicles["length"]
    trail = played.chronicles["trail"][:, : lengths.max()]
    games, places = np.nonzero(np.arange(trail.shape[1]) < lengths[:, None])
    events, seats, subjects = (trail[name][games, places] for name in ("event", "seat", "subject"))
    rounds = (trail["event"] == Event.ROUND).cumsum(axis=1)[games, places]
    # Whatever happens is the doing of the latest of these.
    causes = np.isin(events, [Event.ROUND, Event.TURN, Event.MONSTER_EFFECT]) | (places == 0)
    cause, lead = np.maximum.accumulate(np.arange(len(events)) * causes), played.seats[games, 0]
    is_own, is_placed = seats == lead, events == Event.PLACED
    throws = (events == Event.SKILL) & (subjects == Skill.THROW)
    others = [
        is_own & is_placed & (events[cause] == Event.MONSTER_EFFECT),
        is_own & is_placed & np.roll(throws, 1),
        np.isin(events, [Event.BURNED, Event.TRAPPED]) & np.roll(is_placed, 1) & np.roll(throws & is_own, 2),
        (events == Event.TRAPPED) & (subjects == lead),
    ]
    deeds = np.select(
        others, list(first_other + np.arange(len(_OTHERS))), np.where(is_own, numbers[events, subjects], NONE)
    )
    return tuple(column[deeds != NONE] for column in (games, rounds, deeds))
