"""Bosses and runs as data."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, cast

from forgod_core.errors import BadInputError
from forgod_core.rules.loading import Loader
from forgod_core.rules.overrides import Data
from forgod_raid.ruleset.rulesets import Boss, Ruleset, Run, check_length
from forgod_raid.ruleset.schema import FORMAT

__all__ = ["EXAMPLES", "TEMPLATE", "Boss", "RulesLike", "Ruleset", "Run", "load_boss", "load_ruleset", "load_run"]

#: A name, a file's path, a dict with a file's keys, a ruleset, or None for the default.
RulesLike = Ruleset | Mapping[str, Any] | str | PathLike[str] | None

_FOLDER = Path(__file__).with_name("examples")
TEMPLATE = Path(__file__).with_name("template.yaml")
EXAMPLES = ("bellfounder", "kiln_warden", "ebb_and_flood", "moth_choir")
_RUN = "gauntlet"


@cache
def _default() -> Boss:
    return load_boss(EXAMPLES[0])


def _is_run(data: Data) -> bool:
    return "bosses" in data and "signature" not in data


def _whole_boss(data: Data, source: str, _folder: Path) -> Boss:
    if _is_run(data):
        raise BadInputError(f"{source}: is a run, and one boss is wanted here")
    return Boss.of(data, source, ["extends"])


def _whole(data: Data, source: str, folder: Path) -> Ruleset:
    if not _is_run(data):
        return _whole_boss(data, source, folder)
    if isinstance(listed := data["bosses"], list):
        check_length(len(listed), source)
        bosses = [load_boss(each, source=f"{source}: bosses.{n}", folder=folder) for n, each in enumerate(listed)]
        ids = [boss.file.id for boss in bosses]
        names = [name if ids.count(name) == 1 else f"stage_{number}" for number, name in enumerate(ids, 1)]
        data = data | {"bosses": {name: boss.to_dict() for name, boss in zip(names, bosses, strict=True)}}
    return Run.of(data, source, ["extends"])


_PATHS = {name: _FOLDER / f"{name}.yaml" for name in EXAMPLES}
load_boss: Loader[Boss] = Loader(Boss, _default, FORMAT, _PATHS, _whole_boss)
load_ruleset: Loader[Ruleset] = Loader(
    cast(Any, Ruleset), _default, FORMAT, _PATHS | {_RUN: _FOLDER / f"{_RUN}.yaml"}, _whole
)


def load_run(run: RulesLike = None) -> Run:
    if not isinstance(found := load_ruleset(_RUN if run is None else run, source="run"), Run):
        raise BadInputError(f"run: {found.name} is a boss; a run file lists 3 or 4 of them under `bosses`")
    return found
