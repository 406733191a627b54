"""What items, passives and upgrades add to a player."""

from typing import Any, Self

from pydantic import Field

from forgod_core.validation import Model


def _bonus(most: float) -> Any:
    return Field(0.0, ge=0, le=most, allow_inf_nan=False)


class Gear(Model):
    """Bonuses, which add up. The first four are shares of the plain number, and the rest are in its own unit."""

    damage: float = _bonus(10)
    healing: float = _bonus(10)
    health: float = _bonus(10)
    speed: float = _bonus(2)
    energy: float = _bonus(50)
    dodge_cooldown: float = _bonus(60)  # Less by this. So are the other cooldown and `revive_seconds`.
    dodge_cleanses: float = _bonus(100)
    block_energy: float = _bonus(100)
    taunt_shield: float = _bonus(1e4)
    rally_seconds: float = _bonus(600)
    strike_reach: float = _bonus(50)
    strike_leech: float = _bonus(10)
    shot_pierces: float = _bonus(100)
    burst_radius: float = _bonus(50)
    burst_cooldown: float = _bonus(600)
    heal_radius: float = _bonus(50)
    cleanse_heal: float = _bonus(1e4)
    revive_seconds: float = _bonus(60)
    revive_health: float = _bonus(10)

    def plus(self, other: "Gear") -> Self:
        return self.model_copy(update={key: round(value + getattr(other, key), 6) for key, value in self})


def stock_gear(stage: int) -> Gear:
    """What a player has who meets a boss of that stage alone: about what a run would have given it."""
    return Gear(damage=round(0.16 * (stage - 1), 2), healing=round(0.16 * (stage - 1), 2), health=0.08 * (stage - 1))
