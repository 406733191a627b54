"""A sheet for each class, with room to keep a hero's figures."""

from collections.abc import Iterable, Iterator

from forgod_env.limits import MAX_LEVEL, MIN_LEVEL
from forgod_env.names import HeroClass, Shape, Skill
from forgod_env.render.glossary import glossary
from forgod_env.render.glossary.classes import skills_of
from forgod_env.render.glossary.skills import effect
from forgod_env.render.kit.markup import Content, Html, header, table, tag
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset

_LEVELS = range(MIN_LEVEL, MAX_LEVEL + 1)
_RECORDS = (
    ("HP", "Essence", "Faith", "Demon points"),
    (*(f"{title(shape)}s" for shape in Shape), "Corruption die, and its stat"),
    ("Movement left", "Has traded with", "Bound, stealthed or readied", "Revives in round"),
)


def classes(ruleset: Ruleset, name: str) -> Iterator[Html]:
    for hero_class in HeroClass:
        it = getattr(ruleset.classes, hero_class.word)
        yield tag(
            "div.page.hero",
            header(title(hero_class), name),
            _boxes([title(stat), tag("small", f" starts at {high} + {low}")] for stat, (high, low) in it.dice),
            table("levels", ["Level", *map(str, _LEVELS)], [["Maximum HP", *map(it.max_hp_at, _LEVELS)]]),
            map(_boxes, _RECORDS),
            table(
                "skills",
                ["Skill", "Cost", "Cooldown", "Effect", "Ready in round"],
                (_skill(ruleset, skill) for skill in skills_of(hero_class)),
            ),
            (_reminder(ruleset, word) for word in ("skills", "attack", "train")),
        )


def _boxes(labels: Iterable[Content]) -> Html:
    return tag("div.boxes", (tag("div", label) for label in labels))


def _skill(ruleset: Ruleset, skill: Skill) -> list[Content]:
    it = getattr(ruleset.skills, skill.word)
    return [title(skill), it.cost, it.cooldown, effect(ruleset, skill), ""]


def _reminder(ruleset: Ruleset, word: str) -> Html:
    entry = glossary(ruleset)[word]
    return tag("p", tag("b", f"{entry.title}. "), entry.text)
