"""Results go to standard output, and progress to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout, suppress
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, TextIO

from forgod_cli.streams import text_only, unfiltered
from forgod_core.printable import printable

if TYPE_CHECKING:
    from pydantic import BaseModel
    from rich.console import Console

_SECONDS_A_LINE = 10


def say(*lines: object, aside: bool = False) -> None:
    """Print each as one line, whatever the names in it may hold. `aside` is for what is no result."""
    print(
        "".join(f"{printable(line)}\n" for line in lines), end="", file=sys.stderr if aside else sys.stdout, flush=True
    )


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2, ensure_ascii=False), flush=True)


def print_findings(summary: str, report: Path, document: "BaseModel", *, as_json: bool) -> None:
    """Print the summary and the report's path. With `as_json`, the document alone goes to standard output."""
    say(*summary.split("\n"), f"Report: {report}", aside=as_json)
    if as_json:
        print_json(document.model_dump(mode="json"))


def results_only() -> AbstractContextManager[object]:
    """A context in which what a user's own agent prints goes to standard error."""
    return redirect_stdout(sys.stderr)


def console(stream: TextIO) -> "Console":
    """A console that draws in colour, so a user's text must be `printable` before it gets there."""
    from rich.console import Console

    return Console(file=unfiltered(stream), markup=False, emoji=False, highlight=False)


def show_cursor() -> None:
    """Show the cursor again, on an exit that gives a progress bar no chance to."""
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


@contextmanager
def stage_lines(started: float) -> Iterator[Callable[[str, float], None]]:
    """Gives a `progress` that prints each stage as it begins. Every few seconds the stage is printed again."""
    stage, done, is_over = "Starting", 0.0, Event()

    def show(so_far: str = "") -> None:
        say(f"{time.monotonic() - started:4.0f} s  {stage}{so_far}", aside=True)

    def progress(now: str, share: float) -> None:
        nonlocal stage, done
        is_new, stage, done = now != stage, now, share
        if is_new:
            show()

    def keep_showing() -> None:
        with suppress(OSError):
            while not is_over.wait(_SECONDS_A_LINE):
                show(f" {done:.0%}")

    Thread(target=keep_showing, daemon=True).start()
    try:
        yield progress
    finally:
        is_over.set()
