"""Work stops when it is told to, however long a game is, and keeps to one BLAS thread."""

import json
from threading import Event

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from forgod_agents import Arena, Bot, arena
from forgod_agents.one_seat import OneSeatEnv
from forgod_cli.main import main
from forgod_core import stopping
from forgod_core.stopping import StoppedError, stopped_by
from forgod_env.names import Card, Skill
from forgod_env.observations import VECTOR
from forgod_env.ruleset import load_ruleset
from forgod_eval.matches import play_match

#: Nobody has a card or can turn corrupt, so nobody can win, and a mage may go on casting for a whole turn.
ENDLESS = {
    "max_rounds": 1000,
    "turn": {"attacks": 0, "skills": 99, "movement_dice": 10, "move_after_acting": True},
    "skills": {skill: {"cost": 0 if skill in ("enhance", "clone") else 99, "cooldown": 0} for skill in Skill.words()},
    "cards": {card: {"copies": 0} for card in Card.words()},
}


def endless_game():
    table = Arena(1, 6, load_ruleset(ENDLESS), classes=["mage"] * 6)
    return table, lambda: table.deal(np.arange(1), np.ones(1, np.uint64), np.full(6, table.enrol(Bot.named("random"))))


def test_a_game_can_be_stopped_before_it_is_over(monkeypatch):
    (table, play), (whole, play_whole), stop = endless_game(), endless_game(), Event()
    play_whole()

    def stop_once_begun():
        if table.tables["decisions"][0]:
            stop.set()
        stopping.check_stopped()

    monkeypatch.setattr(arena, "check_stopped", stop_once_begun)
    with stopped_by(stop), pytest.raises(StoppedError):
        play()
    assert 0 < table.tables["decisions"][0] <= 20_000 < whole.tables["decisions"][0]


@pytest.fixture
def no_time(monkeypatch, tmp_path):
    pytest.importorskip("torch")
    monkeypatch.setattr(stopping, "LEAST_SECONDS", 0)
    monkeypatch.setattr(stopping, "OVERRUN", 0)
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("no_time")
def test_an_audit_that_is_out_of_time_reports_that_and_passes_no_gate(tmp_path, capsys):
    assert main(["audit", "--minutes", "2", "--out", "a", "--fail-on", "stall"]) == 3
    printed, document = capsys.readouterr(), json.loads((tmp_path / "a/findings.json").read_text())
    assert (document["out_of_time"], document["complete"], document["findings"]) == (True, False, [])
    assert "minutes ran out" in printed.out
    assert "--minutes 20" in printed.err


@pytest.mark.usefixtures("no_time")
@pytest.mark.parametrize("command", ["train", "tune", "compare default balanced"])
def test_other_commands_that_are_out_of_time_say_so_with_exit_3(command, capsys):
    assert main([*command.split(), "--minutes", "2", "--out", "a"]) == 3
    assert "the time ran out" in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    "play",
    [
        lambda agent: play_match([agent, "rusher", "rusher"], 1, workers=1),
        lambda agent: OneSeatEnv(opponents=agent, seat=0).reset(seed=0),
    ],
    ids=["match", "opponents"],
)
def test_a_call_from_python_limits_blas_to_one_thread_while_agents_play(play):
    def blas_threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    class Counter:
        encoder, seen = VECTOR, set()

        def decide(self, observations, masks, luck):
            self.seen = self.seen or blas_threads()
            return masks.argmax(axis=1)

    with threadpool_limits(2, "blas"):
        before = blas_threads()
        play(counter := Counter())
        assert (counter.seen, blas_threads()) == ({1}, before)
    assert 2 in before
