"""The compiled network and its gradient are those that torch computes, and the policy that is saved is that network."""

import numpy as np
import pytest
import torch

from forgod_env.engine.actions import ACTIONS
from forgod_env.observations import ENCODERS
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.on_cpu import CompiledNetwork
from forgod_plugin.train.on_device import DeviceNetwork
from forgod_train import Settings
from forgod_train.optimizer import _each_orthogonal, _orthogonal

CPU = torch.device("cpu")
#: None is a whole number of vectors, and one is more than a vector.
WIDTHS = {"pool": 5, "trunk": [70, 9], "move": 6}


def new_learner(**values):
    sizes = {"widths": WIDTHS, "games": 4, "rollout": 48, "minibatches": 1}
    settings = Settings(**sizes | {"ruleset": {"max_rounds": 6}, "late_starts": 0.5, "imitation_steps": 0} | values)
    return Learner(settings, Cast.of(settings))


def outputs_and_gradients(network, weights, batch):
    outputs = network(weights, batch.observations, batch.actions)
    slopes = torch.randn(outputs.shape, generator=torch.Generator().manual_seed(0))
    return outputs.detach(), dict(
        zip(weights, torch.autograd.grad(outputs, list(weights.values()), slopes), strict=True)
    )


@pytest.mark.parametrize(
    ("encoder", "games", "rules"),
    [
        ("features", 20, {}),
        ("features", 3, {"setup": {"cards": 4, "keep": 1}}),
        *((name, 3, {}) for name in ENCODERS),
    ],
)
def test_the_compiled_outputs_and_gradients_are_torchs(encoder, games, rules):
    """With 20 games the minibatch has two parts."""
    ruleset = rules | {"max_rounds": 6}
    learner = new_learner(encoder=encoder, games=games, ruleset=ruleset, bans=0.3, goals=0.3, learning_rate=0.02)
    learner.update()
    (batch,) = learner.rollout_buffer.get()
    in_torch = DeviceNetwork(ENCODERS[encoder], CPU, bfloat16=False)
    in_torch.upload(learner.rollout_buffer)
    (outputs, gradients), (true_outputs, true_gradients) = (
        outputs_and_gradients(network, learner.policy.weights, batch)
        for network in (CompiledNetwork(learner.export("policy").packing, 2), in_torch)
    )
    torch.testing.assert_close(outputs, true_outputs, rtol=1e-4, atol=1e-4)
    assert true_gradients["trunk_0_weight"].norm() > 0
    assert [
        name for name, true in true_gradients.items() if (gradients[name] - true).norm() > 1e-3 * true.norm() + 1e-5
    ] == []


@pytest.mark.parametrize(("bfloat16", "tolerance"), [(False, 1e-4), (True, 0.1)])
def test_an_update_on_a_device_learns_what_the_compiled_one_does(monkeypatch, bfloat16, tolerance):
    expected = new_learner(minibatches=2).update()
    in_torch = DeviceNetwork(ENCODERS["features"], CPU, bfloat16)
    monkeypatch.setattr("forgod_plugin.train.learner.CompiledNetwork", lambda *_: in_torch)
    metrics = new_learner(minibatches=2).update()
    for name in ("entropy", "value_loss"):
        assert metrics[name] == pytest.approx(expected[name], rel=tolerance)


@pytest.mark.parametrize("encoder", ["features", "vector"])
def test_the_exported_policy_has_the_odds_that_the_rollout_was_played_and_is_learned_by(encoder):
    learner = new_learner(encoder=encoder, imitation_steps=1, imitation_rate=0.1, learning_rate=0)
    learner.update()
    policy, buffer = learner.export("policy"), learner.rollout_buffer
    learner.update()
    masks = np.zeros((len(buffer.steps), ACTIONS), np.int8)
    for mask, step in zip(masks, buffer.steps, strict=True):
        mask[step.legal[: step.legal_count]] = 1
    odds = policy.probabilities(buffer.observations, masks)
    made = odds[range(len(odds)), [step.legal[step.rank] for step in buffer.steps]]
    assert np.exp(buffer.log_probs) == pytest.approx(made, abs=1e-5)
    (batch,) = buffer.get()
    with torch.no_grad():
        values, log_probs, entropy = learner.policy.evaluate_actions(batch.observations, batch.actions)
    torch.testing.assert_close((values, log_probs), (batch.old_values, batch.old_log_prob))
    assert entropy.numpy() == pytest.approx(-(odds * np.log(odds + 1e-30)).sum(axis=1)[buffer.closed], abs=1e-5)


def test_the_exported_weights_are_a_mean_over_the_given_share_of_the_updates():
    learner, latest = new_learner(averaging=1), []
    for _ in range(3):
        learner.update()
        latest.append(learner.policy.arrays()["intent_weight"])
    assert abs(latest[0] - latest[2]).max() > 1e-4
    np.testing.assert_allclose(learner.export("policy").weights["intent_weight"], np.mean(latest, axis=0), atol=1e-6)


def test_sparsity_quietens_the_trunk():
    def activity(sparsity):
        learner = new_learner(sparsity=sparsity, entropy_weight=0.1, minibatches=8)
        learner.update()
        batch, network = next(learner.rollout_buffer.get()), CompiledNetwork(learner.export("policy").packing, 1)
        return network(learner.policy.weights, batch.observations, batch.actions)[:, -1].mean().item()

    assert activity(1) < 0.8 * activity(0)


def test_matrices_of_any_shapes_are_made_orthogonal_together_as_they_are_alone():
    rng = np.random.default_rng(0)
    matrices = [rng.standard_normal(shape, np.float32) for shape in ((3, 20), (9, 4), (6, 6), (300, 260), (1, 5))]
    together = _each_orthogonal({str(matrix.shape): torch.tensor(matrix) for matrix in matrices})
    for matrix, found in zip(matrices, together, strict=True):
        np.testing.assert_allclose(found, _orthogonal(matrix), atol=1e-4)
