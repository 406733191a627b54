"""What a seat has seen happen. The compiled loop keeps only the moves, so they are played again for their events."""

from forgod_core.memory import Moment, Witness
from forgod_env import Event, Game
from forgod_env.engine.state import NONE
from forgod_env.game import Happening


class GameWitness(Witness):
    """Its source is a `Game` with its moves, or None."""

    def __init__(self, first: Moment) -> None:
        super().__init__(first)
        self._replayed: Game | None = first.source and first.source.beginning(record=True)

    def can_follow(self, moment: Moment) -> bool:
        return super().can_follow(moment) and (
            self._replayed is None or moment.source.actions.startswith(self._replayed.actions)
        )

    def events_of(self, source: Game) -> list[Happening]:
        if (replayed := self._replayed) is None:
            return []
        for action in source.actions[len(replayed.actions) :]:
            replayed.play(action)
        events, replayed.events = replayed.events or [], []
        return events

    def as_seen(self, event: Happening, seat: int) -> Happening:
        """Of all that events tell, only the card of a draw is secret."""
        return event._replace(subject=NONE) if event.event == Event.DRAW and event.seat != seat else event
