"""Each monster against the signs of a bad boss: no risk, no demand on the heroes, and no price for failing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.chronicle import HARD_BLOW
from forgod_env.names import HeroClass, Monster
from forgod_env.render.titles import title
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.document import Kind
from forgod_plugin.audit.claims.context import AuditContext, ratio
from forgod_plugin.audit.games.content import monsters_of
from forgod_plugin.audit.games.duels import UNTRAINED, duel, fights
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played
from forgod_plugin.tables import Table

_RECKLESS = Steering("who never retreats", parameters={"caution": 0, "healing": 0}, denied=("heal",))


def encounters(context: AuditContext) -> Iterator[Claim]:
    for monster in monsters_of(context.roster.ruleset):
        encounter = _Encounter(context, monster)
        for aspect, (words, measures) in _SIGNS.items():
            if conditions := measures(encounter):
                yield Claim(Kind.ENCOUNTER, monster.word, words.format(title(monster)), conditions, aspect=aspect)


def safe_rounds(table: Table, monster: Monster) -> Measure:
    def sample(played: Played) -> Sample:
        fought = fights(played, monster)
        return ratio(fought["rounds"] - fought["risky_rounds"], fought["rounds"])

    label = f"the share of rounds of fighting it in which no hero loses {HARD_BLOW:.0%} of its HP to it"
    return Measure(label, (table,), sample, above=table.ruleset.intent.bad_sign)


class _Encounter:
    """The signs of a bad boss in one monster. Each method gives the measures that must all show its sign."""

    def __init__(self, context: AuditContext, monster: Monster) -> None:
        self.monster, self.ruleset, self.intent = monster, context.roster.ruleset, context.roster.intent
        self.hunter, self.duel = context.duellist(monster), partial(duel, self.ruleset)
        #: Real games in which one hero prefers this monster, and games in which one does nothing else.
        self.hunted, self.alone = context.uses(monster.word).pushed, self.duel(self.hunter)

    def riskless(self) -> list[Measure]:
        return [safe_rounds(self.hunted, self.monster)]

    def attrition(self) -> list[Measure]:
        label = f"the share of lone heroes who slay it by round {self.alone.ruleset.max_rounds} without ever training"
        untrained = self.duel(UNTRAINED(self.hunter))
        return [self._mostly(label, untrained, lambda played: fights(played, self.monster)["kills"])]

    def any_class(self) -> list[Measure]:
        tables = {hero_class.word: self.duel(self.hunter, hero_class=hero_class) for hero_class in HeroClass}
        return [self._sooner(f"a {a} over a {b}", tables[a], tables[b]) for a, b in permutations(tables, 2)]

    def solo(self) -> list[Measure]:
        return [self._sooner("two heroes over one", self.duel(self.hunter, self.hunter), self.alone)]

    def free_death(self) -> list[Measure]:
        reckless, label = self.duel(_RECKLESS(self.hunter)), "the share of heroes who never retreat that it kills"
        deaths = self._mostly(label, reckless, lambda played: played.chronicle("deaths", self.monster)[:, 0])
        return [self._sooner("retreating to heal instead of dying", self.alone, reckless), deaths]

    def idle_effect(self) -> list[Measure]:
        word = self.monster.word
        if not getattr(self.ruleset.monsters, word).effect:
            return []
        tame = replace(self.hunted, ruleset=load_ruleset({"monsters": {word: {"effect": False}}}, base=self.ruleset))
        changed = Measure(
            "the share of games that have another winner without its effect, with one hero who prefers to hunt it",
            (self.hunted, tame),
            lambda one, other: Sample((one.shares != other.shares).any(axis=1)),
            below=self.intent.min_worth,
        )
        return [changed]

    def _mostly(self, label: str, table: Table, count: Callable[[Played], NDArray[Any]]) -> Measure:
        return Measure(label, (table,), lambda played: Sample(count(played) > 0), above=self.intent.bad_sign)

    def _sooner(self, words: str, table: Table, other: Table) -> Measure:
        """The share of a fight's time that `table` saves over `other`, in games where either slays the monster."""

        def sample(one: Played, two: Played) -> Sample:
            first, second = self._fight_rounds(one), self._fight_rounds(two)
            is_slain = fights(one, self.monster)["kills"] + fights(two, self.monster)["kills"] > 0
            return Sample((second - first) / np.maximum(first, second), is_slain)

        least = 1 - 1 / self.intent.max_advantage
        return Measure(f"the time saved in the fight by {words}", (table, other), sample, span=(-1, 1), below=least)

    def _fight_rounds(self, played: Played) -> NDArray[Any]:
        """The rounds from the first hit to the first kill. A fight that is never won counts as the whole game."""
        fought = fights(played, self.monster)
        return np.where(fought["kills"] > 0, fought["first_slain"] - fought["first_hit"] + 1, played.rounds)


#: Each sign's words and measures, by the aspect of its claim.
_SIGNS = {
    "riskless": ("The {} is beaten without risk", _Encounter.riskless),
    "attrition": ("The {} is beaten by time alone", _Encounter.attrition),
    "any_class": ("No class matters against the {}", _Encounter.any_class),
    "solo": ("A second hero is no help against the {}", _Encounter.solo),
    "free_death": ("Dying to the {} is as quick as retreating", _Encounter.free_death),
    "idle_effect": ("The {}'s effect changes nothing", _Encounter.idle_effect),
}
