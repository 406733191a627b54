"""An audit's parties: the references, the restricted hunts, and a learner that tries them all too."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.psro import Oracle, Population, PsroRound, RoundPhase
from forgod_raid.agents import EXPERT, PartyFile, champion
from forgod_raid.audit.hunters import BEATABLE, REFERENCE, Hunter, references, restricted
from forgod_raid.audit.hunting import TRIED, first_party, hunt, try_learner
from forgod_raid.audit.measuring import pace_of
from forgod_raid.opening import Opening
from forgod_raid.party import equip
from forgod_raid.policy import Policy
from forgod_raid.ruleset import Boss, Ruleset
from forgod_raid.train.games import Task, TrainingFights
from forgod_raid.train.settings import RaidSettings
from forgod_train.learner import one_library_thread
from forgod_train.vector import VectorLearner
from forgod_train.vector_runs import trained

LEARNER = "learner"
_REFERENCES, _HUNTS, _LEARNING, _TRYING = (
    RoundPhase("Finding the reference party", 0.12),
    RoundPhase("Hunting under each restriction", 0.55),
    RoundPhase("Training a party under the restrictions", 0.23, trains=True),
    RoundPhase("Trying the trained party", 0.1),
)
#: The champion has had its imitation. It now copies each hunt's bots while PPO goes beyond them.
_RECIPE: dict[str, Any] = {
    "imitation_steps": 0,
    "teacher_weight": 1,
    "ppo_rate": 0.15,
    "rollout": 16_384,
    "minibatches": 8,
}


@dataclass(frozen=True)
class Cast:
    """The parties that the claims seat. A hunt that has not been made has the party that it would start from."""

    ruleset: Ruleset
    parties: dict[str, PartyFile]
    learner: Policy | None = None

    @property
    def reference(self) -> PartyFile:
        return self.parties.get(REFERENCE, PartyFile(clears=1, pace=1))

    @property
    def is_beatable(self) -> bool:
        """Whether the signs are worth testing. Near the threshold they are, and the proof decides."""
        return self.reference.clears >= BEATABLE / 2

    @cached_property
    def hunters(self) -> dict[str, Hunter]:
        ruleset = self.ruleset
        return references(ruleset) | (restricted(ruleset, self.reference.pace) if isinstance(ruleset, Boss) else {})

    def beaten(self) -> "Cast":
        """The cast if the boss were unbeatable."""
        return Cast(self.ruleset, {REFERENCE: self.reference.model_copy(update={"clears": 0})})

    def paced(self, seed: np.uint64) -> "Cast":
        """The cast with its reference's pace measured afresh, and with every claim made, as a tuning's trial needs."""
        (table,) = self.hunters[REFERENCE].tables(self.ruleset, self.reference)
        reference = self.reference.model_copy(
            update={"clears": 1, "pace": pace_of([table.play(seed, range(table.unit))])}
        )
        return Cast(self.ruleset, self.parties | {REFERENCE: reference}, self.learner)

    def party(self, name: str) -> PartyFile:
        return self.parties.get(name) or first_party(self.hunters[name], self.ruleset, self.reference)


@dataclass(frozen=True, kw_only=True)
class Parties(Population[PsroRound]):
    """It has one round, and nothing to solve: no party has a rival."""

    ruleset: Ruleset
    seed: np.uint64

    ranking = "Seating the parties"
    phases = _REFERENCES, _HUNTS, _LEARNING, _TRYING

    def cast(self) -> Cast:
        """The parties so far. The reference stays the bots', whatever the learner does."""
        done = self.rounds[-1].hunts
        tried = [name for name in done if name + TRIED in done and name != REFERENCE]
        hunted = (name for name in done if name != LEARNER and not name.endswith(TRIED))
        parties = {name: self.store[name + TRIED if name in tried else name] for name in hunted}
        return Cast(self.ruleset, parties, self.store[LEARNER] if LEARNER in done else None)

    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        ruleset, cast, first = self.ruleset, self.cast(), references(self.ruleset)

        def seed(name: str) -> np.uint64:
            return seed_for(self.seed, SeedPurpose.HUNT, self.phases.index(phase), [*cast.hunters, LEARNER].index(name))

        if phase in (_REFERENCES, _HUNTS):
            is_first = phase is _REFERENCES
            hunters = {
                n: each
                for n, each in cast.hunters.items()
                if (n in first) == is_first and (is_first or cast.is_beatable)
            }
            start = PartyFile() if is_first else cast.reference
            return {name: Oracle(1, partial(hunt, each, ruleset, start, seed(name))) for name, each in hunters.items()}
        experts = [each for name, each in cast.hunters.items() if name in cast.parties and each.skill == EXPERT]
        bots = {each.name: cast.parties[each.name].model_copy(update={"learned": False}) for each in experts}
        if phase is _LEARNING:
            return {LEARNER: Oracle(1, partial(_learn, ruleset, experts, bots, seed(LEARNER)))}
        learner = self.store[LEARNER]
        return {
            each.name + TRIED: Oracle(1, partial(try_learner, each, ruleset, bots[each.name], learner, seed(each.name)))
            for each in experts
        }

    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        return {REFERENCE: 1}


def _learn(
    ruleset: Ruleset, hunters: list[Hunter], parties: dict[str, PartyFile], seed: np.uint64, budget: StageBudget
) -> tuple[Policy, Hunt]:
    """One network trains on, from the champion, at every hunt's tables."""
    tasks = [
        Task(
            Opening(boss, equip(table.ratios, boss.file.stage), table.phase, table.restriction),
            parties[hunter.name].tactics,
            hunter.goal,
            table.dodger,
        )
        for hunter in hunters
        for table in hunter.tables(ruleset, parties[hunter.name])
        for boss in ruleset.bosses
    ]
    settings, start = RaidSettings(**_RECIPE, ruleset=ruleset, seed=int(seed)), champion().playing_for("clear")
    with one_library_thread():
        games = TrainingFights(tasks, settings.fights, settings.seed, budget.workers.count)
        learner = VectorLearner(settings, games, start.weights)
        while budget.trains(learner.num_timesteps + settings.update_steps):
            learner.update()
    goal, steps = "one network for all the restricted parties; its scores follow", learner.num_timesteps
    return trained(start, learner, LEARNER), Hunt(
        round=1, hunter=LEARNER, goal=goal, before=0, after=0, games=0, steps=steps
    )
