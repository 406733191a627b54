"""Shaping as users write it: a built-in name, or a list of bonuses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from numpy.typing import NDArray
from pydantic import BeforeValidator, Field

from forgod_core.curriculum import shaping_name
from forgod_core.files import read_yaml
from forgod_core.validation import AnyCase, Model, validate
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.shaping.terms import Term
from forgod_env.words import Word


class Bonus(Model):
    """A shaping term: what a seat is paid for one kind of its own events. A win pays 1."""

    event: Annotated[Event, Word(Event)]
    per: Annotated[Literal["first", "each", "amount"], AnyCase]
    weight: Annotated[float, Field(allow_inf_nan=False)]


@cache
def _built_in() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("built_in.yaml"))


def _spelled_out(given: object) -> object:
    return _built_in()[str(shaping_name(given, _built_in()))] if isinstance(given, str) else given


#: A schema's field that takes a built-in name too.
Shaping = Annotated[tuple[Bonus, ...], BeforeValidator(_spelled_out)]


class _Option(Model):
    shaping: tuple[Bonus, ...]


def find_shaping(given: object) -> tuple[Bonus, ...]:
    return () if given is None else validate(_Option, {"shaping": _spelled_out(given)}, "options").shaping


def terms_of(bonuses: Sequence[Bonus], strength: float = 1) -> NDArray[Any]:
    """A `Term` for each bonus, at that share of its weight."""
    terms = Term.zeros(len(bonuses))
    for term, bonus in zip(terms, bonuses, strict=True):
        term.event, term.goal, term[bonus.per] = bonus.event, NONE, strength * bonus.weight
    return terms
