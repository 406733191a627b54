"""Writes a dataset as the games of a match come in."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.folders import filling
from forgod_core.games import GameSpec
from forgod_core.recorders import Episode, Recorder
from forgod_core.stopping import check_stopped
from forgod_core.tables import Games
from forgod_core.user_code import shareable
from forgod_eval.datasets.arrays import COLUMNS, MANIFEST, Arrays, Manifest, packed, part_name
from forgod_eval.datasets.for_minari import check_minari_id, to_minari

#: A part ends with the game that takes its arrays to this size. Only one part is in memory at a time.
PART_BYTES = 32 << 20
_NAMES = re.compile(r"part-[0-9]{6,}\.npz|dataset\.json")
_ADVICE = "Name a new folder for the dataset"


@contextmanager
def recording(
    folder: str | os.PathLike[str],
    game: GameSpec,
    rules: Any,
    agents: Sequence[str],
    seed: int,
    observation: object = None,
    minari: str | None = None,
) -> Iterator[Callable[[Games, Sequence[Any]], None]]:
    """Gives a function that takes each unit's games and their histories, in order.

    The folder must be new or empty, or hold what an unfinished run wrote of the same dataset. No file is overwritten.
    """
    if "dataset" not in game.plugins:
        raise BadInputError(f"the games of {game.title} cannot be written as a dataset")
    recorder: Recorder = game.plugin("dataset")(rules, observation)
    if minari is not None:
        check_minari_id(minari)
    with filling(Path(folder), _NAMES.fullmatch, _ADVICE):
        writer = _Writer(Path(folder), recorder)
        yield writer.add
        writer.finish(env=game.name, seed=seed, agents=tuple(map(shareable, agents)), rules=rules.to_dict())
        if minari is not None:
            to_minari(folder, minari)


class _Writer:
    def __init__(self, folder: Path, recorder: Recorder) -> None:
        self._folder, self._recorder = folder, recorder
        self._counts = dict.fromkeys(("games", "episodes", "decisions", "parts"), 0)
        self._waiting, self._size = list[Arrays](), 0

    def add(self, games: Games, histories: Sequence[Any]) -> None:
        counts = self._counts
        for history, seats, is_finished in zip(histories, games.seats, games.finished, strict=True):
            check_stopped()
            for episode in self._recorder.episodes(history):
                rows = _rows(episode, counts["games"], seats.tolist().index(episode.seat), is_finished)
                self._waiting.append(rows)
                self._size += sum(column.nbytes for column in rows.values())
                counts["episodes"] += 1
                counts["decisions"] += len(episode.actions)
            counts["games"] += 1
            if self._size >= PART_BYTES:
                self._write_part()

    def finish(self, **facts: Any) -> None:
        if self._waiting:
            self._write_part()
        name, shape, low, high, actions, _ = self._recorder
        facts |= self._counts
        manifest = Manifest(observation=name, shape=shape, low=_bound(low), high=_bound(high), actions=actions, **facts)
        self._write(MANIFEST, manifest.to_bytes())

    def _write_part(self) -> None:
        part = {name: np.concatenate([rows[name] for rows in self._waiting]) for name in COLUMNS}
        self._waiting, self._size = [], 0
        self._write(part_name(self._counts["parts"]), packed(part))
        self._counts["parts"] += 1

    def _write(self, name: str, content: bytes) -> None:
        if not os.path.lexists(path := self._folder / name):
            write_atomically(path, content)
        elif not path.is_file() or path.read_bytes() != content:
            raise BadInputError(f"{path}: is of another dataset, from a run that did not finish. {_ADVICE}")


def _bound(bound: float) -> float | None:
    return float(bound) if isfinite(bound) else None


def _rows(episode: Episode, game: int, agent: int, is_finished: bool) -> Arrays:
    count = len(episode.actions)
    is_last = np.arange(count) == count - 1
    columns = {
        "observations": episode.observations[:-1],
        "masks": episode.masks,
        "actions": episode.actions,
        "rewards": episode.rewards,
        "terminations": is_last & is_finished,
        "truncations": is_last & (not is_finished),
        "games": np.full(count, game),
        "seats": np.full(count, episode.seat),
        "agents": np.full(count, agent),
        "final_observations": episode.observations[-1:],
    }
    return {name: np.asarray(columns[name], kind) for name, kind in COLUMNS.items()}
