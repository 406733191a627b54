"""Copies a dataset into Minari's local store. Needs the extra `minari`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from gymnasium import spaces

from forgod_core.errors import BadInputError
from forgod_core.extras import require_extra
from forgod_core.files import writing
from forgod_core.mistakes import show
from forgod_core.printable import printable
from forgod_core.stopping import check_stopped
from forgod_eval.datasets.arrays import Arrays, Manifest, read_manifest, read_parts

#: Minari's own pattern makes the version optional, but it cannot open a dataset that has none.
_ID = re.compile(r"([-\w]{2,}/)*[-\w]+-v[0-9]+")


def check_minari_id(dataset_id: str) -> Path:
    """Where Minari will keep the dataset of that id, which must be new."""
    if not isinstance(dataset_id, str) or not _ID.fullmatch(dataset_id):
        raise BadInputError(f"a Minari id is like pilgrim-v0 or forgod/pilgrim-v0, not {show(dataset_id)}")
    require_extra("minari")
    from minari.storage import get_dataset_path

    try:
        path = Path(get_dataset_path(dataset_id)).absolute()  # Minari cannot write to a relative path.
    except OSError as error:
        raise BadInputError(f"{error.filename}: cannot be Minari's folder: {error.strerror}") from error
    if os.path.lexists(path):
        raise BadInputError(f"{path}: Minari already has {dataset_id}; choose another name or version")
    return path


def to_minari(folder: str | os.PathLike[str], dataset_id: str) -> None:
    """Copy the folder's dataset, for `minari.load_dataset(dataset_id)`. The copy appears whole, or not at all."""
    path, manifest = check_minari_id(dataset_id), read_manifest(folder)
    from minari.namespace import create_namespace, list_local_namespaces

    with writing(path), TemporaryDirectory(prefix=".", dir=path.parent) as drafts:
        storage = _new_storage(draft := Path(drafts, path.name), dataset_id, manifest)
        for part in read_parts(folder):
            check_stopped()
            buffers, facts = zip(*_episodes(part, manifest), strict=True)
            first = storage.total_episodes
            storage.update_episodes(buffers)
            storage.update_episode_metadata(facts, range(first, storage.total_episodes))
        if (namespace := dataset_id.rpartition("/")[0]) and namespace not in list_local_namespaces():
            create_namespace(namespace)
        draft.rename(path)


def _new_storage(path: Path, dataset_id: str, manifest: Manifest) -> Any:
    import minari
    from minari.dataset.minari_storage import MinariStorage

    path.mkdir()
    low, high = -np.inf if manifest.low is None else manifest.low, np.inf if manifest.high is None else manifest.high
    observations = spaces.Box(low, high, manifest.shape, np.float32)
    storage = MinariStorage.new(path / "data", observations, spaces.Discrete(manifest.actions))
    storage.update_metadata(
        {
            "dataset_id": dataset_id,
            "minari_version": minari.__version__,
            "algorithm_name": ", ".join(manifest.agents),
            "description": f"{manifest.games} games of {manifest.env}, with an episode for each seat",
            "forgod": manifest.model_dump(),
        }
    )
    return storage


def _episodes(part: Arrays, manifest: Manifest) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each episode's buffer and metadata. Minari wants an info for the final observation: its mask allows action 0."""
    from minari.data_collector import EpisodeBuffer

    ends = np.flatnonzero(part["terminations"] | part["truncations"]) + 1
    final_mask = np.eye(1, manifest.actions, dtype=np.int8)
    for start, end, final in zip([0, *ends[:-1]], ends, part["final_observations"], strict=True):
        buffer = EpisodeBuffer(
            observations=np.concatenate([part["observations"][start:end], [final]]),
            infos={"action_mask": np.concatenate([part["masks"][start:end], final_mask])},
            **{name: part[name][start:end] for name in ("actions", "rewards", "terminations", "truncations")},
        )
        game, seat, agent = (int(part[name][start]) for name in ("games", "seats", "agents"))
        yield buffer, {"game": game, "seat": seat, "agent": printable(manifest.agents[agent])}
