"""One step of the search: a study of a few keys, from the best change so far, and then how much of it is needed."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

import optuna
from optuna.distributions import BaseDistribution, IntDistribution

from forgod_eval.keys import Key, KeyValues

#: A place among each key's values.
GridPoint = tuple[int, ...]
#: Gives the losses of as many of the changes as the budget allows, with infinity for one that is no valid ruleset.
Judge = Callable[[Sequence[KeyValues]], list[float]]

#: The severity that one unit of a change's size must take away to be worth making.
PRICE = 0.015
#: The trials that Optuna proposes: for any study, and for each of its keys.
_TRIALS, _TRIALS_A_KEY = 2, 3
#: Every point is tried if there are no more than this, or only one key.
_FEW = 12
#: How often the best change is cut back, at most.
_CUTS = 3


@dataclass(frozen=True)
class SearchRange:
    """A key, and the first and last place that a step may move it to."""

    key: Key
    first: int
    last: int

    @classmethod
    def whole(cls, key: Key) -> Self:
        return cls(key, 0, len(key.values) - 1)


class SearchStep:
    def __init__(self, ranges: Sequence[SearchRange], start: KeyValues, judge: Judge, seed: int, wave: int) -> None:
        """`wave` trials are proposed at once. The result depends on that, and not on how they are run."""
        self._ranges, self._start, self._judge, self._seed, self._wave = ranges, start, judge, seed, wave
        self._keys = [search_range.key for search_range in ranges]
        self._here = tuple(key.place_in(start) for key in self._keys)
        self._losses: dict[GridPoint, float] = {}

    def explore(self) -> KeyValues:
        places = [range(search_range.first, search_range.last + 1) for search_range in self._ranges]
        if len(places) == 1 or math.prod(map(len, places)) <= _FEW:
            # Every other point first, so that a budget that ends early has still seen the whole range.
            self._try([self._here, *sorted(product(*places), key=lambda point: sum(point) % 2)])
        elif self._try([self._here]) and self._losses[self._here] > PRICE:  # It may have looked faulty by chance.
            for points in (self._probes, self._nearby):
                self._try(list(points()))
            self._study()
        return self.cut_back()

    def cut_back(self) -> KeyValues:
        """Take each key back to its own value, or halfway there, for as long as that is no worse."""
        self._try([self._here])
        for _ in range(_CUTS):
            best = self._best()
            if not self._try(list(self._smaller(best))) or self._best() == best:
                break
        return self._change(self._best())

    def _probes(self) -> Iterator[GridPoint]:
        """Points that move one key, as most faults need only one: a place towards each end, halfway, and to the end."""
        for number, (search_range, here) in enumerate(zip(self._ranges, self._here, strict=True)):
            for end in (search_range.first, search_range.last):
                for place in (here + (end > here) - (end < here), end + int((here - end) / 2), end):
                    yield _with(self._here, number, place)

    def _nearby(self) -> Iterator[GridPoint]:
        """The points one place to either side of the best, on each key that it has moved."""
        point = self._best()
        for number, (search_range, place) in enumerate(zip(self._ranges, point, strict=True)):
            if place != self._here[number]:
                beside = (each for each in (place - 1, place + 1) if search_range.first <= each <= search_range.last)
                yield from (_with(point, number, each) for each in beside)

    def _study(self) -> None:
        """A Gaussian process allows for the noise in a trial, and needs far fewer of them than Optuna's default."""
        space: dict[str, BaseDistribution] = {d.key.path: IntDistribution(d.first, d.last) for d in self._ranges}
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        study = optuna.create_study(sampler=optuna.samplers.GPSampler(seed=self._seed, n_startup_trials=1))
        worst = max(cost for point in self._losses if (cost := self._cost(point)) < math.inf)
        for point in self._losses:
            params = dict(zip(space, point, strict=True))
            value = min(self._cost(point), worst)
            study.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=value))
        for _ in range(math.ceil((_TRIALS + _TRIALS_A_KEY * len(space)) / self._wave)):
            if self._losses[self._best()] == 0:
                return  # Only its size is left to better, and cutting back does that.
            trials = [study.ask(space) for _ in range(self._wave)]
            points = [tuple(trial.params[path] for path in space) for trial in trials]
            if not self._try(points):
                return
            for trial, point in zip(trials, points, strict=True):
                study.tell(trial, min(self._cost(point), worst))

    def _smaller(self, point: GridPoint) -> Iterator[GridPoint]:
        for number, (key, place) in enumerate(zip(self._keys, point, strict=True)):
            if way := key.origin - place:
                for steps in (way, int(way / 2), way // abs(way)):
                    yield _with(point, number, place + steps)

    def _try(self, points: Sequence[GridPoint]) -> bool:
        """Judge the points that are new, and say whether the budget allowed all of them."""
        new = [point for point in dict.fromkeys(points) if point not in self._losses]
        losses = self._judge([self._change(point) for point in new])
        self._losses |= dict(zip(new, losses, strict=False))
        return len(losses) == len(new)

    def _cost(self, point: GridPoint) -> float:
        size = sum(key.size(place) for key, place in zip(self._keys, point, strict=True))
        return self._losses[point] + PRICE * size

    def _best(self) -> GridPoint:
        return min(self._losses, key=self._cost, default=self._here)

    def _change(self, point: GridPoint) -> KeyValues:
        keys = {key.path: (key, place) for key, place in zip(self._keys, point, strict=True)}
        kept = {path: value for path, value in self._start.items() if path not in keys}
        return kept | {path: key.values[place] for path, (key, place) in keys.items() if place != key.origin}


def _with(point: GridPoint, number: int, place: int) -> GridPoint:
    return (*point[:number], place, *point[number + 1 :])
