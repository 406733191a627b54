"""The learner for long games, on a game whose answer is known."""

import numpy as np
import pytest
import torch

from forgod_core.networks import forward, initial_weights, shapes_of
from forgod_train.learner import one_library_thread
from forgod_train.vector import Observed, VectorLearner, VectorSettings

ROWS, COLOURS = 64, 3
CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"))


class Naming:
    """Each row is shown a colour, and is paid a step later for naming it. Its second head may only pick 1."""

    heads = COLOURS, 2

    def __init__(self):
        self.rng = np.random.default_rng(0)
        self.colours, self.was_right = self.rng.integers(COLOURS, size=ROWS), np.zeros(ROWS, np.float32)

    def observe(self):
        inputs = np.column_stack([np.eye(COLOURS, dtype=np.float32)[self.colours], self.was_right])
        return Observed(inputs, np.tile([True] * COLOURS + [False, True], (ROWS, 1)), np.zeros(ROWS, np.int64))

    def advice(self):
        """The teacher names the next colour, which no reward would teach."""
        return np.column_stack([(self.colours + 1) % COLOURS, np.ones(ROWS, np.int64)])

    def step(self, actions):
        assert actions[:, 1].all()
        rewards, self.was_right = self.was_right, (actions[:, 0] == self.colours).astype(np.float32)
        self.colours = self.rng.integers(COLOURS, size=ROWS)
        return rewards, np.zeros(ROWS, bool)

    def take_metrics(self):
        return {}


class Own(VectorSettings):
    @property
    def game(self):
        return None


@pytest.mark.parametrize(
    ("recipe", "named"),
    [({}, [0, 1, 2]), ({"imitation_steps": 10**6}, [1, 2, 0]), ({"teacher_weight": 10}, [1, 2, 0])],
    ids=["reward", "imitation", "a teacher's weight"],
)
@pytest.mark.parametrize("device", ["cpu", CUDA])
def test_it_learns_what_it_is_taught_by(recipe, named, device):
    weights = initial_weights(shapes_of(COLOURS + 1, [16], COLOURS + 2, 1), 0)
    with one_library_thread():
        learner = VectorLearner(
            Own(rollout=512, minibatches=2, discount=0.5, learning_rate=0.02, **recipe), Naming(), weights, device
        )
        for _ in range(30):
            learner.update()
    logits, _ = forward(learner.averaged, np.eye(COLOURS, COLOURS + 1, dtype=np.float32), 0)
    assert logits[:, :COLOURS].argmax(axis=1).tolist() == named


@pytest.mark.parametrize("device", ["cpu", CUDA])
def test_a_device_draws_the_actions_that_numpy_does_and_no_illegal_one_by_any_luck(device):
    weights = {
        name: 5 * each for name, each in initial_weights(shapes_of(COLOURS + 1, [16], COLOURS + 2, 1), 0).items()
    }
    learner = VectorLearner(Own(), games := Naming(), weights, device)
    seen, luck = games.observe(), games.rng.random((ROWS, 2))
    seen.masks[::2, COLOURS - 1], luck[:4], luck[4:8] = False, 0, np.nextafter(1, 0)
    found = learner._act_on_device(seen, luck)
    assert seen.masks[np.arange(ROWS)[:, None], found[0] + [0, COLOURS]].all()
    for column, true in zip(found, learner._act(weights, seen, luck), strict=True):
        np.testing.assert_allclose(column[8:], true[8:], rtol=1e-4, atol=1e-5)
