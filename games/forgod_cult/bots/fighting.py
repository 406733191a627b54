"""The steward in a fight: it looks a few actions ahead for the least harm. Blows not yet shown count as average."""

from math import ceil

from forgod_core.compiling.compiler import compiled, inlined
from forgod_cult.bots.mind import DEPTH, Foreseen, Mind
from forgod_cult.engine.combat import count_enemies
from forgod_cult.engine.effects import damage_dealt
from forgod_cult.engine.goods import boosted, percent
from forgod_cult.engine.rules import Rules
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_ENEMIES
from forgod_cult.names import NONE, Quantity, Stat, Target, When
from forgod_cult.sight.observing import curse_damage, shown
from forgod_cult.slots import CAST, DODGE, REGION, STRIKE

#: In HP: what a death costs, and a beat, so that of equal plans it takes the shorter.
_DEATH, _BEAT = 100.0, 0.06
_MOVES = (*range(STRIKE, STRIKE + MAX_ENEMIES), DODGE, *range(CAST, CAST + MAX_ENEMIES))


@compiled
def size_up(state: State, rules: Rules, mind: Mind) -> None:
    crusade, now, is_blind = state.crusade, mind.plies[0], mind.tactics.blind > 0.5
    weapon = shown(rules, crusade.weapon, is_blind)
    mind.beats, mind.damage, mind.curse_cost = weapon.beats, damage_dealt(state, weapon.damage), 1e9
    if crusade.curse != NONE and not rules.entries[CAST].banned:
        curse = shown(rules, crusade.curse, is_blind)
        mind.curse_damage, mind.is_area = curse_damage(state, curse), curse.target != Target.ENEMY
        mind.curse_cost = curse.price[Quantity.FERVOR]
        healing = min(1.0 * curse.adds[When.NOW.value, Quantity.HP.value], 1.0 * crusade.max_hp - crusade.hp)
        liking = 0.0 if is_blind or rules.restriction.blind_to_loadout else mind.preferences[crusade.curse]
        mind.curse_gain = healing - curse.price[Quantity.HP] + 0.02 * liking
    now.harm, now.wounds, now.fervor, now.dodge_wait = 0, 0, crusade.fervor, crusade.dodge_wait
    scale = rules.entries[REGION + crusade.region].scale * percent(state, Stat.HARM) / 100
    for place in range(MAX_ENEMIES):
        enemy, now.hp[place] = crusade.enemies[place], 0
        if enemy.alive:
            entry = rules.entries[enemy.entry]
            now.hp[place], now.countdown[place] = enemy.hp, enemy.countdown
            mind.blow[place], mind.mean_blow[place] = boosted(state, enemy.blow, Stat.HARM), entry.mean_blow * scale
            mind.mean_windup[place] = 0.5 * (entry.shortest_windup + entry.longest_windup)


@compiled
def fight_worth(state: State, rules: Rules, mind: Mind, action: int) -> float:
    """Less the harm of the best plan that begins with a legal action. Against a crowd a plan is one action shorter."""
    if _foresee(state, rules, mind, 1, action):
        return -_expected_harm(state, rules, mind, mind.plies[1])
    least, is_alone = 1e18, count_enemies(state) == 1
    for second in _MOVES:
        if not _is_possible(rules, mind, mind.plies[1], second):
            continue
        if _foresee(state, rules, mind, 2, second) or not is_alone:
            least = min(least, _expected_harm(state, rules, mind, mind.plies[2]))
            continue
        for third in _MOVES:
            if _is_possible(rules, mind, mind.plies[2], third):
                _foresee(state, rules, mind, DEPTH, third)
                least = min(least, _expected_harm(state, rules, mind, mind.plies[DEPTH]))
    return -least - 1e-3 * mind.plies[1].wounds


@inlined
def _is_possible(rules: Rules, mind: Mind, fight: Foreseen, action: int) -> bool:
    if action == DODGE:
        return fight.dodge_wait == 0 and not rules.entries[DODGE].banned
    if action < CAST:
        return bool(fight.hp[action - STRIKE] > 0)
    return fight.fervor >= mind.curse_cost and fight.hp[action - CAST] > 0


@compiled
def _foresee(state: State, rules: Rules, mind: Mind, ply: int, action: int) -> bool:
    """Work out a ply from the one before. Gives whether the fight is then won."""
    before, after, combat, is_won = mind.plies[ply - 1], mind.plies[ply], rules.combat, True
    dodges, casts = action == DODGE, action >= CAST
    beats = combat.dodge_beats if dodges else combat.curse_beats if casts else mind.beats
    after.harm = before.harm + _BEAT * beats - (mind.curse_gain if casts else 0.0)
    after.wounds, after.fervor = before.wounds, before.fervor - (mind.curse_cost if casts else 0.0)
    after.dodge_wait = combat.dodge_recovery if dodges else max(before.dodge_wait - beats, 0)
    for place in range(MAX_ENEMIES):
        after.hp[place] = hp = before.hp[place]
        if hp <= 0:
            continue
        if action == STRIKE + place:
            after.hp[place] = hp = hp - mind.damage
        elif casts and (mind.is_area or action == CAST + place):
            after.hp[place] = hp = hp - mind.curse_damage
        after.countdown[place] = countdown = before.countdown[place] - (beats if hp > 0 else beats - 1)
        if not dodges and countdown <= 0 < before.countdown[place]:
            after.wounds += mind.blow[place]
        if hp <= 0:
            after.harm += _unshown_harm(mind, place, -countdown)
            after.fervor = min(after.fervor + combat.fervor_a_kill, 1.0 * rules.crusade.fervor)
        is_won = is_won and hp <= 0
    after.harm += _DEATH * (before.wounds < state.crusade.hp <= after.wounds)
    return is_won


@inlined
def _unshown_harm(mind: Mind, place: int, beats: float) -> float:
    """Of an enemy who lives so many beats after the blow that it shows."""
    return float(mind.tactics.exposure * mind.mean_blow[place] * max(beats / mind.mean_windup[place] - 0.5, 0.0))


@compiled
def _expected_harm(state: State, rules: Rules, mind: Mind, fight: Foreseen) -> float:
    """The harm so far and to come, if it then strikes the enemies down with the most dangerous for its HP first."""
    harm, pace = fight.harm + fight.wounds, mind.beats / mind.damage
    is_boss = state.crusade.floor == rules.crusade.floors
    casts = fight.fervor // mind.curse_cost if is_boss and mind.curse_cost > 0 else 0.0
    saved = casts * max(mind.curse_damage * pace - rules.combat.curse_beats, 0.0)
    for place in range(MAX_ENEMIES):
        if fight.hp[place] <= 0:
            continue
        beats, threat = -saved, mind.mean_blow[place] / mind.mean_windup[place]
        for other in range(MAX_ENEMIES):
            lead = mind.mean_blow[other] / mind.mean_windup[other] * fight.hp[place] - threat * fight.hp[other]
            if fight.hp[other] > 0 and (other == place or lead > 0 or (lead == 0 and other < place)):
                beats += 0.5 * (ceil(fight.hp[other] / mind.damage) * mind.beats + fight.hp[other] * pace)
        beats = max(beats, 1.0)
        later = beats - fight.countdown[place]
        timed = mind.tactics.timing * mind.mean_blow[place] * min(casts, max(later / mind.mean_windup[place] - 1, 0.0))
        harm += _BEAT * beats + max(_unshown_harm(mind, place, later) - timed, 0.0)
        if 0 < fight.countdown[place] < beats:
            is_ready = fight.dodge_wait < fight.countdown[place] and not rules.entries[DODGE].banned
            harm += mind.blow[place] * (min(mind.tactics.exposure + 0.15, 1.0) if is_ready else 1.0)
    return harm - (0.0 if is_boss else mind.tactics.fervor * fight.fervor)
