"""Training on CUDA is training on the CPU, but for rounding. These are skipped without a GPU."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch

from forgod_cli.main import main
from forgod_core.games import find_game
from forgod_core.tensor_files import digest
from forgod_train.buffer import Minibatch
from forgod_train.learner import one_library_thread
from forgod_train.plugin import TrainOptions, train_plugin

pytestmark = [
    pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"),
    pytest.mark.filterwarnings("error::UserWarning"),
]

#: Each game's first update imitates, if it has a teacher. For God's fourth and fifth are an exploiter's.
CONFIGS = {
    "forgod": {"games": 20, "rollout": 50, "imitation_steps": 1, "exploiter_every": 2000, "exploiter_steps": 2000},
    "raid": {"fights": 5, "rollout": 1000, "imitation_steps": 1, "widths": [300, 270, 20]},
    "cult": {"games": 20, "rollout": 1000, "imitation_steps": 1},
    "sprint:Sprint": {"rollout": 1000, "roles": 0.3},
}


@pytest.fixture(params=CONFIGS)
def env(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "examples")
    Path("config.yaml").write_text(json.dumps(CONFIGS[request.param] | {"minibatches": 3}))
    with one_library_thread():
        yield request.param


def new_trainer(env, device, **changes):
    plugin = train_plugin(game := find_game(env))
    settings = plugin.settings(game, TrainOptions("config.yaml", {}, None, (), False, None))
    return plugin.trainer(settings.model_copy(update=changes), Path("run"), device, 1)


def outputs_and_gradients(learner, chosen):
    buffer, network = learner.rollout_buffer, learner.policy
    actions = torch.as_tensor(buffer.actions[chosen], device=learner.device)
    outputs = torch.stack(network.evaluate_actions(Minibatch(buffer, chosen), actions))
    slopes = torch.randn(outputs.shape, generator=torch.Generator().manual_seed(0)).to(learner.device)
    gradients = torch.autograd.grad(outputs, list(network.weights.values()), slopes)
    return outputs.detach().cpu(), {name: each.cpu() for name, each in zip(network.weights, gradients, strict=True)}


def far_off(found, true, tolerance):
    norm = np.linalg.norm
    return [name for name in true if not norm(found[name] - true[name]) <= tolerance * norm(true[name]) + 1e-5]


def test_the_outputs_and_gradients_are_the_cpus(env):
    """The second minibatch replays the first's graph, and has rows of the first as its padding."""
    trainers = [new_trainer(env, device) for device in ("cpu", "cuda")]
    learners = [getattr(trainer, "learner", None) or trainer._learner for trainer in trainers]
    for learner in learners:
        learner.collect()
    for chosen in (np.arange(256), np.arange(300, 450), np.arange(7)):
        (true_outputs, true), (outputs, found) = (outputs_and_gradients(learner, chosen) for learner in learners)
        torch.testing.assert_close(outputs, true_outputs, rtol=1e-4, atol=1e-4)
        assert true["trunk_0_weight"].norm() > 0
        assert far_off(found, true, 1e-3) == []


@pytest.mark.parametrize("imitation_steps", [0, 1])
def test_an_update_moves_the_weights_as_on_the_cpu(env, imitation_steps):
    def moves(device):
        trainer = new_trainer(env, device, imitation_steps=imitation_steps)
        first = trainer.export("first").weights
        trainer.update()
        return {name: array - first[name] for name, array in trainer.export("moved").weights.items()}

    true = moves("cpu")
    assert abs(true["trunk_0_weight"]).max() > 1e-4
    assert far_off(moves("cuda"), true, 0.02) == []


@pytest.mark.parametrize("bfloat16", [False, True])
def test_a_resumed_run_is_the_unbroken_one(env, bfloat16):
    unbroken, resumed = (new_trainer(env, "cuda", bfloat16=bfloat16) for _ in range(2))
    for _ in range(2):
        unbroken.update()
    resumed.restore(unbroken.snapshot())
    for trainer in [unbroken, resumed] * 4:
        trainer.update()
    weights = resumed.export("resumed").weights
    assert all(np.isfinite(array).all() for array in weights.values())
    assert digest(weights) == digest(unbroken.export("unbroken").weights)


def test_a_run_goes_on_from_one_device_to_the_other(env, capsys):
    curve = []
    for steps, device in ((2000, "cuda"), (4000, "cpu"), (7000, "cuda")):
        options = f"--env {env} --config config.yaml --steps {steps} --device {device} --workers 1 --out run --json"
        assert main(["train", *options.split()]) == 0
        before, curve = curve, json.loads(capsys.readouterr().out)["curve"]
        assert curve[: len(before)] == before
        assert curve[-1]["steps"] >= steps
    assert curve[-1]["entropy"] > 0
