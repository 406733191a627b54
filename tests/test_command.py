"""What every command shares: its version, its exits and its output."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from forgod_cli.main import build_parser, main

RULES = "import sys; from forgod_cli.main import main; sys.exit(main(['rules']))"


def test_version_is_that_of_the_package(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"forgod {version('forgod')}\n"


@pytest.mark.parametrize("command", ["audit --steps 1 --games 1", "train --steps 1"])
def test_an_empty_name_is_not_the_current_folder(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="2"):
        main([*command.split(), "--out", ""])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "number"),
    [("2e3", 2000), ("1.5E3", 1500), ("2_000", 2000), ("2000.0", 2000), ("9007199254740993e1", 90071992547409930)],
)
@pytest.mark.parametrize("command", ["train --out a --steps", "ladder --games", "play --seed", "replay a --move"])
def test_a_whole_number_may_be_written_as_a_float_and_is_read_exactly(command, text, number):
    read = vars(build_parser().parse_args([*command.split(), text]))[command.rpartition("-")[2]]
    assert (read, type(read)) == (number, int)


@pytest.mark.parametrize("text", ["2.5", "1e-3", "2,000", "inf", "nan", "snan", "1e999999999", ""])
def test_what_is_no_whole_number_is_refused_with_an_example(capsys, text):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "random", "--games", text])
    assert f"--games: must be a whole number such as 2000 or 2e3, not {text!r}" in capsys.readouterr().err


def test_ctrl_c_in_a_callback_from_c_still_stops_the_command():
    script = """
import ctypes, signal
from forgod_cli.commands import rules
def run(_arguments):
    ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
    print("went on")
    return 0
signal.signal(signal.SIGINT, signal.default_int_handler)
rules.run = run
"""
    done = subprocess.run([sys.executable, "-c", script + RULES], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "forgod: interrupted\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_one_line_and_exit_2():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-c", RULES], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "forgod: [Errno 28] No space left on device\n")


def test_output_is_utf_8_whatever_the_locale():
    script = "from forgod_cli.commands import rules; rules.run = lambda _: print('\\uc2e0') or 0; " + RULES
    printed = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert printed.decode() == "\uc2e0\n"
