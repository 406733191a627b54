"""Fixed-size NumPy records, declared as classes so that mypy checks the field names that Numba compiles."""

from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

#: A field that holds an array of numbers.
Row = NDArray[Any]


class Many(Protocol[T]):
    """A one-dimensional array of records."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[T]: ...


class Field(NamedTuple):
    kind: Any
    shape: tuple[int, ...]


def field(kind: Any, *shape: int) -> Any:
    """Declare a field of a NumPy scalar type or of another `Record`, with a shape if it is an array."""
    return Field(kind, shape)


class Record:
    """Describes a record. The class is never instantiated: the values are items of an array made by `zeros`."""

    dtype: ClassVar[np.dtype[Any]]
    _twin: ClassVar[np.dtype[Any]]
    read_only: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        fields = {name: value for name, value in vars(cls).items() if isinstance(value, Field)}
        if clashes := [name for name in fields if hasattr(np.record, name)]:
            raise TypeError(f"{cls.__name__}: uncompiled code would find np.record's own {', '.join(clashes)}")
        # Only `np.record` gives uncompiled code its fields as attributes, but it forgets their alignment when it is
        # nested. So a plain twin works out the offsets.
        cls._twin = np.dtype(
            [(name, getattr(kind, "_twin", kind), shape) for name, (kind, shape) in fields.items()], True
        )
        layout = {
            "names": list(fields),
            "formats": [np.dtype((kind, shape)) for kind, shape in fields.values()],
            "offsets": [offset for _, offset, *_ in (cls._twin.fields or {}).values()],
            "itemsize": cls._twin.itemsize,
        }
        cls.dtype = np.dtype((np.record, layout))

    @classmethod
    def zeros(cls, count: int = 1) -> NDArray[Any]:
        return np.zeros(count, cls.dtype)


def copy_records(records: NDArray[Any]) -> NDArray[Any]:
    """A copy made of the bytes: NumPy's own `copy` goes field by field, which is many times slower."""
    return np.frombuffer(bytearray(records.view(np.uint8)), records.dtype)


def take_records(records: NDArray[Any], indices: NDArray[np.int64]) -> NDArray[Any]:
    """`records[indices]`, likewise made of the bytes."""
    return record_bytes(records)[indices].view(records.dtype)[:, 0]


def record_bytes(records: NDArray[Any]) -> NDArray[np.uint8]:
    """A view with a row for each record."""
    return records.view(np.uint8).reshape(-1, records.itemsize)
