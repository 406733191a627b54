"""Comparing and tuning for the cult."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from forgod_core.files import read_yaml, write_atomically
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import validate
from forgod_cult.agents import STEWARD
from forgod_cult.audit.claims import all_claims, claim_ids
from forgod_cult.audit.folder import HUNTS, PROOF, CultFolder
from forgod_cult.audit.hunters import REFERENCE, hunters
from forgod_cult.audit.hunting import GAMES, hunt, surely_best
from forgod_cult.audit.levers import HINTS, levers
from forgod_cult.audit.population import Players
from forgod_cult.audit.seating import Player, Seating
from forgod_cult.ruleset import Ruleset
from forgod_eval.audit.budget import GAMES_A_MINUTE, Stage, StageBudget, run_stages
from forgod_eval.audit.claims.claim import Claim
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.compare.plugin import Adaptation, Adapted, ComparePlugin
from forgod_eval.folders import JOURNAL
from forgod_eval.sequential import Sums
from forgod_eval.tune.journal import Review
from forgod_eval.tune.plugin import TrialPlayers, TrialRun, TunePlugin
from forgod_eval.tune.scoring import ClaimScores, scores

#: The claims that need only the reference's games, and their share of a trial. The rest goes to the claims on a loss,
#: which compare two players to within a hundredth.
_COMMON, _COMMON_SHARE = ("idle/", "pace/"), 0.15


def _adapt(adaptation: Adaptation, budget: StageBudget) -> Adapted:
    games = budget.amount * (GAMES_A_MINUTE / 120 * budget.workers.count if budget.timed else 1)
    players = Players(
        rounds=[PsroRound()], last=1, store={}, ruleset=adaptation.ruleset, seed=adaptation.seed, games=HUNTS * games
    )
    sums: dict[str, tuple[Sums, ...]] = {}

    def prove(part: StageBudget) -> None:
        sums.update(measure([all_claims(players.seating())], None, adaptation.deals, part))

    run_stages([*Psro([players]).stages(HUNTS), Stage(PROOF, prove)], budget)
    return Adapted(plan={name: player.model_dump() for name, player in players.store.items()}, sums=sums)


def _claims(ruleset: Ruleset, _players: int, adaptations: Sequence[Adapted]) -> list[dict[str, Claim]]:
    found = [{name: validate(Player, each, JOURNAL) for name, each in adapted.plan.items()} for adapted in adaptations]
    return [{claim.id: claim.bare() for claim in all_claims(Seating(ruleset, each))} for each in found]


class _Rehunted(TrialPlayers):
    """The steward reads any rules, so a step's trials keep their players, and each review searches the reference again.

    A player who had kept its parent's tactics follows them.
    """

    def __init__(self, first: CultFolder, folder: Path) -> None:
        seating, self._folder = first.seating(), folder
        self._players = {
            name: each
            for name, each in seating.found.items()
            if each.lead or each.harm or each.kind != STEWARD or name == REFERENCE
        }
        self.common = {name for name in claim_ids(first.record.rules) if name.startswith(_COMMON)}

    def _seating(self, review: Review, ruleset: Ruleset) -> Seating:
        path = self._folder / f"{REFERENCE}-{review.steps}.yaml"
        again = {REFERENCE: validate(Player, read_yaml(path), str(path))} if review.trained else {}
        return Seating(ruleset, self._players | again)

    def adapt(self, review: Review, steps: int, ruleset: Ruleset, seed: np.uint64, budget: StageBudget) -> bool:
        last = self._seating(review, ruleset).player(REFERENCE)
        player, _ = hunt(hunters(ruleset)[REFERENCE], last.tactics, last, [Player().tactics], seed, budget)
        write_atomically(self._folder / f"{REFERENCE}-{steps}.yaml", format_yaml(player.model_dump()))
        return True

    def claim_ids(self, ruleset: Ruleset) -> list[str]:
        return claim_ids(ruleset)

    def trial(
        self, review: Review, ruleset: Ruleset, wanted: Collection[str], deals: np.uint64, *, probing: bool
    ) -> TrialRun:
        return partial(_try, self._seating(review, ruleset), wanted, deals, probing)


def _try(
    seating: Seating, wanted: Collection[str], deals: np.uint64, probing: bool, budget: StageBudget
) -> ClaimScores:
    claims = all_claims(_fitter(seating, deals))
    common, sums = {name for name in wanted if name.startswith(_COMMON)}, dict[str, tuple[Sums, ...]]()

    def prove(names: Collection[str], part: StageBudget) -> None:
        sums.update(measure([claims], names, deals, part, probing=probing))

    parts = (_COMMON_SHARE, common), (1 - _COMMON_SHARE, set(wanted) - common)
    run_stages([Stage(share, partial(prove, names)) for share, names in parts if names], budget)
    return scores({claim.id: claim for claim in claims}, sums)


def _fitter(seating: Seating, deals: np.uint64) -> Seating:
    """Tactics that were found for a fault may be lost without it. The shipped ones then take their place."""
    shipped = {name: Player(kind=each.kind, harm=each.harm) for name, each in seating.found.items()}
    both = seating, Seating(seating.ruleset, shipped)
    return both[surely_best(np.array([each.table(REFERENCE).play(deals, range(4 * GAMES)).values for each in both]))]


COMPARE = ComparePlugin(adapt=_adapt, measuring=PROOF, claims=_claims, judges="scripted")
TUNE = TunePlugin(players=_Rehunted, levers=levers, hints=HINTS)
