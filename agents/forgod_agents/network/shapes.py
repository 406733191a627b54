"""The network's arrays, and which of them each move uses."""

from functools import cache
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from forgod_core.validation import Model
from forgod_env.engine.actions import ACTIONS, ALL_ACTIONS, FIRST_MONSTER, NAMING, VERB, Action
from forgod_env.engine.state import NONE
from forgod_env.observations.encoder import Encoder, Group

MAX_WIDTH, MAX_DEPTH = 2048, 8
Width = Annotated[int, Field(ge=1, le=MAX_WIDTH)]


class Widths(Model):
    """The widths of the ReLU layers."""

    pool: Width = 32
    trunk: Annotated[tuple[Width, ...], Field(min_length=1, max_length=MAX_DEPTH)] = (128, 128)
    move: Width = 64


class Aims(NamedTuple):
    """Each action's kind, and the group and row that it aims at. Moves that differ only in aim are of one kind."""

    kinds: NDArray[np.intp]
    groups: NDArray[np.intp]
    rows: NDArray[np.intp]
    #: -1 for a discard, which scores the opposite of completing its card, and otherwise 1.
    signs: NDArray[np.intp]


@cache
def aims_of(groups: tuple[Group, ...]) -> Aims:
    numbers, rows = np.full(ALL_ACTIONS, NONE), np.zeros(ALL_ACTIONS, np.intp)
    for number, group in enumerate(groups):
        for verb in group.verbs:
            numbers[verb : verb + group.aimed], rows[verb : verb + group.aimed] = number, range(group.aimed)
        for action, row in group.extras:
            numbers[action], rows[action] = number, row
    kinds = np.cumsum(rows[:ACTIONS] == 0) - 1
    kinds = np.append(kinds, kinds[[*map(_written_like, range(ACTIONS, ALL_ACTIONS))]])
    return Aims(kinds, numbers, rows, np.where(VERB == Action.DISCARD, -1, 1))


def _written_like(action: int) -> int:
    """The move of the game as written whose weights a move of an extended ruleset shares."""
    verb = int(VERB[action])
    return Action.CARD if verb == Action.DISCARD else verb + (FIRST_MONSTER if verb in NAMING else 0)


def as_read(encoder: Encoder) -> Encoder:
    """The form that a network reads under every ruleset: the extended one if that only has more rows in its tables."""
    return encoder.extended if encoder.extended and encoder.groups else encoder


def situation_width(encoder: Encoder) -> int:
    return encoder.groups[0].start if encoder.groups else len(encoder.names)


def weight_shapes(encoder: Encoder, widths: Widths) -> dict[str, tuple[int, ...]]:
    """Every array of the network, by name."""
    pooled = [group for group in encoder.groups if group.pooled]
    trunk = situation_width(encoder) + len(pooled) * widths.pool, *widths.trunk
    layers = {
        **{f"pool_{group.name}": (group.width, widths.pool) for group in pooled},
        **{f"trunk_{number}": pair for number, pair in enumerate(pairwise(trunk))},
        "value": (trunk[-1], 1),
        "intent": (trunk[-1], widths.move),
        **{f"aim_{group.name}": (group.width, widths.move) for group in encoder.groups},
    }
    shapes: dict[str, tuple[int, ...]] = {}
    for name, (inputs, outputs) in layers.items():
        shapes |= {f"{name}_weight": (inputs, outputs), f"{name}_bias": (outputs,)}
    kinds = int(aims_of(encoder.groups).kinds.max()) + 1
    return shapes | dict.fromkeys(["kind_shift", "kind_score"], (kinds, widths.move))
