"""The routes by which learned players win, and no bot or teacher does. Here a route is a kind of ending and a habit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_env.names import Side
from forgod_env.render.story.clauses import series
from forgod_eval.audit.conduct import MOST
from forgod_eval.audit.conduct.wording import words_for
from forgod_eval.audit.document import Discovery
from forgod_eval.audit.habits import HABITS
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.routes import LEAST_WINS
from forgod_eval.audit.series import Outcomes
from forgod_eval.audit.wins import wins_of
from forgod_eval.statistics import DEVIATIONS

#: A discovery surely has this share of a player's wins, and this many times what it has of any bot's or teacher's.
LEAST_SHARE, RARER = 0.05, 3
MAX_DISCOVERIES = 6
#: The replays of a discovery, and the habits that its words name at the most.
_EXAMPLES, _NAMED = 2, 3
#: Whether it is early, and its side. The first takes in every ending.
_ENDINGS = tuple(product([False, True], [None, *Side]))

#: The numbers of an ending and of a habit.
Route = tuple[int, int]
#: Shape (endings, habits).
ByRoute = NDArray[np.float64]


@dataclass(frozen=True)
class _Player:
    games: Outcomes
    #: Shape (endings, games).
    endings: NDArray[np.bool_]

    @classmethod
    def of(cls, games: Outcomes, roster: Roster) -> Self:
        early = games.rounds < roster.intent.rounds.min
        rows = [(early | (not is_early)) & ((games.endings == side) | (side is None)) for is_early, side in _ENDINGS]
        return cls(games, np.array(rows))

    def takes(self, route: Route) -> NDArray[np.bool_]:
        return np.asarray(self.endings[route[0]] & self.games.habits[:, route[1]])

    def shares(self, counted: NDArray[np.bool_] | bool = True) -> ByRoute:
        """Of all its wins, those in the counted games. A few wins count for less."""
        won = (self.games.shares > 0) & counted
        return np.asarray((self.endings * self.games.shares)[:, won] @ self.games.habits[won] / self._wins)

    def novelty(self, known: ByRoute, counted: NDArray[np.bool_]) -> ByRoute:
        """How far each route's share surely exceeds what makes it a discovery. A habit that loses games has none."""
        shares, habits, wins = self.shares(counted), self.games.habits, self.games.shares
        sure = shares - DEVIATIONS * np.sqrt((shares * (1 - shares)).clip(min=0) / self._wins)
        loses = wins @ habits < wins.mean() * habits.sum(axis=0) - DEVIATIONS * wins.std() * habits.sum(axis=0) ** 0.5
        return np.where(loses, -np.inf, sure - np.maximum(LEAST_SHARE, RARER * known))

    @property
    def _wins(self) -> float:
        return max(LEAST_WINS, float(self.games.shares.sum()))


def can_discover(learned: Iterable[Outcomes]) -> bool:
    return any(games.shares.sum() >= LEAST_WINS for games in learned)


def discover(
    roster: Roster, learned: Mapping[str, Outcomes], bots: Sequence[Outcomes], teachers: Mapping[str, Outcomes]
) -> list[tuple[Discovery, list[int]]]:
    """The most novel first, each with the numbers of some games that show it. `teachers` is by pupil."""

    def most(others: Iterable[Outcomes]) -> ByRoute:
        shares = (_Player.of(games, roster).shares() for games in others)
        return np.asarray(np.max([np.zeros((len(_ENDINGS), len(HABITS))), *shares], axis=0))

    players = {name: _Player.of(games, roster) for name, games in learned.items() if can_discover([games])}
    scripted = most(bots)
    known = {name: np.maximum(scripted, most([teachers[name]])) if name in teachers else scripted for name in players}
    return [
        _told(roster, names, players[names[0]], route, known[names[0]])
        for route, names in islice(_novel_routes(players, known), MAX_DISCOVERIES)
    ]


def _novel_routes(players: Mapping[str, _Player], known: Mapping[str, ByRoute]) -> Iterator[tuple[Route, list[str]]]:
    """Each with those who have it, its best player first. No win counts twice, so no two tell of the same thing."""
    left = {name: np.ones(len(player.games.shares), np.bool_) for name, player in players.items()}
    while players:
        novelty = {name: player.novelty(known[name], left[name]) for name, player in players.items()}
        best = max(novelty.values(), key=np.max)
        ending, habit = divmod(int(best.argmax()), len(HABITS))
        if best[ending, habit] <= 0:
            return
        names = [name for name in players if novelty[name][ending, habit] > 0]
        yield (ending, habit), sorted(names, key=lambda name: -novelty[name][ending, habit])
        for name, player in players.items():
            left[name] &= ~player.takes((ending, habit))


def _told(
    roster: Roster, names: Sequence[str], player: _Player, route: Route, known: ByRoute
) -> tuple[Discovery, list[int]]:
    games, (is_early, side) = player.games, _ENDINGS[route[0]]
    won = player.takes(route) & (games.shares > 0)
    habits = _telling(route[1], games.habits[won].mean(axis=0), known[0])
    how = "" if side is None else f" by the {side.word} ending"
    when = f" before round {roster.intent.rounds.min}" if is_early else ""
    discovery = Discovery(
        words=f"wins{how}{when} in games in which it {series(HABITS[each].words for each in habits)}",
        course=words_for(games.tallies, won),
        player=names[0],
        also=tuple(names[1:]),
        share=player.shares()[route],
        known_share=known[route],
        wins=wins_of(games.shares * won, roster.players),
    )
    numbers = np.flatnonzero(won)
    plainest = np.argsort(-games.habits[won][:, habits].sum(axis=1), kind="stable")
    return discovery, numbers[plainest[:_EXAMPLES]].tolist()


def _telling(first: int, shown: NDArray[Any], known: NDArray[Any]) -> list[int]:
    """The route's own habit, and then others of most of its wins, the rarest among bots first."""
    subjects = {HABITS[first].subject: first}
    for habit in np.argsort(known / shown.clip(min=MOST), kind="stable").tolist():
        if shown[habit] >= max(MOST, RARER * known[habit]):
            subjects.setdefault(HABITS[habit].subject, habit)
    return list(subjects.values())[:_NAMED]
