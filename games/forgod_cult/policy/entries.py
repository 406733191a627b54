"""A network's choices. Unlike a product of matrices, they do not depend on the batch."""

from forgod_core.compiling.compiler import FloatRows, Floats, Ints, Masks
from forgod_core.compiling.networks import run_network
from forgod_cult.engine.compiler import entry
from forgod_cult.names import NONE
from forgod_cult.slots import ACTIONS


@entry
def likeliest_actions(network: Floats, inputs: FloatRows, masks: Masks, scratch: Floats, actions: Ints) -> None:
    for row in range(len(inputs)):
        mask, best, choices = masks[row], NONE, 0
        for action in range(ACTIONS):
            if mask[action]:
                best, choices = action, choices + 1
        if choices > 1:
            logits = scratch[run_network(network, inputs[row], scratch) :]
            for action in range(ACTIONS):
                if mask[action] and logits[action] > logits[best]:
                    best = action
        actions[row] = best
