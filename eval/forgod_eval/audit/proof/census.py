"""Measures claims without judging them, as comparing and tuning need."""

from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import Claim, State, weight_of
from forgod_eval.audit.proof.probes import Evidence, Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.sequential import Sums

#: The error that probing allows each claim. It only steers the games, and proves nothing.
_PROBING_ERROR = 0.2
#: The field's own games are this many times as urgent, so that even the smallest census has them.
_COMMON = 3


def measure(
    populations: Iterable[Iterable[Claim]],
    wanted: Collection[str] | None,
    deals: np.uint64,
    budget: StageBudget,
    *,
    probing: bool = False,
) -> dict[str, tuple[Sums, ...]]:
    """Each claim's sums by id, over all populations, for the measures of its verdict. None wants every claim.

    With `probing`, the games go to the claims that look true or open, as an audit's do, which biases their means.
    """
    claims = [[each.bare() for each in claims if wanted is None or each.id in wanted] for claims in populations]
    if not claims[0]:
        return {}
    proof = Proof(claims, _PROBING_ERROR * len(claims[0])) if probing else _Census(claims)
    ledger: dict[str, Evidence] = {}
    proof.run(ledger, seed_for(deals, SeedPurpose.PROOF), budget)
    return pooled(proof, ledger)


def pooled(proof: Proof, ledger: dict[str, Evidence]) -> dict[str, tuple[Sums, ...]]:
    """Each measure's sums over all the populations, by id, for the claims that have any games."""
    tested = (probe for probe in proof.probes if probe.key in ledger)
    return {probe.key: tuple(each.pooled for each in probe.samples(ledger)) for probe in tested}


class _Census(Proof):
    """A proof whose games go by the claims' kinds and not by their results, so that a plain mean has no bias."""

    first_unit, crowding = 32, 0

    def __init__(self, claims: Iterable[Iterable[Claim]]) -> None:
        super().__init__(claims, error=1)
        # Dozens of claims share the field's own games, so each further one adds less to their number.
        sharing: Counter[object] = Counter()
        self._fixed = {}
        for probe in self.probes:
            sharing[probe.claim.tables] += 1
            urgency = (weight_of(probe.claim.kind) / sharing[probe.claim.tables]) ** 0.5
            self._fixed[probe] = urgency * (_COMMON if probe.claim.tables[0].is_common else 1)

    def _urgencies(self, states: dict[Probe, State]) -> dict[Probe, float]:
        return self._fixed
