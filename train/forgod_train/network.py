"""`forgod_agents.network` as a policy that MaskablePPO can train."""

from functools import partial
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor, nn

from forgod_agents.network import Moves, Operations, Widths, judge, weight_shapes
from forgod_agents.policy import draw
from forgod_agents.tensor_files import Arrays
from forgod_env.observations import Encoder
from forgod_train.optimizer import MuonAndAdam

#: The logit of a rank that has no move. It is finite, so that its part in the entropy is 0 and not NaN.
_NO_MOVE = -1e8
#: The first weights of these are small, so that a new policy is about uniform and its critic says about 0.
_OUTPUTS = ("kind_score", "value_weight")


class Network(MaskableActorCriticPolicy):
    """Only what MaskablePPO calls while it learns is implemented. To play, export a `Policy`."""

    def __init__(
        self,
        observation_space: spaces.Box,
        action_space: spaces.Space[Any],
        schedule: Schedule,
        encoder: Encoder,
        widths: Widths,
        weights: Arrays,
        bfloat16: bool,
    ) -> None:
        self.encoder, self.widths, self._first_weights, self._bfloat16 = encoder, widths, weights, bfloat16
        super().__init__(observation_space, action_space, schedule)
        #: Picks the actions, in place of torch's global generator.
        self.rng = np.random.default_rng(0)

    def _build(self, lr_schedule: Schedule) -> None:
        self.weights = {
            name: nn.Parameter(torch.tensor(self._first_weights[name])) for name in sorted(self._first_weights)
        }
        for name, parameter in self.weights.items():
            self.register_parameter(name, parameter)
        self.optimizer = MuonAndAdam(self.weights, lr_schedule(1))

    def forward(
        self, obs: Tensor, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        moves = Moves.of(action_masks)
        values, log_probs = self._judge(obs, moves)
        ranks = draw(log_probs.detach().exp().cpu().numpy(), self.rng.random(len(obs)))
        return torch.from_numpy(moves.ranked(ranks)), values, _pick(log_probs, ranks)

    def evaluate_actions(self, obs: Tensor, actions: Tensor, action_masks: Any = None) -> tuple[Tensor, Tensor, Tensor]:
        moves = Moves.of(action_masks)
        values, log_probs = self._judge(obs, moves)
        ranks = moves.ranks[moves.actions == actions.cpu().numpy()[moves.decisions]]
        return values, _pick(log_probs, ranks), -(log_probs.exp() * log_probs).sum(1)

    def predict_values(self, obs: Any) -> Tensor:
        """MaskablePPO asks for these after a rollout, but `SeatBuffer` has no use for them."""
        return torch.empty(0)

    def arrays(self) -> Arrays:
        """A copy of the weights."""
        return {name: parameter.detach().cpu().numpy().copy() for name, parameter in self.weights.items()}

    def _judge(self, observations: Tensor, moves: Moves) -> tuple[Tensor, Tensor]:
        """The values (decisions, 1), and the log-probabilities by decision and rank."""
        device = self.weights["value_bias"].device
        ops = _TORCH._replace(array=partial(torch.as_tensor, device=device))
        if self._bfloat16:
            ops = ops._replace(linear=_coarse_linear)
        values, logits = judge(self.weights, self.encoder, observations.cpu().numpy(), moves, ops)
        places = ops.array(moves.decisions * moves.shape[1] + moves.ranks)
        table = logits.new_full(moves.shape, _NO_MOVE).view(-1).index_copy(0, places, logits)
        return values, table.view(moves.shape).log_softmax(1)


def first_weights(encoder: Encoder, widths: Widths, rng: np.random.Generator) -> Arrays:
    """He's initialisation."""

    def drawn(name: str, shape: tuple[int, ...]) -> Any:
        scale = 0 if len(shape) == 1 else (0.1 if name in _OUTPUTS else 1) * (2 / shape[0]) ** 0.5
        return rng.standard_normal(shape, np.float32) * np.float32(scale)

    return {name: drawn(name, shape) for name, shape in weight_shapes(encoder, widths).items()}


def _pick(table: Tensor, ranks: Any) -> Tensor:
    return table.gather(1, torch.as_tensor(ranks, device=table.device)[:, None])[:, 0]


def _linear(signal: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    return torch.addmm(bias, signal, weight)


def _coarse_linear(signal: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """Only a large product repays the conversions."""
    if weight.numel() < 2**14:
        return _linear(signal, weight, bias)
    return (signal.bfloat16() @ weight.bfloat16()).float().add_(bias)


_TORCH = Operations(
    array=torch.as_tensor,
    linear=_linear,
    relu=torch.relu_,
    largest=lambda signal: signal.amax(1).clone(),
    join=lambda signals: torch.cat(signals, 1),
    take=lambda array, rows: array.index_select(0, rows),
    add_to=lambda array, rows, values: array.index_add_(0, rows, values),
)
