"""Checks the `options` of an environment's `reset`."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from forgod_core.errors import BadInputError

#: How like a known name a slip is. At difflib's own 0.6, `reset_noise` would be one for `reset_mask`.
_LIKENESS = 0.75


def check_options(options: Mapping[str, Any] | None, *known: str) -> Mapping[str, Any]:
    """Refuses a near miss of a known key. Other keys pass, since wrappers and the libraries' tests send their own."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise BadInputError(f"options must be a dict, with keys from {', '.join(known)}, not {options!r}")
    for key in options:
        if key not in known:
            names = {_letters(name): name for name in known}
            if close := get_close_matches(_letters(key), names, 1, _LIKENESS):
                raise BadInputError(f"options: unknown key {key!r} (did you mean '{names[close[0]]}'?)")
    return options


def _letters(key: object) -> str:
    return re.sub(r"[\W_]", "", str(key)).casefold()
