"""NumPy's values count as their plain twins wherever settings are taken."""

import numpy as np
import pytest

from forgod_agents import Planner, find_table
from forgod_agents.bots import Strategy
from forgod_agents.one_seat import OneSeatVectorEnv
from forgod_env import BadInputError, Game
from forgod_env.observations import find_encoder, make_encoder
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, save_scenario, snapshot
from forgod_eval.audit.budget import AuditBudget
from forgod_train import Budget, Settings

CLASSES = ["mage", "rogue", "warrior"]
RULES = {
    "extends": "open_sword",
    "monsters": {"troll": {"dice": [1, 2], "effect": False}},
    "classes": {"mage": {"max_hp": {2: 25}}},
    "intent": {"max_idle": 0.25},
}
SCENARIO = {"heroes": [{"class": word, "at": [q, 0]} for q, word in enumerate(CLASSES, 1)], "sword": [3, 0]}
SHAPING = [{"event": "slay", "per": "first", "weight": 0.5}]

#: What takes settings, and some for it.
TAKERS = {
    "ruleset": (load_ruleset, {"rules": RULES, "settings": ["max_rounds=5"]}),
    "table": (find_table, {"names": ["rusher", "pilgrim"], "players": 3}),
    "planner": (Planner, {"simulations": 8}),
    "encoder": (lambda **given: find_encoder(**given).name, {"observation": "grid"}),
    "own encoder": (
        lambda **given: make_encoder(print, **given).shape,
        {"shape": [1, 2], "names": ["a", "b"], "low": 0.5},
    ),
    "audit budget": (AuditBudget, {"games": 8}),
    "variant": (load_ruleset, {"rules": "open_sword"}),
    "strategy": (Strategy, {"caution": 0.5, "trades": False, "ally": 1, "picks": "rogue", "skills": {"meteor": 2}}),
    "changed strategy": (Strategy().changed, {"numbers": {"caution": 0.5, "skills.meteor": 2}}),
    "scenario": (load_scenario, {"scenario": SCENARIO | {"rolls": [1, 2], "play": ["end"], "rules": RULES}}),
    "settings": (Settings, {"ruleset": RULES, "teachers": ["pilgrim"], "widths": {"trunk": [8]}, "shaping": SHAPING}),
    "steps": (Budget, {"steps": 5}),
    "minutes": (Budget, {"minutes": 0.5}),
    "game": (lambda **given: snapshot(Game(**given)), {"players": 3, "seed": 7, "classes": CLASSES}),
    "vector reset": (lambda **given: OneSeatVectorEnv(2).reset(**given)[0].tolist(), {"seed": 7}),
    "picking": (lambda **given: snapshot(Game(**given)), {"classes": "pick"}),
    "replay": (Replay.of, {"ruleset": RULES, "seed": 7, "classes": CLASSES, "actions": [0], "agents": CLASSES}),
}


def scalar(value):
    return np.array(value, np.float32 if isinstance(value, float) else None)[()]


def in_numpy(value, convert):
    if isinstance(value, dict):
        return {scalar(key): in_numpy(item, convert) for key, item in value.items()}
    if isinstance(value, list) and isinstance(value[0], dict):
        return np.array([in_numpy(item, convert) for item in value])
    return np.array(value) if isinstance(value, list) else convert(value)


@pytest.mark.parametrize("convert", [scalar, np.array])
@pytest.mark.parametrize("name", TAKERS)
def test_numpy_s_values_give_the_same_result_and_leave_no_trace(name, convert):
    take, given = TAKERS[name]
    assert repr(take(**{key: in_numpy(value, convert) for key, value in given.items()})) == repr(take(**given))


@pytest.mark.parametrize("value", [np.True_, np.array(2.5), np.array([3]), np.str_("3")])
def test_numpy_s_values_are_refused_as_their_twins_are(value):
    for take in (lambda seed: Game(seed=seed), lambda rounds: load_ruleset({"max_rounds": rounds})):
        with pytest.raises(BadInputError) as theirs:
            take(value)
        with pytest.raises(BadInputError) as plain:
            take(value.tolist())
        assert str(theirs.value) == str(plain.value)


def test_a_scenario_is_saved_with_a_title_from_numpy(tmp_path):
    save_scenario(Game(), tmp_path / "a.yaml", title=np.array(["Ambush"])[0])
    assert load_scenario(tmp_path / "a.yaml").file.title == "Ambush"
