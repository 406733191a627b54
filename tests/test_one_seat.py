"""One seat against opponents: the Gymnasium environment and the native `VectorEnv`."""

import copy
import os
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import get_ident

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

from forgod_agents import arena
from forgod_agents.network import Widths, weight_shapes
from forgod_agents.one_seat import OneSeatVectorEnv, episodes
from forgod_agents.policy import Policy
from forgod_agents.teaching import Taught
from forgod_core.tensor_files import POLICY_FILE
from forgod_core.threads import share_out
from forgod_env import BadInputError, Event, Game, IllegalMoveError
from forgod_env.engine.actions import ACTIONS, Action
from forgod_env.observations import ENCODERS, VECTOR, make_encoder
from forgod_env.render import display
from learners import (
    DUPLICATES,
    ID,
    ILLEGAL,
    SHORT,
    SLAY,
    START_METHODS,
    Dice,
    Stubborn,
    angel_ending,
    choose,
    choose_sloppily,
    make,
    play_on,
    play_out,
    same,
    shaped,
)

MAKERS = [make, partial(gymnasium.make_vec, ID, 3)]

pytestmark = pytest.mark.filterwarnings("ignore:An illegal move ended")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_gymnasiums_checker_passes_without_a_warning(players):
    env = make(players=players)
    check_env(env)


def test_the_gymnasium_environments_import_no_torch():
    code = (
        f"import gymnasium, sys; gymnasium.make({ID!r}); gymnasium.make_vec({ID!r}); assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("opponents", ["random", "pilgrim", ["rusher", Dice(), "random"]])
def test_the_learner_is_shown_its_own_seat_and_asked_only_for_it(opponents):
    env = make(opponents=opponents, rules={"max_rounds": 6}, classes="pick")
    observation, info = env.reset(seed=3)
    for step in range(300):
        game = env.game
        assert game.to_act == info["seat"]
        assert np.array_equal(observation, VECTOR(game, info["seat"]))
        assert same(info["action_mask"], game.mask())
        assert same(env.action_masks(), game.mask())
        observation, _, terminated, truncated, info = env.step(choose(info["action_mask"], step))
        if terminated or truncated:
            assert np.array_equal(observation, VECTOR(env.game, info["seat"]))
            observation, info = env.reset()


@pytest.mark.parametrize("encoder", ENCODERS.values(), ids=ENCODERS)
def test_the_learner_may_have_another_encoder_than_its_opponents(encoder):
    env = make(observation=encoder.name, opponents=Dice(), seat=1)
    observation, _ = env.reset(seed=0)
    assert observation in env.observation_space
    assert np.array_equal(observation, encoder(env.game, 1))


def test_a_saved_policy_is_an_opponent_by_its_file_or_its_folder(tmp_path):
    weights = {name: np.zeros(shape, np.float32) for name, shape in weight_shapes(VECTOR, Widths()).items()}
    weights["kind_shift"][SLAY] = weights["kind_score"][SLAY] = 1
    Policy("slayer", weights, Widths(), VECTOR, {}, 3, 0, Taught()).save(tmp_path / POLICY_FILE)
    for path in (tmp_path, str(tmp_path / POLICY_FILE)):
        env = make(players=3, seat=1, opponents=path)
        env.reset(options={"scenario": angel_ending(9, 0, 0)})
        assert env.game.winners == [0]


def test_a_seed_deals_the_game_of_that_seed():
    game = Game(seed=11)
    env = make(seat=game.to_act)
    assert np.array_equal(env.reset(seed=11)[0], VECTOR(game, game.to_act))


def test_the_seat_varies_by_episode_unless_it_is_given():
    for seat, expected in [(None, {0, 1, 2, 3}), (2, {2})]:
        env = make(seat=seat)
        env.reset(seed=0)
        assert {env.reset()[1]["seat"] for _ in range(40)} == expected


@pytest.mark.parametrize("maker", MAKERS)
def test_copies_of_an_environment_that_has_no_seed_play_different_games(maker):
    env = maker()
    twin = copy.deepcopy(env)
    assert not same(env.reset(), twin.reset())


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("read_first", [False, True])
def test_np_random_seed_plays_the_games_of_an_unseeded_environment_again(maker, read_first):
    env, twin = maker(rules=SHORT), maker(rules=SHORT)
    seed = env.np_random_seed if read_first else None
    first = env.reset()
    assert same(twin.reset(seed=seed or env.np_random_seed), first)
    assert same(play_on(env), play_on(twin))


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize(
    "generator",
    [
        np.random.default_rng,
        lambda seed: np.random.default_rng(0).spawn(3)[seed],
        lambda seed: np.random.default_rng([seed, 0]),
        lambda seed: np.random.Generator(np.random.MT19937(0).jumped(seed)),
    ],
)
def test_a_generator_that_is_set_decides_the_games(maker, generator):
    def games(seed, earlier_seed):
        env = maker(rules=SHORT)
        env.reset(seed=earlier_seed)
        env.np_random = generator(seed)
        first = env.reset()
        assert np.all(np.equal(env.np_random_seed, -1))
        return first, play_on(env)

    assert same(games(1, earlier_seed=5), games(1, earlier_seed=6))
    assert not same(games(1, earlier_seed=5), games(2, earlier_seed=5))


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("resets", [0, 2])
def test_a_copy_of_np_random_deals_the_same_games_from_there_on(maker, resets):
    env, twin = maker(rules=SHORT), maker(rules=SHORT)
    for _ in range(resets):
        env.reset()
    twin.np_random = copy.deepcopy(env.np_random)
    assert same((env.reset(), play_on(env)), (twin.reset(), play_on(twin)))


def test_the_vector_envs_generators_are_those_of_single_environments():
    native, singles = gymnasium.make_vec(ID, 3), gymnasium.make_vec(ID, 3, "sync")
    for env in (native, singles):
        env.reset(seed=5)
        env.reset(seed=[None, 9, None], options={"reset_mask": np.array([False, True, True])})
        env.np_random[0].random()
    assert native.np_random_seed == singles.np_random_seed == (5, 9, 7)
    assert same(native.reset(), singles.reset())
    for env in (native, singles):
        env.set_attr("np_random", np.random.default_rng(0))
    assert same(native.reset(), singles.reset())


@pytest.mark.parametrize("generators", [7, np.random.RandomState(0), [np.random.default_rng(0)] * 2])
def test_what_is_no_generator_for_each_game_is_refused(generators):
    with pytest.raises(BadInputError, match="np_random must be"):
        gymnasium.make_vec(ID, 3).np_random = generators


@pytest.mark.parametrize("maker", [*MAKERS, partial(gymnasium.make_vec, ID, 2, "sync")])
@pytest.mark.parametrize(
    ("key", "meant"),
    [("scenaro", "scenario"), ("SCENARIO", "scenario"), ("reset_maks", "reset_mask"), ("Reset-Mask", "reset_mask")],
)
def test_a_near_miss_of_an_option_is_refused_and_other_keys_pass(maker, key, meant):
    env = maker()
    assert same(env.reset(seed=0, options={"options": 1, "reset_noise": 2, "action_mask": 3}), env.reset(seed=0))
    with pytest.raises(BadInputError, match=f"did you mean '{meant}'"):
        env.reset(options={key: None})


def test_opponents_sit_in_seat_order_from_the_learner():
    scenario = angel_ending(9, 0, 0)
    env = make(players=3, seat=1, opponents=[Stubborn(ILLEGAL), Stubborn(SLAY)])
    env.reset(options={"scenario": scenario})
    assert env.game.winners == [0]


@pytest.mark.parametrize(("faith", "reward"), [((9, 0, 0), 1), ((0, 9, 0), -0.5)])
def test_the_reward_is_the_learners_own_result(faith, reward):
    env = make(players=3)
    _, info = env.reset(options={"scenario": angel_ending(*faith)})
    assert info["seat"] == 0
    assert env.step(SLAY)[1:4] == (reward, True, False)


@pytest.mark.parametrize(("faith", "reward"), [((9, 0, 0), -0.5), ((0, 9, 0), 1), ((0, 9, 9), 0.25)])
def test_a_game_that_ends_before_the_first_decision_is_an_episode_of_one_step(faith, reward):
    env = make(players=3, seat=1, opponents=Stubborn(SLAY))
    _, info = env.reset(options={"scenario": angel_ending(*faith)})
    assert np.flatnonzero(info["action_mask"]).tolist() == [Action.END]
    _, paid, terminated, _, info = env.step(ILLEGAL)
    assert (paid, terminated, info["illegal_move"]) == (reward, True, False)


def test_an_illegal_move_is_the_learners_loss():
    env = make()
    before, _ = env.reset(seed=0)
    after, reward, terminated, truncated, info = env.step(ILLEGAL)
    assert (reward, terminated, truncated, info["illegal_move"]) == (-1 / 3, True, False, True)
    assert np.array_equal(before, after)
    assert np.flatnonzero(info["action_mask"]).tolist() == [Action.END]


@pytest.mark.parametrize("maker", MAKERS)
def test_a_learner_that_ignores_the_mask_is_warned_once(maker):
    env = maker()
    with pytest.warns(UserWarning, match="ignores the action mask.*action_masks.*MaskablePPO") as caught:
        for seed in range(40):
            env.reset(seed=seed)
            env.step(np.full(env.action_space.shape, ILLEGAL))
    assert len(caught) == 1


@pytest.mark.parametrize("action", [-1, ACTIONS])
def test_a_number_that_is_no_action_raises_and_changes_nothing(action):
    for env, actions in [(make(), action), (gymnasium.make_vec(ID, 2), [Action.END, action])]:
        env.reset(seed=0)
        twin = copy.deepcopy(env)
        with pytest.raises(IllegalMoveError, match=f"action {action} is not one of"):
            env.step(actions)
        assert same(play_on(env), play_on(twin))


def test_an_opponents_illegal_move_raises_and_is_not_the_learners_loss():
    env = make(players=3, opponents=Stubborn(ILLEGAL))
    env.reset(options={"scenario": angel_ending(0, 0, 0)})
    with pytest.raises(IllegalMoveError, match="the agent stubborn"):
        env.step(Action.END)
    with pytest.raises(ResetNeeded):
        env.step(Action.END)


def test_a_step_needs_an_episode_under_way():
    env = make()
    for call in (partial(env.step, Action.END), env.action_masks):
        with pytest.raises(ResetNeeded):
            call()
    env.reset(seed=0)
    env.step(ILLEGAL)
    with pytest.raises(ResetNeeded):
        env.step(Action.END)


@pytest.mark.parametrize(
    ("options", "expected"), [({}, (0, False, True)), ({"round_cap": "lose"}, (-1 / 3, True, False))]
)
def test_the_round_cap_truncates_with_no_reward_or_on_request_is_a_loss(options, expected):
    _, *result, info = play_out(make(opponents="random", rules=SHORT, **options), seed=0)
    assert tuple(result) == expected
    assert info["unfinished"]


@pytest.mark.parametrize("scenario", [None, {"heroes": [{"class": "mage"}] * 3, "rules": {"max_rounds": 50}}])
def test_a_users_reward_sees_the_whole_step_and_pays_the_learners_column(scenario):
    steps, played = [], []

    class Noted(Dice):
        def decide(self, observations, masks, luck):
            actions = super().decide(observations, masks, luck)
            played.extend(actions)
            return actions

    env = make(players=3, seat=1, opponents=Noted(), reward=lambda step: steps.append(step) or shaped(step))
    env.reset(seed=2, options={"scenario": scenario})
    for number in range(12):
        game = env.game
        game._attach(game.ruleset, game.states, events=[])
        played[:] = [choose(env.action_masks(), number)]
        paid = env.step(played[0])[1]
        for action in played:
            game.play(action)
        counts, amounts = np.zeros((2, 3, len(Event)), int)
        for event, seat, _, amount in game.events:
            if seat >= 0:
                counts[seat, event] += 1
                amounts[seat, event] += amount
        assert np.array_equal(steps[number].counts, [counts])
        assert np.array_equal(steps[number].amounts, [amounts])
        assert paid == shaped(steps[number])[0, 1]
    assert sum(step.counts[0, :, Event.TURN] for step in steps).all()


def test_a_users_reward_is_shown_every_seats_result():
    env = make(players=3, reward=lambda step: 10 * np.roll(step.result, -1, axis=1))
    env.reset(options={"scenario": angel_ending(0, 9, 0)})
    assert env.step(SLAY)[1:3] == (10, True)


@pytest.mark.parametrize(("round_cap", "expected"), [("truncate", 5), ("lose", -1)])
def test_a_users_reward_meets_the_round_cap_as_a_truncation_or_a_loss_but_not_both(round_cap, expected):
    env = make(rules=SHORT, round_cap=round_cap, reward=lambda step: 3 * step.result + 5 * step.truncated[:, None])
    assert play_out(env, seed=0)[1] == pytest.approx(expected)


def test_an_illegal_move_and_a_restart_are_not_paid_by_a_users_reward():
    env = gymnasium.make_vec(ID, 1, reward=shaped)
    env.reset(seed=0)
    assert [env.step([ILLEGAL])[1].item() for _ in range(2)] == [-1 / 3, 0]


def test_a_users_reward_of_the_wrong_shape_is_named_and_stops_play():
    env = make(reward=lambda step: 0)
    env.reset(seed=0)
    with pytest.raises(BadInputError, match="games, players"):
        env.step(choose(env.action_masks(), 0))
    with pytest.raises(ResetNeeded):
        env.step(Action.END)


def test_a_scenarios_own_rules_last_for_its_episode():
    env = make(players=3)
    env.reset(seed=0, options={"scenario": angel_ending(0, 0, 0) | {"rules": SHORT}})
    assert env.game.ruleset.max_rounds == 2
    env.reset()
    assert env.game.ruleset == Game().ruleset


def test_a_scenarios_seed_holds_unless_the_reset_has_one():
    env, options = make(players=3), {"scenario": angel_ending(0, 0, 0) | {"seed": 5}}
    for seed, expected in [(None, 5), (6, 6)]:
        env.reset(seed=seed, options=options)
        assert env.game.state.chance.seed == expected


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        (angel_ending(0, 0, 0, 0), "needs players=4"),
        (angel_ending(0, 0, 0) | {"play": ["card slay_demon_king"]}, "is over"),
        (angel_ending(0, 0, 0) | {"rules": SHORT}, "share their rules"),
    ],
)
@pytest.mark.parametrize("seed", [9, None])
def test_a_refused_scenario_loses_no_game(scenario, message, seed):
    env = gymnasium.make_vec(ID, 2, players=3, opponents="random", rules={"max_rounds": 1})
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    with pytest.raises(BadInputError, match=message):
        env.reset(seed=seed, options={"scenario": scenario})
    assert same(play_on(env), play_on(twin))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponents": "pilgirm"}, "pilgrim"),
        ({"opponents": ["random"] * 4}, "a list of 3"),
        ({"opponents": 7}, "opponents must be"),
        ({"seat": 4}, "from 0 to 3"),
        ({"players": 2}, "from 3 to 6"),
        ({"num_envs": 0}, "num_envs"),
        ({"round_cap": "draw"}, "'truncate' or 'lose'"),
        ({"render_mode": "film"}, "render_mode"),
        ({"reward": 1}, "reward must be a function"),
        ({"max_episode_steps": 0}, "max_episode_steps"),
        ({"autoreset_mode": "never"}, "NextStep"),
    ],
)
def test_a_bad_argument_is_named(options, message):
    with pytest.raises(BadInputError, match=message):
        OneSeatVectorEnv(**options)


def test_rendering_shows_the_learners_hand_and_no_other():
    scenario = angel_ending(0, 0, 0)
    scenario["heroes"][1]["cards"] = ["betrayal"]
    env = make(players=3, render_mode="ansi")
    env.reset(options={"scenario": scenario})
    assert "slay_demon_king" in env.render()
    assert "betrayal" not in env.render()


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("reward", [None, shaped])
@pytest.mark.parametrize("opponents", ["pilgrim", ["random", Dice(), Dice()]])
@pytest.mark.parametrize("limit", [None, 7])
def test_the_native_vector_env_gives_what_single_environments_give(mode, opponents, reward, limit):
    options = {"opponents": opponents, "rules": SHORT, "reward": reward, "max_episode_steps": limit}
    native = gymnasium.make_vec(ID, 3, autoreset_mode=mode, **options)
    singles = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(native, OneSeatVectorEnv)
    assert same(native.reset(seed=5), singles.reset(seed=5))
    ends = np.zeros(2, int)
    for step in range(150):
        assert same(native.call("action_masks"), singles.call("action_masks"))
        actions = choose_sloppily(native.action_masks(), step)
        result = native.step(actions)
        assert same(result, singles.step(actions))
        ends += result[2].sum(), result[3].sum()
        if mode == AutoresetMode.DISABLED and (done := result[2] | result[3]).any():
            with pytest.raises(ResetNeeded):
                native.step(actions)
            assert same(native.reset(options={"reset_mask": done}), singles.reset(options={"reset_mask": done}))
    assert ends.all()


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    "options",
    [
        {"max_episode_steps": 1},
        {"max_episode_steps": -1, "disable_env_checker": True},
        {"max_episode_steps": 3, "render_mode": "ansi_list"},
        {"render_mode": "rgb_array_list"},
    ],
)
def test_the_native_vector_env_takes_the_arguments_of_make(mode, options):
    def trace(env):
        seen = [env.reset(seed=0)]
        for step in range(6):
            seen.append(env.step([ILLEGAL, choose(env.call("action_masks")[1], step)]))
            if step % 2 and env.render_mode:
                seen.extend(tuple(frames) for frames in env.render())
        return tuple(seen)

    native = gymnasium.make_vec(ID, 2, autoreset_mode=mode, **options)
    assert same(trace(native), trace(gymnasium.make_vec(ID, 2, "sync", {"autoreset_mode": mode}, **options)))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_human_shows_what_a_single_environment_shows_of_the_first_game(mode, monkeypatch, capsys):
    def shown(env):
        env.reset(seed=0)
        for step in range(8):
            env.step(choose(env.call("action_masks"), step))
        return capsys.readouterr().out

    monkeypatch.setattr(display, "_open_window", lambda: None)
    options = {"render_mode": "human", "max_episode_steps": 3}
    native = gymnasium.make_vec(ID, 2, autoreset_mode=mode, **options)
    assert shown(native) == shown(gymnasium.make_vec(ID, 1, "sync", {"autoreset_mode": mode}, **options)) != ""


def test_a_game_is_the_same_whatever_the_number_of_games():
    def first_two(size):
        env = gymnasium.make_vec(ID, size, opponents=["random", Dice(), "rusher"], rules=SHORT)
        env.reset(seed=1)
        return np.array([observations[:2] for observations, *_ in play_on(env)])

    assert np.array_equal(first_two(2), first_two(9))


@pytest.mark.parametrize("observation", ["vector", "entities"])
def test_a_seed_gives_the_same_games_on_any_number_of_threads(observation):
    def digests(threads):
        options = {"rules": SHORT, "observation": observation, "reward": shaped, "autoreset_mode": "SameStep"}
        env = gymnasium.make_vec(ID, 520, opponents=["champion_v0", Dice(), "rusher"], threads=threads, **options)
        env.reset(seed=1)
        results = (env.step(choose_sloppily(env.action_masks(), step))[:4] for step in range(20, 32))
        return [(zlib.crc32(seen), rewards.tolist(), (won | cut).sum()) for seen, rewards, won, cut in results]

    alone = digests(1)
    assert alone == digests(2) == digests(5)
    assert any(ended for *_, ended in alone)


@pytest.mark.parametrize(("threads", "used"), [(None, 3), (2, 2), (1, 1)])
def test_the_games_and_their_observations_are_shared_among_all_cores_or_the_threads_given(threads, used, monkeypatch):
    shares = []

    def counted(work, jobs, threads):
        shares.append(threads)
        share_out(work, jobs, threads)

    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    monkeypatch.setattr(arena, "share_out", counted)
    monkeypatch.setattr(episodes, "share_out", counted)
    env = gymnasium.make_vec(ID, 768, opponents="random", threads=threads)
    env.reset(seed=0)
    shares.clear()
    env.step(np.zeros(768, int))
    assert shares == ([used, used] if used > 1 else [])


def test_a_users_encoder_is_called_on_the_callers_thread_alone():
    callers = set()
    encoder = make_encoder(lambda view, rules, seat: callers.add(get_ident()) or [0], 1)
    gymnasium.make_vec(ID, 1024, opponents="random", observation=encoder, threads=2).reset(seed=0)
    assert callers == {get_ident()}


@pytest.mark.parametrize("threads", [0, 1.5, "all"])
def test_what_is_no_number_of_threads_is_refused(threads):
    with pytest.raises(BadInputError, match="threads"):
        gymnasium.make_vec(ID, 2, threads=threads)


def test_a_policy_replies_inside_the_compiled_loop(monkeypatch):
    monkeypatch.delattr(Policy, "decide")
    env = gymnasium.make_vec(ID, 2, opponents="champion_v0", classes="pick", seat=3)
    env.reset(seed=0)
    assert [len(env.game(index).actions) for index in range(2)] == [3, 3]


def test_a_batch_agent_is_asked_once_for_all_its_seats_and_games():
    dice = Dice()
    env = gymnasium.make_vec(ID, 16, opponents=dice, classes="pick", seat=3)
    env.reset(seed=0)
    assert dice.asked == [16, 16, 16]


def test_vector_steps_return_new_arrays():
    env = gymnasium.make_vec(ID, 2, opponents="random", rules=SHORT, autoreset_mode=AutoresetMode.SAME_STEP)
    results = [env.reset(seed=0)]
    copies = copy.deepcopy(results)
    for step in range(60):
        results.append(env.step(choose(env.action_masks(), step)))
        copies.append(copy.deepcopy(results[-1]))
    assert same(tuple(results), tuple(copies))


@pytest.mark.parametrize("duplicate", DUPLICATES)
@pytest.mark.parametrize("maker", [make, partial(gymnasium.make_vec, ID, 3, max_episode_steps=20)])
@pytest.mark.parametrize("steps", [0, 7], ids=["at a prompt", "in mid-game"])
def test_a_copy_plays_on_alike_and_apart(duplicate, maker, steps):
    env = maker(opponents=["champion_v0", Dice(), "pilgrim"], rules=SHORT, classes="pick", reward=shaped)
    env.reset(seed=0)
    play_on(env, steps)
    twin = duplicate(env)
    assert same(play_on(env), play_on(twin))


@pytest.mark.parametrize("method", START_METHODS)
def test_gymnasium_workers_play_the_same_games_after_the_parent_has_used_threads(method):
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(play_out, [make(rules=SHORT), make(rules=SHORT)], [0, 1]))
    native = gymnasium.make_vec(ID, 2, rules=SHORT)
    workers = gymnasium.make_vec(ID, 2, "async", {"context": method}, rules=SHORT)
    try:
        assert same(native.reset(seed=0), workers.reset(seed=0))
        for step in range(60):
            actions = choose(workers.call("action_masks"), step)
            assert same(native.step(actions), workers.step(actions))
    finally:
        workers.close()
