"""The rulebook's names for the words of the notation."""

from typing import Any

from forgod_core.compiling.names import Name
from forgod_env.names import Skill, Stat
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.content import Named, title_of
from forgod_env.ruleset.schema import default_ruleset

#: The titles that are not simply the word, capitalised.
_TITLES = {
    Skill.TRAP.word: "Shadow Trap",
    Skill.ARROW.word: "Magic Arrow",
    **{stat.word: stat.name for stat in Stat},
}


def title(name: str | Name | Named[Any], ruleset: Ruleset | None = None) -> str:
    """The name of a card, skill, monster, class or stat: `slay_balrog` is "Slay the Balrog".

    The word of a card or a monster is looked up in the ruleset, or else in the game as written.
    """
    if isinstance(name, Named):
        return name.title
    word = name if isinstance(name, str) else name.word
    named = (ruleset or default_ruleset()).named(word)
    return _TITLES.get(word) or (title_of(word) if named is None else named.title)
