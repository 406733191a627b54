"""A policy of ours as a torch module."""

from typing import Any

import torch
from torch import Tensor, nn

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, find_game, load_agent
from forgod_core.networks import ILLEGAL
from forgod_core.tensor_files import Arrays
from forgod_train.plugin import train_plugin


class PolicyModule(nn.Module):
    """Its parameters are a copy of a policy's weights, under their names in its file."""

    def __init__(self, weights: Arrays) -> None:
        super().__init__()
        self.weights = nn.ParameterDict({name: nn.Parameter(torch.tensor(each)) for name, each in weights.items()})

    def tensor(self, values: Any) -> Tensor:
        """An array or a tensor, with the type and on the device of the weights."""
        return torch.as_tensor(values).to(self.weights["value_bias"])

    def masked(self, logits: Tensor, masks: Any) -> Tensor:
        return logits if masks is None else logits.masked_fill(self.tensor(masks) == 0, ILLEGAL)


def torch_module(policy: object = "champion", env: GameLike = None, rules: object = None) -> PolicyModule:
    """A trained agent, its name or its path, as a module.

    `module(observations, masks=None)` gives the logits, (rows, actions), and the values, (rows,).
    """
    game = find_game(env)
    if (make := train_plugin(game).module) is None:
        raise BadInputError(f"the policies of {game.title} have no torch module")
    module: PolicyModule = make(load_agent(policy, game, rules))
    return module
