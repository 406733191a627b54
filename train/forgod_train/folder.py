"""A run's folder: whose it is, and its checkpoint."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.folders import RunFolder
from forgod_core.mistakes import show
from forgod_core.tensor_files import POLICY_FILE, Arrays, read_tensors, write_tensors
from forgod_core.validation import plain
from forgod_train.curves import Metrics

FORMAT = 3
_READABLE = range(2, FORMAT + 1)
RUN_FILE = "run.json"
CURVE_FILE = "curve.json"
PICTURE_FILE = "curve.png"
LOG_FOLDER = "tensorboard"
CHECKPOINT_FILE = "checkpoint.safetensors"

RUN_FOLDER = RunFolder("train", "a run", RUN_FILE, (POLICY_FILE, CHECKPOINT_FILE, CURVE_FILE, PICTURE_FILE))


class Saveable(Protocol):
    def save(self, path: Path, /) -> None: ...


class RunRecord(NamedTuple):
    """What makes one run another, and what else `run.json` says of it."""

    settings: dict[str, Any]
    #: What tells the observations, and each agent that the settings name, from other versions of themselves.
    encoder: dict[str, Any]
    agents: Sequence[Sequence[str]] = ()
    taught: dict[str, Any] | None = None
    #: The values that stand for settings that an older record lacks.
    absent: Mapping[str, Any] = {}
    #: Gives an older record's ruleset the keys that it has had since.
    completed: Callable[[Any], Any] = lambda rules: rules

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **{key: getattr(self, key) for key in ("encoder", "agents", "taught", "settings")}}


def format_of(out: Path) -> object:
    """The format of the folder's run, or None if it has none."""
    is_run = os.path.isfile(out / RUN_FILE)  # noqa: PTH113 - Path.is_file raises where `claim` has a message.
    return read_yaml(out / RUN_FILE).get("format") if is_run else None


@contextmanager
def claim(out: Path, record: RunRecord) -> Iterator[None]:
    """Make `out` the folder of this run, unless it holds another, and keep other processes from training in it."""
    with RUN_FOLDER.hold(out, partial(_objection, out, record)) as has_begun:
        if not has_begun:
            _write_record(out, record.to_dict())
        yield


def write_checkpoint(out: Path, snapshot: Arrays, curve: list[Metrics]) -> None:
    arrays = snapshot | {"curve": np.frombuffer(json.dumps(curve).encode(), np.uint8)}
    write_tensors(out / CHECKPOINT_FILE, "checkpoint", {"format": FORMAT, "run": _run_digest(out)}, arrays)


def read_checkpoint(out: Path) -> tuple[Arrays, list[Metrics]]:
    path = out / CHECKPOINT_FILE
    header, arrays = read_tensors(path, "checkpoint", _READABLE)
    if header.get("run") != _run_digest(out):
        raise BadInputError(f"{path}: belongs to another run than {RUN_FILE} does; choose another folder")
    return arrays, json.loads(arrays.pop("curve").tobytes())


def publish(out: Path, record: RunRecord, policy: Saveable, curve: list[Metrics]) -> None:
    """Write the files that follow from the checkpoint, unless they are up to date. The curve goes last, and tells."""
    path, content = out / CURVE_FILE, json.dumps({"format": FORMAT, "updates": curve}).encode()
    if not ((out / POLICY_FILE).is_file() and path.is_file() and path.read_bytes() == content):
        _write_record(out, read_yaml(out / RUN_FILE) | {"taught": record.taught})
        policy.save(out / POLICY_FILE)
        write_atomically(path, content)


def _write_record(out: Path, record: dict[str, Any]) -> None:
    write_atomically(out / RUN_FILE, json.dumps(record, indent=2, ensure_ascii=False) + "\n")


def _objection(out: Path, record: RunRecord) -> str | None:
    found = read_yaml(out / RUN_FILE)
    if found.get("format") not in _READABLE or not isinstance(found.get("settings"), dict):
        return f"its {RUN_FILE} is not a run that this forgod can continue"
    old = {**record.absent, **_identity(found)}
    if "ruleset" in old:
        old["ruleset"] = plain(record.completed(old["ruleset"]), RUN_FILE)
    if changes := list(_changes(old, _identity(plain(record.to_dict(), RUN_FILE)))):
        return f"holds a run with other settings ({'; '.join(changes[:3])})"
    if changed := [name for name, mark in record.agents if [name, mark] not in found.get("agents", ())]:
        return f"holds a run that began with another {', '.join(changed)}"
    if (out / POLICY_FILE).exists() and not (out / CHECKPOINT_FILE).exists():
        return f"has no {CHECKPOINT_FILE} to continue its policy from"
    return None


def _identity(record: dict[str, Any]) -> dict[str, Any]:
    return {**record["settings"], "entries": record.get("encoder")}


def _changes(old: object, new: object, path: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{path}.{key}" if path else str(key))
    elif old != new:
        yield f"{path} is {show(old)} there and {show(new)} here"


def _run_digest(out: Path) -> str:
    """Ties a checkpoint to its run."""
    return hashlib.sha256(repr(_identity(read_yaml(out / RUN_FILE))).encode()).hexdigest()
