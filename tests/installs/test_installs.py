"""Installs the committed project as a user would, outside the checkout. `make test-installs` runs this."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "NUMBA"))}
AUDIT = ("audit", "--steps", "4000", "--games", "40")


class Install:
    def __init__(self, folder):
        self.folder, self.venv = folder, folder / "venv"
        subprocess.run([sys.executable, "-m", "venv", self.venv], check=True)

    def run(self, program, *arguments, code=0):
        environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(self.folder / "cache")} if program != "pip" else ENVIRONMENT
        command = [self.venv / "bin" / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=environment, input="", capture_output=True, text=True)
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def add(self, *requirements):
        self.run("pip", "install", "--constraint", ROOT / "constraints.txt", *requirements)

    def files(self):
        (record,) = self.venv.glob("lib/*/site-packages/forgod-*.dist-info/RECORD")
        paths = (line.partition(",")[0] for line in record.read_text().splitlines())
        return {path for path in paths if ".dist-info/" not in path}

    def audit(self, out):
        self.run("forgod", *AUDIT, "--out", out)
        assert "betrayal rush" in (self.folder / out / "report.html").read_text().lower()
        return json.loads((self.folder / out / "findings.json").read_text())["findings"]


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """One environment serves the tests in turn, since installing torch takes most of their time."""
    install = Install(tmp_path_factory.mktemp("install"))
    install.run("pip", "wheel", "--no-deps", ROOT)
    (install.wheel,) = install.folder.glob("forgod-*.whl")
    install.add(install.wheel)
    return install


def test_the_base_install_has_no_torch_plays_and_writes_nothing_into_itself(install):
    def contents():
        return {path: path.stat().st_mtime_ns for path in install.venv.rglob("*")}

    before = contents()
    subprocess.run(["chmod", "-R", "a-w", install.venv], check=True)
    try:
        install.run("python", "-c", "import torch", code=1)
        first = install.run("forgod", "simulate", "champion", "pilgrim", "random", "--games", "30", "--json")
        play = """
import gymnasium
from forgod_env import Batch, forgod_v0
env = forgod_v0.env(rules="open_sword"); env.reset(); env.step(0); Batch(2).step([0, 0])
env = gymnasium.make("forgod_env:ForGod-v0"); env.reset(); env.step(0)
"""
        second = install.run("python", "-c", play)
        install.run("forgod", "play", "--terminal", "--save", "game.yaml")
        install.run("forgod", "replay", "game.yaml", "--out", "game.html")
    finally:
        subprocess.run(["chmod", "-R", "u+w", install.venv], check=True)
    assert json.loads(first.stdout)["games"] == 30
    assert "forgod/viewer.css" in (install.folder / "game.html").read_text()
    assert "Compiling" in first.stderr
    assert "Compiling" not in second.stderr
    assert contents() == before  # File modes do not stop root, so this is what shows it.


@pytest.mark.parametrize("command", [AUDIT, ("train", "--steps", "100")])
def test_a_command_that_needs_an_extra_names_it(install, command):
    assert "[train]" in install.run("forgod", *command, "--out", "unused", code=2).stderr


def test_the_audit_runs_from_the_wheel(install):
    install.add(f"{install.wheel}[train]")
    assert install.audit("from-wheel")


def test_a_git_url_installs_the_same_files_as_the_wheel(install):
    from_wheel = install.files()
    install.run("pip", "uninstall", "--yes", "forgod")
    install.add(f"git+{ROOT.as_uri()}")
    assert install.files() == from_wheel
    assert "forgod_agents/champions/champion.safetensors" in from_wheel
    assert "max_rounds" in install.run("forgod", "rules").stdout
