"""The warm start. The learner plays, and is told what a bot would have done in its place (DAgger).

Unlike watching the bot's own games, this also shows it the way out of its own mistakes.
"""

from statistics import fmean

import torch
from stable_baselines3.common.utils import update_learning_rate
from torch.nn.functional import mse_loss

from forgod_plugin.train.buffer import SeatBuffer
from forgod_plugin.train.settings import Settings
from forgod_train.curves import Metrics
from forgod_train.network import ActorCritic


def imitate(network: ActorCritic, buffer: SeatBuffer, settings: Settings, max_grad_norm: float) -> Metrics:
    """Learn from a rollout's advice, and give the mean losses. The critic learns too, so that PPO can start from it."""
    update_learning_rate(network.optimizer, settings.imitation_rate)
    losses = []
    for _ in range(settings.epochs):
        for batch in buffer.get_advice():
            values, log_probs, entropy = network.evaluate_actions(batch.observations, batch.actions, batch.action_masks)
            imitation_loss, value_loss = -log_probs.mean(), mse_loss(values.flatten(), batch.returns)
            network.optimizer.zero_grad()
            torch.autograd.backward(imitation_loss + settings.value_weight * value_loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), max_grad_norm)
            network.optimizer.step()
            losses.append((entropy.mean().item(), imitation_loss.item(), value_loss.item()))
    means = map(fmean, zip(*losses, strict=True))
    return dict(zip(("entropy", "imitation_loss", "value_loss"), means, strict=True))
