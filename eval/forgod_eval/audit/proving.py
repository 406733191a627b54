"""Plays fresh games for claims, where they are most needed, until the allowance is spent.

Which claim gets games depends on the results so far, and so does when it stops. The intervals allow for both.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, MutableMapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from forgod_env import BadInputError
from forgod_env.validation import Model
from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.claims import SETTLED, WEIGHTS, Claim, Measure, Sample
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.rulings import RULINGS, Flips, flipped
from forgod_eval.audit.tables import UNIT, Example, Played, Table
from forgod_eval.sequential import Sums

#: As `Claim.urgency`, for a retry that would tell what a finding rests on. One that only checks that is `SETTLED`.
RETRY_URGENCY = 0.5
#: The games between two looks at the results: under an exact budget, and for each worker under a timed one.
WAVE, TIMED_WAVE = 32 * UNIT, 16 * UNIT
EXAMPLES = 2


class Evidence(Model):
    """From the first `deals` games at each of a claim's tables."""

    deals: int = 0
    #: What it has been charged, in scripted games. Claims that share a table share its cost.
    spent: float = 0
    sums: tuple[Sums, ...] = ()
    examples: tuple[Example, ...] = ()


Ledger = MutableMapping[str, Evidence]


class State(NamedTuple):
    verdict: Verdict
    urgency: float


class Batch(NamedTuple):
    table: Table
    flips: Flips
    games: range

    def play(self, seed: np.uint64) -> Played:
        return replace(self.table, ruleset=flipped(self.table.ruleset, self.flips)).play(seed, self.games)


@dataclass(frozen=True, eq=False)
class Probe:
    """A claim, under the rules as given or with some rulings flipped. `error` is for each end of each interval."""

    claim: Claim
    error: float
    flips: Flips = ()

    @cached_property
    def key(self) -> str:
        return " ".join((self.claim.id, *self.flips))

    @cached_property
    def unit(self) -> int:
        return min(table.unit for table in self.claim.tables)

    @cached_property
    def cost(self) -> int:
        """Of one unit."""
        return self.unit * sum(table.cost for table in self.claim.tables)

    def batches(self, deals: int) -> list[Batch]:
        """The unit that follows that many deals."""
        return [Batch(table, self.flips, range(deals, deals + self.unit)) for table in self.claim.tables]

    def evidence(self, ledger: Ledger) -> Evidence:
        evidence = ledger.get(self.key) or Evidence(sums=(Sums(),) * len(self.claim.measures))
        if len(evidence.sums) != len(self.claim.measures):
            raise BadInputError(f"the audit's evidence on {self.key} is damaged, or from another version of forgod")
        return evidence

    def settle(self, ledger: Ledger) -> tuple[Verdict, Measure]:
        return self.claim.settle(self.evidence(ledger).sums, self.error)

    def state(self, ledger: Ledger) -> State:
        return State(self.settle(ledger)[0], self.claim.urgency(self.evidence(ledger).sums, self.error))

    def record(self, ledger: Ledger, games: Sequence[Played], spent: float = 0) -> None:
        """Add its next unit, as played at each of its tables."""
        old, played = self.evidence(ledger), dict(zip(self.claim.tables, games, strict=True))
        measures = self.claim.measures
        samples = [measure.sample(*(played[table] for table in measure.tables)) for measure in measures]
        sums = tuple(measure.add(own, sample) for measure, own, sample in zip(measures, old.sums, samples, strict=True))
        examples = old.examples
        if not self.flips and len(examples) < EXAMPLES:
            examples += _examples(measures[0], samples[0], games[0], EXAMPLES - len(examples))
        ledger[self.key] = Evidence(deals=old.deals + self.unit, spent=old.spent + spent, sums=sums, examples=examples)


def _examples(measure: Measure, sample: Sample, played: Played, count: int) -> tuple[Example, ...]:
    """The games that lie furthest on the side of the fault."""
    values, weights = np.broadcast_arrays(np.asarray(sample.values, float), sample.weights)
    rows = np.flatnonzero(weights)
    is_low = measure.below is not None and (measure.above is None or values @ weights < measure.below * weights.sum())
    rows = rows[np.argsort(values[rows] if is_low else -values[rows], kind="stable")]
    examples = (played.example(row, None if sample.watched is None else sample.watched[row]) for row in rows[:count])
    return tuple(filter(None, examples))


class Proof:
    """Claims that are tested together. The chance that any is ever falsely confirmed is at most `error`.

    So it is for a false clearing, and with `retry_error`, for the verdicts under flipped rulings.
    """

    def __init__(self, claims: Iterable[Claim], error: float, retry_error: float = 0) -> None:
        claims = list(claims)
        self.tests = sum(measure.tests for claim in claims for measure in claim.measures)
        self.probes = [Probe(claim, error / self.tests) for claim in claims]
        # All rulings are flipped at once, and only then one by one, since most findings rest on none.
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
            return batch.play(seed) if allowance.lasts() or not ledger else None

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
    steps: list[_Step] = []
    while size > 0 or not steps:
        first = min(urgencies, key=lambda probe: (spent[probe] + probe.cost) / urgencies[probe])
        batches, size = first.batches(deals[first]), size - first.cost
        near = (probe for table in first.claim.tables for probe in users[table, first.flips])
        riders = [probe for probe in near if set(probe.batches(deals[probe])) <= set(batches)]
        price = first.cost / sum(urgencies[probe] for probe in riders)
        for probe in riders:
            steps.append(_Step(probe, probe.batches(deals[probe]), price * urgencies[probe]))
            deals[probe] += probe.unit
            spent[probe] += steps[-1].spent
    return steps
