"""A survey: games of all a roster's players, to describe the game, and to choose what the proof will test.

Its figures prove nothing, since the tests are chosen by them.
"""

from dataclasses import dataclass
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from forgod_agents import PRESETS, Agent, Bot
from forgod_agents.lookup import FIRST_CHAMPION, champion
from forgod_env.names import Side
from forgod_eval.audit.budget import StageBudget
from forgod_plugin.audit.claims.kinds.pace import RUSHER
from forgod_plugin.audit.games.roster import Roster, commitment
from forgod_plugin.audit.populations.hunters import ALL_ROUNDER, HUNTERS, LEARNER
from forgod_plugin.audit.survey.series import Outcomes, Series, play_series
from forgod_plugin.played import Example, Played
from forgod_plugin.tables import Table

#: The scripted players that are ranked: the presets, and the last best responses that play to win.
FINALISTS = (*PRESETS, *(hunter.name for hunter in HUNTERS if hunter.competes))
#: The shares of a survey, relative to one scripted player's games against the field.
_RUSHER, _POLICY, _COMMON, _MATCHUP, _POLICY_MATCHUP = 3, 3, 8, 0.07, 0.3

Pair = tuple[str, str]


@dataclass(frozen=True)
class Sightings:
    """What a survey saw."""

    seed: np.uint64
    common: list[Played]
    #: Each player's games alone against the field, and the table that they were played at, by name.
    alone: dict[str, Outcomes]
    tables: dict[str, Table]
    #: The lone player's shares of the win, by its name and that of the player at the other seats.
    matchups: dict[Pair, NDArray[np.float64]]

    @property
    def ranked(self) -> list[str]:
        """The players' names, the strongest against the field first."""
        return sorted(self.alone, key=lambda name: -self.alone[name].shares.mean())

    def example(self, name: str, game: int) -> Example | None:
        return self.tables[name].example(self.seed, game)


def survey_scripted(roster: Roster, seed: np.uint64, budget: StageBudget) -> Sightings:
    """Survey the bots. On any budget, each meets the field, and each narrow one all that could counter it."""
    agents = {name: roster.bot(name) for name in (*FINALISTS, *roster.weights)}
    sides = {name: commitment(roster.strategies[name]) for name in FINALISTS}
    pairs = dict.fromkeys(permutations(FINALISTS, 2), _MATCHUP)
    opposed = [pair for pair in pairs if set(map(sides.get, pair)) == set(Side)]
    return _survey(roster, dict(agents), pairs, [*agents, *opposed], seed, budget)


def survey_learned(roster: Roster, seed: np.uint64, budget: StageBudget) -> Sightings:
    """Survey all the learned populations `together`. The first one's teacher plays too, to show its own routes."""
    agents = {name: roster.agent(name) for name in (*roster.policies, *FINALISTS, *roster.weights)}
    learners = [name for name in roster.policies if name.startswith(LEARNER)]
    pairs = [*permutations(learners, 2), *product([LEARNER], FINALISTS), *product(FINALISTS, [LEARNER])]
    efforts = dict.fromkeys([*pairs, (LEARNER, "random")], _POLICY_MATCHUP)
    teacher = {FIRST_CHAMPION: champion(FIRST_CHAMPION)}
    return _survey(
        roster, {**agents, **teacher}, efforts, [*learners, *teacher, RUSHER, ALL_ROUNDER.name], seed, budget
    )


def watch_bots(roster: Roster, seed: np.uint64, budget: StageBudget) -> list[Outcomes]:
    """The scripted players against their own field, where they win often enough to show all their routes."""
    bots = map(roster.bot, dict.fromkeys((*FINALISTS, *roster.weights)))
    alone = [Series(roster.table(bot), 1, Outcomes.of) for bot in bots]
    play_series(alone, [], seed, budget)
    return [Outcomes.joined(series.kept) for series in alone]


def _survey(
    roster: Roster,
    agents: dict[str, Agent],
    pairs: dict[Pair, float],
    needed: list[str | Pair],
    seed: np.uint64,
    budget: StageBudget,
) -> Sightings:
    common, seated = Series(roster.common, _COMMON, lambda played: played), agents | {"random": Bot.named("random")}
    efforts = {name: 1 if isinstance(agent, Bot) else _POLICY for name, agent in agents.items()} | {RUSHER: _RUSHER}
    alone = {name: Series(roster.table(agent), efforts[name], Outcomes.of) for name, agent in agents.items()}
    matchups = {pair: Series(roster.table(seated[pair[0]], others=seated[pair[1]]), pairs[pair]) for pair in pairs}
    every = [*alone.items(), *matchups.items()]
    first, rest = ([series for key, series in every if (key in needed) == is_needed] for is_needed in (True, False))
    play_series([common, *first], rest, seed, budget)
    return Sightings(
        seed,
        common.kept,
        {name: Outcomes.joined(series.kept) for name, series in alone.items() if series.kept},
        {name: series.table for name, series in alone.items()},
        {pair: series.scores for pair, series in matchups.items() if series.kept},
    )
