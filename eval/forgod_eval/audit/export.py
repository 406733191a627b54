"""Games as CSV, for pandas or a spreadsheet. Every cell is a number, or a word that forgod chose."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import Any

from numpy.typing import NDArray

Columns = Mapping[str, NDArray[Any]]


def as_csv(parts: Iterable[Columns]) -> str:
    """The parts as the text of one CSV file. They must have the same columns."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for columns in parts:
        if not text.tell():
            writer.writerow(columns)
        writer.writerows(zip(*(column.tolist() for column in columns.values()), strict=True))
    return text.getvalue()
