"""A run's folder: whose it is, and its checkpoint."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from forgod_agents.policy import POLICY_FILE, EncoderMark, Policy
from forgod_agents.tensor_files import Arrays, read_tensors, write_tensors
from forgod_env import BadInputError
from forgod_env.files import read_yaml, write_atomically
from forgod_env.locking import locked
from forgod_env.mistakes import show
from forgod_env.observations import find_encoder
from forgod_env.validation import plain
from forgod_train.cast import Cast
from forgod_train.learner import Metrics
from forgod_train.migration import ADDED, as_in_format_2
from forgod_train.settings import Settings

FORMAT = 3
_READABLE = range(2, FORMAT + 1)
RUN_FILE = "run.json"
CURVE_FILE = "curve.json"
PICTURE_FILE = "curve.png"
LOG_FOLDER = "tensorboard"
CHECKPOINT_FILE = "checkpoint.safetensors"
_LOCK_FILE = ".forgod-train.lock"


def as_begun(out: Path, settings: Settings, cast: Cast) -> tuple[Settings, Cast]:
    """What the same command meant when the folder's run began, if it has one."""
    is_run = os.path.isfile(out / RUN_FILE)  # noqa: PTH113 - Path.is_file raises where `claim` has a message.
    is_older = is_run and read_yaml(out / RUN_FILE).get("format") == _READABLE[0]
    return as_in_format_2(settings, cast) if is_older else (settings, cast)


@contextmanager
def claim(out: Path, settings: Settings, cast: Cast) -> Iterator[None]:
    """Make `out` the folder of this run, unless it holds another, and keep other processes from training in it."""
    record = {
        "format": FORMAT,
        "encoder": EncoderMark.of(find_encoder(settings.encoder)).model_dump(),
        "agents": [[name, mark] for name, mark in cast.marks().items()],
        "taught": cast.taught(settings, 0).to_dict(),
        "settings": settings.to_dict(),
    }
    with locked(out / _LOCK_FILE, lambda: _check(out, record), owner="a run", busy="another run is training there"):
        if not _check(out, record):
            _write_record(out, record)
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


def publish(out: Path, policy: Policy, curve: list[Metrics]) -> None:
    """Write the files that follow from the checkpoint, unless they are up to date. The curve goes last, and tells."""
    path, content = out / CURVE_FILE, json.dumps({"format": FORMAT, "updates": curve}).encode()
    if not ((out / POLICY_FILE).is_file() and path.is_file() and path.read_bytes() == content):
        _write_record(out, read_yaml(out / RUN_FILE) | {"taught": policy.taught.to_dict()})
        policy.save(out / POLICY_FILE)
        write_atomically(path, content)


def _write_record(out: Path, record: dict[str, Any]) -> None:
    write_atomically(out / RUN_FILE, json.dumps(record, indent=2, ensure_ascii=False) + "\n")


def _check(out: Path, record: dict[str, Any]) -> bool:
    """Says whether the folder already holds this run."""
    if not (out / RUN_FILE).exists():
        if taken := [
            name for name in (POLICY_FILE, CHECKPOINT_FILE, CURVE_FILE, PICTURE_FILE) if (out / name).exists()
        ]:
            raise BadInputError(f"{out}: holds {', '.join(taken)} of no known run; choose another folder")
        return False
    found = read_yaml(out / RUN_FILE)
    if found.get("format") not in _READABLE or not isinstance(found.get("settings"), dict):
        raise BadInputError(f"{out / RUN_FILE}: is not a run that this forgod can continue; choose another folder")
    if changes := list(_changes(ADDED | _identity(found), _identity(plain(record, RUN_FILE)))):
        raise BadInputError(f"{out}: holds a run with other settings ({'; '.join(changes[:3])}); choose another folder")
    if changed := [name for name, mark in record["agents"] if [name, mark] not in found.get("agents", ())]:
        raise BadInputError(f"{out}: holds a run that began with another {', '.join(changed)}; choose another folder")
    if (out / POLICY_FILE).exists() and not (out / CHECKPOINT_FILE).exists():
        raise BadInputError(f"{out}: has no {CHECKPOINT_FILE} to continue its policy from; choose another folder")
    return True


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
