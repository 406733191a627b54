"""What a policy was taught, beyond winning. A strategy that was taught is no discovery."""

from typing import Annotated, Literal

from pydantic import Field

from forgod_env.engine.events import Event
from forgod_env.names import Side
from forgod_env.validation import Model, Word

#: The events that are steps towards one ending rather than the other.
ROUTES = {
    Side.ANGEL: (Event.FAITH, Event.TURN_HOLY),
    Side.DEMON: (
        Event.HIT_HOLY,
        Event.KILL,
        Event.DEMON,
        Event.TURN_CORRUPT,
        Event.DIE_RISES,
        Event.LEARN_SWORD,
        Event.TAKE_SWORD,
    ),
}

_PAID = {
    "first": "the first `{}` event of a game",
    "each": "each `{}` event",
    "amount": "each unit of a `{}` event's amount",
}


class Bonus(Model):
    """A shaping term: what a seat is paid for one kind of its own events. A win pays 1."""

    event: Annotated[Event, Word(Event)]
    per: Literal["first", "each", "amount"]
    weight: Annotated[float, Field(allow_inf_nan=False)]

    @property
    def phrase(self) -> str:
        return f"{self.weight:g} for {_PAID[self.per].format(self.event.word)}"


class Taught(Model):
    shaping: tuple[Bonus, ...] = ()
    #: The names of the bots whose moves were copied.
    imitated: tuple[str, ...] = ()
    #: The names of the bots that it practised against, besides itself.
    opponents: tuple[str, ...] = ()

    @property
    def events(self) -> list[Event]:
        """Those that were rewarded."""
        return sorted({bonus.event for bonus in self.shaping if bonus.weight > 0})

    @property
    def routes(self) -> list[Side]:
        """The endings towards which some step was rewarded."""
        return [side for side, steps in ROUTES.items() if set(steps) & set(self.events)]

    @property
    def sentences(self) -> list[str]:
        bonuses = "; ".join(bonus.phrase for bonus in self.shaping)
        routes = " and ".join(f"the {side.word} ending" for side in self.routes)
        return [
            "A win paid 1. A loss paid nothing, and a game stopped by the round limit was a loss for everyone.",
            f"Shaping also paid a seat {bonuses}." if bonuses else "There was no shaping.",
            *([f"So steps towards {routes} were taught, not discovered."] if routes else []),
            f"It imitated {', '.join(self.imitated)}." if self.imitated else "It imitated no bot.",
            f"It practised against {' and '.join(['itself', *self.opponents])}.",
        ]

    def to_dict(self) -> dict[str, object]:
        return self.model_dump(mode="json") | {
            "events": [event.word for event in self.events],
            "routes": [side.word for side in self.routes],
            "sentences": self.sentences,
        }
