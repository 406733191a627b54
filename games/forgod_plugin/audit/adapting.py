"""For God's part of a comparison: an audit in small."""

from collections.abc import Sequence
from typing import Any

from forgod_agents.lookup import CHAMPIONS
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.validation import validate
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.budget import Stage, StageBudget, run_stages
from forgod_eval.audit.claims.claim import Claim, Margin
from forgod_eval.audit.document import Kind
from forgod_eval.audit.proof.census import measure
from forgod_eval.audit.psro import Psro, PsroRound
from forgod_eval.compare.plugin import Adaptation, Adapted, ComparePlugin
from forgod_eval.folders import JOURNAL
from forgod_eval.sequential import Sums
from forgod_plugin.audit.claims.context import AuditContext, TestPlan
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.claims.naming import claims_with
from forgod_plugin.audit.populations.hunters import HUNTERS
from forgod_plugin.audit.populations.learned import Learned
from forgod_plugin.audit.populations.margins import margin_for
from forgod_plugin.audit.populations.scripted import Scripted, ScriptedRound
from forgod_plugin.audit.survey.planning import learned_plan, scripted_plan
from forgod_plugin.audit.survey.surveying import survey_scripted
from forgod_plugin.changes import in_words
from forgod_train.learner import one_library_thread

#: Each stage's share of the budget.
SCRIPTED, SURVEY, LEARNED, PLANNING, CLAIMS = 0.1, 0.02, 0.48, 0.02, 0.38
#: The rounds of self-play. The second tells whether the learner has levelled off.
_ROUNDS = 2


def adapt(adaptation: Adaptation, budget: StageBudget) -> Adapted:
    """The champions take turns as the one that the learner starts from."""
    ruleset, players, seed, deals, number = adaptation
    champion = None if number is None else CHAMPIONS[number % len(CHAMPIONS)]
    game: dict[str, Any] = {"store": {}, "seed": seed}
    scripted = Scripted(rounds=[ScriptedRound()], last=1, ruleset=ruleset, players=players, **game)
    learned = champion and Learned(
        rounds=[PsroRound()], last=_ROUNDS, scripted=scripted, champion=champion, has_hunters=False, **game
    )
    contexts: list[AuditContext] = []
    sums: dict[str, tuple[Sums, ...]] = {}

    def survey(part: StageBudget) -> None:
        roster = scripted.roster()
        contexts.append(
            AuditContext(
                roster, scripted_plan(roster, survey_scripted(roster, seed_for(seed, SeedPurpose.SURVEY, 0), part))
            )
        )

    def choose(part: StageBudget) -> None:
        assert learned
        roster = learned.roster()
        contexts.append(
            AuditContext(roster, learned_plan(roster, contexts[0].plan, seed_for(seed, SeedPurpose.SURVEY, 1), part))
        )

    stages = [*Psro([scripted]).stages(SCRIPTED), Stage(SURVEY, survey)]
    stages += [*Psro([learned]).stages(LEARNED), Stage(PLANNING, choose)] if learned else []
    stages.append(Stage(CLAIMS, lambda part: sums.update(measure([all_claims(contexts[-1])], None, deals, part))))
    with one_library_thread():
        run_stages(stages, budget)
    return Adapted(
        plan=contexts[-1].plan.model_dump(mode="json"), lessons=tuple(learned.lessons) if learned else (), sums=sums
    )


def _claims(ruleset: Ruleset, players: int, adaptations: Sequence[Adapted]) -> list[dict[str, Claim]]:
    return [claims_with(ruleset, players, validate(TestPlan, each.plan, JOURNAL)) for each in adaptations]


def _margin(ruleset: Ruleset, players: int, adaptations: Sequence[Adapted]) -> Margin | None:
    lessons = [adapted.lessons for adapted in adaptations]
    return margin_for(ruleset, players, lessons) if all(lessons) else None


COMPARE = ComparePlugin(
    adapt=adapt,
    measuring=CLAIMS,
    claims=_claims,
    margin=_margin,
    # These are made only if a hunter's best response happens to be narrow.
    by_chance=[f"{Kind.DOMINANT}/{hunter.name}" for hunter in HUNTERS if hunter.competes and not hunter.narrow],
    in_words=in_words,
)
