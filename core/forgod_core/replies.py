"""From what a language model replies to the move that it means."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import compress

from forgod_core.errors import IllegalMoveError
from forgod_core.mistakes import did_you_mean

MAX_REPLY = 100_000
_QUOTED = 80
_LABEL = re.compile(r"\A\W*(?:my |final )?(?:move|action|answer)\W*:", re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
#: A number keeps its sign, unless that is a hyphen within a name.
_WORD = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


def read_move(reply: str, legal: Collection[str], known: Iterable[str] = ()) -> str:
    """The legal move on the reply's last line. `IllegalMoveError` says what is wrong, in words for the model.

    A move that is `known`, but not legal, is not taken for a misspelling of another.
    """
    if len(reply) > MAX_REPLY:
        raise IllegalMoveError(f"Your reply is over {MAX_REPLY:,} characters long.")
    lines = [line.strip() for line in reply.splitlines() if _words(line) and not _FENCE.fullmatch(line.strip())]
    moves, (*earlier, last) = _by_words(legal), lines or [reply.strip()]
    if not (meant := _meant(last, moves)):
        quoted = last[:_QUOTED]
        hint = "" if _meant(last, _by_words(known)) else did_you_mean(quoted, legal)
        raise IllegalMoveError(f"{quoted!r} is not a legal move now{hint}.")
    is_final = bool(_LABEL.match(last))
    others = [] if is_final else [move for line in earlier for move in _meant(line, moves)]
    if len(named := list(dict.fromkeys(others + meant))) > 1:
        raise IllegalMoveError(f"Your reply names more than one move: {' and '.join(map(repr, named[:2]))}.")
    return meant[0]


def read_action(reply: str, names: Sequence[str], mask: Iterable[object]) -> int:
    """The same as an index, given each action's text and whether it is legal."""
    return names.index(read_move(reply, list(compress(names, mask)), names))


def _by_words(moves: Iterable[str]) -> dict[tuple[str, ...], list[str]]:
    found: dict[tuple[str, ...], list[str]] = {}
    for move in moves:
        found.setdefault(_words(move), []).append(move)
    return found


def _meant(line: str, moves: dict[tuple[str, ...], list[str]]) -> list[str]:
    """The line may have a label before the move, and the list's note in brackets after it."""
    for text in (line, bare := _LABEL.sub("", line), bare.partition("(")[0]):
        if found := moves.get(_words(text)):
            return [text.strip()] if text.strip() in found else found
    return []


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).casefold().translate(_DASHES)))
