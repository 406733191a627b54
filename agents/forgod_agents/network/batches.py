"""The forward pass for observations that Python holds."""

from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from forgod_agents.network.forward import Nonzeros, forward, sample
from forgod_agents.network.packing import MAX_ACTIVATIONS, MAX_INPUTS, Network
from forgod_core.compiling.compiler import FloatRows, Floats, Ints, Masks
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.engine.compiler import entry

Draws = Annotated[NDArray[np.float64], types.float64[::1]]


class Workspace(Record):
    """What one thread needs to run any network. Only the pages that it touches take memory."""

    observation: Row = field(np.float32, MAX_INPUTS)
    activations: Row = field(np.float32, MAX_ACTIVATIONS)
    nonzeros: Nonzeros = field(Nonzeros)
    legal: Row = field(np.uint8, ALL_ACTIONS + 1)


@entry
def decide_rows(
    network: Many[Network],
    weights: Floats,
    workspace: Many[Workspace],
    observations: FloatRows,
    masks: Masks,
    luck: Draws,
    actions: Ints,
    chances: FloatRows,
) -> None:
    """Pick an action for each row. If `chances` has rows, it gets the probability of each legal one."""
    space = workspace[0]
    for row in range(len(masks)):
        moves = 0
        for action in range(masks.shape[1]):
            space.legal[moves] = action
            moves += masks[row, action] != 0
        forward(network[0], weights, observations[row], space.legal[:moves], space.activations[:], space.nonzeros)
        actions[row] = space.legal[sample(network[0], space.activations[:], moves, luck[row])]
        for rank in range(moves if len(chances) else 0):
            chances[row, space.legal[rank]] = np.exp(space.activations[network[0].logits + rank])
