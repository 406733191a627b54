"""How bots and policies shop: for the most worth to their ratios."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np

from forgod_core.seeds import mix
from forgod_raid.gear import Gear
from forgod_raid.party import Member
from forgod_raid.ruleset.schema import Ratios
from forgod_raid.run.shop import LEAVE, PASSIVE, UPGRADE, Shopper

Luck = Literal["lucky", "unlucky"]
#: The runs from which the deciles of loot are taken.
_SAMPLE = 100


def worth(gear: Gear, ratios: Ratios) -> float:
    """About the share by which the gear makes that player stronger."""
    tank, dps, support = ratios.tank, ratios.dps, ratios.support
    weights = {
        "damage": 0.3 + 0.9 * dps,
        "healing": 1.2 * support,
        "health": 0.4 + 0.6 * tank,
        "speed": 0.15,
        "energy": 0.2 * support,
        "burst_cooldown": 0.005 * dps,
        "heal_radius": 0.03 * support,
        "taunt_shield": 1e-4 * tank,
        "strike_leech": 0.3,
    }
    return sum(weight * getattr(gear, key) for key, weight in weights.items())


def spend(shopper: Shopper, spends: bool = True) -> None:
    """Take the best that it can afford, until nothing is left. One that never `spends` takes only the free upgrade."""
    while (action := next_purchase(shopper, spends)) != LEAVE:
        shopper.act(action)
    shopper.act(LEAVE)


def next_purchase(shopper: Shopper, spends: bool = True) -> int:
    offers = {action: each for action, each in shopper.offers().items() if spends or UPGRADE <= action < PASSIVE}
    ratios = shopper.member.ratios
    return max(offers, key=lambda key: worth(offers[key].gear, ratios) / (offers[key].price or 1), default=LEAVE)


@lru_cache(maxsize=32)
def at_decile(ratios: Sequence[Ratios], stage: int, luck: Luck) -> tuple[Member, ...]:
    """The party whose loot, by that stage of a run, is worth more than nine in ten parties', or less."""

    def party(seed: np.uint64) -> tuple[Member, ...]:
        shoppers = [Shopper.of(Member(ratios=each), seed, seat) for seat, each in enumerate(ratios)]
        for clears in range(stage):
            for shopper in shoppers:
                shopper.enter(clears)
                spend(shopper)
        return tuple(shopper.member for shopper in shoppers)

    parties = sorted((party(mix(np.uint64(0), number)) for number in range(_SAMPLE)), key=_party_worth)
    return parties[-_SAMPLE // 10 if luck == "lucky" else _SAMPLE // 10 - 1]


def _party_worth(members: Sequence[Member]) -> float:
    return sum(worth(each.gear, each.ratios) for each in members)
