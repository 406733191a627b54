"""A changed key of any game, in words."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import yaml

from forgod_core.rules.overrides import changed_keys, flattened
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.validation import Model
from forgod_eval.keys import KeyValues, changed


class Edit(Model):
    key: str
    old: Any
    new: Any
    words: str


def edits(rules: BaseRuleset, change: KeyValues, in_words: Callable[[str, Any, Any], str]) -> tuple[Edit, ...]:
    keys = changed_keys(rules.to_dict(), changed(rules, change).to_dict())
    return tuple(
        Edit(key=path, old=old, new=new, words=in_words(path, old, new))
        for path, (old, new) in keys.items()
        if path in change
    )


def plain_words(path: str, old: Any, new: Any) -> str:
    if any("\n" in value_text(value) for value in (old, new)):
        return f"{path} is different."
    if old is None or new is None:
        return f"{path} is set to {value_text(new)}." if old is None else f"{path} is no longer {value_text(old)}."
    return f"{path} is {value_text(new)} instead of {value_text(old)}."


def all_in_words(a: BaseRuleset, b: BaseRuleset, in_words: Callable[[str, Any, Any], str]) -> tuple[str, ...]:
    """A sentence on each changed key, but only one on a whole entry that is added or removed."""
    old, new = a.to_dict(), b.to_dict()
    before, after = (
        {part for path, value in flattened(side).items() if value is not None for part in (*_parents(path), path)}
        for side in (old, new)
    )

    def sentence(path: str, values: tuple[Any, Any]) -> str:
        entry = next((part for part in _parents(path) if (part in before) != (part in after)), None)
        return f"{entry} is {'added' if entry in after else 'removed'}." if entry else in_words(path, *values)

    return tuple(dict.fromkeys(sentence(*each) for each in changed_keys(old, new).items()))


def _parents(path: str) -> Iterator[str]:
    return accumulate(path.split(".")[:-1], "{}.{}".format)


def value_text(value: Any) -> str:
    """A value as a ruleset writes it, except that a table is its figures alone: "20/30/40"."""
    if isinstance(value, dict):
        return "/".join(map(str, value.values()))
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return str(yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=10**6)).strip()
    return str(value).lower() if isinstance(value, bool) else str(value)
