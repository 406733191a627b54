"""The tasks' environments, and `forgod benchmark`."""

import json
from pathlib import Path

import gymnasium
import numpy as np
import pettingzoo
import pytest

from forgod_cli.main import main
from forgod_core.errors import BadInputError
from forgod_core.games import load_agent
from forgod_core.seeds import draw
from forgod_cult import load_rules, unflatten
from forgod_cult.slots import OPTION
from forgod_eval.aggregates import interquartile_mean, stratified_interval
from forgod_eval.ladder import play_ladder
from forgod_tasks import TASKS
from forgod_tasks.benchmark import Benchmark
from forgod_tasks.tasks import FIRST_SEED

RECALL = "Recall-v0"


class Rememberer:
    """Reads its weapon from the straw man's first wound, and buys the gift that suits it."""

    has_memory = True

    def decide(self, observations, masks, luck, contexts):
        wounds = 45 - np.round(100 * unflatten(observations)["enemies"]["hp"][:, 0])
        for context, wound in zip(contexts, wounds, strict=True):
            if context.memory is None and wound in (5, 10, 20, 40):
                context.memory = OPTION + int(np.log2(wound / 5))
        pairs = zip(contexts, masks, strict=True)
        return np.array([each.memory if mask[OPTION] else mask.argmax() for each, mask in pairs])


def only(document):
    (method,) = document["methods"]
    return method


@pytest.mark.parametrize("name", TASKS)
def test_a_tasks_one_id_plays_the_games_that_it_is_scored_on(name):
    task = TASKS[name]
    envs = gymnasium.make_vec(f"forgod_tasks:{name}", task.seats, split="test")
    assert not isinstance(envs, gymnasium.vector.SyncVectorEnv)
    if task.is_party:
        env = pettingzoo.make("parallel", f"forgod/{name}", split="test", mask_in_info=True)
    else:
        env = gymnasium.make(f"forgod_tasks:{name}", split="test")
    (seen, _), (rows, infos) = env.reset(seed=FIRST_SEED), envs.reset(seed=FIRST_SEED)
    for _ in range(12):
        assert np.array_equal(list(seen.values()) if task.is_party else [seen], rows)
        actions = draw(infos["action_mask"], np.full(task.seats, 0.9))
        seen = env.step(dict(zip(env.agents, actions, strict=True)) if task.is_party else actions[0])[0]
        rows, *_, infos = envs.step(actions)


def test_a_task_takes_aids_in_training_alone_and_no_other_rules():
    gymnasium.make("forgod_tasks:FullGame-v0", shaping="progress", late_starts=0.5, replace_illegal=True)
    for options in ({"opponents": "pilgrim"}, {"rules": "open_sword"}, {"split": "test", "shaping": "progress"}):
        with pytest.raises(BadInputError, match="frozen"):
            gymnasium.make("forgod_tasks:FullGame-v0", **options)


@pytest.mark.parametrize("option", ["mask_in_info", "threads"])
def test_an_option_of_another_kind_of_environment_is_not_offered(option):
    with pytest.raises(BadInputError, match=f"takes no '{option}'.* replace_illegal, render_mode(?!,)"):
        gymnasium.make("forgod_tasks:Healer-v0", **{option: 1})


def test_a_party_is_no_single_agent_environment():
    with pytest.raises(BadInputError, match="forgod/Party-v0"):
        gymnasium.make("forgod_tasks:Party-v0")


def test_no_boss_of_the_test_is_met_in_training():
    met = []
    for split in ("train", "test"):
        env = pettingzoo.make("parallel", "forgod/NewBosses-v0", split=split)
        met.append({env.reset(seed=seed) and env.replay().opening.boss.name for seed in range(40)})
    assert list(map(len, met)) == [4, 8]
    assert met[0].isdisjoint(met[1])


def test_nothing_shows_the_weapon_when_the_gift_is_chosen():
    rules, seen, lengths = load_rules(TASKS[RECALL].options["rules"]), set(), set()
    for weapon in rules.file.weapons:
        env = gymnasium.make("forgod_cult:Cult-v0", rules=rules.restricted(weapon=weapon))
        observation, info = env.reset(seed=0)
        while not info["action_mask"][OPTION]:
            (forced,) = np.flatnonzero(info["action_mask"])  # With no choice, it can leave itself no sign.
            observation, *_, info = env.step(forced)
        seen.add((observation.tobytes(), info["action_mask"].tobytes()))
        lengths.add(len(env.unwrapped.replay().actions))
    assert (len(seen), len(lengths)) == (1, 4)


def test_memory_solves_recall_and_no_fixed_gift_does():
    def buying(gift):
        return lambda observations, masks, luck: np.where(masks[:, gift], gift, masks.argmax(axis=1))

    methods = {"memory": Rememberer, "fixed": [buying(OPTION + gift) for gift in range(4)]}
    memory, fixed = (each["tasks"][RECALL]["runs"] for each in Benchmark(methods, RECALL, 100).run()["methods"])
    assert memory[0]["score"] == 1
    assert sum(run["return"] for run in fixed) == pytest.approx(1)


def test_a_ladder_rates_the_cults_players_deal_by_deal():
    rules = TASKS[RECALL].options["rules"]
    ladder = play_ladder([Rememberer(), "steward", "steward"], 40, rules=rules, env="cult")
    first, second, third = (agent["rating"] for agent in ladder.summary()["agents"])
    assert first > second + 3
    assert second == pytest.approx(third)
    assert (ladder.shares[1, 2] == 0.5).all()


def test_an_agent_that_reads_observations_is_told_nothing_else():
    class Spy:
        encoder, has_memory, starts, events = "tactics", True, [], []

        def decide(self, observations, masks, luck, contexts):
            assert observations.shape[1:] == (693,)
            self.starts += [context.game for context in contexts if context.is_start]
            self.events += [event for context in contexts for event in context.events]
            return masks.argmax(axis=1)

    methods = {"spy": Spy(), "features": "champion", "scripted": "pilgrim", "tactics": "champion_v0"}
    results = [each["tasks"]["HiddenHands-v0"] for each in Benchmark(methods, "HiddenHands-v0", 2).run()["methods"]]
    assert [result["reads"] for result in results] == ["observation", "view", "view", "observation"]
    assert (len(Spy.starts), len(set(Spy.starts)), Spy.events) == (3, 3, [])  # One is the trial of its first move.


def test_a_score_is_the_normalised_return_of_the_fixed_seeds():
    task, steward, returns = TASKS["Achievements-v0"], load_agent("steward", "cult"), [0, 0]
    env = gymnasium.make(task.name)
    for episode in range(2):
        env.reset(seed=FIRST_SEED + episode)
        is_over = False
        while not is_over:
            _, reward, is_over, *_ = env.step(steward.act(env))
            returns[episode] += reward
    document = Benchmark({"steward": steward}, task.name, 2).run()
    assert only(document)["iqm"] == pytest.approx((np.mean(returns) - task.random) / (24 - task.random))
    assert not document["standard"]


def test_random_play_scores_nothing_on_any_workers():
    benchmark = Benchmark({"random": "random"}, ["FirstBoss-v0", RECALL])
    document = benchmark.run(workers=1)
    assert document == benchmark.run(workers=3)
    for result in only(document)["tasks"].values():
        assert abs(result["score"]) < 3 * result["runs"][0]["error"]


def test_a_party_is_scored_once_a_fight():
    (run,) = only(Benchmark({"expert": "expert"}, "Party-v0", 2).run())["tasks"]["Party-v0"]["runs"]
    assert run["score"] == 1


def test_the_interquartile_mean_ignores_the_outer_quarters():
    assert interquartile_mean(np.array([[-9, 0.2, 0.4, 0.3], [0, 0.5, 1, 90]])) == pytest.approx(0.35)


def test_the_bootstrap_resamples_runs_and_never_tasks():
    assert stratified_interval(np.array([[0.0] * 3, [0.4] * 3, [0.6] * 3, [1.0] * 3])) == pytest.approx([0.5, 0.5])
    assert stratified_interval(np.array([[0.0, 1.0]])) == [0, 1]
    assert stratified_interval(np.array([[0.0], [1.0]])) is None


def test_the_command_takes_runs_by_task_and_averages_no_method_that_misses_one(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("loading.py").write_text("def load(name):\n    print(name)\n    return name.partition('/')[2]")
    runs = "cult=steward", "cult=random", *(f"{RECALL}=loading:load:{{task}}/{name}" for name in ("random", "steward"))
    command = "benchmark", "FirstBoss-v0=steward", "--method", "mine", *runs, "--episodes", "20"
    assert main([*command, "--task", "firstboss-v0", RECALL, "--json"]) == 0
    printed = capsys.readouterr()
    partial, mine = json.loads(printed.out)["methods"]
    assert (partial["iqm"], partial["missing"]) == (None, {RECALL: "no agent was named for it"})
    assert [run["agent"] for run in mine["tasks"][RECALL]["runs"]] == [
        f"loading:load:{RECALL}/{name}" for name in ("random", "steward")
    ]
    assert mine["interval"][0] < mine["iqm"] < mine["interval"][1]
    assert "FirstBoss-v0=steward has no IQM" in printed.err


def test_a_mean_of_marked_scores_is_marked(capsys):
    assert main(["benchmark", "steward", "random", "--task", RECALL, "--episodes", "2"]) == 0
    (row,) = (line.split() for line in capsys.readouterr().out.splitlines() if line.startswith("IQM"))
    assert [cell.endswith("*") for cell in row[1:]] == [True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no agent was named"),
        ("random --task Recal-v0", "did you mean 'Recall-v0'"),
        ("--method mine Recal-v0=steward cult=random", "did you mean 'Recall-v0'"),
        ("--method mine Recall=steward cult=random", "did you mean 'Recall-v0'"),
        ("pilgrim --task cult", "can play none of the tasks"),
        ("random random", "named twice"),
        ("--method mine", "an agent for each of its runs"),
        ("--method mine random random cult=steward", "as many on each task"),
        ("random --episodes 0", "episodes must be"),
    ],
)
def test_a_mistake_is_explained_with_exit_2(capsys, arguments, message):
    assert main(["benchmark", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
