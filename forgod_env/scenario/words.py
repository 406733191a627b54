"""The words that depend on the ruleset, as a schema's values."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, PlainSerializer, ValidationInfo

from forgod_core.mistakes import did_you_mean, show
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.ruleset.schema import default_ruleset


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
