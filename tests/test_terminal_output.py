"""Users' text stays text in all that a command prints, and a stream may be closed."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from forgod_cli.commands import rules
from forgod_cli.main import main
from forgod_cli.output import progress_bar
from forgod_core.printable import printable
from forgod_env import Game
from forgod_env.replay import Replay

HOSTILE = "a\x1b[2J\x07\x9b\x7f\u202e\u2028\rb\nFORGED[red]:smile:"
OBEYED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\u2028]|^ *FORGED", re.MULTILINE)
FORGOD = "import sys; from forgod_cli.main import main; sys.exit(main())"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file names and descriptors")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")
    Replay.from_game(Game(3), agents=[HOSTILE] * 3, title=HOSTILE).save("game.yaml")
    Path(f"{HOSTILE}.yaml").write_text("extends: pilgrim")
    Path(f"{HOSTILE}.json").write_text(json.dumps({"heroes": [{"class": "mage"}] * 3, "play": ["loot"]}))
    for name, keys in {"key": {HOSTILE: 1}, "value": {"max_rounds": HOSTILE}, "path": {"extends": HOSTILE}}.items():
        Path(f"{name}.json").write_text(json.dumps(keys))


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "replay game.yaml",
        "replay game.yaml --json",
        "replay game.yaml --out {}.html",
        "replay {}",
        "rules key.json",
        "rules value.json",
        "rules path.json",
        "rules --set {}=1",
        "rules default {}",
        "scenario {}.json",
        "scenario {}",
        "simulate {}.yaml --players 3 --games 1",
        "simulate {}.yaml --players 3 --games 1 --json",
        "play --terminal --from game.yaml --save {}",
    ],
)
def test_no_name_key_or_value_can_steer_the_terminal_or_forge_a_line(files, capsys, monkeypatch, command):
    monkeypatch.setattr("sys.stdin", io.StringIO("save\nend, \x1b[2J\n"))
    try:
        main([word.format(HOSTILE) for word in command.split()])
    except SystemExit as exit:
        assert exit.code == 2
    printed = "\n".join(capsys.readouterr())
    assert "]:smile:" in printed
    assert not OBEYED.search(printed)


def test_json_keeps_the_text_as_it_was(files, capsys):
    assert main(["replay", "game.yaml", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["title"] == HOSTILE


def test_ordinary_text_in_any_script_is_left_alone():
    text = "신을 위하여\u3000Déjà\xa0vu\t👩\u200d👧 C:\\runs \u05e9\u05dc\u05d5\u05dd"
    assert printable(text) == text


def test_several_mistakes_keep_a_line_each(files, capsys):
    Path("bad.yaml").write_text("players: 3\nseed: 1\nmoves: ''\nstart: {heroes: 1, round: a}")
    assert main(["replay", "bad.yaml"]) == 2
    assert ["bad.yaml: start: " in line for line in capsys.readouterr().err.splitlines()] == [True, True]


def test_a_progress_bar_is_still_drawn_and_what_is_printed_under_it_is_text(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def run(_arguments):
        with progress_bar("Playing", 1):
            print("\x1b]0;title\x07[red]", file=sys.stderr)
        return 0

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(rules, "run", run)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert main(["rules"]) == 0
    assert "\x1b[?25l" in terminal.getvalue()
    assert "\\u001b]0;title\\u0007[red]" in terminal.getvalue()


def forgod(command, tmp_path, **options):
    """The shell applies the command's redirections."""
    words = [shutil.which("sh"), "-c", f'exec "$0" -c "$1" {command}', sys.executable, FORGOD]
    return subprocess.run(words, capture_output=True, cwd=tmp_path, **options)


@posix_only
@pytest.mark.parametrize("streams", ["<&- 2>&-", "2</dev/null"])
def test_results_are_whole_when_nothing_can_be_said_on_standard_error(tmp_path, streams):
    done = forgod(f"simulate random --players 3 --games 2 --set terrain.castle.cost=99 --json {streams}", tmp_path)
    assert (done.returncode, json.loads(done.stdout)["games"]) == (0, 2)


@posix_only
def test_a_mistake_in_the_arguments_is_no_result_when_standard_error_is_closed(tmp_path):
    done = forgod("simulate --json 2>&-", tmp_path)
    assert (done.returncode, done.stdout) == (2, b"")


@posix_only
def test_results_that_have_nowhere_to_go_are_one_line_and_exit_2(tmp_path):
    done = forgod("rules >&-", tmp_path)
    assert (done.returncode, done.stderr) == (2, b"forgod: [Errno 9] Standard output is closed\n")


@posix_only
@pytest.mark.parametrize(("streams", "typed"), [("<&-", b""), ("", b"\xff\nquit\n")])
def test_the_terminal_game_survives_input_that_is_closed_or_is_no_text(tmp_path, streams, typed):
    strict = os.environ | {"PYTHONIOENCODING": "utf-8:strict"}
    done = forgod(f"play random --terminal {streams}", tmp_path, input=typed, env=strict)
    assert (done.returncode, done.stderr) == (0, b"")
