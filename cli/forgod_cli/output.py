"""Results go to standard output, and progress to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from forgod_cli.streams import one_line, text_only, unfiltered

if TYPE_CHECKING:
    from pydantic import BaseModel
    from rich.console import Console

_SECONDS_A_LINE = 10


def say(*lines: object, aside: bool = False) -> None:
    """Print each as one line, whatever the names in it may hold. `aside` is for what is no result."""
    print(*map(one_line, lines), sep="\n", file=sys.stderr if aside else sys.stdout, flush=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2, ensure_ascii=False), flush=True)


def print_findings(summary: str, report: Path, document: "BaseModel", *, as_json: bool) -> None:
    """With `as_json`, the document alone goes to standard output."""
    say(*summary.split("\n"), f"Report: {report}", aside=as_json)
    if as_json:
        print_json(document.model_dump(mode="json"))


def results_only() -> AbstractContextManager[object]:
    """While it lasts, what a user's own agent prints goes to standard error."""
    return redirect_stdout(sys.stderr)


def console(stream: TextIO) -> "Console":
    """It draws in colour, so a user's text must be `printable` before it gets there."""
    from rich.console import Console

    return Console(file=unfiltered(stream), markup=False, emoji=False, highlight=False)


def show_cursor() -> None:
    """For an exit that gives a progress bar no chance to."""
    if sys.stderr.isatty():
        print("\x1b[?25h", file=unfiltered(sys.stderr))


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function that advances the bar. The bar is drawn on a terminal only, and goes when it is done."""
    if not sys.stderr.isatty():
        yield lambda _amount: None
        return
    from rich.progress import Progress

    # The bar puts streams of its own in place, to keep what is printed above it.
    with Progress(console=console(sys.stderr), transient=True) as progress, text_only():
        task = progress.add_task(label, total=total)
        yield lambda amount: progress.advance(task, amount)


class StageLines:
    """Prints each stage as it begins, and how far it is every few seconds."""

    def __init__(self, started: float) -> None:
        self._started, self._stage, self._due = started, "", 0.0

    def __call__(self, stage: str, done: float) -> None:
        seconds = time.monotonic() - self._started
        if stage != self._stage or seconds >= self._due:
            so_far = f" {done:.0%}" if stage == self._stage else ""
            print(f"{seconds:4.0f} s  {stage}{so_far}", file=sys.stderr, flush=True)
            self._stage, self._due = stage, seconds + _SECONDS_A_LINE
