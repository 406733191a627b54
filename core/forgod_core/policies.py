"""A trained network of `forgod_core.networks`, and its file."""

import os
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Generic, Self, TypeVar

from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.networks import Shapes, Widths, have_shapes
from forgod_core.tensor_files import Arrays, policy_path, read_tensors, write_tensors
from forgod_core.validation import Model, validate

FORMAT = 1


class NetworkHeader(Model, ABC):
    format: int = FORMAT
    widths: Widths
    steps: Annotated[int, Field(ge=0)] = 0

    @property
    @abstractmethod
    def shapes(self) -> Shapes: ...


Header = TypeVar("Header", bound=NetworkHeader)


@dataclass(frozen=True, eq=False)
class NetworkPolicy(Generic[Header]):
    #: What its file says that it is, so that another game's is refused.
    kind: ClassVar[str]
    header_model: ClassVar[type[NetworkHeader]]

    name: str
    header: Header
    weights: Arrays

    def save(self, path: Path) -> None:
        write_tensors(path, self.kind, self.header.model_dump(mode="json"), self.weights)

    @classmethod
    def load(cls, source: str | os.PathLike[str], name: str | None = None) -> Self:
        """The policy in a policy file, or in a training run's folder."""
        data, arrays = read_tensors(path := policy_path(source), cls.kind, range(1, FORMAT + 1))
        header = validate(cls.header_model, data, str(path))
        if not have_shapes(arrays, header.shapes):
            raise BadInputError(f"{path}: is damaged: its arrays are no network of the sizes in its header")
        return cls(name or os.fspath(source), header, arrays)  # type: ignore[arg-type]
