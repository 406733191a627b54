"""What the cards in hand are worth, and what they call for."""

from math import inf

from forgod_agents.bots.mind import Mind, own, would_end
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.actions import ARGUMENT
from forgod_env.engine.choices import has
from forgod_env.engine.conditions import qualifies, stands_on
from forgod_env.engine.heroes import is_corrupt
from forgod_env.engine.machine import lowest
from forgod_env.engine.prospects import is_shut, points_towards
from forgod_env.engine.rules import CardRules, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState
from forgod_env.engine.training import training_cost
from forgod_env.names import SHAPES, Side, Trigger

#: The worth of each HP that a card heals or costs, and of each point of movement that it gives.
HP_WORTH = MOVEMENT_WORTH = 0.05


@compiled
def cards_for(rules: Rules, mind: Mind, trigger: int) -> int:
    """The bot's cards that have the trigger, as bits."""
    return mind.hand & int(rules.triggered[trigger])


@compiled
def liking_for(rules: Rules, mind: Mind, card: int) -> float:
    return float(mind.script.cards[card] * (1.0 if rules.cards[card].side == mind.side else mind.script.other_side))


@compiled
def points_of(rules: Rules, card: int) -> int:
    """The points that a card pays towards the ending of its own side."""
    return points_towards(rules.cards[card], rules.cards[card].side)


@compiled
def goods_worth(mind: Mind, prize: CardRules) -> float:
    """The worth of what a card gives and takes besides points, cards and corruption."""
    worth = mind.script.essence * (prize.essence - prize.pay_essence) + HP_WORTH * (prize.heal - prize.pay_hp)
    for shape in range(SHAPES):
        worth += mind.script.offering * prize.gains[shape]
    return float(worth + MOVEMENT_WORTH * prize.movement)


@compiled
def card_worth(game: GameState, rules: Rules, mind: Mind, card: int) -> float:
    """The worth of completing a card: 0 if the bot lacks it, would leave it alone, or would not win its ending."""
    hero, prize, script = own(game), rules.cards[card], mind.script
    if not has(mind.hand, card):
        return 0.0
    if prize.ends != NONE:
        wins = would_end(game, rules, mind, prize.ends, points_towards(prize, prize.ends))
        return script.ending * liking_for(rules, mind, card) if wins else 0.0
    worth = max(0, points_of(rules, card)) + script.draw * prize.draw + goods_worth(mind, prize)
    if not is_corrupt(hero) and (prize.die_at_least > 0 or (prize.die_gain > 0 and rules.die_gain_corrupts)):
        worth = worth + script.corruption if mind.side == Side.DEMON else 0.0
    if is_corrupt(hero) and prize.turns_holy:
        worth = worth + script.corruption if mind.side == Side.ANGEL else 0.0
    return max(0.0, worth) * liking_for(rules, mind, card)


@compiled
def wins_by_sword(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether the bot would end the game if it had the sword."""
    cards, to_come = cards_for(rules, mind, Trigger.PLAYED), 0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if rules.cards[card].hero.sword and card_worth(game, rules, mind, card) > 0:
            to_come += points_towards(rules.cards[card], Side.DEMON)
    return would_end(game, rules, mind, Side.DEMON, to_come)


@compiled
def wants_sword(game: GameState, rules: Rules, mind: Mind) -> bool:
    return mind.side == Side.DEMON and is_corrupt(own(game)) and wins_by_sword(game, rules, mind)


@compiled
def leads_anywhere(game: GameState, rules: Rules, mind: Mind, card: int) -> bool:
    """Whether the bot can work towards a card that it holds, and cares to."""
    sheet = rules.cards[card]
    if sheet.when >= Trigger.STRUCK or sheet.hero.sword or is_shut(own(game), sheet):
        return False
    if sheet.monster != NONE and rules.monsters[sheet.monster].lair == NOWHERE:
        return False
    return (sheet.ends == NONE or qualifies(game, game.to_act, sheet)) and card_worth(game, rules, mind, card) > 0


@compiled
def can_spare_essence(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether a training leaves the essence that the bot's cards take, or that one needs for training elsewhere."""
    hero, cards = own(game), mind.hand
    cost = training_cost(hero, rules)
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        sheet = rules.cards[card]
        is_elsewhere = sheet.when == Trigger.TRAIN and not stands_on(hero, rules, sheet.hero.site)
        kept = sheet.pay_essence + (cost if is_elsewhere else 0)
        if kept > max(0, hero.essence - cost) and leads_anywhere(game, rules, mind, card):
            return False
    return True


@compiled
def choose_discard(game: GameState, rules: Rules, mind: Mind) -> int:
    """The answer that gives up the card worth least. One that leads nowhere just now counts by its points alone."""
    best, least = int(game.legal[0]), inf
    for index in range(game.legal_count):
        card = int(ARGUMENT[game.legal[index]])
        worth = points_of(rules, card) * liking_for(rules, mind, card)
        if leads_anywhere(game, rules, mind, card):
            worth += card_worth(game, rules, mind, card)
        if worth < least:
            best, least = int(game.legal[index]), worth
    return best


@compiled
def share_gained_by_dying(rules: Rules) -> float:
    """The share of a revival's cards that is a gain, on average, over the regular draws that the dead miss."""
    missed = rules.revival_rounds / rules.draw_every if rules.draw_every > 0 else 0.0
    return 1 - missed / rules.revival_cards if missed < rules.revival_cards else 0.0


@compiled
def revival_worth(game: GameState, rules: Rules, mind: Mind) -> float:
    """The worth of the cards that a revival brings, above all to a hand that cannot be played."""
    script = mind.script
    if game.sword.holder == game.to_act:
        return 0.0
    if mind.side == Side.DEMON and wins_by_sword(game, rules, mind):
        return 0.0 if is_corrupt(own(game)) else script.martyrdom
    for card in range(rules.card_slots):
        if own(game).cards[card] > 0 and leads_anywhere(game, rules, mind, card):
            return script.martyrdom
    return script.martyrdom + script.dead_hand


@compiled
def death_worth(game: GameState, rules: Rules, mind: Mind) -> float:
    hero = own(game)
    lost = min(hero.faith, rules.death_faith) if mind.side == Side.ANGEL else min(hero.demon, rules.death_demon)
    return max(0.0, share_gained_by_dying(rules) * revival_worth(game, rules, mind) - mind.script.draw * lost)
