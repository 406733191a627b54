"""Sets of settings for the usual jobs, and settings from a file."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from forgod_agents.lookup import CHAMPION
from forgod_agents.policy import Policy
from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.validation import plain, validate, without_numpy
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_plugin.train.cast import find_cast
from forgod_plugin.train.settings import Settings
from forgod_train.casting import Given

Recipe = Mapping[str, Any]

#: The settings that make a recipe what it is, so that a config may not change them.
_UNTAUGHT: Recipe = {"start": None, "opponents": (), "imitation_steps": 0, "shaping": ()}
#: No bot to copy or to play, and no reward but the win.
FROM_SCRATCH: Recipe = {**_UNTAUGHT, "late_starts": 0.9, "entropy_weight": 0.02, "alone": 0.15, "mirror": 0.7}
#: The recipe for playing alone at the usual table, against the `opponents` and nobody else, for the win alone.
DUEL: Recipe = {**_UNTAUGHT, "alone": 1.0, "other_tables": 0.0, "kept": 0, "exploiter_steps": 0, "late_starts": 0.0}
#: Lower rates for a finished policy. A new run's would first undo some of what it has learned.
_GENTLE: Recipe = {"learning_rate": 7e-4, "entropy_weight": 0.002}


def exploiting(target: object) -> dict[str, Any]:
    """Play alone against tables of an agent. A policy is the start too, in its own game, and else the champion is."""
    target = without_numpy(target)
    name = target if isinstance(target, str) else Given.of(target)
    agent = find_cast("the target of an exploiter", name)
    name = Given.of(agent) if isinstance(name, Given) else agent.name
    own = {"ruleset": agent.rules, "players": agent.players, "start": name} if isinstance(agent, Policy) else {}
    return {**DUEL, **_GENTLE, "start": CHAMPION, **own, "opponents": (name,)}


def load_settings(
    recipe: Recipe,
    config: str | os.PathLike[str] | None,
    options: Recipe,
    rules: RulesLike = None,
    rule_changes: Iterable[str] = (),
) -> Settings:
    """The settings from the recipe, then the YAML file if any, then the options and rules. The later ones override."""
    values = {**recipe, **({} if config is None else _read(Path(config), recipe)), **options}
    values["ruleset"] = load_ruleset(values.get("ruleset") if rules is None else rules, rule_changes)
    return Settings(**values)


def _read(path: Path, recipe: Recipe) -> dict[str, Any]:
    given: dict[str, Any] = plain(read_yaml(path), str(path))
    if clashes := [key for key in _UNTAUGHT if key in given and key in recipe]:
        raise BadInputError(f"{path}: sets {', '.join(clashes)}, which this kind of run decides itself")
    validate(Settings, {key: value for key, value in given.items() if key != "ruleset"}, str(path))
    if "ruleset" in given:
        given["ruleset"] = load_ruleset(given["ruleset"], source=f"{path}: ruleset", folder=path.parent)
    return given
