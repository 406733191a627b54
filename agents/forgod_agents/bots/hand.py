"""What the cards in hand are worth, and what they call for."""

from forgod_agents.bots.mind import Mind, own, would_end
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.cards import is_offering
from forgod_env.engine.deck import side_of
from forgod_env.engine.heroes import is_corrupt
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NOWHERE, GameState
from forgod_env.names import CARD_KINDS, Card, Monster, Side


@compiled
def liking_for(mind: Mind, card: int) -> float:
    return float(mind.script.cards[card] * (1.0 if side_of(card) == mind.side else mind.script.other_side))


@compiled
def points_of(rules: Rules, card: int) -> int:
    """The points that a card pays towards the ending of its own side."""
    points = int(rules.cards[card].faith - rules.cards[card].demon)
    return points if side_of(card) == Side.ANGEL else -points


@compiled
def card_worth(game: GameState, rules: Rules, mind: Mind, card: int) -> float:
    """The worth of completing a card that ends nothing: 0 if the bot lacks the card, or would leave it alone."""
    hero, prize = own(game), rules.cards[card]
    if hero.cards[card] == 0:
        return 0.0
    worth = max(0, points_of(rules, card)) + mind.script.draw * prize.draw
    if not is_corrupt(hero) and (prize.die_at_least > 0 or (prize.die_gain > 0 and rules.die_gain_corrupts)):
        worth = worth + mind.script.corruption if mind.side == Side.DEMON else 0.0
    return worth * liking_for(mind, card)


@compiled
def is_ending(card: int) -> bool:
    return card == Card.SLAY_BALROG or card == Card.SLAY_DEMON_KING


@compiled
def ending_worth(game: GameState, rules: Rules, mind: Mind, card: int) -> float:
    """The worth of setting out to complete an ending card. It is 0 unless the bot could, and would win."""
    hero = own(game)
    if card == Card.SLAY_BALROG:
        can = hero.cards[card] > 0 and not is_corrupt(hero)
    else:
        can = (hero.cards[card] > 0 or not rules.demon_king_needs_card) and hero.faith >= rules.demon_king_faith
    wins = can and would_end(game, rules, mind, Side.ANGEL, points_of(rules, card))
    return mind.script.ending * liking_for(mind, card) if wins else 0.0


@compiled
def wins_by_sword(game: GameState, rules: Rules, mind: Mind) -> bool:
    """Whether the bot would end the game if it had the sword."""
    draws = card_worth(game, rules, mind, Card.DRAW_SWORD) > 0
    return would_end(game, rules, mind, Side.DEMON, points_of(rules, Card.DRAW_SWORD) if draws else 0)


@compiled
def wants_sword(game: GameState, rules: Rules, mind: Mind) -> bool:
    return mind.side == Side.DEMON and is_corrupt(own(game)) and wins_by_sword(game, rules, mind)


@compiled
def leads_anywhere(game: GameState, rules: Rules, mind: Mind, card: int) -> bool:
    """Whether the bot can work towards a card that it holds, and cares to."""
    if card == Card.ANGELS_PROTECTION or card == Card.DRAW_SWORD:
        return False
    if (card == Card.ATTACK_BALROG or card == Card.SLAY_BALROG) and rules.monsters[Monster.BALROG].lair == NOWHERE:
        return False
    if is_ending(card):
        return ending_worth(game, rules, mind, card) > 0
    needs_temple = card == Card.PRAYER or card == Card.GODS_VICTORY or is_offering(card)
    if is_corrupt(own(game)) and (needs_temple or card == Card.FIRST_STRIKE or card == Card.TEMPTATION):
        return False
    return card_worth(game, rules, mind, card) > 0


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
    for card in range(CARD_KINDS):
        if own(game).cards[card] > 0 and leads_anywhere(game, rules, mind, card):
            return script.martyrdom
    return script.martyrdom + script.dead_hand


@compiled
def death_worth(game: GameState, rules: Rules, mind: Mind) -> float:
    return share_gained_by_dying(rules) * revival_worth(game, rules, mind)
