"""examples/ppo.py."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from forgod_core.memory import Context

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="module")
def ppo():
    threads = torch.get_num_threads()
    yield SimpleNamespace(**runpy.run_path(str(EXAMPLES / "ppo.py")))
    torch.set_num_threads(threads)


def test_no_advantage_crosses_from_one_episode_to_the_next(ppo):
    errors, is_played = torch.tensor([1.0, 2, 0, 4, 8]), torch.tensor([True, True, False, True, True])
    advantages = ppo.estimate_advantages(errors[:, None], is_played[:, None], 0.5)
    assert advantages[is_played, 0].tolist() == [2, 2, 8, 8]


def test_it_learns_the_race_and_is_scored_without_its_aids(ppo, tmp_path):
    options = {"opponents": "random", "rules": EXAMPLES / "race.yaml", "round_cap": "lose"}
    aids = {"shaping": [{"event": "step", "per": "first", "weight": 0.01}]}
    sizes = {"num_envs": 32, "width": 32, "minibatch": 128, "epochs": 4, "evaluation_games": 100}
    settings = ppo.Settings("forgod_env:ForGod-v0", options, aids, steps=20_000, out=tmp_path, **sizes)
    ppo.run(settings)
    record = json.loads((tmp_path / "curve.json").read_text())
    assert record["curve"][0]["return"] < 0 < 0.4 < record["score"]
    assert max(record["returns"]) == 1
    assert ppo.evaluate(ppo.Network.load(tmp_path / "ppo.safetensors"), settings).mean() > 0.4


def test_a_recurrent_agent_remembers_as_in_training_and_forgets_between_episodes(ppo, tmp_path):
    sizes = {"num_envs": 4, "width": 8, "memory": 4, "minibatch": 64, "evaluation_games": 1, "checkpoints": 1}
    settings = ppo.Settings("forgod_tasks:Recall-v0", steps=1, out=tmp_path, **sizes)
    ppo.run(settings)
    agent = ppo.Agent(tmp_path / "checkpoint-1.safetensors")
    rollouts = ppo.rollouts(ppo.make_envs(settings.env, 4, {}), agent.network, settings)
    (first, _), (second, _) = next(rollouts), next(rollouts)
    log_probs, _, memories = agent.network(first.observations, first.masks, first.memories, first.is_played)
    assert torch.allclose(log_probs.gather(1, first.actions[:, None])[:, 0], first.log_probs, atol=1e-5)
    assert torch.allclose(memories, second.memories, atol=1e-5)

    steps = slice(4 * int(first.is_played[::4].int().argmin()) + 4, None, 4)  # The first game's second episode.
    context = Context(0, 0)
    rows = first.observations[steps], first.masks[steps], first.is_played[steps]
    for observation, mask, is_played in zip(*rows, strict=True):
        agent.decide(observation[None].numpy(), mask[None].numpy(), np.zeros(1), [context])
        context.is_start = not is_played
    assert torch.allclose(context.memory * (not context.is_start), second.memories[0], atol=1e-5)
