"""A claim says that the game has some fault, and by which measures to tell. The evidence on it gives a verdict."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, sqrt
from typing import NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.tables import BaseTable
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Doubt, Interval, Kind, Reading, Unit, Verdict
from forgod_eval.sequential import Sums
from forgod_eval.stratified import Stratified

Number = TypeVar("Number", float, NDArray[np.float64])

_WEIGHTS: dict[str, float] = {
    **dict.fromkeys([Kind.DOMINANT, Kind.FARM, Kind.COLLUSION, Kind.KINGMAKER], 0.7),
    **dict.fromkeys([Kind.DEAD_CONTENT, Kind.LOOP, Kind.ENCOUNTER], 0.25),
}

#: The urgency of a claim that is undecided and looks true; of one that is confirmed, whose size ranks it, or otherwise
#: undecided; of one on which more games would change no verdict but tell more; and of the rest.
SUSPECT, OPEN, TELLING, SETTLED = 2.0, 1.0, 0.3, 0.02
#: A nearly decided claim is up to this many times as urgent. One at its threshold would take any number of games.
_MOST_PROMISE = 5


def weight_of(kind: str) -> float:
    """How much a kind of fault matters, at most 1. It ranks the findings, and its square root shares out the games."""
    return _WEIGHTS.get(kind, 1.0)


def is_named(name: str, named: Sequence[str]) -> bool:
    """Whether any of `named` is the claim id `name`, or the start of it, such as its kind."""
    return any(f"{name}/".startswith(f"{each}/") for each in named)


def promise(excess: float) -> float:
    """How near a verdict is for a mean `excess` standard errors past its threshold: more, the fewer games it needs."""
    return min((max(0, excess + 2) / 3) ** 2, _MOST_PROMISE)


class State(NamedTuple):
    verdict: Verdict
    #: How much more games are wanted.
    urgency: float
    #: The first value of `Measure.excess`, if the claim is undecided only for want of games.
    excess: float | None = None


class Margin(NamedTuple):
    """How far a figure may lie from that of the strongest play, in parts of its scale. See `Measure.stratified`."""

    #: The margin for what the players have yet to learn. It widens each population's interval too.
    learning: float = 0
    #: The margin for styles of strong play that no population has. It widens only their mean's interval, at any budget.
    styles: float = 0

    @property
    def total(self) -> float:
        return round(sum(self), 3)


NO_MARGIN = Margin()


class Sample(NamedTuple):
    """A value for each game, and how much that game counts, from 0 to 1."""

    values: ArrayLike
    weights: ArrayLike = 1
    #: The place to watch in a replay, where that is not the lead's.
    watched: NDArray[np.intp] | None = None


@dataclass(frozen=True, eq=False)
class Measure:
    """A mean over games. It shows a fault if it lies over `above` or under `below`."""

    label: str
    tables: tuple[BaseTable, ...]
    #: Gives each game's value. It is called with the same games, as `Played` at each of the tables.
    sample: Callable[..., Sample]
    unit: Unit = Unit.SHARE
    #: The least and the most that one game's value can be.
    span: Interval = (0, 1)
    above: float | None = None
    below: float | None = None
    #: How much lower, and how much higher, the mean may be among stronger players, by what is known of these.
    slack: Interval = (0, 0)
    #: The least that the mean can be among the best players. Whatever it falls short of this is further slack.
    floor: float = -inf
    #: Whether it follows from the rules alone, so that any one game settles it.
    is_exact: bool = False
    #: The ways in which one game can show its fault, the best first.
    scenes: Sequence[Scene] = ()

    @property
    def tests(self) -> int:
        """The ways in which it could be falsely confirmed. One with no threshold still has an interval to keep."""
        return 1 + (self.above is not None and self.below is not None)

    def add(self, sums: Sums, sample: Sample) -> Sums:
        # Rounding may take a value a hair past its span.
        return sums.plus(np.round(self._scaled(np.asarray(sample.values, float)), 12), sample.weights)

    def stratified(self, strata: Sequence[Sums], margin: Margin) -> Stratified:
        """The sample from each population's sums. Other players may move the mean by `margin` times its scale.

        Let d be its distance from 0, or from 1 if that is nearer, since 1 is a fair share or all the games.
        Up to a half, the scale is the root of d (1 - d), as a rare event may well become far commoner. Then it is d.
        """
        width = self.span[1] - self.span[0]
        sample = Stratified(strata, (self.slack[0] / width, self.slack[1] / width))
        if not sample.pooled.games:
            return sample
        mean = self._unscaled(sample.pooled.mean)
        distance = min(abs(mean), abs(mean - 1))
        scale = sqrt(distance * max(distance, 1 - distance)) / width
        down, up = (each + margin.learning * scale for each in sample.own_slack)
        return Stratified(strata, (down, up + max(0, self.floor - mean) / width), margin.styles * scale)

    def verdict(self, sample: Stratified, error: float) -> Verdict:
        """A verdict needs the whole interval on one side of each threshold."""
        low, high = self._limits
        if not sample.pooled.games:
            return Verdict.UNDECIDED
        if self.is_exact:
            return Verdict.CONFIRMED if self.looks_faulty(sample.pooled) else Verdict.CLEARED
        if sample.exceeds(high, error) or sample.is_under(low, error):
            return Verdict.CONFIRMED
        return Verdict.CLEARED if sample.is_under(high, error) and sample.exceeds(low, error) else Verdict.UNDECIDED

    def doubt(self, sample: Stratified, error: float) -> Doubt:
        """Why the measure is undecided: for want of games, unless more of them would not help."""
        means = [sums.mean for sums in sample.strata if sums.games]
        sides = {bisect(self._limits, mean) for mean in means}
        if sample.is_lopsided or (sample.differ and len(sides) > 1):
            return Doubt.DISAGREEMENT
        reaches = [(sample.pooled.mean, sample.slack), *((mean, sample.own_slack) for mean in means)] if means else []
        is_near = any(-down <= limit - mean <= up for limit in self._limits for mean, (down, up) in reaches)
        if not (any(sample.slack) and is_near) or self.verdict(Stratified(sample.strata), error) == Verdict.UNDECIDED:
            return Doubt.GAMES
        trained = Stratified(sample.strata, mean_slack=sample.mean_slack)
        return Doubt.CLOSE if self.verdict(trained, error) == Verdict.UNDECIDED else Doubt.LEARNING

    def looks_faulty(self, sums: Sums) -> bool:
        """Whether the mean so far is on the faulty side of a threshold, which may be luck."""
        low, high = self._limits
        return sums.games > 0 and not low <= sums.mean <= high

    def excess(self, sample: Stratified) -> tuple[float, float]:
        """How many standard errors the mean lies on the faulty side of the margin, and how many on the sound side."""
        low, high = self._limits
        faulty = max(sample.distance(low, -1), sample.distance(high, 1))
        return faulty, min(sample.distance(low, 1), sample.distance(high, -1))

    def read(self, sample: Stratified, error: float, *, decides: bool) -> Reading:
        """The measure's reading for the report. The sample must have some games."""
        effect, low, high = map(self._unscaled, (sample.pooled.mean, *sample.interval(error)))
        verdict = None if self.above is None and self.below is None else self.verdict(sample, error)
        each = [self._unscaled(sums.mean) if sums.games else None for sums in sample.strata]
        return Reading(
            label=self.label,
            unit=self.unit,
            effect=effect,
            interval=(effect, effect) if self.is_exact else (min(low, effect), max(high, effect)),
            above=self.above,
            below=self.below,
            verdict=verdict,
            decides=decides,
            games=sample.pooled.games,
            populations=tuple(each) if len(each) > 1 else (),
            doubt=self.doubt(sample, error) if verdict == Verdict.UNDECIDED else None,
        )

    def estimate(self, sums: Sums) -> tuple[float, float]:
        """The mean and its standard error, which is never less than what one game could change."""
        width = self.span[1] - self.span[0]
        return self._unscaled(sums.mean), width * max(sums.standard_error, 1 / sums.games)

    @cached_property
    def _limits(self) -> Interval:
        return (
            -inf if self.below is None else self._scaled(self.below),
            inf if self.above is None else self._scaled(self.above),
        )

    def _scaled(self, value: Number) -> Number:
        return (value - self.span[0]) / (self.span[1] - self.span[0])

    def _unscaled(self, share: float) -> float:
        return self.span[0] + (self.span[1] - self.span[0]) * share


@dataclass(frozen=True, eq=False)
class Claim:
    kind: str
    subject: str
    #: The fault, as if it were so.
    words: str
    #: The claim holds if enough of these show a fault, or if `suffices` does.
    conditions: Sequence[Measure]
    suffices: Measure | None = None
    context: Sequence[Measure] = ()
    aspect: str | None = None
    #: The words to use instead for a measure that has two thresholds, and is nearer to the lower.
    words_if_low: str | None = None
    #: Sentences for the reader, from the reading of each measure that has one.
    notes: Callable[[dict[Measure, Reading]], Iterator[str]] = lambda _readings: iter(())
    #: How many of the conditions are enough. By default it takes all.
    quorum: int | None = None
    #: The last of the conditions, if it only says that the players could test the rest. Where it fails, nobody did.
    premise: Measure | None = None

    @property
    def needed(self) -> int:
        return self.quorum or len(self.conditions)

    @property
    def id(self) -> str:
        return "/".join(filter(None, (self.kind, self.subject, self.aspect)))

    @cached_property
    def measures(self) -> tuple[Measure, ...]:
        return (*self.conditions, *filter(None, [self.suffices]), *self.context)

    @cached_property
    def tables(self) -> tuple[BaseTable, ...]:
        return tuple(dict.fromkeys(table for measure in self.measures for table in measure.tables))

    @cached_property
    def scenes(self) -> tuple[tuple[Measure, Scene], ...]:
        return tuple((measure, scene) for measure in self.bare().measures for scene in measure.scenes)

    def bare(self) -> Self:
        """The claim with only the measures that its verdict needs."""
        return replace(self, context=())

    def state(self, samples: Sequence[Stratified], error: float) -> State:
        own, (verdict, settling) = dict(zip(self.measures, samples, strict=True)), self.settle(samples, error)
        looks = {measure: measure.looks_faulty(own[measure].pooled) for measure in own}
        if verdict == Verdict.UNDECIDED and settling.doubt(own[settling], error) == Doubt.GAMES:
            is_suspect = sum(looks[each] for each in self.conditions) >= self.needed or (
                self.suffices and looks[self.suffices]
            )
            faulty, sound = self._excess(own)
            nearness = promise(max(0, faulty, sound)) if any(sample.pooled.games for sample in samples) else 1
            return State(verdict, (SUSPECT if is_suspect else OPEN) * nearness, faulty)
        if verdict != Verdict.CLEARED:
            return State(verdict, OPEN if verdict == Verdict.CONFIRMED else TELLING)
        # A lead is, for one, whether a strategy that its counter stops does beat naive players.
        has_lead = any(looks[each] and each.verdict(own[each], error) == Verdict.UNDECIDED for each in self.context)
        return State(verdict, TELLING if has_lead else SETTLED)

    def _excess(self, samples: dict[Measure, Stratified]) -> tuple[float, float]:
        """`Measure.excess` for the whole claim."""
        faulty, sound = zip(*(measure.excess(samples[measure]) for measure in self.conditions), strict=True)
        sufficing = [self.suffices.excess(samples[self.suffices])[0]] if self.suffices else []
        return max([sorted(faulty)[-self.needed], *sufficing]), sorted(sound)[self.needed - 1]

    def settle(self, samples: Sequence[Stratified], error: float) -> tuple[Verdict, Measure]:
        """The verdict, and the measure that settles it or holds it up. There is a sample for each of `measures`."""
        verdicts = {measure: measure.verdict(own, error) for measure, own in zip(self.measures, samples, strict=True)}
        if self.suffices and verdicts[self.suffices] == Verdict.CONFIRMED:
            return Verdict.CONFIRMED, self.suffices
        verdict = sorted((verdicts[each] for each in self.conditions), key=list(Verdict).index)[self.needed - 1]
        alike = [each for each in self.conditions if verdicts[each] == verdict]
        if verdict != Verdict.CONFIRMED and self.quorum:  # The one that is nearest to a fault tells the most.
            own = dict(zip(self.measures, samples, strict=True))
            return verdict, max(alike, key=lambda each: -inf if each.is_exact else each.excess(own[each])[0])
        return verdict, alike[0]
