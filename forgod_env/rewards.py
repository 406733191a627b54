"""Users' own rewards, worked out from the events of a step."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.errors import BadInputError


class Step(NamedTuple):
    """What one step did in each of several games. The last axis of `counts` and `amounts` is indexed by `Event`."""

    #: (games, players): the environment's own reward, which is 0 until the game has an ending.
    result: NDArray[np.float32]
    #: (games, players, events): how often each event befell each seat.
    counts: NDArray[np.int32]
    #: (games, players, events): the sum of those events' amounts, such as damage or points.
    amounts: NDArray[np.int32]
    #: (games,): whether the step reached `max_rounds`.
    truncated: NDArray[np.bool_]


#: Gives the rewards, of shape (games, players).
Reward = Callable[[Step], ArrayLike]


def check_reward(reward: Reward | None) -> Reward | None:
    if reward is not None and not callable(reward):
        raise BadInputError(f"reward must be a function of a step, not {reward!r}")
    return reward


def pay(reward: Reward, step: Step) -> NDArray[np.float32]:
    rewards = np.asarray(reward(step), np.float32)
    if rewards.shape != step.result.shape:
        raise BadInputError(f"reward must give the shape (games, players) = {step.result.shape}, not {rewards.shape}")
    if not np.isfinite(rewards).all():
        raise BadInputError("reward must give finite numbers")
    return rewards
