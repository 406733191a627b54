"""Ray asks cloud metadata addresses as it starts, so it is started only in a loopback-only network namespace."""

import socket
import sys
import tempfile

import platformdirs
import pytest


def test_the_example_learns_the_race_with_legal_moves(check_training, monkeypatch):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.fail("Ray was not started, since there are networks besides loopback: use `make test-libraries`")
    # Ray leaves files in the home folder. Pytest's own folders have too long a path for its sockets.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        monkeypatch.setenv("XDG_CACHE_HOME", platformdirs.user_cache_dir())
        monkeypatch.setenv("HOME", scratch)
        monkeypatch.setenv("RAY_TMPDIR", scratch)
        check_training("rllib_selfplay.py")


def test_the_example_refuses_to_start_ray_beside_another_network(run_example, monkeypatch):
    monkeypatch.setattr(socket, "if_nameindex", lambda: [(1, "lo"), (2, "eth0")])
    monkeypatch.setitem(sys.modules, "ray", None)  # Were the guard to fail, Ray still could not start.
    with pytest.raises(SystemExit, match="unshare -rn"):
        run_example("rllib_selfplay.py")
