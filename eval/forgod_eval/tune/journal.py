"""What a tuning is, and all that it has done so far."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from forgod_env.validation import Model
from forgod_eval.audit.folder import Folder
from forgod_eval.folders import JOURNAL, JobRecord, WholeRuleset
from forgod_eval.tune.standing import Standings


class Record(JobRecord):
    format: Annotated[int, Field(ge=1)] = 2
    rules: WholeRuleset
    #: As the user gave them.
    keys: tuple[str, ...]
    fix: tuple[str, ...]
    #: The digest of an earlier audit to start from. In format 1, its absolute path.
    audit: str | None

    def differences(self, stored: Self) -> list[str]:
        if stored.format == 1 and stored.audit and self.audit:
            # If that audit has moved, there is only the user's word that this is it.
            digest = Folder.open(Path(stored.audit)).digest() if Path(stored.audit, JOURNAL).exists() else self.audit
            stored = stored.model_copy(update={"audit": digest})
        return super().differences(stored)


class Trial(Model):
    #: In JSON, since a change is looked up by it.
    change: str
    standings: Standings


class Stage(BaseModel):
    """One step. A tuning that was stopped takes it again with these trials, and so comes to where it was."""

    targets: tuple[str, ...]
    paths: tuple[str, ...]
    #: How many trials are proposed at once.
    wave: int
    #: Whether it only cuts the change back.
    trims: bool = False
    trials: list[Trial] = Field(default_factory=list)
    #: In JSON, once the step is over.
    change: str | None = None


class Review(Model):
    """The best change so far, among players who have had longer to adapt to it."""

    #: The steps before it.
    steps: int
    standings: Standings
    #: The claims that have been a fault at any time, and are to be cleared.
    faults: tuple[str, ...]
    #: Others, which a change has at any time made graver than those were. They are to be as they were.
    side_effects: tuple[str, ...] = ()
    #: Whether it has learners of its own. Otherwise the players are the first audit's.
    trained: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        return {key: data[key] for key in data if key != "players"} if isinstance(data, dict) else data


class Journal(BaseModel):
    seconds: float = 0
    #: Of an exact budget.
    games: float = 0
    review: Review | None = None
    stages: list[Stage] = Field(default_factory=list)
    searched: bool = False
