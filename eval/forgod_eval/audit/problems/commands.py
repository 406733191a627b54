"""The commands that try to mend a problem. They are run where the audit's other commands are."""

import re
from collections.abc import Sequence
from pathlib import Path

from forgod_core.shell import shell_command
from forgod_eval.audit.folder import RULES, AuditFolder
from forgod_eval.folders import TUNED
from forgod_eval.keys import KeyValues, settings_of


def tune_command(folder: AuditFolder, problem: str, targets: Sequence[str]) -> str | None:
    if not targets:
        return None
    # A tuning starts only from a finished audit, and otherwise runs its own.
    start = ["--audit", folder.here] if folder.journal.complete else []
    options = ["--rules", folder.here / RULES, *start, "--fix", *targets, "--out", _tuning(folder, problem)]
    return _command(folder, "tune", options)


def compare_command(folder: AuditFolder, problem: str, targets: Sequence[str], guess: KeyValues) -> str | None:
    """It judges the first guess. Without one, it judges what the tuning found."""
    rules = folder.here / RULES
    if guess:
        return _command(folder, "compare", [rules, rules, *(w for each in settings_of(guess) for w in ("--set", each))])
    return _command(folder, "compare", [rules, _tuning(folder, problem) / TUNED]) if targets else None


def _tuning(folder: AuditFolder, problem: str) -> Path:
    return folder.here / "tunings" / re.sub(r"\W", "-", problem)


def _command(folder: AuditFolder, name: str, options: Sequence[object]) -> str:
    return shell_command(["forgod", name, *options, "--players", folder.record.players, *folder.env_options()])
