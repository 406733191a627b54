"""The claims that an audit may make, before it has any players. They have every name and threshold, but cannot play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from forgod_agents import PRESETS, Bot
from forgod_agents.finding import champion
from forgod_agents.presets import preset
from forgod_env import BadInputError
from forgod_env.mistakes import did_you_mean
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.bench import Bench, Leads
from forgod_eval.audit.claims import Claim, is_named
from forgod_eval.audit.content import contents_of
from forgod_eval.audit.document import Kind
from forgod_eval.audit.guests import subjects
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS, LEARNER
from forgod_eval.audit.kinds import all_claims
from forgod_eval.audit.roster import Roster, commitment

_ANYONE = "generalist"


def _stand_ins(ruleset: Ruleset, players: int, leads: Leads) -> Roster:
    """It has a bot of any name."""
    roster = Roster(ruleset, players, defaultdict(lambda: preset(_ANYONE)), {_ANYONE: 1})
    return replace(roster, policies={LEARNER: champion()}) if leads.learned else roster


def claims_with(ruleset: Ruleset, players: int, leads: Leads) -> dict[str, Claim]:
    """By id, with only what their verdicts need, of a population that has no hunters but scripted ones."""
    return {claim.id: claim.bare() for claim in all_claims(Bench(_stand_ins(ruleset, players, leads), leads))}


def claim_ids(ruleset: Ruleset, players: int, guests: int = 0) -> list[str]:
    """Of all that an audit with that many agents of the user's may come to test, whatever its hunters find."""
    agents = dict.fromkeys(subjects(range(guests)), Bot.named(_ANYONE))
    presets = (name for name in PRESETS if commitment(preset(name)) is not None)
    leads = Leads(
        strongest=_ANYONE,
        strongest_for=dict.fromkeys(Side, _ANYONE),
        users=dict.fromkeys(contents_of(ruleset, players), _ANYONE),
        counters=dict.fromkeys([*presets, *(hunter.name for hunter in HUNTERS), EXPLOITER, *agents], (_ANYONE,)),
    )
    roster = replace(_stand_ins(ruleset, players, leads), policies={EXPLOITER: champion()})
    return [claim.id for claim in all_claims(Bench(roster, leads, dict(agents)))]


def check_named(option: str, names: Sequence[str], ruleset: Ruleset, players: int, guests: int = 0) -> None:
    known = [str(kind) for kind in Kind]
    if not set(names) <= set(known):
        known += claim_ids(ruleset, players, guests)
    for name in names:
        if not any(is_named(each, [name]) for each in known):
            raise BadInputError(f"{option}: {name!r} names no finding that it can take{did_you_mean(name, known)}")
