"""A changed key of any game, in words."""

from typing import Any


def plain_words(path: str, old: Any, new: Any) -> str:
    if old is None or new is None:
        return f"{path} is set to {value_text(new)}." if old is None else f"{path} is no longer {value_text(old)}."
    return f"{path} is {value_text(new)} instead of {value_text(old)}."


def value_text(value: Any) -> str:
    """A value as a ruleset writes it, except that a table is its figures alone: "20/30/40"."""
    if isinstance(value, dict):
        return "/".join(map(str, value.values()))
    return str(value).lower() if isinstance(value, bool) else str(value)
