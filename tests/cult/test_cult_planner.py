"""The planner, and policies as players."""

import numpy as np
import pytest

from cults import seeds
from forgod_core.compiling.records import record_bytes
from forgod_core.errors import BadInputError
from forgod_core.networks import forward
from forgod_core.tensor_files import write_tensors
from forgod_cult import load_rules
from forgod_cult.agents import Planner, Steward, champion, find_agent, reference_tactics
from forgod_cult.batch import Batch
from forgod_cult.engine.state import State
from forgod_cult.names import Outcome, Phase
from forgod_cult.planner.rollouts import Ending, roll_out
from forgod_cult.policy.inputs import input_names
from forgod_cult.policy.network import Policy
from forgod_cult.slots import DOOR, STRIKE, WEAPON
from forgod_cult.tables import CultTable

SHORT = {"clock": {"days": 12}}
ADDED = {
    "jobs": {"chant": {"effects": [{"add": {"zeal": 2}}]}},
    "rituals": {"vigil": {"cooldown": 3, "effects": [{"add": {"faith": 5}}]}},
    "buildings": {"idol": {"cost": {"wood": 1}}},
    "weapons": {"flail": {"beats": 4, "damage": 20}},
}


def under_way(rules, games=40):
    """Games that the steward has played for more and more decisions."""
    batch = Batch.new(load_rules(rules), seeds(games))
    for first in range(games):
        Batch(batch.ruleset, batch.states[first:]).play(Steward().minds(batch.ruleset), 3)
    return batch


def endings(batch, row, budget=10**6):
    """Of whole games after each legal action, and what is left of the budget."""
    states, actions = State.zeros(3), np.flatnonzero(batch.states[row].legal)
    record_bytes(states)[0], found = record_bytes(batch.states)[row], Ending.zeros(2 * len(actions))
    left = roll_out(states, batch.rules, Steward().minds(batch.ruleset), actions, seeds(2), 255, budget, found)
    return found.tolist(), left


def test_the_planner_cannot_see_what_is_hidden():
    batch = under_way(SHORT)
    before, other = record_bytes(batch.states).copy(), batch.copy()
    other.resample(seeds(len(batch), 1000))
    assert not np.array_equal(other.observe(full=True)[0], batch.observe(full=True)[0])
    assert all(endings(batch, row) == endings(other, row) for row in range(len(batch)))
    actions = Planner().act(batch)
    assert actions.tolist() == Planner().act(other).tolist() != Steward().act(batch).tolist()
    assert np.array_equal(record_bytes(batch.states), before)


def test_a_planner_that_is_blind_to_the_loadout_does_not_plan_with_its_weapon():
    batch = under_way(SHORT | {"restriction": {"blind_to_loadout": True}})
    other = batch.copy()
    other.states["crusade"]["weapon"] = WEAPON + (batch.states["crusade"]["weapon"] == WEAPON)
    fights = np.flatnonzero(batch.states["phase"] == Phase.FIGHT)
    assert len(fights) > 5
    assert all(endings(batch, row) == endings(other, row) for row in fights)


def test_rollouts_stop_when_their_budget_is_spent():
    batch = Batch.new(load_rules(SHORT), seeds(1))
    whole, left = endings(batch, 0)
    assert endings(batch, 0, 10**6 - left) == (whole, 0)
    assert endings(batch, 0, 10)[1] == -1


def test_the_planner_takes_less_harm_a_room_than_the_careless_steward_that_it_plans_with():
    tactics, harm = reference_tactics().changed({"blind": 1, "exposure": 0}), []
    for agent in (Steward(tactics=tactics), Planner(tactics=tactics)):
        played = CultTable((agent,), load_rules({"clock": {"days": 4}})).play(np.uint64(0), range(6))
        harm.append(played.states["tally"]["harm"].sum() / played.states["tally"]["uses"][:, DOOR:STRIKE].sum())
    assert harm[1] < harm[0]


@pytest.mark.parametrize("name", ["Planner", "champion"])
def test_it_plays_added_entries_and_restrictions_legally_whatever_games_are_beside_it(name):
    restriction = {"bans": ["dodge", "rituals.rally"], "forced": ["rituals.vigil"], "weapon": "flail", "leave_after": 3}
    table = CultTable((find_agent(name),), load_rules(ADDED | {"clock": {"days": 5}, "restriction": restriction}))
    whole, alone = (table.play(np.uint64(0), games) for games in (range(3), range(2, 3)))
    assert Outcome.FORFEIT not in whole.states["outcome"]
    assert whole.states["tally"]["crusades"].all()
    assert np.array_equal(record_bytes(whole.states)[2:], record_bytes(alone.states))
    assert len(whole.replay(2).actions) == whole.lengths[2]


def test_a_policy_takes_its_likeliest_legal_action_and_does_so_still_with_more_inputs():
    policy, (observations, masks) = Policy.untrained(load_rules(), [16], 0), under_way(ADDED).observe()
    logits, _ = forward(policy.weights, observations[:, policy.columns], 0)
    extended = policy.reading(input_names(load_rules(ADDED)))
    assert len(extended.columns) > len(policy.columns)
    for each in (policy, extended):
        assert each.decide(observations, masks).tolist() == np.where(masks, logits, -np.inf).argmax(axis=1).tolist()


def test_a_policy_that_reads_what_is_not_observed_is_refused(tmp_path):
    header = champion().header.model_dump(mode="json")
    header["inputs"][3] = "mana"
    write_tensors(tmp_path / "policy", Policy.kind, header, champion().weights)
    with pytest.raises(BadInputError, match=r"policy: inputs.*OBSERVATION_NAMES"):
        find_agent(tmp_path / "policy")
