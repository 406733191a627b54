"""An audit in small, as one unit of work: scripted players adapt to a ruleset, and some claims are measured among them.

Comparing and tuning need many of these. They leave out the policies and the planner, whose games cost too much.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from forgod_agents import PRESETS, Strategy
from forgod_env.ruleset import Ruleset
from forgod_env.validation import Model
from forgod_eval.audit.bench import Bench, Leads
from forgod_eval.audit.budget import Allowance
from forgod_eval.audit.claims import WEIGHTS, Claim
from forgod_eval.audit.content import contents_of
from forgod_eval.audit.equilibrium import find_field
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.hunting import hunt
from forgod_eval.audit.kinds import all_claims
from forgod_eval.audit.luck import Luck, luck_of
from forgod_eval.audit.probes import Evidence, Probe, State
from forgod_eval.audit.proving import Proof
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.scouting import find_leads
from forgod_eval.audit.surveying import survey
from forgod_eval.sequential import Sums

#: The shares of the allowance. What is left measures the claims.
HUNTS, FIELDS, SURVEY = 0.35, 0.09, 0.1
#: For each claim. It only steers the games, and proves nothing.
_PROBING_ERROR = 0.2


class Players(Model):
    """What has been learned of how to play. With no arguments, nothing has: there are only the presets."""

    finds: dict[str, Strategy] = {}
    weights: dict[str, float] = {}
    leads: Leads | None = None

    def roster(self, ruleset: Ruleset, players: int) -> Roster:
        return Roster.of(ruleset, players, self.finds, self.weights)

    def claims(self, ruleset: Ruleset, players: int) -> dict[str, Claim]:
        """By id, with only what their verdicts need. The leads may be from an audit, or from other rules."""
        assert self.leads, "the players have been surveyed"
        users = dict.fromkeys(contents_of(ruleset, players), self.leads.strongest) | self.leads.users
        counters = {name: own for name, own in self.leads.counters.items() if name != EXPLOITER}
        leads = self.leads.model_copy(update={"users": users, "counters": counters})
        bench = Bench(self.roster(ruleset, players), leads, {})
        return {claim.id: claim.bare() for claim in all_claims(bench)}


class Adapted(Model):
    players: Players
    #: By claim, for each of its measures. A claim that got no games is left out.
    sums: dict[str, tuple[Sums, ...]]


@dataclass(frozen=True)
class Adaptation:
    ruleset: Ruleset
    players: int
    #: Of the players' learning, and of the games in which they are measured.
    seed: np.uint64
    deals: np.uint64
    rounds: int = 1
    start: Players = field(default_factory=Players)
    hunters: Collection[str] = tuple(hunter.name for hunter in HUNTERS)
    #: The ids of the claims to measure. None stands for all.
    wanted: Collection[str] | None = None
    #: Whether the leads are found anew, and not kept from the start.
    surveys: bool = True
    #: Whether the games go to the claims that look true or open, as an audit's do. That biases their means a little.
    probing: bool = False

    def __call__(self, allowance: Allowance) -> Adapted:
        # A field that has too few games is mostly presets, so one that is known is solved again only after the hunts.
        known, fields = self.start, self.rounds + (not self.start.weights)
        share = (FIELDS if self.surveys else FIELDS + SURVEY) / fields
        if not known.weights:
            known = self._rank(known, 0, allowance.part(share))
        for number in range(1, self.rounds + 1):
            hunted = self._hunt(known, number, allowance)
            known = self._rank(hunted, number, allowance.part(share))
        if self.surveys:
            kept = {*known.weights, *(hunter.name for hunter in HUNTERS)}
            known = Players(finds={k: v for k, v in known.finds.items() if k in kept}, weights=known.weights)
            roster = known.roster(self.ruleset, self.players)
            seen = survey(roster, {}, luck_of(self.seed, Luck.SURVEY), allowance.part(SURVEY))
            known = known.model_copy(update={"leads": find_leads(roster, seen)})
        claims = known.claims(self.ruleset, self.players).values()
        ledger: dict[str, Evidence] = {}
        left = 1 - (allowance.used if allowance.timed else HUNTS + FIELDS + SURVEY)
        if wanted := [claim for claim in claims if self.wanted is None or claim.id in self.wanted]:
            proof = Proof(wanted, error=_PROBING_ERROR * len(wanted)) if self.probing else _Census(wanted)
            proof.run(ledger, luck_of(self.deals, Luck.PROOF), allowance.part(left))
        return Adapted(players=known, sums={name: evidence.sums for name, evidence in ledger.items()})

    def _rank(self, known: Players, number: int, allowance: Allowance) -> Players:
        latest = (hunter.name for hunter in HUNTERS if hunter.competes and hunter.name in known.finds)
        names, roster = [*PRESETS, *known.weights, *latest], known.roster(self.ruleset, self.players)
        weights = find_field(roster, names, luck_of(self.seed, Luck.FIELD, number), allowance)
        return known.model_copy(update={"weights": weights})

    def _hunt(self, known: Players, number: int, allowance: Allowance) -> Players:
        """A new find takes its hunter's name. The one before keeps its place in the field, under another."""
        roster, finds, weights = known.roster(self.ruleset, self.players), dict(known.finds), dict(known.weights)
        hunters = [hunter for hunter in HUNTERS if hunter.name in self.hunters]
        for hunter in hunters:
            last, seed = finds.get(hunter.name), luck_of(self.seed, Luck.HUNT, number, HUNTERS.index(hunter))
            if last and hunter.name in weights:
                older = next(name for n in count(1) if (name := f"{hunter.name}-{n}") not in finds)
                finds[older], weights[older] = last, weights.pop(hunter.name)
            share = HUNTS / self.rounds * hunter.effort / sum(each.effort for each in hunters)
            finds[hunter.name] = hunt(hunter, roster, last, number, seed, allowance.part(share))[0]
        return Players(finds=finds, weights=weights, leads=known.leads)


class _Census(Proof):
    """Its games go by the claims' kinds and not by their results, so that a plain mean of them has no bias."""

    first_unit = 32

    def __init__(self, claims: Iterable[Claim]) -> None:
        super().__init__(claims, error=1)
        # Dozens of claims share the field's own games, so each further one adds less to their number.
        sharing: Counter[object] = Counter()
        self._fixed = {}
        for probe in self.probes:
            sharing[probe.claim.tables] += 1
            self._fixed[probe] = (WEIGHTS[probe.claim.kind] / sharing[probe.claim.tables]) ** 0.5

    def _urgencies(self, states: dict[Probe, State]) -> dict[Probe, float]:
        return self._fixed
