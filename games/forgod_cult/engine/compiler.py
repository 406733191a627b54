"""Declares the cult to the compiler."""

from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from forgod_core.compiling.compiler import CompiledGame
from forgod_core.compiling.records import Record, field

_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("engine", "sight", "limits.py", "names.py", "slots.py", "ruleset/schema.py")
_KINDS = {int: np.int64, bool: np.bool_, float: np.float64}

ENGINE = CompiledGame("cult", "about half a minute", [_PACKAGE / source for source in _SOURCES])
entry = ENGINE.entry


def record_of(model: type[BaseModel]) -> Any:
    """A record with a field for each of the model's numbers and switches."""
    kinds = {name: _KINDS.get(spec.annotation) for name, spec in model.model_fields.items()}  # type: ignore[arg-type]
    return type(model.__name__, (Record,), {name: field(kind) for name, kind in kinds.items() if kind})
