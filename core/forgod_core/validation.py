"""The base of every schema for what users write, and the one way to check data against it."""

from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetCoreSchemaHandler, ValidationError
from pydantic_core import CoreSchema

from forgod_core.errors import BadInputError
from forgod_core.files import MAX_DEPTH, plain_key
from forgod_core.mistakes import dotted, explain


class Model(BaseModel):
    """A frozen schema with no unknown keys. A list may stand for a tuple, but `true` is no number and 1 no switch."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    if not TYPE_CHECKING:  # Type checkers keep the signature that they derive from the fields.

        def __init__(self, /, **values):
            super().__init__(**without_numpy(values))

        # Validating data then skips this method, as it does for any other model.
        __init__.__pydantic_base_init__ = True

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /) -> CoreSchema:
        schema = handler(source)
        _make_scalars_strict(handler.resolve_ref_schema(schema))
        return schema


def _make_scalars_strict(schema: object) -> None:
    """Pydantic's own strict mode would also refuse a list for a tuple, and YAML has only lists."""
    if isinstance(schema, dict):
        if schema.get("type") in ("int", "float", "bool"):
            schema["strict"] = True
        schema = [part for name, part in schema.items() if name not in ("default", "metadata")]
    if isinstance(schema, list):
        for part in schema:
            _make_scalars_strict(part)


#: `Annotated[Literal["hidden", "castle"], AnyCase]` takes these words in any letter case.
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)

M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], data: object, source: str, *, other_keys: Iterable[str] = (), context: object = None) -> M:
    """Check data against a model, or raise `BadInputError` with a line for each mistake.

    `source` names the data in those lines. `other_keys` are top-level keys that the caller has already taken out.
    """
    try:
        return model.model_validate(plain(data, source), context=context)
    except ValidationError as error:
        lines = explain(error, model.__pydantic_core_schema__, list(other_keys))
        raise BadInputError(*(f"{source}: {line}" for line in lines)) from None


def refuse_newer(version: object, readable: int, source: str) -> None:
    """Call before `validate`, whose complaints about a later format's keys would hide the cause."""
    if isinstance(version, int) and version > readable:
        raise BadInputError(
            f"{source}: format: {version} is newer than this forgod, which reads {readable}; upgrade it"
        )


def without_numpy(value: Any, depth: int = 0) -> Any:
    """The value, with Python's own in place of NumPy's scalars and arrays, also within lists, tuples and dicts."""
    if _is_numpy(value):
        value = value.tolist()
    if depth < MAX_DEPTH and type(value) in (list, tuple):
        return type(value)(without_numpy(item, depth + 1) for item in value)
    if depth < MAX_DEPTH and type(value) is dict:
        return {without_numpy(key): without_numpy(item, depth + 1) for key, item in value.items()}
    return value


def _is_numpy(value: object) -> bool:
    """Whether the value is NumPy's, told without importing NumPy, which a ruleset does not need."""
    return hasattr(type(value), "tolist")


def _spelled(value: object) -> object:
    """A game's enumerations give the word that a file would have."""
    return getattr(value, "word", value) if isinstance(value, Enum) else value


def plain(data: object, source: str, path: tuple[str | int, ...] = ()) -> Any:
    """A copy of Python data as a file would give it: plain keys, lists for tuples, and `int` for whole numbers."""
    if len(path) > MAX_DEPTH:
        raise BadInputError(f"{source}: {path[0]}: nested deeper than the limit of {MAX_DEPTH} levels")
    if _is_numpy(data):
        data = without_numpy(data)
    if isinstance(data, Mapping):
        entries: dict[str | int, Any] = {}
        for given, value in data.items():
            key = plain_key(str(_spelled(given)))
            if key in entries:
                raise BadInputError(f"{source}: {dotted((*path, key))}: is given twice")
            entries[key] = plain(value, source, (*path, key))
        return entries
    if isinstance(data, list | tuple):
        return [plain(item, source, (*path, index)) for index, item in enumerate(data)]
    data = _spelled(data)
    if isinstance(data, Integral) and not isinstance(data, bool):
        return int(data)
    if isinstance(data, float) and data.is_integer():
        return int(data)
    return data
