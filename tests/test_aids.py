"""The options that help a learner, which all three games' environments take: docs/learning.md."""

import pickle
from typing import NamedTuple

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test

import forgod_cult
import forgod_raid
from forgod_agents import Bot
from forgod_core.curriculum import MAX_SCENARIOS
from forgod_cult.agents import Steward
from forgod_env import BadInputError, Batch, Event, Game, IllegalMoveError, forgod_v0
from forgod_env.observations import VECTOR
from forgod_env.replay import Replay
from forgod_env.scenario import save_scenario, snapshot
from forgod_raid import raid_v0
from learners import choose, same

FORGOD, RAID, CULT = "forgod_env:ForGod-v0", "forgod_raid:Raid-v0", "forgod_cult:Cult-v0"
SHORT = {"opponents": "random", "rules": {"max_rounds": 3}}
TURNS = [{"event": "step", "per": "each", "weight": 1}, {"event": "step", "per": "first", "weight": 100}]


class Kind(NamedTuple):
    env_id: str
    options: dict
    #: Whether the episode that has just begun started late.
    is_late: object

    def make(self, **options):
        return gymnasium.make(self.env_id, **self.options | options).unwrapped


KINDS = {
    "forgod": Kind(FORGOD, SHORT, lambda env: is_scrambled(env.game)),
    "raid": Kind(RAID, {"reward": "sparse"}, lambda env: env.raid.replay().opening.phase is not None),
    "cult": Kind(CULT, {}, lambda env: env.game.state.decisions > 0),
}
every_game = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


def is_scrambled(game):
    return game.states["heroes"]["dice"].sum() > 40


def late_share(kind, env, episodes=40):
    return np.mean([env.reset(seed=seed) and kind.is_late(env) for seed in range(episodes)])


def moved_on(game, moves):
    for number in range(moves):
        game.play(choose(game.mask(), number))
    return game


@every_game
def test_the_share_of_late_starts_can_be_changed(kind):
    env = kind.make(late_starts=0.5)
    assert 0.25 < late_share(kind, env) < 0.75
    env.configure(late_starts=0)
    assert late_share(kind, env, 8) == 0
    env.configure(late_starts=1)
    assert late_share(kind, env, 8) == 1


@every_game
def test_late_starts_fade_with_the_steps_until_the_fade_is_set_again(kind):
    env = kind.make(late_starts=1, fade_steps=3)
    for seed in range(3):
        _, info = env.reset(seed=seed)
        assert seed or kind.is_late(env)
        env.step(choose(info["action_mask"], 0))
    assert late_share(kind, env, 8) == 0
    env.configure(fade_steps=3)
    assert late_share(kind, env, 8) == 1


@every_game
def test_an_illegal_move_is_replaced_by_a_legal_one_that_the_seed_decides(kind):
    def play():
        env, flag = kind.make(replace_illegal=True), "illegal" if kind.env_id == RAID else "illegal_move"
        _, info = env.reset(seed=5)
        for step in range(6):
            is_illegal = step % 3 > 0
            _, _, terminated, _, info = env.step((np.argmin if is_illegal else np.argmax)(info["action_mask"]))
            assert info.get(flag, False) == is_illegal
            assert not terminated
        with pytest.raises(IllegalMoveError):
            env.step(env.action_space.n)
        return getattr(env, "raid", env).replay().actions

    assert play() == play()


@every_game
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"late_starts": 1.5}, "late_starts must be a share from 0 to 1"),
        ({"late_starts": float("nan")}, "late_starts must be a share"),
        ({"late_start": 1}, "did you mean 'late_starts'"),
        ({"fade_steps": 0}, "fade_steps must be a whole number 1 or more"),
        ({"shaping": "progres"}, "did you mean 'progress'"),
        ({"scenarios": "nowhere"}, "scenarios must be a list or a folder"),
        ({"scenarios": ["nowhere.yaml"]}, "nowhere.yaml"),
        ({"scenarios": [None] * (MAX_SCENARIOS + 1)}, "limit of 10,000"),
    ],
)
def test_a_bad_aid_is_refused(kind, options, message):
    with pytest.raises(BadInputError, match=message):
        kind.make(**options)


@every_game
def test_a_refused_change_changes_nothing(kind):
    env = kind.make()
    with pytest.raises(BadInputError, match="scenario"):
        env.configure(late_starts=1, scenarios=[3])
    with pytest.raises(BadInputError, match="what can be changed is late_starts"):
        env.configure(shaping="progress")
    assert late_share(kind, env, 4) == 0


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("kind", [KINDS["forgod"], KINDS["cult"]], ids=["forgod", "cult"])
def test_a_native_vector_environment_gives_what_single_ones_do_with_every_aid(kind, mode):
    shaping = TURNS if kind.env_id == FORGOD else "progress"
    options = {"late_starts": 0.7, "shaping": shaping, "fade_steps": 90, "replace_illegal": True}
    options |= kind.options | {"max_episode_steps": 12}
    native = gymnasium.make_vec(kind.env_id, 3, autoreset_mode=mode, **options)
    sync = gymnasium.make_vec(kind.env_id, 3, "sync", {"autoreset_mode": mode}, **options)
    assert same(native.reset(seed=1)[0], sync.reset(seed=1)[0])
    for step, actions in enumerate(np.random.default_rng(0).integers(8, size=(60, 3))):
        if step == 30:
            native = pickle.loads(pickle.dumps(native, protocol=5))
            for envs in (native, sync):
                envs.call("configure", late_starts=0.2)
        (*ours, infos), (*theirs, their_infos) = native.step(actions), sync.step(actions)
        assert all(np.allclose(one, other) for one, other in zip(ours, theirs, strict=True))
        assert same(infos["illegal_move"], their_infos["illegal_move"])


def test_a_late_start_of_for_god_is_the_same_in_every_environment_and_can_be_replayed(tmp_path):
    batch, aec = Batch(8, late_starts=1, classes="pick"), forgod_v0.env(late_starts=1, classes="pick")
    for index in range(len(batch)):
        game = batch.game(index)
        assert is_scrambled(game)
        assert same(batch.masks[index], game.mask())
        assert np.array_equal(batch.observations[index], VECTOR(game, batch.to_act[index]))
        aec.reset(seed=int(game.state.chance.seed))
        assert snapshot(aec.game) == snapshot(game)
    env = KINDS["forgod"].make(late_starts=1)
    for seed in range(4):
        env.step(choose(env.reset(seed=seed)[1]["action_mask"], seed))
        env.replay().save(tmp_path / "late.yaml")
        assert snapshot(Replay.load(tmp_path / "late.yaml").play()) == snapshot(env.game)


def test_a_pool_of_for_god_gives_its_positions_new_dice(tmp_path):
    position = moved_on(Game(seed=3), 40)
    save_scenario(position, tmp_path / "a.YAML")
    batch = Batch(16, scenarios=tmp_path)
    assert (batch.observations == VECTOR(position, position.to_act)).all()
    assert len(set(batch.games["chance"]["seed"].tolist())) == 16

    env = gymnasium.make(FORGOD, opponents="random", scenarios=[snapshot(position), None]).unwrapped
    starts = {(env.reset(seed=seed)[1]["seat"], env.game.round) for seed in range(16)}
    assert {start for start in starts if start[1] > 1} == {(position.to_act, position.round)}
    assert len(starts) > 1
    with pytest.raises(BadInputError, match="needs players=4"):
        Batch(1, players=3, scenarios=tmp_path)
    with pytest.raises(BadInputError, match="the environment's rules"):
        Batch(1, scenarios=[snapshot(position) | {"rules": {"max_rounds": 50}}])


def test_shaping_pays_a_seat_for_its_events_and_a_first_once_a_game():
    batch = Batch(8, rules={"max_rounds": 2}, shaping=TURNS, fade_steps=1000)
    has_stepped, games = np.zeros((8, 4), bool), 0
    for step in range(1, 80):
        batch.step(batch.random_actions())
        steps = batch.event_counts[..., Event.STEP]
        assert np.allclose(batch.rewards, (1 - step / 1000) * (steps + 100 * (steps > 0) * ~has_stepped))
        has_stepped |= steps > 0
        has_stepped[batch.ended], games = False, games + len(batch.ended)
    assert games > 8


def test_shaping_adds_to_a_reward_of_your_own_in_the_aec_environment():
    env = forgod_v0.env(shaping=TURNS, reward=lambda step: step.result + 0.5)
    for _ in range(2):
        env.reset(seed=0)
        mover = env.agent_selection
        env.step(next(env.game.action_of(move) for move in env.game.legal() if move.startswith("step")))
        assert env.rewards == dict.fromkeys(env.agents, 0.5) | {mover: 101.5}


class Counter:
    """Ends its turns, and counts the decisions that it is asked for."""

    name, encoder, asked = "counter", VECTOR, 0

    def decide(self, observations, masks, luck):
        self.asked += len(masks)
        return masks.argmax(axis=1)


def test_swapped_opponents_play_only_the_coming_episodes():
    def names():
        return [set(envs.replay(index).agents) - {"learner"} for index in range(2)]

    envs, kept = (gymnasium.make_vec(FORGOD, 2, opponents=["rusher", Counter(), "pilgrim"]) for _ in range(2))
    infos, _ = envs.reset(seed=0)[1], kept.reset(seed=0)
    envs.configure(opponents="generalist")
    envs.configure(opponents=(new := Counter()))
    for step in range(12):
        actions = [choose(mask, step) for mask in infos["action_mask"]]
        observations, *_, infos = envs.step(actions)
        assert same(observations, kept.step(actions)[0])
    assert not new.asked
    envs.reset(options={"reset_mask": np.array([True, False])})
    for _ in range(2):
        envs.step(envs.action_masks().argmax(axis=1))
    assert names() == [{"counter"}, {"rusher", "counter", "pilgrim"}]
    assert new.asked


def test_opponents_that_no_game_has_are_let_go():
    env = gymnasium.make(FORGOD).unwrapped
    for name in ("rusher", "slayer", "sniper", "pilgrim"):
        env.configure(opponents=name)
        env.reset(seed=0)
    assert env._episodes.arena.book.agents == [Bot.named(name) for name in ("random", "sniper", "pilgrim")]


def test_batches_replace_only_the_illegal_actions():
    for batch in (Batch(64, replace_illegal=True), forgod_raid.Batch(16, replace_illegal=True)):
        for _ in range(5):
            legal, illegal = batch.random_actions(), batch.masks.argmin(axis=-1)
            is_illegal = np.arange(legal.size).reshape(legal.shape) % 3 == 0
            batch.step(np.where(is_illegal, illegal, legal))
            assert np.array_equal(batch.replaced, is_illegal)
        with pytest.raises(IllegalMoveError):
            batch.step(np.full_like(legal, -1))


def test_the_mask_in_info_is_that_of_the_dict_observation():
    flat, usual = forgod_v0.raw_env(mask_in_info=True, replace_illegal=True), forgod_v0.raw_env()
    for env in (flat, usual):
        env.reset(seed=0)
    for step in range(40):
        for agent in flat.agents:
            assert same(flat.observe(agent), usual.observe(agent)["observation"])
            assert same(flat.infos[agent]["action_mask"], usual.observe(agent)["action_mask"])
        mover, mask = flat.agent_selection, flat.last()[-1]["action_mask"]
        flat.step(mask.argmin() if step % 2 else choose(mask, step))
        assert flat.infos[mover]["illegal_move"] == step % 2
        usual.step(flat.game.actions[-1])


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_checks_pass_with_the_mask_in_info():
    api_test(forgod_v0.raw_env(mask_in_info=True, rules={"max_rounds": 2}, late_starts=0.5), num_cycles=40)
    for make in (raid_v0.parallel_env, raid_v0.run_env):
        parallel_api_test(env := make(mask_in_info=True, replace_illegal=True), num_cycles=10)
        observations, infos = env.reset(seed=0)
        assert observations["p2"] in env.observation_space("p2")
        assert infos["p2"]["action_mask"].shape == (env.action_space("p2").n,)


def test_the_raids_batch_plays_as_its_environment_does_with_every_aid(tmp_path):
    env = raid_v0.parallel_env(boss="kiln_warden")
    env.reset(seed=0)
    for _ in range(20):
        env.step(dict.fromkeys(env.agents, 37))
    env.replay().save(tmp_path / "fight.yaml")
    pool = [tmp_path / "fight.yaml", {"boss": "kiln_warden", "phase": 2}]
    options = {"reward": "sparse", "shaping": "progress", "replace_illegal": True, "late_starts": 0.3}
    batch, seeds = forgod_raid.Batch(8, scenarios=pool, fade_steps=50, **options), forgod_raid.Batch(8).seeds
    envs = [raid_v0.parallel_env(scenarios=pool, fade_steps=50, mask_in_info=True, **options) for _ in seeds]
    for env, seed in zip(envs, seeds, strict=True):
        env.reset(seed=int(seed))
    starts = {
        (each.opening.boss.file.id, bool(each.opening.phase), len(each.actions)) for each in (e.replay() for e in envs)
    }
    assert starts == {("bellfounder", True, 0), ("kiln_warden", True, 0), ("kiln_warden", False, 20)}
    for actions in np.random.default_rng(0).integers(333, size=(10, 8, 4)):
        batch.step(actions)
        for row, env in enumerate(envs):
            observations, rewards, *_ = env.step(dict(zip(env.agents, actions[row], strict=True)))
            assert np.array_equal(list(observations.values()), batch.observations[row])
            assert rewards["p0"] == pytest.approx(batch.rewards[row], abs=1e-6)
    assert all(env.replay().play().records.tobytes() == env.fights.records.tobytes() for env in envs)


def test_the_raids_shaping_fades_from_the_dense_reward_to_the_sparse():
    dense, shaped = forgod_raid.Batch(2), forgod_raid.Batch(2, reward="sparse", shaping="progress", fade_steps=40)
    paid = []
    for step in range(1, 60):
        actions = dense.actions_of("expert")
        for batch in (dense, shaped):
            batch.step(actions)
        assert np.allclose(shaped.rewards, max(0, 1 - step / 40) * dense.rewards)
        paid.append(shaped.rewards.any())
    assert any(paid)
    with pytest.raises(BadInputError, match="sparse"):
        forgod_raid.Batch(1, shaping="progress")
    with pytest.raises(BadInputError, match="single fights"):
        raid_v0.run_env(late_starts=0.5)


def test_swapped_allies_play_only_the_coming_fights():
    def play(env):
        return [env.step(0)[0] for _ in range(15)][-1]

    env, experts, novices = (gymnasium.make(RAID, allies=name).unwrapped for name in ("expert", "expert", "novice"))
    for each in (env, experts, novices):
        each.reset(seed=0)
    env.configure(allies="novice")
    assert same(first := play(env), play(experts))
    env.reset(seed=0)
    assert same(second := play(env), play(novices))
    assert not same(first, second)


def test_a_cults_episode_goes_on_from_a_replay_and_its_shaping_adds_up_to_the_rise_in_value():
    whole = forgod_cult.Replay.record(Steward(), forgod_cult.load_rules(), 0)
    part = whole.cut(len(whole.actions) * 2 // 3)
    env = gymnasium.make(CULT, reward="win", shaping="progress", scenarios=[part]).unwrapped
    env.reset(seed=9)
    paid = sum(env.step(action)[1] for action in whole.actions[len(part.actions) :])
    assert env.replay().actions == whole.actions
    assert env.game.value > part.play().value
    assert paid == pytest.approx(10 * (env.game.value - part.play().value) + (env.game.outcome.word == "won"))
    with pytest.raises(BadInputError, match="its game is over"):
        env.configure(scenarios=[whole])
    env.configure(late_starts=1)
    env.step(env.reset(seed=1)[1]["action_mask"].argmax())
    assert same(env.replay().play().observe(), env.game.observe())
