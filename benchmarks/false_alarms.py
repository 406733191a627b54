"""How often an audit confirms something false, when every true effect sits exactly at its threshold.

    python benchmarks/false_alarms.py simulated
    python benchmarks/false_alarms.py real

Each audit runs the real proof among three populations, and is stopped and continued from its saved evidence several
times. A claim counts if it is confirmed at any look at all. The control reads the same games with ordinary 95%
intervals.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from pydantic import TypeAdapter
from scipy.stats import binomtest
from tables import print_header, print_row

from forgod_agents import Bot
from forgod_core.workers import Threads
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.document import Kind, Verdict
from forgod_eval.audit.folder import ERROR
from forgod_eval.audit.proof.probes import Evidence
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.sequential import Sums
from forgod_eval.statistics import Estimate
from forgod_plugin.audit.claims.context import wins
from forgod_plugin.tables import UNIT, Table

STOPS, POPULATIONS = 4, 3
_LEDGER = TypeAdapter(dict[str, Evidence])


@dataclass(frozen=True, eq=False)
class Dice:
    """Stands in for a table. Each of its games is a row of numbers from 0 to 1."""

    number: int
    ruleset: Ruleset = field(default_factory=load_ruleset)
    cost, unit = 1, UNIT // POPULATIONS

    def play(self, seed: np.uint64, games: range) -> "Rolls":
        return np.random.default_rng([int(seed), self.number, games.start]).random((len(games), 2)).view(Rolls)


class Rolls(np.ndarray):
    def example_data(self, _row: int, _watched: int | None) -> None:
        return None


def simulated_claims() -> Iterator[Claim]:
    """Of the shapes that real ones have: a share, a rare event, wins in a few of the games, and paired differences."""
    shapes: list[tuple[Callable[[np.ndarray], Sample], dict]] = [
        (lambda rolls: Sample(4 * (rolls[:, 0] < 0.3125)), {"span": (0, 4), "above": 1.25}),
        (lambda rolls: Sample(4 * (rolls[:, 0] < 0.2), rolls[:, 1]), {"span": (0, 4), "above": 1.25, "below": 0.8}),
        (lambda rolls: Sample(4 * (rolls[:, 0] < 0.3125), rolls[:, 1] < 0.06), {"span": (0, 4), "above": 1.25}),
        (lambda rolls: Sample(rolls[:, 0] < 0.05), {"above": 0.05}),
        (lambda rolls: Sample(rolls[:, 0] < 0.2), {"below": 0.2}),
        (partial(_difference, 0.14, 0.0775), {"span": (-4, 4), "above": 0.25}),
        (partial(_difference, 0.1, 0.0875), {"span": (-4, 4), "below": 0.05}),
        (partial(_difference, 0.0125, 0), {"span": (-4, 4), "below": 0.05}),
    ]
    for number, (sample, limits) in enumerate(shapes * 4):
        yield Claim(Kind.DEAL, str(number), "", [Measure("", (Dice(number),), sample, **limits)])


def _difference(gained: float, lost: float, rolls: np.ndarray) -> Sample:
    return Sample(4.0 * (rolls[:, 0] < gained) - 4.0 * (rolls[:, 0] > 1 - lost))


def real_claims() -> Iterator[Claim]:
    """Four copies of one bot rotate through the seats, so each has exactly the fair share, and no lead on another."""
    table = Table((Bot.named("generalist"),) * 4, load_ruleset())

    def won(place: int, played) -> Sample:
        return Sample(played.wins[:, place], played.finished)

    def lead(place: int, played) -> Sample:
        return Sample(played.wins[:, place] - played.wins[:, place - 1])

    for place in range(4):
        for side in ("above", "below"):
            yield Claim(Kind.SEAT, f"{place} {side}", "", [wins("", table, partial(won, place), **{side: 1})])
            measure = Measure("", (table,), partial(lead, place), span=(-4, 4), **{side: 0})
            yield Claim(Kind.DOMINANT, f"{place} {side}", "", [measure])


def ordinarily_confirms(measure: Measure, sums: Sums) -> bool:
    (least, most), mean = measure.span, sums.mean
    around = Estimate.normal(mean, max(0, sums.wwvv - 2 * mean * sums.wwv + mean**2 * sums.ww) / sums.w**2)
    low, high = (least + (most - least) * end for end in (around.low, around.high))
    return (measure.above is not None and low > measure.above) or (measure.below is not None and high < measure.below)


def alarms_of(proof: Proof, seed: int, games: int) -> np.ndarray:
    """Whether the audit ever confirms anything, and whether its control does."""
    ledger: dict[str, Evidence] = {}
    alarms = np.zeros(2, bool)

    def look() -> None:
        for probe in proof.probes:
            (verdict, measure), sums = probe.settle(ledger), probe.samples(ledger)[0].pooled
            alarms[:] |= [verdict == Verdict.CONFIRMED, sums.games > 0 and ordinarily_confirms(measure, sums)]

    for stop in range(1, STOPS + 1):
        proof.run(ledger, np.uint64(seed), StageBudget(games * stop / STOPS, False, Threads(1)), look)
        ledger = _LEDGER.validate_json(_LEDGER.dump_json(ledger))
    return alarms


def false_alarms(claims: list[Claim], audits: int, games: int) -> list[int]:
    """Of the audits, and of their control."""
    proof = Proof([claims] * POPULATIONS, ERROR)
    return np.sum([alarms_of(proof, seed, games) for seed in range(audits)], axis=0).tolist()


def main() -> None:
    runs = {"simulated": (simulated_claims, 192_000), "real": (real_claims, STOPS * POPULATIONS * UNIT)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", choices=runs)
    parser.add_argument("--audits", type=int, default=1000)
    arguments = parser.parse_args()
    make, games = runs[arguments.games]
    claims = list(make())
    print(f"{arguments.audits:,} audits, each of {len(claims)} claims and {games:,} games")
    print_header("", "Audits that confirm anything", "95% interval")
    for name, alarms in zip(("The audit", "The control"), false_alarms(claims, arguments.audits, games), strict=True):
        interval = binomtest(alarms, arguments.audits).proportion_ci()
        print_row(name, f"{alarms / arguments.audits:.1%}", f"{interval.low:.1%} to {interval.high:.1%}")


if __name__ == "__main__":
    main()
