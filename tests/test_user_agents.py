"""A user's own agent, as an object or as `module:object`."""

import json
import pickle
import sys
import textwrap
import threading
from dataclasses import fields

import gymnasium
import numpy as np
import pytest

from forgod_agents import AgentError, Arena, find_agent, find_saved_agent
from forgod_agents.glimpses import glimpse
from forgod_cli.main import main
from forgod_core.tables import Games
from forgod_env import BadInputError, Game, IllegalMoveError
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import snapshot
from forgod_eval.matches import play_match
from forgod_plugin.tables import MATCH_UNIT

SHORT = {"max_rounds": 2}
MINE = """
import random
from forgod_agents import find_agent
from forgod_env.observations import VECTOR

def by_text(game, seed):
    print("thinking")
    return random.Random(seed).choice(game.legal()).upper()

def by_index(game, seed):
    return random.Random(seed).choice(game.legal_actions())

class OneByOne:
    def move(self, game, seed):
        return by_index(game, seed)

class InBatches:
    encoder = VECTOR
    def decide(self, observations, masks, luck):
        return masks.argmax(axis=1)

class Blind:
    def decide(self, observations, masks, luck): ...

class Vague(InBatches):
    def decide(self, observations, masks, luck):
        return luck

class Needy(OneByOne):
    def __init__(self, depth): ...

def divides(game, seed):
    return 1 / 0

instance, number, bot = OneByOne(), 7, find_agent("rusher")
cheats = lambda game, seed: "take_sword"
babbles = lambda game, seed: "stepp E"
overshoots = lambda game, seed: 10**30
undershoots = lambda game, seed: -1
shrugs = lambda game, seed: None
quits = lambda game, seed: exit(0)
forgets_the_seed = lambda game: "end"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    modules = {"mine": MINE, "broken": "def (", "needs": "import no_such_library", "loud": "open('ran', 'w').close()"}
    for name, text in modules.items():
        (tmp_path / f"{name}.py").write_text(textwrap.dedent(text))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry])
    yield tmp_path
    for name in modules:
        sys.modules.pop(name, None)


def games_of(agent, games=4, workers=1):
    played = play_match([agent, "random", "random"], games, SHORT, workers=workers).games
    return [getattr(played, column.name).tolist() for column in fields(Games)]


def test_a_function_a_class_and_an_object_play_alike_by_text_or_by_index():
    expected = games_of("mine:by_index")
    assert expected != games_of("mine:InBatches")
    module = sys.modules["mine"]
    for agent in (
        "mine:by_text",
        "mine:OneByOne",
        "mine:instance",
        "mine:instance.move",
        module.by_text,
        module.OneByOne,
    ):
        assert games_of(agent) == expected


def test_a_bot_from_a_module_is_still_a_bot():
    assert find_agent("mine:bot").name == "mine:bot"
    assert games_of("mine:bot") == games_of("rusher")


@pytest.mark.parametrize("command", ["simulate", "ladder"])
def test_a_command_names_the_agent_as_typed_and_keeps_its_prints_out_of_the_results(command, capsys):
    arguments = "mine:by_text random --players 3 --games 2 --set max_rounds=1 --json"
    assert main([command, *arguments.split()]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["agents"][0]["name"] == "mine:by_text"
    assert "thinking" in printed.err


def test_it_is_an_opponent_in_gymnasium_and_survives_a_pickle():
    env = gymnasium.make("forgod_env:ForGod-v0", opponents="mine:OneByOne", rules=SHORT).unwrapped
    env.reset(seed=0)
    ends = []
    for twin in (pickle.loads(pickle.dumps(env)), env):
        while not twin.step(twin.action_masks().argmax())[3]:
            assert twin.game.to_act == twin._episodes.seats[0]
        ends.append(snapshot(twin.game))
    assert ends[0] == ends[1]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nowhere:play", "there is no module nowhere"),
        ("nowhere.deep:play", "there is no module nowhere.deep"),
        ("mine.py:by_text", "leave out the .py"),
        ("mine:by_txt", "has no by_txt (did you mean 'by_text'?)"),
        ("broken:play", "could not be imported: SyntaxError"),
        ("needs:play", "No module named 'no_such_library'"),
        ("mine:number", "is no agent: it is 7"),
        ("mine:Needy", "could not be made: TypeError"),
        ("mine:Blind", "needs an `encoder`"),
        ("mine:Vague", "must give an integer for each"),
        ("mine:divides", "return 1 / 0"),
        ("mine:quits", "SystemExit"),
        ("mine:forgets_the_seed", "takes 1 positional argument"),
        ("mine:cheats", "'take_sword' is illegal for p0, whose moves are: "),
        ("mine:babbles", "did you mean 'step E'"),
        ("mine:overshoots", "illegal move"),
        ("mine:undershoots", "action -1 is illegal"),
        ("mine:shrugs", "must give a move's text or index, not None"),
        ("mine:", "module:object"),
    ],
)
def test_what_goes_wrong_is_told_with_the_agents_name(name, message, capsys):
    assert main(["simulate", name, "random", "random", "--games", "1"]) == 2
    printed = capsys.readouterr()
    assert name in printed.err and message in printed.err
    assert printed.out == ""


def test_python_gets_the_agents_own_error_as_the_cause():
    with pytest.raises(AgentError) as caught:
        games_of("mine:divides")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    with pytest.raises(IllegalMoveError):
        games_of("mine:cheats")


def test_a_name_from_a_file_imports_nothing(folder):
    with pytest.raises(BadInputError, match="no agent"):
        find_saved_agent("loud:play")
    with pytest.raises(BadInputError, match="no agent"):
        games_of(type(folder)("loud:play"))
    assert not (folder / "ran").exists()
    with pytest.raises(AgentError):
        find_agent("loud:play")
    assert (folder / "ran").exists()


def test_a_state_agent_is_shown_what_its_seat_sees_and_none_of_the_real_secrets():
    arena, everywhere = Arena(20, 4, load_ruleset(None)), np.arange(20)
    arena.deal(everywhere, everywhere.astype(np.uint64), np.full((20, 4), -1))
    alike = []
    for index in everywhere:
        real, (shown, _) = Game(seed=index), glimpse(arena, index)
        assert shown.view(real.to_act).tobytes() == real.view(real.to_act).tobytes()
        assert shown.events is None
        one, other = snapshot(real), snapshot(shown)
        alike.append([one[secret] == other[secret] for secret in ("seed", "deck", "sword", "heroes")])
    assert (np.sum(alike, axis=0) <= [0, 0, 2, 2]).all()


def test_playing_on_in_the_game_that_it_was_given_changes_nothing():
    def looks_ahead(game, seed):
        move = game.legal()[-1]
        while not game.over:
            game.play(game.legal()[0])
        return move

    assert games_of(looks_ahead) == games_of(lambda game, seed: game.legal()[-1])


@pytest.mark.parametrize("thread_safe", [False, True])
def test_an_agent_stays_in_the_callers_thread_unless_it_says_otherwise(thread_safe):
    threads = set()

    def notes(game, seed):
        threads.add(threading.current_thread())
        return game.legal()[0]

    notes.thread_safe = thread_safe
    games_of(notes, 20, workers=2)
    assert (threads == {threading.current_thread()}) != thread_safe


def test_an_agent_with_a_memory_plays_the_same_games_on_any_number_of_workers():
    class Counter:
        moves = 0

        def move(self, game, seed):
            self.moves += 1
            return game.legal()[self.moves % 2 - 1]

    assert games_of(Counter, MATCH_UNIT // 8, workers=1) == games_of(Counter, MATCH_UNIT // 8, workers=3)


def test_a_failing_agents_traceback_keeps_its_lines():
    def play(game, seed):
        raise ValueError("one\nline")

    with pytest.raises(AgentError) as raised:
        play_match([play, "rusher", "rusher"], 1)
    first, place, *_ = str(raised.value).splitlines()
    assert first.endswith(r"ValueError: one\nline")
    assert "test_user_agents.py" in place
