"""Enemies: their coming and going, their health, and whom they chase."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.engine.chance import Purpose, luck, random_point
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.geometry import FAR, length
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Enemy, Fight
from forgod_raid.engine.timing import enrage_factor, next_period
from forgod_raid.limits import MAX_ENEMIES, MAX_OWN_PATTERNS, PLAYERS, STEP_SECONDS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, EnemyRole

#: An enemy turns to a player who has this multiple of the leader's threat.
SWITCH = 1.1
#: Threat halves every 20 s. This is what a step leaves of it.
_THREAT_KEPT = round(0.5 ** (STEP_SECONDS / 20), 12)
#: A chase ends this many metres from the leader.
MELEE = 2.0


@inlined
def is_encounter(enemy: Enemy) -> bool:
    """Whether its health is the encounter's."""
    return enemy.role == EnemyRole.BOSS or enemy.role == EnemyRole.SWARM


@inlined
def is_beaten(fight: Fight) -> bool:
    """Sums of damage are not exact, so a very little health counts as none."""
    return fight.health <= fight.end_health + 1e-6


@compiled
def free_slot(fight: Fight) -> int:
    for slot in range(fight.boss_count, MAX_ENEMIES):
        if not fight.enemies[slot].alive and fight.enemies[slot].returns == 0:
            return slot
    return NONE


@compiled
def count_alive(fight: Fight, kind: int) -> int:
    count = 0
    for slot in range(fight.enemy_count):
        count += fight.enemies[slot].alive and fight.enemies[slot].kind == kind
    return count


@compiled
def spawn(fight: Fight, rules: Rules, log: Log, slot: int, kind: int, x: float, y: float) -> None:
    enemy, phase = fight.enemies[slot], rules.phases[fight.phase]
    numbers = phase.kinds[kind]
    enemy.alive, enemy.kind, enemy.role, enemy.cause, enemy.is_major = True, kind, numbers.role, NONE, False
    enemy.unseen = fight.setup.blind_kinds >> kind & 1 == 1
    enemy.x, enemy.y, enemy.dx, enemy.dy = x, y, 0.0, -1.0
    enemy.health = enemy.max_health = numbers.health
    enemy.born, enemy.fuse = fight.tick, fight.tick + numbers.fuse if numbers.fuse > 0 else NEVER
    enemy.leader, enemy.still_until, enemy.warns_until, enemy.guard_ends, enemy.returns = NONE, 0, 0, 0, 0
    for seat in range(PLAYERS):
        enemy.threat[seat] = 0
    for own in range(MAX_OWN_PATTERNS):
        pattern = numbers.patterns[own]
        enemy.due[own] = NEVER
        if pattern != NONE:
            enemy.due[own] = fight.tick + next_period(fight, rules, pattern, NEVER + fight.schedule.births)
    fight.enemy_count = max(fight.enemy_count, slot + 1)
    fight.schedule.births += 1
    adapt(fight, rules, enemy)
    choose_leader(fight, enemy)
    report(log, Event.SPAWN, slot, kind, 0)


@compiled
def spawn_anywhere(fight: Fight, rules: Rules, log: Log, slot: int, kind: int) -> None:
    place = random_point(fight, luck(fight, Purpose.BIRTH, slot, fight.schedule.births))
    spawn(fight, rules, log, slot, kind, place.x, place.y)


@compiled
def adapt(fight: Fight, rules: Rules, enemy: Enemy) -> None:
    """Give an enemy what the phase varies at once. Other changes wait for the next that is spawned."""
    numbers = rules.phases[fight.phase].kinds[enemy.kind]
    enemy.speed, enemy.fail_damage = numbers.speed, numbers.fail.damage * enrage_factor(fight, rules)
    enemy.aura = numbers.aura if numbers.aura_causes & ~fight.setup.blind_causes else 0.0


@compiled
def choose_leader(fight: Fight, enemy: Enemy) -> None:
    """While nobody has threat, it is the nearest player."""
    top, top_threat, top_distance = NONE, -1.0, FAR
    for seat in range(PLAYERS):
        player = fight.players[seat]
        if is_up(player) and enemy.threat[seat] >= top_threat:
            distance = distance_to(player, enemy.x, enemy.y) if enemy.threat[seat] == 0 else FAR
            if enemy.threat[seat] > top_threat or distance < top_distance:
                top, top_threat, top_distance = seat, enemy.threat[seat], distance
    leader = enemy.leader
    if leader == NONE or not is_up(fight.players[leader]) or top_threat >= SWITCH * enemy.threat[leader]:
        enemy.leader, enemy.turned = top, enemy.turned if top == leader else fight.tick


@compiled
def weigh_threat(fight: Fight) -> None:
    """Once a step, after the players have acted."""
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive:
            choose_leader(fight, enemy)
            for seat in range(PLAYERS):
                enemy.threat[seat] *= _THREAT_KEPT


@inlined
def chase(fight: Fight, enemy: Enemy) -> None:
    """One tick's move."""
    if enemy.leader != NONE and not is_up(fight.players[enemy.leader]):
        choose_leader(fight, enemy)
    if enemy.leader != NONE and enemy.still_until < fight.tick:
        x, y = fight.players[enemy.leader].x - enemy.x, fight.players[enemy.leader].y - enemy.y
        distance = length(x, y)
        if distance > 1e-9:
            enemy.dx, enemy.dy = x / distance, y / distance
            stride = min(enemy.speed / TICKS_A_SECOND, max(0.0, distance - MELEE))
            enemy.x += enemy.dx * stride
            enemy.y += enemy.dy * stride


@compiled
def wound(fight: Fight, rules: Rules, log: Log, seat: int, slot: int, damage: float) -> None:
    enemy = fight.enemies[slot]
    if enemy.guard_ends > fight.tick:
        report(log, Event.MEND, slot, enemy.guard_cause, damage * enemy.guard)
        damage *= 1 - enemy.guard
    enemy.threat[seat] += damage * fight.players[seat].kit.threat
    damage = min(damage, enemy.health)
    if is_encounter(enemy):
        if fight.setup.damage_cap > 0:
            allowed = fight.setup.damage_cap * (fight.tick - fight.start) / TICKS_A_SECOND - fight.dealt
            damage = min(damage, max(0.0, allowed))
        damage = min(damage, fight.health)
        fight.dealt += damage
    _change_health(fight, rules, enemy, -damage)
    report(log, Event.WOUND, slot, seat, damage)


@compiled
def mend(fight: Fight, rules: Rules, log: Log, slot: int, cause: int, amount: float) -> None:
    if is_beaten(fight):
        return
    enemy = fight.enemies[slot]
    report(log, Event.MEND, slot, cause, amount)
    amount = min(amount, enemy.max_health - enemy.health)
    if is_encounter(enemy):
        amount = min(amount, fight.max_health - fight.health)
    _change_health(fight, rules, enemy, amount)


@compiled
def _change_health(fight: Fight, rules: Rules, enemy: Enemy, change: float) -> None:
    enemy.health += change
    if is_encounter(enemy):
        fight.health += change
        for slot in range(fight.boss_count if rules.has_pool else 0):
            fight.enemies[slot].health = fight.health


@compiled
def remove(fight: Fight, slot: int) -> None:
    """What it has begun to cast still lands."""
    fight.enemies[slot].alive = False
    for index in range(fight.hazard_count):
        if fight.hazards[index].caster == slot:
            fight.hazards[index].caster = NONE
    for index in range(fight.schedule.follow_up_count):
        if fight.schedule.follow_ups[index].caster == slot:
            fight.schedule.follow_ups[index].caster = NONE


@compiled
def bury(fight: Fight, rules: Rules, log: Log) -> None:
    """Remove the slain, and bring back a swarm's members whose time has come."""
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and enemy.health <= 0:
            remove(fight, slot)
            report(log, Event.SLAIN, slot, enemy.kind, 0)
            if enemy.role == EnemyRole.SWARM:
                enemy.returns = fight.tick + rules.phases[fight.phase].kinds[enemy.kind].respawn
        elif 0 < enemy.returns <= fight.tick:
            spawn_anywhere(fight, rules, log, slot, enemy.kind)
