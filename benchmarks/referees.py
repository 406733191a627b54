"""Judges a finished audit by two policies that it never met, each at a table of itself.

    forgod train --rules balanced --minutes 30 --seed 101 --out runs/referee-1   # And a second, with another seed.
    python benchmarks/referees.py runs/balanced runs/referee-1 runs/referee-2

It takes the claims on seats, classes, deals, endings, rushes and stalls among the field. The referees clearly agree on
one if their ordinary 95% intervals lie on the same side of its thresholds.
"""

from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import numpy as np
from tables import print_header, print_row

from forgod_agents.policy import Policy
from forgod_core.workers import Threads
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import weight_of
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.folder import FINDINGS, AuditFolder
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.folders import read_json
from forgod_eval.statistics import DEVIATIONS
from forgod_plugin.audit.claims.kinds import common_claims
from forgod_plugin.audit.document import ForGodDocument
from forgod_plugin.audit.games.roster import Roster

GRAVEST = 5


def opinions(roster: Roster, referee: Policy, games: int) -> dict[str, tuple[float, Verdict]]:
    """By claim, its effect and its verdict."""
    roster = replace(roster, weights={"referee": 1}, policies={"referee": referee})
    proof, ledger, found = Proof([[each for each in common_claims(roster) if weight_of(each.kind) == 1]], 1), {}, {}
    proof.run(ledger, np.uint64(7), StageBudget(games * roster.common.cost, False, Threads()))
    for probe in proof.probes:
        measure, sums = probe.claim.conditions[0], probe.samples(ledger)[0].pooled
        if sums.games:
            effect, error = measure.estimate(sums)
            low, high = effect - DEVIATIONS * error, effect + DEVIATIONS * error
            below, above = -np.inf if measure.below is None else measure.below, measure.above or np.inf
            verdict = Verdict.CLEARED if below < low and high < above else Verdict.UNDECIDED
            found[probe.claim.id] = effect, Verdict.CONFIRMED if high < below or low > above else verdict
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("audit", type=Path)
    parser.add_argument("referees", nargs=2, type=Policy.load)
    parser.add_argument("--games", type=int, default=20_000, help="of each referee")
    given = parser.parse_args()

    record, document = AuditFolder.open(given.audit).record, read_json(given.audit / FINDINGS, ForGodDocument)
    one, two = (opinions(Roster.of(record.rules, record.players, {}, {}), each, given.games) for each in given.referees)
    agreed = {name: one[name][1] for name in one if name in two and one[name][1] == two[name][1] != Verdict.UNDECIDED}
    findings = {finding.id: finding for finding in document.findings}
    verdicts = {name: findings[name].verdict if name in findings else Verdict.UNDECIDED for name in agreed}
    decided = [name for name in agreed if verdicts[name] != Verdict.UNDECIDED]
    wrong = [name for name in decided if verdicts[name] != agreed[name]]

    print_header("Claim", "The referees", "The audit")
    for name in (name for name in agreed if verdicts[name] != agreed[name]):
        audited = f"{findings[name].effect:.3f}, " if name in findings else ""
        print_row(f"`{name}`", f"{one[name][0]:.3f} and {two[name][0]:.3f}, {agreed[name]}", audited + verdicts[name])
    grave = set(wrong) & set(list(findings)[:GRAVEST])
    print(f"\nThey agree on {len(agreed)} of {len(one)} claims. The audit decides {len(decided)} of those.")
    print(f"It is wrong on {len(wrong)}, of which {len(grave)} are among its {GRAVEST} gravest findings.")


if __name__ == "__main__":
    main()
