"""The keys that may cure a fault. An audit names them, and a tuning searches them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from forgod_eval.keys import KeyHints

UP, DOWN, EITHER = 1, -1, 0


class Lever(NamedTuple):
    path: str
    way: int
    #: Whether it changes the game for everyone, and so waits until the subject's own keys have been tried.
    is_broad: bool = False


class Fault(NamedTuple):
    kind: str
    subject: str
    aspect: str | None
    #: Whether the fault is that its measure is too low.
    is_low: bool


@dataclass(frozen=True, kw_only=True)
class Levers:
    #: From the rules and a fault: the keys that may cure it, the likeliest first. Some faults have none.
    levers: Callable[[Any, Fault], list[Lever]]
    hints: KeyHints
