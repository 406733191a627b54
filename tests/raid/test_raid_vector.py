"""The native vector environment gives what a `SyncVectorEnv` gives."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.games import load_agent

ID = "forgod_raid:Raid-v0"
AIDS = {"reward": "sparse", "shaping": "progress", "late_starts": 0.5, "fade_steps": 900, "replace_illegal": True}


def assert_same(native, sync):
    if isinstance(native, dict):
        assert native.keys() == sync.keys()
        native, sync = zip(*((native[key], sync[key]) for key in native), strict=True)
    if isinstance(native, tuple):
        for pair in zip(native, sync, strict=True):
            assert_same(*pair)
    elif native.dtype == np.float64:
        assert np.allclose(native, sync, atol=1e-6)
    else:
        assert data_equivalence(native, sync, exact=True)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        (AutoresetMode.NEXT_STEP, {"seat": 3, "allies": "random"}),
        (AutoresetMode.SAME_STEP, {"seat": 3, "allies": "random", **AIDS}),
        (AutoresetMode.NEXT_STEP, {"max_episode_steps": 40, "scenarios": [{"boss": "moth_choir"}, None]}),
    ],
)
def test_it_steps_as_single_environments_do(mode, options):
    native = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    sync = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **options)
    assert_same(native.reset(seed=5), sync.reset(seed=5))
    rng, ended = np.random.default_rng(0), 0
    for step in range(250):
        if step == 20:
            for envs in (native, sync):
                envs.call("configure", allies="novice")
        actions = rng.integers(333, size=3)
        assert_same(results := native.step(actions), sync.step(actions))
        ended += (results[2] | results[3]).sum()
    assert ended >= 2
    expert = load_agent("expert", "raid")
    assert expert.act(native).tolist() == expert.act(sync).tolist()


def test_copies_play_on_alike():
    envs = gymnasium.make_vec(ID, 8, seat="all", render_mode="rgb_array")
    envs.reset(seed=0, options={"phase": 2})
    copies, actions = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs, 5))], np.full(8, 37)
    results = envs.step(actions)
    for each in copies:
        assert_same(each.step(actions), results)
    assert len(envs.render()) == 8


def test_mistakes_are_refused():
    with pytest.raises(BadInputError, match="multiple of 4"):
        gymnasium.make_vec(ID, 6, seat="all")
    envs = gymnasium.make_vec(ID, 2, strict=True)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    illegal = envs.reset(seed=0)[1]["action_mask"].argmin(axis=1)
    for actions in ([0, 333], illegal):
        with pytest.raises(IllegalMoveError):
            envs.step(actions)
