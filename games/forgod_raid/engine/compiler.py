"""Declares the raid to the compiler."""

from pathlib import Path

from forgod_core.compiling.compiler import CompiledGame
from forgod_raid import limits, names

ENGINE = CompiledGame("raid", "under a minute", [Path(__file__).parent, Path(names.__file__), Path(limits.__file__)])
entry = ENGINE.entry
