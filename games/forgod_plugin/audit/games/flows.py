"""Where essence, offerings and cards come from and go. Each amount is for all the heroes of a game together."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.deck import side_of
from forgod_env.engine.events import Event
from forgod_env.names import Card, Monster, Side
from forgod_env.render.titles import title
from forgod_plugin.played import Played

Amounts = dict[str, NDArray[Any]]


class Resource(NamedTuple):
    gained: Callable[[Played], Amounts]
    spent: Callable[[Played], Amounts]
    #: The amount that is still held at the end of each game.
    held: Callable[[Played], NDArray[Any]]


def _total(amounts: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(amounts.reshape(len(amounts), -1).sum(axis=1, dtype=np.int64))


def _held(name: str) -> Callable[[Played], NDArray[Any]]:
    return lambda played: _total(played.hero(name))


def _cards_drawn(played: Played) -> Amounts:
    dealt = _total(played.tally("dealt"))
    later = _total(played.count(Event.DRAW)) - dealt
    ruleset = played.table.ruleset
    # The deck may have run out.
    revivals = np.minimum(later, _total(played.count(Event.REVIVE)) * ruleset.revival.cards)
    drawn = {"the deal": dealt, "revivals": revivals, "cards' rewards": later - revivals}
    if not ruleset.deck.draw_every:
        return drawn
    rewards = np.minimum(later - revivals, _total(played.tally("cards") * [card.draw for _, card in ruleset.cards]))
    return drawn | {"cards' rewards": rewards, "regular draws": later - revivals - rewards}


def _cards_completed(played: Played) -> Amounts:
    cards = played.tally("cards")
    sides = np.array([side_of(card) for card in Card])
    return {f"{side.word} cards completed": _total(cards[..., sides == side]) for side in Side}


RESOURCES = {
    "essence": Resource(
        lambda played: {f"the {title(monster)}": _total(played.chronicle("essence", monster)) for monster in Monster},
        lambda played: {"training": _total(played.chronicle("essence")) - _total(played.hero("essence"))},
        _held("essence"),
    ),
    "offerings": Resource(
        lambda played: {"monsters' loot": _total(played.count(Event.LOOT))},
        lambda played: {"given to cards": _total(played.tally("amounts", Event.GIVE))},
        _held("offerings"),
    ),
    "cards": Resource(_cards_drawn, _cards_completed, _held("cards")),
}
