"""The game's names as a schema's values."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from forgod_core.compiling.names import Name
from forgod_env.names import HeroClass, Side, Skill, Stat


@dataclass(frozen=True)
class Word:
    """`Annotated[Stat, Word(Stat)]` reads a member's word, in any letter case, and writes it back."""

    names: type[Name]

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        spellings = {word.lower(): word for word in self.names.words()}

        def spell(value: object) -> object:
            if isinstance(value, self.names):
                return value.word
            return spellings.get(value.lower(), value) if isinstance(value, str) else value

        return core_schema.no_info_after_validator_function(
            self.names.of,
            core_schema.no_info_before_validator_function(spell, core_schema.literal_schema(self.names.words())),
            serialization=core_schema.plain_serializer_function_ser_schema(spell),
        )


ClassWord = Annotated[HeroClass, Word(HeroClass)]

SideWord = Annotated[Side, Word(Side)]
SkillWord = Annotated[Skill, Word(Skill)]
StatWord = Annotated[Stat, Word(Stat)]
