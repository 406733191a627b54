"""`forgod play --env cult`, typed into as a person would."""

import builtins

import pytest

from cults import CALM, RICH, arena, flock, legal, play, staged, stock
from forgod_cli.main import main
from forgod_core.errors import IllegalMoveError
from forgod_core.rules.printing import format_yaml
from forgod_cult import Replay, load_rules
from forgod_cult.agents import RandomAgent
from forgod_cult.names import Phase
from forgod_cult.play.choices import choices_of
from forgod_cult.play.forecasts import warnings_for_dawn
from forgod_cult.play.reading import read_choice
from forgod_cult.render.scene import Scene

SHORT = {"clock": {"days": 4}}


@pytest.fixture
def typing(tmp_path, monkeypatch, capsys):
    """Runs the command on lines of input, and gives its exit code, its output and the saved game."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*lines, rules=None, options=("--env", "cult", "--seed", "1"), stop=EOFError):
        left = list(lines)

        def answer():
            if not left:
                raise stop
            return left.pop(0)

        monkeypatch.setattr(builtins, "input", answer)
        if rules:
            (tmp_path / "rules.yaml").write_text(format_yaml(rules), encoding="utf-8")
        code = main(["play", *options, "--save", "game.yaml", *(["--rules", "rules.yaml"] if rules else [])])
        out, err = capsys.readouterr()
        return code, out + err, (tmp_path / "game.yaml").read_text("utf-8").partition("actions: |")[2].split("\n  ")[1:]

    return run


def moves(saved):
    return [move.strip() for move in saved]


def meant(typed, game):
    return game.action_name(read_choice(typed, choices_of(Scene(game)), game, ())[0].action)


def menu(game):
    return {choice.label: choice for choice in choices_of(Scene(game))}


def test_a_frozen_cults_own_dawn_is_warned_of_waited_for_and_told(typing):
    rules = {**arena((1, 0, 9)), "clock": {"frozen_while_away": True}}
    game = play(staged(rules), "depart marsh", "go_home")
    assert "3 will go hungry" in warnings_for_dawn(Scene(game))
    _, out, saved = typing("depart marsh", "go home", "dawn", rules=rules)
    assert moves(saved).count("wait") == 12 and "Overnight" in out


def test_the_adviser_can_finish_a_game_that_a_person_began(typing):
    code, out, _ = typing("help", "rules", "all", "cult", "about hut", "hint", "cook", "auto", "auto game", rules=SHORT)
    assert code == 0
    assert Replay.load("game.yaml").play().is_over
    for text in ("A day is 12 ticks", "buildings.hut", "steward would", "Defeat: the last day", "To watch it"):
        assert text in out


@pytest.mark.parametrize(("stop", "code"), [(EOFError, 0), (KeyboardInterrupt, 130)])
def test_stopping_loses_no_move(typing, stop, code):
    stopped, out, saved = typing("cook, sermon", stop=stop)
    assert (stopped, moves(saved)) == (code, ["cook", "deed sermon"])
    assert "To continue: forgod play --from game.yaml --save game.yaml" in out


def test_news_of_home_waits_for_the_leader_even_across_a_save(typing):
    rules = {"clock": {"room": 12}, **arena((1, 0, 9))}
    _, away, _ = typing("d, 1, 1", "cult", "quit", rules=rules)
    assert "Day 2 dawned" in away
    assert "went hungry" not in away
    assert "(hungry)" not in away
    _, home, _ = typing("home", options=("--from", "game.yaml"))
    assert "Day 2. Burdock went hungry." in home.partition("While you were away")[2]


def test_a_prompt_can_be_answered_in_the_same_line_or_left(typing):
    _, _, saved = typing("overwork", "back", "Overwork QUINCE", "dawn")
    assert moves(saved) == ["deed overwork", "follower 2", *["wait"] * 11]


def test_nothing_after_a_mistake_is_played(typing):
    _, out, saved = typing("cook, sermn, wait", "wait forever", "\x1b[2J[red]")
    assert moves(saved) == ["cook"]
    assert "did you mean 'sermon'?" in out
    assert "\x1b" not in out


def test_auto_fights_leaves_the_boss_to_the_person(typing):
    typing("auto fights", "d, 1, 1", rules={"crusade": {"floors": 1}, **arena((30, 0, 9))})
    game = Replay.load("game.yaml").play()
    assert (game.phase, game.state.crusade.floor) == (Phase.FIGHT, 1)
    assert game.state.crusade.enemies[0].hp == game.state.crusade.enemies[0].max_hp


def test_a_designers_entry_is_offered_in_its_own_name_and_numbers(typing):
    idol = {"cost": {"wood": 7}, "slots": {"bed": 1}, "effects": [{"when": "dawn", "chance": 40, "add": {"zeal": 2}}]}
    _, out, saved = typing("제", rules={"buildings": {"제단": idol}})
    assert "build 제단 7 wood → 1 bed; each dawn, 40% chance: +2 zeal" in " ".join(out.split())
    assert moves(saved) == ["build 제단"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--env cult --seat 1 --no-browser", "only For God takes --seat, --no-browser"),
        ("--env cult --players 4", "has 1 player, not 4"),
        ("--env cult steward random", "takes one AGENT"),
        ("--env cult --move 3", "--move is a moment"),
        ("--env cult --from game.yaml --seed 3", "--from takes no option"),
    ],
)
def test_what_the_cult_lacks_is_refused(options, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["play", *options.split()]) == 2
    assert message in capsys.readouterr().err


def test_typing_is_forgiving_but_never_guesses():
    game = staged(**RICH)
    for typed in ("build field", " FIELD ", "fie", "b fi", "build_field", "ｆｉｅｌｄ", menu(game)["build field"].key):  # noqa: RUF001
        assert meant(typed, game) == "build field"
    with pytest.raises(IllegalMoveError, match="could be"):
        meant("build", game)
    with pytest.raises(IllegalMoveError, match="it needs Carpentry"):
        meant("hut", game)
    with pytest.raises(IllegalMoveError, match="ready again after 1 dawn"):
        meant("sermon", play(game, "deed sermon"))


def test_every_legal_action_is_offered_under_a_key_that_plays_it():
    rules, seen = load_rules({"start": {"stock": RICH}, "clock": {"days": 8}, "crusade": {"hp": 500}}), set()
    for seed in range(3):
        for game in Replay.record(RandomAgent(), rules, seed).steps():
            if game.is_over or (kind := (game.phase, min(len(game.legal_actions()), 5))) in seen:
                continue
            seen.add(kind)
            choices = choices_of(Scene(game))
            offered = [choice for choice in choices if choice.action in game.legal_actions()]
            assert [read_choice(choice.key, choices, game, ())[0] for choice in offered] == offered
            missing = set(legal(game)) - {game.action_name(choice.action) for choice in offered}
            assert all(name.startswith("curse") for name in missing)  # One that hits all is offered once.
    assert len({phase for phase, _ in seen}) >= 5


def test_a_fights_choices_say_what_they_will_do():
    rules = {"weapons": {"sword": {"beats": 3, "damage": 14}}, "crusade": {"hp": 20}, "combat": {"dodge_beats": 2}}
    game = play(staged(CALM, rules, arena((14, 15, 3), (30, 5, 2))), "depart marsh", "door 1")
    choices = menu(game)
    assert choices["strike 1"].effect == "kills E0; you take 5"
    assert choices["strike 2"].effect == "leaves E1 at 16; you take 20, ALL YOUR HP"
    assert choices["dodge"].effect == "avoids 5 damage"
    assert play(game.copy(), "strike 1").state.crusade.hp == 15
    assert play(game, "strike 2").state.tally.defeats == 1


def test_the_warnings_for_dawn_come_true_and_change_nothing():
    game = staged({"start": {"followers": 3, "beds": 3}, "faith": {"decay": 8, "unfed": 2, "low": 30}}, faith=40)
    assert list(warnings_for_dawn(Scene(game))) == ["3 will go hungry", "faith will be 26, which breeds dissent"]
    play(game, *["wait"] * 12)
    assert (flock(game, "hunger"), stock(game, "faith")) == ([1, 1, 1], 26)
