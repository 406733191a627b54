"""One hunt: race some usual parties, evolve the best one's ratios and tactics with CMA-ES, and race again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.parameters import Parameter
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.trials import Trials
from forgod_eval.evolution import Evolution
from forgod_raid.agents import PartyFile
from forgod_raid.audit.hunters import REFERENCE, Hunter, Totals
from forgod_raid.audit.measuring import pace_of
from forgod_raid.bots.tactics import PARAMETERS, Tactics
from forgod_raid.limits import PLAYERS
from forgod_raid.names import ROLES
from forgod_raid.party import TENTHS, concentrated, find_ratios, split, totals_of
from forgod_raid.policy import Policy
from forgod_raid.ruleset import Ruleset
from forgod_raid.ruleset.schema import Ratios
from forgod_raid.tables import Played, RaidTable

#: The fights of each party in one trial, the parties of a generation, and how widely they first differ.
FIGHTS, CANDIDATES, SPREAD = 16, 12, 0.15
#: The shares of a hunt's budget by which the first race, and the evolution, are over.
_RACED, _EVOLVED = 0.3, 0.85
#: The parameters that turn a party to degenerate play. Only the hunters for that vary them.
_SPECIAL = ("kite", "camp", "camp_x", "camp_y", "dodge_lead")
_WISHES = [f"p{seat}.{role}" for seat in range(PLAYERS) for role in ROLES]
#: The tenths of tank and of support that a party with free totals tries first.
_USUAL_TOTALS = [
    (8, 8),
    (8, 16),
    (16, 8),
    (12, 12),
    (16, 16),
    (4, 4),
    (8, 0),
    (0, 8),
    (4, 12),
    (20, 20),
    (0, 0),
    (8, 24),
]
#: A learner, whose fights cost more, takes a bot's place only if it scores this much more.
_LEARNERS_LEAD = 0.02
#: What follows a hunter's name once the learner has tried too. No name in a boss file has a plus.
TRIED = "+learner"
#: The trials that measure the reference.
_MEASURED = 8


@dataclass(frozen=True)
class Candidate:
    """A party as CMA-ES varies it. Its ratios are the nearest to its wishes that its totals allow."""

    tactics: Tactics
    wishes: tuple[float, ...]
    totals: Totals
    most: int

    def numbers(self) -> dict[str, float]:
        return self.tactics.numbers() | dict(zip(_WISHES, self.wishes, strict=True))

    def changed(self, numbers: Mapping[str, float]) -> Self:
        tactics = self.tactics.changed({name: numbers[name] for name in numbers if name in PARAMETERS})
        return replace(self, tactics=tactics, wishes=tuple({**self.numbers(), **numbers}[name] for name in _WISHES))

    @cached_property
    def party(self) -> PartyFile:
        return PartyFile(
            tactics=self.tactics, party=split(np.reshape(self.wishes, (PLAYERS, -1)), self.totals, self.most)
        )


class Fights(Trials[PartyFile]):
    """Scores parties on fresh fights, which are the same for all the parties of one trial."""

    def __init__(
        self, hunter: Hunter, ruleset: Ruleset, seed: np.uint64, budget: StageBudget, learner: Policy | None = None
    ) -> None:
        super().__init__(budget)
        self._hunter, self._ruleset, self._seed, self._learner = hunter, ruleset, seed, learner

    def play(self, parties: Sequence[PartyFile]) -> list[list[Played]]:
        """Each party's fights at each of its tables."""
        tables = [self._hunter.tables(self._ruleset, party, self._learner) for party in parties]
        numbers = self.deal(FIGHTS, [table.cost for own in tables for table in own])

        def play(own: list[RaidTable]) -> list[Played]:
            return [table.play(self._seed, numbers) for table in own]

        return self.budget.workers.all(play, tables)

    def once(self, parties: Sequence[PartyFile]) -> NDArray[np.float64]:
        scores = np.sort([[self._hunter.score(each).mean() for each in own] for own in self.play(parties)])
        return np.asarray(scores[:, scores.shape[1] // 2 :].mean(axis=1))


def _starts(hunter: Hunter, ruleset: Ruleset, reference: PartyFile) -> Iterator[Candidate]:
    """The reference as the restriction leaves it, and then other totals, each held by specialists and evenly."""
    ratios = reference.party or find_ratios(None, ruleset)
    tactics = [reference.tactics.changed(each) for each in hunter.starts]
    tactics = tactics if hunter.goal == hunter.name else [reference.tactics, *tactics]
    limits = hunter.totals or [tuple(round(TENTHS * sum(getattr(each, role) for each in ratios)) for role in ROLES)]
    for own, limit in chain(((ratios, limit) for limit in limits), _usual_splits(hunter, ruleset)):
        wishes = tuple(getattr(one, role) for one in own for role in ROLES)
        yield from (Candidate(each, wishes, limit, hunter.most) for each in tactics)


def _usual_splits(hunter: Hunter, ruleset: Ruleset) -> Iterator[tuple[Sequence[Ratios], Totals]]:
    demand, whole = totals_of(ruleset.bosses[0].file.demand), PLAYERS * TENTHS
    for limit in hunter.totals:
        tried = [(demand[0], demand[2]), *_USUAL_TOTALS] if sum(limit) > whole else [(limit[0], limit[2])]
        for tank, support in dict.fromkeys((min(t, limit[0]), min(s, limit[2])) for t, s in tried):
            totals = tank, whole - tank - support, support
            yield from ((each, limit) for each in (concentrated(totals), split([totals] * PLAYERS, totals)))


def first_party(hunter: Hunter, ruleset: Ruleset, reference: PartyFile) -> PartyFile:
    return next(_starts(hunter, ruleset, reference)).party


def hunt(
    hunter: Hunter, ruleset: Ruleset, reference: PartyFile, seed: np.uint64, budget: StageBudget
) -> tuple[PartyFile, Hunt]:
    """The best party of bots that the hunter finds, and the hunt's record."""
    trials, starts = (
        Fights(hunter, ruleset, seed, budget),
        {each.party: each for each in _starts(hunter, ruleset, reference)},
    )
    first, start = next(iter(starts.values())), starts[trials.race(_RACED, list(starts))]
    varied = {name: each for name, each in PARAMETERS.items() if name not in _SPECIAL or name in hunter.parameters}
    varied |= dict.fromkeys(_WISHES if hunter.totals else (), Parameter(0, 0, 1))
    evolution = Evolution(start, varied, int(seed) % 2**32, candidates=CANDIDATES, spread=SPREAD)
    finalists = [first, start]
    while trials.affords(CANDIDATES * FIGHTS, _EVOLVED):
        evolution.breed(lambda candidates: trials.once([each.party for each in candidates]))
        finalists[2:] = map(evolution.partway, (0.5, 1))
    parties = list(dict.fromkeys(each.party for each in finalists))
    scores = trials.until(1, parties)
    return _measured(parties[scores.argmax()], hunter, trials), _record(hunter, "", scores[0], scores.max(), trials)


def try_learner(
    hunter: Hunter, ruleset: Ruleset, party: PartyFile, learner: Policy, seed: np.uint64, budget: StageBudget
) -> tuple[PartyFile, Hunt]:
    """The party again, played by the learner if that does better than the bots."""
    trials, learned = Fights(hunter, ruleset, seed, budget, learner), party.model_copy(update={"learned": True})
    before, after = trials.until(1, [party, learned])
    return learned if after > before + _LEARNERS_LEAD else party, _record(hunter, TRIED, before, after, trials)


def _measured(party: PartyFile, hunter: Hunter, trials: Fights) -> PartyFile:
    """Others build on the reference's figures, so they come from fights that did not choose it."""
    if hunter.name != REFERENCE:
        return party
    played = [own[0] for _ in range(_MEASURED) for own in trials.play([party])]
    return party.model_copy(
        update={"clears": float(np.mean([each.cleared for each in played])), "pace": pace_of(played)}
    )


def _record(hunter: Hunter, suffix: str, before: float, after: float, trials: Fights) -> Hunt:
    goal = f"the bots, and then the learner, as a party {hunter.words}" if suffix else f"a party {hunter.words}"
    return Hunt(round=1, hunter=hunter.name + suffix, goal=goal, before=before, after=after, games=trials.games)
