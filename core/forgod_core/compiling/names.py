"""Enumerations that compiled code counts by, and that files spell in lower case."""

from enum import IntEnum
from typing import Self


class Name(IntEnum):
    @property
    def word(self) -> str:
        return self.name.lower()

    @classmethod
    def words(cls) -> list[str]:
        return [member.word for member in cls]

    @classmethod
    def of(cls, word: str) -> Self:
        return cls[word.upper()]
