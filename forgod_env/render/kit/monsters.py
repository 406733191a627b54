"""A sheet for each monster on the map, with room to keep its HP."""

from collections.abc import Iterator

from forgod_env.limits import MONSTER_DICE
from forgod_env.render.glossary import glossary
from forgod_env.render.glossary.monsters import attack, effect, loot, present, revival
from forgod_env.render.kit.markup import Html, header, tag
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.monsters import MonsterKind


def monsters(ruleset: Ruleset, name: str) -> Iterator[Html]:
    phase = glossary(ruleset)["monsters"]
    yield header("Monsters", name)
    yield tag(
        "div.monsters",
        tag("section", tag("h2", phase.title), tag("p", phase.text)),
        (_sheet(monster) for monster in present(ruleset)),
    )


def _sheet(monster: MonsterKind) -> Html:
    it = monster.sheet
    dice = (tag("span.used" if die in it.dice else "span", die) for die in range(1, MONSTER_DICE + 1))
    return tag(
        "article",
        tag("div.heading", tag("h2", title(monster)), tag("div.dice", dice)),
        tag("p", attack(it), " ", effect(it), " ", revival(it)),
        tag("p", tag("b", "Loot: "), loot(it)),
        tag("div.boxes", tag("div", f"{it.hp} HP")),
    )
