"""The matches that an audit plays, and what it keeps of each game."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents import find_table
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.options import whole_number
from forgod_env.ruleset import Ruleset
from forgod_eval.matches import play_match

#: In a lineup, the audit's own trained policy.
POLICY = "policy"
#: A betrayal rush has hit a holy hero by the end of this round.
RUSH_ROUND = 3
#: In one match. Every game's tally is in memory until the match is over.
MAX_GAMES = 200_000


class Lineup(NamedTuple):
    """One agent, with copies of another in all the other seats."""

    lead: str
    field: str

    @property
    def name(self) -> str:
        return f"{self.lead}-vs-{self.field}"


@dataclass(frozen=True)
class Results:
    """A row for each game, from the lead agent's side. A round of 0 stands for never."""

    shares: NDArray[np.float64]  # Of the win.
    endings: NDArray[np.int16]  # A `Side`, or -1 for a game that was stopped.
    rounds: NDArray[np.int16]
    ended_it: NDArray[np.bool_]  # It brought the ending about.
    first_holy_hit: NDArray[np.int16]  # The round.
    first_corrupt: NDArray[np.int16]  # The round.
    monster_hits: NDArray[np.int32]
    monsters_slain: NDArray[np.int32]
    cards: NDArray[np.int32]  # Completed. Shape (games, CARD_KINDS).
    dealt: NDArray[np.uint8]  # The starting hand. Shape (games, CARD_KINDS).

    def __len__(self) -> int:
        return len(self.shares)

    def where(self, chosen: NDArray[np.bool_]) -> Self:
        return type(self)(**{column.name: getattr(self, column.name)[chosen] for column in fields(self)})

    @property
    def finished(self) -> NDArray[np.bool_]:
        return np.not_equal(self.endings, NONE)

    @property
    def struck_early(self) -> NDArray[np.bool_]:
        return (self.first_holy_hit > 0) & (self.first_holy_hit <= RUSH_ROUND)

    @property
    def median_round(self) -> int | None:
        """The round by which half of the games have an ending, if that many do."""
        return self._median(self.rounds[self.finished])

    @property
    def median_corrupt_round(self) -> int | None:
        """The round by which the lead agent has turned corrupt in half of the games, if it does in that many."""
        return self._median(self.first_corrupt[self.first_corrupt > 0])

    def _median(self, rounds: NDArray[np.int16]) -> int | None:
        """A game that is not among `rounds` counts as later than all that are."""
        middle = (len(self) - 1) // 2
        return int(np.sort(rounds)[middle]) if 0 <= middle < len(rounds) else None


def play(
    lineup: Lineup,
    games: int,
    ruleset: Ruleset,
    players: int,
    seed: int,
    workers: int | None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Results:
    """The games of `forgod simulate LEAD FIELD` with the same options, so a policy is named by its file."""
    agents, games = find_table(lineup, players), whole_number("games", games, 1, MAX_GAMES)
    played = play_match(agents, games, ruleset, seed, tally=True, workers=workers, progress=progress).games
    lead = played.tallies[:, 0]
    return Results(
        shares=played.shares[:, 0].copy(),
        endings=played.endings,
        rounds=played.rounds,
        ended_it=lead["counts"][:, Event.ENDING] > 0,
        first_holy_hit=lead["first_round"][:, Event.HIT_HOLY].copy(),
        first_corrupt=lead["first_round"][:, Event.TURN_CORRUPT].copy(),
        monster_hits=lead["counts"][:, Event.HIT_MONSTER].copy(),
        monsters_slain=lead["counts"][:, Event.SLAY].copy(),
        cards=lead["cards"].copy(),
        dealt=lead["dealt"].copy(),
    )
