"""What differs from the game as written: in words for the players, and by key for the designer."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from forgod_core.rules.overrides import changed_keys
from forgod_env.render.glossary import glossary
from forgod_env.render.kit.board import overview
from forgod_env.render.kit.markup import Content, Html, header, table, tag
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import default_ruleset

#: Two sentences less alike than this are shown whole, since marking single words in them would only confuse.
_ALIKE = 0.6
#: Each takes the space before it. A mark of punctuation counts as a word.
_SENTENCE, _WORD = re.compile(r"[^.]+\.?"), re.compile(r" ?(?:[\w'+]+|\S)")


def changes(ruleset: Ruleset, name: str) -> Iterator[Html]:
    written = default_ruleset()
    keys = changed_keys(*(each.model_dump(mode="json", exclude={"intent"}) for each in (written, ruleset)))
    yield header("What differs from the game as written", name)
    if not keys:
        yield tag("p", "Nothing: these are the rules as written.")
    if keys.pop("board.map", None):
        maps = {"The map as written": written, "This map": ruleset}
        yield tag("div.maps", (tag("section", tag("h2", heading), overview(each)) for heading, each in maps.items()))
    before, after = glossary(written), glossary(ruleset)
    if reworded := {word: entry for word, entry in (before | after).items() if before.get(word) != after.get(word)}:
        rows = (
            [entry.title, _marked(*(each[word].text if word in each else "" for each in (before, after)))]
            for word, entry in reworded.items()
        )
        yield table("changes", ["Rule", "Struck out is as written, and underlined is new"], rows)
    if keys:
        yield table("keys", ["Key", "As written", "Here"], ([key, *map(_as_yaml, pair)] for key, pair in keys.items()))


def _as_yaml(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")


def _marked(old: str, new: str) -> Iterator[Content]:
    """The new text, with what went struck out and what came underlined."""
    for gone, come in _runs(*(_SENTENCE.findall(f" {text}") for text in (old, new))):
        words = _WORD.findall(gone), _WORD.findall(come)
        is_alike = SequenceMatcher(None, *words, autojunk=False).ratio() >= _ALIKE
        for before, after in _runs(*words) if is_alike else [(gone, come)]:
            yield after if before == after else [_wrapped("del", before), _wrapped("ins", after)]


def _wrapped(element: str, text: str) -> Content:
    return [" " if text.startswith(" ") else "", tag(element, text.lstrip())] if text else ""


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Both texts, cut alike into the runs that are equal and those that are not."""
    for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        yield "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
