"""TorchRL: PPO with a masked distribution, on the Gymnasium environment. Needs the extra `torchrl`."""

import gymnasium
import torch
from race import RULES, win_share
from tensordict import TensorDict
from tensordict.nn import TensorDictModule
from torchrl.collectors import Collector
from torchrl.data import Binary
from torchrl.envs import DTypeCastTransform, ExplorationType, GymWrapper, default_info_dict_reader
from torchrl.modules import MLP, MaskedCategorical, ProbabilisticActor, ValueOperator
from torchrl.objectives import ClipPPOLoss
from torchrl.objectives.value import GAE

torch.set_num_threads(1)
torch.manual_seed(0)
seat = gymnasium.make("forgod_env:ForGod-v0", players=4, opponents="random", rules=RULES, round_cap="lose")
inputs, actions = seat.observation_space.shape[0], int(seat.action_space.n)
env = GymWrapper(seat, categorical_action_encoding=True)
env.set_info_dict_reader(default_info_dict_reader(["action_mask"], [Binary(actions, dtype=torch.int8)]))
env = env.append_transform(DTypeCastTransform(torch.int8, torch.bool, in_keys=["action_mask"]))
env.set_seed(0)

actor = ProbabilisticActor(
    TensorDictModule(MLP(inputs, actions, num_cells=[64, 64]), ["observation"], ["logits"]),
    in_keys={"logits": "logits", "mask": "action_mask"},
    distribution_class=MaskedCategorical,
    default_interaction_type=ExplorationType.RANDOM,
    return_log_prob=True,
)
critic = ValueOperator(MLP(inputs, 1, num_cells=[64, 64]))
advantage = GAE(gamma=0.99, lmbda=0.95, value_network=critic)
loss = ClipPPOLoss(actor, critic, normalize_advantage=True)
optimizer = torch.optim.Adam(loss.parameters(), 2e-3)


@torch.no_grad()
def policy(observation, mask):
    return actor(TensorDict(observation=observation, action_mask=mask.astype(bool)))["action"].item()


before = win_share(policy)
for steps in Collector(env, actor, frames_per_batch=512, total_frames=8192, auto_register_policy_transforms=False):
    advantage(steps)
    for _ in range(4):
        for rows in torch.randperm(len(steps)).split(128):
            losses = loss(steps[rows])
            optimizer.zero_grad()
            (losses["loss_objective"] + losses["loss_critic"] + losses["loss_entropy"]).backward()
            optimizer.step()
print(f"win share: {before:.0%} before training, {win_share(policy):.0%} after")
