"""Users' text, made safe to show in a terminal."""

import json
import re

#: Controls but the tab, line breaks, what turns the direction of writing, and a file name's bytes that are not UTF-8.
_UNPRINTABLE = re.compile(r"[\x00-\x08\n-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """One line that a terminal shows and does not obey. Its escapes are JSON's, so JSON keeps its meaning."""
    return _UNPRINTABLE.sub(lambda found: json.dumps(found[0]).strip('"'), str(text))
