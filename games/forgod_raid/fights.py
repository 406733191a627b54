"""Some fights under way, with their players. Matches, audits, replays and the environments all play through this."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import take_records
from forgod_core.errors import IllegalMoveError
from forgod_core.memory import Memories
from forgod_core.stopping import check_stopped
from forgod_raid.agents import Agent, Bot, OwnAgent, crew_of
from forgod_raid.engine.events import Log
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight
from forgod_raid.engine.tables import compile_rules
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.entries import Crew, begin_fights, first_illegal, play_fights
from forgod_raid.loop.seats import Lineup
from forgod_raid.loop.tally import Tally
from forgod_raid.names import NONE
from forgod_raid.notation import refusal
from forgod_raid.opening import Opening
from forgod_raid.turns import Turns
from forgod_raid.turns import observations_of as observations_of

#: The steps of each fight between two checks on whether to stop.
_STRETCH = 600
CALLERS = (None,) * PLAYERS


def records_of(openings: Sequence[Opening]) -> tuple[NDArray[Any], NDArray[Any]]:
    """A fight for each opening, and the rules of their bosses."""
    bosses = tuple(dict.fromkeys(opening.boss for opening in openings))
    records = [opening.record(bosses.index(opening.boss)) for opening in openings]
    return np.concatenate([each.view(np.uint8) for each in records]).view(records[0].dtype), compile_rules(bosses)


def restored(saved: dict[str, Any]) -> dict[str, Any]:
    """An unpickled array may be read-only, and a record's dtype one that Numba takes long to recognise."""
    known = [record.dtype for record in (Fight, Lineup, Log, Rules, Tally)]

    def fit(value: Any) -> Any:
        if isinstance(value, Crew):
            return Crew(*map(fit, value))
        if not isinstance(value, np.ndarray):
            return value
        array = np.require(value, requirements="W").view(
            next((each for each in known if each == value.dtype), value.dtype)
        )
        array.flags.writeable = array.dtype != Rules.dtype
        return array

    return {name: fit(value) for name, value in saved.items()}


def check_legal(fights: NDArray[Any], actions: NDArray[np.int64]) -> None:
    if (found := first_illegal(fights, actions)) != NONE:
        row, seat = divmod(found, PLAYERS)
        where = f"fight {row}: " if len(fights) > 1 else ""
        raise IllegalMoveError(f"{where}p{seat}: {refusal(fights[row], seat, int(actions[row, seat]))}")


class Fights:
    """A fight for each seed. Fight i has the opening and the lineup of number `numbers[i]`."""

    def __init__(
        self,
        openings: Sequence[Opening],
        seeds: NDArray[np.uint64],
        lineups: Sequence[Sequence[Agent | None]] = (CALLERS,),
        numbers: NDArray[np.int64] | None = None,
        dodger: Bot | None = None,
    ) -> None:
        numbers = np.zeros(len(seeds), np.int64) if numbers is None else numbers
        opened, self._rules = records_of(openings)
        self.seeds, self._lineups, self._crew = seeds, lineups, crew_of(lineups, numbers, [dodger] * len(lineups))
        self._users = list(dict.fromkeys(each for lineup in lineups for each in lineup if isinstance(each, OwnAgent)))
        self.memories, is_followed = Memories(), any(user.has_memory for user in self._users)
        #: The engine's records, to read. `actions` and `log` are of the last step. There is a log for each fight if an
        #: agent has memory, and otherwise for the last alone.
        self.records, self.tallies = take_records(opened, numbers), Tally.zeros(len(seeds))
        self.actions, self.log = np.zeros((len(seeds), PLAYERS), np.int64), Log.zeros(len(seeds) if is_followed else 1)
        self.log["on"] = True
        for rows, log in self._logged():
            begin_fights(self.records[rows], self._rules, log, self.tallies[rows], seeds[rows])

    @property
    def summaries(self) -> NDArray[Any]:
        """A `Summary` for each fight that is over."""
        return self.tallies["summary"].copy()

    def step(self, steps: int = 1) -> bool:
        """Play on, with `actions` for the caller's seats. Says whether any fight is still under way."""
        for user in self._users:
            self._ask(user)
        under_way = 0
        for rows, log in self._logged():
            crew, actions = Crew(self._crew.numbers[rows], *self._crew[1:]), self.actions[rows]
            under_way += play_fights(self.records[rows], self._rules, log, self.tallies[rows], crew, actions, steps)
        return under_way > 0

    def finish(self) -> None:
        while self.step(1 if self._users else _STRETCH):
            check_stopped()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(restored(saved))

    def _logged(self) -> list[tuple[slice, NDArray[Any]]]:
        """The fights that share each log."""
        if len(self.log) == 1:
            return [(slice(None), self.log)]
        return [(slice(row, row + 1), self.log[row : row + 1]) for row in range(len(self.log))]

    def _ask(self, user: OwnAgent) -> None:
        has_seat = np.array([[each is user for each in lineup] for lineup in self._lineups])[self._crew.numbers]
        if len((turns := Turns(self, self, has_seat)).games):
            self.actions[turns.games, turns.seats] = user.choose(turns)
