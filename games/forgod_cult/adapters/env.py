"""`Cult-v0`, the Gymnasium environment."""

import operator
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer, next_seeds
from forgod_core.errors import IllegalMoveError
from forgod_core.memory import forget
from forgod_core.replies import read_action
from forgod_core.reset_options import check_options
from forgod_cult.adapters.episodes import RENDERING, Episodes, Frame, observation_space
from forgod_cult.adapters.stepper import Stepper
from forgod_cult.game import Game
from forgod_cult.names import Outcome
from forgod_cult.notation import action_names
from forgod_cult.replay import Replay
from forgod_cult.ruleset import RulesLike
from forgod_cult.slots import ACTIONS

Observation = NDArray[np.float32]

#: The `check_env` of Gymnasium makes up to 4 illegal moves and that of SB3 up to 11, which deserve no warning.
_CHECKERS_FORFEITS = 15
_TRUNCATED, _FORFEIT = int(Outcome.TRUNCATED), int(Outcome.FORFEIT)


class CultEnv(gymnasium.Env[Any, Any]):
    """An illegal move terminates as a loss, unless `replace_illegal` plays a legal one for it.

    Every info has `action_mask`, `illegal_move` and `unfinished`.
    """

    metadata: dict[str, Any] = RENDERING.copy()

    def __init__(
        self,
        rules: RulesLike = None,
        reward: str = "achievements",
        observe: str = "partial",
        render_mode: str | None = None,
        *,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self._episodes = Episodes(1, rules, reward, observe, render_mode, replace_illegal, aids)
        self._episodes.forfeit_warning.spared = _CHECKERS_FORFEITS
        self._stepper, self.render_mode = Stepper(self._episodes), render_mode
        self.observation_space, self.action_space = observation_space(), gymnasium.spaces.Discrete(ACTIONS)
        self._actions: list[int] = []
        self._is_under_way = False

    @property
    def game(self) -> Game:
        """A copy of the game, hidden parts included."""
        return self._episodes.game(0)

    def replay(self) -> Replay:
        """The episode so far."""
        game = self.game
        return Replay(game.ruleset, int(game.state.seed), (*self._episodes.actions_before(0), *self._actions))

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming episodes."""
        self._episodes.curriculum.configure(changes)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the game of `Game(seed=seed)`. Resets without a seed draw their games from `np_random`."""
        check_options(options)
        dealer = Dealer(self.np_random, self.np_random_seed) if seed is None else Dealer.seeded(seed)
        self._episodes.restart(np.zeros(1, np.int64), next_seeds([dealer]))
        forget(self)
        self._np_random, self._np_random_seed = dealer
        self._actions, self._is_under_way = [], True
        observations, masks = self._episodes.observe()
        return observations[0], {"action_mask": masks[0], "illegal_move": False, "unfinished": False}

    def step(self, action: SupportsIndex | str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise ResetNeeded("no episode is under way: call reset() first")
        if isinstance(action, str):
            action = read_action(action, action_names(self._episodes.batch.ruleset), self.action_masks())
        number = operator.index(action)
        if not 0 <= number < ACTIONS:
            raise IllegalMoveError(f"action {number} is not one of 0 to {ACTIONS - 1}")
        episodes, is_replaced = self._episodes, False
        if episodes.replaces_illegal:
            is_replaced, number = episodes.replace(actions := np.array([number])).item(), actions.item()
        observation, mask, reward, outcome = self._stepper.step(number)
        episodes.curriculum.count()
        if episodes.is_shaped:
            reward += episodes.take_shaping().item()
        is_cut, is_illegal, self._is_under_way = outcome == _TRUNCATED, outcome == _FORFEIT, not outcome
        if is_illegal:
            episodes.forfeit_warning.add()
        else:
            self._actions.append(number)
        info = {"action_mask": mask, "illegal_move": is_illegal or is_replaced, "unfinished": is_cut}
        return observation, reward, not (self._is_under_way or is_cut), is_cut, info

    def action_masks(self) -> NDArray[np.int8]:
        """Shape (ACTIONS,): 1 for each legal action. It is never empty: a game that is over allows `wait` alone."""
        return np.asarray(self._episodes.masks()[0])

    def render(self) -> Frame:
        return self._episodes.render(0)
