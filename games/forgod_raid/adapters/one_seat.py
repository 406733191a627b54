"""One seat of a fight as a Gymnasium environment. Other agents play the rest."""

from collections.abc import Collection
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from forgod_core.memory import forget
from forgod_core.options import whole_number
from forgod_core.replies import read_action
from forgod_raid.adapters.parallel import AGENTS, RaidEnv
from forgod_raid.agents import EXPERT, Agent, find_agent
from forgod_raid.limits import PLAYERS
from forgod_raid.notation import ACTION_NAMES
from forgod_raid.party import PartyLike
from forgod_raid.ruleset import RulesLike

Observation = NDArray[np.float32]


def lineup_round(seats: Collection[int], ally: Agent) -> list[Agent | None]:
    return [None if seat in seats else ally for seat in range(PLAYERS)]


class SeatEnv(gymnasium.Env[Observation, np.int64]):
    """Its observation is flat. The mask is `action_mask` in the info, and `action_masks()` for MaskablePPO."""

    metadata = {key: RaidEnv.metadata[key] for key in ("render_modes", "render_fps")}

    def __init__(
        self, boss: RulesLike = None, party: PartyLike = None, seat: int = 1, allies: object = EXPERT, **options: Any
    ) -> None:
        """The options are those of `RaidEnv`."""
        self.raid = RaidEnv(boss, party, mask_in_info=True, **options)
        self.seat = whole_number("seat", seat, 0, PLAYERS - 1)
        self.configure(allies=allies)
        self._agent, self.render_mode = AGENTS[self.seat], self.raid.render_mode
        self.observation_space = self.raid.observation_space(self._agent)
        self.action_space = self.raid.action_space(self._agent)

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios`, `fade_steps` or `allies`. An episode under way keeps its own."""
        lineup = lineup_round([self.seat], find_agent(changes["allies"])) if "allies" in changes else self.raid.lineup
        self.raid.curriculum.configure(changes, "allies")
        self.raid.lineup = lineup

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        fight_seed = int(self.np_random.integers(2**63)) if seed is None else seed
        observations, infos = self.raid.reset(fight_seed, options)
        forget(self)
        return self._own(observations, infos)

    def step(self, action: np.int64 | int | str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if isinstance(action, str) and self.raid.agents:
            action = read_action(action, ACTION_NAMES, self._mask)
        observations, *results, infos = self.raid.step(dict.fromkeys(AGENTS, 0) | {self._agent: action})
        observation, info = self._own(observations, infos)
        reward, terminated, truncated = (each[self._agent] for each in results)
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask.astype(bool)

    def render(self) -> Any:
        return self.raid.render()

    def _own(self, observations: dict[str, Any], infos: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        self._mask: NDArray[np.int8] = infos[self._agent]["action_mask"]
        return observations[self._agent], infos[self._agent]
