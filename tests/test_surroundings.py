"""Runs on machines that are not tidy: odd names, full disks, disks without locks, and a user's plotting set-up."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from forgod_agents import find_agent
from forgod_cli.main import main
from forgod_env import BadInputError
from forgod_eval.matches import play_match
from forgod_train import Budget, Settings, curves, train

TINY = {"ruleset": {"max_rounds": 3}, "games": 8, "rollout": 24, "widths": {"pool": 4, "trunk": [16], "move": 8}}
CURVE = [{"steps": steps, "wins/my_$bot^": 1.0, "angel": 0.5, "rounds": 9, "entropy": None} for steps in (1, 2)]
PANELS = [curves.Panel("Wins", ["wins/*"], 1), curves.Panel("Endings", ["angel", "demon"]), curves.ENTROPY]
NOT_UTF_8 = "caf\udce9"


@pytest.fixture
def no_picture(monkeypatch):
    monkeypatch.setattr(curves, "plot", lambda _curve, _panels: b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a disk that takes any bytes as a name")
def test_a_name_that_is_not_utf_8_serves_as_any_input_and_output(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path(NOT_UTF_8).mkdir()
    bot, config, run, games = (f"{NOT_UTF_8}/{name}" for name in ("bot.yaml", "config.json", "run", "games"))
    Path(bot).write_text("extends: pilgrim")
    Path(config).write_text(json.dumps(TINY | {"teachers": [bot], "opponents": [bot]}))
    for command in [
        f"train --config {config} --out {run} --steps 1",
        f"train --config {config} --out {run} --steps 200",
        f"simulate {run} {bot} {run}/policy.safetensors --games 1 --set max_rounds=2 --save {games}",
        f"replay {games}/game-0.yaml --out {run}.html --save {run}.yaml --scenario {games}.yaml --move 3",
        f"scenario {games}.yaml",
    ]:
        assert main(command.split()) == 0, capsys.readouterr().err
    assert "forgod simulate $'caf\\351/run' pilgrim" in capsys.readouterr().out
    assert find_agent(run).taught.opponents == (bot,)


@pytest.mark.parametrize("room", [0, 3])
def test_a_log_that_fills_the_disk_is_one_error_and_the_run_can_go_on(tmp_path, monkeypatch, no_picture, room):
    class Full(io.FileIO):
        writes = iter(range(room))

        def write(self, content):
            if next(self.writes, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(content)

    with monkeypatch.context() as patch, pytest.raises(BadInputError, match=r"tfevents.*cannot be written: No space"):
        patch.setattr(curves, "FileIO", Full)
        train(Settings(**TINY), tmp_path, Budget(steps=384))
    assert train(Settings(**TINY), tmp_path, Budget(steps=384)).steps == 384


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_disk_without_locks_is_used_with_a_warning(tmp_path, monkeypatch, caplog, no_picture, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    train(Settings(**TINY), tmp_path / "run", Budget(steps=1))
    play_match(["random"] * 3, 1, TINY["ruleset"], save=tmp_path / "games")
    assert [path.name for path in (tmp_path / "games").iterdir()] == ["game-0.yaml"]
    assert caplog.text.count("this disk has no locks") == 2
    with pytest.raises(BadInputError, match="other settings"):
        train(Settings(**TINY, seed=1), tmp_path / "run", Budget(steps=1))


def test_the_picture_is_the_same_under_any_plotting_set_up_and_leaves_that_alone(tmp_path):
    (tmp_path / "matplotlibrc").write_bytes(b"# \xb8\xde\ntext.usetex: True\nfigure.dpi: 7\nnonsense: 1\n")
    script = f"""
import os, sys
from forgod_train import curves
from forgod_train.curves import Panel
sys.stdout.buffer.write(curves.plot({CURVE}, {PANELS}))
assert "matplotlib" not in sys.modules and "MPLBACKEND" in os.environ
"""
    theirs = {"MPLBACKEND": "module://matplotlib_inline.backend_inline", "MATPLOTLIBRC": "matplotlibrc"}
    theirs |= {"MPLCONFIGDIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=tmp_path, env=os.environ | theirs)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout == curves.plot(CURVE, PANELS)
    assert done.stdout.startswith(b"\x89PNG")
