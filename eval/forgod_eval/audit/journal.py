"""All that an audit has done so far. A stopped one goes on from it, and the report is made from it alone."""

from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from forgod_agents.lookup import CHAMPIONS
from forgod_eval.audit.claims.context import TestPlan
from forgod_eval.audit.populations.psro import Round
from forgod_eval.audit.proof.probes import Evidence
from forgod_eval.audit.survey.examining import Examination
from forgod_eval.audit.survey.summary import LearnedSummary, ScriptedSummary
from forgod_eval.folders import formerly


class LearnedJournal(BaseModel):
    first_look: dict[str, Evidence] | None = None
    #: The rounds of each population.
    rounds: list[list[Round]] = Field(default_factory=lambda: [[Round()] for _ in CHAMPIONS])
    plans: list[TestPlan] = Field(default_factory=list)
    summary: LearnedSummary | None = None
    #: The examination of each of the user's agents, in their order.
    examinations: list[Examination] = Field(default_factory=list)
    proof: dict[str, Evidence] = Field(default_factory=dict)


class AuditJournal(BaseModel):
    """An audit's work so far. The rounds, summary and evidence at this level are the scripted population's."""

    #: The time that the work in it took.
    seconds: float = 0
    rounds: list[Round] = Field(default_factory=lambda: [Round()], min_length=1)
    #: The evidence of a first look among the presets, which only format 1 took.
    first_look: dict[str, Evidence] | None = None
    summary: Annotated[ScriptedSummary | None, formerly("scouting", "summary")] = None
    proof: dict[str, Evidence] = Field(default_factory=dict)
    #: The learned populations' work. None in a format 1 audit that had reached its survey: its scripted players decide.
    learned: LearnedJournal | None = None
    #: The `seconds` at which each proof that has begun is over, under a timed budget.
    deadlines: dict[str, float] = Field(default_factory=dict)
    complete: bool = False
    #: Whether the minutes ran out before the proof.
    out_of_time: bool = False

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
        """The evidence of the proof that gives the verdicts."""
        return self.learned.proof if self.learned else self.proof
