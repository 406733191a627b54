"""What the single and the vector environment share."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from forgod_core.compiling.records import record_bytes, take_records
from forgod_core.curriculum import Aids, Curriculum, shaping_name
from forgod_core.errors import BadInputError
from forgod_core.forfeits import ForfeitWarning
from forgod_core.replacing import replacements
from forgod_core.vector_env import Flags
from forgod_cult.agents import Steward
from forgod_cult.batch import Batch, Indices, Seeds
from forgod_cult.curriculum import VALUE_REWARD, load_scenario, start_late
from forgod_cult.engine.state import State
from forgod_cult.game import Game
from forgod_cult.names import Outcome
from forgod_cult.render import render_picture, render_text
from forgod_cult.replay import Replay
from forgod_cult.ruleset import RulesLike, load_rules
from forgod_cult.scoring import values
from forgod_cult.sight.layout import BOUND, OBSERVATIONS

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
    def __init__(
        self,
        size: int,
        rules: RulesLike,
        reward: str,
        observe: str,
        render_mode: str | None,
        replace_illegal: bool,
        aids: Aids,
    ) -> None:
        check_choice("reward", reward, ("achievements", "win"))
        check_choice("observe", observe, ("partial", "full"))
        check_choice("render_mode", render_mode, (None, *RENDERERS))
        self.pays_wins, self.is_full, self.render_mode = reward == "win", observe == "full", render_mode
        self.batch, self.is_ready = Batch(load_rules(rules), State.zeros(size)), False
        self.forfeit_warning = ForfeitWarning(_USE_MASKS)
        self.replaces_illegal = replace_illegal
        self.is_shaped = shaping_name(aids.get("shaping"), ["progress"]) is not None
        self.curriculum = Curriculum(size, partial(load_scenario, self.batch.ruleset), aids)
        #: The decisions that each game had behind it as its episode began, and those of them that a scenario made.
        self.first_decisions, self._scripted = np.zeros(size, np.int64), dict[int, tuple[int, ...] | None]()
        self._values = np.zeros(size)

    def check_ready(self) -> None:
        if not self.is_ready:
            raise ResetNeeded("call reset() first")

    def restart(self, rows: Indices, seeds: Seeds) -> None:
        batch = self.batch
        batch.restart(rows, seeds)
        for index, (scenario, rng) in self.curriculum.starts(rows, seeds).items():
            row = int(rows[index])
            self._scripted[row] = None if scenario is None else scenario.actions
            if scenario is None:
                start_late(Batch(batch.ruleset, batch.states[row : row + 1]), Steward(), [rng.random()])
            else:
                record_bytes(batch.states)[row] = record_bytes(scenario.batch.states)
        self.first_decisions[rows] = batch.states["decisions"][rows]
        if self.is_shaped:
            self._values[rows] = values(take_records(batch.states, rows), batch.ruleset)
        self.is_ready = True

    def step(self, actions: Indices, ignored: Indices) -> Results:
        """The `ignored` games are about to be restarted, and have no results."""
        stepped = np.ones(len(actions), np.bool_)
        stepped[ignored] = False
        replaced = self.replaces_illegal and self.replace(actions)
        rewards, outcomes = self.batch.step(actions, self.pays_wins)
        self.curriculum.count(stepped)
        if self.is_shaped:
            rewards += self.take_shaping()
        if len(ignored):
            rewards[ignored] = outcomes[ignored] = 0
        forfeits = outcomes == _FORFEIT
        self.forfeit_warning.add(int(np.count_nonzero(forfeits)))
        return Results(rewards, _IS_TERMINAL[outcomes], outcomes == _TRUNCATED, forfeits | (replaced & stepped))

    def replace(self, actions: Indices) -> Flags:
        """Put legal actions for the illegal ones, and give their places."""
        states = self.batch.states
        illegal: Flags = states["legal"][np.arange(len(actions)), actions] == 0
        actions[illegal] = replacements(*(states[name][illegal] for name in ("legal", "seed", "decisions")))
        return illegal

    def take_shaping(self) -> NDArray[np.float64]:
        """What each game has earned since it was last asked."""
        before, self._values = self._values, values(self.batch.states, self.batch.ruleset)
        return VALUE_REWARD * self.curriculum.strength * (self._values - before)

    def actions_before(self, row: int) -> tuple[int, ...]:
        """Those that led to the start of an episode. The steward's are not kept, since it makes them again."""
        if not (count := self.first_decisions.item(row)):
            return ()
        seed = int(self.batch.states["seed"][row])
        return self._scripted[row] or tuple(Replay.record(Steward(), self.batch.ruleset, seed).actions[:count])

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """Pickle's protocol 5 may hand the arrays back read-only."""
        vars(self).update(saved, first_decisions=saved["first_decisions"].copy(), _values=saved["_values"].copy())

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
