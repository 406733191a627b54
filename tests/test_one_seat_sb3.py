"""One seat against opponents, in Stable-Baselines3."""

import re
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common import env_checker as sb3_checker
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.utils import set_random_seed
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv, VecMonitor

from forgod_agents.one_seat.sb3 import OneSeatVecEnv
from forgod_env import BadInputError
from forgod_env.render import display
from learners import (
    DUPLICATES,
    ID,
    ILLEGAL,
    SHORT,
    SLAY,
    START_METHODS,
    Dice,
    angel_ending,
    choose,
    choose_sloppily,
    make,
    masks_of,
    play_on,
    same,
    shaped,
)

pytestmark = pytest.mark.filterwarnings("ignore:An illegal move ended")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_sb3s_checker_passes_after_gymnasiums_without_a_warning(players):
    env = make(players=players)
    check_env(env)
    sb3_checker.check_env(env)


@pytest.mark.parametrize("round_cap", ["lose", "truncate"])
@pytest.mark.parametrize("reward", [None, shaped])
def test_the_sb3_vec_env_gives_what_single_environments_give(round_cap, reward):
    options = {"opponents": "random", "rules": SHORT, "round_cap": round_cap, "reward": reward}
    native, singles = OneSeatVecEnv(3, **options), DummyVecEnv([partial(make, **options)] * 3)
    native.seed(4), singles.seed(4)
    assert same(native.reset(), singles.reset())
    ends = set()
    for step in range(150):
        assert same(masks_of(native), masks_of(singles))
        assert same(tuple(native.reset_infos), tuple(singles.reset_infos))
        actions = choose_sloppily(masks_of(native), step)
        (*ours, our_infos), (*theirs, their_infos) = native.step(actions), singles.step(actions)
        assert same(tuple(ours), tuple(theirs))
        for our_info, their_info, done, mask in zip(our_infos, their_infos, ours[2], masks_of(native), strict=True):
            assert same(our_info["action_mask"], mask)
            if done:
                assert same(our_info, their_info | {"action_mask": mask})
                ends.add(our_info["illegal_move"])
    assert ends == {True, False}


def test_the_sb3_vec_env_plays_the_same_games_on_any_number_of_threads():
    def trace(threads):
        env = OneSeatVecEnv(130, opponents="champion_v0", rules=SHORT, threads=threads)
        env.seed(0), env.reset()
        return tuple(result[:3] for result in play_on(env, 15))

    assert same(trace(1), trace(2))
    with pytest.raises(BadInputError, match="threads"):
        OneSeatVecEnv(2, threads=0)


def test_human_shows_what_a_dummy_vec_env_shows_of_the_first_game(monkeypatch, capsys):
    def shown(env):
        env.seed(0), env.reset()
        for step in range(30):
            env.step(choose_sloppily(masks_of(env), step))
        env.render()
        return capsys.readouterr().out

    monkeypatch.setattr(display, "_open_window", lambda: None)
    native, single = OneSeatVecEnv(2, render_mode="human"), DummyVecEnv([partial(make, render_mode="human")])
    assert shown(native) == shown(single) != ""
    assert native.metadata == single.metadata
    with pytest.warns(UserWarning, match="rgb_array"):
        assert native.get_images() == [None, None]


@pytest.mark.parametrize(
    "seed_with",
    [
        lambda env, seed: env.seed(seed),
        lambda env, seed: (set_random_seed(seed), env.seed()),
        lambda env, seed: MaskablePPO("MlpPolicy", env).set_random_seed(seed),
        lambda env, seed: [env.set_attr("np_random", np.random.default_rng(seed), i) for i in (0, -1)],
    ],
)
def test_each_of_sb3s_ways_of_seeding_decides_the_games_as_in_a_dummy_vec_env(seed_with):
    def games(env, seed):
        seed_with(env, seed)
        return env.reset(), env.reset(), *env.get_attr("np_random_seed")

    assert same(games(OneSeatVecEnv(2), 1), games(DummyVecEnv([make] * 2), 1))
    assert not same(games(OneSeatVecEnv(2), 1)[0], games(OneSeatVecEnv(2), 2)[0])


def test_a_near_miss_of_an_option_is_refused():
    env = OneSeatVecEnv(2)
    env.set_options([{"options": 1}, {"Scenaro": None}])
    with pytest.raises(BadInputError, match="did you mean 'scenario'"):
        env.reset()


@pytest.mark.parametrize("maker", [partial(OneSeatVecEnv, 2), make])
def test_plain_ppo_is_warned_once_that_it_ignores_the_masks(maker):
    with pytest.warns(UserWarning, match="MaskablePPO") as caught:
        PPO("MlpPolicy", maker(), n_steps=64, n_epochs=1, seed=0, device="cpu").learn(64)
    assert len(caught) == 1


def test_the_sb3_vec_env_does_not_pay_for_stalling():
    env = OneSeatVecEnv(opponents="random", rules=SHORT)
    env.seed(0)
    env.reset()
    _, rewards, _, (info,) = next(result for result in play_on(env, 200) if result[2][0])
    assert (rewards[0], info["unfinished"], info["TimeLimit.truncated"]) == (pytest.approx(-1 / 3), True, False)


def test_each_sb3_game_may_have_its_own_scenario():
    env = OneSeatVecEnv(3, players=3)
    env.set_options([{"scenario": angel_ending(9, 0, 0)}, {}, {"scenario": angel_ending(0, 9, 0)}])
    env.seed(0)
    env.reset()
    _, rewards, _, infos = env.step(np.full(3, SLAY))
    assert rewards.tolist() == [1, -0.5, -0.5]
    assert [info["illegal_move"] for info in infos] == [False, True, False]


def test_sb3_makes_a_vec_env_from_the_id():
    ours, theirs = OneSeatVecEnv(2), make_vec_env(ID, 2, seed=3)
    ours.seed(3)
    assert same(ours.reset(), theirs.reset())


def test_a_vec_monitor_reports_the_sb3_vec_envs_episodes():
    env = VecMonitor(OneSeatVecEnv(2))
    env.reset()
    episode = env.step(np.full(2, ILLEGAL))[3][0]["episode"]
    assert (episode["r"], episode["l"]) == (pytest.approx(-1 / 3), 1)


@pytest.mark.parametrize("maker", [partial(OneSeatVecEnv, 2), partial(gymnasium.make_vec, ID, 2), make])
def test_the_manuals_batch_agent_makes_a_maskable_ppo_model_an_opponent(maker):
    manual = (Path(__file__).parents[1] / "docs" / "libraries.md").read_text(encoding="utf-8")
    (code,) = [block for block in re.findall(r"```python\n(.*?)```", manual, re.DOTALL) if "class Rival" in block]
    exec(code, defined := {})
    model = MaskablePPO("MlpPolicy", OneSeatVecEnv(2, rules=SHORT), n_steps=4, batch_size=8, n_epochs=1, seed=0)
    model.learn(8).policy.action_net.bias.data[[SLAY, ILLEGAL]] += 100
    env = maker(players=3, seat=1, opponents=defined["Rival"](model))
    options = {"scenario": angel_ending(0, 9, 0)}
    if isinstance(env, OneSeatVecEnv):
        env.set_options(options), env.reset()
    else:
        env.reset(options=options)
    assert np.all(env.step(choose(masks_of(env), 0))[1] == 1)


@pytest.mark.parametrize("maker", [partial(OneSeatVecEnv, 4), make])
def test_maskable_ppo_finds_the_masks(maker):
    ends = []

    def note_ends(local, _globals):
        ends.extend(info["illegal_move"] for info, done in zip(local["infos"], local["dones"], strict=True) if done)
        return True

    env = maker(opponents="random", rules=SHORT)
    MaskablePPO("MlpPolicy", env, n_steps=64, n_epochs=1, seed=0).learn(64, callback=note_ends)
    assert ends and not any(ends)


@pytest.mark.parametrize("duplicate", DUPLICATES)
def test_a_copy_plays_on_alike_and_apart(duplicate):
    env = OneSeatVecEnv(3, opponents=["random", Dice(), "pilgrim"], rules=SHORT, reward=shaped)
    env.seed(0), env.reset()
    play_on(env, 7)
    twin = duplicate(env)
    assert same(play_on(env), play_on(twin))


@pytest.mark.parametrize("method", START_METHODS)
def test_an_sb3_worker_takes_over_a_game_under_way(method):
    env = make(rules=SHORT)
    env.reset(seed=0)
    play_on(env, 5)
    worker = SubprocVecEnv([lambda: env], start_method=method)
    try:
        for there, here in zip(play_on(worker), play_on(DummyVecEnv([lambda: env])), strict=True):
            assert same((there[0], there[3]), (here[0], here[3]))
    finally:
        worker.close()


def test_the_sb3_vec_env_flags_a_replaced_move_and_swaps_its_opponents():
    envs = VecMonitor(OneSeatVecEnv(2, opponents="random", replace_illegal=True))
    envs.env_method("configure", opponents="rusher", late_starts=1)
    envs.seed(0)
    envs.reset()
    assert set(envs.unwrapped.replay(0).agents) == {"learner", "rusher"}
    masks = envs.env_method("action_masks")
    _, _, _, infos = envs.step(np.array([masks[0].argmin(), masks[1].argmax()]))
    assert [info.get("illegal_move", False) for info in infos] == [True, False]
    with pytest.raises(BadInputError, match="all the games"):
        envs.env_method("configure", late_starts=0, indices=[0])
