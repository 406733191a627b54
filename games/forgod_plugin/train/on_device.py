"""The same network in torch's own operations, for a GPU."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor

from forgod_agents.network.shapes import aims_of, as_read, situation_width
from forgod_env.engine.state import NONE
from forgod_env.observations import Encoder
from forgod_plugin.train.buffer import SeatBuffer
from forgod_train.buffer import Minibatch

#: The logit of a rank that has no move. It is finite, so that its part in the entropy is 0 and not NaN.
_NO_MOVE = -1e8


class DeviceNetwork:
    """A rollout crosses to the device once. No shape depends on the data there, so no operation waits for another."""

    def __init__(self, encoder: Encoder, device: torch.device, bfloat16: bool) -> None:
        encoder = as_read(encoder)
        self._encoder, self._device, self._bfloat16 = encoder, device, bfloat16
        aims = aims_of(encoder.groups)
        # The rows of all the groups are numbered one after the other, after one that stands for no aim.
        firsts = np.cumsum([1, *(group.rows for group in encoder.groups)])
        rows = np.where(aims.groups == NONE, 0, firsts[aims.groups] + aims.rows)
        self._kinds, self._rows = (torch.as_tensor(table, device=device) for table in (aims.kinds, rows))

    def upload(self, buffer: SeatBuffer) -> None:
        steps = buffer.steps
        arrays = (
            buffer.observations,
            steps["legal"][:, : steps["legal_count"].max()].copy(),
            steps["legal_count"].copy(),
        )
        self._observations, self._legal, self._counts = (torch.as_tensor(each, device=self._device) for each in arrays)

    def __call__(self, weights: Mapping[str, Tensor], minibatch: Minibatch, ranks: Tensor) -> Tensor:
        """As `CompiledNetwork`, for the rollout that was last uploaded."""
        chosen = torch.as_tensor(minibatch.chosen, device=self._device)
        legal = self._legal[chosen].long()
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16):
            values, logits, activity = self._judge(weights, self._observations[chosen], legal)
        is_move = torch.arange(legal.shape[1], device=self._device) < self._counts[chosen, None]
        log_probs = logits.float().where(is_move, _NO_MOVE).log_softmax(1)
        entropy = -(log_probs.exp() * log_probs).sum(1, keepdim=True)
        return torch.cat([values.float(), log_probs.gather(1, ranks[:, None]), entropy, activity.float()], 1)

    def _judge(self, weights: Mapping[str, Tensor], observations: Tensor, legal: Tensor) -> tuple[Tensor, ...]:
        """The values (steps, 1), the logits of the actions in `legal`, and the activities (steps, 1)."""

        def layer(name: str, signal: Tensor) -> Tensor:
            return signal @ weights[f"{name}_weight"] + weights[f"{name}_bias"]

        tables = {
            group: observations[:, group.start :][:, : group.rows * group.width].reshape(-1, group.rows, group.width)
            for group in self._encoder.groups
        }
        pools = (layer(f"pool_{group.name}", rows).amax(1).relu() for group, rows in tables.items() if group.pooled)
        signal, trunk = torch.cat([observations[:, : situation_width(self._encoder)], *pools], 1), list[Tensor]()
        while f"trunk_{len(trunk)}_weight" in weights:
            trunk.append(signal := layer(f"trunk_{len(trunk)}", signal).relu())
        intent = layer("intent", signal)[:, None]
        aims = torch.cat(
            [torch.zeros_like(intent), *(layer(f"aim_{group.name}", rows) for group, rows in tables.items())], 1
        )
        kinds, rows = self._kinds[legal], self._rows[legal, None].expand(-1, -1, intent.shape[2])
        shifts, scores = (torch.nn.functional.embedding(kinds, weights[name]) for name in ("kind_shift", "kind_score"))
        logits = ((intent + shifts + aims.gather(1, rows)).relu() * scores).sum(2)
        return layer("value", signal), logits, torch.cat(trunk, 1).sum(1, keepdim=True)
