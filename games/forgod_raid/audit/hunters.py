"""The parties that an audit looks for. Each is the best that can be found under one restriction, or for one goal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations

import numpy as np

from forgod_raid.agents import AVERAGE, EXPERT, Agent, Bot, PartyFile
from forgod_raid.audit.measuring import BURN, DEGENERATE, Values
from forgod_raid.limits import PLAYERS
from forgod_raid.opening import Restriction
from forgod_raid.party import TENTHS, find_ratios, totals_of
from forgod_raid.policy import GOALS, Goal, Policy
from forgod_raid.ruleset import Boss, Ruleset
from forgod_raid.tables import Played, RaidTable

REFERENCE = "reference"
#: With a reference that clears less, a boss is unbeatable, and its signs are not tested.
BEATABLE = 0.2
#: The tenths by which the rivals of the boss's demand differ from it.
_DEMAND_SHIFT = 8
_ALL = PLAYERS * TENTHS
Totals = tuple[int, ...]


def progress(played: Played) -> Values:
    """A clear is worth 1, and the way towards one tells apart the parties that never clear."""
    return 0.75 * played.cleared + 0.25 * played.progress


def _degenerate(kind: str, played: Played) -> Values:
    nearness = DEGENERATE[kind].nearness(played)
    return progress(played) * np.where(nearness == 1, 1, 0.3 * nearness**2) + 0.1 * nearness


def _rescued(played: Played) -> Values:
    summaries = played.summaries
    return np.asarray(summaries["was_whole"] & summaries["was_rescued"] & ~summaries["had_a_fall"], float)


@dataclass(frozen=True)
class Hunter:
    name: str
    #: What its party is, to follow "a party".
    words: str
    #: The most tenths of each role. Those that sum to the whole party fix its totals. With none, the ratios are fixed.
    totals: Sequence[Totals] = ((_ALL,) * 3,)
    restriction: Restriction = field(default_factory=Restriction)
    score: Callable[[Played], Values] = progress
    skill: str = EXPERT
    #: Whether it plays each phase alone, and is scored by its better half of them.
    by_phase: bool = False
    only_dodges: bool = False
    #: Other tactics to start from, and the parameters that only this hunter varies.
    starts: Sequence[Mapping[str, float]] = ()
    parameters: Sequence[str] = ()
    #: The most tenths of one player's ratio.
    most: int = TENTHS

    @property
    def goal(self) -> Goal:
        """What the learner is told to play for."""
        return next((goal for goal in GOALS if goal == self.name), GOALS[0])

    def tables(self, ruleset: Ruleset, party: PartyFile, learner: Policy | None = None) -> list[RaidTable]:
        bot = Bot.of(self.skill, party.tactics)
        agent: Agent = learner.playing_for(self.goal) if learner and party.learned else bot
        table = partial(RaidTable, (agent,) * PLAYERS, ruleset, party.party or find_ratios(None, ruleset))
        phases = range(1, len(ruleset.bosses[0].file.phases) + 1) if self.by_phase else [None]
        return [table(phase, self.restriction, bot if self.only_dodges else None) for phase in phases]


def references(ruleset: Ruleset) -> dict[str, Hunter]:
    """The best splits of the demand."""
    demand = [totals_of(ruleset.bosses[0].file.demand)]
    if not isinstance(ruleset, Boss):
        return {REFERENCE: Hunter(REFERENCE, "of experts", ())}
    return {
        REFERENCE: Hunter(REFERENCE, "of experts who meet the demand", demand),
        AVERAGE: Hunter(AVERAGE, "of average players who meet the demand", demand, skill=AVERAGE),
    }


def restricted(boss: Boss, pace: float) -> dict[str, Hunter]:
    """The other hunters, by name. `pace` is the reference's damage to the encounter, a second."""
    return {hunter.name: hunter for hunter in (*_signs(boss, pace), *_demand(boss), *_degenerates())}


def _signs(boss: Boss, pace: float) -> Iterator[Hunter]:
    blind = Restriction(blind_warnings=True, blocks=False)
    words, leads = "that answers every shape only by dodging", [{"dodge_lead": lead} for lead in (1.0, 1.5)]
    yield Hunter("dodge_only", words, restriction=blind, only_dodges=True, starts=leads, parameters=["dodge_lead"])
    for role, totals in (("tank", (0, _ALL, _ALL)), ("support", (_ALL, _ALL, 0))):
        yield Hunter(f"no_{role}", f"with no {role}", [totals])
        yield Hunter(f"no_{role}_phases", f"with no {role}, in each phase alone", [totals], by_phase=True)
    yield Hunter(
        "no_burst", "whose burst is spread over its other attacks", restriction=Restriction(spreads_burst=True)
    )
    bold = [{"nerve": 0.3}, {"spare_healer": 10.0}, {"gather": 0.0}]
    yield Hunter("rescue", "that revives", (), Restriction(accident=True), _rescued, starts=bold)
    capped = Restriction(damage_cap=max(pace / 2, 1e-9))
    yield Hunter("stall", "whose damage is capped at half the reference's rate", restriction=capped)
    for name in boss.file.entities.adds:
        yield Hunter(f"blind_{name}", f"that is blind to {name}", restriction=Restriction(blind=(name,)))
    unseen = Restriction(blind=tuple(boss.file.signature.patterns))
    yield Hunter("signature_blind", "that is blind to the signature", restriction=unseen)


def _demand(boss: Boss) -> Iterator[Hunter]:
    demand, shifted = totals_of(boss.file.demand), []
    for source, target in permutations(range(len(demand)), 2):
        if demand[source] >= _DEMAND_SHIFT:
            changes = {source: -_DEMAND_SHIFT, target: _DEMAND_SHIFT}
            shifted.append(tuple(total + changes.get(role, 0) for role, total in enumerate(demand)))
    yield Hunter("demand", "of average players whose role totals are 0.8 from the demand", shifted, skill=AVERAGE)


def _degenerates() -> Iterator[Hunter]:
    places = [(0.0, 0.0), (0.0, -0.5), (0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)]
    camps = [{"camp": 1.0, "camp_x": x, "camp_y": y, "caution": caution} for caution in (1.0, 0.0) for x, y in places]
    spare = _ALL - round(BURN * TENTHS)
    particular: dict[str, dict[str, object]] = {
        "safe_spot": {"starts": camps, "parameters": ["camp_x", "camp_y"]},
        "kiting": {"starts": [{"kite": kite, "stand_off": 10.0} for kite in (9.0, 13.0)], "parameters": ["kite"]},
        "revive_chain": {
            "starts": [{"nerve": 0.0}, {"nerve": 0.0, "caution": 0.0, "brace": 1.0, "panic": 0.0, "thrift": 3.0}]
        },
        "burn": {"totals": [(tank, _ALL, spare - tank) for tank in (0, spare // 2, spare)]},
    }
    for kind, (*_, words) in DEGENERATE.items():
        yield Hunter(kind, f"that {words}", score=partial(_degenerate, kind), **particular[kind])  # type: ignore[arg-type]
