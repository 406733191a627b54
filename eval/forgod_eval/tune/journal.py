"""What a tuning is, and all that it has done so far."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from forgod_core.validation import Model
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.folders import JOURNAL, JobRecord, WholeRuleset, formerly
from forgod_eval.tune.scoring import ClaimScores

_Scores = Annotated[ClaimScores, formerly("standings", "scores")]


class TuningRecord(JobRecord):
    format: Annotated[int, Field(ge=1)] = 2
    rules: WholeRuleset
    #: The `--key` and `--fix` options, as the user gave them.
    keys: tuple[str, ...]
    fix: tuple[str, ...]
    #: The digest of an earlier audit to start from. In format 1, its absolute path.
    audit: str | None

    def differences(self, stored: Self) -> list[str]:
        if stored.format == 1 and stored.audit and self.audit:
            # If that audit has moved, there is only the user's word that this is it.
            digest = (
                AuditFolder.open(Path(stored.audit)).digest() if Path(stored.audit, JOURNAL).exists() else self.audit
            )
            stored = stored.model_copy(update={"audit": digest})
        return super().differences(stored)


class Trial(Model):
    #: The change as JSON text, since a trial is looked up by it.
    change: str
    scores: _Scores


class StepJournal(BaseModel):
    """One step. A tuning that was stopped takes it again with these trials, and so comes to where it was."""

    targets: tuple[str, ...]
    paths: tuple[str, ...]
    #: How many trials are proposed at once.
    wave: int
    #: Whether it only cuts the change back.
    trims: bool = False
    trials: list[Trial] = Field(default_factory=list)
    #: The whole change as JSON text, once the step is over.
    change: str | None = None


class Review(Model):
    """The best change so far, among players who have had longer to adapt to it."""

    #: The steps before it.
    steps: int
    scores: _Scores
    #: The claims that have been a fault at any time, and are to be cleared.
    faults: tuple[str, ...]
    #: Other claims, which a change has at any time made graver than the faults were. They are to be as they were.
    side_effects: tuple[str, ...] = ()
    #: Whether it has learners of its own. Otherwise the players are the first audit's.
    trained: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        return {key: data[key] for key in data if key != "players"} if isinstance(data, dict) else data


class TuningJournal(BaseModel):
    seconds: float = 0
    #: The games that have been spent of an exact budget.
    games: float = 0
    review: Review | None = None
    stages: list[StepJournal] = Field(default_factory=list)
    searched: bool = False
    #: The share of the minutes that the search left unspent, which goes to the fresh audit.
    spare: float = 0
