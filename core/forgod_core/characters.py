"""Characters that trouble a YAML parser: those that it refuses, and those that only look like its punctuation."""

import re
import unicodedata

# The parser refuses some characters even in a comment, and the `\ud83d` with which JSON begins an emoji. So it is given
# their stand-ins, in a plane that Unicode leaves empty.
_PLANE = 0xD0000
_REFUSED = re.compile(r"[\x7f-\x9f\ud800-\udfff\ufffe\uffff]|\\\\|\\(?=u[dD][89a-fA-F][0-9a-fA-F]{2})")
_STAND_IN = re.compile(r"[\U000d0000-\U000dffff]")
_SURROGATE_ESCAPE = re.compile(r"\U000d005cu(....)")

CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
#: The stand-in for a byte that could not be decoded.
UNDECODED = re.compile(r"[\U000dd800-\U000ddfff]")
#: What comes with text from a web page or an input method: odd spaces, invisible marks, and the full-width colon.
LOOKALIKE = re.compile(r"[\xa0\xad\u2000-\u200f\u202a-\u202f\u205f\u2060\u2066-\u2069\u3000\ufeff\uff1a]")


def disguised(text: str) -> str:
    """A document that the parser takes, with every character in its line and column."""
    return _REFUSED.sub(lambda found: found[0] if found[0] == r"\\" else chr(_PLANE + ord(found[0])), text)


def restored(value: str, *, has_escapes: bool) -> str:
    """A value of a `disguised` document, as it was meant."""
    if not _STAND_IN.search(value):
        return value
    if has_escapes:
        value = _SURROGATE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value)
    value = _STAND_IN.sub(lambda found: chr(ord(found[0]) - _PLANE), value)
    return value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")  # This joins the pairs.


def named(character: str) -> str:
    """A character's name, such as `no-break space (U+00A0)`."""
    return f"{unicodedata.name(character, 'control character').lower()} (U+{ord(character):04X})"


def trouble_with(character: str) -> str:
    """The cause of an error at this character, and its cure."""
    if character == "\t":
        return "a tab cannot stand here; indent with spaces"
    if UNDECODED.match(character):
        return "this text is in another encoding; save it as UTF-8"
    cures = {" ": "type a plain space", ":": "type a plain colon and a space"}
    cure = cures.get(unicodedata.normalize("NFKC", character), "delete it")
    return f"YAML cannot use this {named(character)}; {cure}"
