"""Files of named arrays with a JSON header and a digest. They are safetensors, so reading one runs no code."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from safetensors import SafetensorError

from forgod_core.errors import BadInputError
from forgod_core.files import parse_yaml, write_atomically

Arrays = dict[str, NDArray[Any]]

#: The policy's name within a training run's folder.
POLICY_FILE = "policy.safetensors"
MAX_BYTES = 1 << 30
_LENGTH_BYTES = 8
_ZIP = b"PK\x03\x04"


def write_tensors(path: Path, kind: str, header: Mapping[str, object], arrays: Arrays) -> None:
    # One entry of metadata, because safetensors writes several in a random order.
    metadata = {f"forgod {kind}": json.dumps({**header, "digest": digest(arrays)})}
    contiguous = {name: np.asarray(array, order="C") for name, array in arrays.items()}
    write_atomically(path, safetensors.numpy.save(contiguous, metadata))


def read_tensors(path: Path, kind: str, versions: range) -> tuple[dict[str, Any], Arrays]:
    """The header and arrays of a file of this kind, whose header has one of these as its `format`."""
    try:
        _refuse_archive(path, kind)
        if (size := path.stat().st_size) > MAX_BYTES:
            raise BadInputError(f"{path}: is larger than the limit of {MAX_BYTES:,} bytes")
        with path.open("rb") as file:  # The library opens only names that are UTF-8.
            content = file.read(size)
        arrays = safetensors.numpy.load(content)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror or error}") from error
    except (SafetensorError, KeyError) as error:  # The second is for a type that NumPy lacks.
        raise BadInputError(f"{path}: is damaged, or not a forgod {kind} ({error})") from error
    if (text := _metadata(content).get(f"forgod {kind}")) is None:
        others = [name for name in _metadata(content) if name.startswith("forgod ")]
        raise BadInputError(f"{path}: is a {others[0] if others else 'safetensors file'}, but not a forgod {kind}")
    header = parse_yaml(text, str(path))
    if header.get("format") not in versions:
        raise BadInputError(
            f"{path}: has format {header.get('format')!r}, but this forgod reads {versions[0]} to {versions[-1]}"
        )
    if header.pop("digest", None) != digest(arrays):
        raise BadInputError(f"{path}: is damaged: its arrays are not those that were written")
    return header, arrays


def policy_path(source: str | os.PathLike[str]) -> Path:
    """The file of a policy that is given as a file, or as a training run's folder."""
    path = Path(source)
    if path.is_dir() and not (path := path / POLICY_FILE).exists():
        raise BadInputError(f"{source}: is a folder with no {POLICY_FILE}; `forgod train` makes one")
    return path


def _refuse_archive(path: Path, kind: str) -> None:
    """Only the names in it are read: its members are pickles."""
    if not path.is_file():  # Reading a pipe could wait for ever.
        return
    with path.open("rb") as file:
        if file.read(len(_ZIP)) != _ZIP:
            return
        names = []
        with suppress(BadZipFile, ValueError, NotImplementedError):
            names = ZipFile(file).namelist()
    if not {"_stable_baselines3_version", "policy.pth"} & set(names):
        raise BadInputError(f"{path}: is a zip archive, as `torch.save` writes, and not a forgod {kind}")
    raise BadInputError(
        f"{path}: is a Stable-Baselines3 model. Loading one unpickles it, which can run code, so forgod never does.",
        "If you trust it, write in a module: agent = forgod_train.sb3_agent(MaskablePPO.load(PATH), env=GAME)",
        "Then name it as module:agent. It can play, teach or be exploited, but only a forgod policy can be a `start`",
    )


def _metadata(content: bytes) -> dict[str, str]:
    """A safetensors file begins with the length of its JSON header."""
    length = int.from_bytes(content[:_LENGTH_BYTES], "little")
    return json.loads(content[_LENGTH_BYTES : _LENGTH_BYTES + length]).get("__metadata__") or {}


def digest(arrays: Arrays) -> str:
    hasher = hashlib.sha256()
    for name, array in sorted(arrays.items()):
        hasher.update(f"{name} {array.dtype} {array.shape}".encode())
        hasher.update(array.tobytes())
    return hasher.hexdigest()


def nest(parts: Mapping[str, Arrays]) -> Arrays:
    """Several sets of arrays as one."""
    return {f"{part}/{name}": array for part, arrays in parts.items() for name, array in arrays.items()}


def unnest(arrays: Arrays, part: str) -> Arrays:
    return {name.removeprefix(f"{part}/"): array for name, array in arrays.items() if name.startswith(f"{part}/")}
