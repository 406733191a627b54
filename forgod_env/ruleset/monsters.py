"""The vocabulary of monsters: their figures, and abilities that each have an occasion."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from forgod_core.validation import Model
from forgod_env.limits import MAX_MONSTERS, MONSTER_DICE
from forgod_env.names import Ability, Occasion
from forgod_env.ruleset.content import Content, Named, Sheet, is_removed, one_of
from forgod_env.ruleset.figures import FewOfferings, Figure, Hp, Multiplier

DiePosition = Annotated[int, Field(ge=1, le=MONSTER_DICE)]

if TYPE_CHECKING:
    When = str
else:
    When = one_of(*Occasion.words())

#: The occasions that compare the monster's sum with a figure.
ON_A_SUM = Occasion.AT_LEAST, Occasion.AT_MOST, Occasion.EXACTLY


class Lasting(Model):
    """An ability that holds for as long as the monster is dead."""

    @model_validator(mode="before")
    @classmethod
    def _has_no_keys(cls, keys: object) -> object:
        if keys and not isinstance(keys, cls):
            raise ValueError("holds for as long as the monster is dead, and takes no keys: write {}")
        return keys


class Use(Model):
    when: When = Occasion.ALWAYS.word
    #: The figure for its occasion, if that is not the monster's `effect_at`.
    sum: Figure | None = None

    @property
    def occasion(self) -> Occasion:
        return Occasion.of(self.when)

    @model_validator(mode="after")
    def _sum_is_read(self) -> Self:
        if self.sum is not None and self.occasion not in ON_A_SUM:
            allowed = ", ".join(occasion.word for occasion in ON_A_SUM)
            raise ValueError(f"`sum` needs `when` to be one of {allowed}, not {self.when}")
        return self


class MeasuredUse(Use):
    amount: Figure


class Abilities(Model):
    push: Use | None = None
    regenerate: Use | None = None
    heal: MeasuredUse | None = None
    ward: Use | None = None
    harden: Use | None = None
    spare_holy: Use | None = None
    spare_corrupt: Use | None = None
    attack_all: Use | None = None
    rage: MeasuredUse | None = None
    bind: Use | None = None
    drain: MeasuredUse | None = None
    rob: MeasuredUse | None = None
    corrupt: MeasuredUse | None = None
    quench: Lasting | None = None


def _with_keys(abilities: object) -> object:
    """An ability that is named with nothing after it has no keys. A misspelt one stays, to be refused."""
    if not isinstance(abilities, dict):
        return abilities
    kept = {word: keys for word, keys in abilities.items() if not (is_removed(keys) and word in Abilities.model_fields)}
    return {word: {} if keys is None else keys for word, keys in kept.items()}


class MonsterKeys(Sheet):
    """docs/content.md explains each key."""

    lair: Annotated[int, Field(ge=1, le=MAX_MONSTERS)]
    hp: Hp
    dice: Annotated[tuple[DiePosition, ...], Field(min_length=1, max_length=MONSTER_DICE)]
    offerings: FewOfferings = FewOfferings()
    revives_at: Figure
    effect: bool = True
    effect_at: Figure | None = None
    heal_multiplier: Multiplier = 1
    overheal: bool = False
    abilities: Annotated[Abilities, BeforeValidator(_with_keys)] = Abilities()

    def can(self, ability: Ability) -> bool:
        return self.effect and getattr(self.abilities, ability.word) is not None

    def uses(self) -> Iterator[tuple[Ability, Any]]:
        """The abilities that it has while it lives, each with its `Use`."""
        able = (ability for ability in Ability if self.can(ability) and ability != Ability.QUENCH)
        return ((ability, getattr(self.abilities, ability.word)) for ability in able)

    def threshold(self, use: Use) -> int:
        return (self.effect_at or 0) if use.sum is None else use.sum

    @field_validator("effect", mode="before")
    @classmethod
    def _is_no_ability(cls, effect: object) -> object:
        if effect in Ability.words():
            raise ValueError(f"must be true or false; to give it this effect, write `abilities: {{{effect}: {{}}}}`")
        return effect

    @field_validator("dice")
    @classmethod
    def _distinct(cls, positions: tuple[int, ...]) -> tuple[int, ...]:
        if len(set(positions)) < len(positions):
            raise ValueError(f"must be different positions from 1 to {MONSTER_DICE}, not {list(positions)}")
        return tuple(sorted(positions))

    @model_validator(mode="after")
    def _sums_are_given(self) -> Self:
        for ability, use in self.uses():
            if use.occasion in ON_A_SUM and use.sum is None and self.effect_at is None:
                raise ValueError(f"abilities.{ability.word} is used `{use.when}` a sum, so give `sum` or `effect_at`")
        return self


class MonsterKind(Named[MonsterKeys]):
    """Its slot follows from the digit of its lair."""


def seat_monsters(sheets: Mapping[str, MonsterKeys]) -> Content[MonsterKind]:
    words: dict[int, str] = {}
    for word, sheet in sheets.items():
        if words.setdefault(sheet.lair, word) != word:
            raise ValueError(f"{words[sheet.lair]} and {word} cannot both have the lair {sheet.lair}")
    return Content([MonsterKind(lair - 1, word, sheets[word]) for lair, word in words.items()])
