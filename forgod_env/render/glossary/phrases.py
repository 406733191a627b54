"""Wording that the definitions share."""

from forgod_env.render.story.clauses import counted, series
from forgod_env.ruleset.figures import Offerings


def sentences(*parts: str | int) -> str:
    """Joins the parts that are text, so that `count and "..."` leaves out a rule that is off."""
    return " ".join(part for part in parts if isinstance(part, str) and part)


def offerings(amounts: Offerings) -> str:
    """Such as "1 circle and 2 squares", or "" for none."""
    shapes = [counted(count, shape) for shape, count in amounts if count]
    return series(shapes) if shapes else ""


def times(multiplier: int, figure: str) -> str:
    return {0: "0", 1: figure}.get(multiplier, f"{multiplier} times {figure}")


def percent_of(strength: int, stat: str) -> str:
    return stat if strength == 100 else f"{strength}% of {stat}"
