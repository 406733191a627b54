"""One seat against opponents: the Gymnasium environment, the native `VectorEnv` and the SB3 `VecEnv`."""

import copy
import itertools
import multiprocessing
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from sb3_contrib import MaskablePPO
from stable_baselines3.common import env_checker as sb3_checker
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, SubprocVecEnv, VecMonitor

from forgod_agents.network import Widths, weight_shapes
from forgod_agents.one_seat import OneSeatVectorEnv
from forgod_agents.one_seat.sb3 import OneSeatVecEnv
from forgod_agents.policy import POLICY_FILE, Policy
from forgod_agents.teaching import Taught
from forgod_env import BadInputError, Event, Game, IllegalMoveError
from forgod_env.engine.actions import ACTIONS, Action
from forgod_env.notation import move_actions
from forgod_env.observations import ENCODERS, VECTOR

ID = "forgod_env:ForGod-v0"
SHORT = {"max_rounds": 2}
#: Only ever the answer to a prompt for loot.
ILLEGAL = Action.PICK

make = partial(gymnasium.make, ID)


def angel_ending(*extra_faith):
    """p0 is to act, and can end the game with a card that is worth 5 faith."""
    heroes = [{"class": "mage", "faith": 5 + points} for points in extra_faith]
    heroes[0] |= {"at": [0, -8], "cards": ["slay_demon_king"]}
    return {"heroes": heroes, "sword": [9, -9]}


SLAY = move_actions(3, 0)["card slay_demon_king"]


class Dice:
    """A thinker that plays any legal move, and notes how many games it was asked about."""

    name, encoder = "dice", VECTOR

    def __init__(self):
        self.asked = []

    def decide(self, observations, masks, luck):
        self.asked.append(len(masks))
        return (masks.cumsum(axis=1) > (luck * masks.sum(axis=1))[:, None]).argmax(axis=1)


class Stubborn:
    name, encoder = "stubborn", VECTOR

    def __init__(self, action):
        self.action = action

    def decide(self, observations, masks, luck):
        return np.full(len(masks), self.action)


def choose(masks, step):
    """Legal actions that depend on each game's own mask alone."""
    masks = np.asarray(masks)
    return (masks.cumsum(axis=-1) > (step * 7919 % masks.sum(axis=-1, keepdims=True))).argmax(axis=-1)


def choose_sloppily(masks, step):
    actions = choose(masks, step)
    actions[0] = ILLEGAL if step % 25 == 24 else actions[0]
    return actions


def play_out(env, seed=None):
    env.reset(seed=seed)
    results = (env.step(choose(env.action_masks(), step)) for step in itertools.count())
    return next(result for result in results if result[2] or result[3])


def masks_of(env):
    return np.stack(env.env_method("action_masks")) if hasattr(env, "env_method") else env.action_masks()


def play_on(env, steps=60):
    """What any of the three environments gives over the next steps."""
    trace = []
    for step in range(steps):
        trace.append(env.step(choose(masks_of(env), step)))
        if isinstance(env, gymnasium.Env) and (trace[-1][2] or trace[-1][3]):
            trace.append(env.reset())
    return tuple(tuple(tuple(part) if isinstance(part, list) else part for part in result) for result in trace)


def shaped(step):
    return step.result + (step.amounts.sum(axis=2) + 3 * step.counts.sum(axis=2)) / 64 + step.truncated[:, None] + 1


def through_read_only_buffers(env):
    buffers = []
    pickled = pickle.dumps(env, 5, buffer_callback=buffers.append)
    return pickle.loads(pickled, buffers=[bytes(buffer.raw()) for buffer in buffers])


def same(first, second):
    return data_equivalence(first, second, exact=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("checker", [check_env, sb3_checker.check_env])
def test_the_libraries_checkers_pass_without_a_warning(checker, players):
    checker(make(players=players))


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


def test_environments_without_a_seed_play_different_games():
    first, second = make(), make()
    first.reset(), second.reset()
    assert first.game.state.chance.seed != second.game.state.chance.seed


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
def test_a_refused_scenario_loses_no_game(scenario, message):
    env = gymnasium.make_vec(ID, 2, players=3, opponents="random", rules={"max_rounds": 1})
    env.reset(seed=0)
    twin = copy.deepcopy(env)
    with pytest.raises(BadInputError, match=message):
        env.reset(seed=9, options={"scenario": scenario})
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
def test_the_native_vector_env_gives_what_single_environments_give(mode, opponents, reward):
    options = {"opponents": opponents, "rules": SHORT, "reward": reward}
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


def test_a_game_is_the_same_whatever_the_number_of_games():
    def first_two(size):
        env = gymnasium.make_vec(ID, size, opponents=["random", Dice(), "rusher"], rules=SHORT)
        env.reset(seed=1)
        return np.array([observations[:2] for observations, *_ in play_on(env)])

    assert np.array_equal(first_two(2), first_two(9))


def test_a_thinker_is_asked_once_for_all_its_seats_and_games():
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
        actions = choose_sloppily(masks_of(native), step)
        (*ours, our_infos), (*theirs, their_infos) = native.step(actions), singles.step(actions)
        assert same(tuple(ours), tuple(theirs))
        for our_info, their_info, done, mask in zip(our_infos, their_infos, ours[2], masks_of(native), strict=True):
            assert same(our_info["action_mask"], mask)
            if done:
                assert same(our_info, their_info | {"action_mask": mask})
                ends.add(our_info["illegal_move"])
    assert ends == {True, False}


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
def test_the_manuals_thinker_makes_a_maskable_ppo_model_an_opponent(maker):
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


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env)), through_read_only_buffers]
)
@pytest.mark.parametrize("maker", [make, partial(gymnasium.make_vec, ID, 3), partial(OneSeatVecEnv, 3)])
@pytest.mark.parametrize("steps", [0, 7], ids=["at a prompt", "in mid-game"])
def test_a_copy_plays_on_alike_and_apart(duplicate, maker, steps):
    env = maker(opponents=["random", Dice(), "pilgrim"], rules=SHORT, classes="pick", reward=shaped)
    if isinstance(env, OneSeatVecEnv):
        env.seed(0), env.reset()
    else:
        env.reset(seed=0)
    play_on(env, steps)
    twin = duplicate(env)
    assert same(play_on(env), play_on(twin))


START_METHODS = sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))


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
