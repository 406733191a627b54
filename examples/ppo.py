"""A plain masked PPO in one file, for any Gymnasium environment that has `info["action_mask"]`. Needs torch.

    python examples/ppo.py forgod_env:ForGod-v0 --aids '{shaping: progress, late_starts: 0.5}' \\
        --options '{opponents: random, observation: tactics, round_cap: lose, threads: 1}'

It trains on one core, and is then scored on new games without the aids. It writes `curve.json`, and the weights of its
`Network` as `ppo.safetensors`, which its `Agent` plays. With `--memory 64` it is recurrent.
"""

import json
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium
import numpy as np
import torch
import yaml
from gymnasium.vector import AutoresetMode, VectorEnv
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

#: Game i of training has the seed `seed * SEEDS_A_RUN + i`, and game i of the evaluation `EVALUATION_SEED + i`.
SEEDS_A_RUN, EVALUATION_SEED = 2**20, 2**62
#: The logit of an illegal action. It is finite, so that its part in the entropy is 0 and not NaN.
ILLEGAL = -1e8


@dataclass
class Settings:
    env: str
    #: The environment's options, and those that it has in training only, such as `shaping` and `late_starts`.
    options: dict[str, Any] = field(default_factory=dict)
    aids: dict[str, Any] = field(default_factory=dict)
    seed: int = 0
    #: The budget: so many steps, or with 0 so many minutes of CPU time. Only steps give the same run again.
    steps: int = 0
    minutes: float = 2.0
    out: Path = Path("runs/ppo")
    evaluation_games: int = 500
    #: The weights are also kept after each of so many equal parts of the budget.
    checkpoints: int = 0

    width: int = 128
    #: The width of a GRU after the hidden layers, or 0 for none.
    memory: int = 0
    num_envs: int = 256
    rollout: int = 32
    epochs: int = 2
    minibatch: int = 512
    #: It falls evenly to 0 as the budget is spent.
    learning_rate: float = 1.5e-3
    discount: float = 0.99
    gae_lambda: float = 0.9
    clip_range: float = 0.2
    value_weight: float = 0.5
    entropy_weight: float = 0.01
    max_grad_norm: float = 0.5


class Network(nn.Module):
    """Two hidden layers and perhaps a GRU, which the policy and the value share."""

    def __init__(self, inputs: int, width: int, actions: int, memory: int = 0) -> None:
        super().__init__()
        first, second = nn.Linear(inputs, width), nn.Linear(width, width)
        self.trunk = nn.Sequential(nn.Flatten(), first, nn.ReLU(), second, nn.ReLU())
        self.policy, self.value = nn.Linear(width + memory, actions), nn.Linear(width + memory, 1)
        for layer, gain in ((first, 2**0.5), (second, 2**0.5), (self.policy, 0.01), (self.value, 0.1)):
            nn.init.orthogonal_(layer.weight, gain)
            nn.init.zeros_(layer.bias)
        self.memory, self.gru = memory, nn.GRUCell(width, memory) if memory else None
        if self.gru:
            nn.init.constant_(self.gru.bias_hh[memory : 2 * memory], 2)  # At first its update gate mostly keeps.

    @classmethod
    def load(cls, path: Path | str) -> "Network":
        weights = load_file(path)
        (width, inputs), (actions, features) = weights["trunk.1.weight"].shape, weights["policy.weight"].shape
        network = cls(inputs, width, actions, features - width)
        network.load_state_dict(weights)
        return network

    def forward(
        self, observations: Tensor, masks: Tensor, memories: Tensor, goes_on: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The log-probabilities, (rows, actions), the values, (rows,), and the new `memories`, (games, memory).

        The rows are one step of each game, then the next, and so on. A game forgets after a row without `goes_on`.
        """
        hidden = self.trunk(observations)
        if self.gru:
            states = []
            for inputs, keeps in zip(hidden.split(len(memories)), goes_on.split(len(memories)), strict=True):
                states.append(self.gru(inputs, memories))
                memories = states[-1] * keeps[:, None]
            hidden = torch.cat([hidden, torch.cat(states)], 1)
        return torch.where(masks, self.policy(hidden), ILLEGAL).log_softmax(-1), self.value(hidden)[:, 0], memories

    @torch.no_grad()
    def act(
        self, observations: Tensor, masks: Tensor, memories: Tensor, goes_on: Tensor, luck: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Sampled actions, their log-probabilities, the values, and the new memories."""
        log_probs, values, memories = self(observations, masks, memories, goes_on)
        bounds = log_probs.exp().cumsum(-1)  # `torch.multinomial` takes longer than the network does.
        luck = torch.rand(len(bounds), 1) if luck is None else luck[:, None]
        actions = torch.searchsorted(bounds, ((1 - luck) * bounds[:, -1:]).float())
        return actions[:, 0], log_probs.gather(1, actions)[:, 0], values, memories


class Agent:
    """A run's folder, or a file of its weights, as an agent for forgod's commands."""

    def __init__(self, path: Path | str) -> None:
        torch.set_num_threads(1)
        self.network = Network.load(Path(path, "ppo.safetensors") if Path(path).is_dir() else path)
        self.has_memory, self.observation_shape = self.network.memory > 0, (self.network.trunk[1].in_features,)

    def decide(self, observations: np.ndarray, masks: np.ndarray, luck: np.ndarray, contexts: Any = ()) -> np.ndarray:
        before = torch.zeros(len(masks), self.network.memory)
        for row, context in enumerate(contexts):
            before[row] = 0 if context.is_start else context.memory
        seen = tensors(observations, {"action_mask": masks})
        actions, _, _, after = self.network.act(*seen, before, torch.ones(len(masks)), torch.tensor(luck))
        for row, context in enumerate(contexts):
            context.memory = after[row].clone()
        return actions.numpy()


class Rollout(NamedTuple):
    """A row for each step of each game, as the network takes them."""

    observations: Tensor
    masks: Tensor
    actions: Tensor
    log_probs: Tensor
    advantages: Tensor
    returns: Tensor
    is_played: Tensor
    #: Each game's, before its first step.
    memories: Tensor


def make_envs(env_id: str, count: int, options: dict[str, Any]) -> VectorEnv:
    envs = gymnasium.make_vec(env_id, count, **options)
    if envs.metadata["autoreset_mode"] != AutoresetMode.NEXT_STEP:
        raise ValueError("this file needs Gymnasium's default autoreset_mode")
    return envs


def tensors(observations: np.ndarray, infos: dict[str, Any]) -> tuple[Tensor, Tensor]:
    return torch.as_tensor(observations, dtype=torch.float32), torch.as_tensor(infos["action_mask"] != 0)


def rollouts(envs: VectorEnv, network: Network, settings: Settings) -> Iterator[tuple[Rollout, list[float]]]:
    """Rollouts without end, each with the returns of the episodes that ended in it."""
    seen = tensors(*envs.reset(seed=settings.seed * SEEDS_A_RUN))
    ended, earned = np.zeros(envs.num_envs, bool), np.zeros(envs.num_envs)
    memories = torch.zeros(envs.num_envs, network.memory)
    while True:
        steps, returns, first_memories = [], [], memories
        for _ in range(settings.rollout):
            # The step after an episode's last only restarts the game, so nothing is learned or remembered from it.
            is_played = torch.tensor(~ended)
            actions, log_probs, values, memories = network.act(*seen, memories, is_played)
            observations, rewards, terminated, truncated, infos = envs.step(actions.numpy())
            results = map(torch.tensor, (rewards.astype(np.float32), terminated))
            steps.append((*seen, actions, log_probs, values, *results, is_played))
            seen, ended = tensors(observations, infos), terminated | truncated
            earned += rewards
            returns += earned[ended].tolist()
            earned[ended] = 0
        *decisions, values, rewards, terminated, is_played = map(torch.stack, zip(*steps, strict=True))
        following = torch.cat([values[1:], network.act(*seen, memories, is_played[-1])[2][None]])
        errors = (rewards + settings.discount * following * ~terminated - values) * is_played
        advantages = estimate_advantages(errors, is_played, settings.discount * settings.gae_lambda)
        rows = (each.flatten(0, 1) for each in (*decisions, advantages, advantages + values, is_played))
        yield Rollout(*rows, first_memories), returns


def estimate_advantages(errors: Tensor, is_played: Tensor, decay: float) -> Tensor:
    """GAE, from the TD errors, (steps, envs). A step that is not played parts two episodes."""
    advantages = errors.clone()
    for step in reversed(range(len(errors) - 1)):
        advantages[step] += decay * advantages[step + 1] * is_played[step]
    return advantages


def minibatches(rollout: Rollout, settings: Settings) -> Iterator[tuple[Tensor, Tensor]]:
    """Rows, and the memories that they start from. With memory, a game's rows stay together and in order."""
    played = rollout.is_played.nonzero()[:, 0]
    parts = -(-len(played) // settings.minibatch)
    if settings.memory:
        rows = torch.arange(len(rollout.actions)).view(-1, settings.num_envs)
        for games in torch.randperm(settings.num_envs).chunk(parts):
            yield rows[:, games].flatten(), rollout.memories[games]
    else:
        yield from ((rows, rollout.memories) for rows in played[torch.randperm(len(played))].tensor_split(parts))


def update(network: Network, optimizer: torch.optim.Optimizer, rollout: Rollout, settings: Settings) -> float:
    """Gives the policy's mean entropy, in nats."""
    played, entropies = rollout.advantages[rollout.is_played], []
    advantages = (rollout.advantages - played.mean()) / (played.std() + 1e-8)
    for _ in range(settings.epochs):
        for rows, memories in minibatches(rollout, settings):
            is_played = rollout.is_played[rows]
            log_probs, values, _ = network(rollout.observations[rows], rollout.masks[rows], memories, is_played)
            if settings.memory:
                rows, log_probs, values = rows[is_played], log_probs[is_played], values[is_played]
            ratios = (log_probs.gather(1, rollout.actions[rows, None])[:, 0] - rollout.log_probs[rows]).exp()
            clipped = ratios.clamp(1 - settings.clip_range, 1 + settings.clip_range)
            policy_loss = -torch.min(ratios * advantages[rows], clipped * advantages[rows]).mean()
            value_loss = (values - rollout.returns[rows]).square().mean()
            entropy = -(log_probs.exp() * log_probs).sum(-1).mean()

            optimizer.zero_grad()
            (policy_loss + settings.value_weight * value_loss - settings.entropy_weight * entropy).backward()
            nn.utils.clip_grad_norm_(network.parameters(), settings.max_grad_norm)
            optimizer.step()
            entropies.append(entropy.item())
    return float(np.mean(entropies))


def train(settings: Settings) -> tuple[Network, list[dict[str, Any]]]:
    """The network, and a point of the curve for each update. Its `return` is training's, with the aids."""
    envs = make_envs(settings.env, settings.num_envs, settings.options | settings.aids)
    inputs, actions = int(np.prod(envs.single_observation_space.shape)), int(envs.single_action_space.n)
    network = Network(inputs, settings.width, actions, settings.memory)
    optimizer = torch.optim.Adam(network.parameters(), settings.learning_rate, eps=1e-5, fused=True)
    curve, steps, kept, began = [], 0, 0, time.process_time()
    for rollout, returns in rollouts(envs, network, settings):
        entropy = update(network, optimizer, rollout, settings)
        steps, minutes = steps + settings.num_envs * settings.rollout, (time.process_time() - began) / 60
        mean = float(np.mean(returns)) if returns else None
        curve.append({"steps": steps, "minutes": minutes, "episodes": len(returns), "return": mean, "entropy": entropy})
        if len(curve) % 20 == 0:
            print_progress(curve[-20:])
        spent = steps / settings.steps if settings.steps else minutes / settings.minutes
        while kept < int(min(spent, 1) * settings.checkpoints):
            kept += 1
            save_file(network.state_dict(), settings.out / f"checkpoint-{kept}.safetensors")
        if spent >= 1:
            break
        optimizer.param_groups[0]["lr"] = settings.learning_rate * (1 - spent)
    envs.close()
    return network, curve


def print_progress(points: list[dict[str, Any]]) -> None:
    episodes, last = sum(point["episodes"] for point in points), points[-1]
    mean = sum(point["episodes"] * (point["return"] or 0) for point in points) / max(episodes, 1)
    news = f"{episodes:,} episodes with a mean return of {mean:.3f}, entropy {last['entropy']:.2f}"
    print(f"{last['steps']:,} steps, {last['minutes']:.1f} minutes: {news}", flush=True)


def evaluate(network: Network, settings: Settings) -> np.ndarray:
    """The return of each environment's first episode. Counting the later ones too would favour short episodes."""
    envs = make_envs(settings.env, settings.evaluation_games, settings.options)
    observations, infos = envs.reset(seed=EVALUATION_SEED)
    returns, playing = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    memories = torch.zeros(envs.num_envs, network.memory)
    while playing.any():
        actions, _, _, memories = network.act(*tensors(observations, infos), memories, torch.tensor(playing))
        observations, rewards, terminated, truncated, infos = envs.step(actions.numpy())
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    envs.close()
    return returns


def run(settings: Settings) -> dict[str, Any]:
    """Train, evaluate and save. Gives what `curve.json` holds."""
    torch.set_num_threads(1)
    torch.manual_seed(settings.seed)
    settings.out.mkdir(parents=True, exist_ok=True)
    network, curve = train(settings)
    save_file(network.state_dict(), settings.out / "ppo.safetensors")
    returns = evaluate(network, settings)
    record = {"settings": asdict(settings), "curve": curve, "score": returns.mean(), "returns": returns.tolist()}
    (settings.out / "curve.json").write_text(json.dumps(record, default=str))
    error = returns.std() / len(returns) ** 0.5
    print(f"score: {returns.mean():.3f} +- {error:.3f}, the mean return of {len(returns)} games without the aids")
    return record


def read_settings() -> Settings:
    parser, defaults = ArgumentParser(description=__doc__.splitlines()[0]), Settings("")
    parser.add_argument("env", help="a Gymnasium id")
    for each in fields(Settings)[1:]:
        default = getattr(defaults, each.name)
        kind = yaml.safe_load if isinstance(default, dict) else each.type
        parser.add_argument(f"--{each.name.replace('_', '-')}", type=kind, default=default, help=f"default: {default}")
    return Settings(**vars(parser.parse_args()))


if __name__ == "__main__":
    run(read_settings())
