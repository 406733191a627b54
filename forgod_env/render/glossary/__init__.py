"""A ruleset in words, for someone who has not read the rulebook. Every page and printed sheet quotes these."""

from functools import lru_cache
from typing import NamedTuple

from forgod_env.names import HeroClass, Skill
from forgod_env.render.glossary import cards, classes, monsters, skills, terrains
from forgod_env.render.glossary.sections import SECTIONS
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset


class Definition(NamedTuple):
    title: str
    #: `rules`, a card's side, a skill's class, `class`, `monster` or `terrain`.
    group: str
    text: str


@lru_cache
def glossary(ruleset: Ruleset) -> dict[str, Definition]:
    """The definitions, by the word of the notation or by a key of `SECTIONS`, such as `aim` or `train`."""
    return {
        **{word: Definition(heading, "rules", text(ruleset)) for word, (heading, text) in SECTIONS.items()},
        **{it.word: Definition(title(it), it.side.word, cards.text(ruleset, it)) for it in ruleset.cards.kinds},
        **{it.word: Definition(title(it), "class", classes.text(ruleset, it)) for it in HeroClass},
        **{it.word: Definition(title(it), skills.owner(it).word, skills.text(ruleset, it)) for it in Skill},
        **{it.word: Definition(title(it), "monster", monsters.text(ruleset, it)) for it in ruleset.monsters.kinds},
        **{it.word: Definition(title(it), "terrain", terrains.text(ruleset, it)) for it in terrains.TERRAINS},
    }
