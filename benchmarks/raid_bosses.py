"""Plays random valid bosses, to show that none can crash or hang the engine.

    python benchmarks/raid_bosses.py --bosses 1000

Each boss is fought to the end by random players, by expert bots, and by expert bots in the best gear there can be, who
live to see the later phases. Indices are checked in compiled code unless NUMBA_BOUNDSCHECK=0.
"""

import os

if __name__ == "__main__":
    os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")  # Numba reads this on import.

import random
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import pairwise
from typing import get_args

import numpy as np

from forgod_core.compiling.records import copy_records
from forgod_raid import limits, load_boss
from forgod_raid.agents import Bot, RandomAgent
from forgod_raid.fights import Fights, check_legal, observations_of
from forgod_raid.gear import Gear
from forgod_raid.names import ROLES, Outcome, Response, Target
from forgod_raid.opening import Opening
from forgod_raid.party import Member, equip, find_ratios
from forgod_raid.ruleset.schema import SHAPES, Add, BossFile

BEST_GEAR = Gear(**{key: field.metadata[1].le for key, field in Gear.model_fields.items()})
SECTIONS = ("signature", "passive", "movement", "majors")
#: Every one of a fight's first steps is checked, and then one in so many.
CHECKED_STEPS, STRIDE = 20, 25


class Dice(random.Random):
    """A boss is tame, odd or wild: that is how often its numbers are at the ends of their ranges."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.wildness = self.choice([0.02, 0.15, 0.6])

    def chance(self, share: float) -> bool:
        return self.random() < share

    def number(self, least: float, low: float, high: float, most: float) -> float:
        """`least` and `most` are the schema's, and from `low` to `high` is what a designer might write."""
        return self.choice([least, most]) if self.chance(self.wildness) else round(self.uniform(low, high), 2)

    def whole(self, least: int, high: int, most: int) -> int:
        return self.choice([least, most]) if self.chance(self.wildness) else self.randint(least, min(high, most))

    def some(self, share: float, **keys: object) -> dict:
        return {key: value for key, value in keys.items() if self.chance(share)}

    def metres(self) -> float:
        return self.number(0, 1, 12, 100)

    def period(self) -> float:
        return self.number(0.5, 1, 20, 3600)

    def speed(self) -> float:
        return self.number(0, 0, 6, 30)

    def roles(self, total: int) -> dict:
        cuts = [0, *sorted(self.whole(0, 10 * total, 10 * total) for _ in range(2)), 10 * total]
        return {role: (high - low) / 10 for role, (low, high) in zip(ROLES, pairwise(cuts), strict=True)}


def random_boss(seed: int) -> dict:
    """The keys of a boss file that loads. It need not pass the static checks."""
    dice = Dice(seed)
    entities = _entities(dice)
    kinds = {name: kind for group in ("bosses", "swarm", "adds") for name, kind in entities[group].items()}
    homes = _homes(dice, entities)
    patterns = _patterns(dice, homes, list(kinds), list(entities["adds"]))
    sections = {home: {name: patterns[name] for name in homes if homes[name] == home} for home in (*SECTIONS, *kinds)}
    for name in kinds.keys() - entities["bosses"].keys():
        kinds[name]["patterns"] = sections[name]
    return {
        "name": f"Random boss {seed}",
        "id": f"random_{seed}",
        "stage": dice.randint(1, limits.MAX_STAGE),
        "duration": dice.number(10, 10, 60, limits.MAX_DURATION),
        "entity_type": dice.choice(_words(BossFile, "entity_type")),
        "arena": dice.number(5, 8, 25, limits.MAX_ARENA),
        "signature": {"solution": {"response": dice.choice(Response.words())}, "patterns": sections["signature"]},
        "roles": {role: {"patterns": [dice.choice(list(patterns))]} for role in ROLES},
        "phases": _phases(dice, patterns, kinds),
        "sustain": {"passive": sections["passive"], "movement": sections["movement"]},
        "burst": {"dps_check": dice.chance(0.5), "majors": sections["majors"]},
        "revive": {"risk": dice.choice(["low", "medium", "high"]), "reaction": patterns.get("reaction", False)},
        "enrage": {"interval": dice.number(1, 5, 60, 3600)}
        | {key: dice.number(0, 0, 0.2, 10) for key in ("damage", "speed", "density")},
        "entities": entities,
        "demand": dice.roles(limits.PLAYERS),
        "intent": {"attempts": dice.number(1, 1, 5, 100), "primary_failure": "p0"},
        "scale": {key: round(dice.number(1, 80, 120, 1000)) for key in ("damage", "health")},
    } | dice.some(0.4, party=[dice.roles(1) for _ in range(limits.PLAYERS)])


def _words(model: type, key: str) -> tuple[str, ...]:
    return get_args(model.model_fields[key].annotation)


def _entities(dice: Dice) -> dict:
    swarms = dice.choice([0, 0, 0, 1, 2])
    bosses, has_pool = dice.whole(0 if swarms else 1, 3, limits.MAX_BOSSES), swarms or dice.chance(0.15)
    adds = dice.whole(0, 4, limits.MAX_KINDS - bosses - swarms)
    members = (limits.MAX_ENEMIES - bosses - bool(adds)) // max(1, swarms)

    def health(high: float) -> float:
        return dice.number(1, high / 10, high, 1e8)

    def add() -> dict:
        keys = {"role": dice.choice(_words(Add, "role")), "hp": health(2000), "speed": dice.speed()}
        fuse = {"fuse": dice.period(), "fail": _effects(dice)} if dice.chance(0.5) else {}
        return keys | fuse | dice.some(0.7, limit=dice.whole(1, 4, limits.MAX_ENEMIES))

    def swarm() -> dict:
        return {"count": dice.whole(1, 8, members), "hp": health(2000), "speed": dice.speed(), "respawn": dice.period()}

    return {
        "bosses": {f"b{n}": {"speed": dice.speed()} | ({} if has_pool else {"hp": health(2e4)}) for n in range(bosses)},
        "swarm": {f"s{n}": swarm() for n in range(swarms)},
        "adds": {f"a{n}": add() for n in range(adds)},
    } | ({"pool": health(3e4)} if has_pool else {})


def _homes(dice: Dice, entities: dict) -> dict[str, str]:
    """The section or the enemy that lists each pattern. Those of an add come after those of the adds before it."""
    own = [
        name
        for name in (*entities["swarm"], *entities["adds"])
        for _ in range(dice.whole(0, 2, limits.MAX_OWN_PATTERNS))
    ]
    own, reaction = own[: limits.MAX_PATTERNS - 2], ["revive"] * dice.chance(0.7)
    others = dice.whole(0, 10, limits.MAX_PATTERNS - 1 - len(own) - len(reaction))
    homes = ["signature", *reaction, *dice.choices(SECTIONS, k=others), *own]
    return {"reaction" if home == "revive" else f"p{number}": home for number, home in enumerate(homes)}


def _patterns(dice: Dice, homes: dict[str, str], kinds: list[str], adds: list[str]) -> dict[str, dict]:
    """A pattern leads only to later patterns, and an add's only to later adds, so that there is no cycle."""
    patterns, names = {}, list(homes)
    for number, (name, home) in enumerate(homes.items()):
        pattern = _pattern(dice)
        is_follower = any(each.get("then") == name for each in patterns.values())
        if name != "reaction" and not (is_follower and dice.chance(0.7)):
            pattern["every"] = dice.period()
        if home not in kinds:
            pattern |= dice.some(0.25, by=dice.choice(kinds))
        if later := adds[adds.index(home) + 1 :] if home in adds else adds:
            pattern |= dice.some(0.35, spawn=dice.choice(later))
        if later := names[number + 1 :]:
            pattern |= dice.some(0.25, then=dice.choice(later))
        patterns[name] = pattern
    return patterns


def _effects(dice: Dice) -> dict:
    ailments = {
        "dot": dice.number(0, 1, 40, 1e6),
        "slow": dice.number(0, 0, 0.6, 1),
        "vulnerable": dice.number(0, 0, 0.5, 10),
    }
    return dice.some(0.7, damage=dice.number(0, 5, 300, 1e6)) | dice.some(
        0.2,
        knockback=dice.metres(),
        drain=dice.number(0, 0, 30, 100),
        heal=dice.number(0, 10, 500, 1e6),
        debuff={"seconds": dice.period()} | dice.some(0.6, **ailments),
    )


def _shape(dice: Dice) -> dict:
    inner = dice.number(0, 1, 6, 99.9)
    sizes = {
        "circle": dice.number(0.01, 1, 12, 100),
        "ring": [inner, min(100, inner + dice.number(0.01, 1, 9, 100))],
        "cone": [dice.metres(), dice.number(1, 20, 300, 360)],
        "line": [dice.metres(), dice.metres()],
        "arena": True,
    }
    return {(shape := dice.choice(SHAPES)): sizes[shape]}


def _pattern(dice: Dice) -> dict:
    pattern = _effects(dice) | dice.some(0.75, target=dice.choice(Target.words()), warn=dice.number(0, 0, 5, 60))
    pattern |= dice.some(0.3, follow=True, pierce=True, count=dice.whole(1, 4, limits.MAX_HAZARDS))
    pattern |= dice.some(0.15, linger=dice.number(0, 1, 15, 600), leap=True, threat_reset=True)
    if dice.chance(0.2):
        return {key: value for key, value in pattern.items() if key != "heal"}
    soak = {"soak": dice.randint(1, limits.PLAYERS), "fail": _effects(dice)} if dice.chance(0.15) else {}
    return pattern | _shape(dice) | soak | dice.some(0.15, split=True, guard=dice.number(0, 0.1, 0.9, 1))


def _phases(dice: Dice, patterns: dict[str, dict], kinds: dict[str, dict]) -> dict:
    count = dice.whole(1, 4, limits.MAX_PHASES)
    marks = dice.sample([1, 1.01, 2, 50, 98, 99.9, 99.99] if dice.chance(dice.wildness) else range(5, 96), count - 1)
    phases = [{"below": below, "new": {}, "vary": {}} for below in (100, *sorted(marks, reverse=True))]
    for name, pattern in patterns.items():
        if "every" in pattern and dice.chance(0.4):
            dice.choice(phases)["new"][name] = dice.number(0, 0, 10, 3600)
        if dice.chance(0.3):
            timing = dice.some(0.5, every=dice.period()) if "every" in pattern else {}
            dice.choice(phases)["vary"][name] = _pattern(dice) | timing
    for name, kind in kinds.items():
        if dice.chance(0.3):
            fresh = {"hp": dice.number(1, 100, 2000, 1e8), "fuse": dice.period(), "limit": dice.whole(1, 4, 16)}
            changes = {key: value for key, value in fresh.items() if key in kind and "patterns" in kind}
            dice.choice(phases)["vary"][name] = {"speed": dice.speed()} | changes
    return {f"phase_{number}": phase for number, phase in enumerate(phases, 1)}


def check_state(records) -> None:
    """Raises `AssertionError` unless these fights keep every invariant."""
    players, enemies, hazards = records["players"], records["enemies"], records["hazards"]
    assert (records["hazard_count"] <= limits.MAX_HAZARDS).all(), "too many hazards"
    assert (records["enemy_count"] <= limits.MAX_ENEMIES).all(), "too many enemies"
    assert (records["tick"] <= records["limit"]).all(), "past the time limit"
    for each in (players, enemies, hazards):
        assert (np.hypot(each["x"], each["y"]) <= records["arena"][:, None] + 1e-6).all(), "outside the arena"
    for name, values, most in [
        ("a player's health", players["health"], players["kit"]["health"]),
        ("energy", players["energy"], 100),
        ("a shield", players["shield"], 1e9),
        ("debuffs", players["debuff_count"], limits.MAX_DEBUFFS),
        ("an enemy's health", enemies["health"], enemies["max_health"]),
        ("threat", enemies["threat"], 1e15),
        ("the encounter's health", records["health"], records["max_health"]),
    ]:
        assert ((values >= 0) & (values <= most * (1 + 1e-12))).all(), f"{name} is out of range"
    is_down = players["health"] == 0
    assert (is_down.sum(axis=1) == records["deaths"] - records["revivals"]).all(), "deaths are miscounted"
    assert (is_down.all(axis=1) == (records["outcome"] == Outcome.WIPE)).all(), "a wipe is not four down"
    observations, masks = observations_of(records)
    assert (np.abs(observations) <= 1).all(), "an observation is out of range"
    assert masks[..., 0].all(), "a player may not do nothing"


def play(seed: int) -> list[str]:
    """The outcomes of that boss's three fights, which are checked as they go. A third of bosses play one phase."""
    boss = load_boss(random_boss(seed))
    ratios, phase = find_ratios(None, boss), None if seed % 3 else seed // 3 % len(boss.file.phases) + 1
    stock, best = equip(ratios, boss.file.stage), tuple(Member(ratios=each, gear=BEST_GEAR) for each in ratios)
    lineups = [[agent] * limits.PLAYERS for agent in (RandomAgent(), Bot.of("expert"), Bot.of("expert"))]
    openings = [Opening(boss, members, phase) for members in (stock, stock, best)]
    fights = Fights(openings, np.full(3, seed, np.uint64), lineups, np.arange(3))
    for step in range(round(limits.TRUNCATION * boss.file.duration / limits.STEP_SECONDS) + 1):
        is_checked = step < CHECKED_STEPS or step % STRIDE == 0
        before = copy_records(fights.records)
        goes_on = fights.step()
        check_legal(before, fights.actions * (before["outcome"] == Outcome.UNDER_WAY)[:, None])
        if is_checked or not goes_on:
            check_state(fights.records)
        if not goes_on:
            return [Outcome(outcome).word for outcome in fights.records["outcome"]]
    raise AssertionError("a fight did not end")


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--bosses", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first boss")
    arguments = parser.parse_args()
    play(0)  # This compiles.
    outcomes, seconds, failures = Counter(), {}, 0
    for seed in range(arguments.first, arguments.first + arguments.bosses):
        start = time.process_time()
        try:
            outcomes.update(play(seed))
        except Exception as error:
            failures += 1
            print(f"Boss {seed}: {error!r}")
        seconds[seed] = time.process_time() - start
    slowest = max(seconds, key=seconds.get)
    print(f"{failures} of {arguments.bosses:,} bosses failed, in {sum(seconds.values()):.0f} CPU-seconds.")
    print(f"Fights: {', '.join(f'{count:,} {word}' for word, count in outcomes.most_common())}.")
    print(f"The slowest was boss {slowest}, whose three fights took {seconds[slowest]:.2f} s.")
    raise SystemExit(failures > 0)


if __name__ == "__main__":
    main()
