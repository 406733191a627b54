"""One claim under test: the games that it needs, and the evidence that they give."""

from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from forgod_env import BadInputError
from forgod_env.validation import Model
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.rulings import Flips, flipped
from forgod_eval.audit.tables import Example, Played, Table
from forgod_eval.sequential import Sums

#: The games that are kept for replays.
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
        sums = self.evidence(ledger).sums
        verdict = self.claim.settle(sums, self.error)[0]
        return State(verdict, self.claim.urgency(verdict, sums, self.error))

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
