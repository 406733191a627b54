"""All that an audit has done so far. A stopped one goes on from it, and the report is made from it alone."""

from typing import Self

from pydantic import BaseModel, Field, model_validator

from forgod_agents.finding import CHAMPIONS
from forgod_eval.audit.bench import Leads
from forgod_eval.audit.examining import Examination
from forgod_eval.audit.probes import Evidence
from forgod_eval.audit.psro import Round
from forgod_eval.audit.scouting import LearnedScouting, Scouting


class LearnedJournal(BaseModel):
    first_look: dict[str, Evidence] | None = None
    #: Each has an entry for each population.
    rounds: list[list[Round]] = Field(default_factory=lambda: [[Round()] for _ in CHAMPIONS])
    leads: list[Leads] = Field(default_factory=list)
    scouting: LearnedScouting | None = None
    #: Of the user's agents, in their order.
    examinations: list[Examination] = Field(default_factory=list)
    proof: dict[str, Evidence] = Field(default_factory=dict)


class Journal(BaseModel):
    """Its own rounds, scouting and evidence are the scripted population's."""

    #: The time that the work in it took.
    seconds: float = 0
    rounds: list[Round] = Field(default_factory=lambda: [Round()], min_length=1)
    #: Only format 1 took its first look among the presets.
    first_look: dict[str, Evidence] | None = None
    scouting: Scouting | None = None
    proof: dict[str, Evidence] = Field(default_factory=dict)
    #: None in an audit of format 1 that had got as far as its survey. There the scripted players decide.
    learned: LearnedJournal | None = None
    #: By the clock, the `seconds` at which each proof that has begun is over.
    deadlines: dict[str, float] = Field(default_factory=dict)
    complete: bool = False
    #: Whether the minutes ran out before the proof.
    out_of_time: bool = False

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        learned = self.learned
        if (self.proof and not self.scouting) or (learned and learned.proof and not learned.scouting):
            raise ValueError("it has a proof, but no survey")
        if learned and (len(learned.rounds) != len(CHAMPIONS) or (learned.scouting and not self.scouting)):
            raise ValueError("it lacks a population")
        return self

    @property
    def deciding(self) -> dict[str, Evidence]:
        """The evidence of the proof that gives the verdicts."""
        return self.learned.proof if self.learned else self.proof
