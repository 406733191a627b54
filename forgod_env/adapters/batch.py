"""Many games a call, into buffers that are reused."""

import numpy as np
from numpy.typing import ArrayLike

from forgod_env.adapters.batch_kernels import Stream, first_illegal, step_games
from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.calls import SILENT
from forgod_env.engine.chance import seeds_from
from forgod_env.engine.records import take_records
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tables import compile_rules
from forgod_env.errors import BadInputError, IllegalMoveError
from forgod_env.game import Game
from forgod_env.observations import Encoder, find_encoder
from forgod_env.options import ClassesLike, as_seed, opening, whole_number
from forgod_env.ruleset import RulesLike, load_ruleset


class Batch:
    """`size` games, each waiting for one decision. A game that ends is replaced by a new one in the same step.

    `step` overwrites these arrays, so copy what must be kept:

    - `observations` (size, *encoder.shape) and `masks` (size, ACTIONS), of the seats in `to_act` (size,);
    - `rewards` (size, players), `terminated` and `truncated` (size,), of the games that the step ended.
    """

    def __init__(
        self,
        size: int,
        players: int = 4,
        rules: RulesLike = None,
        seed: int = 0,
        *,
        classes: ClassesLike = None,
        observation: str | Encoder = "vector",
    ) -> None:
        self.size = size = whole_number("size", size, 1)
        self.players = players
        self.ruleset = load_ruleset(rules)
        self.encoder = find_encoder(observation)
        self.rules = compile_rules(self.ruleset)
        self._opening = opening(self.rules[0], players, classes)
        #: The engine's records: the games under way, and the last that ended in each place.
        self.states, self.final_states = GameState.zeros(size), GameState.zeros(size)
        self._streams = Stream.zeros(size)
        self._streams["seed"] = seeds_from(as_seed(seed), np.arange(size))

        self.observations = np.zeros((size, *self.encoder.shape), np.float32)
        self.masks = np.zeros((size, ACTIONS), np.int8)
        self.to_act = np.zeros(size, np.int64)
        self.rewards = np.zeros((size, players), np.float32)
        self.terminated = np.zeros(size, np.bool_)
        self.truncated = np.zeros(size, np.bool_)
        self._advance(np.full(size, NONE))

    def __len__(self) -> int:
        return self.size

    def step(self, actions: ArrayLike) -> None:
        """Play one action in each game. If any is illegal, raises `IllegalMoveError` and changes no game."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise BadInputError(f"actions must be {self.size} integers, not {given.dtype} of shape {given.shape}")
        given = np.require(given, np.int64, ["C", "W"])
        if (index := first_illegal(self.states, given)) != NONE:
            try:
                self.game(index).play(given[index])
            except IllegalMoveError as error:
                raise IllegalMoveError(f"game {index}: {error}") from None
        self._advance(given)

    def game(self, index: int) -> Game:
        """A copy of one game, to look at or play on."""
        return Game.resume(self.ruleset, take_records(self.states, np.array([index])))

    def _advance(self, actions: ArrayLike) -> None:
        step_games(
            self.states,
            self.final_states,
            self._streams,
            self._opening,
            self.rules,
            SILENT,
            np.asarray(actions),
            self.masks,
            self.to_act,
            self.rewards,
            self.terminated,
            self.truncated,
        )
        self.encoder.fill(self.states, self.rules, self.to_act, self.observations.reshape(self.size, -1))
