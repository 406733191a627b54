"""Each library's video recorder films our environments."""

import gymnasium
import moviepy
import numpy as np
import pytest
from pettingzoo.utils.wrappers import RecordVideo
from stable_baselines3.common.vec_env import VecVideoRecorder

from forgod_agents.one_seat.sb3 import OneSeatVecEnv
from forgod_env import forgod_v0
from forgod_env.engine.actions import Action

STEPS = 3


def gymnasium_single(folder):
    return gymnasium.wrappers.RecordVideo(gymnasium.make("ForGod-v0", render_mode="rgb_array"), folder), Action.END


def gymnasium_vector(folder):
    env = gymnasium.make_vec("ForGod-v0", 2, render_mode="rgb_array")
    return gymnasium.wrappers.vector.RecordVideo(env, folder), np.full(2, Action.END)


def pettingzoo(folder):
    return RecordVideo(forgod_v0.env(render_mode="rgb_array"), folder), Action.END


def stable_baselines3(folder):
    env = OneSeatVecEnv(2, render_mode="rgb_array")
    return VecVideoRecorder(env, folder, lambda step: step == 0), np.full(2, Action.END)


@pytest.mark.parametrize("recorder", [gymnasium_single, gymnasium_vector, pettingzoo, stable_baselines3])
def test_a_video_has_a_frame_for_each_step(tmp_path, recorder):
    env, action = recorder(str(tmp_path / "videos"))
    if recorder is stable_baselines3:
        env.seed(0)
        env.reset()
    else:
        env.reset(seed=0)
    for _ in range(STEPS):
        env.step(action)
    env.close()
    (path,) = (tmp_path / "videos").glob("*.mp4")
    with moviepy.VideoFileClip(path) as clip:
        frames = np.array(list(clip.iter_frames()), int)
        assert (clip.fps, len(frames)) == (4, STEPS + 1)
    assert (abs(frames[0] - frames[-1]) > 100).any()
