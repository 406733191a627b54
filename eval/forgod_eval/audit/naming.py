"""The findings that a user may name before an audit has played any game."""

from collections.abc import Sequence

from forgod_agents import PLANNER, PRESETS, Agent, Bot
from forgod_agents.presets import preset
from forgod_env import BadInputError
from forgod_env.mistakes import did_you_mean
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.bench import Bench, Leads
from forgod_eval.audit.claims import is_named
from forgod_eval.audit.content import contents_of
from forgod_eval.audit.document import Kind
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.kinds import all_claims
from forgod_eval.audit.roster import Roster, commitment

_ANYONE = "generalist"


def claim_ids(ruleset: Ruleset, players: int, *, scripted: bool = False) -> list[str]:
    """Of all that an audit may come to test, whatever its hunters find. `scripted` leaves out policies and planner."""
    finds = {hunter.name: preset(_ANYONE) for hunter in HUNTERS}
    thinkers: dict[str, Agent] = {} if scripted else dict.fromkeys((EXPLOITER, PLANNER), Bot.named(_ANYONE))
    narrow = [*(name for name in PRESETS if commitment(preset(name)) is not None), *finds, *thinkers.keys() - {PLANNER}]
    leads = Leads(
        strongest=_ANYONE,
        strongest_for=dict.fromkeys(Side, _ANYONE),
        users=dict.fromkeys(contents_of(ruleset, players), _ANYONE),
        counters=dict.fromkeys(narrow, (_ANYONE,)),
    )
    return [claim.id for claim in all_claims(Bench(Roster.of(ruleset, players, finds, {_ANYONE: 1}), leads, thinkers))]


def check_named(option: str, names: Sequence[str], ruleset: Ruleset, players: int, *, scripted: bool = False) -> None:
    known = [str(kind) for kind in Kind]
    if not set(names) <= set(known):
        known += claim_ids(ruleset, players, scripted=scripted)
    for name in names:
        if not any(is_named(each, [name]) for each in known):
            raise BadInputError(f"{option}: {name!r} names no finding that it can take{did_you_mean(name, known)}")
