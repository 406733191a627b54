"""A dataset's files: parts of whole games in NumPy's `.npz`, and a manifest that is written last."""

import io
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Final, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.validation import Model, refuse_newer, validate

Arrays = dict[str, NDArray[Any]]

FORMAT: Final = 1
MANIFEST = "dataset.json"
#: Each has a row for each decision, but `final_observations`, which has one for each episode.
COLUMNS: dict[str, type[np.generic]] = {
    "observations": np.float32,
    "masks": np.int8,
    "actions": np.int64,
    "rewards": np.float32,
    "terminations": np.bool_,
    "truncations": np.bool_,
    "games": np.int64,
    "seats": np.int64,
    "agents": np.int64,
    "final_observations": np.float32,
}
Count = Annotated[int, Field(ge=0)]


class Manifest(Model):
    format: Literal[1] = FORMAT
    env: str
    seed: Count
    #: The names that the column `agents` counts.
    agents: tuple[str, ...]
    games: Count
    episodes: Count
    decisions: Count
    parts: Count
    observation: str
    shape: tuple[Count, ...]
    #: None where the observation has no bound.
    low: float | None
    high: float | None
    actions: Annotated[int, Field(ge=1)]
    rules: dict[Any, Any]

    def to_bytes(self) -> bytes:
        return f"{json.dumps(self.model_dump(), indent=1)}\n".encode()


def part_name(number: int) -> str:
    return f"part-{number:06}.npz"


def packed(arrays: Arrays) -> bytes:
    """An `.npz` file. Unlike `savez_compressed`, this takes the fastest level, and so about a third of the time."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, array in arrays.items():
            np.save(file := io.BytesIO(), array, allow_pickle=False)
            archive.writestr(ZipInfo(f"{name}.npy"), file.getbuffer(), ZIP_DEFLATED, zlib.Z_BEST_SPEED)
    return content.getvalue()


def read_manifest(folder: str | os.PathLike[str]) -> Manifest:
    path = Path(folder, MANIFEST)
    if not os.path.lexists(path):
        raise BadInputError(f"{folder}: has no {MANIFEST}, so it is no dataset, or one whose run did not finish")
    data = read_yaml(path)
    refuse_newer(data.get("format"), FORMAT, str(path))
    return validate(Manifest, data, str(path))


def read_parts(folder: str | os.PathLike[str]) -> Iterator[Arrays]:
    """The `COLUMNS` of each part in turn."""
    for number in range(read_manifest(folder).parts):
        path = Path(folder, part_name(number))
        try:
            with path.open("rb") as file:
                arrays = np.lib.npyio.NpzFile(file, allow_pickle=False)
                part = {name: arrays[name] for name in COLUMNS}
        except OSError as error:
            raise BadInputError(f"{path}: cannot be read: {error.strerror}") from error
        except (BadZipFile, EOFError, KeyError, ValueError, zlib.error) as error:
            raise BadInputError(f"{path}: is damaged ({error})") from error
        yield part
