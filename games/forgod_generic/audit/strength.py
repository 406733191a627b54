"""How far from the strongest play a population may be, and so how much wider the claims' intervals are."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np

from forgod_core.validation import Model
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Hunt
from forgod_generic.agents import SEARCH, RandomAgent, SearchAgent
from forgod_generic.audit.population import EXPLOITER, LEARNER, scores_at, trial
from forgod_generic.policy import GenericPolicy
from forgod_generic.ruleset import GenericRuleset
from forgod_generic.tables import Entrant, GenericTable

#: An untrained learner may be a whole stake off. That falls to 0 over this many steps.
ENOUGH_STEPS = 300_000
#: A gain counts beyond this many standard errors, and unsteadiness counts this many times.
_DOUBT = 2


class Strength(Model):
    """Its figures are in stakes: fair shares of the wins, or `intent.stake` points."""

    steps: int = 0
    #: What the learner gained in its last round, and what its exploiter and the search gain against it.
    learning: float = 0
    exploitability: float = 0
    search_gain: float = 0
    #: Where perfect players would always get one result: the strongest player's mean distance from its commonest.
    unsteadiness: float | None = None
    #: Whether it cannot beat random players where luck is no excuse, and so may never have found the reward.
    is_lost: bool = False

    @property
    def searches(self) -> bool:
        """Whether the search is the stronger player."""
        return self.search_gain > 0

    @property
    def untrained(self) -> float:
        return 1 if self.is_lost else max(0, 1 - self.steps / ENOUGH_STEPS)

    @property
    def learners_slack(self) -> float:
        """The slack of what only the learner can measure."""
        return max(self.untrained, self.learning, self.search_gain)

    @property
    def seats_slack(self) -> float:
        """A gain is a mean over the seats, and may all be in one of two. A search has no exploiter."""
        unsteadiness = self.unsteadiness or 0
        if self.searches and self.unsteadiness is not None:
            return _DOUBT * unsteadiness
        return max(self.untrained, self.learning, 2 * self.exploitability, 2 * self.search_gain, _DOUBT * unsteadiness)


def appraise(
    ruleset: GenericRuleset, learner: GenericPolicy, hunts: Mapping[str, Hunt], seed: np.uint64, budget: StageBudget
) -> Strength:
    """`hunts` are those of the population's last round."""

    def gain(hunt: Hunt) -> float:
        return max(0, hunt.after - hunt.before - _DOUBT * (hunt.standard_error or 0)) / ruleset.stake

    search, search_gain, unsteadiness = SearchAgent.of(ruleset), 0.0, None
    is_lost = (ruleset.traits.is_determined or not np.ptp(ruleset.traits.returns)) and not gain(
        trial(ruleset, learner, RandomAgent(), seed, budget.part(0.1), round=0, hunter=LEARNER, goal="")
    )
    if search:
        search_gain = gain(trial(ruleset, search, learner, seed, budget.part(0.4), round=0, hunter=SEARCH, goal=""))
    if ruleset.traits.is_determined:
        table = GenericTable.of(ruleset, Entrant(search if search and search_gain else learner))
        by_place = scores_at(table, seed, budget.part(0.5 if search_gain else 0.1))
        seats = (np.arange(ruleset.players) - np.arange(len(by_place))[:, None]) % ruleset.players
        scores = np.take_along_axis(by_place, seats, axis=1)
        results, counts = np.unique(scores, axis=0, return_counts=True)
        distances = abs(scores - results[counts.argmax()]).max(axis=1) / ruleset.stake
        unsteadiness = np.append(distances, 1).mean()  # A few games that agree show little.
    return Strength(
        steps=learner.header.steps,
        learning=gain(hunts[LEARNER]),
        exploitability=gain(hunts[EXPLOITER]),
        search_gain=search_gain,
        unsteadiness=unsteadiness,
        is_lost=is_lost,
    )


class Slack(NamedTuple):
    """How far each sort of figure may be from that of the strongest play, in stakes."""

    seats: float = 0
    content: float = 0
    #: That of a share of the games.
    shares: float = 0

    @classmethod
    def of(cls, strengths: Sequence[Strength], ruleset: GenericRuleset) -> Self:
        """Between two players with no chance or secrets, one learner that nothing beats bounds the game's result."""
        is_duel = ruleset.players == 2 and ruleset.traits.is_determined
        sound = [one.exploitability for one in strengths if is_duel and not (one.searches or one.untrained)]
        if sound:
            strengths = [one.model_copy(update={"exploitability": min(sound)}) for one in strengths]
        each = [(one.seats_slack, one.learners_slack, one.untrained) for one in strengths or [Strength()]]
        return cls(*np.mean(each, axis=0).round(3).tolist())
