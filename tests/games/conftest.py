import json
from pathlib import Path

import pytest

from forgod_cli.main import main

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def in_a_users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in (HERE, HERE.parents[1] / "examples"):
        monkeypatch.syspath_prepend(folder)


@pytest.fixture
def forgod(capsys):
    """Runs a command that must succeed, and gives its JSON."""

    def run(*words):
        capsys.readouterr()
        code, (out, err) = main([*map(str, words), "--json"]), capsys.readouterr()
        assert code == 0, err
        return json.loads(out)

    return run


@pytest.fixture
def refusal(capsys):
    """Runs a command that must be refused, and gives what it says."""

    def run(*words):
        capsys.readouterr()
        code, (out, err) = main([*map(str, words)]), capsys.readouterr()
        assert (code, out) == (2, ""), err
        assert "Traceback" not in err
        return " ".join(err.split())

    return run
