"""From the evidence on a claim to a finding, and from findings to their order."""

from collections.abc import Sequence
from typing import Literal

from forgod_eval.audit.claims.claim import Claim, Measure
from forgod_eval.audit.claims.severity import is_low, severity_of, threshold
from forgod_eval.audit.document import Finding, Reading, Retry, Verdict
from forgod_eval.audit.proof.probes import Ledger, Probe


def finding_on(probe: Probe, retries: Sequence[Probe], ledger: Ledger, reproduce: str) -> Finding | None:
    """The finding on a claim, with no replays yet, or None if there is no evidence on it."""
    claim, readings = probe.claim, _readings(probe, ledger)
    verdict, settling = probe.settle(ledger)
    if settling not in readings or settling is claim.premise:
        return None
    first = readings[settling]
    tried = [retry for each in retries if (retry := _retry(each, ledger))] if verdict == Verdict.CONFIRMED else []
    return Finding(
        id=claim.id,
        kind=claim.kind,
        subject=claim.subject,
        aspect=claim.aspect,
        verdict=verdict,
        effect=first.effect,
        interval=first.interval,
        threshold=threshold(first, first.effect),
        unit=first.unit,
        games=first.games,
        doubt=first.doubt,
        claim=worded(claim, first),
        notes=tuple(claim.notes(readings)),
        readings=(
            first,
            *(readings[each] for each in readings if each is not settling and _adds(each, readings, claim)),
        ),
        rests_on=_basis(tried) if verdict == Verdict.CONFIRMED and retries else None,
        retries=tuple(tried),
        replays=(),
        reproduce=reproduce,
    )


def worded(claim: Claim, reading: Reading) -> str:
    return (is_low(reading, reading.effect) and claim.words_if_low) or claim.words


def gravest_first(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (list(Verdict).index(finding.verdict), -severity_of(finding)))


def _readings(probe: Probe, ledger: Ledger) -> dict[Measure, Reading]:
    claim = probe.claim
    return {
        measure: measure.read(sample, probe.error, decides=measure not in claim.context)
        for measure, sample in zip(claim.measures, probe.samples(ledger), strict=True)
        if sample.pooled.games
    }


def _adds(measure: Measure, readings: dict[Measure, Reading], claim: Claim) -> bool:
    """A measure that can only confirm says nothing unless it does, nor does context that could be anything."""
    return measure is not claim.suffices and (measure in claim.conditions or readings[measure].interval != measure.span)


def _retry(probe: Probe, ledger: Ledger) -> Retry | None:
    verdict, settling = probe.settle(ledger)
    if not (reading := _readings(probe, ledger).get(settling)):
        return None
    return Retry(
        flipped=probe.flips,
        verdict=verdict,
        **reading.model_dump(include={"effect", "interval", "unit", "games"}),
    )


def _basis(retries: Sequence[Retry]) -> Literal["rulebook", "ruling", "undecided"]:
    if any(retry.verdict == Verdict.CLEARED for retry in retries):
        return "ruling"
    holds = any(retry.verdict == Verdict.CONFIRMED and len(retry.flipped) > 1 for retry in retries)
    return "rulebook" if holds else "undecided"
