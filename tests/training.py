"""For the tests of whole jobs that train."""

import pickle
from contextlib import contextmanager

import cloudpickle
import pytest

from forgod_core.workers import Threads
from forgod_plugin.audit.populations import learning
from forgod_train import Settings

UPDATE = 16 * 32


@contextmanager
def small_updates():
    """Each has `UPDATE` steps, and is too gentle to harm a champion."""
    small = {"games": 16, "rollout": 32, "minibatches": 1, "learning_rate": 1e-5}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning, "Settings", lambda **given: Settings(**given | small))
        patch.setattr(learning, "_ROUTE_GAMES", 120)
        yield


class Travelling(Threads):
    """As on a cluster, a unit has only copies of its function and its job, and a copy of its result comes back."""

    def pool(self, work):
        work = copied(work)
        return super().pool(lambda job: copied(work(copied(job))))


def copied(value):
    return pickle.loads(cloudpickle.dumps(value))
