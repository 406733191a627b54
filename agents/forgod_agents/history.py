"""The moves of an arena's game, of any length, at almost no cost to a game whose moves nobody asks for."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents.bots.tables import OUTSIDE, Table, advise_tables, script_to_act
from forgod_env import Game
from forgod_env.engine.state import GameState
from forgod_env.ruleset import Ruleset
from forgod_env.stopping import check_stopped


class Plan(NamedTuple):
    seat: int
    script: int
    until: int


class History:
    """Notes only what the arena was told. The bots' moves follow from that and their luck, so `game` asks again."""

    def __init__(self, ruleset: Ruleset, first: np.record, table: np.record) -> None:
        #: The outside seats' actions and plans that `game` has not yet caught up with.
        self.told: deque[int | Plan] = deque()
        self._ruleset, self._first, self._table = ruleset, first.tobytes(), bytearray(table.tobytes())
        self._game: Game | None = None

    def game(self, book: NDArray[Any]) -> Game:
        """A copy of the game as it stands. Only the moves since the last call take time."""
        tables = np.frombuffer(self._table, Table.dtype)
        table: Table = tables[0]
        if self._game is None:
            states = np.frombuffer(bytearray(self._first), GameState.dtype)
            states["chance"]["seed"] = table.seed
            self._game = Game.resume(self._ruleset, states)
            _let_bots_play(self._game, tables, book)
        while self.told:
            if isinstance(told := self.told.popleft(), Plan):
                table.plans[told.seat], table.plan_until[told.seat] = told.script, told.until
            else:
                self._game.play(told)
                table.decisions += 1
                _let_bots_play(self._game, tables, book)
        return self._game.copy()


def _let_bots_play(game: Game, tables: NDArray[Any], book: NDArray[Any]) -> None:
    """As `play_tables` does, but through `Game.play`, which keeps the moves."""
    state, table, decisions, scratch = game.state, tables[0], tables["decisions"].data, GameState.zeros()
    only, script, action = np.zeros((3, 1), np.int64)
    while not game.over:
        check_stopped()
        script[0] = script_to_act(state, table)
        if script[0] != OUTSIDE:
            advise_tables(game.states, tables, book, scratch, game.rules, only, script, action)
        elif table.skips_forced and state.legal_count == 1:
            action[0] = state.legal[0]
        else:
            return
        game.play(action[0])
        decisions[0] += 1
