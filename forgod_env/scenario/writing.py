"""A game's position as a scenario file that is pleasant to read and to edit."""

import math
import os
from pathlib import Path
from typing import Any

import yaml

from forgod_core.files import write_atomically
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import without_numpy
from forgod_env.game import Game
from forgod_env.scenario.saving import snapshot
from forgod_env.scenario.schema import ScenarioFile


def save_scenario(game: Game, path: str | os.PathLike[str], *, title: str = "") -> None:
    """Write the position, hidden parts and dice to come included. The same moves then lead to the same game."""
    whole = snapshot(game)
    keys = {key: whole[key] for key in ("format", "rules", "seed")} | position_keys(game)
    write_atomically(Path(path), f"title: {quoted(without_numpy(title))}\n{format_yaml(keys)}")


def position_keys(game: Game) -> dict[str, Any]:
    """A scenario's keys for the position alone, without those that have their defaults."""
    file = ScenarioFile.model_validate(snapshot(game), context=game.ruleset)
    return file.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"rules", "seed", "legal"})


def quoted(text: str) -> str:
    """Any text as a YAML value on one line."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).rstrip("\n")
