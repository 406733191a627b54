"""When an undecided claim may pass a gate. No budget decides one that sits at its threshold, or that no game is about.

This is a test of non-inferiority: the claim's own interval must rule out a fault that is larger than the tolerance.
"""

from dataclasses import replace

from forgod_eval.audit.claims.claim import Measure
from forgod_eval.audit.claims.severity import threshold
from forgod_eval.audit.document import Doubt, Unit, Verdict
from forgod_eval.audit.proof.probes import Ledger, Probe
from forgod_eval.sequential import Sums
from forgod_eval.stratified import Stratified

_TOLERANCES = {Unit.FAIR_SHARES: 0.1, Unit.SHARE: 0.025}
#: A measure is rare if it surely counts less than this share of the games that were played for it.
RARE = 0.01


def tolerance_of(measure: Measure) -> float:
    """How far past its threshold an interval may reach. Points have no scale but their threshold's."""
    return _TOLERANCES.get(measure.unit) or 0.4 * abs(threshold(measure, 0))


def relaxed(measure: Measure) -> Measure:
    """The measure with its thresholds moved out by the tolerance. A lower one is at most halved, or none would pass."""
    above, below, tolerance = measure.above, measure.below, tolerance_of(measure)
    if below is not None:
        below -= min(tolerance, below / 2 if below > 0 else tolerance)
    return replace(measure, above=None if above is None else above + tolerance, below=below)


def is_tolerable(probe: Probe, ledger: Ledger) -> bool:
    """Whether so many of the claim's conditions are surely within their tolerance that too few are left for a fault."""
    pairs = zip(probe.claim.conditions, _samples(probe, ledger), strict=False)
    return (
        sum(relaxed(measure).verdict(sample, probe.error) != Verdict.CLEARED for measure, sample in pairs)
        < probe.claim.needed
    )


def lacks_training(probe: Probe, ledger: Ledger) -> bool:
    """Whether no number of games would bring it within the tolerance, since the populations differ or still learn."""

    def is_near(measure: Measure, sample: Stratified) -> bool:
        return relaxed(measure).doubt(sample, probe.error) != Doubt.GAMES

    return any(map(is_near, probe.claim.conditions, _samples(probe, ledger)))


def is_rare(probe: Probe, ledger: Ledger) -> bool:
    return _counted(probe, ledger).is_under(RARE, probe.error)


def is_unseen(probe: Probe, ledger: Ledger) -> bool:
    """Whether games were played for it, and none counted."""
    counted = _counted(probe, ledger)
    return counted.games > 0 and counted.mean == 0


def _samples(probe: Probe, ledger: Ledger) -> list[Stratified]:
    """A probe's samples without the styles' margin, which would leave some effects neither tolerated nor confirmed."""
    return replace(probe, margin=probe.margin._replace(styles=0)).samples(ledger)


def _counted(probe: Probe, ledger: Ledger) -> Sums:
    """The share of its games that bear on the condition that has the fewest."""
    conditions = probe.samples(ledger)[: len(probe.claim.conditions)]
    return Sums.of_trials(probe.evidence(ledger).deals, min(sample.pooled.games for sample in conditions))
