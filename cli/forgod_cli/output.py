"""Results go to standard output, and progress to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout


def print_json(document: object) -> None:
    # Not escaped to ASCII, because YAML, which reads it back as a scenario or ruleset, has no surrogate pairs.
    print(json.dumps(document, indent=2, ensure_ascii=False))


def results_only() -> AbstractContextManager[object]:
    """While it lasts, what a user's own agent prints goes to standard error."""
    return redirect_stdout(sys.stderr)


def show_cursor() -> None:
    """For an exit that gives a progress bar no chance to."""
    if sys.stderr.isatty():
        print("\x1b[?25h", file=sys.stderr)


@contextmanager
def progress_bar(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function that advances the bar. The bar is drawn on a terminal only, and goes when it is done."""
    if not sys.stderr.isatty():
        yield lambda _amount: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(label, total=total)
        yield lambda amount: progress.advance(task, amount)
