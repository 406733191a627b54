"""Each monster against the signs of a bad boss: no risk, no demand on the heroes, and no price for failing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.chronicle import CHEAP
from forgod_env.names import HeroClass, Monster
from forgod_env.render.titles import title
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.bench import Bench, ratio
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.content import monsters_of
from forgod_eval.audit.document import Kind
from forgod_eval.audit.kinds.duels import UNTRAINED, duel, fights
from forgod_eval.audit.tables import Played, Table

_RECKLESS = {"caution": 0, "healing": 0}


def encounters(bench: Bench) -> Iterator[Claim]:
    for monster in monsters_of(bench.roster.ruleset):
        for aspect, words, measures in _signs(bench, monster):
            yield Claim(Kind.ENCOUNTER, monster.word, words.format(title(monster)), measures, aspect=aspect)


def cheap_kills(table: Table, monster: Monster) -> Measure:
    return Measure(
        f"the kills for which it dealt less than {CHEAP:.0%} of its slayer's HP",
        (table,),
        lambda played: ratio(fights(played, monster)["cheap_kills"], fights(played, monster)["kills"]),
        above=table.ruleset.intent.bad_sign,
    )


def _signs(bench: Bench, monster: Monster) -> Iterator[tuple[str, str, list[Measure]]]:
    ruleset, intent, hunted = bench.roster.ruleset, bench.roster.intent, bench.uses(monster.word).pushed
    alone, sooner = duel(ruleset, monster), partial(_sooner, monster, 1 - 1 / intent.max_advantage)
    yield "riskless", "The {} is beaten without risk", [cheap_kills(hunted, monster)]

    worn_down = Measure(
        f"the games in which a lone hero who never trains slays it by round {alone.ruleset.max_rounds}",
        (duel(ruleset, monster, UNTRAINED),),
        lambda played: Sample(fights(played, monster)["kills"] > 0),
        above=intent.bad_sign,
    )
    yield "attrition", "The {} is beaten by time alone", [worn_down]

    by_class = {hero_class.word: duel(ruleset, monster, hero_class=hero_class) for hero_class in HeroClass}
    classes = [sooner(f"a {a} saves over a {b}", by_class[a], by_class[b]) for a, b in permutations(by_class, 2)]
    yield "any_class", "No class matters against the {}", classes
    yield (
        "solo",
        "A second hero is no help against the {}",
        [sooner("two heroes save over one", duel(ruleset, monster, hunters=2), alone)],
    )

    reckless = duel(ruleset, monster, _RECKLESS)
    deaths = Measure(
        "the games in which it kills a hero who never retreats",
        (reckless,),
        lambda played: Sample(played.chronicle("deaths", monster)[:, 0] > 0),
        above=intent.bad_sign,
    )
    yield (
        "free_death",
        "Dying to the {} costs nothing",
        [sooner("retreating to heal saves over dying", alone, reckless), deaths],
    )

    if getattr(ruleset.monsters, monster.word).effect:
        tame = replace(hunted, ruleset=load_ruleset({"monsters": {monster.word: {"effect": False}}}, base=ruleset))
        changed = Measure(
            "the games that have another winner without it, although one hero hunts this monster",
            (hunted, tame),
            lambda one, other: Sample((one.shares != other.shares).any(axis=1)),
            below=intent.min_worth,
        )
        yield "idle_effect", "The {}'s effect changes nothing", [changed]


def _sooner(monster: Monster, least: float, words: str, table: Table, other: Table) -> Measure:
    """Over the games in which it is slain at either table."""

    def sample(one: Played, two: Played) -> Sample:
        first, second = _fight_rounds(one, monster), _fight_rounds(two, monster)
        is_slain = fights(one, monster)["kills"] + fights(two, monster)["kills"] > 0
        return Sample((second - first) / np.maximum(first, second), is_slain)

    return Measure(
        f"the part of the first fight's length that {words}", (table, other), sample, span=(-1, 1), below=least
    )


def _fight_rounds(played: Played, monster: Monster) -> NDArray[Any]:
    """From the first hit to the kill. A fight that is never won counts as the whole game."""
    fought = fights(played, monster)
    return np.where(fought["kills"] > 0, fought["first_slain"] - fought["first_hit"] + 1, played.rounds)
