"""The routes by which learned players win, and no bot or teacher does. Here a route is a kind of ending and a habit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice, product

import numpy as np
from numpy.typing import NDArray

from forgod_env.names import Side
from forgod_env.render.story.clauses import series
from forgod_eval.audit.claims.scenes import typical_first
from forgod_eval.statistics import DEVIATIONS
from forgod_plugin.audit.document import Discovery
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.routes import LEAST_WINS
from forgod_plugin.audit.survey.conduct.wording import words_for
from forgod_plugin.audit.survey.habits import HABIT_FOLLOWS, Habit, habits_under
from forgod_plugin.audit.survey.series import Outcomes
from forgod_plugin.audit.survey.wins import wins_of

#: A discovery surely has this share of a player's wins, and this many times what it has of any bot's or teacher's.
LEAST_SHARE, RARER = 0.05, 3
#: The most discoveries whose habit tells how a player wins, and of the others.
_MOST_MEANS, _MOST_RESULTS = 5, 2
#: A route that has this share of a player's wins need not be commoner there than in its losses. It may be everyone's.
_USUAL = 0.5
#: The replays of a discovery, the habits that its words name at the most, and the share of its wins that each has.
_EXAMPLES, _NAMED, _SHARED = 2, 3, 0.7
#: Each kind of ending, as whether it is early and its side. The first takes in every ending.
_ENDINGS = tuple(product([False, True], [None, *Side]))


#: The numbers of an ending and of a habit.
RouteKey = tuple[int, int]
#: A number for each route, of shape (endings, habits).
ByRoute = NDArray[np.float64]


class _Player:
    def __init__(self, games: Outcomes, roster: Roster) -> None:
        self.games, self.won = games, games.shares > 0
        self.habits = np.unpackbits(games.habits, axis=1, count=len(habits_under(roster.ruleset).listed)).view(np.bool_)
        early = games.rounds < roster.intent.rounds.min
        self._endings = np.array(
            [(early | (not is_early)) & ((games.endings == side) | (side is None)) for is_early, side in _ENDINGS]
        )
        self._wins, self._losses = (max(LEAST_WINS, chosen.sum()) for chosen in (self.won, ~self.won))

    def takes(self, route: RouteKey) -> NDArray[np.bool_]:
        return np.asarray(self._endings[route[0]] & self.habits[:, route[1]])

    @cached_property
    def shares(self) -> ByRoute:
        """Each route's share of the player's wins. A few wins count for less."""
        return self._count(self.won) / self._wins

    def merit(self, known: ByRoute) -> ByRoute:
        """Each route's merit: 0 for no discovery, and higher the more it sets the wins apart from the losses."""
        wins, losses = self.shares, self._count(~self.won) / self._losses
        variance = wins * (1 - wins) / self._wins
        sure = wins - DEVIATIONS * variance**0.5
        lead = wins - losses - DEVIATIONS * (variance + losses * (1 - losses) / self._losses) ** 0.5
        merit = np.maximum((lead - known) / wins.clip(min=LEAST_SHARE) ** 0.5, LEAST_SHARE * wins * (sure >= _USUAL))
        return np.asarray(merit * (sure >= np.maximum(LEAST_SHARE, RARER * known)))

    def _count(self, games: NDArray[np.bool_]) -> ByRoute:
        return np.asarray(self._endings[:, games].astype(np.float32) @ self.habits[games], float)


def can_discover(learned: Iterable[Outcomes]) -> bool:
    return any(np.count_nonzero(games.shares) >= LEAST_WINS for games in learned)


def discover(
    roster: Roster, learned: Mapping[str, Outcomes], bots: Sequence[Outcomes], teachers: Mapping[str, Outcomes]
) -> list[tuple[Discovery, list[int]]]:
    """The discoveries, the most telling first, each with the numbers of games that show it. `teachers` is by pupil."""

    listed = habits_under(roster.ruleset).listed
    nothing = np.zeros((len(_ENDINGS), len(listed)))

    def most(others: Iterable[Outcomes]) -> ByRoute:
        shares = (_Player(games, roster).shares for games in others)
        return np.asarray(np.max([nothing, *shares], axis=0))

    players = {name: _Player(games, roster) for name, games in learned.items() if can_discover([games])}
    scripted = most(bots)
    known = {name: np.maximum(scripted, most([teachers[name]])) if name in teachers else scripted for name in players}
    return [
        _told(roster, names, players[names[0]], route, known[names[0]])
        for route, names in _new_routes(players, known, listed)
    ]


def _new_routes(
    players: Mapping[str, _Player], known: Mapping[str, ByRoute], listed: Sequence[Habit]
) -> Iterator[tuple[RouteKey, list[str]]]:
    """Each new route with its players, the best first. One that repeats an earlier one is left out.

    Habits that tell how a player wins go before those that tell only how soon.
    """
    merits, told = {name: player.merit(known[name]) for name, player in players.items()}, list[RouteKey]()
    best = np.max([np.zeros((len(_ENDINGS), len(listed))), *merits.values()], axis=0)
    routes = sorted(((ending, habit) for ending, habit in np.argwhere(best).tolist()), key=lambda route: -best[route])

    def repeats(route: RouteKey, earlier: RouteKey, player: _Player) -> bool:
        ending, habit = earlier
        alike = ending, route[1] if listed[route[1]].differs_in_degree(listed[habit]) else habit
        return bool(player.takes(alike)[player.takes(route) & player.won].mean() >= _SHARED)

    def novel(are_results: bool) -> Iterator[tuple[RouteKey, list[str]]]:
        for route in (route for route in routes if listed[route[1]].is_result == are_results):
            names = sorted((name for name in players if merits[name][route]), key=lambda name: -merits[name][route])
            if not any(repeats(route, earlier, players[names[0]]) for earlier in told):
                told.append(route)
                yield route, names

    return chain(islice(novel(False), _MOST_MEANS), islice(novel(True), _MOST_RESULTS))


def _told(
    roster: Roster, names: Sequence[str], player: _Player, route: RouteKey, known: ByRoute
) -> tuple[Discovery, list[int]]:
    games, (is_early, side), won = player.games, _ENDINGS[route[0]], player.takes(route) & player.won
    usual = np.minimum(known[0], player.habits[~won].mean(axis=0)) if not won.all() else known[0]
    listed = habits_under(roster.ruleset).listed
    habits = _telling(listed, route[1], player.habits[won].mean(axis=0), usual)
    how = "" if side is None else f" by the {side.word} ending"
    when = f" before round {roster.intent.rounds.min}" if is_early else ""
    own, *others = (listed[each].words for each in habits)
    discovery = Discovery(
        words=f"wins{how}{when}{HABIT_FOLLOWS}{own}" + (f", and mostly also {series(others)}" if others else ""),
        course=words_for(games.tallies, won, roster.ruleset),
        player=names[0],
        also=tuple(names[1:]),
        share=player.shares[route],
        known_share=known[route],
        wins=wins_of(games.shares * won, roster.players),
    )
    numbers = typical_first(np.flatnonzero(won), games.rounds)
    plainest = np.argsort(-player.habits[numbers][:, habits].sum(axis=1), kind="stable")
    return discovery, numbers[plainest[:_EXAMPLES]].tolist()


def _telling(listed: Sequence[Habit], first: int, shown: NDArray[np.float64], usual: NDArray[np.float64]) -> list[int]:
    """The route's own habit, and then those that most of its wins show and that are not usual, results last."""
    deeds = {listed[first].deed: first}
    for habit in np.lexsort((usual - shown, np.array([habit.is_result for habit in listed]))).tolist():
        if shown[habit] >= max(_SHARED, RARER * usual[habit]):
            deeds.setdefault(listed[habit].deed, habit)
    return list(deeds.values())[:_NAMED]
