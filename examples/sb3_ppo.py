"""Stable-Baselines3: MaskablePPO on the batched VecEnv. Needs the extra `train`."""

import torch
from race import RULES, win_share
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

from forgod_agents.one_seat.sb3 import OneSeatVecEnv

torch.set_num_threads(1)
env = VecMonitor(OneSeatVecEnv(num_envs=32, players=4, opponents="random", rules=RULES))
model = MaskablePPO("MlpPolicy", env, n_steps=32, batch_size=256, n_epochs=4, learning_rate=1e-3, seed=0)


def policy(observation, mask):
    return model.predict(observation, action_masks=mask)[0]


before = win_share(policy)
model.learn(25_000)
print(f"win share: {before:.0%} before training, {win_share(policy):.0%} after")
