"""Declares For God to the compiler. `compiled` is for users' own encoders."""

from pathlib import Path

from forgod_core.compiling.compiler import CompiledGame, compiled
from forgod_env import limits, names

__all__ = ["ENGINE", "compiled", "entry"]

ENGINE = CompiledGame("For God", "about a minute", [Path(__file__).parent, Path(names.__file__), Path(limits.__file__)])
entry = ENGINE.entry
