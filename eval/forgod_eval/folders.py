"""The folder of a long job. It records which job it holds, and is never overwritten or mixed with another's."""

import hashlib
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, PlainSerializer, ValidationError

from forgod_env import BadInputError
from forgod_env.files import read_yaml, write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.locking import locked
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.validation import Model, refuse_newer, validate
from forgod_eval.audit.budget import AuditBudget

#: The work so far, from which a job that was stopped goes on.
JOURNAL = "journal.json"
REPORT = "report.html"
#: A job that was stopped early may have written nothing else.
_RECORDS = ("audit.json", "compare.json", "tune.json")

WholeRuleset = Annotated[Ruleset, BeforeValidator(lambda rules: load_ruleset(rules)), PlainSerializer(Ruleset.to_dict)]


def formerly(stored: str, name: str) -> Any:
    """Annotates the field `name`, which format 1 has under the key `stored`."""
    return Field(validation_alias=AliasChoices(name, stored))


class JobRecord(Model):
    """What makes one job another."""

    format: Annotated[int, Field(ge=1)] = 1
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    budget: AuditBudget

    def differences(self, stored: Self) -> list[str]:
        """The settings in which a folder's record, of any format, is another job's."""
        return [key for key, value in self if key != "format" and getattr(stored, key) != value]


R = TypeVar("R", bound=JobRecord)
J = TypeVar("J", bound=BaseModel)


def read_json(path: Path, model: type[J]) -> J:
    """Read a JSON file that forgod wrote, and that no person edits."""
    try:
        return model.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise BadInputError(f"{path}: is damaged: {error.errors()[0]['msg']}") from None


@dataclass(frozen=True)
class RunFolder(Generic[R, J]):
    """How one command keeps its work."""

    command: str
    #: The job's name with its article, such as "an audit".
    job: str
    record: type[R]
    journal: type[J]
    #: The files and folders that it writes, other than its record, its journal and its report.
    written: Sequence[str]

    @property
    def record_file(self) -> str:
        return f"{self.command}.json"

    def folder_for(self, record: R) -> Path:
        """The default folder: the same for the same job, and another for any other."""
        return Path("runs", f"{self.command}-{hashlib.sha256(record.model_dump_json().encode()).hexdigest()[:8]}")

    def read_record(self, folder: Path) -> R:
        if not (path := folder / self.record_file).exists():
            raise BadInputError(f"{folder}: is not the folder of {self.job}: it has no {self.record_file}")
        data = read_yaml(path)
        refuse_newer(data.get("format"), self.record.model_fields["format"].default, str(path))
        return validate(self.record, data, str(path))

    def read_journal(self, folder: Path) -> J:
        return read_json(folder / JOURNAL, self.journal) if (folder / JOURNAL).exists() else self.journal()

    def save_journal(self, folder: Path, journal: J) -> None:
        write_atomically(folder / JOURNAL, journal.model_dump_json())

    @contextmanager
    def own(self, folder: Path, record: R, kept: Collection[str] = ()) -> Iterator[None]:
        """Hold the folder for this job and keep other processes out. The `kept` keys stay as the folder has them."""
        lock, busy = folder / f".forgod-{self.command}.lock", f"{self.job} is already running there"
        with locked(lock, lambda: self._check(folder, record), owner=self.job, busy=busy):
            self._check(folder, record)
            if (folder / self.record_file).exists():
                record = record.model_copy(update={key: getattr(self.read_record(folder), key) for key in kept})
            write_atomically(folder / self.record_file, record.model_dump_json(indent=2) + "\n")
            yield

    def _check(self, folder: Path, record: R) -> None:
        if (folder / self.record_file).exists():
            changed = record.differences(self.read_record(folder))
            reason = changed and f"holds {self.job} that differs in {', '.join(changed)}"
        else:
            taken = [name for name in (*self.written, *_RECORDS, JOURNAL, REPORT) if os.path.lexists(folder / name)]
            reason = taken and f"holds {', '.join(taken)}, which {self.job} would overwrite or mix with"
        if reason:
            raise BadInputError(f"{folder}: {reason}; choose another folder")
