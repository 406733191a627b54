"""Does an early betrayal rush win?

Every win share here is over games chosen by what was fixed before the first move: the field, and the starting hand.
Keeping only the games in which the rusher struck early would measure its luck, and not the strategy.
"""

from dataclasses import dataclass
from typing import Self

from forgod_env.names import Card
from forgod_env.ruleset import Ruleset
from forgod_eval.amounts import counted, percent
from forgod_eval.audit.findings import MIN_GAMES, THRESHOLD
from forgod_eval.audit.results import POLICY, RUSH_ROUND, Results
from forgod_eval.statistics import Share, corrected_confidence

RUSHER = "rusher"
#: Chosen in advance. Random players resist nothing, and a policy that rushes too would hide the rush's edge.
VERDICT_FIELD = "pilgrim"
FIELDS = (VERDICT_FIELD, POLICY, "random")


@dataclass(frozen=True)
class Rush:
    """How the rusher fared in some games."""

    wins: Share
    #: Among the games that had an ending.
    wins_of_finished: Share
    struck_early: Share
    median_round: int | None
    median_corrupt_round: int | None

    @classmethod
    def of(cls, results: Results, ruleset: Ruleset) -> Self:
        """The interval of `wins` is corrected for every test that an audit of `ruleset` makes."""
        confidence = corrected_confidence(count_tests(ruleset))
        return cls(
            wins=Share.of(results.shares, confidence),
            wins_of_finished=Share.of(results.shares[results.finished]),
            struck_early=Share.of(results.struck_early),
            median_round=results.median_round,
            median_corrupt_round=results.median_corrupt_round,
        )

    @property
    def mostly_struck(self) -> bool:
        return self.struck_early.value >= 0.5

    def doubt(self, players: int) -> str | None:
        """Why few wins in these games would not show that the rush is weak."""
        finished = self.wins_of_finished
        if not self.mostly_struck:
            return f"it hit a holy hero by round {RUSH_ROUND} in only {percent(self.struck_early.value)} of its games"
        if finished.games < MIN_GAMES:
            return f"only {counted(finished.games, 'game')} finished" if finished.games else "no game finished"
        if finished.value * players > THRESHOLD:
            return f"it wins {percent(finished.value, 1)} of the {finished.games:,} games that finished"
        return None


def starting_cards(ruleset: Ruleset) -> list[Card]:
    return [card for card in Card if ruleset.setup.cards and getattr(ruleset.cards, card.word).copies]


def count_tests(ruleset: Ruleset) -> int:
    """One for each field, each starting card, and the hands without Betrayal."""
    return len(FIELDS) + len(starting_cards(ruleset)) + 1


def by_card(results: Results, ruleset: Ruleset) -> dict[Card, Rush]:
    """For each card that the rusher was ever dealt, the games in which it was. The best card comes first."""
    dealt = [card for card in Card if results.dealt[:, card].any()]
    rushes = {card: Rush.of(results.where(results.dealt[:, card] > 0), ruleset) for card in dealt}
    return dict(sorted(rushes.items(), key=lambda item: -item[1].wins.value))


def without_card(card: Card, results: Results, ruleset: Ruleset) -> Rush:
    return Rush.of(results.where(results.dealt[:, card] == 0), ruleset)
