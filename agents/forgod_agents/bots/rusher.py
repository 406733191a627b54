"""The betrayal rush: strike a holy hero at once, turn corrupt, find the sword, and carry it to the temple."""

from math import inf

from forgod_agents.bots.blows import ALL_MONSTERS, ALL_RIVALS, rival_number
from forgod_agents.bots.fighting import choose_landing, fight, wind_up
from forgod_agents.bots.hunting import best_hunt, deadliest_hunt
from forgod_agents.bots.offerings import pick_shape
from forgod_agents.bots.trading import choose_terms, has_offer_for
from forgod_agents.bots.training import train_next
from forgod_agents.bots.travel import heals_before, quarry_of, travel
from forgod_agents.bots.victims import choose_victim, deed_victims, first_victim, serves
from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.cards import argument_card
from forgod_env.engine.choices import is_legal
from forgod_env.engine.compiler import compiled
from forgod_env.engine.deck import side_of
from forgod_env.engine.endings import best_score, score
from forgod_env.engine.heroes import active, is_corrupt, level, rival_seat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero, Question
from forgod_env.engine.sword import knows_sword
from forgod_env.names import SHAPES, Card, HeroClass, Side, Stat

#: Below the level `TRAINED`, hunting first is quicker than a kill that takes more turns than `PATIENCE`.
TRAINED = 5
PATIENCE = 2.5
#: With a Tribute to pay, it turns aside only for a victim that takes fewer turns than this.
HURRIED = 1.0


@compiled
def has_struck(game: GameState) -> bool:
    for seat in range(game.players):
        if active(game).hits[seat] > 0:
            return True
    return False


@compiled
def holds_tribute(hero: Hero, rules: Rules, offerings: int) -> bool:
    """Whether the hero has a Tribute that serves, and at least that many offerings for it."""
    for shape in range(SHAPES):
        if hero.offerings[shape] >= offerings and serves(hero, rules, Card.CIRCLE_TRIBUTE + shape):
            return True
    return False


@compiled
def seek_corruption(game: GameState, rules: Rules) -> int:
    """It hunts to the death, which takes it home about as fast as walking would, and draws a card."""
    hero = active(game)
    errand = NONE if has_struck(game) else first_victim(game, rules)
    if errand != NONE:
        return errand
    if holds_tribute(hero, rules, 1):
        errand = choose_victim(game, rules, HURRIED)
        if errand != NONE:
            return errand
        return Action.GO_HOME.value if heals_before(game, rules, Action.GO_CASTLE) else Action.GO_CASTLE.value
    errand = choose_victim(game, rules, PATIENCE if level(hero) < TRAINED else inf)
    if errand == NONE:
        errand = best_hunt(game, rules, Side.DEMON)
    return errand if errand != NONE else choose_victim(game, rules, inf)


@compiled
def seek_sword(game: GameState) -> int:
    if game.sword.holder == game.seat:
        return Action.GO_TEMPLE.value
    if game.sword.holder != NONE:
        return Action.GO_RIVAL + rival_number(game, game.sword.holder)
    return Action.GO_SWORD.value if knows_sword(game, game.seat) else Action.GO_CASTLE.value


@compiled
def is_behind(game: GameState, rules: Rules, hero: Hero) -> bool:
    """Whether a rival would win if the hero took the sword to the temple."""
    to_come = int(hero.cards[Card.DRAW_SWORD] * rules.cards[Card.DRAW_SWORD].demon)
    return score(hero, Side.DEMON) + to_come < best_score(game, Side.DEMON)


@compiled
def leader_seeks_sword(game: GameState) -> bool:
    """Whether the demon points are led by a corrupt hero who knows where the sword is."""
    best = best_score(game, Side.DEMON)
    for seat in range(game.players):
        if score(game.heroes[seat], Side.DEMON) == best and is_corrupt(game.heroes[seat]) and knows_sword(game, seat):
            return True
    return False


@compiled
def catch_up(game: GameState, rules: Rules) -> int:
    """Keep the sword from the leader, and make points: with the cards in hand, or else with one from a revival."""
    hero, carries = active(game), game.sword.holder == game.seat
    if not carries and leader_seeks_sword(game):
        return seek_sword(game)
    if holds_tribute(hero, rules, 1):
        return Action.GO_CASTLE.value
    if carries or deed_victims(game, rules) or serves(hero, rules, Card.PROOF_OF_CORRUPTION):
        return choose_victim(game, rules, inf)
    if holds_tribute(hero, rules, 0) or serves(hero, rules, Card.BETRAYAL) or serves(hero, rules, Card.GROWTH):
        return best_hunt(game, rules, Side.DEMON)
    return deadliest_hunt(game, rules)


@compiled
def choose_errand(game: GameState, rules: Rules) -> int:
    hero = active(game)
    if not is_corrupt(hero):
        errand = seek_corruption(game, rules)
    elif is_behind(game, rules, hero):
        errand = catch_up(game, rules)
    else:
        errand = seek_sword(game)
    return Action.GO_HOME.value if errand == NONE else errand


@compiled
def free_action(game: GameState, rules: Rules) -> int:
    """A demon card, an offer, loot or the sword, or `NONE`. It leaves a sword hidden that would help only a rival."""
    for index in range(game.legal_count):
        move = int(game.legal[index])
        if VERB[move] == Action.CARD and side_of(argument_card(move - Action.CARD)) == Side.DEMON:
            return move
        if VERB[move] == Action.TRADE and has_offer_for(game, rival_seat(game, move - Action.TRADE)):
            return move
        if move == Action.LOOT:
            return move
        if move == Action.TAKE_SWORD and (not is_behind(game, rules, active(game)) or leader_seeks_sword(game)):
            return move
    return NONE


@compiled
def take_turn(game: GameState, rules: Rules) -> int:
    move = free_action(game, rules)
    if move != NONE:
        return move
    hero, errand = active(game), choose_errand(game, rules)
    move = travel(game, rules, errand)
    if move != NONE:
        return move
    move = train_next(hero, rules)
    if move != NONE:
        return move
    quarry = quarry_of(errand) | deed_victims(game, rules)
    # A wounded hero may be the next victim. Once the rusher is corrupt, a hit in passing only invites one back.
    foes = ALL_MONSTERS if is_corrupt(hero) else ALL_MONSTERS | ALL_RIVALS
    hides = hero.stealthed and quarry == 0
    move = NONE if hides else fight(game, rules, quarry, foes, False)
    if move != NONE:
        return move
    move = wind_up(game, rules, ALL_RIVALS)
    return Action.TRAP.value if move == Action.END and is_legal(game, Action.TRAP) else move


@compiled
def agrees(game: GameState, rules: Rules) -> bool:
    """The answer to a question of yes or no."""
    hero = game.heroes[game.to_act]
    if game.prompt.question == Question.TRADE:  # A trade lets either side betray the other.
        return bool(hero.cards[Card.BETRAYAL] > 0)
    if game.prompt.question == Question.TURN_HOLY:  # These two cards pay only a holy hero.
        return is_behind(game, rules, hero) and hero.cards[Card.FIRST_STRIKE] + hero.cards[Card.TEMPTATION] > 0
    return True


@compiled
def rusher(game: GameState, rules: Rules) -> int:
    question = game.prompt.question
    if question == Question.NOTHING:
        return take_turn(game, rules)
    if question == Question.CLASS:
        return Action.CLASS + HeroClass.ROGUE
    if question == Question.ASSIGN:
        return Action.ASSIGN + Stat.DEX
    if question == Question.LAND:
        return choose_landing(game, rules)
    if question == Question.TERMS:
        return choose_terms(game, rules)
    if question == Question.LOOT:
        return pick_shape(game, rules, Side.DEMON, True)
    if is_legal(game, Action.ACCEPT):
        return Action.ACCEPT.value if agrees(game, rules) else Action.DECLINE.value
    return int(game.legal[0])
