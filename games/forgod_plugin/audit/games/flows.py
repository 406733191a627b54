"""Where essence, offerings and cards come from and go. Each amount is for all the heroes of a game together."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.events import Event
from forgod_env.engine.tables import compile_rules
from forgod_env.names import Side
from forgod_plugin.played import Played

Amounts = dict[str, NDArray[Any]]

_REWARDS = "cards' rewards"


class Resource(NamedTuple):
    gained: Callable[[Played], Amounts]
    spent: Callable[[Played], Amounts]
    #: The amount that is still held at the end of each game.
    held: Callable[[Played], NDArray[Any]]


def _total(amounts: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(amounts.reshape(len(amounts), -1).sum(axis=1, dtype=np.int64))


def _held(name: str) -> Callable[[Played], NDArray[Any]]:
    return lambda played: _total(played.hero(name))


def _rewarded(played: Played, key: str) -> NDArray[Any]:
    """What the completed cards paid by that field of `CardRules`."""
    amounts = compile_rules(played.table.ruleset)[0].cards[key]
    return _total(played.tally("cards") * amounts.reshape(len(amounts), -1).sum(axis=1))


def _essence_gained(played: Played) -> Amounts:
    monsters = played.table.ruleset.monsters.kinds
    hunted = {f"the {monster.title}": _total(played.chronicle("essence", monster)) for monster in monsters}
    return hunted | {_REWARDS: _rewarded(played, "essence")}


def _essence_spent(played: Played) -> Amounts:
    """What death and monsters take is counted with training."""
    gone = _total(played.chronicle("essence")) + _rewarded(played, "essence") - _total(played.hero("essence"))
    return {"training": gone - _rewarded(played, "pay_essence"), "paid to cards": _rewarded(played, "pay_essence")}


def _cards_drawn(played: Played) -> Amounts:
    dealt = _total(played.tally("dealt"))
    later = _total(played.count(Event.DRAW)) - dealt
    ruleset = played.table.ruleset
    # The deck may have run out.
    revivals = np.minimum(later, _total(played.count(Event.REVIVE)) * ruleset.revival.cards)
    drawn = {"the deal": dealt, "revivals": revivals, _REWARDS: later - revivals}
    if not (ruleset.deck.draw_every or ruleset.deck.last_draw_every):
        return drawn
    rewards = np.minimum(later - revivals, _rewarded(played, "draw"))
    return drawn | {_REWARDS: rewards, "regular draws": later - revivals - rewards}


def _cards_completed(played: Played) -> Amounts:
    cards = played.tally("cards")
    sides = compile_rules(played.table.ruleset)[0].cards["side"]
    return {f"{side.word} cards completed": _total(cards[..., sides == side]) for side in Side}


RESOURCES = {
    "essence": Resource(
        _essence_gained,
        _essence_spent,
        _held("essence"),
    ),
    "offerings": Resource(
        lambda played: {"monsters' loot": _total(played.count(Event.LOOT)), _REWARDS: _rewarded(played, "gains")},
        lambda played: {"given to cards": _total(played.tally("amounts", Event.GIVE))},
        _held("offerings"),
    ),
    "cards": Resource(_cards_drawn, _cards_completed, _held("cards")),
}
