"""An audit in small, as one unit of work: one population adapts to a ruleset, and the claims are measured in it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import model_validator

from forgod_env.ruleset import Ruleset
from forgod_env.validation import Model
from forgod_eval.audit.budget import Stage, StageBudget, run_stages
from forgod_eval.audit.claims.context import AuditContext, TestPlan
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.populations.learned import Learned
from forgod_eval.audit.populations.psro import Psro, Round
from forgod_eval.audit.populations.scripted import Scripted
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.seeds import Purpose, seed_for
from forgod_eval.audit.survey.planning import learned_plan, scripted_plan
from forgod_eval.audit.survey.surveying import survey_scripted
from forgod_eval.sequential import Sums
from forgod_train.learner import one_library_thread

#: Each stage's share of the budget.
SCRIPTED, SURVEY, LEARNED, PLANNING, CLAIMS = 0.1, 0.02, 0.48, 0.02, 0.38
#: The rounds of self-play. The second tells whether the learner has levelled off.
_ROUNDS = 2


class Adapted(Model):
    plan: TestPlan
    #: The learner's rounds of self-play. There are none among scripted players.
    lessons: tuple[Hunt, ...] = ()
    #: The sums of each measure, by claim id. A claim that got no games is left out.
    sums: dict[str, tuple[Sums, ...]]

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        is_former = isinstance(data, dict) and isinstance(data.get("players"), dict)
        return {"plan": data["players"].get("leads"), "sums": data.get("sums")} if is_former else data


@dataclass(frozen=True)
class Adaptation:
    ruleset: Ruleset
    players: int
    #: The seeds of the players' learning, and of the games in which they are measured.
    seed: np.uint64
    deals: np.uint64
    #: The champion that the learner starts from. With None, the scripted players are measured.
    champion: str | None

    def __call__(self, budget: StageBudget) -> Adapted:
        game: dict[str, Any] = {"store": {}, "seed": self.seed}
        scripted = Scripted(rounds=[Round()], last=1, ruleset=self.ruleset, players=self.players, **game)
        learned = self.champion and Learned(
            rounds=[Round()], last=_ROUNDS, scripted=scripted, champion=self.champion, has_hunters=False, **game
        )
        contexts: list[AuditContext] = []
        sums: dict[str, tuple[Sums, ...]] = {}

        def survey(part: StageBudget) -> None:
            roster = scripted.roster()
            contexts.append(
                AuditContext(roster, scripted_plan(roster, survey_scripted(roster, self._survey_seed(0), part)))
            )

        def choose(part: StageBudget) -> None:
            assert learned
            roster = learned.roster()
            contexts.append(AuditContext(roster, learned_plan(roster, contexts[0].plan, self._survey_seed(1), part)))

        stages = [*Psro([scripted]).stages(SCRIPTED), Stage(SURVEY, survey)]
        stages += [*Psro([learned]).stages(LEARNED), Stage(PLANNING, choose)] if learned else []
        stages.append(Stage(CLAIMS, lambda part: sums.update(measure(contexts[-1:], None, self.deals, part))))
        with one_library_thread():
            run_stages(stages, budget)
        return Adapted(plan=contexts[-1].plan, lessons=tuple(learned.lessons) if learned else (), sums=sums)

    def _survey_seed(self, number: int) -> np.uint64:
        return seed_for(self.seed, Purpose.SURVEY, number)
