"""Compiled code on disk, in a folder that is named after all its sources."""

import hashlib
import os
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.caching import FunctionCache, NullCache

from forgod_core import seeds


class _Cache(FunctionCache):  # type: ignore[misc]
    """A cache that only saves time: what cannot be read is compiled again, and what cannot be written is not kept."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file may raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):  # It reads the index again, which may be both damaged and read-only.
            super().save_overload(signature, result)


def open_cache(function: Callable[..., Any], compiled_modules: Collection[str], declared: Collection[Path]) -> Any:
    """Numba notices an edit to the function's own file only, so the folder's name covers the rest."""
    usual = numba.config.CACHE_DIR
    name = _fingerprint(function.__module__, compiled_modules, declared)
    folder = Path(usual or platformdirs.user_cache_dir("forgod"), name)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        return NullCache()
    numba.config.CACHE_DIR = str(folder)
    try:
        return _Cache(function)
    finally:
        numba.config.CACHE_DIR = usual


def _fingerprint(module: str, compiled_modules: Collection[str], declared: Collection[Path]) -> str:
    """A digest of the `declared` sources, and of every folder whose compiled code `module` reaches."""
    reached = {module, __name__}
    queue = [module]
    while queue:
        for value in vars(sys.modules[queue.pop()]).values():
            source = getattr(value, "__module__", None) or getattr(value, "__name__", None)
            if source in compiled_modules and source not in reached:
                reached.add(str(source))
                queue.append(str(source))
    folders = {_file(name).parent for name in reached - {seeds.__name__}}
    files = {file for source in (*folders, *declared, _file(seeds.__name__)) for file in _sources(source)}
    digest = hashlib.sha256(repr((numba.__version__, numba.config.BOUNDSCHECK)).encode())
    for file in sorted(files):
        digest.update(_digest(file))
    return digest.hexdigest()[:16]


def _file(module: str) -> Path:
    return Path(str(sys.modules[module].__file__))


@cache
def _sources(source: Path) -> list[Path]:
    return list(source.glob("*.py")) if source.is_dir() else [source]


@cache
def _digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()
