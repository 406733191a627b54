"""A fight from its start to its end."""

from forgod_core.compiling.chance import fraction
from forgod_core.compiling.compiler import Ints, Seed, compiled
from forgod_raid.engine.abilities import act
from forgod_raid.engine.casting import cast_due, expect_fuse, introduce
from forgod_raid.engine.chance import Purpose, luck
from forgod_raid.engine.enemies import adapt, bury, chase, is_beaten, spawn, spawn_anywhere, weigh_threat
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.hazards import advance_hazards, explode
from forgod_raid.engine.legal import find_legal
from forgod_raid.engine.players import MAX_ENERGY, count_up, down, is_up, shove, upkeep
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND, TICKS_A_STEP, TRUNCATION
from forgod_raid.names import NONE, EnemyRole, Outcome

#: What a death costs, and a revival gives back.
DEATH_COST = 0.05
#: An accident falls within these shares of the `duration`, and the party then has this long to recover.
_EARLIEST, _LATEST = 0.05, 0.85
AFTERMATH = 20 * TICKS_A_SECOND


@compiled
def step(fight: Fight, rules: Rules, log: Log, actions: Ints) -> None:
    """Play one legal action for each seat, and run on to the next decision."""
    log.tick = fight.tick
    act(fight, rules, log, actions)
    bury(fight, rules, log)
    weigh_threat(fight)
    _advance_phase(fight, rules, log)
    for _ in range(TICKS_A_STEP):
        fight.tick += 1
        log.tick = fight.tick
        _move(fight, rules, log)
        cast_due(fight, rules, log)
        advance_hazards(fight, rules, log)
        if fight.tick % TICKS_A_STEP == 0:
            _end_step(fight, rules, log)
        fight.outcome = _outcome(fight)
        if fight.outcome != Outcome.UNDER_WAY:
            break
    expect_fuse(fight, rules)
    find_legal(fight)


@compiled
def begin(fight: Fight, rules: Rules, log: Log, seed: Seed) -> None:
    """Start a fight that is all zeros, but for its `setup` and its players' kits."""
    alone = fight.setup.phase
    fight.phase = max(0, alone - 1)
    share = rules.phases[fight.phase].below
    end_share = rules.phases[alone].below if 0 < alone < rules.phase_count else 0.0
    fight.schedule.seed, fight.arena, fight.max_health = seed, rules.arena, rules.health
    fight.health = fight.start_health = share * rules.health
    fight.end_health = end_share * rules.health
    fight.tick = fight.start = log.tick = _whole_steps((1 - share) * rules.duration)
    fight.limit = fight.start + max(TICKS_A_STEP, _whole_steps(TRUNCATION * (share - end_share) * rules.duration))
    if fight.setup.accident:
        fight.limit = accident_tick(fight, rules) + AFTERMATH
    fight.enrage = fight.tick // rules.enrage_interval
    for seat in range(PLAYERS):
        player = fight.players[seat]
        player.x, player.y = (seat - 1.5) * rules.arena / 10, -rules.arena / 2
        player.health, player.energy, player.patient = player.kit.health, MAX_ENERGY, NONE
    report(log, Event.PHASE, NONE, fight.phase, 0)
    introduce(fight, rules, True)
    _place_enemies(fight, rules, log, share)
    expect_fuse(fight, rules)
    find_legal(fight)


@compiled
def score(fight: Fight, is_sparse: bool) -> float:
    """The party's rewards so far. They are the changes in this, so nothing can be farmed."""
    cleared = 1.0 if fight.outcome == Outcome.CLEAR else 0.0
    removed = (fight.start_health - fight.health) / fight.max_health
    return cleared if is_sparse else cleared + removed - DEATH_COST * (fight.deaths - fight.revivals)


@compiled
def accident_tick(fight: Fight, rules: Rules) -> int:
    """When the accident falls, if the setup has one."""
    share = _EARLIEST + (_LATEST - _EARLIEST) * fraction(luck(fight, Purpose.ACCIDENT, 0, 0))
    span = (fight.start_health - fight.end_health) / fight.max_health * rules.duration
    return fight.start + max(TICKS_A_STEP, _whole_steps(share * span))


@compiled
def accident_seat(fight: Fight) -> int:
    seat = 0
    for other in range(PLAYERS):
        seat = other if fight.players[other].kit.dps > fight.players[seat].kit.dps else seat
    return seat


@compiled
def _whole_steps(ticks: float) -> int:
    return int(ticks / TICKS_A_STEP + 0.5) * TICKS_A_STEP


@compiled
def _place_enemies(fight: Fight, rules: Rules, log: Log, share: float) -> None:
    """The bosses stand in a row across the middle, with that share of their health."""
    kinds = rules.phases[fight.phase].kinds
    for kind in range(rules.kind_count):
        fight.boss_count += kinds[kind].role == EnemyRole.BOSS
    for kind in range(fight.boss_count):
        x = (2 * kind + 1 - fight.boss_count) / fight.boss_count * 0.8 * rules.arena
        spawn(fight, rules, log, kind, kind, x, 0.0)
        fight.enemies[kind].health *= share
    for kind in range(fight.boss_count, rules.kind_count):
        for _ in range(kinds[kind].count):
            spawn_anywhere(fight, rules, log, fight.enemy_count, kind)


@compiled
def _advance_phase(fight: Fight, rules: Rules, log: Log) -> None:
    """Healing never brings a phase back."""
    while fight.setup.phase == 0 and fight.phase + 1 < rules.phase_count:
        if fight.health >= rules.phases[fight.phase + 1].below * fight.max_health:
            return
        fight.phase += 1
        introduce(fight, rules, False)
        for slot in range(fight.enemy_count):
            adapt(fight, rules, fight.enemies[slot])
        report(log, Event.PHASE, NONE, fight.phase, 0)


@compiled
def _move(fight: Fight, rules: Rules, log: Log) -> None:
    for player in fight.players:
        shove(fight, player, player.vx, player.vy)
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and enemy.fuse <= fight.tick:
            explode(fight, rules, log, slot)
        elif enemy.alive:
            chase(fight, enemy)


@compiled
def _end_step(fight: Fight, rules: Rules, log: Log) -> None:
    upkeep(fight, log)
    fight.enrage = fight.tick // rules.enrage_interval
    if fight.setup.accident and fight.tick == fight.limit - AFTERMATH and is_up(fight.players[accident_seat(fight)]):
        down(fight, log, accident_seat(fight), True)


@compiled
def _outcome(fight: Fight) -> int:
    """A wipe wins a tie."""
    if count_up(fight) == 0:
        return Outcome.WIPE
    if is_beaten(fight):
        return Outcome.CLEAR
    return Outcome.TRUNCATED if fight.tick >= fight.limit else Outcome.UNDER_WAY
