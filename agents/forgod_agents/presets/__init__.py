"""Strategies as YAML files: the presets in this folder, and a user's own."""

import os
from functools import cache
from pathlib import Path

from forgod_agents.bots import Strategy
from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.mistakes import did_you_mean, show
from forgod_core.rules.overrides import merged
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import refuse_newer, validate

FORMAT = 1
PRESETS = ("rusher", "pilgrim", "betrayer", "slayer", "sniper", "martyr", "guardian", "generalist")
#: A file with one of these suffixes holds a strategy.
SUFFIXES = (".yaml", ".yml")


@cache
def preset(name: str) -> Strategy:
    if name.lower() not in PRESETS:
        raise BadInputError(_no_preset(name))
    return load_strategy(Path(__file__).with_name(f"{name.lower()}.yaml"))


def load_strategy(path: str | os.PathLike[str]) -> Strategy:
    """A parameter that the file leaves out is that of the preset that it `extends`, or else has its default."""
    given = read_yaml(Path(path))
    version = given.pop("format", FORMAT)
    refuse_newer(version, FORMAT, str(path))
    if type(version) is not int or version != FORMAT:
        raise BadInputError(f"{path}: format: must be {FORMAT}, not {show(version)}")
    if "extends" in given:
        parent = given.pop("extends")
        if not isinstance(parent, str):
            raise BadInputError(f"{path}: extends: must be a preset's name, not {show(parent)}")
        if parent.lower() not in PRESETS:
            raise BadInputError(f"{path}: extends: {_no_preset(parent)}")
        given = merged(preset(parent).model_dump(), given)
    return validate(Strategy, given, str(path), other_keys=["extends", "format"])


def save_strategy(strategy: Strategy, path: str | os.PathLike[str], comment: str = "") -> None:
    """Write a strategy as YAML with every parameter, so that the file depends on no preset."""
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    write_atomically(Path(path), heading + format_yaml({"format": FORMAT} | strategy.model_dump(mode="json")))


def _no_preset(name: str) -> str:
    return f"there is no preset {name!r}{did_you_mean(name, PRESETS)}; the presets are {', '.join(PRESETS)}"
