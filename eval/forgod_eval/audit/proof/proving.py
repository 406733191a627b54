"""Plays fresh games for claims, where they are most needed, until the budget is spent.

Which claim gets games depends on the results so far, and so does when it stops. The intervals allow for both.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import cache, partial
from itertools import chain
from typing import NamedTuple, Self

import numpy as np

from forgod_core.tables import BaseTable
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import (
    NO_MARGIN,
    OPEN,
    SETTLED,
    SUSPECT,
    Claim,
    Margin,
    State,
    is_named,
    promise,
    weight_of,
)
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.proof.probes import Evidence, Flips, Ledger, Probe

#: The urgency of a retry that would tell what a finding rests on. One that only checks that has `SETTLED`.
RETRY_URGENCY = 1.5
#: A claim whose games are dear gets more time, by this power of their cost. With the same, it would stay undecided.
DEARNESS = 0.3
#: A claim that the user is waiting for is this many times as urgent, until it is decided.
FOCUS = 12
#: A claim that other players have confirmed is this many times as urgent, while it lacks games.
_SUSPICION = 4
#: In a screening, the least urgency of an undecided claim, however sound it looks.
_UNLIKELY = 0.2
#: The games between two looks at the results: under an exact budget, and for each worker under a timed one.
WAVE, TIMED_WAVE = 15_360, 5_760


class Proof:
    """Claims that are tested together. The chance that any is ever falsely confirmed is at most `error`.

    So it is for a false clearing, and with `retry_error`, for the verdicts under flipped rulings.
    """

    #: A claim's first games are this many times as urgent, so that a short audit looks at many claims.
    first_unit = 12
    #: A kind of fault with many claims gets less for each, by this power of their number.
    crowding = 1 / 3

    def __init__(
        self,
        populations: Iterable[Iterable[Claim]],
        error: float,
        retry_error: float = 0,
        focus: Sequence[str] = (),
        margin: Margin = NO_MARGIN,
        rulings: Flips = (),
    ) -> None:
        """Test the claims that all the populations make. A confirmed one is tried again with the `rulings`."""
        by_id = [{claim.id: claim for claim in claims} for claims in populations]
        shared = [[claims[name] for claims in by_id] for name in by_id[0] if all(name in claims for claims in by_id)]
        self.tests, self.margin = sum(measure.tests for claims in shared for measure in claims[0].measures), margin
        self.probes = [Probe(claims, error / self.tests, (), margin) for claims in shared]
        # Flipping all the rulings at once comes before flipping each, since most findings rest on none.
        flips = [rulings, *((ruling,) for ruling in rulings)] if rulings else []
        self.retries = {
            probe: [Probe(bare, retry_error / self.tests / len(flips), each, margin) for each in flips]
            for probe, bare in ((probe, [claim.bare() for claim in probe.claims]) for probe in self.probes)
        }
        kinds = Counter(probe.claim.kind for probe in self.probes)
        #: Each claim's weight. Its share of the games is this times its urgency.
        self.weights = {probe: _weight(probe.claim) / kinds[probe.claim.kind] ** self.crowding for probe in self.probes}
        self._focused = {probe for probe in self.probes if is_named(probe.claim.id, focus)}
        #: The ids of the claims that other players confirm.
        self.suspects: Collection[str] = ()

    @property
    def _every(self) -> list[Probe]:
        return [each for probe in self.probes for each in (probe, *self.retries[probe])]

    def on(self, subjects: Collection[str], *, others: bool = False) -> Self:
        """The part of the proof that is about those subjects, or about all others. Parts may share a ledger."""
        part = copy(self)
        part.probes = [probe for probe in self.probes if (probe.claim.subject in subjects) != others]
        part.retries = {probe: self.retries[probe] for probe in part.probes}
        return part

    def has_room(self, ledger: Ledger, budget: StageBudget) -> bool:
        """Whether `run` would play. It sets the budget's games to those that the ledger has charged."""
        budget.games = self._spent(ledger)
        return bool(self.probes) and (budget.lasts() or not budget.games)

    def run(
        self, ledger: Ledger, seed: np.uint64, budget: StageBudget, after_wave: Callable[[], None] = lambda: None
    ) -> None:
        """Go on from the evidence in the ledger. Under an exact budget, the games charged there count as spent."""
        every = self._every
        states, numbers = {probe: probe.state(ledger) for probe in every}, {each: n for n, each in enumerate(every)}

        def jobs(steps: list[_Step]) -> Iterator[_Job]:
            """The steps as jobs, while the budget lasts. The very first always runs, to have evidence to report."""
            for step in steps:
                if not budget.lasts() and (budget.games or step is not steps[0]):
                    return
                yield [(numbers[rider.probe], rider.deals, rider.probe.scenes_wanted(ledger)) for rider in step]

        with budget.workers.pool(partial(_weigh, every, seed)) as pool:
            while self.has_room(ledger, budget):
                size = TIMED_WAVE * pool.count if budget.timed else min(WAVE, budget.amount - budget.games)
                steps = _next_wave(self._urgencies(states), ledger, size, self.first_unit)
                steps.sort(key=lambda step: -step[0].probe.cost)  # So that the workers end together.
                results = zip(chain(*steps), chain(*pool.in_order(jobs(steps))), strict=False)
                for (probe, deals, spent), evidence in sorted(results, key=lambda result: result[0].deals):
                    if deals == probe.evidence(ledger).deals:
                        probe.record(ledger, evidence, spent)
                states |= {probe: probe.state(ledger) for probe in {rider.probe for rider in chain(*steps)}}
                budget.games = self._spent(ledger)
                after_wave()

    def confirmed(self, ledger: Ledger) -> set[str]:
        return {probe.claim.id for probe in self.probes if probe.settle(ledger)[0] == Verdict.CONFIRMED}

    def games(self, ledger: Ledger) -> int:
        """The different games that the evidence is from."""
        deals: dict[tuple[BaseTable, Flips], int] = defaultdict(int)
        for probe in self._every:
            for table in probe.claim.tables:
                deals[table, probe.flips] = max(deals[table, probe.flips], probe.evidence(ledger).deals)
        return sum(deals.values())

    def _spent(self, ledger: Ledger) -> float:
        return sum(ledger[probe.key].spent for probe in self._every if probe.key in ledger)

    def _urgencies(self, states: dict[Probe, State]) -> dict[Probe, float]:
        urgencies = {}
        for probe, retries in self.retries.items():
            weight = self.weights[probe]
            urgencies[probe] = weight * self._urgency(probe, states[probe])
            if states[probe].verdict == Verdict.CONFIRMED and retries:
                together, *singly = (states[retry].verdict for retry in retries)
                seeks_cause = together == Verdict.CLEARED and Verdict.CLEARED not in singly
                for retry in retries:
                    if states[retry].verdict == Verdict.UNDECIDED:
                        urgency = RETRY_URGENCY * min(OPEN, states[retry].urgency)
                        urgencies[retry] = weight * (urgency if retry is retries[0] or seeks_cause else SETTLED)
        return urgencies

    def _urgency(self, probe: Probe, state: State) -> float:
        lacks_games = state.excess is not None
        if probe in self._focused and state.verdict == Verdict.UNDECIDED:
            # A gate tolerates one that sits at its threshold, but only after many games.
            return FOCUS * (max(OPEN, state.urgency) if lacks_games else state.urgency)
        return state.urgency * (_SUSPICION if lacks_games and probe.claim.id in self.suspects else 1)


class Screening(Proof):
    """A proof that seeks faults of every kind, and spends little on clearing what looks sound."""

    crowding = 2 / 3

    def _urgency(self, probe: Probe, state: State) -> float:
        if state.excess is None or probe in self._focused:
            return super()._urgency(probe, state)
        return max(_UNLIKELY, SUSPECT * promise(state.excess))


def _weight(claim: Claim) -> float:
    return float(weight_of(claim.kind) ** 0.5 * max(table.cost for table in claim.tables) ** DEARNESS)


class _Rider(NamedTuple):
    probe: Probe
    #: The probe's deals before this unit.
    deals: int
    spent: float


#: Probes that can all use the games of the first.
_Step = list[_Rider]
#: A `_Step` as a worker gets it: each probe's number, its deals so far, and the scenes that lack examples.
_Job = list[tuple[int, int, tuple[int, ...]]]


def _weigh(probes: Sequence[Probe], seed: np.uint64, job: _Job) -> list[Evidence]:
    """The games stay with the worker, as they are thousands of times the size of their evidence."""
    play = cache(lambda batch: batch.play(seed))
    return [
        probes[number].weigh([play(batch) for batch in probes[number].batches(deals)], scenes)
        for number, deals, scenes in job
    ]


def _next_wave(urgencies: dict[Probe, float], ledger: Ledger, size: float, first_unit: float) -> list[_Step]:
    """Units for the probes that have spent the least for their urgency, and for all that can use the same games."""
    evidence = {probe: probe.evidence(ledger) for probe in urgencies}
    deals = {probe: each.deals for probe, each in evidence.items()}
    spent = {probe: each.spent for probe, each in evidence.items()}
    users, sharing = defaultdict(list), Counter((probe.claim.tables, probe.flips) for probe in urgencies)
    for probe in urgencies:
        users[probe.claim.tables[0], probe.flips].append(probe)
    prices = {probe: probe.cost / sharing[probe.claim.tables, probe.flips] for probe in urgencies}

    def due(probe: Probe) -> float:
        is_untested = not deals[probe] and not probe.flips
        return (spent[probe] + prices[probe]) / urgencies[probe] / (first_unit if is_untested else 1)

    steps: list[_Step] = []
    while size > 0 or not steps:
        first = min(urgencies, key=due)
        batches, size = first.batches(deals[first]), size - first.cost
        near = (probe for table in first.claim.tables for probe in users[table, first.flips])
        riders = [probe for probe in near if set(probe.batches(deals[probe])) <= set(batches)]
        price = first.cost / sum(urgencies[probe] for probe in riders)
        riders.sort(key=lambda probe: probe is not first)
        steps.append([_Rider(probe, deals[probe], price * urgencies[probe]) for probe in riders])
        for rider in steps[-1]:
            deals[rider.probe] += rider.probe.unit
            spent[rider.probe] += rider.spent
    return steps
