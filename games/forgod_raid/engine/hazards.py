"""What hazards do as they land and linger, and fuses as they end."""

from forgod_core.compiling.compiler import compiled
from forgod_raid.engine.casting import Cast, follow, is_hidden, queue
from forgod_raid.engine.enemies import choose_leader, count_alive, free_slot, is_encounter, mend, remove, spawn
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.geometry import Point, covers, depth, heading
from forgod_raid.engine.players import is_up, shove, suffer
from forgod_raid.engine.rules import Effect, Pattern, Rules
from forgod_raid.engine.state import Fight, Hazard
from forgod_raid.engine.timing import enrage_factor
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, Ability, Shape, Target

#: How long a guard lasts if its pattern has no `every`.
_GUARD_TICKS = 5 * TICKS_A_SECOND


@compiled
def advance_hazards(fight: Fight, rules: Rules, log: Log) -> None:
    """One tick. The hazards keep the order in which they were cast."""
    kept = 0
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        follow(fight, hazard)
        if hazard.lands <= fight.tick:
            _land(fight, rules, log, hazard)
        if hazard.lands <= hazard.ends:
            if kept != index:
                fight.hazards[kept] = hazard
            kept += 1
    fight.hazard_count = kept


@compiled
def _land(fight: Fight, rules: Rules, log: Log, hazard: Hazard) -> None:
    pattern = rules.phases[hazard.phase].patterns[hazard.pattern]
    is_first = not hazard.has_landed
    spawns = is_first and pattern.spawn != NONE
    spawns = spawns and count_alive(fight, pattern.spawn) < rules.phases[fight.phase].kinds[pattern.spawn].limit
    if spawns and free_slot(fight) == NONE:
        if not hazard.was_held:
            report(log, Event.HELD, NONE, hazard.pattern, 0)
        hazard.lands, hazard.ends, hazard.was_held = hazard.lands + 1, hazard.ends + 1, True
        return
    report(log, Event.LAND, NONE, hazard.serial, 0)
    _hit_players(fight, rules, log, hazard, pattern)
    if pattern.hit.heal > 0 or pattern.guard > 0:
        _aid_enemies(fight, rules, log, hazard, pattern)
    if spawns:
        slot = free_slot(fight)
        spawn(fight, rules, log, slot, pattern.spawn, hazard.aim_x, hazard.aim_y)
        add = fight.enemies[slot]
        add.cause, add.is_major = hazard.cause, hazard.is_major and add.fuse != NEVER
    if is_first and hazard.caster != NONE:
        _move_caster(fight, hazard, pattern)
    if is_first and pattern.then != NONE:
        place = Point(hazard.aim_x, hazard.aim_y)
        queue(fight, log, Cast(pattern.then, hazard.cause, hazard.caster, hazard.is_major, hazard.seat, place))
    hazard.has_landed, hazard.unseen = True, is_hidden(fight, hazard)
    hazard.lands += TICKS_A_SECOND


@compiled
def _hit_players(fight: Fight, rules: Rules, log: Log, hazard: Hazard, pattern: Pattern) -> None:
    """A player who dodges is not there: it takes no share of a split, and does not soak."""
    telegraph, hit, count = pattern.telegraph, 0, 0
    for seat in range(PLAYERS):
        player = fight.players[seat]
        is_there = is_up(player) and (telegraph.pierce or player.stance != Ability.DODGE)
        if is_there and covers(hazard, seat, player.x, player.y):
            hit, count = hit | 1 << seat, count + 1
    is_attack = pattern.hit.damage > 0 and telegraph.area.form != Shape.ARENA and not hazard.has_landed
    if is_attack and pattern.target == Target.THREAT:
        fight.threat_attacks += 1
        fight.threat_hits += hit >> hazard.seat & 1
    for seat in range(PLAYERS):
        if hit >> seat & 1:
            suffer(fight, log, seat, hazard.cause, pattern.hit, hazard.enrage, 1 / count if telegraph.split else 1.0)
            _knock_back(fight, seat, pattern.hit, _source(fight, hazard), Point(hazard.dx, hazard.dy))
    if count < telegraph.soak:
        _fail(fight, rules, log, hazard.cause, pattern.fail, Point(hazard.x, hazard.y))


@compiled
def _source(fight: Fight, hazard: Hazard) -> Point:
    """Where a knockback comes from."""
    if hazard.telegraph.area.form == Shape.ARENA and hazard.caster != NONE:
        return Point(fight.enemies[hazard.caster].x, fight.enemies[hazard.caster].y)
    return Point(hazard.x, hazard.y)


@compiled
def _knock_back(fight: Fight, seat: int, effect: Effect, source: Point, otherwise: Point) -> None:
    player = fight.players[seat]
    if effect.knockback > 0 and is_up(player):
        away = heading(player.x - source.x, player.y - source.y, otherwise.x, otherwise.y)
        shove(fight, player, away.x * effect.knockback, away.y * effect.knockback)


@compiled
def _aid_enemies(fight: Fight, rules: Rules, log: Log, hazard: Hazard, pattern: Pattern) -> None:
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and slot != hazard.caster and depth(hazard, enemy.x, enemy.y) >= 0:
            if pattern.hit.heal > 0:
                mend(fight, rules, log, slot, hazard.cause, pattern.hit.heal)
            if pattern.guard > 0 and (enemy.guard_ends <= fight.tick or pattern.guard >= enemy.guard):
                enemy.guard, enemy.guard_cause = pattern.guard, hazard.cause
                enemy.guard_ends = fight.tick + (pattern.every if pattern.every > 0 else _GUARD_TICKS)


@compiled
def _move_caster(fight: Fight, hazard: Hazard, pattern: Pattern) -> None:
    caster = fight.enemies[hazard.caster]
    if pattern.leap:
        caster.x, caster.y = hazard.aim_x, hazard.aim_y
    if pattern.threat_reset:
        caster.leader = NONE
        for seat in range(PLAYERS):
            caster.threat[seat] = 0
        choose_leader(fight, caster)


@compiled
def _fail(fight: Fight, rules: Rules, log: Log, cause: int, effect: Effect, source: Point) -> None:
    """A failure hits every player, through any dodge. Its `heal` is for each boss or member."""
    report(log, Event.FAIL, NONE, cause, 0)
    for seat in range(PLAYERS):
        if is_up(fight.players[seat]):
            suffer(fight, log, seat, cause, effect, enrage_factor(fight, rules), 1.0)
            _knock_back(fight, seat, effect, source, Point(0.0, -1.0))
    for slot in range(fight.enemy_count if effect.heal > 0 else 0):
        if fight.enemies[slot].alive and is_encounter(fight.enemies[slot]):
            mend(fight, rules, log, slot, cause, effect.heal)


@compiled
def explode(fight: Fight, rules: Rules, log: Log, slot: int) -> None:
    """An add's fuse has ended."""
    add = fight.enemies[slot]
    remove(fight, slot)
    _fail(fight, rules, log, add.cause, rules.phases[fight.phase].kinds[add.kind].fail, Point(add.x, add.y))
