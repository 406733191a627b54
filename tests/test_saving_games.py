"""A game from any source can be saved as a replay, and any moment of a replay as a scenario."""

import pickle
import random
import subprocess
import sys
from itertools import product

import numpy as np
import pytest

from forgod_agents import BOTS, OUTSIDE, Arena, Bot, Planner
from forgod_agents.one_seat import OneSeatEnv, OneSeatVectorEnv
from forgod_cli.main import main
from forgod_core.compiling.records import copy_records
from forgod_core.replays import saving_into
from forgod_env import BadInputError, Game, forgod_v0
from forgod_env.engine.chronicle import MAX_MOVES
from forgod_env.render.story import tell
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, save_scenario, snapshot
from forgod_eval.matches import play_match
from forgod_plugin import tables
from worlds import crowded_position, lively_play

SHORT = {"max_rounds": 6}
SCENARIOS = [
    {
        "rules": {"skills": {"meteor": {"cost": 2}}, "max_rounds": 12},
        "round": 9,
        "rolls": [6, 6, 1],
        "heroes": [{"class": "mage", "cards": ["betrayal"]}, {"class": "rogue", "hp": 0}, {"class": "warrior"}],
        "play": ["end"],
    },
    {"phase": "setup", "heroes": [{"class": "mage"}, {"class": None}, {"class": None}]},
    {"phase": "monsters", "heroes": [{"class": "mage"}] * 3, "rolls": [6] * 30},
]


class Hasty:
    name = "hasty"

    def move(self, game, seed):
        return random.Random(seed).choice(game.legal_actions())


def state_bytes(states):
    """The list of legal moves has scraps of earlier lists past its end, which `go` and its steps leave differently."""
    states = copy_records(states)
    states["legal"][0, states["legal_count"].item() :] = 0
    return states.tobytes()


def reloaded(replay, tmp_path):
    replay.save(tmp_path / "game.yaml")
    loaded = Replay.load(tmp_path / "game.yaml")
    assert loaded == replay
    return loaded


def play_on(game, moves):
    choose = random.Random(0).choice
    while not game.over and len(game.actions) < moves:
        game.play(choose(game.legal_actions()))
    return game


def test_1000_saved_games_replay_to_the_same_final_state(tmp_path, monkeypatch):
    arenas, endings = [], set()
    monkeypatch.setattr(tables, "Arena", lambda *a, **k: arenas.append(Arena(*a, **k)) or arenas[-1])
    burning = {"terrain": {"fire": {"damage": 40}}, "turn": {"move_after_acting": True}, "max_rounds": 8}
    truce = {"truce": {"rounds": 2}, "max_rounds": 3}
    rulesets = [None, {"extends": "open_sword", "max_rounds": 10}, burning, truce, {"max_rounds": 2}]
    for seed, (players, rules) in enumerate(product(range(3, 7), rulesets)):
        agents, folder = random.Random(seed).sample(sorted(BOTS), players), tmp_path / str(seed)
        play_match(agents, 50, rules, seed, classes=[None, "pick", "rotate"][seed % 3], workers=1, save=folder)
        finals = [Replay.load(path).play() for path in sorted(folder.iterdir())]
        assert [state_bytes(game.states) for game in finals] == [state_bytes(s) for s in arenas[-1].states[:, None]]
        endings |= {game.ending for game in finals}
    assert len(list(tmp_path.glob("*/*"))) == 1000
    assert endings == {"angel", "demon", None}


@pytest.mark.parametrize(("classes", "moves"), [(None, 0), ("pick", 2), ("pick", 50), (["mage", None, "rogue"], 9999)])
def test_a_game_is_saved_whether_or_not_it_is_over(tmp_path, classes, moves):
    game = play_on(Game(3, SHORT, 5, classes=classes), moves)
    replay = reloaded(Replay.from_game(game), tmp_path)
    assert replay.position is None
    assert state_bytes(replay.play().states) == state_bytes(game.states)


@pytest.mark.parametrize("duplicate", [Game.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_has_the_moves_so_far_and_then_its_own(duplicate):
    game = play_on(Game(), 10)
    twin = play_on(duplicate(game), 20)
    assert (len(game.actions), twin.actions[:10]) == (10, game.actions)
    assert snapshot(Replay.from_game(twin).play()) == snapshot(twin)


def test_an_imagined_game_does_not_lead_back_to_the_real_deal():
    imagined = play_on(Game(), 10).imagine(0, seed=1)
    assert (imagined.actions, snapshot(imagined.beginning())) == (b"", snapshot(imagined))


@pytest.mark.parametrize("scenario", [None, *SCENARIOS])
def test_the_pettingzoo_environment_saves_its_game(tmp_path, scenario):
    env = forgod_v0.env(players=3, rules=SHORT, classes="pick")
    env.reset(seed=1)
    env.step(env.game.legal_actions()[0])
    env.reset(options={"scenario": scenario})
    while not env.game.over:
        env.step(Hasty().move(env.game, len(env.game.actions)))
    replay = reloaded(env.replay(), tmp_path)
    assert snapshot(replay.play()) == snapshot(env.game)


@pytest.mark.parametrize("scenario", [None, *SCENARIOS])
def test_the_gymnasium_environment_saves_its_episode_with_the_opponents_moves(tmp_path, scenario):
    env = OneSeatEnv(3, ["rusher", Hasty()], SHORT, classes="pick", seat=2)
    env.reset(seed=1)
    env.reset(options={"scenario": scenario})
    rng, done = np.random.default_rng(0), False
    while not done:
        done = any(env.step(rng.choice(np.flatnonzero(env.action_masks())))[2:4])
        if rng.random() < 0.2:
            env = pickle.loads(pickle.dumps(env))
            assert env.game.states.tobytes() == env._episodes.arena.states.tobytes()
    replay = reloaded(env.replay(), tmp_path)
    assert replay.agents == ("rusher", "hasty", "learner")
    assert replay.play().over
    assert snapshot(replay.play()) == snapshot(env.game)


def test_each_game_of_a_vector_environment_has_its_own_replay():
    env = OneSeatVectorEnv(3, rules={"max_rounds": 3})
    env.reset(seed=0)
    for _ in range(6):
        env.step(env.action_masks().argmax(axis=1))
    states = env._episodes.arena.states[:, None]
    assert [state_bytes(env.replay(index).play().states) for index in range(3)] == list(map(state_bytes, states))


def test_an_arena_s_history_has_the_forced_moves_that_it_skipped():
    arena, only = Arena(1, 3, load_ruleset(SHORT), skip_forced=True, history=True), np.arange(1)
    arena.deal(only, np.ones(1, np.uint64), np.array([[OUTSIDE, OUTSIDE, arena.enrol(Bot.named("rusher"))]]))
    while not (game := arena.game(0)).over:
        assert game.states.tobytes() == arena.states.tobytes()
        arena.play(only, np.array(game.legal_actions()[-1:]))


def test_a_match_saves_the_games_of_every_kind_of_agent_under_their_seats_names(tmp_path):
    agents = ["champion", Planner(simulations=4), Hasty()]
    match = play_match(agents, 2, {"max_rounds": 3}, workers=1, save=tmp_path)
    unsaved = play_match(agents, 2, {"max_rounds": 3}, workers=1)
    assert match.games.decisions.tolist() == unsaved.games.decisions.tolist()
    for number, seats in enumerate(match.games.seats):
        replay = Replay.load(tmp_path / f"game-{number}.yaml")
        assert [replay.agents[seat] for seat in seats] == match.names
        assert (replay.seed, replay.play().over) == (match.games.seeds[number], True)


def test_a_match_saves_a_game_of_any_length(tmp_path):
    match = play_match(
        ["pilgrim"] * 6,
        1,
        {"max_rounds": 200, "setup": {"cards": 0}, "cards": {"slay_demon_king": {"copies": 0}}},
        workers=1,
        save=tmp_path,
    )
    assert match.games.decisions[0] > MAX_MOVES
    assert Replay.load(tmp_path / "game-0.yaml").play().round == match.games.rounds[0]


def test_simulate_saves_into_an_empty_folder_and_no_other(tmp_path, capsys):
    command = ["simulate", "rusher", "--players", "3", "--games", "11", "--workers", "1", "--save"]
    assert main([*command, str(tmp_path)]) == 0
    saved = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert sorted(saved) == [f"game-{number:02}.yaml" for number in range(11)]
    assert main([*command, str(tmp_path), "--seed", "1"]) == main([*command, str(tmp_path / "game-00.yaml")]) == 2
    assert "is not empty" in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == saved


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def save_three(folder, games=3, **options):
    play_match(["rusher"] * 3, games, SHORT, workers=1, save=folder, **options)


def stop_after_two_games(folder, monkeypatch):
    def save(replay, path):
        if path.name == "game-2.yaml":
            raise KeyboardInterrupt
        usual(replay, path)

    usual = Replay.save
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Replay, "save", save)
        save_three(folder)


def test_a_match_that_was_killed_can_be_run_again(tmp_path):
    script = f"""
import os
from forgod_env.replay import Replay
from forgod_eval.matches import play_match
save = Replay.save
Replay.save = lambda replay, path: os._exit(9) if path.name == "game-2.yaml" else save(replay, path)
play_match(["rusher"] * 3, 3, {SHORT}, workers=1, save="killed")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 9
    for name in ("killed", "unbroken"):
        save_three(tmp_path / name)
    assert files_in(tmp_path / "killed") == files_in(tmp_path / "unbroken")


@pytest.mark.parametrize("other", [{"seed": 1}, {"games": 1}, {"games": 11}])
def test_the_games_of_a_stopped_match_are_never_overwritten_or_mixed_with_others(tmp_path, monkeypatch, other):
    stop_after_two_games(tmp_path, monkeypatch)
    saved = files_in(tmp_path)
    with pytest.raises(BadInputError, match="Name a new folder"):
        save_three(tmp_path, **other)
    assert files_in(tmp_path) == saved


def test_a_note_in_a_stopped_match_s_replay_is_kept(tmp_path, monkeypatch):
    stop_after_two_games(tmp_path, monkeypatch)
    with (tmp_path / "game-0.yaml").open("a") as file:
        file.write("# Mine\n")
    save_three(tmp_path)
    assert (max(files_in(tmp_path)), (tmp_path / "game-0.yaml").read_text()[-7:]) == ("game-2.yaml", "# Mine\n")


def test_a_match_that_is_refused_leaves_its_folder_empty(tmp_path):
    with pytest.raises(BadInputError, match="seed"):
        save_three(tmp_path, seed=-1)
    assert files_in(tmp_path) == {}


def test_two_runs_cannot_share_a_folder(tmp_path):
    with saving_into(tmp_path, 1), pytest.raises(BadInputError, match="another run"):
        play_match(["random"] * 3, 1, save=tmp_path)


@pytest.mark.parametrize("seed", range(3))
def test_any_moment_is_a_scenario_from_which_the_same_moves_lead_to_the_same_end(tmp_path, seed):
    *_, game = lively_play(crowded_position(seed, 4 + seed), seed, moves=25)
    replay = Replay.from_game(game)
    assert len(replay.actions) > 10
    for moves in range(len(replay.actions) + 1):
        save_scenario(replay.at(moves), tmp_path / "moment.yaml")
        resumed = load_scenario(tmp_path / "moment.yaml").start()
        for action in replay.actions[moves:]:
            resumed.play(action)
        assert snapshot(resumed) == snapshot(game)
        assert tell(Replay.from_game(resumed)).outcome == tell(replay).outcome


@pytest.mark.parametrize("moves", [0, 1, 30])
def test_a_saved_moment_runs_as_a_scenario_and_starts_an_episode(tmp_path, moves):
    game, path = play_on(Game(3, "open_sword", classes="pick"), moves), tmp_path / "moment.yaml"
    save_scenario(game, path, title="1e3")
    assert (main(["scenario", str(path)]), load_scenario(path).file.title) == (0, "1e3")
    for env in forgod_v0.env(players=3), OneSeatEnv(3):
        env.reset(options={"scenario": path})
        assert snapshot(env.game) == snapshot(game)


def test_the_command_saves_a_moment_but_never_over_a_game(tmp_path):
    replay, (whole, cut, moment) = Replay.from_game(play_on(Game(), 30)), (str(tmp_path / name) for name in "abc")
    replay.save(whole)
    assert main(["replay", whole, "--move", "20", "--save", cut, "--scenario", moment]) == 0
    assert Replay.load(cut) == replay.cut(20)
    assert snapshot(load_scenario(moment).start()) == snapshot(replay.at(20))
    page, new = str(tmp_path / "page.html"), str(tmp_path / "new")
    assert [main(["replay", whole, "--out", page]) for _ in range(2)] == [0, 0]
    taken = [[option, path] for option in ("--save", "--scenario", "--out") for path in (whole, cut)]
    for options in *taken, ["--save", new, "--scenario", new], ["--move", "999"]:
        assert main(["replay", whole, "--move", "5", *options]) == 2
    assert (Replay.load(whole), Replay.load(cut)) == (replay, replay.cut(20))


@pytest.mark.parametrize("moves", [-1, 1, 0.0])
def test_a_moment_must_lie_within_the_replay(moves):
    with pytest.raises(BadInputError, match="from 0 to 0"):
        Replay.from_game(Game()).at(moves)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("  round: 9", "  round: 99", "start: round: must be from 1 to 12"),
        ("  round: 9", "  play: [end]", "start: holds only a position, so remove its `play`"),
        ("players: 3", "players: 4", "players: is 4, but `start` has 3 heroes"),
        ("players: 3", "players: 3\nclasses: pick", "classes: the heroes of `start` have theirs"),
        ("p0: end", "p0: take_sword", r"line \d+: move 1: 'take_sword' is illegal"),
    ],
)
def test_damage_to_a_replay_from_a_scenario_is_named(tmp_path, old, new, problem):
    path = tmp_path / "game.yaml"
    Replay.from_game(load_scenario(SCENARIOS[0]).start()).save(path)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadInputError, match=f"game.yaml.*{problem}"):
        Replay.load(path)
