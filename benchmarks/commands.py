"""Runs forgod by its command, as a user would."""

import json
import subprocess
import sys
from pathlib import Path


def forgod(*words: object) -> dict:
    """The command's JSON."""
    command = [Path(sys.executable).with_name("forgod"), *map(str, words), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
