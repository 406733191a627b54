"""Scenarios: a position, the dice to come, moves to play, and what should then be true."""

from forgod_env.scenario.running import Outcome, Scenario, ScenarioLike, load_scenario, run_scenario
from forgod_env.scenario.saving import snapshot
from forgod_env.scenario.writing import save_scenario

__all__ = ["Outcome", "Scenario", "ScenarioLike", "load_scenario", "run_scenario", "save_scenario", "snapshot"]
