"""Draws in a process of its own: Matplotlib's set-up is global, and is the user's."""

import json
import os
import subprocess
import sys
from pathlib import Path

from forgod_core.errors import BadInputError


def plot_apart(script: Path, data: object, failure: str) -> bytes:
    """What the script writes, given the data as JSON. `failure` begins the error if it fails."""
    environment = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
    environment |= {"MATPLOTLIBRC": os.devnull, "PYTHONPATH": os.pathsep.join(filter(os.path.isabs, sys.path))}
    drawn = subprocess.run(
        [sys.executable, "-P", script],
        input=json.dumps(data).encode(),
        capture_output=True,
        cwd=script.parent,  # A matplotlibrc in the working directory would come first.
        env=environment,
    )
    if drawn.returncode:
        reason = drawn.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise BadInputError(f"{failure}: {reason}")
    return drawn.stdout
