"""All that an audit of For God has done so far."""

from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from forgod_agents.lookup import CHAMPIONS
from forgod_eval.audit.folder import AuditJournal
from forgod_eval.audit.proof.probes import Evidence
from forgod_eval.audit.psro import PsroRound
from forgod_eval.folders import formerly
from forgod_plugin.audit.claims.context import TestPlan
from forgod_plugin.audit.populations.scripted import ScriptedRound
from forgod_plugin.audit.survey.examining import Examination
from forgod_plugin.audit.survey.summary import LearnedSummary, ScriptedSummary


class LearnedJournal(BaseModel):
    first_look: dict[str, Evidence] | None = None
    #: The rounds of each population.
    rounds: list[list[PsroRound]] = Field(default_factory=lambda: [[PsroRound()] for _ in CHAMPIONS])
    plans: list[TestPlan] = Field(default_factory=list)
    summary: LearnedSummary | None = None
    #: The examination of each of the user's agents, in their order.
    examinations: list[Examination] = Field(default_factory=list)
    proof: dict[str, Evidence] = Field(default_factory=dict)


class ForGodJournal(AuditJournal):
    """The rounds and the summary at this level are the scripted population's."""

    rounds: list[ScriptedRound] = Field(default_factory=lambda: [ScriptedRound()], min_length=1)
    #: The evidence of a first look among the presets, which only format 1 took.
    first_look: dict[str, Evidence] | None = None
    summary: Annotated[ScriptedSummary | None, formerly("scouting", "summary")] = None
    #: The learned populations' work. None in a format 1 audit that had reached its survey: its scripted players decide.
    learned: LearnedJournal | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        learned = self.learned
        if (self.proof and not self.summary) or (learned and learned.proof and not learned.summary):
            raise ValueError("it has a proof, but no survey")
        if learned and (len(learned.rounds) != len(CHAMPIONS) or (learned.summary and not self.summary)):
            raise ValueError("it lacks a population")
        return self

    @property
    def deciding(self) -> dict[str, Evidence]:
        return self.learned.proof if self.learned else self.proof
