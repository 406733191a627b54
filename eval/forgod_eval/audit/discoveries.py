"""The routes by which learned players win, and no bot or teacher does."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from forgod_eval.audit.conduct.wording import words_for
from forgod_eval.audit.document import Discovery
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.routes import LEAST_WINS, ROUTES, route_shares, route_words
from forgod_eval.audit.series import Outcomes
from forgod_eval.audit.wins import wins_of
from forgod_eval.statistics import share_interval

#: A discovery surely has this share of a player's wins, and this many times what it has of any bot's or teacher's.
LEAST_SHARE, RARER = 0.05, 3
_EXAMPLES = 2


def known_routes(players: Iterable[Outcomes]) -> NDArray[np.float64]:
    """For each route, the largest share that it has of any of those players' wins. A few wins count for less."""
    shares = (np.bincount(*each.won, ROUTES) / max(LEAST_WINS, each.shares.sum()) for each in players)
    return np.asarray(np.max([np.zeros(ROUTES), *shares], axis=0))


def discover(
    roster: Roster, learned: Mapping[str, Outcomes], known: NDArray[np.float64]
) -> Iterator[tuple[Discovery, list[int]]]:
    """Each with the numbers of some games of its player that show it. Those that win the most games come first."""
    found = []
    for name, games in learned.items():
        for route, share in enumerate(route_shares(*games.won).tolist()):
            if share_interval(share, int(games.shares.sum()))[0] >= max(LEAST_SHARE, RARER * known[route]):
                found.append((route, name, share, games.shares * (games.routes == route)))
    found.sort(key=lambda each: -each[-1].mean())
    for route in dict.fromkeys(route for route, *_ in found):
        (_, name, share, wins), *others = (each for each in found if each[0] == route)
        discovery = Discovery(
            words=f"{route_words(roster.ruleset, route)}: it {words_for(learned[name].tallies, wins > 0)}",
            player=name,
            also=tuple(other for _, other, *_ in others),
            share=share,
            known_share=known[route],
            wins=wins_of(wins, roster.players),
        )
        yield discovery, np.flatnonzero(wins)[:_EXAMPLES].tolist()
