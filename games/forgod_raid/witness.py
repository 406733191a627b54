"""What the party has seen happen."""

from typing import Any, NamedTuple

from forgod_raid.engine.events import Event
from forgod_raid.names import NONE

#: The events that are told. The others are of casts and hazards, which the observation has as far as they can be seen.
_OF_THE_PARTY = frozenset({Event.PHASE, Event.HURT, Event.DOWN, Event.REVIVED, Event.USE, Event.WASTE, Event.HEALED})
_OF_AN_ENEMY = frozenset({Event.WOUND, Event.SPAWN, Event.SLAIN})


class Happening(NamedTuple):
    """`Event` gives the meaning of `who`, `what` and `amount`."""

    event: Event
    tick: int
    who: int
    what: int
    amount: float


def seen_events(fight: Any, log: Any) -> list[Happening]:
    """Those of the last step that the party saw. A blow's cause is left out, since its hazard may have been unseen."""
    events = (Happening(Event(event), *rest) for event, *rest in log["entries"][: log["length"]].tolist())
    return [
        each._replace(what=NONE) if each.event == Event.HURT else each
        for each in events
        if each.event in _OF_THE_PARTY or (each.event in _OF_AN_ENEMY and not fight.enemies[each.who].unseen)
    ]
