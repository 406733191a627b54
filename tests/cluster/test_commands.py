"""Commands with `--ray`."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.resources import files
from pathlib import Path
from threading import Thread

import pytest
import ray

from forgod_cli.main import main
from forgod_eval.cluster import Cluster, ClusterError

FORGOD = Path(sys.executable).with_name("forgod")
SIMULATE = ["simulate", "rusher", "pilgrim", "guardian", "--games", "8"]
GAME = ["--set", "max_rounds=8", "--set", "intent.max_unfinished=0.5", "--players", "3"]
AUDIT = ["audit", *GAME, "--games", "10000", "--steps", "300000", "--agent", "rusher"]


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    out = tmp_path_factory.mktemp("audit")
    assert main([*AUDIT, "--out", str(out), "--workers", "1"]) == 0
    return out


@pytest.fixture
def check_job(address, units_by_node, tmp_path, capfd):
    """Kills a job on Ray once its journal has a word. It must continue there, to the result of 2 local workers."""
    out = tmp_path / "out"

    def result(*command):
        capfd.readouterr()
        assert main([*command, "--out", str(out), "--json"]) == 0
        shutil.rmtree(out)
        return json.loads(capfd.readouterr().out)

    def check(command, word):
        journal = out / "journal.json"
        with subprocess.Popen([FORGOD, *command, "--out", out, "--ray", address]) as process:
            while process.poll() is None and not (journal.exists() and word in journal.read_text()):
                time.sleep(0.02)
            process.kill()
        assert process.returncode == -signal.SIGKILL
        assert not (out / "report.html").exists()
        on_ray = result(*command, "--ray", address)
        assert len(units_by_node()) == 2
        assert on_ray == result(*command, "--workers", "2")
        return on_ray

    return check


def test_an_audit_that_is_killed_on_ray_continues_to_the_result_of_one_worker_or_two(check_job, audited):
    on_one = json.loads((audited / "findings.json").read_text())
    assert check_job(AUDIT, '"before"') == on_one


def test_a_comparison_that_is_killed_on_ray_and_then_loses_a_worker_prints_only_the_local_result(
    check_job, killed_worker
):
    check_job(["compare", "default", "default", *GAME, "--games", "6000", "--adaptations", "3"], '"plan"')
    assert killed_worker.exists()


def test_a_tuning_that_is_killed_on_ray_continues_to_the_local_result(check_job, audited):
    cure = ["--audit", str(audited), "--fix", "stall/field", "--key", "max_rounds=8,24"]
    assert check_job(["tune", *GAME, *cure, "--games", "4000", "--steps", "1"], '"change":"')["steps"]


def test_a_users_agent_stays_with_the_command_unless_it_is_thread_safe_and_then_must_be_on_the_nodes(
    address, tmp_path, monkeypatch, capfd
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("my_agents.py").write_text(
        "def stays(game, seed): return game.legal()[0]\n"
        "def leaves(game, seed): return game.legal()[0]\n"
        "leaves.thread_safe = True\n"
    )
    command = ["simulate", "rusher", "pilgrim", "--games", "2", "--ray", address]
    assert main([*command[:3], "my_agents:stays", *command[3:]]) == 0
    assert main([*command[:3], "my_agents:leaves", *command[3:]]) == 2
    assert "no module my_agents; install it on every node" in capfd.readouterr().err


def test_nodes_with_other_code_are_refused(address, tmp_path):
    ours = shutil.copytree(files("forgod_eval"), tmp_path / "forgod_eval")
    with (ours / "matches.py").open("a") as file:
        file.write("UNIT = 7\n")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([FORGOD, *SIMULATE, "--ray", address], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "another forgod_eval than this command" in done.stderr


@pytest.mark.parametrize(
    "given", ["", "local", "auto", "6379", ":6379", "127.0.0.1:99999", "ray://127.0.0.1:1", "127.0.0.1:1"]
)
def test_an_address_of_no_cluster_is_refused_before_ray_is_asked(given, monkeypatch, capsys):
    monkeypatch.delattr(ray, "init")
    assert main([*SIMULATE, "--ray", given]) == 2
    assert ("cannot join" if given == "127.0.0.1:1" else "HOST:PORT") in capsys.readouterr().err


def test_the_port_of_a_web_server_such_as_the_dashboard_is_refused_before_ray_is_asked(monkeypatch, capsys):
    monkeypatch.delattr(ray, "init")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        Thread(target=server.handle_request).start()
        assert main([*SIMULATE, "--ray", f"127.0.0.1:{server.server_port}"]) == 2
    assert "is not Ray's head" in capsys.readouterr().err


def test_a_cluster_with_no_connection_starts_no_ray():
    with pytest.raises(ClusterError, match="not connected"):
        Cluster()
    assert not ray.is_initialized()


def test_an_audit_of_an_openspiel_game_has_the_local_result(address, tmp_path, capfd):
    def findings(name, *workers):
        command = ["audit", "--env", "openspiel:kuhn_poker", "--games", "6000", "--steps", "60000", "--json"]
        assert main([*command, "--out", str(tmp_path / name), *workers]) == 0
        return json.loads(capfd.readouterr().out)["findings"]

    assert findings("ray", "--ray", address) == findings("local", "--workers", "2") != []
