"""A user's agent among the audit's players: how it wins, and what beats it."""

from collections.abc import Iterator, Mapping

import numpy as np

from forgod_agents import Agent
from forgod_core.validation import Model
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_env.words import SideWord
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Wins
from forgod_plugin.audit.document import Rival, Route
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.survey.conduct import group_games
from forgod_plugin.audit.survey.conduct.grouping import milestones_of, typical
from forgod_plugin.audit.survey.series import Outcomes, Series, play_series
from forgod_plugin.audit.survey.wins import wins_of
from forgod_plugin.played import Example
from forgod_plugin.tables import Role

#: The shares of the games, relative to one matchup's.
_FIELD, _PRESETS = 12, 4


class Examination(Model):
    wins: Wins
    #: The ending that it keeps to, if it is narrow.
    side: SideWord | None = None
    routes: tuple[Route, ...] = ()
    #: A typical game of each route.
    examples: tuple[Example | None, ...] = ()
    rivals: tuple[Rival, ...] = ()


def examine(
    roster: Roster, agent: Role, rivals: Mapping[str, Agent], seed: np.uint64, budget: StageBudget
) -> Examination:
    """Watch an agent win against the field and the presets, and match it with rivals. It always meets the first."""
    tables = {_FIELD: roster.table(agent), _PRESETS: roster.table(agent, others=roster.naive)}
    alone = [Series(table, effort, Outcomes.of) for effort, table in tables.items()]
    pairs = {
        name: [Series(roster.table(one, others=other), 1) for one, other in ((rival, agent), (agent, rival))]
        for name, rival in rivals.items()
    }
    first, *rest = (series for pair in pairs.values() for series in pair)
    play_series([*alone, first], rest, seed, budget)
    parts = [Outcomes.joined(series.kept) for series in alone]
    games, strong = Outcomes.joined(parts), len(parts[0].shares)

    def example(game: int) -> Example | None:
        series, number = (alone[0], game) if game < strong else (alone[1], game - strong)
        return series.table.example(seed, number)

    def wins(series: Series) -> Wins:
        return wins_of(series.scores, roster.players)

    routes = sorted(_routes(games, roster.ruleset), key=lambda each: -each[0].share)
    met = [Rival(name=name, agent=name, wins=wins(own), concedes=wins(other)) for name, (own, other) in pairs.items()]
    return Examination(
        wins=wins_of(parts[0].shares, roster.players),
        side=games.side,
        routes=tuple(route for route, _ in routes),
        examples=tuple(example(game) for _, game in routes),
        rivals=tuple(sorted((rival for rival in met if rival.wins.games), key=lambda rival: -rival.wins.effect)),
    )


def _routes(games: Outcomes, ruleset: Ruleset) -> Iterator[tuple[Route, int]]:
    """The routes of the agent's wins, each with the number of its typical game."""
    for side in Side:
        numbers = np.flatnonzero((games.shares > 0) & (games.endings == side))
        tallies = games.tallies[numbers]
        for words, inside in group_games(tallies, ruleset).items():
            rounds, share = games.rounds[numbers[inside]], games.shares[numbers[inside]].sum() / games.shares.sum()
            words = f"wins by the {side.word} ending, typically in round {np.median(rounds):.0f}: it {words}"
            yield Route(share=share, words=words), int(numbers[typical(milestones_of(tallies), inside)])
