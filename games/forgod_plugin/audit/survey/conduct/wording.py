"""Picks the facts that say most about a group of games."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.ruleset import Ruleset
from forgod_plugin.audit.survey.conduct.facts import Fact, facts_of

MAX_FACTS = 5
#: What an agent does says more than what it does not.
MAX_ABSENCES = 2


def words_for(tallies: NDArray[Any], inside: NDArray[np.bool_], ruleset: Ruleset) -> str:
    """The group's facts in the order that they happen, and then what never does."""

    def worth(fact: Fact) -> float:
        contrast = 0.0 if inside.all() else fact.holds[inside].mean() - fact.holds[~inside].mean()
        return fact.interest + float(contrast)

    facts = list(facts_of(tallies, inside, ruleset))
    ranked = sorted((fact for fact in facts if fact.interest > 0), key=worth, reverse=True)
    surplus = [fact.words for fact in ranked if fact.is_absence][MAX_ABSENCES:]
    chosen = [fact.words for fact in ranked if fact.words not in surplus][:MAX_FACTS]
    in_order = sorted(facts, key=lambda fact: (fact.is_absence, fact.round_number))
    return ", ".join(fact.words for fact in in_order if fact.words in chosen) or "follows no one pattern"
