"""What every game must do. A new game needs only its line in `GAMES`."""

import json
import pickle
import shlex
from dataclasses import fields
from pathlib import Path

import cloudpickle
import numpy as np
import pytest

from forgod_core import games
from forgod_core.errors import BadInputError
from forgod_core.games import find_game
from forgod_eval.matches import play_match

#: Each game, and a change of its rules that keeps games short.
GAMES = {
    "forgod": "max_rounds=12",
    "raid": "duration=10",
    "cult": "clock.days=2",
    "sprint:Sprint": "track=9",
    "pettingzoo.classic.tictactoe_v3:env": "intent.min_worth=0.1",
    "toys:Throws": "dynamite=false",
    "toys:Together": "dynamite=false",
    "openspiel:kuhn_poker": "players=3",
    "openspiel:goofspiel(num_cards=3)": "points_order=descending",
    "openspiel:catch": "rows=4",
    "guess": "sides=4",
}


@pytest.fixture(autouse=True)
def registered(tmp_path, monkeypatch):
    """`guess` comes as another package would bring it, by an entry point."""
    (package := tmp_path / "site" / "guess-1.dist-info").mkdir(parents=True)
    (package / "METADATA").write_text("Name: guess\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[forgod.games]\nguess = toys:guess\n")
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.setattr(games, "_makers", games._makers.__wrapped__)


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture
def game(name):
    return find_game(name)


@pytest.fixture
def rules(game, name):
    return game.load_rules(None, [GAMES[name]])


@pytest.fixture
def randoms(game, rules):
    return ["random"] * game.count_players(rules, None)


@pytest.fixture
def options(name):
    return "--env", name, "--set", GAMES[name]


def columns(played):
    return {column.name: getattr(played, column.name).tolist() for column in fields(played)}


def test_a_ruleset_loads_back_equal_from_its_data_its_overrides_and_its_file(game, rules):
    Path("rules.yaml").write_text(rules.to_yaml())
    for given in (json.loads(json.dumps(rules.to_dict())), rules.overrides(), "rules.yaml"):
        assert game.load_rules(given) == rules != game.load_rules()


def test_an_unknown_key_is_refused_by_name(game):
    with pytest.raises(BadInputError, match="no_such_key"):
        game.load_rules(None, ["no_such_key=1"])


def test_the_seed_alone_decides_the_games(game, rules, randoms):
    one, two, other = (
        columns(play_match(randoms, 600, rules, seed, env=game, workers=workers).games)
        for seed, workers in ((5, 1), (5, 2), (6, 2))
    )
    assert one == two
    assert one["seeds"] != other["seeds"]


def test_a_game_follows_from_its_number_whichever_games_are_played_beside_it(game, rules, randoms):
    table, seed = game.table(game.find_agents(randoms, rules), rules), np.uint64(1)
    whole = table.play(seed, range(30)).games()
    travelled = pickle.loads(cloudpickle.dumps(table))
    parts = [travelled.play(seed, part, watch=False).games() for part in (range(7), range(7, 30))]
    assert columns(whole.joined(parts)) == columns(whole)
    assert table.unit % len(randoms) == 0 < table.cost


def test_agents_rotate_through_the_seats_and_share_one_win_in_each_finished_game(game, rules, randoms):
    played, players = play_match(randoms, 24, rules, env=game).games, len(randoms)
    assert played.seats.tolist() == [[(agent + n) % players for agent in range(players)] for n in range(24)]
    if played.together:
        assert all(
            set(shares) <= {0} or (set(shares) == {1} and is_over)
            for shares, is_over in zip(played.shares, played.finished, strict=True)
        )
    else:
        assert played.shares.sum(axis=1) == pytest.approx(played.finished.astype(float))
    assert played.decisions.min() > 0


def test_a_training_that_is_continued_ends_as_one_that_never_stopped_and_its_policy_plays(
    forgod, options, name, randoms, game, rules
):
    Path("small.yaml").write_text("{games: 8, rollout: 32}" if name == "forgod" else "{rollout: 256, minibatches: 2}")
    train = "train", "--config", "small.yaml", *options
    forgod(*train, "--steps", 600, "--out", "stopped", "--workers", 1)
    runs = [forgod(*train, "--steps", 1800, "--out", out) for out in ("stopped", "whole")]
    assert Path(runs[0]["policy"]).read_bytes() == Path(runs[1]["policy"]).read_bytes()
    assert Path("whole/curve.png").read_bytes().startswith(b"\x89PNG")
    assert forgod("simulate", "whole", *randoms[1:], "--games", 12, *options)["agents"][0]["name"] == "whole"
    if game.is_contest(rules):
        ladder = forgod("ladder", "whole", "random", "--games", 12, *options)
        assert {agent["name"] for agent in ladder["agents"]} == {"whole", "random"}


def test_an_audit_gives_findings_that_can_be_reproduced_and_the_same_again(forgod, options, monkeypatch):
    audit = "audit", *options, "--games", 12_000, "--steps", 1, "--out", "audit"
    document = forgod(*audit)
    assert document == json.loads(Path("audit/findings.json").read_text()) == forgod(*audit)
    assert document["complete"]
    verdicts = [finding["verdict"] for finding in document["findings"]]
    assert verdicts == sorted(verdicts, key=["confirmed", "undecided", "cleared"].index)
    for finding in document["findings"]:
        assert finding["id"].startswith(f"{finding['kind']}/{finding['subject']}")
        assert finding["interval"][0] <= finding["effect"] <= finding["interval"][1]
        assert isinstance(finding["threshold"], float)
        assert all(Path("audit", replay).is_file() for replay in finding["replays"] if replay)
    seats = {finding["subject"] for finding in document["findings"] if finding["kind"] == "seat"}
    assert seats <= {f"p{seat}" for seat in range(document["players"])}
    assert document["title"] in Path("audit/report.html").read_text()
    first = document["findings"][0]
    monkeypatch.chdir("audit" if games.is_built_in(document["env"]) else ".")
    assert forgod(*shlex.split(first["reproduce"])[1:])["effect"] == pytest.approx(first["effect"])
