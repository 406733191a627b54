"""The kinds of value that several parts of a ruleset share."""

from typing import Annotated

from pydantic import Field

from forgod_core.validation import Model
from forgod_env import limits

Figure = Annotated[int, Field(ge=0, le=limits.MAX_FIGURE)]
PositiveFigure = Annotated[int, Field(ge=1, le=limits.MAX_FIGURE)]
Stock = Annotated[int, Field(ge=0, le=limits.MAX_STOCK)]
Multiplier = Annotated[int, Field(ge=0, le=limits.MAX_MULTIPLIER)]
Hp = Annotated[int, Field(ge=1, le=limits.MAX_HP)]


class Offerings(Model):
    """A number of each shape, up to what a hero can hold."""

    circle: Stock = 0
    triangle: Stock = 0
    square: Stock = 0

    def values(self) -> tuple[int, int, int]:
        """The numbers in the order of `Shape`."""
        return self.circle, self.triangle, self.square


class FewOfferings(Offerings):
    """A number of each shape, up to what a monster can carry or a card can ask for."""

    circle: Figure = 0
    triangle: Figure = 0
    square: Figure = 0
