"""Each monster against the signs of a bad boss: no risk, no demand on the heroes, and no price for failing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.chronicle import HARD_BLOW
from forgod_env.engine.events import Event
from forgod_env.names import Ability, HeroClass
from forgod_env.render.titles import title
from forgod_env.ruleset import load_ruleset
from forgod_env.ruleset.monsters import MonsterKind
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind
from forgod_plugin.audit.claims.context import AuditContext, ratio
from forgod_plugin.audit.games import cues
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


def safe_rounds(table: Table, monster: MonsterKind, *scenes: Scene) -> Measure:
    def sample(played: Played) -> Sample:
        fought = fights(played, monster)
        return ratio(fought["rounds"] - fought["risky_rounds"], fought["rounds"])

    label = f"the share of rounds of fighting it in which no hero loses {HARD_BLOW:.0%} of its HP to it"
    return Measure(label, (table,), sample, above=table.ruleset.intent.bad_sign, scenes=scenes)


class _Encounter:
    """The signs of a bad boss in one monster. Each method gives the measures that must all show its sign."""

    def __init__(self, context: AuditContext, monster: MonsterKind) -> None:
        self.monster, self.ruleset, self.intent = monster, context.roster.ruleset, context.roster.intent
        self.hunter, self.duel = context.duellist(monster), partial(duel, self.ruleset)
        self.name, self.first_hit = f"the {title(monster)}", cues.does(Event.HIT_MONSTER, monster)
        #: Real games in which one hero prefers this monster, and games in which one does nothing else.
        self.hunted, self.alone = context.uses(monster.word).pushed, self.duel(self.hunter)

    def riskless(self) -> list[Measure]:
        scenes = (
            Scene(f"{{hero}} fights {self.name}, which falls and hardly hurts anyone", self.first_hit, self._is_beaten),
            Scene(f"{{hero}} fights {self.name}, which hardly hurts anyone", self.first_hit, self._is_fought),
        )
        return [safe_rounds(self.hunted, self.monster, *scenes)]

    def attrition(self) -> list[Measure]:
        label = f"the share of lone heroes who slay it by round {self.alone.ruleset.max_rounds} without ever training"
        untrained = self.duel(UNTRAINED(self.hunter))
        scene = Scene(f"{{hero}}, who never trains, slays {self.name} alone", cues.does(Event.SLAY, self.monster))
        return [self._mostly(label, untrained, lambda played: fights(played, self.monster)["kills"], scene)]

    def any_class(self) -> list[Measure]:
        tables = {hero_class.word: self.duel(self.hunter, hero_class=hero_class) for hero_class in HeroClass}

        def compared(a: str, b: str) -> Measure:
            words = f"{{hero}}, a {a}, slays {self.name} in about the time that a {b} takes"
            return self._sooner(f"a {a} over a {b}", tables[a], tables[b], Scene(words, self.first_hit, self._is_even))

        return [compared(a, b) for a, b in permutations(tables, 2)]

    def solo(self) -> list[Measure]:
        words = f"{{hero}} and the next seat hunt {self.name}, and slay it hardly sooner than one alone"
        scene = Scene(words, cues.happens(Event.HIT_MONSTER, self.monster), self._is_slain)
        return [self._sooner("two heroes over one", self.duel(self.hunter, self.hunter), self.alone, scene)]

    def free_death(self) -> list[Measure]:
        reckless, label = self.duel(_RECKLESS(self.hunter)), "the share of heroes who never retreat that it kills"

        def dies(played: Played) -> NDArray[np.bool_]:
            return played.chronicle("deaths", self.monster)[:, 0] > 0

        scene = Scene(
            f"{{hero}} dies to {self.name}, and slays it about as soon as by retreating, or sooner",
            cues.falls_to(self.monster),
            lambda _careful, own: dies(own) & self._is_slain(own) & _dies_first(own, self.monster),
            table=1,
        )
        death = Scene(f"{{hero}}, who never retreats, dies to {self.name}", cues.falls_to(self.monster))
        sooner = self._sooner("retreating to heal instead of dying", self.alone, reckless, scene)
        return [sooner, self._mostly(label, reckless, dies, death)]

    def idle_effect(self) -> list[Measure]:
        word = self.monster.word
        if not any(map(self.monster.sheet.can, Ability)):
            return []
        tame = replace(self.hunted, ruleset=load_ruleset({"monsters": {word: {"effect": False}}}, base=self.ruleset))
        # Only a monster's death puts out the fire.
        sign = Event.MONSTER_EFFECT if any(self.monster.sheet.uses()) else Event.SLAY, self.monster
        scenes = (
            Scene(
                f"The effect of {self.name} comes into play, and the winner is the same as without it",
                cues.happens(*sign),
                lambda own, _tame: own.happened(*sign),
            ),
            Scene(
                f"The effect of {self.name} never comes into play",
                self.first_hit,
                lambda own, _tame: ~own.happened(*sign),
            ),
        )
        changed = Measure(
            "the share of games that have another winner without its effect, with one hero who prefers to hunt it",
            (self.hunted, tame),
            lambda one, other: Sample((one.shares != other.shares).any(axis=1)),
            below=self.intent.min_worth,
            scenes=scenes,
        )
        return [changed]

    def _mostly(self, label: str, table: Table, count: Callable[[Played], NDArray[Any]], scene: Scene) -> Measure:
        most = self.intent.bad_sign
        return Measure(label, (table,), lambda played: Sample(count(played) > 0), above=most, scenes=[scene])

    def _sooner(self, words: str, table: Table, other: Table, scene: Scene) -> Measure:
        """The share of a fight's time that `table` saves over `other`, in games where either slays the monster."""

        def sample(one: Played, two: Played) -> Sample:
            first, second = self._fight_rounds(one), self._fight_rounds(two)
            is_slain = fights(one, self.monster)["kills"] + fights(two, self.monster)["kills"] > 0
            return Sample((second - first) / np.maximum(first, second), is_slain)

        label, least = f"the time saved in the fight by {words}", 1 - 1 / self.intent.max_advantage
        return Measure(label, (table, other), sample, span=(-1, 1), below=least, scenes=[scene])

    def _is_fought(self, played: Played) -> NDArray[np.bool_]:
        return played.chronicle("essence", self.monster)[:, 0] > 0

    def _is_slain(self, played: Played, *_others: Played) -> NDArray[np.bool_]:
        return np.asarray(fights(played, self.monster)["kills"] > 0)

    def _is_beaten(self, played: Played) -> NDArray[np.bool_]:
        return self._is_fought(played) & self._is_slain(played)

    def _is_even(self, one: Played, two: Played) -> NDArray[np.bool_]:
        """Whether both slay it, and the first is not much the slower."""
        is_near = self._fight_rounds(one) <= self._fight_rounds(two) * self.intent.max_advantage
        return np.asarray(self._is_slain(one) & self._is_slain(two) & is_near)

    def _fight_rounds(self, played: Played) -> NDArray[Any]:
        """The rounds from the first hit to the first kill. A fight that is never won counts as the whole game."""
        fought = fights(played, self.monster)
        return np.where(fought["kills"] > 0, fought["first_slain"] - fought["first_hit"] + 1, played.rounds)


def _dies_first(played: Played, monster: MonsterKind) -> NDArray[np.bool_]:
    """Whether the lead's first death, if it has one, is before the monster's."""
    return np.asarray(played.tally("first_round", Event.DEATH)[:, 0] <= fights(played, monster)["first_slain"])


#: Each sign's words and measures, by the aspect of its claim.
_SIGNS = {
    "riskless": ("The {} is too safe to fight", _Encounter.riskless),
    "attrition": ("The {} is beaten by time alone", _Encounter.attrition),
    "any_class": ("Class matters too little against the {}", _Encounter.any_class),
    "solo": ("A second hero helps too little against the {}", _Encounter.solo),
    "free_death": ("Dying to the {} is as quick as retreating", _Encounter.free_death),
    "idle_effect": ("The {}'s effect changes too little", _Encounter.idle_effect),
}
