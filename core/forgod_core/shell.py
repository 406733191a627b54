"""Commands for the user to paste, quoted for the user's shell."""

import os
import re
import shlex
import sys
from collections.abc import Iterable

_NEEDS_NO_QUOTES_ON_WINDOWS = re.compile(r"[\w./\\:=+-]+")
#: What cmd or PowerShell would still act on between double quotes. PowerShell takes curly quotes for straight ones.
_NEEDS_MORE_THAN_DOUBLE_QUOTES = re.compile('[%$`"\u201c-\u201e]')


def shell_command(words: Iterable[object]) -> str:
    """One line that hands a program these words, each as its `str`: for a POSIX shell, cmd or PowerShell."""
    # Git Bash and its kin set MSYSTEM.
    quote = _for_windows if sys.platform == "win32" and "MSYSTEM" not in os.environ else _for_posix
    return " ".join(quote(str(word)) for word in words)


def _for_posix(word: str) -> str:
    if word.isprintable():
        return shlex.quote(word)
    # A control character, or a byte that is not UTF-8, would not survive the screen and the clipboard.
    return "$'" + "".join(c if c.isprintable() and c not in "\\'" else _octal(c) for c in word) + "'"


def _octal(character: str) -> str:
    return "".join(f"\\{byte:03o}" for byte in character.encode(errors="surrogateescape"))


def _for_windows(word: str) -> str:
    """The word quoted in a form that cmd and PowerShell read alike, if there is one."""
    if _NEEDS_NO_QUOTES_ON_WINDOWS.fullmatch(word):
        return word
    if not _NEEDS_MORE_THAN_DOUBLE_QUOTES.search(word):
        return _in_double_quotes(word)
    if "PROMPT" in os.environ:  # Only cmd sets it. It heeds a caret only outside quotes.
        return "^%".join(map(_in_double_quotes, word.split("%")))
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"


def _in_double_quotes(word: str) -> str:
    """The word quoted as a Windows program reads it: a quote is doubled, and so are the backslashes before one."""
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'
