"""The same network in torch's own operations, for a GPU."""

import numpy as np
import torch
from torch import Tensor, nn

from forgod_agents.network.shapes import aims_of, as_read, situation_width
from forgod_core.networks import ILLEGAL
from forgod_env.engine.state import NONE
from forgod_env.observations import Encoder
from forgod_plugin.train.buffer import SeatBuffer
from forgod_train.buffer import Minibatch
from forgod_train.devices import Graphed, Tensors, Weights


class DeviceNetwork:
    """A rollout crosses to the device once."""

    def __init__(self, encoder: Encoder, device: torch.device, bfloat16: bool) -> None:
        self._judge, self._device, self._bfloat16 = Judge(encoder).to(device), device, bfloat16
        self._graphed = Graphed(self._evaluate, device)

    def upload(self, buffer: SeatBuffer) -> None:
        arrays = buffer.observations, buffer.steps["legal"].copy(), buffer.steps["legal_count"].copy()
        self._rollout = [torch.as_tensor(each, device=self._device) for each in arrays]

    def __call__(self, weights: Weights, minibatch: Minibatch, ranks: Tensor) -> Tensor:
        """As `CompiledNetwork`, for the rollout that was last uploaded."""
        return self._graphed(weights, *minibatch.rows_of(self._rollout), ranks)[0]

    def _evaluate(
        self, weights: Weights, observations: Tensor, legal: Tensor, counts: Tensor, ranks: Tensor
    ) -> Tensors:
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16, cache_enabled=False):
            values, logits, activity = self._judge(weights, observations)
        is_spare = torch.arange(legal.shape[1], device=self._device) >= counts[:, None]
        log_probs = logits.float().gather(1, legal.long()).masked_fill(is_spare, ILLEGAL).log_softmax(1)
        entropy = -(log_probs.exp() * log_probs).sum(1, keepdim=True)
        return (torch.cat([values.float(), log_probs.gather(1, ranks[:, None]), entropy, activity.float()], 1),)


class Judge(nn.Module):
    """It scores every action, legal or not, and picks rows by products.

    So no shape depends on the data, and no sum on the order in which the device's threads run.
    """

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self._encoder = encoder = as_read(encoder)
        aims = aims_of(encoder.groups)
        # The intent is row 0, and the rows of all the groups follow it. An action sums the intent and its aim, if any.
        firsts = np.cumsum([1, *(group.rows for group in encoder.groups)])
        summed = np.eye(firsts[-1])[np.where(aims.groups == NONE, 0, firsts[aims.groups] + aims.rows)]
        summed[:, 0], kinds = 1, np.eye(aims.kinds.max() + 1)[aims.kinds]
        self._summed, self._kinds, self._signed = (
            nn.Buffer(torch.tensor(each, dtype=torch.float32), persistent=False)
            for each in (summed, kinds, kinds * aims.signs[:, None])
        )

    def forward(self, weights: Weights, observations: Tensor) -> Tensors:
        """The values (steps, 1), the logits (steps, actions), and the activities (steps, 1)."""

        def layer(name: str, signal: Tensor) -> Tensor:
            return torch.nn.functional.linear(signal, weights[f"{name}_weight"].T, weights[f"{name}_bias"])

        # Each is (rows, steps, width).
        tables = {
            group: observations.narrow(1, group.start, group.rows * group.width)
            .reshape(-1, group.rows, group.width)
            .transpose(0, 1)
            .contiguous()
            for group in self._encoder.groups
        }
        pools = (layer(f"pool_{group.name}", rows).amax(0).relu() for group, rows in tables.items() if group.pooled)
        signal, trunk = torch.cat([observations[:, : situation_width(self._encoder)], *pools], 1), list[Tensor]()
        while f"trunk_{len(trunk)}_weight" in weights:
            trunk.append(signal := layer(f"trunk_{len(trunk)}", signal).relu())
        aims = (layer(f"aim_{group.name}", rows) for group, rows in tables.items())
        terms = torch.cat([layer("intent", signal)[None], *aims])
        sums = (self._summed @ terms.flatten(1)).view(-1, *terms.shape[1:])
        shifts, scores = self._kinds @ weights["kind_shift"], self._signed @ weights["kind_score"]
        logits = (sums + shifts[:, None]).relu_() @ scores[:, :, None]
        return layer("value", signal), logits.squeeze(2).T, torch.cat(trunk, 1).sum(1, keepdim=True)
