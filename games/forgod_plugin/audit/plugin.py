"""For God's part of the audit."""

from collections.abc import Sequence

from forgod_agents.agent import Agent
from forgod_env.ruleset.schema import Ruleset
from forgod_eval.audit.folder import UserAgent
from forgod_eval.audit.plugin import AuditPlugin
from forgod_eval.matches import play_match
from forgod_plugin.audit import publishing
from forgod_plugin.audit.claims.naming import claim_ids
from forgod_plugin.audit.diagnosis import DIAGNOSIS
from forgod_plugin.audit.folder import ForGodFolder
from forgod_plugin.audit.populations.margins import ADAPTED_STEPS
from forgod_plugin.audit.populations.user_agents import user_agent_of
from forgod_plugin.audit.report.page import render
from forgod_plugin.audit.report.terminal import summary
from forgod_plugin.audit.stages import PROOF_GAMES, ForGodWork
from forgod_plugin.audit.survey.export import hero_columns
from forgod_plugin.spec import ForGod
from forgod_plugin.train.kernels.rollouts import Transition, estimate_advantages


def warm_up() -> None:
    estimate_advantages(Transition.zeros(0), 0.0, 0.0)
    ForGod().warm_up()


def _admit(agents: Sequence[Agent], rules: Ruleset, players: int) -> list[UserAgent]:
    """An agent that cannot play should say so now, and not after the training."""
    for agent in agents:
        play_match([agent, *["random"] * (players - 1)], 1, rules.changed(["max_rounds=2"]))
    return [user_agent_of(agent) for agent in agents]


AUDIT = AuditPlugin(
    folder=ForGodFolder,
    work=ForGodWork,
    warm_up=warm_up,
    claim_ids=claim_ids,
    admit=_admit,
    save_examples=publishing.save_examples,
    describe=publishing.describe,
    diagnosis=DIAGNOSIS,
    render=render,
    summary=summary,
    columns=hero_columns,
    proof_games=PROOF_GAMES,
    enough_steps=5 * ADAPTED_STEPS,  # For three learners, beside their hunters' share.
)
