"""Says what an agent does: its games in groups, each described by facts that hold for `MOST` of its games."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_agents.teaching import ROUTES, Taught
from forgod_env.engine.events import Event
from forgod_env.ruleset import Ruleset
from forgod_plugin.audit.document import ConductGroup
from forgod_plugin.audit.survey.conduct.facts import MOST
from forgod_plugin.audit.survey.conduct.grouping import groupings, milestones_of, typical
from forgod_plugin.audit.survey.conduct.wording import words_for
from forgod_plugin.audit.survey.wins import wins_of

__all__ = ["MOST", "describe", "group_games"]


def describe(
    tallies: NDArray[Any], shares: NDArray[Any], players: int, taught: Taught, ruleset: Ruleset
) -> tuple[ConductGroup, ...]:
    """An agent's groups of games, the largest first, from its `SeatTally` and its share of the win in each game."""
    milestones = milestones_of(tallies)
    return tuple(
        ConductGroup(
            words=words,
            share=float(inside.mean()),
            wins=wins_of(shares[inside], players),
            taught_by=_lessons(tallies[inside], taught),
            typical_game=typical(milestones, inside),
        )
        for words, inside in group_games(tallies, ruleset).items()
    )


def group_games(tallies: NDArray[Any], ruleset: Ruleset) -> dict[str, NDArray[np.bool_]]:
    """Which games each description is of, in the finest grouping where no two read the same."""
    for groups in groupings(milestones_of(tallies)):
        described = {words_for(tallies, inside, ruleset): inside for inside in groups}
        if len(described) == len(groups):
            return described
    return {}


def _lessons(tallies: NDArray[Any], taught: Taught) -> tuple[str, ...]:
    """A reward counts if these games earn it, or take its route. A copied bot may have shown any route."""
    steps = {event for event in Event if (tallies["counts"][:, event] > 0).mean() >= 0.5}
    for route in [route for route in ROUTES.values() if steps.intersection(route)]:
        steps |= {*route, Event.CARD, Event.ENDING}  # Points come from cards, so those lead towards either ending.
    rewards = [f"reward for {event.word}" for event in taught.events if event in steps]
    return (*rewards, *(f"imitation of {bot}" for bot in taught.imitated))
