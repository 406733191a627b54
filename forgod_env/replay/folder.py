"""A folder for the replays of one run."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from forgod_env.errors import BadInputError
from forgod_env.replay.replay import Replay

_CLAIM = ".saving"


@contextmanager
def saving_into(folder: str | os.PathLike[str], games: int) -> Iterator[Callable[[Replay], None]]:
    """Gives a function that saves replays as `game-0.yaml` and so on, with zeros enough for `games` to sort.

    The folder must be new or empty, and no other run can take it meanwhile.
    """
    path, numbers, digits = Path(folder), count(), len(str(games - 1))
    try:
        path.mkdir(parents=True, exist_ok=True)
        is_free = all(entry.name.startswith(".") for entry in path.iterdir()) and _claim(path)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be a folder for replays: {error.strerror}") from error
    if not is_free:
        raise BadInputError(f"{path}: is not empty, or another run is saving there. Name a new folder for the replays")
    try:
        yield lambda replay: replay.save(path / f"game-{next(numbers):0{digits}}.yaml")
    finally:
        (path / _CLAIM).unlink(missing_ok=True)


def _claim(path: Path) -> bool:
    try:
        (path / _CLAIM).touch(exist_ok=False)
    except FileExistsError:
        return False
    return True
