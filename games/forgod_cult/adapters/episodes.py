"""What the single and the vector environment share."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from forgod_core.errors import BadInputError
from forgod_core.forfeits import ForfeitWarning
from forgod_cult.batch import Batch, Indices, Seeds
from forgod_cult.engine.state import State
from forgod_cult.game import Game
from forgod_cult.names import Outcome
from forgod_cult.render import render_picture, render_text
from forgod_cult.ruleset import RulesLike, load_rules
from forgod_cult.sight.layout import BOUND, OBSERVATIONS

Flags = NDArray[np.bool_]
Frame = str | NDArray[np.uint8] | None

#: Each render mode, and what draws a game in it. It is told whether to show what is hidden.
RENDERERS: dict[str, Callable[[Game, bool], Frame]] = {"ansi": render_text, "rgb_array": render_picture}
RENDERING: dict[str, Any] = {"render_modes": list(RENDERERS), "render_fps": 4}

_USE_MASKS = 'Choose among the actions that info["action_mask"] or action_masks() allows.'
_IS_TERMINAL = np.array([outcome not in (Outcome.UNDER_WAY, Outcome.TRUNCATED) for outcome in Outcome])
_TRUNCATED, _FORFEIT = int(Outcome.TRUNCATED), int(Outcome.FORFEIT)


class Results(NamedTuple):
    rewards: NDArray[np.float64]
    terminated: Flags
    truncated: Flags
    illegal_move: Flags


def observation_space() -> spaces.Box:
    return spaces.Box(-BOUND, BOUND, (OBSERVATIONS,), np.float32)


def check_choice(name: str, given: object, allowed: Collection[object]) -> None:
    if given not in allowed:
        raise BadInputError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {given!r}")


class Episodes:
    def __init__(self, size: int, rules: RulesLike, reward: str, observe: str, render_mode: str | None) -> None:
        check_choice("reward", reward, ("achievements", "win"))
        check_choice("observe", observe, ("partial", "full"))
        check_choice("render_mode", render_mode, (None, *RENDERERS))
        self.pays_wins, self.is_full, self.render_mode = reward == "win", observe == "full", render_mode
        self.batch, self.is_ready = Batch(load_rules(rules), State.zeros(size)), False
        self.forfeit_warning = ForfeitWarning(_USE_MASKS)

    def check_ready(self) -> None:
        if not self.is_ready:
            raise ResetNeeded("call reset() first")

    def restart(self, rows: Indices, seeds: Seeds) -> None:
        self.batch.restart(rows, seeds)
        self.is_ready = True

    def step(self, actions: Indices, ignored: Indices | None = None) -> Results:
        """The `ignored` games are about to be restarted, and have no results."""
        rewards, outcomes = self.batch.step(actions, self.pays_wins)
        if ignored is not None and len(ignored):
            rewards[ignored] = outcomes[ignored] = 0
        illegal = outcomes == _FORFEIT
        self.forfeit_warning.add(int(np.count_nonzero(illegal)))
        return Results(rewards, _IS_TERMINAL[outcomes], outcomes == _TRUNCATED, illegal)

    def observe(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        return self.batch.observe(self.is_full)

    def masks(self) -> NDArray[np.int8]:
        self.check_ready()
        return np.array(self.batch.states["legal"])

    def game(self, index: int) -> Game:
        self.check_ready()
        row = range(len(self.batch))[index]
        return Game.of(self.batch.copy(slice(row, row + 1)))

    def render(self, index: int) -> Frame:
        return None if self.render_mode is None else RENDERERS[self.render_mode](self.game(index), self.is_full)
