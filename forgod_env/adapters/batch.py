"""Thousands of games a call, on all cores, into buffers that are reused."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import record_bytes, take_records
from forgod_core.curriculum import Aids
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.options import as_seed, whole_number
from forgod_core.replacing import illegal_among, replacements
from forgod_core.seeds import seeds_from
from forgod_core.threads import share_out, split, thread_count
from forgod_env.adapters.batch_kernels import Lanes, Stream, draw_actions, first_illegal, step_games
from forgod_env.curriculum import ForGodCurriculum
from forgod_env.engine.actions import action_count
from forgod_env.engine.calls import SILENT
from forgod_env.engine.events import EVENTS, open_log
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tables import compile_rules
from forgod_env.game import Game
from forgod_env.observations import FULL_STATE, Encoder, find_encoder
from forgod_env.options import ClassesLike, as_actions, opening
from forgod_env.rewards import Reward, Step, check_reward, pay
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.shaping import Shaper, find_shaping

MAX_SIZE = 10_000_000
#: Games are stepped and encoded in chunks of at most this many, which stay in a core's cache between the two.
CHUNK = 512
#: Checking or drawing an action takes so little that fewer games than this are not worth waking a thread for.
_LEAST_PART = 4096


class _Chunk(NamedTuple):
    rows: slice
    lanes: Lanes
    observations: NDArray[np.float32]
    log: NDArray[Any]


@dataclass
class _Part:
    """One thread's share of the light work."""

    start: int
    games: NDArray[Any]
    streams: NDArray[Any]
    actions: NDArray[np.int64]
    illegal: int = NONE

    def check(self) -> None:
        self.illegal = first_illegal(self.games, self.actions)

    def draw(self) -> None:
        draw_actions(self.games, self.streams, self.actions)


class Batch:
    """`size` games, each waiting for one decision. A game that ends is replaced by a new one in the same step.

    Game i plays the same whatever `size` and `threads` are. `step` overwrites these arrays, so copy what you keep:

    - `observations` (size, *encoder.shape) and `masks` (size, actions), of the seats in `to_act` (size,);
    - `rewards` (size, players), `terminated` and `truncated` (size,), of the games that the step played;
    - `replaced` (size,): where `replace_illegal` had the step play a legal action for an illegal one;
    - with `events`, the step's `event_counts` and `event_amounts` (size, players, EVENTS), as in `rewards.Step`.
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
        reward: Reward | None = None,
        events: bool = False,
        threads: int | None = None,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self.size = size = whole_number("size", size, 1, MAX_SIZE)
        self.threads = thread_count("threads", threads)
        self.ruleset = load_ruleset(rules)
        self.encoder = find_encoder(observation).under(self.ruleset)
        self._opening = opening(self.ruleset, players, classes)
        self.players = players = int(players)
        self._reward, bonuses = check_reward(reward), find_shaping(aids.get("shaping"))
        self._shaper = Shaper(bonuses, size, players) if bonuses else None
        self._curriculum = ForGodCurriculum(size, self.ruleset, players, classes, aids)
        self._replaces_illegal, self._steps, self._torn = replace_illegal, 0, False

        self.observations = np.zeros((size, *self.encoder.shape), np.float32)
        self.masks = np.zeros((size, action_count(self.ruleset.is_extended)), np.int8)
        self.to_act = np.zeros(size, np.int64)
        self.rewards = np.zeros((size, players), np.float32)
        self.terminated = np.zeros(size, np.bool_)
        self.truncated = np.zeros(size, np.bool_)
        self.replaced = np.zeros(size, np.bool_)
        event_shape = (size, players, EVENTS if events or bonuses or reward is not None else 0)
        self.event_counts, self.event_amounts = np.zeros(event_shape, np.int32), np.zeros(event_shape, np.int32)

        #: The engine's record of each game, hidden parts included, to read: `batch.games["round_number"]`.
        self.games = GameState.zeros(size)
        self._finals, self._streams = GameState.zeros(size), Stream.zeros(size)
        self._streams["seed"] = seeds_from(as_seed(seed), np.arange(size))
        self._actions = np.full(size, NONE, np.int64)
        share_out(self._advance, self._chunks, self.threads)
        self._start(np.arange(size))

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming games."""
        self._curriculum.configure(changes)

    def step(self, actions: ArrayLike) -> None:
        """Play one action in each game. If any is illegal, raises `IllegalMoveError` and changes no game."""
        given = as_actions(actions, self.size)
        self._actions[:] = given
        if self._torn:
            raise RuntimeError("an earlier step was cut short by an exception, with only some games moved; start anew")
        replaced = self._replaces_illegal and self._replace()
        share_out(_Part.check, self._parts, self.threads)
        for part in self._parts:
            if part.illegal != NONE:
                index = part.start + part.illegal
                raise IllegalMoveError(f"game {index}: {self.game(index).refusal(given[index])}")
        self._torn, self.replaced[:] = True, replaced
        share_out(self._advance, self._chunks, self.threads)
        self._steps += 1
        self._curriculum.count()
        if self._reward is not None:
            step = Step(self.rewards, self.event_counts, self.event_amounts, self.truncated)
            self.rewards[:] = pay(self._reward, step)
        if self._shaper is not None:
            self.rewards += self._curriculum.strength[:, None] * self._shaper.pay(self.event_counts, self.event_amounts)
            self._shaper.restart(self.ended)
        self._start(self.ended)
        self._torn = False

    def random_actions(self) -> NDArray[np.int64]:
        """Shape (size,): a legal action for each game, drawn evenly. It takes nothing from the games' own luck."""
        share_out(_Part.draw, self._parts, self.threads)
        return self._actions.copy()

    def state(self) -> NDArray[np.float32]:
        """Shape (size, *FULL_STATE.shape): every game whole, counted from its seat to act. For a centralised critic."""
        out, encoder = self._states, FULL_STATE.under(self.ruleset)

        def fill(chunk: _Chunk) -> None:
            encoder.fill(chunk.lanes.games, self.rules, chunk.lanes.to_act, out[chunk.rows])

        share_out(fill, self._chunks, self.threads)
        return out

    @property
    def ended(self) -> NDArray[np.int64]:
        """The indices of the games that the last step ended."""
        return np.flatnonzero(self.terminated | self.truncated)

    def final_observations(self, encoder: str | Encoder | None = None) -> NDArray[np.float32]:
        """Shape (len(ended), players, *shape): what each seat saw as those games ended. `FULL_STATE` gives it all."""
        encoder, ended = find_encoder(encoder or self.encoder).under(self.ruleset), self.ended
        finals = take_records(self._finals, ended.repeat(self.players))
        out = encoder.encode(finals, self.rules, np.tile(np.arange(self.players), len(ended)))
        return out.reshape(len(ended), self.players, *encoder.shape)

    def game(self, index: int) -> Game:
        """A copy of one game, to look at or play on."""
        return Game.resume(self.ruleset, take_records(self.games, np.array([index])))

    def final_game(self, index: int) -> Game:
        """A copy of one of the `ended` games."""
        if not (self.terminated[index] or self.truncated[index]):
            raise BadInputError(f"game {index} did not end in the last step")
        return Game.resume(self.ruleset, take_records(self._finals, np.array([index])))

    def __len__(self) -> int:
        return self.size

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out what is made on demand. The chunks and parts must be: a copied view is a view no longer."""
        return {name: value for name, value in vars(self).items() if not hasattr(Batch, name)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """An unpickled array may be read-only, and a record's dtype one that Numba takes long to recognise."""
        vars(self).update(saved)
        known = {record.dtype: record.dtype for record in (GameState, Stream)}
        for name, value in saved.items():
            if isinstance(value, np.ndarray):
                setattr(self, name, np.require(value, requirements="W").view(known.get(value.dtype, value.dtype)))

    @cached_property
    def rules(self) -> NDArray[Any]:
        return compile_rules(self.ruleset)

    @cached_property
    def _states(self) -> NDArray[np.float32]:
        return np.empty((self.size, *FULL_STATE.under(self.ruleset).shape), np.float32)

    @cached_property
    def _chunks(self) -> list[_Chunk]:
        arrays: tuple[Any, ...] = (
            *(self.games, self._finals, self._streams, self._actions, self.to_act, self.masks, self.rewards),
            *(self.terminated, self.truncated, self.event_counts, self.event_amounts),
        )
        observations = self.observations.reshape(self.size, -1)
        return [
            _Chunk(
                rows,
                Lanes(*(array[rows] for array in arrays)),
                observations[rows],
                open_log() if self.event_counts.size else SILENT,
            )
            for rows in split(self.size, -(-self.size // CHUNK))
        ]

    @cached_property
    def _parts(self) -> list[_Part]:
        return [
            _Part(rows.start, self.games[rows], self._streams[rows], self._actions[rows])
            for rows in split(self.size, max(1, min(self.threads, self.size // _LEAST_PART)))
        ]

    def _replace(self) -> NDArray[np.bool_]:
        """Put legal actions for the illegal ones, and give their places. A number that is no action is left."""
        illegal = illegal_among(self._actions, self.masks)
        self._actions[illegal] = replacements(self.masks[illegal], self._streams["seed"][illegal], self._steps)
        return illegal

    def _start(self, dealt: NDArray[np.int64]) -> None:
        """Of the games that were just dealt, replace those that are to start late or from a scenario."""
        for row, (game, _) in self._curriculum.games(dealt, self.games["chance"]["seed"][dealt]).items():
            index, seat = dealt[row], int(game.state.to_act)
            record_bytes(self.games)[index] = record_bytes(game.states)
            self.to_act[index], self.masks[index] = seat, game.mask()
            self.observations[index] = self.encoder(game, seat)

    def _advance(self, chunk: _Chunk) -> None:
        step_games(chunk.lanes, self._opening, self.rules, chunk.log)
        self.encoder.fill(chunk.lanes.games, self.rules, chunk.lanes.to_act, chunk.observations)
