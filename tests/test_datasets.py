"""A dataset has the decisions as they were made, and as each seat saw them."""

import json
from pathlib import Path

import numpy as np
import pytest

from forgod_cli.main import main
from forgod_core.errors import AgentError, BadInputError
from forgod_cult.adapters.env import CultEnv
from forgod_env import Game
from forgod_env.engine.actions import is_go
from forgod_env.observations import FEATURES, FULL_STATE, VECTOR
from forgod_eval.datasets import read_manifest, read_parts, writing
from forgod_eval.matches import play_match
from forgod_plugin import tables
from forgod_raid import raid_v0

TABLE = ["pilgrim", "generalist", "rusher"]
SHORT = {"max_rounds": 3}


def joined(folder):
    parts = list(read_parts(folder))
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def episodes_of(data, game):
    """Each seat's rows, and its final observation."""
    ends = np.flatnonzero(data["terminations"] | data["truncations"])
    rows = np.split(np.arange(len(data["actions"])), ends[:-1] + 1)
    pairs = zip(rows, data["final_observations"], strict=True)
    return {data["seats"][own[0]]: (list(own), final) for own, final in pairs if data["games"][own[0]] == game}


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


class Spy:
    """It plays by luck, and notes what it was shown and what it did."""

    name, encoder = "spy", VECTOR

    def __init__(self, fails_after=None):
        self.seen, self.fails_after = [], fails_after

    def decide(self, observations, masks, luck):
        assert self.fails_after is None or len(self.seen) < self.fails_after
        counts = masks.cumsum(axis=1)
        actions = (counts > luck[:, None] * counts[:, -1:]).argmax(axis=1)
        self.seen += zip(map(bytes, observations), map(bytes, masks), actions.tolist(), strict=True)
        return actions


def test_for_gods_rows_play_the_match_again_with_each_go_as_one_move(tmp_path):
    match = play_match(TABLE, 3, seed=5, dataset=tmp_path, observation="features")
    plain, data = play_match(TABLE, 3, seed=5).games, joined(tmp_path)
    assert (match.games.shares == plain.shares).all()
    assert np.bincount(data["games"]).tolist() == plain.decisions.tolist()
    assert any(map(is_go, data["actions"]))
    assert (plain.seats[data["games"], data["agents"]] == data["seats"]).all()
    for number, seed in enumerate(plain.seeds):
        game, episodes = Game(3, seed=int(seed)), episodes_of(data, number)
        paid = [data["rewards"][episodes[seat][0]].sum() for seat in range(3)]
        while not game.over:
            row, guess = episodes[game.to_act][0].pop(0), game.imagine(game.to_act, 0)
            assert np.array_equal(data["observations"][row], FEATURES(guess, game.to_act))
            assert np.array_equal(data["masks"][row], game.mask())
            game.play(data["actions"][row])
        assert paid == pytest.approx(game.rewards)
        assert all(not rows and np.array_equal(final, FEATURES(game, seat)) for seat, (rows, final) in episodes.items())


@pytest.mark.parametrize(
    ("env", "others", "rules"),
    [("forgod", TABLE, SHORT), ("raid", ["expert"] * 3, None), ("cult", [], None), ("raid", [], "gauntlet")],
)
def test_a_users_agent_is_asked_once_and_its_rows_are_what_it_saw_and_did(tmp_path, env, others, rules):
    spy = Spy()
    table = [spy, *others] if others or env == "cult" else [spy] * 4
    match = play_match(table, 2, rules, env=env, dataset=tmp_path)
    data = joined(tmp_path)
    rows = data["agents"] < len(table) - len(others)
    kept = zip(
        map(bytes, data["observations"][rows]), map(bytes, data["masks"][rows]), data["actions"][rows], strict=True
    )
    assert sorted(kept) == sorted(spy.seen)
    assert np.bincount(data["games"]).tolist() == match.games.decisions.tolist()


def test_a_raids_rows_are_those_of_its_environment(tmp_path):
    seed = play_match(["random"] * 4, 1, env="raid", dataset=tmp_path).games.seeds[0]
    data, env = joined(tmp_path), raid_v0.parallel_env(strict=True)
    episodes, (seen, _) = episodes_of(data, 0), env.reset(seed=int(seed))
    for rows in zip(*(episodes[seat][0] for seat in range(4)), strict=True):
        assert np.array_equal(data["observations"][rows[2]], seen["p2"]["observation"])
        seen, rewards, ended, _, _ = env.step({f"p{seat}": data["actions"][row] for seat, row in enumerate(rows)})
        assert (data["rewards"][rows[2]], data["terminations"][rows[2]]) == (pytest.approx(rewards["p2"]), ended["p2"])
    assert np.array_equal(episodes[2][1], seen["p2"]["observation"])


def test_a_runs_episode_has_all_of_its_fights(tmp_path):
    games = play_match(["expert"] * 4, 1, "gauntlet", env="raid", dataset=tmp_path).games
    plain, manifest = play_match(["expert"] * 4, 1, "gauntlet", env="raid").games, read_manifest(tmp_path)
    assert games.seconds == plain.seconds
    assert (games.stages[0] > 0, manifest.episodes) == (True, 4)
    assert manifest.decisions == pytest.approx(plain.decisions[0], abs=4 * int(games.stages[0]))


def test_a_cults_rows_are_those_of_its_environment(tmp_path):
    games = play_match(["steward"], 1, env="cult", dataset=tmp_path).games
    assert games.decisions == play_match(["steward"], 1, env="cult").games.decisions
    data, env = joined(tmp_path), CultEnv()
    seen, _ = env.reset(seed=int(games.seeds[0]))
    for row, action in enumerate(data["actions"]):
        assert np.array_equal(data["observations"][row], seen)
        seen, reward, terminated, _, _ = env.step(action)
        assert (data["rewards"][row], data["terminations"][row]) == (reward, terminated)
    assert terminated


def test_a_users_game_is_written_with_its_returns(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "examples")
    games = play_match(["random"] * 2, 4, env="sprint:Sprint", workers=1, dataset=tmp_path).games
    data, paid = joined(tmp_path), np.zeros((4, 2))
    np.add.at(paid, (data["games"], data["agents"]), data["rewards"])
    assert paid == pytest.approx(games.returns)
    assert np.bincount(data["games"]).tolist() == games.decisions.tolist()
    assert data["masks"][np.arange(len(data["actions"])), data["actions"]].all()


def test_a_game_that_is_stopped_is_truncated(tmp_path):
    play_match(["random"] * 3, 2, SHORT, dataset=tmp_path)
    data = joined(tmp_path)
    assert (data["truncations"].sum(), data["terminations"].sum(), data["rewards"].any()) == (6, 0, False)


@pytest.fixture
def small_parts(monkeypatch):
    monkeypatch.setattr(writing, "PART_BYTES", 1)
    monkeypatch.setattr(tables, "MATCH_UNIT", 2)


@pytest.mark.usefixtures("small_parts")
def test_any_workers_write_the_same_bytes(tmp_path):
    for workers in (1, 3):
        play_match(TABLE, 7, SHORT, workers=workers, dataset=tmp_path / str(workers))
    assert contents(tmp_path / "1") == contents(tmp_path / "3")
    assert len(contents(tmp_path / "1")) == 7 + 1


@pytest.mark.usefixtures("small_parts")
def test_a_failed_run_keeps_its_parts_and_only_the_same_run_goes_on(tmp_path):
    def write(name, agent, seed=0):
        play_match([agent, *TABLE], 6, SHORT, seed, dataset=tmp_path / name)

    write("whole", spy := Spy())
    with pytest.raises(AgentError):
        write("cut", Spy(fails_after=len(spy.seen) // 2))
    with pytest.raises(BadInputError, match="did not finish"):
        read_manifest(tmp_path / "cut")
    left = contents(tmp_path / "cut")
    with pytest.raises(BadInputError, match="is of another dataset"):
        write("cut", Spy(), seed=1)
    assert contents(tmp_path / "cut") == left
    write("cut", Spy())
    assert contents(tmp_path / "cut") == contents(tmp_path / "whole")
    with pytest.raises(BadInputError, match="is not empty"):
        write("cut", Spy())


def test_a_users_files_are_left_alone(tmp_path):
    (tmp_path / "dataset.json").write_text("mine")
    with pytest.raises(BadInputError, match="is not empty"):
        play_match(TABLE, 1, dataset=tmp_path)
    assert contents(tmp_path) == {"dataset.json": b"mine"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"observation": FULL_STATE}, "only what each seat knows"),
        ({"observation": "vectr"}, "did you mean 'vector'"),
        ({"minari": "../pilgrim-v0"}, "a Minari id is like"),
        ({"minari": "pilgrim"}, "a Minari id is like"),
        ({"dataset": None, "observation": "grid"}, "name its folder too"),
        ({"save": "data"}, "cannot hold both"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInputError, match=message):
        play_match(TABLE, 1, **{"dataset": "data"} | options)
    assert not contents(tmp_path)


def test_the_cult_has_no_dataset_of_what_is_hidden(tmp_path):
    with pytest.raises(BadInputError, match="must be partial"):
        play_match(["random"], 1, env="cult", dataset=tmp_path, observation="full")


def test_simulate_writes_a_dataset_beside_its_replays_and_damage_is_named(tmp_path, capsys):
    folders = "--dataset", str(tmp_path / "data"), "--save", str(tmp_path / "replays")
    assert main(["simulate", *TABLE, "--games", "2", "--observation", "grid", "--json", *folders]) == 0
    manifest = read_manifest(tmp_path / "data")
    assert manifest.decisions == json.loads(capsys.readouterr().out)["decisions"]
    assert joined(tmp_path / "data")["observations"].shape == (manifest.decisions, *manifest.shape)
    assert (manifest.agents, len(contents(tmp_path / "replays"))) == (tuple(TABLE), 2)
    part = tmp_path / "data" / "part-000000.npz"
    part.write_bytes(part.read_bytes()[:-100])
    with pytest.raises(BadInputError, match=r"part-000000\.npz: is damaged"):
        joined(tmp_path / "data")
