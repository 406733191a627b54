"""RLlib: PPO self-play on the PettingZoo environment, with one policy for all seats. Needs the extra `rllib`.

Ray asks the cloud providers' metadata addresses where it runs, whatever its flags say. So this starts it only where
there is no network to ask:

    unshare -rn sh -c 'ip link set lo up && python examples/rllib_selfplay.py'
"""

import os
import socket
import sys

if [name for _, name in socket.if_nameindex()] != ["lo"]:
    sys.exit(f"Ray was not started: this process has more networks than loopback.\n\n{__doc__}")
# Ray reads these on import. The first keeps its servers on loopback, on Linux too.
os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")

import ray
import torch
from race import RULES, win_share
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.columns import Columns
from ray.rllib.core.rl_module.apis import ValueFunctionAPI
from ray.rllib.core.rl_module.rl_module import RLModuleSpec
from ray.rllib.core.rl_module.torch import TorchRLModule
from ray.rllib.env.wrappers.pettingzoo_env import PettingZooEnv
from ray.tune import register_env
from torch import nn

from forgod_env import forgod_v0


class MaskedNetwork(TorchRLModule, ValueFunctionAPI):
    def setup(self):
        (inputs,) = self.observation_space["observation"].shape
        self.actor = nn.Sequential(nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, self.action_space.n))
        self.critic = nn.Sequential(nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, 1))

    def _forward(self, batch, **kwargs):
        seen = batch[Columns.OBS]
        return {Columns.ACTION_DIST_INPUTS: self.actor(seen["observation"]).masked_fill(seen["action_mask"] == 0, -1e9)}

    def compute_values(self, batch, embeddings=None):
        return self.critic(batch[Columns.OBS]["observation"]).squeeze(-1)


torch.set_num_threads(1)
ray.init(address="local", include_dashboard=False, num_cpus=1, num_gpus=0, resources={"TPU": 0})
# `raw_env` raises on an illegal move, so RLlib's own check, which ignores masks, has to be off.
register_env("forgod", lambda _config: PettingZooEnv(forgod_v0.raw_env(players=4, rules=RULES)))
ppo = (
    PPOConfig()
    .environment("forgod", disable_env_checking=True)
    .multi_agent(policies={"shared"}, policy_mapping_fn=lambda *_args, **_kwargs: "shared")
    .rl_module(rl_module_spec=RLModuleSpec(MaskedNetwork))
    .env_runners(num_env_runners=0, num_envs_per_env_runner=8, batch_mode="complete_episodes")
    .training(train_batch_size_per_learner=1024, minibatch_size=128, num_epochs=4, lr=2e-3, use_kl_loss=False)
    .debugging(seed=0)
    .build_algo()
)


def policy(observation, mask):
    seen = {"observation": torch.as_tensor(observation), "action_mask": torch.as_tensor(mask)}
    logits = ppo.get_module("shared").forward_inference({Columns.OBS: seen})[Columns.ACTION_DIST_INPUTS]
    return torch.distributions.Categorical(logits=logits).sample().item()


before = win_share(policy)
for _ in range(12):
    ppo.train()
print(f"win share: {before:.0%} before training, {win_share(policy):.0%} after")
ray.shutdown()
