"""The numbers of a scripted bot, each with the range that a search may try."""

from typing import Any, NamedTuple

from pydantic import BaseModel, Field


class Parameter(NamedTuple):
    default: float
    low: float
    high: float


def number(default: float, low: float, high: float, description: str | None = None) -> Any:
    """Declare a model's field as a parameter."""
    return Field(float(default), ge=low, le=high, description=description, strict=True, allow_inf_nan=False)


def parameter_of(model: type[BaseModel], key: str) -> Parameter:
    spec = model.model_fields[key]
    low, high = (getattr(rule, bound) for bound in ("ge", "le") for rule in spec.metadata if hasattr(rule, bound))
    return Parameter(spec.default, low, high)
