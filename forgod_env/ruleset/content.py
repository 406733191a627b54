"""What cards and monsters share: their words and names, and their slots in the engine's tables."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator

from forgod_core.printable import printable
from forgod_core.validation import AnyCase, Model
from forgod_env.names import HeroClass, Shape, Side, Skill, Stat, Terrain

#: In place of a card's, a monster's or an ability's keys, this takes it out of the game.
REMOVED = "removed"
#: The value of a condition that always holds, and of a cost or reward that is absent.
ANY, NOTHING = "any", "none"

MAX_WORD, MAX_NAME = 32, 40

_OF_RULES = "aim setup turn level attack skills train trade heal cards monsters loot corruption death sword home bound"
#: An audit's claims are about these as they are about cards and monsters.
_OF_AUDITS = (
    "betrayer generalist guardian martyr pilgrim rusher slayer sniper all_rounder angel_runner demon_runner "
    "sprinter warden staller accomplice learner exploiter explorer field dying"
)
RESERVED = frozenset(
    [
        *(word for names in (HeroClass, Shape, Side, Skill, Stat, Terrain) for word in names.words()),
        *f"{_OF_RULES} {_OF_AUDITS} {ANY} {NOTHING} {REMOVED}".split(),
    ]
)


def _check_word(word: str) -> str:
    if len(word) > MAX_WORD or not re.fullmatch(r"[^\W\d_]\w*", word):
        raise ValueError(
            f"the key must be a word of at most {MAX_WORD} letters, digits and _, which begins with a letter; "
            "any other text goes in its `name`"
        )
    if word in RESERVED or re.fullmatch(r"p\d", word):
        raise ValueError("this key means something else in the game; choose another, and give it this as its `name`")
    return word


def _check_name(name: str) -> str:
    if len(name) > MAX_NAME or printable(name) != name or re.search(r"[{}\t]", name):
        raise ValueError(f"must be one line of at most {MAX_NAME} characters, without {{ or }}")
    return name.strip()


Key = Annotated[str, AfterValidator(_check_word)]
Title = Annotated[str, AfterValidator(_check_name)]


def one_of(*words: str) -> Any:
    """The type of a key that takes one of these words, in any letter case."""
    return Annotated[Literal[words], AnyCase]


def _present(table: object) -> object:
    return {key: keys for key, keys in table.items() if not is_removed(keys)} if isinstance(table, dict) else table


def is_removed(keys: object) -> bool:
    return isinstance(keys, str) and keys.lower() == REMOVED


WithoutRemoved = BeforeValidator(_present)


def title_of(word: str) -> str:
    return word.replace("_", " ").title()


class Sheet(Model):
    """The keys of one card or monster."""

    #: What people call it, if that is not its key with capitals.
    name: Title = ""


S = TypeVar("S", bound=Sheet)


class Named(int, Generic[S]):
    """A kind of card or a monster of some ruleset. As a number it is its slot, which indexes the engine's arrays."""

    word: str
    sheet: S

    def __new__(cls, slot: int, word: str, sheet: S) -> Self:
        named = super().__new__(cls, slot)
        named.word, named.sheet = word, sheet
        return named

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (int(self), self.word, self.sheet)

    @property
    def title(self) -> str:
        return self.sheet.name or title_of(self.word)


N = TypeVar("N", bound=Named[Any])


class Content(Generic[N]):
    """A ruleset's cards, or its monsters. As in any other section, each one's keys are an attribute."""

    def __init__(self, kinds: list[N]) -> None:
        #: In the order of their slots, some of which may be empty.
        self.kinds = tuple(sorted(kinds))
        self.by_word: Mapping[str, N] = {kind.word: kind for kind in self.kinds}
        self._by_slot = {int(kind): kind for kind in kinds}

    @property
    def slots(self) -> int:
        """One more than the last slot in use."""
        return self.kinds[-1] + 1 if self.kinds else 0

    def words(self, slots: int) -> tuple[str, ...]:
        """The word for each of that many slots. An empty one has its number, which is no word."""
        return tuple(self[slot].word if slot in self._by_slot else f"#{slot}" for slot in range(slots))

    def __getitem__(self, slot: int) -> N:
        return self._by_slot[slot]

    def __getattr__(self, word: str) -> Any:
        if word not in vars(self).get("by_word", ()):
            raise AttributeError(word)
        return self.by_word[word].sheet

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((kind.word, kind.sheet) for kind in self.kinds)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Content({', '.join(self.by_word)})"
