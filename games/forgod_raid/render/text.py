"""A fight in words, as one player knows it. Like the observation, it has no pattern's name, no threat and no timer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import acos, degrees
from typing import Any

from forgod_raid.engine.actions import MOVE_NAMES, MOVE_X, MOVE_Y
from forgod_raid.engine.casting import is_following
from forgod_raid.engine.events import Event
from forgod_raid.engine.geometry import depth, has_edge
from forgod_raid.engine.legal import is_seen
from forgod_raid.engine.players import MAX_ENERGY, distance_to, is_up, speed_of
from forgod_raid.engine.state import Enemy, Fight, Hazard, Player
from forgod_raid.limits import PLAYERS, STEP_SECONDS, TICKS_A_SECOND
from forgod_raid.names import NEVER, NONE, ROLES, Ability, Aim, EnemyRole, Outcome, Response, Shape
from forgod_raid.render.looks import ASKS, clock
from forgod_raid.sight.danger import ailing, awaiting, blow, harm_of, visible, walked
from forgod_raid.witness import Happening

_RULES = (
    "Goal: Four players fight a boss together. You clear it when the encounter has no health. "
    "You lose when all four are down, or when the fight is cut off. The longer it lasts, the more the boss enrages.",
    f"Steps: All act at once, every {STEP_SECONDS} s. An action is a move and a use, such as `ne, strike boss_1`. "
    "The use takes effect first, from where you stand. "
    "After an ability you recover for 1 s, and can only dodge or block.",
    "Places: They are (x, y) in metres from the centre of a round arena. East is +x, and north is +y.",
    "Aims: An attack aims at a boss, the `nearest` add, or the most `urgent` add. It is legal at any range, "
    "but hits only what is within its reach.",
    "Threat: An enemy chases and faces the player who has most hurt it or healed others. "
    "A tank's damage counts for more.",
    "Hazards: Each is shown before it lands, with what it asks of you. Health never returns by itself.",
)
_ABILITIES = {
    Ability.DODGE: "{reach:g} m along your move, and invulnerable for the step to all that does not pierce",
    Ability.BLOCK: "{amount:.0%} less damage in this step, at half speed",
    Ability.TAUNT: "each enemy within {reach:g} m turns to you",
    Ability.RALLY: "{amount:.0%} more damage for the party, for {seconds:g} s",
    Ability.RESTORE: "{amount:.0f} energy to all",
    Ability.STRIKE: "{amount:.0f} damage to all in a cone of {reach:g} m",
    Ability.SHOT: "{amount:.0f} damage to the first enemy on a line of {reach:g} m",
    Ability.BURST: "{amount:.0f} damage in a circle of {radius:g} m, within {reach:g} m",
    Ability.HEAL: "{amount:.0f} health to all within {radius:g} m of a player, who is within {reach:g} m",
    Ability.SHIELD: "absorbs {amount:.0f} for {seconds:g} s, on a player within {reach:g} m",
    Ability.CLEANSE: "removes the debuffs of a player within {reach:g} m",
    Ability.REVIVE: "raises a downed player within {reach:g} m, if you stay and repeat it for {seconds:g} s",
}
_EVENTS = {
    Event.PHASE: "Phase {phase} begins.",
    Event.HURT: "p{who} takes {amount:.0f}.",
    Event.DOWN: "p{who} is down.",
    Event.REVIVED: "p{what} revives p{who}.",
    Event.USE: "p{who} uses {ability}.",
    Event.WASTE: "p{who} uses {ability}, to no effect.",
    Event.HEALED: "p{what} heals p{who} for {amount:.0f}.",
    Event.WOUND: "p{what} hits enemy {enemy} for {amount:.0f}.",
    Event.SPAWN: "Enemy {enemy} appears.",
    Event.SLAIN: "Enemy {enemy} is slain.",
}
_OUTCOMES = {
    Outcome.CLEAR: "A clear: you win.",
    Outcome.WIPE: "A wipe: you lose.",
    Outcome.TRUNCATED: "Cut off: you lose.",
}


def rules_of(fight: Fight, seat: int) -> Iterator[str]:
    kit = fight.players[seat].kit
    yield from (f"You are p{seat} in a boss raid, in an arena with a radius of {fight.arena:g} m.", *_RULES)
    yield f"You move {kit.speed:g} m/s, and regain {kit.energy:g} of your {MAX_ENERGY:g} energy a second. Your uses:"
    for ability, words in _ABILITIES.items():
        if (it := kit.abilities[ability]).known:
            effect = words.format(amount=it.amount, reach=it.reach, radius=it.radius, seconds=it.ticks / TICKS_A_SECOND)
            price = [it.cost and f"{it.cost:g} energy", it.cooldown and f"cooldown {_seconds(it.cooldown)}"]
            yield f"  {ability.word}: {_listed([effect, *price])}"


def news_of(events: Iterable[Happening]) -> Iterator[str]:
    for sentence, times in Counter(map(_sentence, events)).items():
        yield sentence if times == 1 else f"{sentence} (x{times})"


def position_of(fight: Fight, seat: int) -> Iterator[str]:
    me, left = fight.players[seat], f"The encounter has {fight.health:.0f} of {fight.max_health:.0f} health."
    yield f"Time {clock(fight.tick)}, phase {fight.phase + 1}, enrage {fight.enrage}. {left}"
    yield from (_player(fight, other, seat) for other in range(PLAYERS))
    waits = {it.word: me.ready[it] - fight.tick for it in Ability} | {"recovery": me.recovers - fight.tick}
    if cooldowns := ", ".join(f"{name} {_seconds(ticks)}" for name, ticks in waits.items() if ticks > 0):
        yield f"Your cooldowns: {cooldowns}"
    yield from (_enemy(fight, slot, me) for slot in range(fight.enemy_count) if is_seen(fight.enemies[slot]))
    hazards = (fight.hazards[index] for index in range(fight.hazard_count))
    yield from (_hazard(fight, it, me) for it in sorted(hazards, key=lambda it: it.lands) if not it.unseen)
    if fight.outcome != Outcome.UNDER_WAY:
        yield _OUTCOMES[Outcome(fight.outcome)]


def move_notes(fight: Fight, seat: int) -> dict[str, str]:
    """Where each move leads, and what the hazards in sight would deal there."""
    me, seen, notes = fight.players[seat], visible(fight), {}
    stride = speed_of(me) * STEP_SECONDS
    for name, x, y in zip(MOVE_NAMES, MOVE_X * stride, MOVE_Y * stride, strict=True):
        place = walked(fight, me, x, y, NEVER)
        harms = {"now": sum(blow(fight, seen, seat, x, y)), "later": awaiting(fight, seen, seat, place, NEVER)}
        notes[name] = ", ".join(
            [f"to {_at(place)}", *(f"{harm:.0f} damage {when}" for when, harm in harms.items() if harm)]
        )
    return notes


def _sentence(happening: Happening) -> str:
    event, _, who, what, amount = happening
    ability = event in (Event.USE, Event.WASTE) and Ability(what).word
    return _EVENTS[event].format(who=who, what=what, amount=amount, enemy=who + 1, phase=what + 1, ability=ability)


def _player(fight: Fight, seat: int, own_seat: int) -> str:
    player = fight.players[seat]
    facts = [
        *(f"{role} {ratio:g}" for role in ROLES if (ratio := getattr(player.kit, role))),
        f"at {_at(player)}" + ("" if seat == own_seat else _away(fight.players[own_seat], player)),
        f"health {player.health:.0f}/{player.kit.health:.0f}" if is_up(player) else "DOWN",
        f"energy {player.energy:.0f}",
        player.shield and f"shield {player.shield:.0f}",
        player.debuff_count and f"debuffed, with {ailing(fight, player):.0f} damage to come",
        player.patient != NONE and "reviving",
    ]
    return f"p{seat}{' (you)' * (seat == own_seat)}: {_listed(facts)}"


def _enemy(fight: Fight, slot: int, me: Player) -> str:
    enemy = fight.enemies[slot]
    aims = " and ".join(aim.word for aim in Aim if me.aims[aim] == slot)
    facts = [
        f"{EnemyRole(enemy.role).word} at {_at(enemy)}{_away(me, enemy)}",
        f"health {enemy.health:.0f}/{enemy.max_health:.0f}",
        enemy.leader != NONE and f"facing p{enemy.leader}",
        enemy.fuse < NEVER
        and f"deals {enemy.fail_damage:.0f} to all in {_seconds(enemy.fuse - fight.tick)} unless slain",
        enemy.aura and f"heals or guards enemies within {enemy.aura:g} m",
        enemy.guard_ends > fight.tick and f"guarded from {enemy.guard:.0%} of damage",
    ]
    return f"Enemy {slot + 1}{aims and f' (aim {aims})'}: {_listed(facts)}"


def _hazard(fight: Fight, hazard: Hazard, me: Player) -> str:
    telegraph, inside = hazard.telegraph, depth(hazard, me.x, me.y)
    facts = [
        _shape(hazard),
        is_following(hazard) and f"follows p{hazard.seat}",
        f"lands in {_seconds(hazard.lands - fight.tick)} for {harm_of(hazard):.0f}",
        hazard.ends > hazard.lands and f"lingers {_seconds(hazard.ends - hazard.lands)}",
        telegraph.pierce and "pierces",
        telegraph.soak and f"needs {telegraph.soak} inside or deals {telegraph.fail_damage * hazard.enrage:.0f} to all",
        has_edge(hazard) and f"you are {abs(inside):.1f} m {'inside' if inside >= 0 else 'outside'}",
    ]
    return f"Hazard ({ASKS[Response(telegraph.response)]}): {_listed(facts)}"


def _shape(hazard: Hazard) -> str:
    area, start = hazard.telegraph.area, f"from {_at(hazard)} along ({hazard.dx:z.2f}, {hazard.dy:z.2f})"
    match area.form:
        case Shape.CIRCLE:
            return f"circle of {area.reach:g} m at {_at(hazard)}"
        case Shape.RING:
            return f"ring from {area.inner:g} to {area.reach:g} m at {_at(hazard)}"
        case Shape.CONE:
            return f"cone of {area.reach:g} m and {2 * degrees(acos(area.cos)):.0f} degrees {start}"
        case Shape.LINE:
            return f"line of {area.reach:g} by {2 * area.inner:g} m {start}"
    return "the whole arena" if area.form == Shape.ARENA else f"at {_at(hazard)}"


def _listed(facts: Iterable[object]) -> str:
    """Those that hold."""
    return ", ".join(str(fact) for fact in facts if fact)


def _at(thing: Any) -> str:
    return f"({thing.x:z.1f}, {thing.y:z.1f})"


def _away(me: Player, other: Player | Enemy) -> str:
    """How far it is, and the move that leads most nearly there."""
    way = (MOVE_X * (other.x - me.x) + MOVE_Y * (other.y - me.y)).argmax()
    return f", {distance_to(me, other.x, other.y):.1f} m {MOVE_NAMES[way] if way else 'away'}"


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_A_SECOND:g} s"
