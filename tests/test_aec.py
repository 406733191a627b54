import copy
import pickle
import warnings

import numpy as np
import pettingzoo
import pytest
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

from forgod_env import BadInputError, Event, Game, IllegalMoveError, forgod_v0
from forgod_env.notation import ACTION_NAMES
from forgod_env.observations import ENCODERS
from forgod_env.scenario import snapshot

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # The import itself gives one.
    from pettingzoo.test import api_test, render_test, seed_test

pytestmark = pytest.mark.filterwarnings("error")

HOLDER = {"class": "mage", "at": [1, 0], "corruption": 1, "corruption_on": "int"}
LAST_STEP = {"heroes": [{"class": "rogue"}, HOLDER, {"class": "rogue"}], "turn": 1, "movement": 3, "sword": "p1"}
THROWING = {"heroes": [{"class": "warrior"}, {"class": "mage"}, {"class": "rogue"}], "play": ["throw p1"]}


def play_out(env, seed=0):
    """Each agent's sum of what `last` paid it, and every observation."""
    rng, returns, seen = np.random.default_rng(seed), dict.fromkeys(env.possible_agents, 0.0), []
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        returns[agent] += reward
        seen.append(observation["observation"].tobytes())
        env.step(None if terminated or truncated else rng.choice(observation["action_mask"].nonzero()[0]))
    return returns, seen


@pytest.mark.parametrize("make", [forgod_v0.env, forgod_v0.raw_env])
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_pettingzoos_own_tests_pass_with_no_warning(make, players):
    api_test(make(players=players), num_cycles=400)
    seed_test(lambda: make(players=players), num_cycles=100)
    render_test(lambda render_mode: make(players=players, render_mode=render_mode))


@pytest.mark.parametrize("observation", ENCODERS)
def test_the_api_test_passes_with_each_encoder_picked_classes_and_a_reward_of_ones_own(observation):
    env = forgod_v0.env(3, {"max_rounds": 4}, "pick", observation, reward=lambda step: step.counts[..., Event.STEP])
    api_test(env, num_cycles=200)


def test_importing_the_package_registers_the_environment():
    env = pettingzoo.make("aec", "forgod/forgod-v0", players=5)
    assert env.possible_agents == [f"player_{seat}" for seat in range(5)]


def test_a_seed_deals_the_game_of_that_seed_and_fixes_the_games_after_it():
    def deals():
        env = forgod_v0.env()
        return [env.reset(seed=seed) or snapshot(env.game) for seed in (7, None, None)]

    first, second, third = deals()
    assert first == snapshot(Game(seed=7))
    assert first != second != third
    assert deals() == [first, second, third]


def test_np_random_decides_the_games_of_resets_without_a_seed():
    def deal(seed):
        env = forgod_v0.env()
        env.np_random = np.random.default_rng(seed)
        return env.reset() or snapshot(env.game)

    assert deal(1) == deal(1) != deal(2)


def test_copies_of_an_environment_that_has_no_seed_play_different_games():
    env = forgod_v0.env()
    assert len({twin.reset() or twin.game.state.chance.seed for twin in (copy.deepcopy(env), env)}) == 2


def test_only_the_agent_to_act_has_moves_and_they_are_the_games():
    env = forgod_v0.env()
    env.reset(seed=0)
    for agent in env.agents:
        legal = env.game.legal_actions() if agent == env.agent_selection else []
        assert env.observe(agent)["action_mask"].nonzero()[0].tolist() == legal
    assert env.state_space.contains(env.state())


def test_an_ending_terminates_everyone_and_pays_each_its_own_reward():
    env = forgod_v0.env(players=3)
    env.reset(options={"scenario": LAST_STEP})
    env.step(ACTION_NAMES.index("step W"))
    assert all(env.terminations.values())
    assert not any(env.truncations.values())
    assert play_out(env)[0] == {"player_0": -0.5, "player_1": 1, "player_2": -0.5}


def test_max_rounds_is_a_truncation_with_no_reward():
    env = forgod_v0.env(players=3, rules={"max_rounds": 1})
    env.reset(seed=0)
    for _ in range(3):
        env.step(0)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())
    assert set(play_out(env)[0].values()) == {0}


def test_raw_env_raises_on_an_illegal_move_and_goes_on():
    env = forgod_v0.raw_env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError, match="take_sword"):
        env.step(ACTION_NAMES.index("take_sword"))
    assert snapshot(env.game) == snapshot(Game(seed=0))
    assert not any(env.terminations.values())


def test_env_ends_the_game_as_the_movers_loss_on_an_illegal_move():
    env = forgod_v0.env()
    env.reset(seed=0)
    mover = env.agent_selection
    with pytest.warns(UserWarning, match="illegal move"):
        env.step(ACTION_NAMES.index("take_sword"))
    assert [agent for agent, info in env.infos.items() if info["illegal_move"]] == [mover]
    returns = play_out(env)[0]
    assert returns[mover] == pytest.approx(-1 / 3)
    assert sum(returns.values()) == pytest.approx(0)


def test_a_learner_that_ignores_the_mask_is_warned_once():
    env = forgod_v0.env()
    with pytest.warns(UserWarning, match=r'ignores the action mask.*observation\["action_mask"\]') as caught:
        for seed in range(3):
            env.reset(seed=seed)
            env.step(ACTION_NAMES.index("take_sword"))
    assert len(caught) == 1


@pytest.mark.parametrize("make", [forgod_v0.env, forgod_v0.raw_env])
@pytest.mark.parametrize("flags", ["truncations", "terminations"])
def test_agents_that_the_caller_marks_as_done_retire_with_none(make, flags):
    env = make(reward=lambda step: step.result + 1)
    env.reset(seed=0)
    env.step(0)
    setattr(env, flags, dict.fromkeys(env.agents, True))
    with pytest.raises(ValueError, match="only valid action is None"):
        env.step(0)
    retired = {}
    for agent in env.agent_iter():
        observation, *retired[agent], _ = env.last()
        assert not observation["action_mask"].any()
        env.step(None)
    assert retired == {agent: [1, flags == "terminations", flags == "truncations"] for agent in env.possible_agents}
    env.reset(seed=0)
    assert env.last()[0]["action_mask"].any()


def test_one_agent_marked_as_done_retires_in_its_turn_and_the_others_are_truncated():
    env = forgod_v0.env()
    env.reset(seed=0)
    leaver = f"player_{env.game.state.order[1]}"
    env.terminations[leaver] = True
    env.step(0)
    assert env.agent_selection == leaver
    env.step(None)
    assert env.truncations == {agent: True for agent in env.possible_agents if agent != leaver}
    assert len(play_out(env)[1]) == 3


@pytest.mark.parametrize(
    "key", ["scenaro", "Scenario", "SCENARIO", "scenarios", "senario", " scenario", "scenario_file"]
)
def test_a_near_miss_of_an_option_is_refused_and_loses_no_game(key):
    env = forgod_v0.env(players=3)
    env.reset(seed=0, options={"options": 1, "seed": 2, 3: 4})
    with pytest.raises(BadInputError, match="did you mean 'scenario'"):
        env.reset(options={key: THROWING})
    assert snapshot(env.game) == snapshot(Game(3, seed=0))


def test_options_that_are_no_dict_are_refused():
    with pytest.raises(BadInputError, match="options must be a dict"):
        forgod_v0.env().reset(options="start.yaml")


@pytest.mark.parametrize("action", [-1, len(ACTION_NAMES), None])
def test_what_is_no_action_at_all_raises_even_in_env(action):
    env = forgod_v0.env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError):
        env.step(action)


@pytest.mark.parametrize("call", [lambda env: env.step(0), lambda env: env.observe("player_0"), lambda env: env.last()])
def test_nothing_works_before_a_reset(call):
    with pytest.raises(AttributeError, match="before reset"):
        call(forgod_v0.env())


def test_an_episode_starts_where_a_scenario_files_moves_end(tmp_path):
    file = tmp_path / "start.yaml"
    file.write_text("heroes: [{class: warrior}, {class: mage}, {class: rogue}]\nplay: [attack p1, end]")
    env = forgod_v0.env(players=3, rules={"classes": {"mage": {"max_hp": {2: 25}}}})
    env.reset(seed=0, options={"scenario": file})
    assert (env.agent_selection, env.game.state.heroes[1].hp) == ("player_1", 23)


def test_what_a_scenario_leaves_to_chance_varies_unless_it_names_a_seed():
    def seeds(scenario):
        env = forgod_v0.env(players=3)
        return {env.reset(options={"scenario": scenario}) or int(env.game.state.chance.seed) for _ in range(3)}

    assert len(seeds(THROWING)) == 3
    assert seeds(THROWING | {"seed": 9}) == {9}


@pytest.mark.parametrize(
    ("players", "scenario", "message"), [(4, LAST_STEP, "players=3"), (3, LAST_STEP | {"play": ["step W"]}, "is over")]
)
def test_a_scenario_that_does_not_fit_is_refused(players, scenario, message):
    with pytest.raises(BadInputError, match=message):
        forgod_v0.env(players=players).reset(options={"scenario": scenario})


def test_rendering_shows_no_hand_and_no_hidden_sword():
    env = forgod_v0.env(players=3, render_mode="ansi")
    heroes = [{"class": "mage", "cards": ["betrayal"]}] * 2 + [{"class": "mage"}]
    env.reset(options={"scenario": {"heroes": heroes, "sword": [3, 0]}})
    text = env.render()
    assert "0 angel, 1 demon" in text
    assert "Sword: hidden" in text
    assert "betrayal" not in text


def test_a_reward_of_ones_own_reaches_each_agent_through_last():
    env = forgod_v0.env(
        rules={"max_rounds": 5}, reward=lambda step: step.counts[..., Event.STEP] - step.truncated[:, None]
    )
    env.reset(seed=0)
    returns = play_out(env)[0]
    steps = [sum(h.event == Event.STEP and h.seat == seat for h in env.game.events) for seat in range(4)]
    assert list(returns.values()) == [count - 1 for count in steps]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_the_environment_survives_duplication_in_mid_prompt(duplicate):
    env = forgod_v0.env(players=3, rules={"max_rounds": 5})
    env.reset(seed=1, options={"scenario": THROWING})
    twin = duplicate(env)
    assert play_out(twin) == play_out(env)
    twin.reset()
    env.reset()
    assert play_out(twin) == play_out(env)


def test_the_turn_based_parallel_conversion_plays_the_same_game():
    env = turn_based_aec_to_parallel(forgod_v0.env(players=3))
    observations, _ = env.reset(seed=0, options={"scenario": LAST_STEP | {"turn": 0, "rolls": [1, 1]}})
    game = env.unwrapped.game.copy()
    for move in ("step SW", "end", "go temple"):
        (mover,) = [agent for agent, seen in observations.items() if seen["action_mask"].any()]
        assert mover == f"player_{game.to_act}"
        observations, rewards, terminations, _, _ = env.step({mover: ACTION_NAMES.index(move)})
        game.play(move)
    assert game.over
    assert all(terminations.values())
    assert list(rewards.values()) == game.rewards
