"""Plays fresh games for claims, where they are most needed, until the allowance is spent.

Which claim gets games depends on the results so far, and so does when it stops. The intervals allow for both.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.claims import SETTLED, WEIGHTS, Claim
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.probes import Batch, Ledger, Probe, State
from forgod_eval.audit.rulings import RULINGS, Flips
from forgod_eval.audit.tables import UNIT, Played, Table

#: As `Claim.urgency`, for a retry that would tell what a finding rests on. One that only checks that is `SETTLED`.
RETRY_URGENCY = 0.5
#: A claim's first games are this many times as urgent, so that a short audit looks at many claims.
FIRST_UNIT = 4
#: The games between two looks at the results: under an exact budget, and for each worker under a timed one.
WAVE, TIMED_WAVE = 32 * UNIT, 16 * UNIT


class Proof:
    """Claims that are tested together. The chance that any is ever falsely confirmed is at most `error`.

    So it is for a false clearing, and with `retry_error`, for the verdicts under flipped rulings.
    """

    def __init__(self, claims: Iterable[Claim], error: float, retry_error: float = 0) -> None:
        claims = list(claims)
        self.tests = sum(measure.tests for claim in claims for measure in claim.measures)
        self.probes = [Probe(claim, error / self.tests) for claim in claims]
        # Flipping all the rulings at once comes before flipping each, since most findings rest on none.
        flips = [RULINGS, *((ruling,) for ruling in RULINGS)] if retry_error else []
        self.retries = {
            probe: [Probe(probe.claim.bare(), retry_error / self.tests / len(flips), each) for each in flips]
            for probe in self.probes
        }
        self._every = [each for probe in self.probes for each in (probe, *self.retries[probe])]

    def run(
        self, ledger: Ledger, seed: np.uint64, allowance: Allowance, after_wave: Callable[[], None] = lambda: None
    ) -> None:
        """Go on from the evidence in the ledger. Under an exact budget, the games charged there count as spent."""
        states = {probe: probe.state(ledger) for probe in self._every}

        def play(batch: Batch) -> Played | None:
            """However late it is, there is some evidence to report."""
            return batch.play(seed) if allowance.lasts() or (not ledger and batch in steps[0].batches) else None

        allowance.games = sum(evidence.spent for evidence in ledger.values())
        while allowance.lasts() or not ledger:
            size = TIMED_WAVE * allowance.workers if allowance.timed else min(WAVE, allowance.amount - allowance.games)
            steps = _next_wave(self._urgencies(states), ledger, size)
            batches = list(dict.fromkeys(batch for step in steps for batch in step.batches))
            played = dict(zip(batches, allowance.all(play, batches), strict=True))
            for probe, wanted, spent in steps:
                games = [each for batch in wanted if (each := played[batch]) is not None]
                if len(games) == len(wanted) and wanted[0].games.start == probe.evidence(ledger).deals:
                    probe.record(ledger, games, spent)
            states |= {probe: probe.state(ledger) for probe in {step.probe for step in steps}}
            allowance.games = sum(evidence.spent for evidence in ledger.values())
            after_wave()

    def games(self, ledger: Ledger) -> int:
        """The different games that the evidence is from."""
        deals: dict[tuple[Table, Flips], int] = defaultdict(int)
        for probe in self._every:
            for table in probe.claim.tables:
                deals[table, probe.flips] = max(deals[table, probe.flips], probe.evidence(ledger).deals)
        return sum(deals.values())

    def _urgencies(self, states: dict[Probe, State]) -> dict[Probe, float]:
        urgencies = {}
        for probe, retries in self.retries.items():
            weight = WEIGHTS[probe.claim.kind] ** 0.5
            urgencies[probe] = weight * states[probe].urgency
            if states[probe].verdict == Verdict.CONFIRMED and retries:
                together, *singly = (states[retry].verdict for retry in retries)
                seeks_cause = together == Verdict.CLEARED and Verdict.CLEARED not in singly
                for retry in retries:
                    if states[retry].verdict == Verdict.UNDECIDED:
                        urgencies[retry] = weight * (RETRY_URGENCY if retry is retries[0] or seeks_cause else SETTLED)
        return urgencies


class _Step(NamedTuple):
    probe: Probe
    batches: list[Batch]
    spent: float


def _next_wave(urgencies: dict[Probe, float], ledger: Ledger, size: float) -> list[_Step]:
    """Units for the probes that have spent the least for their urgency, and for all that can use the same games."""
    evidence = {probe: probe.evidence(ledger) for probe in urgencies}
    deals = {probe: each.deals for probe, each in evidence.items()}
    spent = {probe: each.spent for probe, each in evidence.items()}
    users = defaultdict(list)
    for probe in urgencies:
        users[probe.claim.tables[0], probe.flips].append(probe)

    def due(probe: Probe) -> float:
        is_untested = not deals[probe] and not probe.flips
        return (spent[probe] + probe.cost) / urgencies[probe] / (FIRST_UNIT if is_untested else 1)

    steps: list[_Step] = []
    while size > 0 or not steps:
        first = min(urgencies, key=due)
        batches, size = first.batches(deals[first]), size - first.cost
        near = (probe for table in first.claim.tables for probe in users[table, first.flips])
        riders = [probe for probe in near if set(probe.batches(deals[probe])) <= set(batches)]
        price = first.cost / sum(urgencies[probe] for probe in riders)
        for probe in riders:
            steps.append(_Step(probe, probe.batches(deals[probe]), price * urgencies[probe]))
            deals[probe] += probe.unit
            spent[probe] += steps[-1].spent
    return steps
