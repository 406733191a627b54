"""When patterns are cast, and the hazards that they make."""

from typing import NamedTuple

from forgod_core.compiling.chance import mix
from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.engine.chance import Purpose, luck, random_point
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.geometry import Point, heading, is_from_caster
from forgod_raid.engine.players import is_up
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight, Hazard
from forgod_raid.engine.targets import pick_caster, pick_seat
from forgod_raid.engine.timing import enrage_factor, next_period, nominal_period, warning
from forgod_raid.limits import MAX_ENEMIES, MAX_FOLLOW_UPS, MAX_HAZARDS, MAX_OWN_PATTERNS, PLAYERS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, Shape, Target

#: The ticks between one major's end and the next one's start, in which a tank can take its boss back.
_BREATH = 2 * TICKS_A_SECOND


class Cast(NamedTuple):
    pattern: int
    cause: int
    caster: int
    is_major: bool
    #: The seat and the place that the pattern before it hit, or the seat that has begun to revive.
    seat: int
    place: Point


@compiled
def introduce(fight: Fight, rules: Rules, is_first: bool) -> None:
    """Start the timers of the phase's new patterns, and in the first phase that is played, of all before it."""
    schedule = fight.schedule
    for number in range(rules.pattern_count):
        pattern = rules.phases[fight.phase].patterns[number]
        if pattern.every > 0 and pattern.phase == fight.phase and pattern.delay != NONE:
            schedule.due[number] = schedule.nominal[number] = fight.tick + pattern.delay
        elif pattern.every > 0 and pattern.phase <= fight.phase and is_first:
            schedule.due[number] = fight.tick + (0 if pattern.is_own else next_period(fight, rules, number, 0))
            schedule.nominal[number] = fight.tick + int(nominal_period(fight, rules, number))
        elif is_first:
            schedule.due[number] = schedule.nominal[number] = NEVER


@compiled
def cast_due(fight: Fight, rules: Rules, log: Log) -> None:
    """One tick's casts. The signature and the majors queue in the order in which they fell due."""
    schedule, phase, major = fight.schedule, rules.phases[fight.phase], NONE
    if _is_major_under_way(fight):
        schedule.next_major = fight.tick + _BREATH
    if schedule.follow_up_count > 0:
        _cast_follow_ups(fight, rules, log)
    for number in range(rules.pattern_count):
        if schedule.due[number] <= fight.tick:
            if phase.patterns[number].is_own:
                _cast_own(fight, rules, log, number)
            elif not phase.patterns[number].is_major:
                _cast_timed(fight, rules, log, number)
            elif major == NONE or schedule.due[number] < schedule.due[major]:
                major = number
    if major != NONE and schedule.next_major <= fight.tick:
        _cast_timed(fight, rules, log, major)


@compiled
def _is_major_under_way(fight: Fight) -> bool:
    """A major lasts until it and what follows it have landed, and the fuses that it lit are over."""
    for index in range(fight.hazard_count):
        if fight.hazards[index].is_major and not fight.hazards[index].has_landed:
            return True
    for index in range(fight.schedule.follow_up_count):
        if fight.schedule.follow_ups[index].is_major:
            return True
    for slot in range(fight.enemy_count):
        if fight.enemies[slot].alive and fight.enemies[slot].is_major:
            return True
    return False


@compiled
def _has_room(fight: Fight, rules: Rules, number: int) -> bool:
    pattern = rules.phases[fight.phase].patterns[number]
    needed = pattern.count if pattern.target == Target.POINT else min(pattern.count, PLAYERS)
    return fight.hazard_count + (PLAYERS if pattern.target == Target.ALL else needed) <= MAX_HAZARDS


@compiled
def _must_wait(fight: Fight, rules: Rules, log: Log, number: int) -> bool:
    """Whether a timed pattern has no room. That is reported once for each cast."""
    is_held = not _has_room(fight, rules, number)
    if is_held and not fight.schedule.was_held[number]:
        report(log, Event.HELD, NONE, number, 0)
    fight.schedule.was_held[number] = is_held
    return is_held


@compiled
def _cast_timed(fight: Fight, rules: Rules, log: Log, number: int) -> None:
    """A cast that finds no caster is skipped."""
    if _must_wait(fight, rules, log, number):
        return
    schedule, pattern = fight.schedule, rules.phases[fight.phase].patterns[number]
    caster = pick_caster(fight, pattern.by, luck(fight, Purpose.TARGET, number, schedule.casts[number]))
    _cast(fight, rules, log, Cast(number, number, caster, pattern.is_major, NONE, Point(0.0, 0.0)))
    schedule.due[number] = fight.tick + next_period(fight, rules, number, schedule.casts[number])
    schedule.nominal[number] = fight.tick + int(nominal_period(fight, rules, number))


@compiled
def _cast_own(fight: Fight, rules: Rules, log: Log, number: int) -> None:
    """Each add or member that has the pattern casts it by its own timer."""
    phase = rules.phases[fight.phase]
    kind, own = phase.patterns[number].by, 0
    while own < MAX_OWN_PATTERNS - 1 and phase.kinds[kind].patterns[own] != number:
        own += 1
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and enemy.kind == kind and enemy.due[own] <= fight.tick:
            if _must_wait(fight, rules, log, number):
                return
            cause = number if enemy.cause == NONE else enemy.cause
            _cast(fight, rules, log, Cast(number, cause, slot, False, NONE, Point(0.0, 0.0)))
            enemy.due[own] = fight.tick + next_period(fight, rules, number, fight.schedule.casts[number])


@compiled
def queue(fight: Fight, log: Log, cast: Cast) -> None:
    """Have a pattern cast at the next tick that has room."""
    schedule = fight.schedule
    if schedule.follow_up_count == MAX_FOLLOW_UPS:
        report(log, Event.HELD, NONE, cast.pattern, 0)
        return
    waiting = schedule.follow_ups[schedule.follow_up_count]
    waiting.pattern, waiting.cause, waiting.caster, waiting.is_major = (
        cast.pattern,
        cast.cause,
        cast.caster,
        cast.is_major,
    )
    waiting.seat, waiting.x, waiting.y, waiting.was_held = cast.seat, cast.place.x, cast.place.y, False
    schedule.follow_up_count += 1


@compiled
def _cast_follow_ups(fight: Fight, rules: Rules, log: Log) -> None:
    schedule, kept = fight.schedule, 0
    for index in range(schedule.follow_up_count):
        waiting = schedule.follow_ups[index]
        number, caster = waiting.pattern, waiting.caster
        pattern, has_room = rules.phases[fight.phase].patterns[number], _has_room(fight, rules, number)
        if has_room and (waiting.is_major or not pattern.is_major or schedule.next_major <= fight.tick):
            if caster == NONE or (pattern.by != NONE and pattern.by != fight.enemies[caster].kind):
                caster = pick_caster(fight, pattern.by, luck(fight, Purpose.TARGET, number, schedule.casts[number]))
            place, is_major = Point(waiting.x, waiting.y), waiting.is_major or pattern.is_major
            _cast(fight, rules, log, Cast(number, waiting.cause, caster, is_major, waiting.seat, place))
        else:
            if not has_room and not waiting.was_held:
                report(log, Event.HELD, NONE, number, 0)
                waiting.was_held = True
            schedule.follow_ups[kept] = waiting
            kept += 1
    schedule.follow_up_count = kept


@compiled
def _cast(fight: Fight, rules: Rules, log: Log, cast: Cast) -> None:
    """Show a hazard for each of the pattern's targets."""
    pattern, before = rules.phases[fight.phase].patterns[cast.pattern], fight.hazard_count
    bits = luck(fight, Purpose.TARGET, cast.pattern, fight.schedule.casts[cast.pattern])
    fight.schedule.casts[cast.pattern] += 1
    if cast.caster == NONE or fight.setup.silenced_kinds >> fight.enemies[cast.caster].kind & 1:
        return
    caster, is_reaction = fight.enemies[cast.caster], cast.pattern == rules.reaction
    if pattern.target == NONE or (pattern.target == Target.REVIVER and is_reaction and cast.seat != NONE):
        _show(fight, rules, cast, cast.seat, cast.place)
    elif pattern.target == Target.SELF:
        _show(fight, rules, cast, NONE, Point(caster.x, caster.y))
    elif pattern.target == Target.POINT:
        for index in range(pattern.count):
            _show(fight, rules, cast, NONE, random_point(fight, mix(bits, PLAYERS + MAX_ENEMIES + index)))
    else:
        taken = 0
        for _ in range(PLAYERS if pattern.target == Target.ALL else min(pattern.count, PLAYERS)):
            seat = pick_seat(fight, caster, pattern.target, taken, bits)
            if seat != NONE:
                taken |= 1 << seat
                _show(fight, rules, cast, seat, Point(fight.players[seat].x, fight.players[seat].y))
    if fight.hazard_count > before:
        report(log, Event.CAST, cast.caster, cast.pattern, 0)
        fight.schedule.next_major = fight.tick + _BREATH if cast.is_major else fight.schedule.next_major


@compiled
def _show(fight: Fight, rules: Rules, cast: Cast, seat: int, place: Point) -> None:
    hazard, caster = fight.hazards[fight.hazard_count], fight.enemies[cast.caster]
    pattern = rules.phases[fight.phase].patterns[cast.pattern]
    hazard.telegraph = pattern.telegraph
    hazard.serial, hazard.phase, hazard.pattern, hazard.cause = fight.serials, fight.phase, cast.pattern, cast.cause
    hazard.is_major, hazard.caster, hazard.seat = cast.is_major, cast.caster, seat
    hazard.enrage, hazard.has_landed, hazard.was_held = enrage_factor(fight, rules), False, False
    hazard.shown, hazard.lands = fight.tick, fight.tick + warning(fight, rules, cast.pattern)
    hazard.ends = hazard.lands + pattern.linger
    is_harmless = pattern.telegraph.area.form == Shape.NONE and seat == NONE
    hazard.telegraph.brings_fuse = pattern.fused_kinds & ~fight.setup.blind_kinds != 0
    hazard.unseen = is_hidden(fight, hazard) or (fight.setup.blind_warnings and not is_harmless)
    hazard.x, hazard.y = caster.x, caster.y
    hazard.dx, hazard.dy = heading(place.x - caster.x, place.y - caster.y, caster.dx, caster.dy)
    _aim(fight, hazard, place.x, place.y)
    caster.still_until = max(caster.still_until, hazard.lands)
    caster.warns_until = max(caster.warns_until, 0 if hazard.unseen else hazard.lands)
    fight.hazard_count += 1
    fight.serials += 1


@inlined
def is_blind_to(fight: Fight, cause: int) -> bool:
    return fight.setup.blind_causes >> cause & 1 == 1


@inlined
def is_hidden(fight: Fight, hazard: Hazard) -> bool:
    return is_blind_to(fight, hazard.cause) or is_blind_to(fight, hazard.pattern)


@compiled
def _aim(fight: Fight, hazard: Hazard, x: float, y: float) -> None:
    hazard.aim_x, hazard.aim_y = x, y
    if is_from_caster(hazard):
        hazard.dx, hazard.dy = heading(x - hazard.x, y - hazard.y, hazard.dx, hazard.dy)
        if hazard.caster != NONE:
            fight.enemies[hazard.caster].dx, fight.enemies[hazard.caster].dy = hazard.dx, hazard.dy
    else:
        hazard.x, hazard.y = x, y


@inlined
def is_following(hazard: Hazard) -> bool:
    """It tracks its target until it lands. One with no shape is on its target wherever that goes."""
    tracks = hazard.telegraph.follow and not hazard.has_landed
    return hazard.seat != NONE and (tracks or hazard.telegraph.area.form == Shape.NONE)


@inlined
def follow(fight: Fight, hazard: Hazard) -> None:
    if is_following(hazard) and is_up(fight.players[hazard.seat]):
        _aim(fight, hazard, fight.players[hazard.seat].x, fight.players[hazard.seat].y)


@compiled
def expect_fuse(fight: Fight, rules: Rules) -> None:
    """Work out when the next fuse is lit, as far as players who know the nominal timers can tell."""
    soonest = NEVER
    for number in range(rules.pattern_count):
        pattern = rules.phases[fight.phase].patterns[number]
        if pattern.fused_kinds & ~fight.setup.blind_kinds and not pattern.is_own and not is_blind_to(fight, number):
            soonest = min(soonest, max(fight.schedule.nominal[number], fight.tick) + warning(fight, rules, number))
    for index in range(fight.hazard_count):
        hazard = fight.hazards[index]
        if hazard.telegraph.brings_fuse and not hazard.has_landed and not is_hidden(fight, hazard):
            soonest = min(soonest, hazard.lands)
    fight.next_fuse = soonest
