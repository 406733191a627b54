import numpy as np
import supersuit
from pettingzoo.utils import turn_based_aec_to_parallel

from forgod_env import forgod_v0
from forgod_raid import raid_v0


def test_wrappers_of_observations_leave_the_mask_of_the_aec_environment_whole():
    game = forgod_v0.raw_env(mask_in_info=True, rules={"max_rounds": 3})
    env = supersuit.frame_stack_v1(supersuit.agent_indicator_v0(supersuit.dtype_v0(game, np.float16)), 3)
    env.reset(seed=0)
    for agent in env.agent_iter():
        observation, _, terminated, truncated, info = env.last()
        assert observation.shape == (3 * (682 + 4),)
        env.step(None if terminated or truncated else env.action_space(agent).sample(info["action_mask"]))
    assert game.game.over


def test_the_raid_becomes_a_vector_environment_with_a_row_for_each_seat():
    raid = supersuit.frame_stack_v1(raid_v0.parallel_env(mask_in_info=True, strict=True), 2)
    envs = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(raid), 2)
    _, infos = envs.reset(seed=0)
    for _ in range(20):
        observations, *_, infos = envs.step(np.array([np.flatnonzero(info["action_mask"])[-1] for info in infos]))
    assert observations.shape == (8, *raid.observation_space("p0").shape)


def test_a_learner_without_masks_plays_whole_games_of_for_god():
    game = forgod_v0.raw_env(mask_in_info=True, replace_illegal=True, rules={"max_rounds": 2})
    envs = supersuit.pettingzoo_env_to_vec_env_v1(turn_based_aec_to_parallel(game))
    envs.reset(seed=0)
    steps = [envs.step(actions) for actions in np.random.default_rng(0).integers(184, size=(200, 4))]
    assert any(truncated.all() for *_, truncated, _ in steps)
    assert not any(terminated.any() for _, _, terminated, *_ in steps)
