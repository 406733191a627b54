"""Who fights: four players, each with its ratios and gear."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field

from forgod_core.validation import Model, validate
from forgod_raid.engine.state import Kit
from forgod_raid.engine.tables import ticks
from forgod_raid.gear import Gear, stock_gear
from forgod_raid.limits import PLAYERS, STEP_SECONDS
from forgod_raid.names import ROLES, Ability
from forgod_raid.ruleset import Ruleset
from forgod_raid.ruleset.schema import Demand, PartyRatios, Ratios

#: Each seat's tank, dps and support, as a triple or a dict; or None for the file's `party`, or else its `demand`.
PartyLike = Sequence[Any] | None
#: The ratio from which a player can taunt, or cleanse.
SPECIALIST = 0.3
TENTHS = 10
_AID_REACH = 15


class Member(Model):
    ratios: Ratios
    gear: Gear = Field(default_factory=Gear)
    #: The share of its attacks and aids that come to nothing. Only bots have any.
    waste: Annotated[float, Field(ge=0, le=1)] = 0


class _Given(Model):
    party: PartyRatios


def find_ratios(party: PartyLike, ruleset: Ruleset) -> tuple[Ratios, ...]:
    if party is not None:
        return validate(_Given, {"party": party}, "raid").party
    return ruleset.party or concentrated(totals_of(ruleset.bosses[0].file.demand))


def equip(ratios: Sequence[Ratios], stage: int) -> tuple[Member, ...]:
    """The party with the stock gear of that stage."""
    return tuple(Member(ratios=each, gear=stock_gear(stage)) for each in ratios)


def totals_of(demand: Demand) -> tuple[int, ...]:
    """Each role's tenths."""
    return tuple(round(TENTHS * getattr(demand, role)) for role in ROLES)


def split(wishes: ArrayLike, totals: Sequence[int], most: int = TENTHS) -> tuple[Ratios, ...]:
    """The ratios in tenths that are nearest to `wishes`, (players, roles), and keep within each role's total.

    No ratio is over `most` tenths, if that can be helped. The totals must have room for four whole players.
    """
    wanted = (np.asarray(wishes, float) + 1e-9) * (np.array(totals) > 0)
    lacks = dict(np.ndenumerate((TENTHS * wanted / wanted.sum(axis=1, keepdims=True)).round(6)))
    given, left = [[0] * len(ROLES) for _ in range(PLAYERS)], list(totals)
    # A ratio's n-th tenth is wanted by its wish less n. They are given in that order, while there is room.
    tenths = ((n >= most, n - lack, cell) for cell, lack in lacks.items() for n in range(TENTHS))
    for *_, (seat, role) in sorted(tenths):
        if left[role] and sum(given[seat]) < TENTHS:
            given[seat][role], left[role] = given[seat][role] + 1, left[role] - 1
    return tuple(_ratios(*row) for row in given)


@cache
def _ratios(tank: int, dps: int, support: int) -> Ratios:
    return Ratios(tank=tank / TENTHS, dps=dps / TENTHS, support=support / TENTHS)


def concentrated(totals: Sequence[int]) -> tuple[Ratios, ...]:
    """As few tanks as can carry the tank's total, in the first seats, and as few supports, in the last."""
    tanks, supports = (max(1, -(-totals[role] // TENTHS)) for role in (0, 2))
    tank = [totals[0] / tanks * (seat < tanks) for seat in range(PLAYERS)]
    support = [totals[2] / supports * (seat >= PLAYERS - supports) for seat in range(PLAYERS)]
    return split([(t, max(0, TENTHS - t - s), s) for t, s in zip(tank, support, strict=True)], totals)


@lru_cache(maxsize=1024)
def kit_of(member: Member, spreads_burst: bool = False, blocks: bool = True) -> NDArray[Any]:
    """An array of one `Kit`. With `spreads_burst` it has no burst, and that damage is in its other attacks."""
    kits, gear = Kit.zeros(), member.gear
    kit, (tank, dps, support) = kits[0], (getattr(member.ratios, role) for role in ROLES)
    kit.tank, kit.dps, kit.support, kit.waste = tank, dps, support, member.waste
    kit.health, kit.exposure, kit.threat = 1000 * (1 + tank) * (1 + gear.health), 1 - 0.4 * tank, 1 + 5 * tank
    kit.speed, kit.energy = 4 * (1 + gear.speed), 4 + gear.energy
    kit.dodge_cleanses, kit.shot_pierces = gear.dodge_cleanses > 0, gear.shot_pierces > 0
    kit.block_energy, kit.taunt_shield = gear.block_energy, gear.taunt_shield
    kit.strike_leech, kit.cleanse_heal = gear.strike_leech, gear.cleanse_heal * support

    def learn(
        ability: Ability, known: object = True, *, seconds: float = 0, cooldown: float = 0, **more: float
    ) -> None:
        numbers = kit.abilities[ability]
        numbers.known, numbers.ticks, numbers.cooldown = bool(known), ticks(seconds), ticks(cooldown)
        for name, value in more.items():
            numbers[name] = value

    power, burst, healing = (0.4 + 0.6 * dps) * (1 + gear.damage), 1200 * dps * (1 + gear.damage), 1 + gear.healing
    burst_cooldown = max(10, 30 - gear.burst_cooldown)
    spread = burst / burst_cooldown if spreads_burst else 0  # A player attacks once a second.
    casting = round(max(2, 10 - 5 * support - gear.revive_seconds) / STEP_SECONDS) * STEP_SECONDS
    learn(Ability.DODGE, reach=4, cooldown=max(1, 3 - gear.dodge_cooldown))
    learn(Ability.BLOCK, blocks, amount=0.3 + 0.3 * tank)
    learn(Ability.TAUNT, tank >= SPECIALIST, amount=1.2, reach=10, cooldown=10)
    learn(Ability.RALLY, support, amount=0.15 * support, seconds=10 + gear.rally_seconds, cost=20, cooldown=60)
    learn(Ability.RESTORE, support, amount=40 * support, cooldown=30)
    learn(Ability.STRIKE, amount=100 * power + spread, reach=3 + gear.strike_reach)
    learn(Ability.SHOT, amount=70 * power + spread, reach=15, radius=0.5)
    radius = 3 + gear.burst_radius
    learn(
        Ability.BURST,
        dps and not spreads_burst,
        amount=burst,
        reach=15,
        radius=radius,
        cost=40,
        cooldown=burst_cooldown,
    )
    learn(Ability.HEAL, support, amount=400 * support * healing, reach=_AID_REACH, radius=4 + gear.heal_radius, cost=10)
    learn(Ability.SHIELD, support, amount=500 * support * healing, reach=_AID_REACH, seconds=6, cost=15, cooldown=10)
    learn(Ability.CLEANSE, support >= SPECIALIST, reach=_AID_REACH, cost=10, cooldown=5)
    learn(Ability.REVIVE, amount=min(1, 0.4 + gear.revive_health), reach=2, seconds=casting, cost=30)
    return kits
