"""One fight as a PettingZoo Parallel environment."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from forgod_core.curriculum import Aids
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.memory import forget
from forgod_core.mistakes import show
from forgod_core.options import as_seed
from forgod_core.replacing import replacements
from forgod_raid.adapters.curriculum import Position, RaidCurriculum
from forgod_raid.adapters.options import Payment, check_render_mode, opening_of, with_waste
from forgod_raid.agents import Agent
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.fights import CALLERS, Fights, check_legal, observations_of
from forgod_raid.limits import PLAYERS, STEP_SECONDS
from forgod_raid.loop.entries import score_of
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening, find_phase
from forgod_raid.party import PartyLike
from forgod_raid.render.picture import draw
from forgod_raid.replay import Replay, Result
from forgod_raid.ruleset import RulesLike
from forgod_raid.sight.layout import SIZE
from forgod_raid.sight.secrets import SECRETS, secrets_of

AGENTS = tuple(f"p{seat}" for seat in range(PLAYERS))
ByAgent = dict[str, Any]


class RaidEnv(ParallelEnv):  # type: ignore[misc]
    """The agents `p0` to `p3` all act at each step, also while they are down, and all get the same reward."""

    metadata = {"name": "raid_v0", "render_modes": ["rgb_array"], "render_fps": round(1 / STEP_SECONDS)}
    entries, actions = SIZE, ACTIONS

    def __init__(
        self,
        boss: RulesLike = None,
        party: PartyLike = None,
        *,
        reward: str = "dense",
        strict: bool = False,
        render_mode: str | None = None,
        replace_illegal: bool = False,
        mask_in_info: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        """An illegal action does nothing, and sets `illegal` in that agent's info. With `strict`, it raises.

        With `replace_illegal` a legal one is played for it. With `mask_in_info` an observation is the array alone.
        """
        self.opening, self.render_mode = opening_of(boss, party), check_render_mode(render_mode)
        self._payment, self._is_strict = Payment.of(reward, aids.get("shaping")), strict
        self._replaces_illegal, self._mask_in_info = replace_illegal, mask_in_info
        self.curriculum = RaidCurriculum(1, self.opening, aids)
        self.possible_agents, self.agents = list(AGENTS), list[str]()
        self.observation_spaces = {agent: self._observation_space() for agent in AGENTS}
        self.action_spaces = {agent: spaces.Discrete(self.actions) for agent in AGENTS}
        self.state_space = spaces.Box(-1, 1, (PLAYERS * self.entries + SECRETS,), np.float32)
        #: Who plays the seats that are not the caller's, from the next reset on.
        self.lineup: Sequence[Agent | None] = CALLERS
        self._seeds: np.random.Generator | None = None
        self._fights: Fights | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming episodes."""
        self.curriculum.configure(changes)

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        """The option `phase`, a name or a number from 1, plays that phase alone."""
        phase, drawn = find_phase((options or {}).get("phase"), self.opening.boss), self._next_seed(seed)
        starts = {} if phase else self.curriculum.fights([0], [drawn])
        start = starts.get(0, replace(self.opening, phase=phase))
        if isinstance(start, Position):
            self._resume(start)
        else:
            self._begin(with_waste(start, self.lineup), drawn)
        self.agents = list(AGENTS)
        return self._show({agent: {} for agent in AGENTS})

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        chosen, infos = self._read(actions)
        reward, outcome = self._play(chosen)
        return self._results(reward, outcome, infos)

    def state(self) -> NDArray[np.float32]:
        """All four observations, and then what they hide: threat, and when each pattern is due."""
        return np.concatenate([*self._observe()[0], secrets_of(self.fights.records[0])])

    def render(self) -> NDArray[np.uint8] | None:
        return None if self.render_mode is None else draw(self.fights.records[0], self._playing.boss)

    def replay(self) -> Replay:
        """The fight so far, to `save`."""
        return Replay(self._playing, int(self.fights.seeds[0]), tuple(self._history), Result.of(self.fights))

    @property
    def fights(self) -> Fights:
        if self._fights is None:
            raise RuntimeError("call reset first")
        return self._fights

    def _observation_space(self) -> spaces.Box | spaces.Dict:
        observation, mask = spaces.Box(-1, 1, (self.entries,), np.float32), spaces.Box(0, 1, (self.actions,), np.int8)
        return observation if self._mask_in_info else spaces.Dict({"observation": observation, "action_mask": mask})

    def _next_seed(self, seed: int | None) -> np.uint64:
        """With no seed, the fights go on from the last one that was given."""
        if seed is not None or self._seeds is None:
            self._seeds = seeding.np_random(None if seed is None else int(as_seed(seed)))[0]
        return self._seeds.integers(2**64, dtype=np.uint64) if seed is None else as_seed(seed)

    def _begin(self, opening: Opening, seed: np.uint64) -> None:
        self._playing, self._fights = opening, Fights([opening], np.array([seed]), [self.lineup])
        self._history, self._score = list[tuple[int, ...]](), 0.0
        forget(self)

    def _resume(self, position: Position) -> None:
        replay = position.replay
        self._begin(replay.opening, np.uint64(replay.seed))
        position.write(self.fights.records)
        self.fights.log["length"] = 0  # It tells of the fight's first moment, which is long past.
        self._history, self._score = list(replay.actions), score_of(self.fights.records, self._payment.scores_sparsely)

    def _observe(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        observations, masks = observations_of(self.fights.records)
        return observations[0], masks[0]

    def _show(self, infos: ByAgent) -> tuple[ByAgent, ByAgent]:
        """The observations, and the infos that go with them."""
        observations, masks = self._observe()
        self._masks, seats = masks.copy(), list(enumerate(AGENTS))
        if self._mask_in_info:
            masked = {agent: infos[agent] | {"action_mask": masks[seat]} for seat, agent in seats}
            return dict(zip(AGENTS, observations, strict=True)), masked
        return {agent: {"observation": observations[seat], "action_mask": masks[seat]} for seat, agent in seats}, infos

    def _read(self, actions: Mapping[str, Any]) -> tuple[list[int], ByAgent]:
        """Each seat's legal action, and the infos."""
        if not self.agents:
            raise RuntimeError("no fight is under way; call reset")
        chosen, infos = [0] * PLAYERS, dict[str, Any]({agent: {} for agent in AGENTS})
        for seat, agent in enumerate(AGENTS):
            try:
                action = operator.index(actions[agent])
            except (KeyError, TypeError):
                raise BadInputError(
                    f"step needs a whole number for each of {', '.join(AGENTS)}, not {show(actions)}"
                ) from None
            if 0 <= action < self.actions and self._masks[seat, action]:
                chosen[seat] = action
            elif self._replaces_illegal and 0 <= action < self.actions:
                moment = self._moment() * PLAYERS + seat
                chosen[seat] = replacements(self._masks[seat, None], self.fights.seeds, moment).item()
                infos[agent]["illegal"] = True
            elif self._is_strict or not 0 <= action < self.actions:
                self._refuse(seat, action)
            else:
                infos[agent]["illegal"] = True
        self.curriculum.count()
        return chosen, infos

    def _moment(self) -> int:
        """What tells this step from the others of its fight."""
        return int(self.fights.records[0].tick)

    def _refuse(self, seat: int, action: int) -> None:
        if 0 <= action < ACTIONS:
            check_legal(self.fights.records, np.eye(1, PLAYERS, seat, np.int64) * action)
        raise IllegalMoveError(f"p{seat}: its mask does not allow the action {action}")

    def _play(self, chosen: list[int]) -> tuple[float, Outcome]:
        fights, before = self.fights, self._score
        fights.actions[0] = chosen
        goes_on = fights.step()
        self._history.append(tuple(fights.actions[0].tolist()))
        self._score = score_of(fights.records, self._payment.scores_sparsely)
        outcome = Outcome.UNDER_WAY if goes_on else Outcome(fights.records[0].outcome)
        strength = self.curriculum.strength.item()
        return self._payment.rewards(self._score - before, outcome == Outcome.CLEAR, strength), outcome

    def _results(
        self, reward: float, outcome: Outcome, infos: ByAgent
    ) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        if outcome != Outcome.UNDER_WAY:
            self.agents = []
            for info in infos.values():
                info["outcome"] = outcome.word
        terminated, truncated = outcome in (Outcome.CLEAR, Outcome.WIPE), outcome == Outcome.TRUNCATED
        rewards, terminations, truncations = (dict.fromkeys(AGENTS, each) for each in (reward, terminated, truncated))
        observations, infos = self._show(infos)
        return observations, rewards, terminations, truncations, infos
