import runpy
from pathlib import Path

import pytest

from forgod_agents.one_seat.episodes import Episodes

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def examples(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return EXAMPLES


@pytest.fixture
def run_example(examples):
    """Runs a file of examples/ as a script, and gives its variables."""
    return lambda name: runpy.run_path(str(examples / name), run_name="__main__")


@pytest.fixture
def check_training(run_example, monkeypatch):
    """Runs an example, which must make no illegal move, and end with a policy that wins where it did not before."""
    illegal_moves = []
    settle = Episodes.settle

    def watch(episodes, forfeits):
        illegal_moves.extend(forfeits)
        return settle(episodes, forfeits)

    monkeypatch.setattr(Episodes, "settle", watch)

    def check(name):
        example = run_example(name)
        assert not illegal_moves
        assert example["before"] < 0.2
        assert example["win_share"](example["policy"], seed=2 * 10**6) > 0.6

    return check
