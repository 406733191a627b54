"""The cult's games as episodes."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from forgod_core.recorders import Episode, Recorder, only_observation
from forgod_cult.batch import Batch, Indices
from forgod_cult.ruleset import Ruleset
from forgod_cult.sight.layout import BOUND, OBSERVATIONS
from forgod_cult.slots import ACTIONS


def recorder(ruleset: Ruleset, observation: object) -> Recorder:
    name = only_observation("partial", observation)
    return Recorder(name, (OBSERVATIONS,), -BOUND, BOUND, ACTIONS, partial(_episodes, ruleset))


def _episodes(ruleset: Ruleset, history: tuple[np.uint64, Indices]) -> Iterator[Episode]:
    seed, actions = history
    batch = Batch.new(ruleset, np.array([seed]))
    seen, rewards = [batch.observe()], []
    for action in actions:
        rewards.append(batch.step(np.array([action]))[0])
        seen.append(batch.observe())
    observations, masks = map(np.concatenate, zip(*seen, strict=True))
    yield Episode(0, observations, masks[:-1], actions, np.concatenate(rewards))
