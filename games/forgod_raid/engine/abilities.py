"""What players do. All four act at the start of a step, from where they stand, and then move."""

from forgod_core.compiling.chance import fraction
from forgod_core.compiling.compiler import Ints, compiled
from forgod_raid.engine.actions import ABILITY_OF, CHOICE_OF, MOVE_X, MOVE_Y, USES
from forgod_raid.engine.casting import Cast, queue
from forgod_raid.engine.chance import Purpose, luck
from forgod_raid.engine.enemies import wound
from forgod_raid.engine.events import Event, Log, report
from forgod_raid.engine.geometry import FAR, Point, heading, length, within
from forgod_raid.engine.players import distance_to, gain_energy, heal, is_up, rally_of, speed_of
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight, Player
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NONE, Ability

RECOVERY = TICKS_A_SECOND
#: The share of its speed that a blocking player keeps.
BLOCK_SPEED = 0.5
#: The cosine of half a strike's angle of 90 degrees.
_STRIKE_COS = 0.7071


@compiled
def act(fight: Fight, rules: Rules, log: Log, actions: Ints) -> None:
    """Costs are paid first, and attacks come last, so that no seat gains by its number."""
    pending = 0
    for seat in range(PLAYERS):
        if is_up(fight.players[seat]):
            pending |= _begin(fight, rules, log, seat, actions[seat] // USES, actions[seat] % USES) << seat
    for is_attack in (False, True):
        for seat in range(PLAYERS):
            use = actions[seat] % USES
            if pending >> seat & 1 and is_attack == (Ability.STRIKE <= ABILITY_OF[use] <= Ability.BURST):
                _apply(fight, rules, log, seat, ABILITY_OF[use], CHOICE_OF[use])


@compiled
def _begin(fight: Fight, rules: Rules, log: Log, seat: int, move: int, use: int) -> int:
    """Set off, and pay for the ability. Gives 1 if that is to take effect now."""
    player, ability, choice = fight.players[seat], ABILITY_OF[use], CHOICE_OF[use]
    numbers = player.kit.abilities[ability]
    player.stance = ability if ability == Ability.DODGE or ability == Ability.BLOCK else Ability.NOTHING
    stride = speed_of(player) / TICKS_A_SECOND * (BLOCK_SPEED if ability == Ability.BLOCK else 1.0)
    stride = numbers.reach / TICKS_A_STEP if ability == Ability.DODGE else stride
    player.vx, player.vy = MOVE_X[move] * stride, MOVE_Y[move] * stride
    if ability == Ability.REVIVE and choice == player.patient:
        return 0
    player.patient = NONE
    if ability == Ability.NOTHING:
        return 0
    player.energy -= numbers.cost
    player.recovers, player.ready[ability] = fight.tick + RECOVERY, fight.tick + numbers.cooldown
    may_fail = Ability.STRIKE <= ability < Ability.REVIVE and player.kit.waste > 0
    is_wasted = may_fail and fraction(luck(fight, Purpose.WASTE, seat, fight.tick)) < player.kit.waste
    aimed = player.aims[choice] if Ability.STRIKE <= ability <= Ability.BURST else choice
    report(log, Event.WASTE if is_wasted else Event.USE, seat, ability, aimed)
    return 0 if is_wasted else 1


@compiled
def _apply(fight: Fight, rules: Rules, log: Log, seat: int, ability: int, choice: int) -> None:
    player = fight.players[seat]
    numbers = player.kit.abilities[ability]
    if ability == Ability.DODGE and player.kit.dodge_cleanses:
        player.debuff_count = 0
    elif ability == Ability.TAUNT:
        _taunt(fight, seat)
    elif ability == Ability.RALLY:
        player.rally_ends = fight.tick + numbers.ticks
    elif ability == Ability.RESTORE:
        for ally in fight.players:
            gain_energy(ally, numbers.amount if is_up(ally) else 0.0)
    elif Ability.STRIKE <= ability <= Ability.BURST:
        _attack(fight, rules, log, seat, ability, player.aims[choice])
    elif ability == Ability.HEAL:
        for other in range(PLAYERS):
            ally, centre = fight.players[other], fight.players[choice]
            if is_up(ally) and distance_to(ally, centre.x, centre.y) <= numbers.radius:
                heal(fight, log, seat, other, numbers.amount)
    elif ability == Ability.SHIELD:
        _shield(fight, fight.players[choice], numbers.amount, numbers.ticks)
    elif ability == Ability.CLEANSE:
        fight.players[choice].debuff_count = 0
        heal(fight, log, seat, choice, player.kit.cleanse_heal)
    elif ability == Ability.REVIVE:
        player.patient, player.revives = choice, fight.tick + numbers.ticks
        if rules.reaction != NONE:
            queue(fight, log, Cast(rules.reaction, rules.reaction, NONE, False, seat, Point(player.x, player.y)))


@compiled
def _shield(fight: Fight, player: Player, amount: float, ticks: int) -> None:
    """Shields do not add up: the larger stays."""
    if amount >= player.shield:
        player.shield, player.shield_ends = amount, fight.tick + ticks


@compiled
def _taunt(fight: Fight, seat: int) -> None:
    player = fight.players[seat]
    taunt = player.kit.abilities[Ability.TAUNT]
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        if enemy.alive and distance_to(player, enemy.x, enemy.y) <= taunt.reach:
            top = 1.0
            for other in range(PLAYERS):
                top = max(top, enemy.threat[other])
            enemy.threat[seat] = taunt.amount * top
    if player.kit.taunt_shield > 0:
        _shield(fight, player, player.kit.taunt_shield, player.kit.abilities[Ability.SHIELD].ticks)


@compiled
def _attack(fight: Fight, rules: Rules, log: Log, seat: int, ability: int, aimed: int) -> None:
    """The aim only points the shape. Enemies are points, and whoever is inside is hit."""
    player, mark = fight.players[seat], fight.enemies[aimed]
    numbers, way = player.kit.abilities[ability], heading(mark.x - player.x, mark.y - player.y, 0.0, 1.0)
    damage = numbers.amount * (1 + rally_of(fight))
    centre = within(numbers.reach, mark.x - player.x, mark.y - player.y)
    first, first_along = NONE, FAR
    for slot in range(fight.enemy_count):
        enemy = fight.enemies[slot]
        x, y = enemy.x - player.x, enemy.y - player.y
        along = x * way.x + y * way.y
        if not enemy.alive:
            is_hit = False
        elif ability == Ability.STRIKE:
            is_hit = length(x, y) <= numbers.reach and along >= _STRIKE_COS * length(x, y)
        elif ability == Ability.BURST:
            is_hit = length(x - centre.x, y - centre.y) <= numbers.radius
        else:
            is_hit = 0 <= along <= numbers.reach and abs(x * way.y - y * way.x) <= numbers.radius
        if is_hit and (ability != Ability.SHOT or player.kit.shot_pierces):
            wound(fight, rules, log, seat, slot, damage)
            if ability == Ability.STRIKE:
                heal(fight, log, seat, seat, damage * player.kit.strike_leech)
        elif is_hit:
            along -= numbers.radius if slot == aimed else 0.0  # Of two in one place, it hits the one that it is for.
            if along < first_along:
                first, first_along = slot, along
    if first != NONE:
        wound(fight, rules, log, seat, first, damage)
