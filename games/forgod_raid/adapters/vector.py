"""The native Gymnasium `VectorEnv`, which `gymnasium.make_vec` makes."""

from dataclasses import replace
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes
from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer, Dealers
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.memory import Memories
from forgod_core.options import as_seed, whole_number
from forgod_core.reset_options import check_options
from forgod_core.simulators import Indices
from forgod_core.vector_env import Flags, Infos, NativeVectorEnv, Observations, SeedsLike, marking
from forgod_raid.adapters.curriculum import RaidCurriculum
from forgod_raid.adapters.one_seat import SeatEnv, lineup_round
from forgod_raid.adapters.options import Payment, check_render_mode, opening_of, with_waste
from forgod_raid.adapters.streams import FightStreams
from forgod_raid.agents import EXPERT, find_agent
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.engine.events import Log
from forgod_raid.fights import check_legal, restored
from forgod_raid.limits import PLAYERS
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import PartyLike
from forgod_raid.render.picture import draw
from forgod_raid.ruleset import RulesLike
from forgod_raid.sight.layout import SIZE
from forgod_raid.turns import Turns

#: Each fight has room for a step's events, which is a third of a megabyte.
MAX_ENVS = 8192
#: As `seat`, it gives each seat a row, so that one policy can learn to play them all.
ALL = "all"
_WORDS = np.array([None if each == Outcome.UNDER_WAY else each.word for each in Outcome], object)


class SeatVectorEnv(NativeVectorEnv):
    """Gives what a `SyncVectorEnv` of `SeatEnv`s gives, with all the fights stepped in compiled code.

    With `seat="all"`, each four rows are the seats of one fight, which has the seed of the first of them.
    It takes the arguments of `gymnasium.make` too. `disable_env_checker` changes nothing: the checks are made in here.
    """

    metadata: dict[str, Any] = SeatEnv.metadata.copy()

    def __init__(
        self,
        num_envs: int = 1,
        boss: RulesLike = None,
        party: PartyLike = None,
        seat: int | str = 1,
        allies: object = EXPERT,
        *,
        reward: str = "dense",
        strict: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        #: The seats that have rows.
        self.seats = [*range(PLAYERS)] if seat == ALL else [whole_number("seat", seat, 0, PLAYERS - 1)]
        size, spare = divmod(num_envs := whole_number("num_envs", num_envs, 1, MAX_ENVS), len(self.seats))
        if spare:
            raise BadInputError(f"num_envs must be a multiple of {PLAYERS}, a row for each seat, not {num_envs}")
        self._opening, self._payment = opening_of(boss, party), Payment.of(reward, aids.get("shaping"))
        self._curriculum, self._ally = RaidCurriculum(size, self._opening, aids), find_agent(allies)
        self._is_strict, self._replaces_illegal = strict, replace_illegal
        self._streams = FightStreams([self._opening], np.zeros(size, np.uint64), SIZE, self._payment.scores_sparsely)
        self._allies, self._steps = np.full(size, None, object), np.zeros(size, np.int64)
        self._log, self._is_followed = Log.zeros(size), False
        #: The fights that have ended and are not yet restarted.
        self._due = np.zeros(0, np.int64)
        each = spaces.Box(-1, 1, (SIZE,), np.float32), spaces.Discrete(ACTIONS)
        super().__init__(num_envs, each, Dealers(), autoreset_mode, max_episode_steps)
        self.render_mode, self.memories = check_render_mode(render_mode), Memories()

    @property
    def records(self) -> NDArray[Any]:
        """The engine's record of each fight, hidden parts included, to read."""
        if self._allies[0] is None:
            raise ResetNeeded("call reset() first")
        return self._streams.fights

    @property
    def log(self) -> NDArray[Any]:
        """Each fight's events of the last step. That costs time, so it is kept only once an agent has asked for it."""
        self._is_followed = True
        return self._log

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios`, `fade_steps` or `allies`. An episode under way keeps its own."""
        ally = find_agent(changes.get("allies", self._ally))
        self._curriculum.configure(changes, "allies")
        self._ally = ally

    def reset(self, *, seed: SeedsLike = None, options: dict[str, Any] | None = None) -> tuple[Observations, Infos]:
        """Start new fights. With one `seed`, row i has `seed + i`. `options` may have `phase` and `reset_mask`."""
        known, each = check_options(options, "phase", "reset_mask"), len(self.seats)
        marked, seeds = self._reset_mask(known)[::each], self._seeds(seed)[::each]
        phase, chosen = find_phase(known.get("phase"), self._opening.boss), np.flatnonzero(marked)
        if not marked.all() and self._allies[0] is None:
            raise ResetNeeded("call reset() with no reset_mask first")
        given = {fight: first for fight in chosen.tolist() if (first := seeds[fight]) is not None}
        self._dealers.update({fight * each: Dealer.seeded(first) for fight, first in given.items()})
        self._restart(chosen, given, phase)
        return self._own(self._streams.observations), self._infos(marked)

    def step(self, actions: Any) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Infos]:
        streams, due = self._streams, self._due
        self._check_restarts(due)
        is_played = np.ones(len(self.records), np.bool_)
        is_played[due] = False
        illegal = self._read(actions, is_played)
        rewards, outcomes = self._play(is_played)
        terminated, truncated = np.isin(outcomes, (Outcome.CLEAR, Outcome.WIPE)), outcomes == Outcome.TRUNCATED
        if self._max_steps is not None:
            truncated |= is_played & (self._steps >= self._max_steps)
        self._restart(due, {})
        self._due, everywhere = np.flatnonzero(ended := terminated | truncated), np.ones_like(is_played)
        if self.autoreset_mode == AutoresetMode.SAME_STEP and len(self._due):
            finals = self._finals(ended, illegal, outcomes)
            self._restart(self._due, {})
            infos = self._infos(everywhere, illegal & ~self._rows(ended)) | finals
        else:
            infos = self._infos(everywhere, illegal, outcomes)
        rewards, terminated, truncated = map(self._rows, (rewards, terminated, truncated))
        return self._own(streams.observations), rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return self._own(self._streams.masks).astype(np.bool_)

    def render(self) -> tuple[Any, ...]:
        if self.render_mode is None:
            return (None,) * self.num_envs
        pictures = [draw(fight, self._streams.bosses[fight.setup.boss]) for fight in self.records]
        return tuple(picture for picture in pictures for _ in self.seats)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(restored(saved))

    def _read(self, actions: Any, is_played: Flags) -> Flags:
        """Write every seat's legal action into the streams, and give the rows whose own were illegal."""
        given, streams = np.asarray(actions), self._streams
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise BadInputError(f"actions must be {self.num_envs} integers, not {given.dtype} of shape {given.shape}")
        given = given * self._rows(is_played)
        if len(strays := np.flatnonzero((given < 0) | (given >= ACTIONS))):
            raise IllegalMoveError(f"row {strays[0]}: action {given[strays[0]]} is not one of 0 to {ACTIONS - 1}")
        streams.actions[:] = 0
        streams.actions[:, self.seats] = given.reshape(len(is_played), -1)
        illegal = streams.replace_illegal() if self._replaces_illegal else streams.illegal()
        if self._is_strict:
            check_legal(streams.fights, streams.actions)
        if not self._replaces_illegal:
            streams.actions[illegal] = 0
        self._ask_allies(is_played)
        return np.asarray(self._own(illegal) & self._rows(is_played))

    def _ask_allies(self, is_played: Flags) -> None:
        theirs = ~np.isin(np.arange(PLAYERS), self.seats)
        for ally in {id(ally): ally for ally in self._allies}.values():
            joins = is_played & np.array([each is ally for each in self._allies])
            if len((turns := Turns(self, self, joins[:, None] & theirs)).games):
                self._streams.actions[turns.games, turns.seats] = ally.choose(turns)

    def _play(self, is_played: Flags) -> tuple[NDArray[np.float64], Indices]:
        """The rewards and the outcomes. A fight that ends stays as it ended."""
        streams = self._streams
        streams.episodes[~is_played] = streams.rewards[~is_played] = streams.ended[~is_played] = 0
        self._log["on"], self._log["length"] = True, 0
        if self._is_followed:
            for fight in range(len(is_played)):
                streams.advance(slice(fight, fight + 1), self._log[fight : fight + 1])
        else:
            streams.advance(slice(None))
        for fight in np.flatnonzero(streams.ended).tolist():
            record_bytes(streams.fights)[fight] = record_bytes(streams.finals)[fight]
            streams.observe(slice(fight, fight + 1))
        self._steps += 1
        self._curriculum.count(is_played)
        outcomes = streams.fights["outcome"].astype(np.int64)
        gains = streams.rewards.astype(np.float64)
        return self._payment.rewards(gains, outcomes == Outcome.CLEAR, self._curriculum.strength), outcomes

    def _restart(self, chosen: Indices, given: dict[int, int], phase: int | None = None) -> None:
        """A fight has its `given` seed, or else its dealer's next."""
        if not len(chosen):
            return
        seeds = [as_seed(given[fight] if fight in given else self._next_seed(fight)) for fight in chosen.tolist()]
        starts = {} if phase else self._curriculum.fights(chosen, seeds)
        for index, (fight, seed) in enumerate(zip(chosen.tolist(), seeds, strict=True)):
            if isinstance(start := starts.get(index, replace(self._opening, phase=phase)), Opening):
                start = with_waste(start, lineup_round(self.seats, self._ally))
            (begun,) = self._streams.start(fight, start, seed)
            self._log["length"][fight] = told = begun["length"]
            self._log["entries"][fight, :told] = begun["entries"][:told]
        self._allies[chosen], self._steps[chosen], self._due = self._ally, 0, np.setdiff1d(self._due, chosen)
        self.memories.forget(chosen)

    def _next_seed(self, fight: int) -> int:
        return int(self._dealers[fight * len(self.seats)].np_random.integers(2**63))

    def _own(self, by_seat: NDArray[Any]) -> NDArray[Any]:
        """A new array of the rows, from one of shape (fights, players, ...)."""
        return by_seat.take(self.seats, axis=1).reshape(self.num_envs, *by_seat.shape[2:])

    def _rows(self, by_fight: NDArray[Any]) -> NDArray[Any]:
        return by_fight.repeat(len(self.seats))

    def _infos(self, marked: Flags, illegal: Flags | None = None, outcomes: Indices | None = None) -> Infos:
        """The rows of the fights that are not `marked` are zero."""
        rows = self._rows(marked)
        infos = marking({"action_mask": self._own(self._streams.masks) * rows[:, None]}, rows)
        if illegal is not None and (flagged := illegal & rows).any():
            infos |= marking({"illegal": flagged}, flagged)
        if outcomes is not None and (over := self._rows(outcomes != Outcome.UNDER_WAY)).any():
            infos |= marking({"outcome": self._rows(_WORDS[outcomes])}, over)
        return infos

    def _finals(self, ended: Flags, illegal: Flags, outcomes: Indices) -> Infos:
        rows, seen = self._rows(ended), self._own(self._streams.observations)
        observations = np.full(self.num_envs, None, object)
        for row in np.flatnonzero(rows).tolist():
            observations[row] = seen[row]
        return marking({"final_obs": observations, "final_info": self._infos(ended, illegal, outcomes)}, rows)
