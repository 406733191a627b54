"""From what a person types to the choice that is meant."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from forgod_core.errors import IllegalMoveError
from forgod_core.mistakes import did_you_mean
from forgod_cult.game import Game
from forgod_cult.play.choices import Choice
from forgod_cult.render.words import listed

_SHORTEST_PREFIX = 2
#: More words than any choice is spelled with.
_MOST_WORDS = 45


@lru_cache(maxsize=1024)
def normal(text: str) -> str:
    """Case, full-width forms, spacing, underscores and hyphens make no difference."""
    return " ".join(re.findall(r"\d+|[^\d\s_-]+", unicodedata.normalize("NFKC", text).casefold()))


def read_choice(typed: str, choices: Sequence[Choice], game: Game, commands: Iterable[str]) -> tuple[Choice, str]:
    """The legal choice that the text begins with, and the rest of the text."""
    words, legal = normal(typed).split(), game.legal_actions()
    spellings = {choice: _spellings(choice, game) for choice in choices}
    for length in range(min(len(words), _MOST_WORDS), 0, -1):
        said = " ".join(words[:length])
        exact = [each for each in choices if said == normal(each.key)] or [
            each for each in choices if said in spellings[each]
        ]
        if found := exact or [each for each in choices if _begins(said, spellings[each])]:
            return _only(said, found, legal), " ".join(words[length:])
    known = [*commands, *(spelling for each in choices for spelling in sorted(spellings[each]))]
    raise IllegalMoveError(f"There is no {typed[:60]!r} here{did_you_mean(typed[:60], known)}. Type help for help.")


def _spellings(choice: Choice, game: Game) -> set[str]:
    return set(map(normal, (choice.label, game.action_name(choice.action), *choice.aliases)))


def _begins(said: str, spellings: set[str]) -> bool:
    """Each word may be cut short, but no number."""
    pattern = " ".join(rf"{word}\b" if word.isdecimal() else rf"{re.escape(word)}\S*" for word in said.split())
    is_short = said.isascii() and len(said) < _SHORTEST_PREFIX
    return not is_short and not said.isdecimal() and any(re.match(pattern, spelling) for spelling in spellings)


def _only(said: str, found: list[Choice], legal: list[int]) -> Choice:
    allowed = [choice for choice in found if choice.action in legal]
    if len(allowed) == 1:
        return allowed[0]
    if allowed:
        raise IllegalMoveError(f"{said!r} could be {listed((choice.label for choice in allowed), 'or')}.")
    raise IllegalMoveError("\n".join(f"Not now: {choice.label}, since {choice.obstacle}." for choice in found))
