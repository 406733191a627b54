import numpy as np
from tianshou.env import PettingZooEnv

from forgod_env import forgod_v0


def test_the_example_learns_the_race_with_legal_moves(check_training):
    check_training("tianshou_dqn.py")


def test_the_pettingzoo_wrapper_plays_legal_moves_to_an_ending_that_pays_every_seat(examples):
    game, chance = forgod_v0.raw_env(rules=examples / "race.yaml"), np.random.default_rng(0)
    env = PettingZooEnv(game)
    observation, _ = env.reset(seed=0)
    for _ in range(5000):
        observation, rewards, terminated, truncated, _ = env.step(chance.choice(np.flatnonzero(observation["mask"])))
        if terminated:
            break
        if truncated:
            observation, _ = env.reset()
    assert game.game.ending
    assert list(rewards) == game.game.rewards
