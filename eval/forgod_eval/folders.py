"""The folder of an audit, a comparison or a tuning: its record, which says which job it is, and its journal."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar, cast

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    PlainSerializer,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    model_serializer,
)

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.folders import RunFolder
from forgod_core.games import DEFAULT_GAME, GameLike, GameSpec, find_game, is_built_in
from forgod_core.options import as_seed
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import Model, refuse_newer, validate
from forgod_eval.audit.budget import AuditBudget

#: The work so far, from which a job that was stopped goes on.
JOURNAL = "journal.json"
REPORT = "report.html"
#: The ruleset that a tuning finds.
TUNED = "tuned.yaml"
#: A job that was stopped early may have written nothing else.
_RECORDS = ("audit.json", "compare.json", "tune.json")
#: The context in which a record is written out to name its folder.
_NAMING = "naming"


def _load(rules: object, info: ValidationInfo) -> object:
    return rules if isinstance(rules, BaseRuleset) else cast(GameSpec, info.context).load_rules(rules)


def _dump(rules: BaseRuleset, info: SerializationInfo) -> dict[str, Any]:
    return rules.identity() if info.context == _NAMING else rules.to_dict()


#: A ruleset, which a file has in full. To read one takes its game as the context.
WholeRuleset = Annotated[Any, BeforeValidator(_load), PlainSerializer(_dump, return_type=Any)]


def formerly(stored: str, name: str) -> Any:
    """Annotates the field `name`, which format 1 has under the key `stored`."""
    return Field(validation_alias=AliasChoices(name, stored))


class JobRecord(Model):
    """What makes one job another."""

    format: Annotated[int, Field(ge=1)] = 1
    players: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    budget: AuditBudget
    #: The game's name, and its `digest`.
    env: str = DEFAULT_GAME
    env_digest: str | None = None

    @model_serializer(mode="wrap")
    def _without_the_default_game(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A default folder is named after its record, and the first records named no game."""
        data: dict[str, Any] = dump(self)
        return {key: data[key] for key in data if self.env != DEFAULT_GAME or key not in ("env", "env_digest")}

    def differences(self, stored: Self) -> list[str]:
        """The settings in which a folder's record, of any format, is another job's."""
        keys = [key for key, value in self if key != "format" and getattr(stored, key) != value]
        return [key.replace("env_digest", "the game's code") for key in keys if key != "env_digest" or len(keys) == 1]


def job_of(game: GameSpec, rules: BaseRuleset, players: int | None, seed: int, budget: AuditBudget) -> dict[str, Any]:
    """The checked fields of a `JobRecord`."""
    identity = {"env": game.name, "env_digest": game.digest(rules)}
    return identity | {"players": game.count_players(rules, players), "seed": int(as_seed(seed)), "budget": budget}


R = TypeVar("R", bound=JobRecord)
J = TypeVar("J", bound=BaseModel)


def read_json(path: Path, model: type[J]) -> J:
    """Read a JSON file that forgod wrote, and that no person edits."""
    try:
        return model.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise BadInputError(f"{path}: is damaged: {error.errors()[0]['msg']}") from None


def read_journal(folder: Path, journal: type[J]) -> J:
    return read_json(folder / JOURNAL, journal) if (folder / JOURNAL).exists() else journal()


def save_journal(folder: Path, journal: BaseModel) -> None:
    write_atomically(folder / JOURNAL, journal.model_dump_json())


class JobFolder(RunFolder, Generic[R]):
    """A run folder whose record is a `JobRecord`."""

    def __init__(self, command: str, job: str, record: type[R], written: Sequence[str]) -> None:
        """`written` are the files and folders that it writes, other than its record, its journal and its report."""
        super().__init__(command, job, f"{command}.json", (*written, *_RECORDS, JOURNAL, REPORT))
        self._record = record

    def folder_for(self, record: R) -> Path:
        """The default folder: the same for the same job, and another for any other."""
        identity = record.model_dump_json(context=_NAMING)
        return Path("runs", f"{self.command}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}")

    def game_of(self, folder: Path, env: GameLike = None) -> GameSpec:
        """The game of the folder's job. One that is a user's own code has to be given as `env`."""
        name = str(self._data(folder).get("env", DEFAULT_GAME))
        if env is None and not is_built_in(name):
            raise BadInputError(f"{folder}: a name in a file never runs code, so give its game again: --env {name}")
        if (game := find_game(name if env is None else env)).name != name:
            raise BadInputError(
                f"{folder}: holds {self.job} of the game {name}, not {game.name}; choose another folder"
            )
        return game

    def read_record(self, folder: Path, env: GameLike = None) -> R:
        data, source = self._data(folder), str(folder / self.record_file)
        refuse_newer(data.get("format"), self._record.model_fields["format"].default, source)
        return validate(self._record, data, source, context=self.game_of(folder, env))

    @contextmanager
    def own(self, folder: Path, record: R, game: GameSpec, kept: Collection[str] = ()) -> Iterator[None]:
        """Hold the folder for this job. The `kept` keys stay as the folder has them."""

        def objection() -> str | None:
            changed = record.differences(self.read_record(folder, game))
            return f"holds {self.job} that differs in {', '.join(changed)}" if changed else None

        with self.hold(folder, objection) as has_begun:
            stored = {key: getattr(self.read_record(folder, game), key) for key in kept if has_begun}
            write_atomically(
                folder / self.record_file, record.model_copy(update=stored).model_dump_json(indent=2) + "\n"
            )
            yield

    def _data(self, folder: Path) -> dict[str, Any]:
        if not (path := folder / self.record_file).exists():
            raise BadInputError(f"{folder}: is not the folder of {self.job}: it has no {self.record_file}")
        return read_yaml(path)
