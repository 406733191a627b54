"""Any agent in training, Stable-Baselines3's models as agents, and our policies as torch modules."""

import json
import sys
import zipfile

import gymnasium
import numpy as np
import pytest
import torch
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3 import PPO

import forgod_cult
import forgod_raid
from forgod_agents import AgentError, find_agent
from forgod_cli.main import main
from forgod_core.games import load_agent
from forgod_cult.train.games import TrainingGames
from forgod_cult.train.settings import CultSettings
from forgod_env import BadInputError, Batch
from forgod_eval.matches import play_match
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_raid.engine.actions import MOVES
from forgod_raid.policy import joined
from forgod_raid.train.games import Task, TrainingFights
from forgod_train import Settings, exploiting, sb3_agent, torch_module

TINY = {"ruleset": {"max_rounds": 3}, "games": 4, "rollout": 40, "widths": {"pool": 4, "trunk": [8], "move": 4}}
IDS = {"forgod": "ForGod-v0", "raid": "Raid-v0", "cult": "Cult-v0"}


class Asked:
    """A policy that the compiled loop does not know, and which counts its turns in its memory."""

    has_memory = True

    def __init__(self, policy):
        self.name, self.encoder, self._policy, self.longest = policy.name, policy.encoder, policy, 0

    def decide(self, observations, masks, luck, contexts):
        for context in contexts:
            context.memory = (context.memory or 0) + 1
            self.longest = max(self.longest, context.memory)
        return self._policy.decide(observations, masks, luck)


def rollout(**settings):
    settings = Settings(**TINY | settings)
    (learner := Learner(settings, Cast.of(settings))).collect()
    return learner.rollout_buffer.steps


def test_a_teacher_and_an_opponent_in_python_give_the_rollout_that_they_would_in_the_compiled_loop():
    champion, long_games = find_agent("champion"), {"ruleset": {"max_rounds": 50}, "rollout": 24}
    teacher, opponent = Asked(champion), Asked(champion)
    inside = rollout(teachers=["champion"], opponents=["champion"], **long_games)
    asked = rollout(teachers=[teacher], opponents=[opponent], **long_games)
    for column in ("rank", "advice", "value", "sequel"):
        assert np.array_equal(inside[column], asked[column])
    assert inside["advice"].any() and teacher.longest > 1 and opponent.longest > 1


def test_the_planner_and_a_function_can_teach_and_be_opponents():
    def last(game, seed):
        return game.legal()[-1]

    steps = rollout(teachers=[last], opponents=["planner:1", last], ruleset={"max_rounds": 1})
    assert np.array_equal(steps["advice"], steps["legal_count"] - 1)


def test_an_exploiter_of_an_agent_with_no_weights_starts_from_the_champion():
    cast = Cast.of(Settings(**exploiting(asked := Asked(find_agent("champion_2")))))
    assert cast.start.name == "champion" and cast.opponents[0].function == asked.decide
    assert Cast.of(Settings(**exploiting("pilgrim"))).opponents == (find_agent("pilgrim"),)


def test_the_command_line_names_a_users_agent_and_a_file_does_not(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "tutor.py").write_text("def play(game, seed):\n    return game.legal()[0]\n")
    for name, more in {"plain": {}, "naming": {"teachers": ["tutor:play"]}}.items():
        (tmp_path / f"{name}.yaml").write_text(json.dumps(TINY | more))
    command = ["train", "--steps", "1", "--out", "run", "--config"]
    assert main([*command, "naming.yaml"]) == 2 and "tutor" not in sys.modules
    assert main([*command, "plain.yaml", "--teacher", "tutor:play", "--opponent", "tutor:play", "random"]) == 0
    assert json.loads((tmp_path / "run/run.json").read_text())["taught"]["imitated"] == ["tutor:play"]
    capsys.readouterr()
    assert main([*command, "plain.yaml"]) == 2 and "tutor:play" in capsys.readouterr().err
    del sys.modules["tutor"]


def test_any_agent_teaches_in_the_raid_and_the_cult():
    def last(observations, masks, luck):
        return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)

    games = TrainingGames(CultSettings(ruleset=forgod_cult.load_rules(), teacher=last, games=2), np.arange(1))
    assert games.advice()[:, 0].tolist() == last(None, games.observe().masks, None).tolist()
    task = Task(forgod_raid.Batch(1).opening, load_agent("expert", "raid").tactics)
    assert (TrainingFights([task], 2, 0, teacher=load_agent(last, "raid")).advice()[:, 0] == MOVES - 1).all()


@pytest.mark.parametrize("key", ["start", "teachers"])
def test_a_zip_of_stable_baselines3_is_no_start_and_no_teacher(key, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "ppo.zip", "w") as archive:
        archive.writestr("policy.pth", "")
    with pytest.raises(BadInputError, match="is a Stable-Baselines3 model"):
        Cast.of(Settings(**{key: str(path) if key == "start" else [str(path)]}))


def model_for(kind, env):
    recurrent = {"lstm_hidden_size": 8} if kind is RecurrentPPO else {}
    policy, sizes = "MlpLstmPolicy" if recurrent else "MlpPolicy", {"net_arch": [8], "ortho_init": False, **recurrent}
    return kind(policy, gymnasium.make(IDS[env]), n_steps=2, batch_size=2, policy_kwargs=sizes, device="cpu")


@pytest.mark.parametrize(("kind", "env"), [(MaskablePPO, "forgod"), (PPO, "raid"), (RecurrentPPO, "cult")])
def test_a_models_play_follows_from_the_seed_and_not_from_torchs_generator(kind, env):
    agent, game, plays = sb3_agent(model_for(kind, env), env), gymnasium.make(IDS[env]), []
    for torch_seed, seed in ((0, 0), (1, 0), (1, 1)):
        torch.manual_seed(torch_seed)
        plays.append([])
        _, info = game.reset(seed=seed)
        for _ in range(10):
            plays[-1].append(action := agent.act(game))
            assert info["action_mask"][action]
            info = game.step(action)[-1]
    assert plays[0] == plays[1] != plays[2]


def test_a_recurrent_model_keeps_the_state_that_predict_would():
    model, env = model_for(RecurrentPPO, "forgod"), gymnasium.make("ForGod-v0")
    agent, state, (observation, _) = sb3_agent(model, deterministic=True), None, env.reset(seed=0)
    for _ in range(5):
        action, (_, state) = agent.act(env), model.predict(observation, state)
        observation = env.step(action)[0]
    (context,) = agent.turns_in(env.unwrapped, None).contexts(agent)
    assert np.allclose(context.memory, np.stack(state)[:, :, 0], atol=1e-6) and context.memory.any()
    assert play_match([agent, agent, "random"], 3, {"max_rounds": 1}).games.decisions.all()
    with pytest.raises(AgentError, match="sb3_agent"):
        load_agent(model)
    with pytest.raises(AgentError, match="but this game has"):
        sb3_agent(model, "cult").move(forgod_cult.Game(seed=0))


@pytest.mark.parametrize(("name", "rules"), [("champion", None), ("champion_v0", {"deck": {"hand_limit": 3}})])
def test_for_gods_module_has_the_compiled_probabilities(name, rules):
    policy, module = find_agent(name), torch_module(name)
    batch = Batch(16, rules=rules, observation=module.encoder, threads=1)
    for _ in range(30):
        batch.step(policy.act(batch))
    logits, values = module(batch.observations, batch.masks)
    assert np.allclose(logits.softmax(1).detach(), policy.probabilities(batch.observations, batch.masks), atol=1e-4)
    values.sum().backward()
    assert module.weights["value_weight"].grad.any()


def test_for_gods_module_has_the_values_of_the_compiled_critic():
    settings = Settings(start="champion", games=2, rollout=24)
    (learner := Learner(settings, Cast.of(settings))).collect()
    buffer, module = learner.rollout_buffer, torch_module()
    assert np.allclose(module(buffer.observations)[1].detach(), buffer.steps["value"], atol=1e-4)


def test_the_modules_of_the_raid_and_the_cult_pick_the_champions_actions():
    batch, champion = forgod_raid.Batch(4, threads=1), load_agent("champion", "raid")
    for _ in range(20):
        batch.step(champion.act(batch))
    logits, _ = torch_module("champion", "raid")(batch.observations.reshape(16, -1), batch.masks.reshape(16, -1))
    picked = joined(*(head.argmax(1).numpy() for head in logits.tensor_split([MOVES], 1)))
    assert picked.tolist() == champion.act(batch).ravel().tolist()
    game, champion, module = forgod_cult.Game(seed=0), load_agent("champion", "cult"), torch_module(env="cult")
    for _ in range(20):
        logits, _ = module(game.observe()[None], game.action_mask()[None])
        assert logits.argmax() == champion.move(game)
        game.step(logits.argmax().item())
    with pytest.raises(BadInputError, match="not a trained policy"):
        torch_module("steward", "cult")
