"""`forgod play`, short of a browser."""

import io
import json
import random
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest

from forgod_agents import find_agent
from forgod_agents.play import Session, line_up
from forgod_agents.play.choices import choices_of
from forgod_agents.play.hints import hints_for
from forgod_agents.play.questions import question_of, warning_of
from forgod_agents.play.reminders import reminders_of
from forgod_agents.play.result import reasons_for
from forgod_agents.play.screen import screen_of
from forgod_agents.play.server import MAX_REQUEST_BYTES, PlayServer
from forgod_agents.play.walks import walks_of
from forgod_agents.user_agents import as_user_agent
from forgod_cli.main import main
from forgod_env import Game, IllegalMoveError
from forgod_env.render.scene import scene_of
from forgod_env.render.titles import title
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario
from worlds import crowded_position, lively_move, lively_play, with_other_secrets

SEED = 8_765_432_109_876
HANDS = ("growth", "gods_victory", "temptation")


def session_at(game, names, path=Path("never-saved.yaml")):
    return Session(Replay.from_game(game), [name and find_agent(name) for name in names], path)


def staged(first=None, **more):
    heroes = [{"class": "mage", "cards": [card]} for card in HANDS]
    heroes[0] |= first or {}
    return load_scenario({"seed": SEED, "heroes": heroes, "movement": 6, **more}).position()


def hands(screen):
    return [hero["hand"][1][-1] and list(hero["hand"][1][-1]) for hero in screen["game"]["heroes"]]


def what_is_sent(session):
    sent = [screen_of(session), session.seat is not None and hints_for(session.game)]
    with pytest.raises(IllegalMoveError) as refusal:
        session.play("card angels_protection")
    return json.dumps([*sent, str(refusal.value)])


@contextmanager
def served(session):
    """Gives a function that makes a request as the page does, and the server."""

    def ask(name, body=None, token=None, **headers):
        connection = HTTPConnection(*server.server_address, timeout=20)
        text = json.dumps(body) if isinstance(body, dict) else body
        usual = {"Content-Type": "application/json"} if body else {}
        headers = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("POST" if body else "GET", f"/{token or server.token}/{name}", text, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response

    with PlayServer(session) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield ask, server
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    monkeypatch.setattr("forgod_agents.play.hints.PLAYOUTS", 4)


@pytest.fixture
def terminal(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")

    def run(*arguments, typed="", code=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["play", "--terminal", *arguments]) == code
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_is_sent_depends_on_what_is_hidden_from_the_seat(seed):
    rng = random.Random(seed)
    for game in list(map(Game.copy, lively_play(crowded_position(seed, 3 + seed % 4), seed, moves=24)))[::6]:
        if not game.over:
            games = game.resume(game.ruleset, game.copy().states), with_other_secrets(game, game.to_act, rng)
            one, other = (session_at(each, [None] * game.players) for each in games)
            assert what_is_sent(one) == what_is_sent(other)
            one.hand_over(), other.hand_over()
            assert what_is_sent(one) == what_is_sent(other)


def test_the_past_that_is_sent_hides_the_others_draws_and_the_sword_that_they_know():
    def sent(drawn, sword):
        first = {"at": [0, -8], "corruption": 1, "corruption_on": "str", "knows_sword": True, "dice": {"int": [3, 3]}}
        game = staged(first, deck=[drawn], sword=sword, rolls=[1, 1])
        for move in ("card growth", "end"):
            game.play(move)
        return what_is_sent(session_at(game, ["rusher", None, "rusher"]))

    assert sent("betrayal", [3, 0]) == sent("village_raid", [-3, 0])
    assert "draws a demon card" in sent("betrayal", [3, 0])


def test_one_person_s_cards_leave_the_screen_before_the_next_one_s_come():
    session = session_at(staged(), [None, None, "pilgrim"])
    assert (session.awaited, hands(screen_of(session))) == (0, [None] * 3)
    session.hand_over()
    assert hands(screen_of(session)) == [["growth"], None, None]
    session.play("end")
    screen = screen_of(session)
    assert (screen["awaited"], screen["decision"], hands(screen)) == (1, None, [None] * 3)
    with pytest.raises(IllegalMoveError, match="not at the screen"):
        session.play("end")
    session.hand_over()
    assert hands(screen_of(session)) == [None, ["gods_victory"], None]


def test_nothing_is_hidden_once_the_game_is_over():
    session = session_at(staged(rules={"max_rounds": 1}), [None, "random", "random"])
    session.play("end")
    assert hands(screen_of(session)) == [[card] for card in HANDS]


@pytest.mark.parametrize("seed", range(4))
def test_exactly_the_legal_moves_are_offered_and_each_walk_leads_to_its_tile(seed):
    for game in lively_play(crowded_position(seed, 3 + seed), seed, moves=25):
        assert [choice.move for choice in choices_of(game)] == game.legal()
        for walk in () if game.over else walks_of(game):
            after = game.copy()
            for step in walk.move.split(", "):
                after.play(step)
            before, hero = (each.state.heroes[game.to_act] for each in (game, after))
            assert walk.damage or (scene_of(after).heroes[game.to_act].at, hero.hp) == (walk.path[-1], before.hp)


def test_a_walk_goes_round_a_fire_if_it_can_and_warns_if_it_cannot():
    walks = {walk.path[-1]: (walk.move, walk.damage > 0) for walk in walks_of(staged({"at": [-1, 6]}))}
    assert walks[0, 6] == ("step E", True)
    assert walks[1, 5] == ("step NE, step E", False)
    assert walks[0, 7][1]


def choices_in(game):
    return {choice.move: choice for choice in choices_of(game)}


def beside_p1(hero_class, **rival):
    first = {"class": hero_class, "at": [2, 0], "dice": {"int": [3, 3]}, "offerings": {"circle": 1, "square": 1}}
    heroes = [first, {"class": "mage", "at": [3, 0], **rival}, {"class": "mage", "at": [4, 0]}]
    return load_scenario({"heroes": heroes, "movement": 10}).position()


def test_a_move_points_at_its_target_and_gives_its_price():
    choices = choices_in(staged({"at": [6, -2], "dice": {"int": [3, 3]}}))
    meteor = choices["meteor lich"]
    assert (meteor.verb, meteor.aim, meteor.tiles, meteor.cost) == ("Meteor at", "Lich", ((6, 3),), "4 INT")
    assert (choices["attack harpy"].tiles, choices["step SW"].tiles) == (((7, -3),), ((5, -1),))


def test_a_move_in_a_direction_says_whom_it_reaches():
    wave, shuriken = choices_in(beside_p1("warrior"))["sword_wave E"], choices_in(beside_p1("rogue"))["shuriken E"]
    assert (wave.note, wave.tiles) == ("2 damage to p1, 2 damage to p2", ((3, 0), (4, 0)))
    assert (shuriken.note, shuriken.tiles) == ("2 damage to p1", ((3, 0),))
    assert choices_in(beside_p1("warrior", at=[-3, 0]))["charge E"].note == "towards p2"


def test_a_landing_is_named_by_its_ground():
    game = load_scenario({"heroes": [{"class": "warrior"}, {"class": "mage"}, {"class": "rogue"}]}).position()
    game.play("throw p1")
    landing = choices_in(game)["land -1 -1"]
    assert (landing.verb, landing.aim, landing.tiles) == ("Throw onto", "plain [-1, -2]", ((-1, -2),))


def test_a_person_s_go_avoids_the_trap_that_the_rules_way_would_spring():
    heroes = [{"class": "mage", "at": [2, 0]}, {"class": "rogue", "traps": [[3, 0]]}, {"class": "mage", "at": [6, 0]}]
    game = load_scenario({"heroes": heroes, "movement": 15}).position()
    session = session_at(game, [None, "rusher", "rusher"])
    assert choices_in(game)["go p2"].note == "arrives"
    session.play("go p2")
    game.play("go p2")
    assert [each.state.heroes[0].hp for each in (session.game, game)] == [20, 18]


@pytest.mark.parametrize("may_walk_on", [False, True])
def test_the_warning_and_the_question_say_whether_acting_ends_walking(may_walk_on):
    game = staged(rules={"turn": {"move_after_acting": may_walk_on}})
    assert (warning_of(game) is None) == may_walk_on
    game.play("clone")
    assert ("with 6 movement" if may_walk_on else "Walking is over") in question_of(game)


def test_the_reminders_say_what_stands_in_the_way():
    game = staged(
        {"dice": {"int": [2, 2]}, "cooldowns": {"arrow": 2}, "bans": ["enhance"], "cards": ["growth", "prayer"]}
    )
    game.play("clone")
    statuses = {word: status for group in reminders_of(game) for word, status in group.entries.items()}
    expected = {"growth": "ready", "prayer": "not met", "train": "needs 4 essence"}
    assert (
        statuses.items() >= (expected | {"arrow": "in 2 rounds", "enhance": "banned", "burst": "needs 3 INT"}).items()
    )


@pytest.mark.parametrize(
    ("faiths", "winners", "verdict"),
    [
        ((9, 0), [0], "p0 has the best score."),
        ((11, 0), [1], "p1 has the best score, which wins whoever ended the game."),
        ((10, 0), [0], "p0 and p1 tie for the best score. Among them p0 ended the game, and so wins alone."),
        ((11, 11), [1, 2], "p1 and p2 tie for the best score. None of them ended the game, so they share the win."),
    ],
)
def test_the_result_says_why_the_winner_won(faiths, winners, verdict):
    ender = {"class": "mage", "at": [0, -8], "faith": 5, "cards": ["slay_demon_king"]}
    heroes = [ender, *({"class": "mage", "faith": faith} for faith in faiths)]
    game = load_scenario({"heroes": heroes, "play": ["card slay_demon_king"]}).start()
    first, *scores, last = reasons_for(game)
    assert (game.winners, last) == (winners, verdict)
    assert first.startswith("p0 completed Slay the Demon King")
    assert "p0: 10 faith - 0 demon points = 10" in scores


def test_undo_keeps_the_luck_and_says_what_was_seen_too_early():
    session = session_at(staged(), [None, "rusher", "rusher"])
    session.play("step W")
    session.play("end")
    played = session.game.states.tobytes()
    assert "you have seen dice" in session.undo()
    session.play("end")
    assert session.game.states.tobytes() == played
    session.undo()
    assert (session.undo(), session.game.actions, session.can_undo) == ("Undone.", b"", False)


@pytest.mark.parametrize(("names", "rounds"), [([None, None, "rusher"], 60), ([None, "rusher", "rusher"], 1)])
def test_there_is_no_undo_among_people_nor_after_the_end_has_shown_every_hand(names, rounds):
    session = session_at(staged(rules={"max_rounds": rounds}), names)
    session.hand_over()
    session.play("end")
    with pytest.raises(IllegalMoveError, match="undo"):
        session.undo()


@pytest.mark.parametrize("move", ["trade p1", "throw p1"])
def test_a_half_made_move_is_cancelled_at_no_cost(move):
    game = beside_p1("warrior")
    session = session_at(game, [None] * 3)
    session.hand_over()
    session.play(move)
    session.cancel()
    assert (session.game.states.tobytes(), session.can_cancel) == (game.states.tobytes(), False)


def test_a_charge_that_has_shown_the_sword_cannot_be_cancelled():
    def charged(corruption):
        first = {"class": "warrior", "at": [1, -8], "cooldowns": {"throw": 2, "sword_wave": 2}, **corruption}
        heroes = [first, {"class": "mage", "at": [-1, -7]}, {"class": "mage"}]
        session = session_at(load_scenario({"heroes": heroes}).position(), [None, "rusher", "rusher"])
        session.play("charge W")
        return session

    assert charged({}).can_cancel
    assert not charged({"corruption": 1, "corruption_on": "str"}).can_cancel


def test_a_hint_that_wins_at_once_is_sure_to_win():
    game = staged({"at": [0, -8], "faith": 5, "cards": ["slay_demon_king"]})
    assert {hint.move: hint.win_chance for hint in hints_for(game)}["card slay_demon_king"] == 1


def test_the_hint_is_the_champion_s_likeliest_move():
    game, champion = Game(seed=1), find_agent("champion")
    chances = champion.probabilities(champion.encoder(game, game.to_act)[None], game.mask()[None])[0]
    assert game.action_of(hints_for(game)[0].move) == chances.argmax()


@pytest.mark.parametrize("names", [["champion", "random"], ["planner:8", "rusher"]])
def test_a_game_that_is_saved_and_continued_goes_on_as_if_it_had_not_been(tmp_path, names):
    def moves(pause):
        session, rng = session_at(Game(3, seed=4), [None, *names], tmp_path / "game.yaml"), random.Random(0)
        for decision in range(10):
            if decision == pause:
                session.save()
                replay = Replay.load(session.path)
                session = Session(replay, line_up(replay, [], [], pytest.fail), session.path)
            session.play(lively_move(session.game, rng))
        return session.game.actions

    assert moves(pause=5) == moves(pause=None)


def test_two_games_in_one_file_do_not_overwrite_each_other(tmp_path):
    sessions = [session_at(staged(), [None, "rusher", "rusher"], tmp_path / "game.yaml") for _ in range(3)]
    for session, move in zip(sessions, ["step W", "clone", "enhance"], strict=True):
        for each in (move, "end"):
            session.play(each)
            session.save()
    assert [session.path.name for session in sessions] == ["game.yaml", "game-2.yaml", "game-3.yaml"]
    assert all(Replay.load(session.path).actions == session.game.actions for session in sessions)


def test_a_name_in_a_replay_runs_no_code_and_the_champion_stands_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trap.py").write_text("raise SystemExit")
    notes, replay = [], Replay.from_game(Game(3), agents=["trap:agent", "human", "rusher"])
    assert [agent and agent.name for agent in line_up(replay, [], [], notes.append)] == ["champion", None, "rusher"]
    assert "'trap:agent'" in notes[0]


def test_the_server_plays_hints_and_saves_without_telling_the_seed(tmp_path):
    session = session_at(staged(), [None, "rusher", "rusher"], tmp_path / "game.yaml")
    with served(session) as (ask, server):
        assert server.server_address[0] == "127.0.0.1"
        answers = [ask(""), ask("screen"), ask("hint", {"version": 0}), ask("move", {"version": 0, "move": "end"})]
        assert Replay.load(session.path).play().round == 2
        answers.append(ask("save", {"version": 0}))
    assert [answer.status for answer in answers] == [200] * 5
    assert not any(str(SEED) in answer.text or answer.getheader("Access-Control-Allow-Origin") for answer in answers)
    assert json.loads(answers[-1].text) == {"saved": str(session.path)}


@pytest.mark.parametrize(("port", "status"), [(80, 200), (8080, 403)])
def test_only_on_port_80_may_a_browser_leave_the_port_out(port, status):
    with served(session_at(staged(), [None, "rusher", "rusher"])) as (ask, server):
        server.server_port = port  # To listen there takes privileges.
        assert ask("hint", {"version": 0}, Host="127.0.0.1", Origin="http://127.0.0.1").status == status


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"token": "guess"}, 403),
        ({"Host": "rebound.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content_Type": "text/plain"}, 415),
        ({"Content_Length": str(MAX_REQUEST_BYTES + 1)}, 413),
        ({"Content_Length": "-1"}, 411),
        ({"body": "{"}, 400),
        ({"body": {"version": 0, "move": 0}}, 400),
        ({"body": {"version": 1, "move": "end"}}, 409),
        ({"body": {"version": 0, "move": "attack balrog"}}, 422),
    ],
)
def test_a_request_that_is_not_the_page_s_own_is_refused_and_changes_nothing(change, status):
    session = session_at(staged(), [None, "rusher", "rusher"])
    with served(session) as (ask, _):
        assert ask("move", **{"body": {"version": 0, "move": "end"}} | change).status == status
        assert status != 403 or ask("screen", **change).status == ask("", **change).status == 403
    assert session.timeline.moves == 0


def test_an_agent_s_failure_tells_the_browser_nothing_of_its_hand():
    cheat = as_user_agent(lambda game, seed: "card prayer", "cheat")
    session = Session(Replay.from_game(staged()), [None, cheat, cheat], Path("never-saved.yaml"))
    with served(session) as (ask, server):
        server.shutdown, stop = lambda: None, server.shutdown  # The page may ask again before it has stopped.
        answer, again = ask("move", {"version": 0, "move": "end"}), ask("screen")
        server.shutdown = stop
    assert again.text == answer.text
    assert (answer.status, "moves are" in answer.text, "moves are" in str(server.failure)) == (502, False, True)
    session.hand_over()
    assert hands(screen_of(session)) == [None] * 3


def test_the_terminal_plays_a_game_to_its_end_and_saves_it(terminal, tmp_path):
    typed = "hint\ncards\nnonsense\nattack balrog\n 2 \nEND\n" + "1\n" * 9
    out, err = terminal("pilgrim", "--seed", "1", "--set", "max_rounds=3", typed=typed)
    for said in ("The champion would play", "Pays", "'nonsense' is not a move", "is illegal", "stopped unfinished"):
        assert said in out
    (path,) = tmp_path.glob("game-*.yaml")
    replay = Replay.load(path)
    assert (replay.agents, replay.play().over) == (("human", *["pilgrim"] * 3), True)
    assert f"forgod replay {path.name}" in err


def test_a_move_in_the_terminal_is_on_disk_before_the_next_is_asked_for(terminal, monkeypatch):
    rounds = []

    def typing():
        rounds.append(Replay.load("game.yaml").play().round)
        return "end" if len(rounds) < 3 else "quit"

    Replay.from_game(staged()).save("game.yaml")
    monkeypatch.setattr("builtins.input", typing)
    terminal("pilgrim", "--from", "game.yaml", "--save", "game.yaml")
    assert rounds == [1, 2, 3]


def test_the_terminal_says_which_of_several_moves_could_not_follow(terminal):
    Replay.from_game(staged()).save("start.yaml")
    out, _ = terminal("--from", "start.yaml", "--save", "game.yaml", typed="step W, step  w, atack p1, end\n")
    assert "Not played: atack p1, end" in out
    assert len(Replay.load("game.yaml").actions) == 2


def test_the_terminal_is_wiped_between_two_people(terminal, monkeypatch):
    Replay.from_game(staged()).save("start.yaml")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    out, _ = terminal("--from", "start.yaml", "--seat", "0", "--seat", "1", typed="\nend\n\nquit\n")
    screens = out.split("\x1b[2J\x1b[H\x1b[3J")[1:]
    assert [[card for card in HANDS if card in each or title(card) in each] for each in screens] == [
        ["growth"],
        ["gods_victory"],
    ]


def test_any_moment_of_a_replay_can_be_played_on_from_as_the_seat_to_act(terminal):
    *_, game = lively_play(Game(3, seed=2), 2, moves=40)
    replay = Replay.from_game(game, agents=["rusher"] * 3)
    replay.save("old.yaml")
    terminal("--from", "old.yaml", "--move", "17", "--save", "new.yaml", typed="end\n")
    new = Replay.load("new.yaml")
    assert new.actions[:18] == replay.actions[:17] + bytes([0])
    assert new.agents.index("human") == replay.at(17).to_act
    terminal("--from", "new.yaml", "--save", "new.yaml", typed="end\n")
    assert len(Replay.load("new.yaml").actions) > len(new.actions)
    assert Replay.load("old.yaml") == replay


def test_a_scenario_is_played_on_from_after_its_moves_and_is_never_overwritten(terminal, tmp_path):
    scenario = "{heroes: [{class: mage}, {class: rogue}, {class: rogue}], play: [end], rolls: [6, 6]}"
    (tmp_path / "what if.yaml").write_text(scenario)
    out, _ = terminal("--from", "what if.yaml", "--set", "max_rounds=9", "--save", "game.yaml", typed="poison\nundo\n")
    replay = Replay.load("game.yaml")
    assert (replay.agents, replay.ruleset.max_rounds, len(replay.actions)) == (("champion", "human", "champion"), 9, 1)
    assert "with 14 movement" in out
    assert "exists already" in terminal("--from", "what if.yaml", "--save", "what if.yaml", code=2).err


def test_without_a_seed_each_game_has_its_own(terminal):
    for name in ("a.yaml", "b.yaml"):
        terminal("random", "--pick-classes", "--save", name)
    assert Replay.load("a.yaml").seed != Replay.load("b.yaml").seed


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("--save old.yaml", "exists already"),
        ("--from old.yaml --move 0 --save old.yaml", "exists already"),
        ("--from old.yaml", "the game is over"),
        ("--from old.yaml --move 99", "the move must be"),
        ("--from old.yaml --seed 1", "has its own"),
        ("--move 3", "--from"),
        ("--seat 4", "a seat must be"),
        ("random random random --players 3", "2 seats left"),
        ("--save old.yaml/game.yaml", "cannot be written"),
    ],
)
def test_a_mistake_is_refused_before_the_game(terminal, arguments, problem):
    game = Game(3, {"max_rounds": 1})
    while not game.over:
        game.play("end")
    Replay.from_game(game).save("old.yaml")
    assert problem in terminal(*arguments.split(), code=2).err
    assert Replay.load("old.yaml").play().over
