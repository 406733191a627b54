"""Where to go. Each errand has a worth and takes some turns, and the one with the best rate is taken."""

from typing import NamedTuple

from forgod_agents.bots.blows import damage_a_turn
from forgod_agents.bots.hand import cards_for, death_worth, wants_sword
from forgod_agents.bots.hunting import (
    essence_worth,
    has_room,
    loot_worth,
    monster_deed_worth,
    must_retreat,
    turns_of_fight,
    turns_to_fall,
)
from forgod_agents.bots.mind import Mind, seeks_sword, would_end
from forgod_agents.bots.offerings import gains_of, payment_worth
from forgod_agents.bots.rivals import deed_worth, hero_deed_worth, kill_worth, may_attack, spares, threat_of
from forgod_agents.bots.trading import devotion
from forgod_agents.bots.travel import errand_to, heals_before, turns_away
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import MOVE, Action
from forgod_env.engine.conditions import affords, qualifies, unvisited
from forgod_env.engine.heroes import active, is_alive, is_corrupt, level, max_hp, offering_count, rival_seat
from forgod_env.engine.machine import lowest
from forgod_env.engine.prospects import is_shut, next_site
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.sword import knows_sword
from forgod_env.engine.targets import is_truce
from forgod_env.engine.training import training_options
from forgod_env.names import Side, Site, Trigger

#: The worth of dying at which the bot neither retreats, heals nor guards itself.
FEARLESS = 3.0


class Errand(NamedTuple):
    go: int  # The `go` move that leads there, whether or not it is legal just now.
    rate: float


@compiled
def errand(mind: Mind, go: int, worth: float, turns: float) -> Errand:
    """An errand, rated by its worth for the time that it takes. `turns` leaves out the one in which it is done."""
    return Errand(go, worth / (1 + turns + mind.script.patience))


@compiled
def better(first: Errand, second: Errand) -> Errand:
    return second if second.rate > first.rate else first


@compiled
def fear_of(death: float) -> float:
    """How much the bot fears death: from 1 down to 0, as dying gains in worth."""
    return max(0.0, 1 - death / FEARLESS)


@compiled
def can_fight_by_next_turn(game: GameState, rules: Rules) -> bool:
    """The truce's last round is soon enough to take up a position. Before that, the time is better spent hunting."""
    return game.round_number >= rules.truce_rounds


@compiled
def quest_worth(game: GameState, rules: Rules, mind: Mind) -> float:
    """The worth of setting out for the sword."""
    is_grown = level(active(game)) >= int(mind.script.sword_level)
    return mind.script.sword if is_grown and wants_sword(game, rules, mind) else 0.0


@compiled
def cards_worth_at(game: GameState, rules: Rules, mind: Mind, site: int) -> float:
    """The worth of the cards that the bot could complete on the site, with what it carries."""
    hero, cards = active(game), cards_for(rules, mind, Trigger.PLAYED)
    gifts = others = 0.0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        if sheet.hero.site == site and unvisited(hero, sheet) == 0 and qualifies(game, game.seat, sheet):
            worth = payment_worth(game, rules, mind, card) if affords(hero, sheet) else 0.0
            gifts, others = (gifts, others + worth) if sheet.per_offering == NONE else (gifts + worth, others)
    return gifts + others


@compiled
def visit_site(game: GameState, rules: Rules, mind: Mind) -> Errand:
    """The best errand to where a card has the hero yet to go, but to play one on the temple or the castle."""
    hero, cards, best = active(game), mind.hand, errand(mind, Action.GO_HOME, 0.0, 0.0)
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        is_landmark = sheet.hero.site == Site.TEMPLE or sheet.hero.site == Site.CASTLE
        is_last_stop = sheet.when == Trigger.PLAYED and not is_landmark
        is_last_stop |= sheet.when == Trigger.TRAIN and training_options(hero, rules) != 0
        site = next_site(game, rules, game.seat, sheet) if is_last_stop or unvisited(hero, sheet) else NONE
        if site != NONE and not is_shut(hero, sheet) and qualifies(game, game.seat, sheet) and affords(hero, sheet):
            go, worth = errand_to(site), payment_worth(game, rules, mind, card)
            best = better(best, errand(mind, go, worth, turns_away(game, rules, go)))
    return best


@compiled
def visit_temple(game: GameState, rules: Rules, mind: Mind) -> Errand:
    hero, worth = active(game), 0.0
    if game.sword.holder == game.seat:
        worth = mind.script.ending + mind.script.sword if would_end(game, rules, mind, Side.DEMON, 0) else 0.0
    elif not is_corrupt(hero):
        worth = cards_worth_at(game, rules, mind, Site.TEMPLE)
    return errand(mind, Action.GO_TEMPLE, worth, turns_away(game, rules, Action.GO_TEMPLE))


@compiled
def visit_castle(game: GameState, rules: Rules, mind: Mind) -> Errand:
    """The errand to the castle, by way of home if the fire would kill the hero."""
    worth = cards_worth_at(game, rules, mind, Site.CASTLE)
    if not knows_sword(game, game.seat):
        worth += quest_worth(game, rules, mind)
    go = Action.GO_HOME.value if worth > 0 and heals_before(game, rules, Action.GO_CASTLE) else Action.GO_CASTLE.value
    return errand(mind, go, worth, turns_away(game, rules, Action.GO_CASTLE))


@compiled
def see_to_sword(game: GameState, rules: Rules, mind: Mind) -> Errand:
    """Fetch the sword, keep it from a rival, or wait where its holder has to come."""
    threat = 0.0
    for seat in range(game.players if mind.alarmed else 0):
        if seat != game.seat and seeks_sword(game, seat):
            threat = max(threat, threat_of(game, mind, seat))
    if game.sword.holder == NONE and knows_sword(game, game.seat):
        worth = mind.script.guard_sword * threat + quest_worth(game, rules, mind)
        return errand(mind, Action.GO_SWORD, worth, turns_away(game, rules, Action.GO_SWORD))
    post = Action.GO_HOME.value if is_corrupt(active(game)) else Action.GO_TEMPLE.value
    is_useless = game.sword.holder == game.seat or not can_fight_by_next_turn(game, rules)
    worth = 0.0 if is_useless else mind.script.guard_temple * threat
    return errand(mind, post, worth, turns_away(game, rules, post))


@compiled
def heal(game: GameState, rules: Rules, mind: Mind, death: float) -> Errand:
    lost = 1 - active(game).hp / max_hp(active(game), rules) if rules.heal_own > 0 else 0.0
    worth = mind.script.healing * lost * fear_of(death)
    return errand(mind, Action.GO_HOME, worth, turns_away(game, rules, Action.GO_HOME))


@compiled
def hunt(game: GameState, rules: Rules, mind: Mind, damage: float, death: float) -> Errand:
    """Slay a monster, by way of home if it is too dangerous as things are, or else be slain by it."""
    script, essence, gains = mind.script, essence_worth(game, rules, mind), gains_of(game, rules, mind)
    best, caution = errand(mind, Action.GO_HOME, 0.0, 0.0), script.caution * fear_of(death)
    for monster in range(rules.monster_slots):
        hp, go = int(game.monster_hp[monster]), int(MOVE[Action.GO_MONSTER.value, monster])
        if hp == 0 or not has_room(game, rules.monsters[monster]):
            continue
        way, liking = turns_away(game, rules, go), script.monsters[monster]
        worth = liking * (hp * essence + loot_worth(rules.monsters[monster], gains))
        if monster != rules.ending_monster or level(active(game)) >= int(script.balrog_level):
            worth += monster_deed_worth(game, rules, mind, Trigger.KILL_MONSTER, monster)
            deed = monster_deed_worth(game, rules, mind, Trigger.HIT_MONSTER, monster)
            best = better(best, errand(mind, go, deed, way + 1))
        turns = way + turns_of_fight(game, rules, monster, damage, script.recovery) - 1
        if must_retreat(game, rules, monster, damage, caution):
            best = better(best, errand(mind, Action.GO_HOME, worth, turns + script.recovery / 2))
        else:
            best = better(best, errand(mind, go, worth, turns))
        if death > 0 and liking > 0:
            lasts = turns_to_fall(game, rules, monster)
            turns = way + lasts + rules.revival_rounds - 1
            best = better(best, errand(mind, go, death + liking * essence * min(hp, lasts * damage), turns))
    return best


@compiled
def blows_to_kill(game: GameState, rules: Rules, seat: int, damage: float) -> float:
    victim = game.heroes[seat]
    village = rules.board.village[victim.tile]
    heals = 0 if village == NONE else rules.heal_own if village == victim.hero_class else rules.heal_other
    return max(1.0, float(victim.hp + (heals if victim.hp > damage else 0)) / damage)


@compiled
def approach(game: GameState, rules: Rules, mind: Mind, rival: int, damage: float) -> Errand:
    """Go to a rival: for one hit or a gift, or else to kill it."""
    hero, script, seat, go = active(game), mind.script, rival_seat(game, rival), Action.GO_RIVAL + rival
    victim = game.heroes[seat]
    is_hidden = victim.stealthed and game.sword.holder != seat
    if not is_alive(victim) or is_hidden or (victim.hp <= damage and spares(game, mind, seat)):
        return errand(mind, go, 0.0, 0.0)
    may_fight = can_fight_by_next_turn(game, rules)
    at_once = deed_worth(game, rules, mind, seat) if may_fight else 0.0
    kill = kill_worth(game, rules, mind, seat) if may_fight else 0.0
    if offering_count(hero) > 0 and script.trades:
        at_once += hero_deed_worth(game, rules, mind, Trigger.TRADE, seat)
    if seat == mind.ally:  # To hand over its offerings, or to be the victim that a demon card needs.
        needs_victim = may_fight and victim.hand_size[Side.DEMON] > 0 and not is_corrupt(victim)
        at_once += devotion(mind, seat) * (offering_count(hero) + needs_victim)
    elif not (may_fight and may_attack(game, mind, seat)) and not hero.traded[seat] and offering_count(hero) > 0:
        at_once += max(0.0, script.friendship)
    if at_once + kill == 0:
        return errand(mind, go, 0.0, 0.0)
    way, more = turns_away(game, rules, go), blows_to_kill(game, rules, seat, damage) - 1
    if may_fight and is_truce(game, rules):  # However near the rival, the blow has to wait.
        way = max(1.0, way)
    if game.sword.holder == seat:  # There is no time for a chase, and others may finish what it begins.
        return errand(mind, go, at_once + kill / (1 + more), way)
    chase = errand(mind, go, kill, way + more + script.elusiveness * (way + more) ** 2)
    return Errand(chase.go, chase.rate + errand(mind, go, at_once, way).rate)


@compiled
def choose_errand(game: GameState, rules: Rules, mind: Mind) -> int:
    """The best errand, as a `go` move. With nothing worth doing, the bot goes home."""
    damage, death = damage_a_turn(active(game), rules), death_worth(game, rules, mind)
    best = better(heal(game, rules, mind, death), visit_temple(game, rules, mind))
    best = better(best, visit_castle(game, rules, mind))
    best = better(better(best, visit_site(game, rules, mind)), see_to_sword(game, rules, mind))
    if game.sword.holder != game.seat:
        best = better(best, hunt(game, rules, mind, damage, death))
    for rival in range(game.players - 1):
        best = better(best, approach(game, rules, mind, rival, damage))
    return best.go
