"""What it is worth to hit or kill another hero, and how much of a threat it is."""

from math import inf

from forgod_agents.bots.hand import card_worth, cards_for, wants_sword, wins_by_sword
from forgod_agents.bots.mind import Mind, leader_seeks_sword, own
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.conditions import affords, hero_fits, other_fits
from forgod_env.engine.damage import after_stance
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import active, is_corrupt, offering_count
from forgod_env.engine.machine import lowest
from forgod_env.engine.prospects import is_shut
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.engine.sword import knows_sword
from forgod_env.names import Side, Trigger

#: The share of a kill's worth that goes to wearing the victim down.
PROGRESS = 0.5
#: The share of its threat that a corrupt hero is, while it has yet to learn the sword's place.
UNKNOWING = 0.5
#: With no memory of refusals, the bot stops courting a partner for Betrayal once it has hit it this often.
SPURNED = 3
#: The worth of a kill to a sword holder who trails. Monsters ignore it, so only a fight can change its lot.
IDLENESS = 1.0


@compiled
def threat_of(game: GameState, mind: Mind, seat: int) -> float:
    """A hero's threat: 1 for a sword holder who would win, less for one who may come to be, and 0 for no danger."""
    holds = game.sword.holder == seat
    if seat == mind.ally or (not holds and not is_corrupt(game.heroes[seat])):
        return 0.0
    if lead_of(game, seat, Side.DEMON) < 0:
        may_overtake = holds and lead_of(game, game.seat, Side.DEMON) < 0 and not leader_seeks_sword(game)
        return mind.script.vigilance if may_overtake else 0.0
    return 1.0 if holds else mind.script.vigilance * (1.0 if knows_sword(game, seat) else UNKNOWING)


@compiled
def may_attack(game: GameState, mind: Mind, seat: int) -> bool:
    """Whether the bot may attack that hero unprovoked."""
    return is_corrupt(game.heroes[seat]) or game.round_number >= int(mind.script.betray_round)


@compiled
def spares(game: GameState, mind: Mind, seat: int) -> bool:
    """Whether killing that hero would corrupt a bot that means to stay holy, or drop the sword for the leader."""
    if game.sword.holder == seat and lead_of(game, seat, Side.DEMON) < 0 and leader_seeks_sword(game):
        return True
    return mind.side == Side.ANGEL and not is_corrupt(active(game)) and not is_corrupt(game.heroes[seat])


@compiled
def has_struck(game: GameState) -> bool:
    for seat in range(game.players):
        if active(game).hits[seat] > 0:
            return True
    return False


@compiled
def withholds_sword(game: GameState, rules: Rules, mind: Mind, seat: int) -> bool:
    """Whether a living rival holds, or stands on, the sword that the bot wants."""
    return (game.sword.holder == seat or game.heroes[seat].tile == game.sword.tile) and wants_sword(game, rules, mind)


@compiled
def hero_deed_worth(game: GameState, rules: Rules, mind: Mind, trigger: int, seat: int) -> float:
    """The worth of the cards that such a deed with the rival would serve, after a gift if they need a trade first."""
    hero, cards, worth = own(game), cards_for(rules, mind, trigger), 0.0
    may_trade = hero.traded[seat] > 0 or (offering_count(hero) > 0 and hero.hits[seat] < SPURNED)
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        is_open = (may_trade or not sheet.other_traded) and not is_shut(hero, sheet) and affords(hero, sheet)
        if is_open and hero_fits(game, rules, game.to_act, sheet) and other_fits(game, rules, game.to_act, seat, sheet):
            worth += card_worth(game, rules, mind, card)
    return worth


@compiled
def deed_worth(game: GameState, rules: Rules, mind: Mind, seat: int) -> float:
    """The worth that any hit on the rival has as a deed."""
    victim = game.heroes[seat]
    if not may_attack(game, mind, seat):
        return 0.0
    worth = hero_deed_worth(game, rules, mind, Trigger.HIT_HERO, seat)
    if mind.script.first_blood > 0 and not is_corrupt(victim) and not has_struck(game):
        worth += mind.script.first_blood
    return worth


@compiled
def murder_worth(game: GameState, rules: Rules, mind: Mind, seat: int) -> float:
    """What killing the rival does for the bot's cards, and for the demon ending."""
    hero, worth = active(game), hero_deed_worth(game, rules, mind, Trigger.KILL_HERO, seat)
    if mind.side == Side.ANGEL:
        return 0.0 if spares(game, mind, seat) else worth
    if not is_corrupt(hero):
        return max(mind.script.corruption, worth)
    cards = mind.hand
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if rules.cards[card].needs_die > 0:
            worth += card_worth(game, rules, mind, card) / max(1, rules.cards[card].needs_die - hero.corruption)
    return worth + IDLENESS * (game.sword.holder == game.seat and not wins_by_sword(game, rules, mind))


@compiled
def kill_worth(game: GameState, rules: Rules, mind: Mind, seat: int) -> float:
    hero, victim, script = active(game), game.heroes[seat], mind.script
    if seat == mind.ally:  # Its death is of use only as a way to turn corrupt.
        return 0.0 if is_corrupt(hero) or is_corrupt(victim) else murder_worth(game, rules, mind, seat)
    worth = script.intercept * threat_of(game, mind, seat) + script.revenge * (victim.hits[game.seat] > hero.hits[seat])
    if withholds_sword(game, rules, mind, seat):
        worth += script.sword
    if may_attack(game, mind, seat):
        worth += script.aggression + script.treachery * hero.traded[seat] + script.robbery * offering_count(victim)
        worth += murder_worth(game, rules, mind, seat)
        if victim.faith >= rules.ending_faith and lead_of(game, seat, Side.ANGEL) > 0:
            worth += script.envy
    return float(worth)


@compiled
def hero_hit_worth(game: GameState, rules: Rules, mind: Mind, seat: int, damage: int) -> float:
    victim = game.heroes[seat]
    dealt = after_stance(victim, rules, damage)
    if dealt >= victim.hp and spares(game, mind, seat):
        return -inf
    deed, kill = deed_worth(game, rules, mind, seat), kill_worth(game, rules, mind, seat)
    if deed + kill == 0:
        return -mind.script.courtesy
    return deed + kill * (1.0 if dealt >= victim.hp else PROGRESS * dealt / victim.hp)
