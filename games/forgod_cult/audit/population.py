"""An audit's hunts, in rounds: first the reference, then the players that start from it, and then their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_cult.agents import Steward, find_agent
from forgod_cult.audit.claims import all_claims
from forgod_cult.audit.hunters import REFERENCE, Hunter
from forgod_cult.audit.hunting import GAMES, challenge, hunt
from forgod_cult.audit.measuring import value
from forgod_cult.audit.seating import RIVALS, Player, Seating
from forgod_cult.ruleset import Ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import Claim, Measure, is_named
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Oracle, Population, PsroRound, RoundPhase

_REFERENCE, _RESTRICTED, _DERIVED, _CHALLENGE = (
    RoundPhase("Searching for the reference", 0.25),
    RoundPhase("Searching again under each restriction", 0.44),
    RoundPhase("Searching again from those players", 0.15),
    RoundPhase("Trying the other kinds of player", 0.06),
)
#: A hunter whose claims look true, or are in the focus, gets this many times its usual effort.
_SUSPICION = 4
#: A hunt of fewer games would find nothing, so its share goes to the others.
_FEWEST_GAMES = 12 * GAMES
#: A rival judges single entries only if the budget pays for so many trials of each, as their proofs take many games.
_ENTRY_TRIALS = 10
#: What follows a hunter's name once the rivals have tried too. No entry's name has a plus.
CHALLENGED = "+rivals"


@dataclass(frozen=True, kw_only=True)
class Players(Population[PsroRound]):
    """No player has a rival, so what a round solves is how to share the next one's search: by each hunter's effort.

    The reference gets more search in each round than any other hunter, and tries all that they have found.
    """

    store: dict[str, Player]
    ruleset: Ruleset
    seed: np.uint64
    #: About what all the rounds may cost, in the games of a budget.
    games: float
    focus: Sequence[str] = ()

    ranking = "Looking for what seems faulty"
    phases = _REFERENCE, _RESTRICTED, _DERIVED, _CHALLENGE

    def name(self, hunter: str, number: int) -> str:
        return hunter.removesuffix(CHALLENGED)

    def seating(self) -> Seating:
        return Seating(self.ruleset, dict(self.store))

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        if phase is _CHALLENGE:
            return self._challenges() if number == self.last else {}
        seating, efforts = self.seating(), self.rounds[number - 1].meta_strategy or {}
        own = {name: effort for name, effort in efforts.items() if _phase(seating.hunters[name]) is phase}
        games, places = self.games * phase.share / self.last / Steward.cost, list(seating.hunters)
        names = sorted(own, key=lambda name: -own[name])
        while names and games * own[names[-1]] < _FEWEST_GAMES * sum(own[name] for name in names):
            names.pop()

        def oracle(hunter: Hunter) -> Oracle:
            parent, last = seating.player(hunter.parent).tactics, seating.player(hunter.name)
            found = sorted(self.store.items(), key=lambda each: (-each[1].lead, each[0]))
            others = [player.tactics for name, player in found if REFERENCE in (name, hunter.name)]
            seed = seed_for(self.seed, SeedPurpose.HUNT, number, places.index(hunter.name))
            return Oracle(own[hunter.name], partial(hunt, hunter, parent, last, others, seed))

        return {name: oracle(seating.hunters[name]) for name in names}

    def _challenges(self) -> dict[str, Oracle]:
        """Each rival that the budget pays for plays under each restriction, and under its parent's.

        A budget that pays for none under them all goes to the restrictions on the whole game.
        """
        seating = self.seating()
        hunters = [
            hunter
            for hunter in seating.hunters.values()
            if hunter.name != REFERENCE and hunter.score is value and not seating.is_redundant(hunter)
        ]
        if not self._rivals(len(hunters) * _ENTRY_TRIALS):
            hunters = [hunter for hunter in hunters if hunter.is_practised]
        rivals = self._rivals(len(hunters))

        def oracle(place: int, hunter: Hunter) -> Oracle:
            sides = [(seating.hunters[name], seating.player(name)) for name in (hunter.name, hunter.parent)]
            return Oracle(1, partial(challenge, sides, rivals, seed_for(self.seed, SeedPurpose.HUNT, 0, place)))

        return {hunter.name + CHALLENGED: oracle(place, hunter) for place, hunter in enumerate(hunters) if rivals}

    def _rivals(self, trials: int) -> list[str]:
        """Those whom the budget pays for so many trials on each side."""
        games = self.games * _CHALLENGE.share / self.last
        return [kind for kind in RIVALS if 2 * trials * GAMES * find_agent(kind).cost <= games]

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        seating = self.seating()
        suspect = self._suspect_tables(seating, number, budget) if number < self.last else set()
        return {
            name: hunter.depth.effort * (_SUSPICION if seating.table(name) in suspect else 1)
            for name, hunter in seating.hunters.items()
            if not seating.is_redundant(hunter)
        }

    def _suspect_tables(self, seating: Seating, number: int, budget: StageBudget) -> set[Any]:
        claims = all_claims(seating)
        sums = measure([claims], None, seed_for(self.seed, SeedPurpose.META_STRATEGY, number), budget)

        def looks_true(claim: Claim) -> bool:
            return sum(map(Measure.looks_faulty, claim.conditions, sums.get(claim.id, ()))) >= claim.needed

        suspects = (claim for claim in claims if looks_true(claim) or is_named(claim.id, self.focus))
        return {table for claim in suspects for table in claim.tables} - {seating.table(REFERENCE)}


def _phase(hunter: Hunter) -> RoundPhase:
    return _REFERENCE if hunter.name == REFERENCE else _RESTRICTED if hunter.parent == REFERENCE else _DERIVED
