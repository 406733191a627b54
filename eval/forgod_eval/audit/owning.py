"""Makes a folder an audit's own, and keeps it from being overwritten or mixed with another's."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.folder import RECORD, RULES, WRITTEN, Folder, Record
from forgod_train.locking import locked

_LOCK = ".forgod-audit.lock"


@contextmanager
def own_folder(out: Path, record: Record) -> Iterator[Folder]:
    """Other audits are kept out while it lasts."""
    check = partial(_check, out, record)
    with locked(out / _LOCK, check, owner="an audit", busy="another audit is running there"):
        check()
        write_atomically(out / RECORD, record.model_dump_json(indent=2) + "\n")
        if not (out / RULES).exists():
            write_atomically(out / RULES, record.rules.to_yaml())
        yield Folder.open(out)


def _check(out: Path, record: Record) -> None:
    def refuse(reason: str) -> BadInputError:
        return BadInputError(f"{out}: {reason}; choose another folder")

    if not (out / RECORD).exists():
        if taken := [name for name in WRITTEN if os.path.lexists(out / name)]:
            raise refuse(f"holds {', '.join(taken)}, which an audit would overwrite")
        return
    found = Folder.open(out).record
    if changed := [key for key, value in record if getattr(found, key) != value]:
        raise refuse(f"holds an audit that differs in {', '.join(changed)}")
    if (out / RULES).exists() and load_ruleset(out / RULES) != record.rules:
        raise refuse(f"its {RULES} has been changed since the audit began")
