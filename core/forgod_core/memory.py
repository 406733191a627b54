"""What an agent with memory is told of each game, and what is kept for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

#: Gives a game a number that no other in this process has.
new_label = count().__next__


@dataclass(eq=False)
class Context:
    """One seat of one game. The agent is handed the same object whenever it is asked for that seat."""

    #: A number that no other game in this process has. It tells nothing of the deal.
    game: int
    seat: int
    #: Whether the agent has not been asked for this seat of this game before.
    is_start: bool = True
    #: What the seat has seen happen since it was last asked, or since the game began.
    events: list[Any] = field(default_factory=list)
    #: The agent's own, such as a network's hidden state.
    memory: Any = None


class Moment(NamedTuple):
    """A game as it stands. It has secrets, and only a `Witness` is shown it."""

    #: What tells the game from the others that have had its place.
    mark: object
    #: It rises with every move. It is None where nothing counts them.
    time: int | None
    #: What the witness reads the events from. For the plain one, it is the events themselves.
    source: Any = ()


class Witness:
    """Follows one game, from one `Moment` to the next."""

    def __init__(self, first: Moment) -> None:
        self._mark, self._time = first.mark, first.time

    def can_follow(self, moment: Moment) -> bool:
        """Whether it is a later moment of the same game."""
        is_later = moment.time is None or self._time is None or moment.time > self._time
        return is_later and moment.mark == self._mark

    def watch(self, moment: Moment) -> list[Any]:
        """The events since the moment before."""
        self._time = moment.time
        return self.events_of(moment.source)

    def events_of(self, source: Any) -> list[Any]:
        return list(source)

    def as_seen(self, event: Any, seat: int) -> Any:
        """The event without what is hidden from the seat."""
        return event


class Followed:
    """One game, for one agent."""

    def __init__(self, witness: Witness) -> None:
        self.witness, self.events, self._label = witness, list[Any](), new_label()
        #: Each seat's context, and how many of the events it has been told.
        self._seats: dict[int, tuple[Context, int]] = {}

    def context(self, seat: int) -> Context:
        context, told = self._seats.get(seat) or (Context(self._label, seat), 0)
        context.is_start = seat not in self._seats
        context.events = [self.witness.as_seen(event, seat) for event in self.events[told:]]
        self._seats[seat] = context, len(self.events)
        return context


class Memories:
    """The games that agents follow, by their places in whatever holds them. A place's next game replaces its last."""

    def __init__(self) -> None:
        self._places: dict[int, dict[object, Followed]] = {}

    def follow(self, place: int, agent: object, moment: Moment, witness: Callable[[Moment], Witness]) -> Followed:
        agents = self._places.setdefault(place, {})
        if agent not in agents or not agents[agent].witness.can_follow(moment):
            agents[agent] = Followed(witness(moment))
        agents[agent].events += agents[agent].witness.watch(moment)
        return agents[agent]

    def forget(self, places: Any) -> None:
        for place in places.tolist() if self._places else ():
            self._places.pop(place, None)


_KEPT: WeakKeyDictionary[object, Memories] = WeakKeyDictionary()


def memories_of(holder: object) -> Memories:
    """They last as long as the holder of the games. One that is copied with its agents has `memories` of its own."""
    own = getattr(holder, "memories", None)
    return own if isinstance(own, Memories) else _KEPT.setdefault(holder, Memories())


def forget(holder: object, places: Any = None) -> None:
    """New games begin in those places, or in all. Two episodes from one replay have one mark, so it must be said."""
    if places is None:
        _KEPT.pop(holder, None)
    elif holder in _KEPT:
        _KEPT[holder].forget(places)
