"""Sets of settings for the usual jobs, and settings from a file."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from forgod_env.files import read_yaml
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.validation import validate
from forgod_train.settings import Settings

Recipe = Mapping[str, Any]

#: No bot to copy or to play, and no reward but the win.
FROM_SCRATCH: Recipe = {
    "imitation_steps": 0,
    "opponents": (),
    "shaping": (),
    "late_starts": 0.9,
    "entropy_weight": 0.02,
    "alone": 0.15,
    "mirror": 0.6,
}


def exploiting(target: str) -> dict[str, Any]:
    """Start from a policy's own weights, and play alone against tables of it, for the win alone."""
    company = {
        "opponents": (target,),
        "alone": 1.0,
        "mirror": 0.0,
        "other_tables": 0.0,
        "kept": 0,
        "exploiter_steps": 0,
    }
    return company | {"start": target, "imitation_steps": 0, "shaping": (), "late_starts": 0.0}


def load_settings(
    config: str | os.PathLike[str] | None, overrides: Recipe, rules: RulesLike = None, rule_changes: Iterable[str] = ()
) -> Settings:
    """The settings in a YAML file, if there is one, with `overrides` and `rules` in place of its own."""
    given: dict[str, Any] = {}
    if config is not None:
        given, source = read_yaml(Path(config)), os.fspath(config)
        own = load_ruleset(given.pop("ruleset", None), source=f"{source}: ruleset", folder=Path(config).parent)
        validate(Settings, given, source)  # So that a mistake is blamed on the file.
        rules = own if rules is None else rules
    return Settings(**given | dict(overrides), ruleset=load_ruleset(rules, rule_changes))
