"""What a raid's `findings.json` has besides the findings."""

from forgod_eval.audit.document import Document
from forgod_raid.agents import PartyFile
from forgod_raid.audit.checklist import Check
from forgod_raid.audit.survey import SkillSurvey


class RaidDocument(Document):
    #: The boss's or the run's.
    name: str
    checklist: tuple[Check, ...]
    skills: tuple[SkillSurvey, ...]
    #: The party that each hunt found, by its name in `agents/`.
    parties: dict[str, PartyFile]
    #: The steps that the learner trained, from the champion.
    learner_steps: int
    #: The keys to revise, by the id of each finding that is not cleared.
    keys: dict[str, tuple[str, ...]]
    #: A fight of the reference.
    example: str | None
    warnings: tuple[str, ...]
