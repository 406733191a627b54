"""Training on the cult."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch

from cults import seeds
from forgod_cli.main import main
from forgod_core.tensor_files import digest
from forgod_cult import load_rules
from forgod_cult.agents import Learned, RandomAgent, Steward, champion
from forgod_cult.batch import Batch
from forgod_cult.policy import inputs
from forgod_cult.policy.network import Policy
from forgod_cult.policy.restriction import RESTRICTION_NAMES, restriction_inputs
from forgod_cult.restrictions import restrictions
from forgod_cult.scoring import values
from forgod_cult.train.games import TrainingGames
from forgod_cult.train.plugin import learn
from forgod_cult.train.settings import FROM_SCRATCH, CultSettings
from forgod_train import curves
from forgod_train.learner import one_library_thread
from forgod_train.vector import VectorLearner

SHORT = load_rules({"clock": {"days": 6}})
SMALL = {"widths": [32], "games": 32, "rollout": 1024, "minibatches": 4}
COLUMNS = np.arange(40)


def finished(agent):
    agent.finish(batch := Batch.new(SHORT, seeds(32)))
    return batch.states


@pytest.mark.parametrize(("metric", "key"), [("value", "value_reward"), ("achievements", "achievement_reward")])
def test_a_games_rewards_add_up_to_its_value_or_its_achievements(metric, key):
    rewards = {"value_reward": 0, key: 2}
    games, total, ended = TrainingGames(CultSettings(ruleset=SHORT, games=1, **rewards), COLUMNS), 0, False
    while not ended:
        (reward,), (ended,) = games.step(games.advice())
        total += reward
    assert 0 < total == pytest.approx(2 * games.take_metrics()[metric])


def test_threads_change_nothing():
    seen = []
    for threads in (1, 2):
        games = TrainingGames(CultSettings(ruleset=SHORT, games=600, restrictions=0.1), COLUMNS, threads)
        rewards = [games.step(games.advice())[0] for _ in range(5)]
        seen.append([each.tolist() for each in (*rewards, *games.observe())])
    assert seen[0] == seen[1]


def test_a_share_of_the_games_stays_under_the_restrictions_and_counts_in_no_metric():
    columns = np.array([inputs.COLUMNS[name] for name in RESTRICTION_NAMES])
    rules = load_rules({"clock": {"days": 1}})
    games, ends = TrainingGames(CultSettings(ruleset=rules, games=80, restrictions=0.5), columns), np.zeros(80, int)
    while not ends.all():
        ends += games.step(games.advice())[1]
    assert games.observe().inputs.any(axis=1).tolist() == [False] * 40 + [True] * 40
    assert games.take_metrics()["games"] == ends[:40].sum()


def test_a_network_can_tell_each_restriction_but_not_the_ban_of_one_entry():
    told = {name.partition(".")[0]: tuple(restriction_inputs(each)) for name, each in restrictions(SHORT).items()}
    assert all(map(any, told.values())) and len(set(told.values())) == len(told)
    assert not restriction_inputs(SHORT.restricted(bans=["buildings.hut"])).any()


def test_only_a_run_with_restrictions_learns_to_read_them():
    def weights(share):
        policy = learn(CultSettings(ruleset=SHORT, restrictions=share, **SMALL), 1)
        return policy.weights["trunk_0_weight"][np.isin(policy.header.inputs, RESTRICTION_NAMES)]

    assert weights(0).size == 0 and weights(0.5).any()


def test_bfloat16_holds_for_an_update_alone_and_learns_much_the_same(monkeypatch):
    precisions, optimize = [], VectorLearner.optimize

    def noting(learner):
        precisions.append(torch.get_float32_matmul_precision())
        return optimize(learner)

    monkeypatch.setattr(VectorLearner, "optimize", noting)
    settings = [CultSettings(ruleset=SHORT, bfloat16=each, **SMALL) for each in (False, True)]
    full, rounded = (learn(each, 1).weights["logit_bias"] for each in settings)
    assert [*precisions, torch.get_float32_matmul_precision()] == ["highest", "medium", "highest"]
    assert np.corrcoef(full, rounded)[0, 1] > 0.9


def test_imitation_follows_its_teacher():
    policy = learn(CultSettings(ruleset=SHORT, learning_rate=0.03, **SMALL), 24_000)
    agents = RandomAgent(), Learned("", policy), Steward()
    random, learned, taught = (values(finished(agent), SHORT).mean() for agent in agents)
    assert learned - random > 0.3 * (taught - random) > 0


def test_ppo_from_scratch_unlocks_more_as_it_goes():
    settings = CultSettings(ruleset=SHORT, learning_rate=0.02, **FROM_SCRATCH | SMALL)
    start = Policy.untrained(SHORT, settings.widths, 0)
    with one_library_thread():
        learner = VectorLearner(settings, TrainingGames(settings, start.columns), start.weights)
        curve = [each for _ in range(30) if (each := learner.update()["achievements"]) is not None]
    assert np.mean(curve[-6:]) > np.mean(curve[:4]) + 1


def test_a_continued_run_from_the_champion_ends_as_an_unbroken_one_under_other_rules(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(curves, "plot", lambda *_: b"")  # It takes a process of its own.
    rules = {"clock": {"days": 2}, "buildings": {"idol": {"cost": {"wood": 1}}}, "restriction": {"bans": ["dodge"]}}
    config = {"start": "champion", "games": 4, "rollout": 128, "minibatches": 1}
    Path("small.yaml").write_text(json.dumps(config | {"ruleset": rules}))
    for steps in ("128", "256"):
        assert main(["train", "--env", "cult", "--config", "small.yaml", "--steps", steps, "--out", "run"]) == 0
    assert "PPO" in capsys.readouterr().err
    unbroken = learn(CultSettings(ruleset=load_rules(rules), imitation_steps=0, **config), 256)
    assert digest((policy := Policy.load("run")).weights) == digest(unbroken.weights)
    assert policy.header.steps == champion().header.steps + 256
    assert len(policy.columns) > len(champion().columns)
    assert main(["simulate", "--env", "cult", "run", "--games", "1"]) == 0
