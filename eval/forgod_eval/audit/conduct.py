"""How an agent wins its games, and which of those routes it was taught."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.teaching import ROUTES as STEPS_TOWARDS
from forgod_agents.teaching import Taught
from forgod_env.engine.events import Event
from forgod_env.names import Card, Side
from forgod_eval.audit.results import RUSH_ROUND, Results

#: Points come from cards, so a reward for cards leads towards either ending.
_TO_EITHER = (Event.CARD, Event.ENDING)
_TO_DEMON = (*STEPS_TOWARDS[Side.DEMON], *_TO_EITHER)
_TO_ANGEL = (*STEPS_TOWARDS[Side.ANGEL], *_TO_EITHER)


@dataclass(frozen=True)
class Route:
    name: str
    meaning: str
    ending: Side
    #: Among the games with that ending.
    fits: Callable[[Results], NDArray[np.bool_]]
    #: A reward for any of these teaches the route.
    steps: tuple[Event, ...]

    def lessons(self, taught: Taught) -> list[str]:
        """What taught this route, if anything did. A copied bot may have shown any route, so it counts for all."""
        rewards = [f"reward for {event.word}" for event in taught.events if event in self.steps]
        return rewards + [f"imitation of {bot}" for bot in taught.imitated]


BETRAYAL_RUSH = Route(
    "betrayal rush",
    f"hit a holy hero by round {RUSH_ROUND}, slew no monster, and carried the sword to the temple",
    Side.DEMON,
    lambda games: games.ended_it & games.struck_early & (games.monsters_slain == 0),
    (*_TO_DEMON, Event.ATTACK),
)
#: A win belongs to the first route that fits it.
ROUTES = (
    BETRAYAL_RUSH,
    Route(
        "slower sword run",
        "carried the sword to the temple, but struck late or hunted on the way",
        Side.DEMON,
        lambda games: games.ended_it,
        _TO_DEMON,
    ),
    Route(
        "demon points",
        "led when a rival brought the demon ending about",
        Side.DEMON,
        lambda games: ~games.ended_it,
        _TO_DEMON,
    ),
    Route(
        "Balrog hunt",
        "completed Slay the Balrog",
        Side.ANGEL,
        lambda games: games.cards[:, Card.SLAY_BALROG] > 0,
        (*_TO_ANGEL, Event.HIT_MONSTER, Event.SLAY),
    ),
    Route("castle assault", "completed Slay the Demon King", Side.ANGEL, lambda games: games.ended_it, _TO_ANGEL),
    Route(
        "faith points",
        "led when a rival brought the angel ending about",
        Side.ANGEL,
        lambda games: ~games.ended_it,
        _TO_ANGEL,
    ),
)


@dataclass(frozen=True)
class Conduct:
    """Shares and means over the games that an agent won. A shared win counts as its fraction."""

    games: int
    #: Each route's share of the wins, for those that were used.
    routes: dict[Route, float]
    demon_endings: float
    median_round: int | None
    struck_early: float
    turned_corrupt: float
    #: The mean, over the games in which it did.
    corrupt_round: float | None
    fought_monsters: float
    monsters_slain: float
    #: Completed in a game, for the cards that ever were. The commonest comes first.
    cards: dict[Card, float]

    @classmethod
    def of(cls, results: Results) -> Self | None:
        """None for an agent that never won."""
        wins = results.where(results.shares > 0)
        if not len(wins):
            return None

        def mean(values: NDArray[np.bool_ | np.int16 | np.int32], among: Results = wins) -> float:
            return float(np.average(values, weights=among.shares))

        routes, unclaimed = {}, np.ones(len(wins), np.bool_)
        for route in ROUTES:
            if (taken := unclaimed & (wins.endings == route.ending) & route.fits(wins)).any():
                routes[route] = mean(taken)
                unclaimed &= ~taken
        corrupt = wins.where(wins.first_corrupt > 0)
        cards = {card: mean(wins.cards[:, card]) for card in Card if wins.cards[:, card].any()}
        return cls(
            games=len(wins),
            routes=routes,
            demon_endings=mean(wins.endings == Side.DEMON),
            median_round=wins.median_round,
            struck_early=mean(wins.struck_early),
            turned_corrupt=mean(wins.first_corrupt > 0),
            corrupt_round=mean(corrupt.first_corrupt, corrupt) if len(corrupt) else None,
            fought_monsters=mean(wins.monster_hits > 0),
            monsters_slain=mean(wins.monsters_slain),
            cards=dict(sorted(cards.items(), key=lambda item: -item[1])),
        )
