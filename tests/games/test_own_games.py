"""PettingZoo's and OpenSpiel's games: how they are read, and what is said of one that goes wrong."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from pettingzoo.utils import turn_based_aec_to_parallel
from pettingzoo.utils.wrappers import MultiEpisodeEnv

from forgod_core.games import find_game
from forgod_eval.matches import play_match
from forgod_generic.playing import Ended

TICTACTOE = "pettingzoo.classic.tictactoe_v3:env"
NIM = "openspiel:nim(pile_sizes=1;2;3,is_misere=False)"


def simulate(env, *more):
    return "simulate", "random", "--env", env, "--games", 20, *more


@pytest.mark.parametrize(
    ("env", "said"),
    [
        ("toys:Raises", ["toys:Raises failed in the game of seed", "ZeroDivisionError", "toys.py"]),
        ("toys:Crashes", ["crashed, exited or was killed"]),
        ("toys:Unseeded", ["plays differently with the same seed"]),
        ("toys:NotANumber", ["breaks its API", "a reward that is not finite"]),
        ("toys:Stranger", ["'middle', which is not among its possible_agents"]),
        ("toys:NoMoves", ["no legal action"]),
        ("toys:ShortMask", ["action_mask of shape (2,) for 5 actions"]),
        ("toys:FourResults", ["must give (observations, rewards, terminations, truncations, infos)"]),
        ("toys:NeverZeroed", ["but `last` gives", "_cumulative_rewards"]),
        ("toys:Vanishing", ["but `last` gives [0.0, 0.0]"]),
        ("toys:Continuous", ["Box", "only Discrete"]),
        ("toys:not_a_game", ["int", "not a PettingZoo AECEnv or ParallelEnv"]),
        ("toys:ROCK", ["must be a function or a class"]),
        ("toys:Throw", ["Throw"]),
        ("no_such_module:env", ["no_such_module"]),
        ("forgot", ["did you mean 'forgod'"]),
        ("openspiel:kuhn_pocker", ["did you mean 'kuhn_poker'"]),
        ("openspiel:nim(piles=3)", ["piles"]),
        ("openspiel:first_sealed_auction(max_value=x)", ["max_value"]),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(refusal, env, said):
    message = refusal(*simulate(env))
    assert [words for words in said if words not in message] == [], message


def test_a_game_that_hangs_is_stopped_and_the_next_one_plays(refusal, forgod, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("FORGOD_PATIENCE", "3")
        message = refusal(*simulate("toys:Hangs"))
    assert "the game hangs" in message
    assert "in rewards" in message
    assert forgod(*simulate("toys:Throws"))["games"] == 20


def test_what_a_game_prints_stays_out_of_the_results(forgod):
    assert forgod(*simulate("toys:Prints"))["games"] == 20


@pytest.mark.parametrize(
    ("env", "setting", "said"),
    [
        ("sprint:Sprint", "headstart=1", "did you mean 'head_start'"),
        ("sprint:Sprint", "track=long", "track: must be a number"),
        ("sprint:Sprint", "action_groups.fly=3", "from 0 to 2"),
        ("sprint:Sprint", "intent.events.rout={min: 0.5, max: 0.1}", "the min must be the lower"),
        ("openspiel:kuhn_poker", "action_groups.raising=Bett", "did you mean 'bet'"),
        ("openspiel:kuhn_poker", "intent.events.fold.max=0.5", "report no events"),
    ],
)
def test_a_mistake_in_the_rules_is_named(refusal, env, setting, said):
    assert said in refusal(*simulate(env, "--set", setting))


@pytest.mark.parametrize(
    ("env", "payoff", "perfect_information", "has_chance"),
    [
        (TICTACTOE, "wins", True, False),
        ("sprint:Sprint", "wins", False, True),
        ("toys:Throws", "wins", False, False),
        ("toys:Together", "shared", False, False),
        ("openspiel:kuhn_poker", "points", False, True),
        ("openspiel:pig(winscore=10)", "wins", True, True),
        ("openspiel:catch", "shared", True, True),
        ("openspiel:hanabi", "shared", False, True),
        ("openspiel:matrix_sh", "points", False, False),
    ],
)
def test_random_games_show_what_kind_of_game_it_is(env, payoff, perfect_information, has_chance):
    rules = find_game(env).load_rules()
    traits = rules.traits
    assert (rules.payoff, traits.perfect_information, traits.has_chance) == (payoff, perfect_information, has_chance)


def test_random_players_win_tic_tac_toe_as_often_as_is_known(forgod):
    summary = forgod("simulate", "random", "--env", TICTACTOE, "--games", 6000)
    assert summary["draws"] / 6000 == pytest.approx(0.127, abs=0.015)
    assert summary["seats"][0]["return"] == pytest.approx(0.585 - 0.288, abs=0.035)


@pytest.mark.parametrize(("piles", "winner"), [("1;2;3", 1), ("1;2;4", 0)])
def test_set_reaches_openspiels_parameters_and_its_search_plays_nim_perfectly(forgod, piles, winner):
    summary = forgod("simulate", "search", "--env", NIM, "--set", f"pile_sizes={piles}", "--games", 10)
    assert summary["seats"][winner]["win_share"] == 1


def test_a_function_is_a_game_and_a_function_is_an_agent():
    from toys import DYNAMITE, Throws

    def blast(observations, masks, luck):
        return np.full(len(masks), DYNAMITE)

    match = play_match([blast, "random"], 400, env=lambda: Throws())
    assert match.summary()["agents"][0]["win_share"] == pytest.approx(0.9, abs=0.04)


def test_a_policy_for_other_actions_is_refused(forgod, refusal):
    forgod("train", "--env", "toys:Throws", "--steps", 1, "--out", "run")
    assert "was trained on toys:Throws" in refusal("simulate", "run", "--env", "sprint:Sprint")
    assert "policy for another game" in refusal("simulate", "run", "--players", 4)


def test_a_folder_never_imports_the_game_that_it_names(forgod, refusal):
    forgod("audit", "--env", "toys:Throws", "--games", 3000, "--steps", 1, "--out", "audit")
    assert "--env toys:Throws" in refusal("reproduce", "audit", "seat/p0", "--games", 10)


def test_an_audit_is_not_continued_once_the_games_code_has_changed(forgod):
    game = Path("mine.py")
    game.write_text(
        Path(__file__).with_name("toys.py").read_text().replace("from sprint import Sprint", "Sprint = object")
    )
    audit = "audit", "--env", "mine:Throws", "--games", 3000, "--steps", 1, "--out", "audit"
    forgod(*audit)
    game.write_text(game.read_text().replace("[0, 1, -1]", "[0, -1, 1]"))
    done = subprocess.run([Path(sys.executable).with_name("forgod"), *map(str, audit)], capture_output=True, text=True)
    assert (done.returncode, "choose another folder" in done.stderr) == (2, True), done.stderr


def test_the_rulesets_of_two_games_differ_even_if_their_keys_do_not():
    one, other = (find_game(f"toys:{name}").load_rules() for name in ("Throws", "Prints"))
    assert one.to_dict() == other.to_dict()
    assert one != other


@pytest.mark.parametrize(
    ("settings", "is_cut_off"), [((), False), (("--set", "intent.ends_by_truncation=false"), True)]
)
def test_a_game_of_so_many_rounds_ends_by_its_truncation(forgod, settings, is_cut_off):
    assert bool(forgod(*simulate("toys:Rounds", *settings))["unfinished"]) == is_cut_off


def test_a_draw_is_unfinished_at_a_horizon_but_not_on_a_full_board():
    def is_finished(env):
        rules = find_game(env).load_rules()
        drawn = SimpleNamespace(returns=np.zeros((1, 2)), truncated=np.zeros(1, bool))
        return rules.finished(Ended(drawn, np.array([rules.traits.info.longest]), np.zeros(1, bool))).item()

    assert (is_finished("openspiel:connect_four(columns=8)"), is_finished("openspiel:pig")) == (True, False)


def test_a_longer_game_is_not_held_to_a_limit_of_moves_that_nobody_set():
    load = find_game("sprint:Sprint").load_rules
    long = load({"track": 300})
    assert long.with_intent_of(load()).max_moves == long.max_moves > load().max_moves
    assert long.with_intent_of(load({"intent": {"max_moves": 50}})).max_moves == 50


@pytest.mark.parametrize("env", ["toys:Shuffled", "openspiel:negotiation"])
def test_two_commands_with_one_seed_play_the_same_games(env):
    command = [Path(sys.executable).with_name("forgod"), *map(str, simulate(env, "--json", "--workers", 1))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    one, two = (json.loads(subprocess.check_output(command, env=environment))["returns"] for _ in range(2))
    assert one == two != [0, 0]


def test_a_default_that_follows_from_another_parameter_can_be_set():
    load = find_game("openspiel:hex(board_size=3)").load_rules
    assert (load().traits.info.actions, load(None, ["num_cols=11"]).traits.info.actions) == (9, 33)


@pytest.mark.parametrize("wrap", [turn_based_aec_to_parallel, lambda env: MultiEpisodeEnv(env, 3)])
def test_pettingzoos_wrappers_play(wrap):
    from sprint import Sprint

    assert play_match(["random"] * 2, 20, env=lambda: wrap(Sprint())).games.finished.all()


def test_a_ladder_needs_rivals_and_a_tuning_keeps_the_players(refusal):
    assert "needs a game of rivals" in refusal("ladder", "random", "random", "--env", "toys:Together")
    assert "number of players" in refusal("tune", "--env", "openspiel:kuhn_poker", "--key", "players=3,4")
