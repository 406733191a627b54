"""One claim under test: the games that it needs, and the evidence that they give."""

from collections.abc import Collection, MutableMapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.tables import BasePlayed, BaseTable, ExampleData
from forgod_core.validation import Model
from forgod_eval.audit.claims.claim import NO_MARGIN, Claim, Margin, Measure, State
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.proof.examples import examples_of, kept, lacking
from forgod_eval.sequential import Sums
from forgod_eval.stratified import Stratified

#: `--set` settings, each of which flips one of our rulings.
Flips = tuple[str, ...]


class Evidence(Model):
    """The evidence on a claim from the first `deals` games at each of its tables."""

    deals: int = 0
    #: What it has been charged, in scripted games. Claims that share a table share its cost.
    spent: float = 0
    #: The sums of each measure, for each population in turn.
    sums: tuple[Sums, ...] = ()
    examples: tuple[ExampleData, ...] = ()

    def then(self, more: "Evidence", spent: float = 0) -> "Evidence":
        """This evidence joined with that of the games that follow."""
        return Evidence(
            deals=self.deals + more.deals,
            spent=self.spent + spent,
            sums=tuple(own.joined(other) for own, other in zip(self.sums, more.sums, strict=True)),
            examples=kept((*self.examples, *more.examples)),
        )


Ledger = MutableMapping[str, Evidence]


class TableGames(NamedTuple):
    table: BaseTable
    flips: Flips
    games: range

    def play(self, seed: np.uint64) -> BasePlayed:
        return replace(self.table, ruleset=_flipped(self.table.ruleset, self.flips)).play(seed, self.games)


@lru_cache(maxsize=128)
def _flipped(ruleset: BaseRuleset, flips: Flips) -> BaseRuleset:
    return ruleset.changed(flips)


@dataclass(frozen=True, eq=False)
class Probe:
    """A claim, under the rules as given or with some rulings flipped. `error` is for each end of each interval."""

    #: The claim as each population makes it. All have the same measures, and take equal turns at the games.
    claims: Sequence[Claim]
    error: float
    flips: Flips = ()
    margin: Margin = NO_MARGIN

    def __post_init__(self) -> None:
        if len({len(claim.measures) for claim in self.claims}) > 1:
            raise ValueError(f"the populations do not have the same measures for {self.claim.id}")

    @property
    def claim(self) -> Claim:
        return self.claims[0]

    @cached_property
    def key(self) -> str:
        return " ".join((self.claim.id, *(flip.partition("=")[0] for flip in self.flips)))

    @cached_property
    def turn(self) -> int:
        """The deals of one population in a unit."""
        return min(table.unit for claim in self.claims for table in claim.tables)

    @property
    def unit(self) -> int:
        return self.turn * len(self.claims)

    @cached_property
    def cost(self) -> int:
        """The cost of one unit, in scripted games."""
        return self.turn * sum(table.cost for claim in self.claims for table in claim.tables)

    def batches(self, deals: int) -> list[TableGames]:
        """The unit that follows that many deals."""
        turns = (range(first, first + self.turn) for first in range(deals, deals + self.unit, self.turn))
        pairs = zip(self.claims, turns, strict=True)
        return [TableGames(table, self.flips, games) for claim, games in pairs for table in claim.tables]

    def evidence(self, ledger: Ledger) -> Evidence:
        size = len(self.claims) * len(self.claim.measures)
        evidence = ledger.get(self.key) or Evidence(sums=(Sums(),) * size)
        if len(evidence.sums) != size:
            raise BadInputError(f"the audit's evidence on {self.key} is damaged, or from another version of forgod")
        return evidence

    def samples(self, ledger: Ledger) -> list[Stratified]:
        """The sample of each of the claim's measures."""
        sums, measures = self.evidence(ledger).sums, self.claim.measures
        return [each.stratified(sums[number :: len(measures)], self.margin) for number, each in enumerate(measures)]

    def settle(self, ledger: Ledger) -> tuple[Verdict, Measure]:
        return self.claim.settle(self.samples(ledger), self.error)

    def state(self, ledger: Ledger) -> State:
        return self.claim.state(self.samples(ledger), self.error)

    def weigh(self, games: Sequence[BasePlayed], scenes: Collection[int] = ()) -> Evidence:
        """The evidence of one unit, as played in each of its `batches`, with examples of those scenes."""
        batches, sums, shown = iter(games), list[Sums](), list[ExampleData]()
        for claim in self.claims:
            played = dict(zip(claim.tables, batches, strict=False))
            seen = {measure: [played[table] for table in measure.tables] for measure in claim.measures}
            samples = {measure: measure.sample(*own) for measure, own in seen.items()}
            sums += [measure.add(Sums(), samples[measure]) for measure in claim.measures]
            for number in set(scenes).intersection(lacking(claim, shown)):
                measure, _ = claim.scenes[number]
                shown += examples_of(claim, number, samples[measure], seen[measure])
        return Evidence(deals=self.unit, sums=tuple(sums), examples=kept(shown))

    def record(self, ledger: Ledger, more: Evidence, spent: float = 0) -> None:
        """Add the evidence of its next unit."""
        ledger[self.key] = self.evidence(ledger).then(more, spent)

    def scenes_wanted(self, ledger: Ledger) -> tuple[int, ...]:
        return () if self.flips else lacking(self.claim, self.evidence(ledger).examples)
