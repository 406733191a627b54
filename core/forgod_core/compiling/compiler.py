"""The decorators that hand code to Numba: `compiled` and `inlined` for rules, and a game's `entry` for Python.

All take the signature from the annotations. Left to itself, Numba would compile a function anew for each width of
integer and each literal that it is called with, which multiplies the time to compile.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types
from numba.core import event
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.core.typing.templates import infer_global
from numpy.typing import NDArray

from forgod_core.compiling.cache import open_cache
from forgod_core.compiling.linking import RulePipeline
from forgod_core.compiling.records import Many

Function = TypeVar("Function", bound=Callable[..., Any])

#: 64 random bits.
Seed = np.uint64
Ints = Annotated[NDArray[np.int64], types.int64[::1]]
IntRows = Annotated[NDArray[np.int64], types.int64[:, ::1]]
Seeds = Annotated[NDArray[np.uint64], types.uint64[::1]]
Flags = Annotated[NDArray[np.bool_], types.boolean[::1]]
Mask = Annotated[NDArray[np.int8], types.int8[::1]]
Masks = Annotated[NDArray[np.int8], types.int8[:, ::1]]
Floats = Annotated[NDArray[np.float32], types.float32[::1]]
FloatRows = Annotated[NDArray[np.float32], types.float32[:, ::1]]
Counts = Annotated[NDArray[np.int32], types.int32[:, :, ::1]]

_SCALARS = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    np.uint64: types.uint64,
    type(None): types.none,
}
# Nothing compiled allocates, so Numba's reference counting (`_nrt`) would be pure cost.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, "boundscheck": None}

_modules: set[str] = set()


def compiled(function: Function, *, inline: bool = False) -> Function:
    """Let compiled code call `function`. Called from Python it stays plain Python, and compiles nothing."""
    _modules.add(function.__module__)
    if not numba.config.DISABLE_JIT:
        rule = _Annotated(function, RulePipeline, no_cpython_wrapper=True, forceinline=inline)
        infer_global(function, types.Dispatcher(rule))
    return function


def inlined(function: Function) -> Function:
    """`compiled`, and copied into each caller. That is for what every decision runs: it costs time to compile."""
    return compiled(function, inline=True)


def _declare(function: Callable[..., Any]) -> Any:
    return getattr(compiled(function), "dispatcher", None)


@dataclass(frozen=True, eq=False)
class CompiledGame:
    """A game's entries, which are compiled together."""

    title: str
    #: How long compiling takes, in words.
    wait: str
    #: The folders and files whose constants and records compiled code reads. An edit to any compiles it again.
    sources: Sequence[Path]
    entries: list["_Entry"] = field(default_factory=list)

    def entry(self, function: Function) -> Function:
        """Compile `function` for Python to call, keep it on disk, and release the GIL while it runs."""
        return function if numba.config.DISABLE_JIT else _Entry(function, self)


class _Annotated(CPUDispatcher):  # type: ignore[misc]
    """Compiles on first use, for the annotated signature alone."""

    def __init__(self, function: Callable[..., Any], pipeline: Any = Compiler, **options: bool) -> None:
        super().__init__(function, targetoptions=_OPTIONS | options, pipeline_class=pipeline)
        # Numba holds a dispatcher only weakly.
        function.dispatcher = self  # type: ignore[attr-defined]

    def __reduce__(self) -> Any:
        """Cloudpickle sends a notebook's function by value, with its attributes. It is declared anew on arrival."""
        return _declare, (self.py_func,)

    def compile(self, _seen: object = None) -> Any:
        with global_compiler_lock:  # Several threads may make the first call.
            if not self.signatures:
                hints = get_type_hints(self.py_func, include_extras=True)
                returns = _numba_type(hints.pop("return"))
                super().compile(returns(*map(_numba_type, hints.values())))
                self.disable_compile()
        return self  # Numba calls what this returns, so the first call's arguments are checked like any others.


class _Entry(_Annotated):
    def __init__(self, function: Callable[..., Any], game: CompiledGame) -> None:
        super().__init__(function, nogil=True)
        self._cache, self._game = open_cache(function, _modules, game.sources), game
        game.entries.append(self)

    def __reduce__(self) -> str:
        """Pickle by name, as a plain function is."""
        return str(self.py_func.__qualname__)

    def compile(self, _seen: object = None) -> Any:
        announcer = _Announcer(self._game, bool(self.stats.cache_path))
        with global_compiler_lock, event.install_listener("numba:compile", announcer):
            super().compile()
            if self.stats.cache_misses:
                # The rules are in memory now, so the other entries are cheap to add, and the user waits only once.
                for other in self._game.entries:
                    _Annotated.compile(other)
        return self


class _Announcer(event.Listener):  # type: ignore[misc]
    def __init__(self, game: CompiledGame, kept: bool) -> None:
        self.game, self.kept = game, kept

    def on_start(self, _event: object) -> None:
        _announce(self.game, self.kept)

    def on_end(self, _event: object) -> None:
        pass


@cache
def _announce(game: CompiledGame, kept: bool) -> None:
    when = "This happens once." if kept else "To do so only once, set NUMBA_CACHE_DIR to a folder that can be written."
    logging.getLogger("forgod").warning("Compiling the %s engine, which takes %s. %s", game.title, game.wait, when)


def _numba_type(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:
        return annotation.__metadata__[0]
    if get_origin(annotation) is Many:
        (record,) = get_args(annotation)
        return types.Array(_numba_type(record), 1, "C", readonly=record.read_only)
    if issubclass(annotation, tuple):
        members = get_type_hints(annotation, include_extras=True).values()
        return types.BaseTuple.from_types([*map(_numba_type, members)], annotation)
    return _SCALARS[annotation] if annotation in _SCALARS else _record_type(annotation)


@cache
def _record_type(record: Any) -> Any:
    return numba.from_dtype(record.dtype)
