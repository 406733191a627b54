"""The parameters of the scripted bot. Each is declared here, and nowhere else."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_env.engine.records import Record, field
from forgod_env.validation import Model


def _number(default: float, low: float, high: float, description: str) -> Any:
    return Field(float(default), ge=low, le=high, description=description, strict=True, allow_inf_nan=False)


class Strategy(Model):
    """How a bot plays."""

    demon: float = _number(0, 0, 1, "The wish for the demon ending")


if TYPE_CHECKING:

    class Script(Record, Strategy):
        """A `Strategy` as compiled code reads it."""

else:
    _KINDS = {
        name: np.float64 if spec.annotation is float else np.int64 for name, spec in Strategy.model_fields.items()
    }
    Script = type("Script", (Record,), {"__module__": __name__} | {name: field(kind) for name, kind in _KINDS.items()})


def write_book(strategies: Sequence[Strategy | None]) -> NDArray[Any]:
    """A `Script` for each strategy, and a blank one for None."""
    book = Script.zeros(len(strategies))
    for number, strategy in enumerate(strategies):
        if strategy is not None:
            book[number] = tuple(getattr(strategy, name) for name in Strategy.model_fields)
    return book
