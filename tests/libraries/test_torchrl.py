import pytest
from torchrl.envs import PettingZooWrapper

from forgod_env import forgod_v0


def test_the_example_learns_the_race_with_legal_moves(check_training):
    check_training("torchrl_ppo.py")


def test_the_pettingzoo_wrapper_plays_legal_moves_to_an_ending_that_pays_every_seat(examples):
    game = forgod_v0.raw_env(rules=examples / "race.yaml")
    env = PettingZooWrapper(env=game, use_mask=True, seed=0)
    steps = next(steps for steps in (env.rollout(1000) for _ in range(100)) if game.game.ending)
    rewards = [steps[-1]["next", agent, "reward"].item() for agent in game.possible_agents]
    assert rewards == pytest.approx(game.game.rewards)
