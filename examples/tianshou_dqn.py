"""Tianshou: DQN, which heeds masks where its PPO does not, on the Gymnasium environment. Needs the extra `tianshou`."""

import gymnasium
import numpy as np
import torch
from race import RULES, win_share
from tianshou.algorithm import DQN
from tianshou.algorithm.modelfree.dqn import DiscreteQLearningPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Batch, Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.trainer import OffPolicyTrainerParams
from tianshou.utils.net.common import Net


class MaskInObservation(gymnasium.ObservationWrapper):
    """Tianshou looks for the mask here, and not in the info."""

    def __init__(self, env):
        super().__init__(env)
        masks = gymnasium.spaces.MultiBinary(int(env.action_space.n))
        self.observation_space = gymnasium.spaces.Dict(obs=env.observation_space, mask=masks)

    def observation(self, observation):
        return {"obs": observation, "mask": self.env.action_masks()}


def make_env():
    return MaskInObservation(
        gymnasium.make("forgod_env:ForGod-v0", players=4, opponents="random", rules=RULES, round_cap="lose")
    )


torch.set_num_threads(1)
torch.manual_seed(0)
np.random.seed(0)  # Tianshou explores with NumPy's global generator.
env, envs = make_env(), DummyVectorEnv([make_env] * 16)
envs.seed(0)
network = Net(state_shape=env.observation_space["obs"].shape, action_shape=env.action_space.n, hidden_sizes=[64, 64])
greedy = DiscreteQLearningPolicy(model=network, action_space=env.action_space, eps_training=0.3)
dqn = DQN(policy=greedy, optim=AdamOptimizerFactory(lr=1e-3), n_step_return_horizon=3, target_update_freq=100)


@torch.no_grad()
def policy(observation, mask):
    return greedy(Batch(obs=Batch(obs=observation[None], mask=mask[None]), info={})).act[0]


before = win_share(policy)
dqn.run_training(
    OffPolicyTrainerParams(
        training_collector=Collector(dqn, envs, VectorReplayBuffer(20_000, len(envs)), exploration_noise=True),
        max_epochs=1,
        epoch_num_steps=10_000,
        collection_step_num_env_steps=128,
        update_step_num_gradient_steps_per_sample=0.1,
        batch_size=128,
        show_progress=False,
        verbose=False,
    )
)
print(f"win share: {before:.0%} before training, {win_share(policy):.0%} after")
