"""The seats that must act in some games of For God, and what an agent is shown of them."""

from collections.abc import Callable
from functools import cached_property, partial
from hashlib import blake2b
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_agents.loop.players import Scratch
from forgod_agents.loop.tables import TableState, advise_tables, fill_masks
from forgod_agents.witness import GameWitness
from forgod_core.agents import games_in
from forgod_core.compiling.records import record_bytes, take_records
from forgod_core.memory import Moment
from forgod_core.seeds import mix
from forgod_core.simulators import Indices
from forgod_core.turns import BaseTurns, luck_from, row_seeds
from forgod_env import Batch, Game
from forgod_env.engine.actions import Action, action_count
from forgod_env.engine.state import NONE
from forgod_env.observations import Encoder
from forgod_env.observations.custom import conceal_each


class Turns(BaseTurns):
    """`states` has all the holder's games, and `game` gives any one of them, which is not to be changed."""

    witness = GameWitness

    def __init__(
        self,
        holder: object,
        states: NDArray[Any],
        rules: NDArray[Any],
        game: Callable[[int], Game],
        games: Indices | None = None,
        seed: int | None = None,
    ) -> None:
        self.holder, self.states, self.rules, self.game, self._seed = holder, states, rules, game, seed
        self.games = np.flatnonzero(states["to_act"] != NONE) if games is None else games
        self.seats = states["to_act"][self.games].astype(np.int64)

    @classmethod
    def of(cls, held: Any, seed: int | None) -> Self:
        if isinstance(held, Batch):
            return cls(held, held.games, held.rules, held.game, seed=seed)
        if arena := getattr(held, "arena", None):
            return cls(held, arena.states, arena.rules, arena.game, seed=seed)
        games = games_in(held, Game, "For God")
        states = np.concatenate([game.states.view(np.uint8) for game in games]).view(games[0].states.dtype)
        return cls(held, states, games[0].rules, games.__getitem__, seed=seed)

    @cached_property
    def seeds(self) -> NDArray[np.uint64]:
        """Each row's. With none given, it is a hash of the game, which cannot be undone to find the dice."""
        if self._seed is not None:
            return row_seeds(self._seed, self.games)
        digest = partial(blake2b, digest_size=8)
        return np.frombuffer(b"".join(digest(row).digest() for row in record_bytes(self.states)[self.games]), "<u8")

    @property
    def luck(self) -> NDArray[np.float64]:
        return luck_from(self.seeds)

    def observe(self, encoder: Any = None) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        return observe_seats(take_records(self.states, self.games), self.rules, encoder)

    def glimpse(self, row: int) -> tuple[Game, int]:
        """A game that looks the same to the row's seat, with all that is hidden drawn afresh, and a seed for it."""
        seed = self.seeds[row]
        return self.game(int(self.games[row])).imagine(int(self.seats[row]), int(mix(seed, 1))), int(seed)

    def advice(self, page: NDArray[Any], weights: NDArray[np.float32]) -> Indices:
        """The actions of a compiled `Player`."""
        tables, actions = TableState.zeros(len(self.states)), np.empty(len(self.games), np.int64)
        tables["luck"][self.games] = tables["seat_luck"][self.games, self.seats] = self.seeds
        players = np.zeros_like(self.games)
        advise_tables(self.states, tables, page, weights, self.rules, Scratch.zeros(), self.games, players, actions)
        return actions

    def moment(self, game: int) -> Moment:
        if isinstance(self.holder, Batch):  # It keeps no moves.
            return Moment(int(self.states["chance"]["seed"][game]), None, None)
        whole = self.game(game)
        return Moment(whole.origin, len(whole.actions), whole)

    def answer(self, actions: Indices) -> Any:
        """A game that is over has `end`, which an environment ignores."""
        whole = np.full(len(self.states), Action.END.value)
        whole[self.games] = actions
        return whole if isinstance(self.holder, Batch) or hasattr(self.holder, "num_envs") else int(whole[0])


def observe_seats(
    copies: NDArray[Any], rules: NDArray[Any], encoder: Encoder
) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    """The observations and masks of the seats to act. The encoder may be an agent's own code, so it is given views."""
    seats = copies["to_act"].astype(np.int64)
    masks = np.empty((len(copies), action_count(rules["is_extended"][0])), np.int8)
    fill_masks(copies, masks)
    conceal_each(copies, seats)
    return encoder.encode(copies, rules, seats), masks
