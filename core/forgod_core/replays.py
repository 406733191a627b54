"""Where replays are saved: a folder for those of one run, or a file for a game that a person plays."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, Self, TypeVar

from forgod_core.errors import BadInputError
from forgod_core.folders import filling

_ADVICE = "Name a new folder for the replays"


class Replay(Protocol):
    """A saved game, which is equal by value."""

    @classmethod
    def load(cls, path: Path, /) -> Self: ...

    def save(self, path: Path, /) -> None: ...


class _Cuttable(Replay, Protocol):
    def cut(self, moves: int, /) -> Self: ...


R = TypeVar("R", bound=_Cuttable)


@dataclass(frozen=True)
class BaseWatchable(Generic[R]):
    """A replay as a `SavedGame`, once its game adds `page`, `story` and `lines`."""

    replay: R

    def cut(self, moves: int) -> Self:
        return type(self)(self.replay.cut(moves))

    def save(self, path: Path) -> None:
        self.replay.save(path)


class SaveFile:
    """The file of a game under way. If something else, such as another session, writes there, it moves to a new one."""

    def __init__(self, path: Path) -> None:
        self.path = self._first_path = path
        #: What the file held when this game last saw it.
        self._content = _content_of(path)

    def save(self, replay: Replay) -> None:
        if _content_of(self.path) not in (None, self._content):
            self.move_on()
        replay.save(self.path)
        self._content = _content_of(self.path)

    def move_on(self) -> None:
        names = (self._first_path.with_stem(f"{self._first_path.stem}-{number}") for number in count(2))
        self.path, self._content = next(name for name in names if not name.exists()), None


def _content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


@contextmanager
def saving_into(folder: str | os.PathLike[str], games: int) -> Iterator[Callable[[Replay], None]]:
    """Gives a function that saves replays as `game-0.yaml` and so on, with zeros enough for `games` to sort.

    The folder must be new or empty, or hold what an unfinished run saved of the same games. No file is overwritten.
    """
    path, numbers, digits = Path(folder), count(), len(str(games - 1))

    def is_ours(name: str) -> bool:
        found = re.fullmatch(rf"game-([0-9]{{{digits}}})\.yaml", name)
        return found is not None and int(found[1]) < games

    with filling(path, is_ours, _ADVICE):
        yield lambda replay: _keep(replay, path / f"game-{next(numbers):0{digits}}.yaml")


def _keep(replay: Replay, path: Path) -> None:
    if not os.path.lexists(path):
        replay.save(path)
    elif replay.load(path) != replay:
        raise BadInputError(f"{path}: holds another game, from a run that did not finish. {_ADVICE}")
