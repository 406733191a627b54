"""The claims that an audit may make, before it has any players. They have every name and threshold, but cannot play."""

from collections import defaultdict
from dataclasses import replace

from forgod_agents import PRESETS, Bot
from forgod_agents.lookup import champion
from forgod_agents.presets import preset
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.claims.claim import Claim
from forgod_plugin.audit.claims.context import AuditContext, TestPlan
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.games.content import contents_of
from forgod_plugin.audit.games.roster import Roster, commitment
from forgod_plugin.audit.populations.hunters import EXPLOITER, HUNTERS, LEARNER
from forgod_plugin.audit.populations.user_agents import subjects

_ANYONE = "generalist"


def _stand_ins(ruleset: Ruleset, players: int, plan: TestPlan) -> Roster:
    """A roster that has a stand-in bot under any name."""
    roster = Roster(ruleset, players, defaultdict(lambda: preset(_ANYONE)), {_ANYONE: 1})
    return replace(roster, policies={LEARNER: champion()}) if plan.learned else roster


def claims_with(ruleset: Ruleset, players: int, plan: TestPlan) -> dict[str, Claim]:
    """The claims by id, with only the measures that their verdicts need, for a population with no learned hunters."""
    return {claim.id: claim.bare() for claim in all_claims(AuditContext(_stand_ins(ruleset, players, plan), plan))}


def claim_ids(ruleset: Ruleset, players: int, user_agents: int = 0) -> list[str]:
    """The id of every claim that an audit with that many user agents may test, whatever its hunters find."""
    agents = dict.fromkeys(subjects(range(user_agents)), Bot.named(_ANYONE))
    presets = (name for name in PRESETS if commitment(preset(name)) is not None)
    plan = TestPlan(
        strongest=_ANYONE,
        strongest_for=dict.fromkeys(Side, _ANYONE),
        users=dict.fromkeys(contents_of(ruleset, players), _ANYONE),
        counters=dict.fromkeys([*presets, *(hunter.name for hunter in HUNTERS), EXPLOITER, *agents], (_ANYONE,)),
    )
    roster = replace(_stand_ins(ruleset, players, plan), policies={EXPLOITER: champion()})
    return [claim.id for claim in all_claims(AuditContext(roster, plan, dict(agents)))]
