"""A fight, beat by beat."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.engine.chance import Purpose, roll, this_room
from forgod_cult.engine.effects import add_to_leader, apply_on_crusade, gain, hit, trigger
from forgod_cult.engine.events import EventKind, achieve, tell
from forgod_cult.engine.goods import boosted, pay
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_ENEMIES
from forgod_cult.names import GOODS, NONE, Achievement, Quantity, Stat, Target, When
from forgod_cult.slots import BOSS, CAST, DODGE, REGION, STRIKE


@inlined
def _scaled(state: State, rules: Rules, amount: int) -> int:
    return int(amount * rules.entries[REGION + state.crusade.region].scale + 0.5)


@compiled
def spawn(state: State, rules: Rules, place: int, number: int) -> None:
    enemy = state.crusade.enemies[place]
    enemy.alive, enemy.entry, enemy.draws = True, number, 0
    enemy.hp = enemy.max_hp = max(_scaled(state, rules, rules.entries[number].hp), 1)
    _wind_up(state, rules, place)


@compiled
def _wind_up(state: State, rules: Rules, place: int) -> None:
    enemy = state.crusade.enemies[place]
    entry, room, index = rules.entries[enemy.entry], this_room(state), enemy.draws * MAX_ENEMIES + place
    enemy.blow = _scaled(state, rules, entry.blows[roll(state, Purpose.BLOW, room, index, entry.blow_count)])
    spread = entry.longest_windup - entry.shortest_windup + 1
    enemy.countdown = entry.shortest_windup + roll(state, Purpose.WINDUP, room, index, spread)
    enemy.draws += 1


@inlined
def count_enemies(state: State) -> int:
    total = 0
    for place in range(MAX_ENEMIES):
        total += state.crusade.enemies[place].alive
    return total


@compiled
def fight(state: State, rules: Rules, action: int) -> None:
    """A strike or a curse lands on its last beat, before that beat's blows."""
    crusade, combat, dodges = state.crusade, rules.combat, action == DODGE
    beats = combat.dodge_beats if dodges else combat.curse_beats
    if STRIKE <= action < CAST:
        beats = rules.entries[crusade.weapon].beats
    elif not dodges:
        pay(state, rules, rules.entries[crusade.curse])
    for beat in range(1, beats + 1):
        if beat == beats and not dodges:
            _attack(state, rules, action)
        _take_blows(state, rules, dodges)
        if crusade.hp <= 0:
            return
    crusade.dodge_wait = combat.dodge_recovery if dodges else max(crusade.dodge_wait - beats, 0)


@compiled
def _attack(state: State, rules: Rules, action: int) -> None:
    crusade = state.crusade
    if action < CAST:
        hit(state, action - STRIKE, rules.entries[crusade.weapon].damage, crusade.weapon)
    else:
        is_aimed = rules.entries[crusade.curse].target == Target.ENEMY
        apply_on_crusade(state, rules, crusade.curse, action - CAST if is_aimed else NONE)
    kills = reap(state, rules)
    if action < CAST:
        trigger(state, rules, When.STRIKE, action - STRIKE)
    elif kills:
        achieve(state, Achievement.CURSE_KILL)
    for _ in range(kills):
        trigger(state, rules, When.KILL, NONE)
    reap(state, rules)


@compiled
def reap(state: State, rules: Rules) -> int:
    """The slain leave their loot and restore fervor. Gives their number."""
    kills = place = 0
    while place < MAX_ENEMIES:
        enemy = state.crusade.enemies[place]
        place += 1
        if enemy.alive and enemy.hp <= 0:
            entry, enemy.alive = rules.entries[enemy.entry], False
            tell(state, EventKind.SLEW, place - 1, 0, enemy.entry)
            for good in range(GOODS):
                if entry.loot[good]:
                    gain(state, good, entry.loot[good], entry.account)
            add_to_leader(state, rules, Quantity.FERVOR, rules.combat.fervor_a_kill)
            apply_on_crusade(state, rules, enemy.entry, NONE)
            kills, place = kills + 1, 0  # Its own effects may have slain another.
    return kills


@compiled
def _take_blows(state: State, rules: Rules, dodges: bool) -> None:
    crusade = state.crusade
    for place in range(MAX_ENEMIES):
        enemy = crusade.enemies[place]
        if not enemy.alive:
            continue
        enemy.countdown -= 1
        if enemy.countdown == 0:
            harm = boosted(state, enemy.blow, Stat.HARM)
            tell(state, EventKind.DODGED if dodges else EventKind.HURT, place, harm, enemy.entry)
            lost = 0 if dodges else min(harm, crusade.hp)
            crusade.hp -= lost
            state.tally.harm[crusade.room - BOSS] += lost
            _wind_up(state, rules, place)
