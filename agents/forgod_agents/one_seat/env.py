"""`ForGod-v0`, the Gymnasium environment."""

import operator
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from forgod_agents.loop.tables import fill_masks
from forgod_agents.one_seat.episodes import OPTIONS, Episodes, OpponentsLike, Results
from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer
from forgod_core.replies import read_action
from forgod_core.reset_options import check_options
from forgod_env import Game
from forgod_env.adapters.spaces import action_space, encoder_space
from forgod_env.engine.state import NONE
from forgod_env.notation import move_texts
from forgod_env.observations import Encoder
from forgod_env.options import ClassesLike
from forgod_env.render.display import RENDERING, Frame
from forgod_env.replay import Replay
from forgod_env.rewards import Reward
from forgod_env.ruleset import RulesLike

Observation = NDArray[np.float32]
StepResult = tuple[Observation, float, bool, bool, dict[str, Any]]

#: The `check_env` of Gymnasium makes up to 4 illegal moves and that of SB3 up to 11, which deserve no warning.
_CHECKERS_FORFEITS = 15


class OneSeatEnv(gymnasium.Env[Any, Any]):
    """One seat of For God. A step plays the learner's move, then the opponents' until the learner must decide again.

    `seat` None draws the learner's seat for each episode. At `max_rounds`, `round_cap="truncate"` truncates with reward
    0, and `"lose"` terminates as a loss. So does an illegal move, unless `replace_illegal` plays a legal one for it.
    Every info has `action_mask`, `seat`, `illegal_move` and `unfinished` (the game was stopped at `max_rounds`). Of
    what `reward` gives for a whole step, the learner is paid its own seat's column.
    """

    metadata: dict[str, Any] = RENDERING.copy()

    def __init__(
        self,
        players: int = 4,
        opponents: OpponentsLike = "pilgrim",
        rules: RulesLike = None,
        classes: ClassesLike = None,
        observation: str | Encoder = "vector",
        seat: int | None = None,
        round_cap: str = "truncate",
        render_mode: str | None = None,
        reward: Reward | None = None,
        *,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self._episodes = Episodes(
            1,
            players=players,
            opponents=opponents,
            rules=rules,
            classes=classes,
            observation=observation,
            seat=seat,
            round_cap=round_cap,
            render_mode=render_mode,
            reward=reward,
            replace_illegal=replace_illegal,
            aids=aids,
        )
        self._episodes.forfeit_warning.spared = _CHECKERS_FORFEITS
        self.render_mode = render_mode
        self.observation_space = encoder_space(self._episodes.encoder)
        self.action_space = action_space(self._episodes.ruleset)
        self._action = np.zeros(1, np.int64)
        self._deciding = False  # Whether a game waits for the learner's move.

    @property
    def game(self) -> Game:
        """A copy of the game, hidden parts included."""
        self._episodes.check_ready()
        return self._episodes.arena.game(0)

    def replay(self) -> Replay:
        """The episode so far, with the opponents' moves and names."""
        return self._episodes.replay(0)

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios`, `fade_steps` or `opponents`. An episode under way keeps its own."""
        self._episodes.configure(changes)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the game of `Game(seed=seed)`. Resets without a seed draw their games from `np_random`.

        `options={"scenario": path_or_dict}` starts where that scenario's moves end, by default in the seat to act.
        """
        episodes, scenario = self._episodes, check_options(options, *OPTIONS).get("scenario")
        episodes.dealers[0] = Dealer(self.np_random, self.np_random_seed)
        episodes.reset(episodes.everywhere, [seed], [scenario])
        self._np_random, self._np_random_seed = episodes.dealers[0]
        self._deciding = episodes.arena.to_act.item() != NONE
        if self.render_mode == "human":
            self.render()
        return self._observe(), self._info()

    def step(self, action: SupportsIndex | str) -> StepResult:
        if isinstance(action, str):
            names = move_texts(self._episodes.players, self._episodes.seats.item(), self.game.notation)
            action = read_action(action, names, self.action_masks())
        episodes, action = self._episodes, operator.index(action)
        # `Episodes.step` would do for every move, but for one game its array operations cost several times the play.
        if not (self._deciding and episodes.ready and 0 <= action < episodes.actions):
            return self._last_step(action)
        self._action[0] = action
        if not episodes.try_play(episodes.everywhere, self._action):
            return self._last_step(action)
        episodes.curriculum.count()
        if episodes.pays_events or episodes.arena.to_act.item() == NONE:
            return self._finish(episodes.settle(forfeits=np.empty(0, np.int64)))
        if self.render_mode == "human":
            self.render()
        return self._observe(), 0.0, False, False, self._info()

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (actions,): 1 for each legal move. It is never empty: a game that is over allows `end` alone."""
        if not (self._deciding and self._episodes.ready):
            mask: NDArray[np.int8] = self._episodes.masks()[0]
            return mask
        mask = np.empty(self._episodes.actions, np.int8)
        fill_masks(self._episodes.arena.states, mask[None])
        return mask

    def render(self) -> Frame:
        return self._episodes.render(0)

    def close(self) -> None:
        self._episodes.display.close()

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _action=saved["_action"].copy())  # Pickle's protocol 5 may hand it back read-only.

    def _last_step(self, action: int) -> StepResult:
        if self._episodes.ready and self._episodes.ended[0]:
            raise ResetNeeded("the episode has ended: call reset() first")
        return self._finish(self._episodes.step([action]))

    def _finish(self, results: Results) -> StepResult:
        self._deciding = not self._episodes.ended.item()
        if self.render_mode == "human":
            self.render()
        ending = results.rewards.item(), results.terminated.item(), results.truncated.item()
        info = self._info(results.illegal_move.item(), results.unfinished.item())
        return self._observe(), *ending, info

    def _observe(self) -> Observation:
        episodes = self._episodes
        arena, out = episodes.arena, np.empty(episodes.encoder.shape, np.float32)
        episodes.encoder.fill(arena.states, arena.rules, episodes.seats, out.ravel()[None])
        return out

    def _info(self, illegal_move: bool = False, unfinished: bool = False) -> dict[str, Any]:
        mask, seat = self.action_masks(), self._episodes.seats.item()
        return {"action_mask": mask, "seat": seat, "illegal_move": illegal_move, "unfinished": unfinished}
