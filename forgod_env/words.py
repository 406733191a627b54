"""The game's names as a schema's values."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, GetCoreSchemaHandler, PlainSerializer, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from forgod_core.compiling.names import Name
from forgod_core.mistakes import did_you_mean, show
from forgod_env.names import HeroClass, Side, Skill, Stat
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.ruleset.schema import default_ruleset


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


def ruleset_of(info: ValidationInfo) -> Ruleset:
    """The ruleset that is the context of a validation, or else the game as written."""
    return info.context if isinstance(info.context, Ruleset) else default_ruleset()


def word_among(words: Collection[str], value: object) -> str:
    if not isinstance(value, str) or value.lower() not in words:
        raise ValueError(f"must be one of {', '.join(words)}, not {show(value)}{did_you_mean(value, words)}")
    return value.lower()


def _named(section: str, value: object, info: ValidationInfo) -> object:
    by_word = getattr(ruleset_of(info), section).by_word
    return by_word[word_among(by_word, value)]


if TYPE_CHECKING:
    CardWord = CardKind
    MonsterWord = MonsterKind
else:
    _AS_WORD = PlainSerializer(lambda named: named.word)
    CardWord = Annotated[Any, AfterValidator(lambda value, info: _named("cards", value, info)), _AS_WORD]
    MonsterWord = Annotated[Any, AfterValidator(lambda value, info: _named("monsters", value, info)), _AS_WORD]
