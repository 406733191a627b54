"""The environments, `Game`, and what is hidden."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from cults import seeds
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_cult import OBSERVATION_NAMES, Game, load_rules, unflatten
from forgod_cult.agents import RandomAgent, Steward
from forgod_cult.batch import Batch
from forgod_cult.names import Outcome
from forgod_cult.slots import SPARE

ENV = "forgod_cult:Cult-v0"


def test_gymnasiums_checker_passes():
    env = gymnasium.make(ENV).unwrapped
    check_env(env)
    assert env.action_space.n == 208
    assert env.observation_space.shape[0] == len(set(OBSERVATION_NAMES)) <= 1024


@pytest.mark.parametrize(("mode", "limit"), [(AutoresetMode.NEXT_STEP, None), (AutoresetMode.SAME_STEP, 20)])
@pytest.mark.filterwarnings("ignore:An illegal move")
def test_the_vector_environment_gives_what_single_ones_give(mode, limit):
    keys = {"rules": load_rules({"clock": {"days": 3, "max_decisions": 40}}), "max_episode_steps": limit}
    native = gymnasium.make_vec(ENV, 3, autoreset_mode=mode, **keys)
    synced = gymnasium.make_vec(ENV, 3, "sync", {"autoreset_mode": mode}, **keys)
    assert data_equivalence(native.reset(seed=5), synced.reset(seed=5), exact=True)
    luck, ends = np.random.default_rng(0), 0
    for step in range(150):
        actions = (luck.random((3, 208)) * native.action_masks()).argmax(axis=1) if step != 70 else np.full(3, SPARE)
        result = native.step(actions)
        assert data_equivalence(result, synced.step(actions), exact=True)
        ends += (result[2] | result[3]).sum()
    assert ends > 6


def test_the_vector_environments_random_actions_are_legal_and_varied():
    envs = gymnasium.make_vec(ENV, 32)
    _, infos = envs.reset(seed=0)
    for _ in range(20):
        actions = envs.unwrapped.random_actions()
        assert infos["action_mask"][np.arange(32), actions].all()
        assert len(set(actions)) > 1
        *_, infos = envs.step(actions)


def test_an_illegal_move_loses_and_one_out_of_range_is_an_error():
    env = gymnasium.make(ENV).unwrapped
    env.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        env.step(208)
    _, reward, terminated, truncated, info = env.step(SPARE)
    assert (reward, terminated, truncated, info["illegal_move"]) == (0, True, False, True)
    with pytest.raises(ResetNeeded):
        env.step(0)
    with pytest.raises(BadInputError, match="reward must be one of"):
        gymnasium.make(ENV, reward="gold")


@pytest.mark.parametrize("reward", ["achievements", "win"])
def test_rewards_pay_for_achievements_or_for_victory(reward):
    env = gymnasium.make(ENV, rules={"crusade": {"hp": 500}}, reward=reward).unwrapped
    env.reset(seed=2)
    total, game = 0, Game({"crusade": {"hp": 500}}, 2)
    minds = Steward().minds(game.ruleset)
    while not game.is_over:
        total += env.step(game.batch.play(minds, 1)[0])[1]
    assert env.game.outcome == Outcome.WON
    assert total == (1 if reward == "win" else len(game.achievements))


def test_a_copy_and_a_pickle_go_on_as_the_game_does():
    game = Game(seed=3)
    game.batch.play(Steward().minds(game.ruleset), 80)
    games = [game.copy(), pickle.loads(pickle.dumps(game)), game]
    for each in games:
        assert each.state.decisions == 80
        Steward().finish(each.batch)
    assert len({(each.value, each.observe(full=True).tobytes()) for each in games}) == 1


@pytest.mark.parametrize("agent", [RandomAgent(), Steward()], ids=["random", "steward"])
def test_resampling_changes_nothing_that_the_leader_sees_and_keeps_nothing_hidden(agent):
    rules = load_rules({"hygiene": {"low": 90}})
    batch, minds, differ = Batch.new(rules, seeds(24)), agent.minds(rules), 0
    for _ in range(40):
        batch.play(minds, 13)
        (other := batch.copy()).resample(seeds(24, 100))
        assert data_equivalence(batch.observe(), other.observe(), exact=True)
        assert Steward().act(batch).tolist() == Steward().act(other).tolist()
        differ += (batch.observe(full=True)[0] != other.observe(full=True)[0]).any(axis=1).sum()
        (again := batch.copy()).resample(seeds(24, 200))
        again.resample(seeds(24, 100))
        assert (again.observe(full=True)[0] == other.observe(full=True)[0]).all()
    assert differ > 50


def test_a_player_blind_to_the_loadout_sees_the_same_weapon_always():
    for is_blind, kinds in ((False, 4), (True, 1)):
        batch = Batch.new(load_rules().restricted(blind_to_loadout=is_blind), seeds(40))
        batch.step(np.full(40, 56))
        assert len(set(unflatten(batch.observe()[0])["weapon_damage"])) == kinds
