"""All that an audit has done so far. A stopped one goes on from it, and the report is made from it alone."""

from typing import Self

from pydantic import BaseModel, Field, model_validator

from forgod_agents import Strategy
from forgod_eval.audit.document import Hunt
from forgod_eval.audit.probes import Evidence
from forgod_eval.audit.scouting import Scouting


class Round(BaseModel):
    """Of hunts. Both maps are by hunter."""

    hunts: dict[str, Hunt] = Field(default_factory=dict)
    finds: dict[str, Strategy] = Field(default_factory=dict)
    #: The weights once its finds have joined, which is the last thing that it does.
    field: dict[str, float] | None = None


class Journal(BaseModel):
    #: The time that the work in it took.
    seconds: float = 0
    #: The first has no hunts: its field is made of the presets.
    rounds: list[Round] = Field(default_factory=lambda: [Round()], min_length=1)
    first_look: dict[str, Evidence] | None = None
    scouting: Scouting | None = None
    proof: dict[str, Evidence] = Field(default_factory=dict)
    complete: bool = False
    #: Whether the minutes ran out before the proof.
    out_of_time: bool = False

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.proof and not self.scouting:
            raise ValueError("it has a proof, but no survey")
        return self
