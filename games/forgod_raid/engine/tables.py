"""From a boss to the record that the engine reads."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_raid.engine.geometry import FAR
from forgod_raid.engine.rules import Area, Effect, Kind, Pattern, Rules
from forgod_raid.limits import MAX_OWN_PATTERNS, TICKS_A_SECOND
from forgod_raid.names import NONE, EnemyRole, Shape, Target
from forgod_raid.ruleset import Boss, schema
from forgod_raid.ruleset.encounter import REACTION, Encounter, PhaseContent, responses


def ticks(seconds: float | None) -> int:
    return round((seconds or 0) * TICKS_A_SECOND)


@lru_cache(maxsize=64)
def compile_rules(bosses: tuple[Boss, ...]) -> NDArray[Any]:
    """A read-only array with a record for each boss."""
    records = Rules.zeros(len(bosses))
    for record, boss in zip(records, bosses, strict=True):
        _fill_rules(record, boss.encounter)
    records.flags.writeable = False
    return records


def _number(name: str | None, names: Sequence[str]) -> int:
    return NONE if name is None else names.index(name)


def _fill_rules(rules: Rules, encounter: Encounter) -> None:
    file, entities, enrage = encounter.file, encounter.file.entities, encounter.file.enrage
    rules.arena, rules.duration, rules.has_pool = file.arena, ticks(file.duration), entities.pool is not None
    rules.health = (entities.pool or sum(boss.hp or 0 for boss in entities.bosses.values())) * file.scale.health / 100
    rules.phase_count, rules.pattern_count, rules.kind_count = map(
        len, (file.phases, encounter.patterns, encounter.kinds)
    )
    rules.reaction = _number(REACTION if file.revive.reaction else None, encounter.patterns)
    rules.enrage_interval = ticks(enrage.interval)
    rules.enrage_damage, rules.enrage_speed, rules.enrage_density = enrage.damage, enrage.speed, enrage.density
    for number, (phase, content) in enumerate(zip(file.phases.values(), encounter.contents, strict=True)):
        own = rules.phases[number]
        own.below = phase.below / 100
        for record, name in zip(own.patterns, encounter.patterns, strict=False):
            _fill_pattern(record, name, encounter, content)
        for kind, name in zip(own.kinds, encounter.kinds, strict=False):
            _fill_kind(kind, name, encounter, number)


def _fill_effect(effect: Effect, given: schema.Effects | None, scale: schema.Scale) -> float:
    """Gives the damage of its whole debuff."""
    if given:
        effect.damage, effect.heal = given.damage * scale.damage / 100, given.heal
        effect.knockback, effect.drain = given.knockback, given.drain
    if given and (debuff := given.debuff):
        effect.dot, effect.slow, effect.vulnerable = debuff.dot * scale.damage / 100, debuff.slow, debuff.vulnerable
        effect.ticks = ticks(debuff.seconds)
    return effect.dot * effect.ticks / TICKS_A_SECOND


def _fill_area(area: Area, given: schema.Pattern) -> None:
    area.form = Shape.of(next(iter(given.shapes), "none"))
    if given.ring:
        area.inner, area.reach = given.ring
    elif given.line:
        area.reach, area.inner = given.line[0], given.line[1] / 2
    elif given.cone:
        # Rounded, since the last digit of a sine differs from one machine to another.
        half = math.radians(given.cone[1] / 2)
        area.reach, area.cos, area.sin = given.cone[0], round(math.cos(half), 9), round(math.sin(half), 9)
    else:
        area.reach = FAR if given.arena else given.circle or 0


def _fill_pattern(pattern: Pattern, name: str, encounter: Encounter, content: PhaseContent) -> None:
    given, listed, scale, shown = (
        content.patterns[name],
        encounter.listed[name],
        encounter.file.scale,
        pattern.telegraph,
    )
    _fill_area(shown.area, given)
    shown.ailment = _fill_effect(pattern.hit, given, scale)
    shown.fail_damage = _fill_effect(pattern.fail, given.fail, scale) + pattern.fail.damage
    shown.response, shown.soak, shown.damage = responses(given)[0], given.soak or 0, pattern.hit.damage
    shown.follow, shown.pierce, shown.split = given.follow, given.pierce, given.split
    fused = (each for each in content.brought([name]) if getattr(content.kinds.get(each), "fuse", None))
    pattern.fused_kinds = sum(1 << encounter.kinds.index(each) for each in fused)
    pattern.every, pattern.warn, pattern.linger = ticks(given.every), ticks(given.warn), ticks(given.linger)
    pattern.target, pattern.count = _target(name, given, encounter), given.count
    pattern.by, pattern.is_own = _number(listed.owner or given.by, encounter.kinds), listed.owner is not None
    pattern.is_major, pattern.leap, pattern.threat_reset = listed.is_major, given.leap, given.threat_reset
    pattern.spawn, pattern.then = _number(given.spawn, encounter.kinds), _number(given.then, encounter.patterns)
    pattern.guard = given.guard
    phase, delay = encounter.starts.get(name, (0, None))
    pattern.phase, pattern.delay = phase, NONE if delay is None else ticks(delay)


def _target(name: str, given: schema.Pattern, encounter: Encounter) -> int:
    if given.target:
        return Target.of(given.target)
    if name not in encounter.causes and not given.every:
        return NONE
    if not given.every:
        return Target.REVIVER
    return Target.SELF if given.arena or given.heal or given.guard else Target.THREAT


def _fill_kind(kind: Kind, name: str, encounter: Encounter, phase: int) -> None:
    file, content = encounter.file, encounter.contents[phase]
    given = content.kinds[name]
    kind.speed = given.speed
    if isinstance(given, schema.BossEntity):
        kind.role, kind.health = EnemyRole.BOSS, (given.hp or file.entities.pool or 0) * file.scale.health / 100
    elif isinstance(given, schema.Swarm):
        kind.role, kind.health, kind.count, kind.respawn = EnemyRole.SWARM, given.hp, given.count, ticks(given.respawn)
    else:
        kind.role, kind.health, kind.limit, kind.fuse = (
            EnemyRole.of(given.role),
            given.hp,
            given.limit,
            ticks(given.fuse),
        )
        _fill_effect(kind.fail, given.fail, file.scale)
    timed = [each for each in getattr(given, "patterns", ()) if content.patterns[each].every]
    kind.patterns[:] = np.array([*map(encounter.patterns.index, timed), *[NONE] * (MAX_OWN_PATTERNS - len(timed))])
    for each in encounter.running(phase):
        pattern = content.patterns.get(each)
        if pattern and (pattern.heal or pattern.guard) and _caster(each, encounter) == name:
            reach = (
                0 if pattern.arena else pattern.circle or max(pattern.ring or (pattern.cone or pattern.line or [0])[:1])
            )
            kind.aura = max(kind.aura, reach)
            kind.aura_causes |= 1 << encounter.patterns.index(encounter.cause_of(each) or each)


def _caster(name: str, encounter: Encounter) -> str:
    listed = encounter.listed[name]
    return str(listed.owner or listed.entry.by or encounter.kinds[0])
