"""A power analysis: how many games another proof needs before some claims all pass a gate, or one is confirmed.

It draws effects that the evidence allows, finds the games that each then needs, and shares games out as a proof does.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.tables import BaseTable
from forgod_eval.audit.claims.claim import OPEN, SETTLED, SUSPECT, Measure, is_named
from forgod_eval.audit.claims.severity import threshold
from forgod_eval.audit.proof.probes import Ledger, Probe
from forgod_eval.audit.proof.proving import FOCUS, RETRY_URGENCY, Proof
from forgod_eval.audit.proof.tolerance import RARE, relaxed, tolerance_of
from forgod_eval.sequential import Sums, games_to_show
from forgod_eval.stratified import Stratified, games_to_agree

Floats = NDArray[np.float64]

#: The estimate is enough in this share of the draws, and in all of them if that takes at most a usual proof's games.
POWER, _DRAWS, _CHEAP = 0.9, 400, 1_000_000
#: Before any games, an effect lies about `_PRIOR` tolerances inside its threshold, give or take as much. Another audit
#: finds other players, who move it by about `_DRIFT` tolerances.
_PRIOR, _DRIFT = 4, 1
#: The prior of a measure's variance counts as this many games, and is at least that of an event with that chance.
_PRIOR_GAMES, _LEAST_CHANCE = 20, 0.15
#: The luck of the new games may hide part of an effect, for which this many times the games make up.
_LUCK = 1.3
#: The estimate counts on a fault to end the wait only if this share of the draws have it.
_SURE = 0.99


class _Needs(NamedTuple):
    """The deals in each draw until a claim or measure is cleared, tolerated or confirmed: infinite for never."""

    cleared: Floats
    tolerated: Floats
    confirmed: Floats


def games_to_answer(proof: Proof, ledger: Ledger, asked: Collection[str], focus: Sequence[str]) -> float:
    """The scripted games that a new proof with that focus needs to answer a gate on the claim ids in `asked`."""
    rng = np.random.default_rng(0)
    needs = {probe: _claim_needs(probe, ledger, rng) for probe in proof.probes}
    faulty = {probe: np.isfinite(need.confirmed) for probe, need in needs.items()}
    # A proof gives each claim games at a rate in proportion to its urgency, so times here are games per urgency.
    rates = {
        probe: proof.weights[probe] * np.where(is_faulty, SUSPECT, OPEN) * FOCUS ** is_named(probe.claim.id, focus)
        for probe, is_faulty in faulty.items()
    }
    waits = {
        probe: np.minimum(need.tolerated, need.confirmed) * probe.cost / probe.unit / rates[probe]
        for probe, need in needs.items()
        if probe.claim.id in asked
    }
    failures = (wait for probe, wait in waits.items() if faulty[probe].mean() >= _SURE)
    end = np.min([np.max([*waits.values()], axis=0), *failures], axis=0)

    # Claims on the same tables share their games. One that is decided goes on at a lower rate.
    shared: dict[tuple[BaseTable, ...], Floats] = defaultdict(lambda: np.zeros(_DRAWS))
    for probe, need in needs.items():
        decided = np.minimum(need.cleared, need.confirmed) * probe.cost / probe.unit
        after = proof.weights[probe] * np.where(faulty[probe], OPEN + RETRY_URGENCY, SETTLED)
        games = np.maximum(np.minimum(end * rates[probe], decided), end * after)
        shared[probe.claim.tables] = np.maximum(shared[probe.claim.tables], games)
    likely, most = np.quantile(sum(shared.values()), [POWER, 1])
    return float(max(likely, min(most, _CHEAP)))


def _claim_needs(probe: Probe, ledger: Ledger, rng: np.random.Generator) -> _Needs:
    deals, pairs = probe.evidence(ledger).deals, zip(probe.claim.conditions, probe.samples(ledger), strict=False)
    each = np.array([_needs(measure, sample, deals, probe.error, rng) for measure, sample in pairs])
    cleared, tolerated, confirmed = _LUCK * each.swapaxes(0, 1) + probe.unit
    needed = probe.claim.needed
    return _Needs(np.sort(cleared, 0)[-needed], np.sort(tolerated, 0)[-needed], np.sort(confirmed, 0)[needed - 1])


def _needs(measure: Measure, sample: Stratified, deals: int, error: float, rng: np.random.Generator) -> _Needs:
    sums = sample.pooled
    if measure.is_exact:
        now, never = np.zeros(_DRAWS), np.full(_DRAWS, inf)
        return _Needs(never, never, now) if measure.looks_faulty(sums) else _Needs(now, now, never)
    effects, variance = _posterior(measure, sums, rng)
    counted, weight = (sums.games + 1) / (deals + 1), (sums.w + 1) / (deals + 1)

    def deals_to_show(limits: Measure, side: int) -> Floats:
        """The deals needed to show that the effect is inside those limits, or with a side of -1, outside."""
        above, below = inf if limits.above is None else limits.above, -inf if limits.below is None else limits.below
        nearer = np.where(above - effects < effects - below, above, below)
        inside = np.minimum(above - effects, effects - below)
        reach = np.maximum(nearer - measure.span[0], measure.span[1] - nearer)
        pooled = games_to_show(side * inside / reach, variance / reach**2, error)
        return np.maximum(pooled, games_to_agree(side * inside, variance, len(sample.strata))) / weight

    rare = games_to_show(np.array(RARE - counted), counted, error)
    tolerated = np.minimum(deals_to_show(relaxed(measure), 1), rare)
    return _Needs(deals_to_show(measure, 1), tolerated, deals_to_show(measure, -1))


def _posterior(measure: Measure, sums: Sums, rng: np.random.Generator) -> tuple[Floats, float]:
    """Draws of the effect that another audit would find, and the variance of one game."""
    (least, most), tolerance = measure.span, tolerance_of(measure)
    spread = _PRIOR * tolerance
    sound = [limit + side * spread for limit, side in ((measure.above, -1), (measure.below, 1)) if limit is not None]
    # Before any games, each is taken for all or nothing, with the mean at the threshold.
    chance = np.clip(threshold(measure, most) / most, _LEAST_CHANCE, 1 - _LEAST_CHANCE)
    mean, variance = float(np.mean(sound)), most**2 * chance * (1 - chance)
    if sums.games:
        seen, standard_error = measure.estimate(sums)
        variance = (_PRIOR_GAMES * variance + (sums.w * standard_error) ** 2) / (_PRIOR_GAMES + sums.w)
        trust = spread**2 / (spread**2 + variance / sums.w)
        mean, spread = mean + trust * (seen - mean), spread * (1 - trust) ** 0.5
    return rng.normal(mean, np.hypot(spread, _DRIFT * tolerance), _DRAWS).clip(least, most), variance
