"""Playing a trained policy, and its file."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

from forgod_agents import find_agent
from forgod_agents.lookup import CHAMPIONS, FIRST_CHAMPION
from forgod_agents.network import Widths, weight_shapes
from forgod_agents.policy import FORMAT, Policy
from forgod_agents.teaching import Taught
from forgod_core.seeds import draw
from forgod_core.tensor_files import read_tensors, write_tensors
from forgod_env import BadInputError, Batch
from forgod_env.engine.actions import ACTIONS, Action
from forgod_env.engine.events import Event
from forgod_env.names import Side
from forgod_env.observations import TACTICS
from forgod_env.ruleset import load_ruleset
from forgod_env.shaping import Bonus
from forgod_eval.matches import play_match

ROOT = Path(__file__).parents[1]
WIDTH, WIDTHS = len(TACTICS.names), Widths(pool=4, trunk=(8,), move=4)


@pytest.fixture
def policy():
    rng = np.random.default_rng(0)
    weights = {
        name: rng.standard_normal(shape, np.float32) / 2 for name, shape in weight_shapes(TACTICS, WIDTHS).items()
    }
    taught = Taught(shaping=[Bonus(event="faith", per="amount", weight=1e-5)], imitated=["pilgrim"])
    return Policy("policy", weights, WIDTHS, TACTICS, load_ruleset().to_dict(), 4, 1000, taught)


@pytest.fixture
def path(policy, tmp_path):
    policy.save(tmp_path / "policy.safetensors")
    return tmp_path / "policy.safetensors"


def games_of(agent, players=4, rules=None):
    table = [agent, *[find_agent("random")] * (players - 1)]
    return play_match(table, 8, {"max_rounds": 5} | (rules or {}), workers=1).games.decisions.tolist()


def test_actions_are_drawn_in_proportion_to_their_odds():
    luck = (np.arange(1000) + 0.5) / 1000
    assert np.bincount(draw(np.tile([0.1, 0, 0.6, 0.3], (1000, 1)), luck)).tolist() == [100, 0, 600, 300]


def test_no_luck_draws_an_action_with_no_odds():
    odds = np.tile(np.float32([0, 0.1, 0.2, 0.6999, 0]), (2, 1))
    assert draw(odds, np.array([0, np.nextafter(1, 0)])).tolist() == [1, 3]


def test_a_policy_picks_a_legal_action_however_much_it_dislikes_it(policy):
    harsh = replace(policy, weights=policy.weights | {"kind_score": policy.weights["kind_score"] * 1e6})
    masks = np.eye(ACTIONS, dtype=np.int8)
    actions = harsh.decide(np.ones((ACTIONS, WIDTH), np.float32), masks, np.full(ACTIONS, 0.5))
    assert actions.tolist() == list(range(ACTIONS))


def test_a_policy_gives_a_decision_the_same_odds_alone_as_in_a_batch(policy):
    batch = Batch(16, observation="tactics")
    together = policy.probabilities(batch.observations, batch.masks)
    assert ((together > 0) == batch.masks).all()
    for row, odds in enumerate(together):
        assert policy.probabilities(batch.observations[[row]], batch.masks[[row]])[0] == pytest.approx(odds, abs=1e-5)


def test_what_a_policy_would_do_to_a_rival_does_not_depend_on_its_seat(policy):
    seen, masks = np.random.default_rng(0).random((1, WIDTH), np.float32), np.ones((1, ACTIONS), np.int8)
    swapped, rivals = seen.copy(), TACTICS.groups[0]
    rivals.table(swapped)[:, [0, 2]] = rivals.table(seen)[:, [2, 0]]
    (before,), (after,) = policy.probabilities(seen, masks), policy.probabilities(swapped, masks)
    assert before[Action.ATTACK] != pytest.approx(before[Action.ATTACK + 2])
    assert after[[Action.ATTACK + 2, Action.ATTACK]] == pytest.approx(
        before[[Action.ATTACK, Action.ATTACK + 2]], rel=1e-4
    )


def test_a_policy_is_found_by_its_file_or_its_folder_and_plays_as_it_did(policy, path):
    for name in (str(path), str(path.parent)):
        found = find_agent(name)
        assert (found.name, found.taught, found.players, found.steps) == (name, policy.taught, 4, 1000)
        assert games_of(found) == games_of(policy) != games_of(find_agent("random"))


@pytest.mark.parametrize("players", [3, 6])
def test_a_policy_plays_under_other_rules_and_at_other_tables(path, players):
    policy = Policy.load(path)
    assert games_of(policy, players, {"turn": {"movement_dice": 4}}) != games_of(policy, players)


def test_the_champions_are_small():
    sizes = {file.stem: file.stat().st_size for file in (ROOT / "agents/forgod_agents/champions").iterdir()}
    assert sizes.keys() == {*CHAMPIONS, FIRST_CHAMPION}
    assert max(sizes.values()) < 5_000_000


def test_the_champion_was_made_with_the_settings_that_come_with_it():
    command = f"forgod train --config examples/champion_content.yaml --steps {find_agent('champion').steps} "
    assert command in (ROOT / "docs/champion.md").read_text()


def test_simulating_a_policy_imports_no_torch(path):
    arguments = ["simulate", str(path.parent), "champion", "random", "--games", "1", "--workers", "1"]
    code = f"import sys; from forgod_cli.main import main; sys.exit(main({arguments}) or 'torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("encoder", "said"),
    [
        (replace(TACTICS, names=TACTICS.names[::-1]), "encoder 'tactics', which has other entries"),
        (replace(TACTICS, name="mine"), "encoder 'mine', which does not exist"),
    ],
)
def test_a_policy_of_another_encoder_is_refused(policy, path, encoder, said):
    replace(policy, encoder=encoder).save(path)
    with pytest.raises(BadInputError, match=said):
        Policy.load(path)


@pytest.mark.parametrize(
    "harm",
    [
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content[:-1] + bytes([content[-1] ^ 1]),
        lambda content: b"title: a scenario\n",
        lambda content: safetensors.numpy.save({"weight": np.zeros(3)}),
    ],
    ids=["empty", "cut", "flipped", "text", "foreign"],
)
def test_a_damaged_or_foreign_file_is_refused(path, harm):
    path.write_bytes(harm(path.read_bytes()))
    with pytest.raises(BadInputError, match=r"policy\.safetensors: is "):
        Policy.load(path)


@pytest.mark.parametrize(
    ("header", "arrays", "said"),
    [
        ({"format": 9}, {}, "has format 9"),
        ({"taught": 3}, {}, "taught"),
        ({}, {"value_bias": np.full(1, np.nan, np.float32)}, "no network"),
        ({}, {"value_bias": np.zeros(1, np.int32)}, "no network"),
        ({}, {"trunk_0_weight": np.zeros((8, 3), np.float32)}, "no network"),
        ({"widths": {"trunk": [8, 8]}}, {}, "no network"),
        ({}, {"extra": np.zeros(1, np.float32)}, "no network"),
    ],
)
def test_a_file_that_holds_no_usable_network_is_refused(path, header, arrays, said):
    old_header, old_arrays = read_tensors(path, "policy", range(FORMAT, FORMAT + 1))
    write_tensors(path, "policy", old_header | header, old_arrays | arrays)
    with pytest.raises(BadInputError, match=said):
        Policy.load(path)


def test_a_folder_with_no_policy_and_a_path_to_nothing_are_refused(tmp_path):
    with pytest.raises(BadInputError, match=r"folder with no policy\.safetensors"):
        find_agent(str(tmp_path))
    with pytest.raises(BadInputError, match="no training run or policy file"):
        find_agent(str(tmp_path / "missing"))


@pytest.mark.parametrize(
    ("event", "weight", "routes"),
    [("train", 1, []), ("faith", 1, [Side.ANGEL]), ("take_sword", 1, [Side.DEMON]), ("take_sword", -1, [])],
)
def test_a_route_is_taught_if_a_step_along_it_is_rewarded(event, weight, routes):
    taught = Taught(shaping=[Bonus(event=event, per="each", weight=weight)])
    assert taught.routes == routes
    assert ("not discovered" in " ".join(taught.sentences)) == bool(routes)


def test_what_was_taught_is_told_in_plain_words():
    taught = Taught(shaping=[Bonus(event=event, per="first", weight=1) for event in Event])
    assert not {"_", "`"} & set("".join(taught.sentences))
