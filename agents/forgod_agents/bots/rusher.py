"""The betrayal rush: strike a holy hero at once, turn corrupt, find the sword, and carry it to the temple."""

from math import inf

from forgod_agents.bots.blows import ALL_MONSTERS, ALL_RIVALS, damage_a_turn, rival_number
from forgod_agents.bots.fighting import choose_landing, fight, wind_up
from forgod_agents.bots.hunting import choose_monster
from forgod_agents.bots.offerings import pick_shape, want
from forgod_agents.bots.training import train_next
from forgod_agents.bots.travel import heals_before, quarry_of, travel, turns_away, way_left
from forgod_env.engine.actions import NO_SHAPE, TERMS, VERB, Action
from forgod_env.engine.cards import card_argument
from forgod_env.engine.choices import bit, is_legal
from forgod_env.engine.compiler import compiled
from forgod_env.engine.endings import best_score, score
from forgod_env.engine.heroes import active, is_alive, is_corrupt, level, offering_count, rival_seat
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero, Question
from forgod_env.engine.sword import knows_sword
from forgod_env.names import SHAPES, Card, HeroClass, Side, Stat, Terrain

OUT_OF_REACH = 1000
GIFT_WORTH = 10
#: Below the level `TRAINED`, hunting first is quicker than a kill that takes more turns than `PATIENCE`.
TRAINED = 6
PATIENCE = 3.0


@compiled
def corrupts(rules: Rules, card: int) -> bool:
    prize = rules.cards[card]
    return prize.die_at_least > 0 or (prize.die_gain > 0 and rules.die_gain_corrupts)


@compiled
def serves(hero: Hero, rules: Rules, card: int) -> bool:
    """Whether the hero holds the card and gains by it: corruption while it is holy, and points after that."""
    return hero.cards[card] > 0 and (rules.cards[card].demon > 0 if is_corrupt(hero) else corrupts(rules, card))


@compiled
def has_struck(game: GameState) -> bool:
    for seat in range(game.players):
        if active(game).hits[seat] > 0:
            return True
    return False


@compiled
def is_deed(game: GameState, rules: Rules, seat: int) -> bool:
    """Whether one hit on that hero, or a trade and a hit, completes a card that serves."""
    hero, victim = active(game), game.heroes[seat]
    if serves(hero, rules, Card.FIRST_STRIKE) and not is_corrupt(hero):
        return True
    if serves(hero, rules, Card.VILLAGE_RAID) and rules.board.terrain[victim.tile] == Terrain.VILLAGE:
        return True
    return serves(hero, rules, Card.BETRAYAL) and (hero.traded[seat] > 0 or offering_count(hero) > 0)


@compiled
def turns_to_fell(game: GameState, rules: Rules, rival: int) -> float:
    """The turns until the active hero has what it wants of a living rival: a deed if there is one, or else a kill."""
    seat = rival_seat(game, rival)
    victim, way = game.heroes[seat], turns_away(game, rules, Action.GO_RIVAL + rival)
    if is_deed(game, rules, seat):
        return way
    village = rules.board.village[victim.tile]
    heals = 0 if village == NONE else rules.heal_own if village == victim.hero_class else rules.heal_other
    damage = damage_a_turn(active(game), rules)
    return way + (victim.hp + (heals if victim.hp > damage else 0)) / damage


@compiled
def choose_victim(game: GameState, rules: Rules, within: float) -> int:
    """The errand to the rival that is quickest to fell, if that takes fewer turns than `within`, or `NONE`."""
    best, least = NONE, within
    for rival in range(game.players - 1):
        victim = game.heroes[rival_seat(game, rival)]
        turns = turns_to_fell(game, rules, rival) if is_alive(victim) and not victim.stealthed else inf
        if turns < least:
            best, least = Action.GO_RIVAL + rival, turns
    return best


@compiled
def first_victim(game: GameState, rules: Rules) -> int:
    """The errand to the holy rival that is quickest to fell among those in reach, or else to the nearest."""
    best, least = NONE, inf
    for rival in range(game.players - 1):
        victim, errand = game.heroes[rival_seat(game, rival)], Action.GO_RIVAL + rival
        if is_alive(victim) and not is_corrupt(victim) and not victim.stealthed:
            way = way_left(game, rules, errand)
            rank = turns_to_fell(game, rules, rival) + (0 if way <= active(game).movement else OUT_OF_REACH * way)
            if rank < least:
                best, least = errand, rank
    return best


@compiled
def can_pay_tribute(hero: Hero, rules: Rules) -> bool:
    for shape in range(SHAPES):
        if hero.offerings[shape] > 0 and serves(hero, rules, Card.CIRCLE_TRIBUTE + shape):
            return True
    return False


@compiled
def hunt(game: GameState, rules: Rules) -> int:
    """To the death, which takes the hero home as fast as walking would, and draws a card."""
    monster = choose_monster(game, rules, Side.DEMON)
    return NONE if monster == NONE else Action.GO_MONSTER + monster


@compiled
def seek_corruption(game: GameState, rules: Rules) -> int:
    errand = NONE if has_struck(game) else first_victim(game, rules)
    if errand != NONE:
        return errand
    if can_pay_tribute(active(game), rules):
        errand = choose_victim(game, rules, 1.0)
        if errand != NONE:
            return errand
        return Action.GO_HOME.value if heals_before(game, rules, Action.GO_CASTLE) else Action.GO_CASTLE.value
    patience = PATIENCE if level(active(game)) < TRAINED else inf
    errand = choose_victim(game, rules, patience)
    if errand != NONE:
        return errand
    errand = hunt(game, rules)
    if errand != NONE:
        return errand
    return choose_victim(game, rules, inf)


@compiled
def seek_sword(game: GameState) -> int:
    if game.sword.holder == game.seat:
        return Action.GO_TEMPLE.value
    if game.sword.holder != NONE:
        return Action.GO_RIVAL + rival_number(game, game.sword.holder)
    return Action.GO_SWORD.value if knows_sword(game, game.seat) else Action.GO_CASTLE.value


@compiled
def is_behind(game: GameState, rules: Rules) -> bool:
    """Whether a rival would win if the active hero took the sword to the temple."""
    hero = active(game)
    to_come = int(hero.cards[Card.DRAW_SWORD]) * rules.cards[Card.DRAW_SWORD].demon
    return score(hero, Side.DEMON) + to_come < best_score(game, Side.DEMON)


@compiled
def leader_may_end_it(game: GameState) -> bool:
    """Whether the demon points are led by a rival who can go straight for the sword."""
    for seat in range(game.players):
        leads = score(game.heroes[seat], Side.DEMON) == best_score(game, Side.DEMON)
        if leads and is_corrupt(game.heroes[seat]) and knows_sword(game, seat):
            return True
    return False


@compiled
def catch_up(game: GameState, rules: Rules) -> int:
    """Keep the sword from the leader, and meanwhile make points: with the cards in hand, or with one from a revival."""
    hero, carries = active(game), game.sword.holder == game.seat
    if not carries and leader_may_end_it(game):
        return seek_sword(game)
    if can_pay_tribute(hero, rules):
        return Action.GO_CASTLE.value
    for rival in range(game.players - 1):
        if is_alive(game.heroes[rival_seat(game, rival)]) and is_deed(game, rules, rival_seat(game, rival)):
            return choose_victim(game, rules, inf)
    if carries or serves(hero, rules, Card.PROOF_OF_CORRUPTION):
        return choose_victim(game, rules, inf)
    return hunt(game, rules)


@compiled
def choose_errand(game: GameState, rules: Rules) -> int:
    if not is_corrupt(active(game)):
        errand = seek_corruption(game, rules)
    elif is_behind(game, rules):
        errand = catch_up(game, rules)
    else:
        errand = seek_sword(game)
    return Action.GO_HOME.value if errand == NONE else errand


@compiled
def wants_to_trade(game: GameState, rules: Rules, seat: int) -> bool:
    """To betray that hero afterwards, or to ask it for the first offering of a Tribute."""
    hero = active(game)
    for shape in range(SHAPES):
        if game.heroes[seat].offerings[shape] > 0 == hero.offerings[shape] and hero.cards[Card.CIRCLE_TRIBUTE + shape]:
            return True
    return hero.cards[Card.BETRAYAL] > 0 and not hero.traded[seat]


@compiled
def free_action(game: GameState, rules: Rules) -> int:
    for index in range(game.legal_count):
        move = int(game.legal[index])
        if Action.CARD + card_argument(Card.CIRCLE_TRIBUTE) <= move < Action.TRADE or move == Action.LOOT:
            return move
        if VERB[move] == Action.TRADE and wants_to_trade(game, rules, rival_seat(game, move - Action.TRADE)):
            return move
        if move == Action.TAKE_SWORD and (not is_behind(game, rules) or leader_may_end_it(game)):
            return move
    return NONE


@compiled
def take_turn(game: GameState, rules: Rules) -> int:
    move = free_action(game, rules)
    if move != NONE:
        return move
    errand = choose_errand(game, rules)
    move = travel(game, rules, errand)
    if move != NONE:
        return move
    move = train_next(active(game), rules)
    if move != NONE:
        return move
    quarry = quarry_of(errand)
    for rival in range(game.players - 1):
        quarry |= bit(is_deed(game, rules, rival_seat(game, rival)), rival)
    # Once the rush is on, a needless hit would only cost a rogue its stealth.
    hides = active(game).stealthed and quarry == 0
    move = NONE if hides else fight(game, rules, quarry, ALL_RIVALS | ALL_MONSTERS, False)
    if move != NONE:
        return move
    move = wind_up(game, rules, ALL_RIVALS)
    return Action.TRAP.value if move == Action.END and is_legal(game, Action.TRAP) else move


@compiled
def choose_terms(game: GameState, rules: Rules) -> int:
    """Ask for what a Tribute needs. For Betrayal, and after a refusal, make a gift, which is accepted soonest."""
    hero = active(game)
    giving = hero.cards[Card.BETRAYAL] > 0 and not hero.traded[game.prompt.hero]
    best, most = NONE, -inf
    for index in range(game.legal_count):
        given, asked = TERMS[game.legal[index] - Action.GIVE]
        worth = 0 if given == NO_SHAPE else -want(hero, rules, Side.DEMON, given)
        worth += GIFT_WORTH * giving if asked == NO_SHAPE else want(hero, rules, Side.DEMON, asked)
        if worth > most:
            best, most = int(game.legal[index]), worth
    return best


@compiled
def agrees(game: GameState) -> bool:
    """The answer to a question of yes or no. A trade lets either side betray the other, so it needs that card."""
    if game.prompt.question == Question.TRADE:
        return bool(game.heroes[game.to_act].cards[Card.BETRAYAL] > 0)
    return game.prompt.question != Question.TURN_HOLY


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
        return Action.ACCEPT.value if agrees(game) else Action.DECLINE.value
    return int(game.legal[0])
