"""Small bosses, and fights that the raid's tests stage against them."""

from typing import NamedTuple

import numpy as np

from forgod_raid import ACTION_NAMES, load_boss, unflatten
from forgod_raid.engine.events import Event
from forgod_raid.engine.legal import find_legal
from forgod_raid.fights import Fights, check_legal, observations_of
from forgod_raid.gear import Gear
from forgod_raid.limits import STEP_SECONDS, TICKS_A_SECOND
from forgod_raid.loop.entries import score_of
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening, Restriction
from forgod_raid.party import Member, find_ratios
from forgod_raid.sight.layout import PARTS

TANK, DPS, SUPPORT = (1, 0, 0), (0, 1, 0), (0, 0, 1)
#: A third or so of each role, so that it knows every ability.
MIXED = (0.3, 0.3, 0.4)
#: East, north, west and south of the centre, each farther than the last. So p0 leads until someone has threat.
AROUND = ((2, 0), (0, 5), (-8, 0), (0, -11))
#: A period that no test outlasts.
ONCE = 3600
HEALTH = 100_000
BOMB = {"role": "bomb", "hp": 100, "fuse": 10, "fail": {"damage": 300}}
#: An add that does nothing.
POST = {"role": "chaser", "hp": 5000}


def small_boss(passive=None, *, majors=None, signature=None, new=None, later=None, reaction=None, **keys):
    """A boss that stands in the centre and does nothing else but what is given.

    `new` is the first phase's, and `later` has the other phases. `bosses`, `adds`, `swarm` and `pool` are entities.
    """
    entities = {key: keys.pop(key) for key in ("bosses", "adds", "swarm", "pool") if key in keys}
    return {
        "name": "Dummy",
        "id": "dummy",
        "entity_type": "single",
        "signature": {"solution": {"response": "endure"}, "patterns": signature or {"idle": {"every": ONCE}}},
        "phases": {"first": {"new": new or {}}, **(later or {})},
        "sustain": {"passive": passive or {}},
        "burst": {"majors": majors or {}},
        "revive": {"reaction": reaction or False},
        "entities": entities if "swarm" in entities else {"bosses": {"dummy": {"hp": HEALTH}}} | entities,
        "demand": {"tank": 1, "dps": 2, "support": 1},
    } | keys


def casting(blow, others=None, *, delay=0, **keys):
    """A boss that casts `blow` once, after that delay or else at the first tick."""
    return small_boss({"blow": {"every": ONCE} | blow, **(others or {})}, new={"blow": delay}, **keys)


def lively_boss(**keys):
    """A short fight with something of everything, which passes every static check."""
    return {
        "name": "The Tinker",
        "id": "tinker",
        "duration": 30,
        "entity_type": "boss_adds",
        "arena": 12,
        "signature": {
            "solution": {"response": "kill"},
            "patterns": {"winding": {"every": 9, "target": "point", "warn": 1, "spawn": "toy"}},
        },
        "roles": {"tank": {"patterns": ["jab"]}, "support": {"patterns": ["whirr"]}, "dps": {"patterns": ["winding"]}},
        "phases": {
            "early": {"new": {"oil": 2}},
            "middle": {"below": 70, "new": {"rust": 1}},
            "late": {"below": 35, "vary": {"winding": {"count": 2}, "toy": {"hp": 100}}},
        },
        "sustain": {
            "passive": {
                "jab": {"every": 2, "target": "threat", "cone": [4, 90], "damage": 60},
                "whirr": {"every": 5, "arena": True, "pierce": True, "damage": 40},
                "rust": {"every": 6, "target": "non_threat", "debuff": {"dot": 20, "seconds": 5}},
                "calling": {"every": 8, "target": "point", "spawn": "mouse"},
            },
            "movement": {"oil": {"every": 4, "target": "random", "circle": 2, "warn": 1.5, "linger": 3, "damage": 150}},
        },
        "burst": {
            "dps_check": True,
            "majors": {
                "mallet": {"every": 11, "target": "threat", "line": [9, 3], "warn": 2, "damage": 900, "then": "echo"},
                "echo": {"ring": [2, 5], "warn": 1, "damage": 200, "knockback": 2},
            },
        },
        "revive": {"reaction": {"target": "reviver", "circle": 3, "warn": 2, "split": True, "damage": 400}},
        "enrage": {"interval": 10, "damage": 0.2, "speed": 0.1, "density": 0.1},
        "entities": {
            "bosses": {"maker": {"hp": 9000, "speed": 4}},
            "adds": {
                "toy": {"role": "bomb", "limit": 2, "hp": 200, "fuse": 5, "fail": {"damage": 300}},
                "mouse": {
                    "role": "chaser",
                    "limit": 2,
                    "hp": 150,
                    "speed": 3,
                    "patterns": {"nip": {"every": 2, "target": "threat", "cone": [3, 60], "damage": 30}},
                },
            },
        },
        "demand": {"tank": 0.8, "dps": 2.4, "support": 0.8},
        "intent": {"primary_failure": "winding", "secondary_failure": "mallet"},
    } | keys


def action(words):
    """The number of "ne", "strike boss_1" or "ne, strike boss_1"."""
    return next(ACTION_NAMES.index(name) for name in (words, f"stay, {words}", f"{words}, nothing") if name in _NAMES)


_NAMES = frozenset(ACTION_NAMES)


def named(observation):
    """An observation's parts, each as a list of rows by column name."""
    parts = unflatten(observation)
    return {part: [dict(zip(PARTS[part][1], row, strict=True)) for row in parts[part].tolist()] for part in parts}


class Happened(NamedTuple):
    event: int
    tick: int
    who: int
    what: int
    amount: float


class Scene:
    """One fight, whose players stand where they are told to. The other keywords are those of `Restriction`."""

    def __init__(self, boss=None, party=(DPS,) * 4, at=AROUND, *, seed=0, phase=None, gear=None, waste=0, **limits):
        self.boss = load_boss(boss or small_boss())
        ratios = find_ratios([*party, *[DPS] * (4 - len(party))], self.boss)
        members = tuple(Member(ratios=each, gear=Gear(**gear or {}), waste=waste) for each in ratios)
        self.fights = Fights([Opening(self.boss, members, phase, Restriction(**limits))], np.array([seed], np.uint64))
        self.fight, self._happened = self.fights.records[0], []
        self.players, self.enemies = self.fight.players, self.fight.enemies
        self._keep_events()
        for player, place in zip(self.players, at, strict=False):
            player.x, player.y = place
        self.put()

    def put(self, record=None, **values):
        """Write to a player's, an enemy's or the fight's record, and find the aims and masks again."""
        for name, value in values.items():
            record[name] = value
        find_legal(self.fight)
        return self

    def set_health(self, health):
        """Of a lone boss."""
        self.enemies[0].health = self.fight.health = health
        return self

    def step(self, **actions):
        """Seats that are not named, as in `p0="dodge"`, do nothing."""
        self.fights.actions[0] = [action(actions.get(f"p{seat}", "nothing")) for seat in range(4)]
        check_legal(self.fights.records, self.fights.actions)
        if self.fight.outcome == Outcome.UNDER_WAY:
            self.fights.step()
            self._keep_events()
        return self

    def wait(self, seconds, **actions):
        for _ in range(round(seconds / STEP_SECONDS)):
            self.step(**actions)
        return self

    def may(self, seat, words):
        return bool(self.masks[seat, action(words)])

    def events(self, event):
        return [each for each in self._happened if each.event == event]

    def casts(self, name, event=Event.CAST):
        """The seconds at which a pattern was cast."""
        number = self.boss.encounter.patterns.index(name)
        return [each.tick / TICKS_A_SECOND for each in self.events(event) if each.what == number]

    def hits(self, seat):
        """The seconds at which a player was hurt."""
        return [each.tick / TICKS_A_SECOND for each in self.events(Event.HURT) if each.who == seat]

    def place(self, seat):
        return self.players[seat].x, self.players[seat].y

    def living(self, kind):
        number = self.boss.encounter.kinds.index(kind)
        return [enemy for enemy in self.enemies if enemy.alive and enemy.kind == number]

    def seen(self, seat=0):
        return named(self.observations[seat])

    def score(self, is_sparse=False):
        return score_of(self.fights.records, is_sparse)

    @property
    def lost(self):
        """The health that each player lacks."""
        return [round(float(player.kit.health - player.health), 6) for player in self.players]

    @property
    def dealt(self):
        """The health that each living enemy lacks."""
        return [round(float(enemy.max_health - enemy.health), 6) for enemy in self.enemies if enemy.alive]

    @property
    def hazards(self):
        return list(self.fight.hazards[: self.fight.hazard_count])

    @property
    def observations(self):
        return observations_of(self.fights.records)[0][0]

    @property
    def masks(self):
        return observations_of(self.fights.records)[1][0]

    @property
    def outcome(self):
        return Outcome(self.fight.outcome).word

    @property
    def seconds(self):
        return self.fight.tick / TICKS_A_SECOND

    def _keep_events(self):
        log = self.fights.log
        self._happened += map(Happened._make, log["entries"][0, : log["length"][0]].tolist())


def with_posts(*places, party=(DPS,), at=((0, 0),), **options):
    """A scene half a second old, with its boss out of the way and an idle add at each place."""
    boss = casting({"target": "point", "count": len(places), "spawn": "post"}, adds={"post": POST}, arena=40)
    scene = Scene(boss, party, at, **options).step()
    for enemy, (x, y) in zip(scene.enemies, [(0, 39), *places], strict=False):
        enemy.x, enemy.y = x, y
    return scene.put()
