"""CMA-ES over a scripted bot's parameters, towards any goal."""

from collections.abc import Callable, Mapping
from typing import Generic, Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.parameters import Parameter

#: The score that a candidate forfeits for each squared unit of distance from the start. Without it, the parameters that
#: hardly matter would drift anywhere.
RESTRAINT = 0.03


class Evolvable(Protocol):
    def numbers(self) -> Mapping[str, float]: ...

    def changed(self, numbers: Mapping[str, float]) -> Self: ...


Strategy = TypeVar("Strategy", bound=Evolvable)


class Evolution(Generic[Strategy]):
    """Varies the `parameters`, by name. `spread` is the first one of the candidates, as a share of each scale.

    It searches the unit cube, which it maps onto their ranges. A range with no negative part is finest at its low end.
    """

    def __init__(
        self, start: Strategy, parameters: Mapping[str, Parameter], seed: int, *, candidates: int, spread: float
    ) -> None:
        from cmaes import CMA

        self._start, self._names = start, list(parameters)
        self._low = np.array([each.low for each in parameters.values()])
        self._span = np.array([each.high for each in parameters.values()]) - self._low
        self._power = np.where(self._low < 0, 1, 2)
        numbers = start.numbers()
        self._origin = ((np.array([numbers[name] for name in parameters]) - self._low) / self._span) ** (
            1 / self._power
        )
        # With no bounds given, values beyond a range are clipped, and so its ends, such as "never", are often tried.
        self._optimiser = CMA(self._origin.copy(), spread, seed=seed, population_size=candidates)

    def partway(self, share: float) -> Strategy:
        """The strategy that share of the way from the start to the candidates' centre. The best is mostly luck."""
        return self._strategy((1 - share) * self._origin + share * self._optimiser.mean)

    def breed(self, score: Callable[[list[Strategy]], NDArray[np.float64]]) -> None:
        """One generation. `score` gives each candidate a number on the scale of a share of wins; higher is better."""
        points = [self._optimiser.ask() for _ in range(self._optimiser.population_size)]
        scores = score([self._strategy(point) for point in points])
        losses = RESTRAINT * np.square(np.array(points) - self._origin).sum(axis=1) - scores
        self._optimiser.tell(list(zip(points, losses.tolist(), strict=True)))

    def _strategy(self, point: NDArray[np.float64]) -> Strategy:
        """The strategy at that point, with three significant digits so that it reads well as YAML."""
        values = self._low + self._span * point.clip(0, 1) ** self._power
        return self._start.changed({name: float(f"{v:.3g}") for name, v in zip(self._names, values, strict=True)})
