"""The rules on one sheet."""

from collections.abc import Iterator

from forgod_env.render.glossary import glossary
from forgod_env.render.kit.markup import Html, header, tag
from forgod_env.ruleset import Ruleset


def rules(ruleset: Ruleset, name: str) -> Iterator[Html]:
    sections = (entry for entry in glossary(ruleset).values() if entry.group == "rules")
    yield header("For God: the rules", name)
    yield tag("div.rules", (tag("section", tag("h2", entry.title), tag("p", entry.text)) for entry in sections))
