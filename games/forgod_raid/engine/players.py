"""What happens to a player: damage, healing, debuffs, going down and getting up."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.geometry import length, within
from forgod_raid.engine.rules import Effect
from forgod_raid.engine.state import Fight, Player
from forgod_raid.limits import MAX_DEBUFFS, PLAYERS, STEP_SECONDS
from forgod_raid.names import NONE, Ability

MAX_ENERGY = 100.0
#: The share of healing that every enemy counts as threat.
HEALING_THREAT = 0.5


@inlined
def is_up(player: Player) -> bool:
    return player.health > 0


@inlined
def distance_to(player: Player, x: float, y: float) -> float:
    return length(x - player.x, y - player.y)


@inlined
def count_up(fight: Fight) -> int:
    count = 0
    for player in fight.players:
        count += is_up(player)
    return count


@inlined
def speed_of(player: Player) -> float:
    """Metres a second, with its debuffs."""
    speed = player.kit.speed
    for stack in range(player.debuff_count):
        speed *= 1 - player.debuffs[stack].slow
    return speed


@inlined
def exposure_of(player: Player) -> float:
    """The share of damage that it takes unless it blocks."""
    vulnerability = 1.0
    for stack in range(player.debuff_count):
        vulnerability += player.debuffs[stack].vulnerable
    return player.kit.exposure * vulnerability


@inlined
def rally_of(fight: Fight) -> float:
    """The party's extra damage, as a share. Rallies do not add up."""
    most = 0.0
    for player in fight.players:
        most = max(most, player.kit.abilities[Ability.RALLY].amount if player.rally_ends > fight.tick else 0.0)
    return most


@inlined
def gain_energy(player: Player, amount: float) -> None:
    player.energy = min(MAX_ENERGY, max(0.0, player.energy + amount))


@compiled
def hurt(fight: Fight, log: Log, seat: int, cause: int, damage: float) -> None:
    player = fight.players[seat]
    damage *= exposure_of(player)
    if player.stance == Ability.BLOCK:
        damage *= 1 - player.kit.abilities[Ability.BLOCK].amount
    absorbed = min(damage, player.shield)
    player.shield -= absorbed
    player.health -= damage - absorbed
    report(log, Event.HURT, seat, cause, damage)
    if not is_up(player):
        down(fight, log, seat, False)


@compiled
def down(fight: Fight, log: Log, seat: int, is_accident: bool) -> None:
    player = fight.players[seat]
    player.health = player.shield = player.vx = player.vy = 0.0
    player.debuff_count, player.patient, player.stance = 0, NONE, Ability.NOTHING
    for slot in range(fight.enemy_count):
        fight.enemies[slot].threat[seat] = 0
    fight.deaths += 1
    report(log, Event.DOWN, seat, 1 if is_accident else NONE, 0)


@compiled
def heal(fight: Fight, log: Log, healer: int, seat: int, amount: float) -> None:
    player = fight.players[seat]
    amount = min(amount, player.kit.health - player.health)
    if amount > 0:
        player.health += amount
        for slot in range(fight.enemy_count):
            fight.enemies[slot].threat[healer] += HEALING_THREAT * amount
        report(log, Event.HEALED, seat, healer, amount)


@compiled
def suffer(fight: Fight, log: Log, seat: int, cause: int, effect: Effect, factor: float, share: float) -> None:
    """An effect's damage, drain and debuff. `factor` is the enrage's, and `share` is this player's of a split."""
    player = fight.players[seat]
    if effect.damage > 0:
        if player.stance == Ability.BLOCK:
            gain_energy(player, player.kit.block_energy)
        hurt(fight, log, seat, cause, effect.damage * factor * share)
    gain_energy(player, -effect.drain)
    if effect.ticks > 0 and is_up(player):
        stack = player.debuff_count
        if stack == MAX_DEBUFFS:
            stack = 0
            for other in range(MAX_DEBUFFS):
                stack = other if player.debuffs[other].ends < player.debuffs[stack].ends else stack
        else:
            player.debuff_count += 1
        debuff = player.debuffs[stack]
        debuff.ends, debuff.cause = fight.tick + effect.ticks, cause
        debuff.dot, debuff.slow, debuff.vulnerable = effect.dot * factor, effect.slow, effect.vulnerable


@inlined
def shove(fight: Fight, player: Player, x: float, y: float) -> None:
    """Move a player by (x, y), as far as the arena's wall allows."""
    player.x, player.y = within(fight.arena, player.x + x, player.y + y)


@compiled
def upkeep(fight: Fight, log: Log) -> None:
    """The end of a step: energy returns, debuffs burn, and what has run out ends."""
    for seat in range(PLAYERS):
        player, stack = fight.players[seat], 0
        if is_up(player):
            gain_energy(player, player.kit.energy * STEP_SECONDS)
        while stack < player.debuff_count:
            debuff = player.debuffs[stack]
            if debuff.dot > 0 and fight.tick < debuff.ends and player.stance != Ability.DODGE:
                hurt(fight, log, seat, debuff.cause, debuff.dot * STEP_SECONDS)
            if debuff.ends <= fight.tick and is_up(player):
                player.debuff_count -= 1
                player.debuffs[stack] = player.debuffs[player.debuff_count]
            else:
                stack += 1
        if player.shield_ends <= fight.tick:
            player.shield = 0.0
    for seat in range(PLAYERS):
        if fight.players[seat].patient != NONE:
            _go_on_reviving(fight, log, seat)


@compiled
def _go_on_reviving(fight: Fight, log: Log, seat: int) -> None:
    player = fight.players[seat]
    patient, revive = fight.players[player.patient], player.kit.abilities[Ability.REVIVE]
    if is_up(patient) or distance_to(player, patient.x, patient.y) > revive.reach:
        player.patient = NONE
    elif player.revives <= fight.tick:
        patient.health = revive.amount * patient.kit.health
        fight.revivals += 1
        report(log, Event.REVIVED, player.patient, seat, 0)
        raised = player.patient
        for other in fight.players:
            other.patient = NONE if other.patient == raised else other.patient
