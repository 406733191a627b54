"""The pilgrim: it hunts, trains, works through its angel cards, stays holy, and ends the game when it is ahead."""

from forgod_agents.bots.blows import ALL_MONSTERS, rival_number
from forgod_agents.bots.fighting import choose_landing, fight, wind_up
from forgod_agents.bots.hunting import best_hunt, can_hunt, deadliest_hunt, is_resting, must_retreat
from forgod_agents.bots.offerings import kept_for_victory, pick_shape, want
from forgod_agents.bots.trading import is_good_trade
from forgod_agents.bots.training import train_next
from forgod_agents.bots.travel import heals_before, quarry_of, travel, way_left
from forgod_env.engine.actions import FIRST_MONSTER, Action
from forgod_env.engine.cards import affords_gods_victory, card_argument, shape_of
from forgod_env.engine.choices import bit, is_legal
from forgod_env.engine.compiler import compiled
from forgod_env.engine.endings import score
from forgod_env.engine.heroes import active, is_corrupt, level, offering_count, rival_seat
from forgod_env.engine.rules import NO_WAY, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Question
from forgod_env.names import SHAPES, Card, HeroClass, Monster, Side

#: The angel cards in the order to complete them: God's Victory needs offerings that the others would use up.
CARDS = tuple(
    card.value
    for card in (
        Card.ATTACK_BALROG,
        Card.GODS_VICTORY,
        Card.CIRCLE_OFFERING,
        Card.TRIANGLE_OFFERING,
        Card.SQUARE_OFFERING,
        Card.PRAYER,
        Card.SLAY_BALROG,
        Card.SLAY_DEMON_KING,
    )
)
#: The level from which a pilgrim counts as grown, and takes on the Balrog.
GROWN = 6


@compiled
def wins_with(game: GameState, rules: Rules, card: int) -> bool:
    """Whether the active hero would win by completing an ending card. A tie goes to it."""
    prize = rules.cards[card]
    mine = score(active(game), Side.ANGEL) + int(prize.faith - prize.demon)
    for rival in range(game.players - 1):
        if score(game.heroes[rival_seat(game, rival)], Side.ANGEL) > mine:
            return False
    return True


@compiled
def is_worth_completing(game: GameState, rules: Rules, card: int) -> bool:
    """An ending must win. Under some rulesets an angel card corrupts, and the pilgrim leaves that one alone."""
    if card == Card.SLAY_BALROG or card == Card.SLAY_DEMON_KING:
        return wins_with(game, rules, card)
    prize = rules.cards[card]
    return prize.die_at_least == 0 and (prize.die_gain == 0 or not rules.die_gain_corrupts)


@compiled
def holds(game: GameState, rules: Rules, card: int) -> bool:
    """Whether the active hero has the card, and means to complete it."""
    return active(game).cards[card] > 0 and is_worth_completing(game, rules, card)


@compiled
def has_temple_errand(game: GameState, rules: Rules) -> bool:
    hero = active(game)
    for shape in range(SHAPES):
        if hero.offerings[shape] > 0 and holds(game, rules, Card.CIRCLE_OFFERING + shape):
            return True
    if holds(game, rules, Card.GODS_VICTORY) and affords_gods_victory(hero, rules):
        return True
    return holds(game, rules, Card.PRAYER) and offering_count(hero) >= rules.prayer_offerings


@compiled
def can_slay_demon_king(game: GameState, rules: Rules) -> bool:
    hero = active(game)
    may = hero.cards[Card.SLAY_DEMON_KING] > 0 or not rules.demon_king_needs_card
    return may and hero.faith >= rules.demon_king_faith and wins_with(game, rules, Card.SLAY_DEMON_KING)


@compiled
def wants_balrog(game: GameState, rules: Rules) -> bool:
    has_lair = rules.monsters[Monster.BALROG].lair != NOWHERE
    return has_lair and (holds(game, rules, Card.ATTACK_BALROG) or holds(game, rules, Card.SLAY_BALROG))


@compiled
def is_stalled(game: GameState, rules: Rules) -> bool:
    """Whether no card in hand leads anywhere. Only a revival draws a new one then."""
    for shape in range(SHAPES):
        if want(active(game), rules, Side.ANGEL, shape) > 0:
            return False
    return not wants_balrog(game, rules) and not has_temple_errand(game, rules)


@compiled
def hunt(game: GameState, rules: Rules) -> int:
    """A stalled pilgrim has nothing to lose by death. It never retreats, and once grown it picks the hardest fight."""
    grown = level(active(game)) >= GROWN
    if is_stalled(game, rules):
        return deadliest_hunt(game, rules) if grown else best_hunt(game, rules, Side.ANGEL)
    if is_resting(game, rules):
        return NONE
    if grown and wants_balrog(game, rules) and can_hunt(game, rules, Monster.BALROG):
        errand = Action.GO_MONSTER + Monster.BALROG
    else:
        errand = best_hunt(game, rules, Side.ANGEL)
    return NONE if errand == NONE or must_retreat(game, rules, errand - Action.GO_MONSTER) else errand


@compiled
def choose_errand(game: GameState, rules: Rules) -> int:
    if can_slay_demon_king(game, rules) and way_left(game, rules, Action.GO_CASTLE) < NO_WAY:
        return Action.GO_HOME.value if heals_before(game, rules, Action.GO_CASTLE) else Action.GO_CASTLE.value
    if game.sword.holder != NONE and game.sword.holder != game.seat:
        chase = Action.GO_RIVAL + rival_number(game, game.sword.holder)
        if way_left(game, rules, chase) <= active(game).movement:
            return chase
    if has_temple_errand(game, rules) and not is_corrupt(active(game)):
        return Action.GO_TEMPLE.value
    errand = hunt(game, rules)
    return Action.GO_HOME.value if errand == NONE else errand


@compiled
def enemies_of(game: GameState) -> int:
    """As bits: the sword's holder, and whoever has hit the active hero more often than it has hit back."""
    enemies = 0
    for rival in range(game.players - 1):
        seat = rival_seat(game, rival)
        enemies |= bit(seat == game.sword.holder or game.heroes[seat].hits[game.seat] > active(game).hits[seat], rival)
    return enemies


@compiled
def take_turn(game: GameState, rules: Rules) -> int:
    for card in CARDS:
        if is_legal(game, Action.CARD + card_argument(card)) and is_worth_completing(game, rules, card):
            return Action.CARD + card_argument(card)
    if is_legal(game, Action.LOOT):
        return Action.LOOT.value
    errand = choose_errand(game, rules)
    move = travel(game, rules, errand)
    if move != NONE:
        return move
    move = train_next(active(game), rules)
    if move != NONE:
        return move
    quarry, enemies = quarry_of(errand), enemies_of(game)
    if game.sword.holder != NONE and game.sword.holder != game.seat:
        quarry = 1 << rival_number(game, game.sword.holder)
    elif wants_balrog(game, rules):
        quarry |= 1 << FIRST_MONSTER + Monster.BALROG
    move = fight(game, rules, quarry, enemies | ALL_MONSTERS, True)
    return move if move != NONE else wind_up(game, rules, enemies)


@compiled
def agrees(game: GameState, rules: Rules) -> bool:
    """The answer to a question of yes or no."""
    hero, prompt = game.heroes[game.to_act], game.prompt
    if prompt.question == Question.GIVE_MORE:
        shape = shape_of(prompt.card)
        return bool(hero.offerings[shape] > kept_for_victory(hero, rules, shape) + hero.cards[prompt.card])
    if prompt.question == Question.TRADE:
        return is_good_trade(game, rules, Side.ANGEL)
    return prompt.question == Question.TURN_HOLY


@compiled
def pilgrim(game: GameState, rules: Rules) -> int:
    question = game.prompt.question
    if question == Question.NOTHING:
        return take_turn(game, rules)
    if question == Question.CLASS:
        return Action.CLASS + HeroClass.MAGE
    if question == Question.LAND:
        return choose_landing(game, rules)
    if question == Question.LOOT or question == Question.PRAYER:
        return pick_shape(game, rules, Side.ANGEL, question == Question.LOOT)
    if is_legal(game, Action.ACCEPT):
        return Action.ACCEPT.value if agrees(game, rules) else Action.DECLINE.value
    return int(game.legal[0])
