"""The Parallel environment, one seat, `Batch` and replays: each keeps its interface, and all play the same fight."""

import pickle
import re
from copy import deepcopy
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test
from pytest import approx

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_raid import Batch, Replay, load_boss, raid_v0
from forgod_raid.agents import Bot
from forgod_raid.fights import Fights, observations_of
from forgod_raid.loop.entries import first_illegal
from forgod_raid.names import NONE
from forgod_raid.opening import Opening, Restriction
from forgod_raid.party import equip, find_ratios
from raiding import DPS, MIXED, TANK, Scene, action, casting, lively_boss, small_boss

BOSS = load_boss(lively_boss())
AGENTS = ["p0", "p1", "p2", "p3"]
IDLE = dict.fromkeys(AGENTS, 0)
COPIES = pytest.mark.parametrize(
    "copy", [deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["deepcopy", "pickle"]
)


def started(boss=BOSS, seed=0, **options):
    env = raid_v0.parallel_env(boss, **options)
    env.reset(seed=seed)
    return env


def stacked(observations, key="observation"):
    return np.array([observations[agent][key] for agent in AGENTS])


def played(env, steps=1000):
    """What each step gives, with actions drawn from the masks."""
    random, results = np.random.default_rng(0), [env.step(IDLE)]
    while env.agents and len(results) < steps:
        masks = stacked(results[-1][0], "action_mask")
        results.append(env.step({agent: random.choice(masks[n].nonzero()[0]) for n, agent in enumerate(AGENTS)}))
    return results


def trace(results):
    return [(stacked(observations).tobytes(), rest) for observations, *rest in results]


def run_batch(batch, steps, rows=slice(None)):
    found = []
    for _ in range(steps):
        batch.step(batch.random_actions())
        found.append([each[rows].tobytes() for each in (batch.observations, batch.masks, batch.rewards, batch.seeds)])
    return found


@pytest.mark.filterwarnings("error")
def test_the_parallel_env_passes_pettingzoos_api_test():
    parallel_api_test(raid_v0.parallel_env(BOSS), num_cycles=200)


def test_the_parallel_env_passes_pettingzoos_seed_test():
    parallel_seed_test(lambda: raid_v0.parallel_env(BOSS))


def test_observations_and_the_state_stay_within_their_spaces():
    env = started()
    assert all(env.observation_space(agent).contains(step[0][agent]) for step in played(env) for agent in AGENTS)
    assert env.state_space.contains(env.state())


def test_a_seed_fixes_a_fight_and_the_unseeded_ones_after_it():
    def two_fights(seed):
        first = trace(played(env := started(seed=seed), 30))
        env.reset()
        return first, trace(played(env, 30))

    first, second = two_fights(1)
    assert two_fights(1) == (first, second)
    assert second != first != two_fights(2)[0]


def test_all_share_a_reward_whose_sum_is_the_health_removed_less_the_deaths():
    env = started()
    rewards = [step[1] for step in played(env)]
    fight = env.fights.records[0]
    assert all(len(set(each.values())) == 1 for each in rewards)
    assert sum(each["p0"] for each in rewards) == approx(
        (fight.health == 0) + 1 - fight.health / fight.max_health - 0.05 * (fight.deaths - fight.revivals)
    )


@pytest.mark.parametrize(("reward", "rewards"), [("dense", [0.5, 1.5]), ("sparse", [0, 1])])
def test_a_clear_terminates_the_fight_for_all(reward, rewards):
    env = started(small_boss(bosses={"dummy": {"hp": 140}}), party=[DPS] * 4, reward=reward)
    steps = [env.step(IDLE | {agent: action("shot boss_1")}) for agent in ("p0", "p1")]
    _, _, terminations, truncations, infos = steps[1]
    assert [step[1]["p3"] for step in steps] == rewards
    assert (all(terminations.values()), any(truncations.values()), infos["p2"], env.agents) == (
        True,
        False,
        {"outcome": "clear"},
        [],
    )


@pytest.mark.parametrize(("damage", "ending"), [(1e5, (True, False, "wipe")), (0, (False, True, "truncated"))])
def test_a_wipe_terminates_and_the_time_limit_truncates(damage, ending):
    *_, terminations, truncations, infos = played(started(casting({"arena": True, "damage": damage}, duration=10)))[-1]
    assert (terminations["p0"], truncations["p0"], infos["p0"]["outcome"]) == ending


def test_downed_players_remain_agents():
    env = started(casting({"target": "nearest", "count": 3, "damage": 1e5}))
    observations, _, terminations, _, _ = env.step(IDLE)
    assert (env.agents, any(terminations.values())) == (AGENTS, False)
    assert sorted(stacked(observations, "action_mask").sum(axis=1))[:3] == [1, 1, 1]


@pytest.mark.parametrize("phase", [2, "middle", "MIDDLE"])
def test_reset_plays_one_phase_alone_by_its_number_or_name_for_that_fight_only(phase):
    env = started()
    env.reset(seed=0, options={"phase": phase})
    assert env.fights.records[0].phase == 1
    env.reset(seed=0)
    assert env.fights.records[0].phase == 0


@pytest.mark.parametrize(
    ("phase", "words"), [(0, "from 1 to 3"), (4, "from 1 to 3"), ("midle", "did you mean 'middle'")]
)
def test_an_unknown_phase_is_refused(phase, words):
    with pytest.raises(BadInputError, match=words):
        started().reset(options={"phase": phase})


@pytest.mark.parametrize(
    "options",
    [{"reward": "shaped"}, {"render_mode": "human"}, {"party": [DPS] * 3}, {"party": [(0.5, 0.6, 0)] * 4}],
    ids=str,
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(BadInputError, match=next(iter(options))):
        raid_v0.parallel_env(BOSS, **options)


def test_a_boss_alone_meets_the_stock_gear_of_its_stage():
    kits = [started(small_boss(stage=stage)).fights.records[0].players[1].kit for stage in (1, 2)]
    assert 1000 == kits[0].health < kits[1].health


def test_an_illegal_action_does_nothing_and_says_so():
    observations, *_, infos = started().step(IDLE | {"p1": action("e, shot boss_3")})
    assert np.array_equal(stacked(observations), stacked(started().step(IDLE)[0]))
    assert (infos["p0"], infos["p1"]) == ({}, {"illegal": True})


@pytest.mark.parametrize(
    ("strict", "number", "words"),
    [(True, action("shot boss_3"), "no such enemy"), (False, 333, "333"), (False, -1, "-1")],
)
def test_an_action_out_of_range_or_strictly_illegal_raises_and_changes_nothing(strict, number, words):
    env = started(strict=strict)
    with pytest.raises(IllegalMoveError, match=f"p1: .*{words}"):
        env.step(IDLE | {"p1": number})
    assert env.fights.records[0].tick == 0


@pytest.mark.parametrize("actions", [{"p0": 0}, IDLE | {"p3": 1.5}, IDLE | {"p3": None}], ids=str)
def test_a_step_needs_a_whole_number_for_each_agent(actions):
    with pytest.raises(BadInputError, match="a whole number for each of p0, p1, p2, p3"):
        started().step(actions)


def test_a_step_needs_a_fight_under_way():
    played(ended := started(casting({"arena": True, "damage": 1e5})))
    for env in (raid_v0.parallel_env(BOSS), ended):
        with pytest.raises(RuntimeError, match="reset"):
            env.step(IDLE)


def test_an_observation_is_the_callers_to_keep_and_to_change():
    env = started()
    kept = env.step(IDLE)[0]
    before = stacked(kept)
    kept["p0"]["action_mask"][:] = 1
    assert env.step(IDLE | {"p0": action("shot boss_3")})[4]["p0"] == {"illegal": True}
    assert np.array_equal(stacked(kept), before)


@COPIES
def test_a_copy_of_an_env_goes_on_alike_and_apart(copy):
    played(env := started(), 10)
    twin = copy(env)
    assert trace(played(env, 30)) == trace(played(twin, 30))


def test_one_seat_passes_gymnasiums_check():
    check_env(gymnasium.make("Raid-v0", boss=BOSS).unwrapped, skip_render_check=True)


def test_one_seat_is_the_callers_and_its_allies_play_the_rest():
    env = raid_v0.seat_env(BOSS, seat=2, allies="random")
    _, info = env.reset(seed=3)
    assert np.array_equal(env.action_masks(), info["action_mask"])
    for _ in range(5):
        env.step(action("n"))
    actions = np.array(env.raid.replay().actions)
    assert (actions[:, 2] == action("n")).all()
    assert all(len(set(actions[:, seat])) > 1 for seat in (0, 1, 3))


def test_a_fight_of_one_seat_replays_with_its_bots_lapses():
    env, is_over = raid_v0.seat_env(BOSS, allies="novice"), False
    env.reset(seed=3)
    while not is_over:
        observation, _, terminated, truncated, _ = env.step(0)
        is_over = terminated or truncated
    assert np.array_equal(observations_of(env.raid.replay().play().records)[0][0, 1], observation)


@pytest.mark.parametrize(("agent", "options"), [("random", {}), ("expert", {"phase": 2})])
def test_batch_parallel_and_a_replay_agree_exactly_over_two_fights(agent, options):
    batch, env = Batch(2, BOSS, seed=5, threads=1, **options), raid_v0.parallel_env(BOSS, strict=True)
    for _ in range(2):
        observations, _ = env.reset(seed=int(batch.seeds[1]), options=options)
        while env.agents:
            assert np.array_equal(stacked(observations), batch.observations[1])
            assert np.array_equal(stacked(observations, "action_mask"), batch.masks[1])
            batch.step(actions := batch.actions_of(agent))
            observations, rewards, terminations, truncations, infos = env.step(
                dict(zip(AGENTS, actions[1], strict=True))
            )
            assert np.float32(rewards["p0"]) == batch.rewards[1]
            assert (terminations["p0"], truncations["p0"]) == (batch.terminated[1], batch.truncated[1])
        assert batch.cleared[1] == (infos["p0"]["outcome"] == "clear")
        assert np.array_equal(stacked(observations), batch.final_observations()[-1])
        assert env.replay().play().records.tobytes() == env.fights.records.tobytes()


def test_a_batchs_fight_depends_on_neither_size_nor_threads():
    alone = run_batch(Batch(3, BOSS, threads=1, phase=3), 70)
    assert alone == run_batch(Batch(35, BOSS, threads=3, phase=3), 70, slice(3))
    assert alone[0][-1] != alone[-1][-1]


def test_each_fight_of_each_batch_has_a_seed_of_its_own():
    assert len({seed for number in (0, 1) for seed in Batch(20, BOSS, seed=number, threads=1).seeds}) == 40


def test_a_batch_replaces_a_truncated_fight_in_the_same_step():
    batch = Batch(1, small_boss(duration=10), reward="sparse", threads=1)
    first = batch.observations.copy()
    run_batch(batch, 60)
    assert (batch.truncated[0], batch.terminated[0], batch.rewards[0], batch.ended.tolist()) == (True, False, 0, [0])
    assert np.array_equal(batch.observations, first)


@pytest.mark.parametrize("number", [action("shot boss_3"), action("e, revive p0"), 333, -1])
def test_an_illegal_action_changes_no_fight_of_a_batch(number):
    batch, twin = (Batch(2, BOSS, threads=1) for _ in range(2))
    with pytest.raises(IllegalMoveError, match="fight 1: p2: "):
        batch.step([[1, 1, 1, 1], [0, 0, number, 0]])
    assert run_batch(batch, 3) == run_batch(twin, 3)


@pytest.mark.parametrize("actions", [np.zeros((2, 4)), np.zeros(4, int)], ids=["floats", "one fight's"])
def test_a_batch_takes_only_integers_of_its_shape(actions):
    with pytest.raises(BadInputError, match=r"integers of shape \(2, 4\)"):
        Batch(2, BOSS, threads=1).step(actions)


@COPIES
def test_a_copy_of_a_batch_goes_on_alike_and_apart(copy):
    run_batch(batch := Batch(2, BOSS, threads=1), 5)
    twin = copy(batch)
    assert run_batch(batch, 20) == run_batch(twin, 20)


def test_a_mask_allows_exactly_the_actions_that_are_legal():
    scene = Scene(party=[MIXED, DPS, DPS, TANK], at=[(5, 0), (6, 0)])
    scene.put(scene.players[1], health=0).step(p2="shot boss_1")
    for seat, mask in enumerate(scene.masks):
        tried = np.outer(np.arange(333), np.arange(4) == seat)
        assert [first_illegal(scene.fights.records, each[None]) == NONE for each in tried] == mask.tolist()


@pytest.fixture(scope="module")
def replay():
    members = tuple(each.model_copy(update={"waste": 0.2}) for each in equip(find_ratios(None, BOSS), 3))
    opening = Opening(BOSS, members, 2, Restriction(blind=("oil",), damage_cap=150))
    fights = Fights([opening], np.array([2**64 - 1], np.uint64), [[Bot.of("novice")] * 4])
    return replace(Replay.record(opening, fights, ("novice",) * 4), title="Glöckner: a fight")


@pytest.fixture
def saved(replay, tmp_path):
    replay.save(tmp_path / "fight.yaml")
    return tmp_path / "fight.yaml"


def test_a_replay_loads_back_whole_also_as_windows_saves_it(replay, saved):
    assert Replay.load(saved) == replay
    saved.write_bytes(saved.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert Replay.load(saved) == replay


@pytest.mark.parametrize("steps", [0, 3])
def test_a_replay_can_be_cut_and_saved_under_way(replay, steps, tmp_path):
    replay.cut(steps).save(tmp_path / "part.yaml")
    result = Replay.load(tmp_path / "part.yaml").result
    assert (result.outcome, result.seconds) == ("under_way", steps / 2)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (r"  [\d ]+\n\Z", "", "is damaged"),
        (r"\Z", "  0 0 0 0\n", "the fight is over"),
        (r"actions: \|\n.*", "actions: |\n  0 0 0", "actions: step 1 must be 4 action numbers"),
        (r"actions: \|\n.*", "actions: |\n  0 999 0 0", "step 1: p1: an action is from 0 to 332"),
        (r"actions: \|\n.*", f"actions: |\n  0 {action('revive p0')} 0 0", r"step 1: p1: action \d+ .* is illegal"),
        (r"seed: \d+", "seed: -1", "seed: must be"),
        (r"format: 1", "format: 2", "is newer than this forgod"),
        (r"phase: 2", "phase: 9", "phase must be"),
        (r"spawn: toy", "spawn: doll", r"rules: signature\.patterns\.winding\.spawn: "),
        (r"blind: \[oil\]", "blind: [oyl]", "oyl"),
    ],
    ids=["cut short", "too long", "three actions", "no action", "illegal", "seed", "format", "phase", "rules", "blind"],
)
def test_a_damaged_replay_is_refused_with_its_file_and_the_cause(saved, old, new, words):
    text, count = re.subn(old, new, saved.read_text(encoding="utf-8"), count=1)
    saved.write_text(text, encoding="utf-8")
    assert count == 1
    with pytest.raises(BadInputError, match=f"{re.escape(str(saved))}: .*{words}"):
        Replay.load(saved)
