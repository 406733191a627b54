"""The observer's cards, each by its condition and its reward, and what they make of offerings and targets."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.bans import CARD_BAN, MONSTER_BAN, is_banned
from forgod_env.engine.cards import card_argument, ends_game, is_offering, is_tribute, meets_condition, shape_of
from forgod_env.engine.deck import side_of
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import is_alive, is_corrupt, level, offering_count, seat_after
from forgod_env.engine.rules import BESIDE, CASTLE, LAIR, NO_WAY, TEMPLE, Rules
from forgod_env.engine.state import GameState
from forgod_env.names import CARD_KINDS, SHAPES, Card, Monster, Side
from forgod_env.observations.features.layout import CardFeatures, Features, OfferingView, Target
from forgod_env.observations.scales import FEW, SOME, soft
from forgod_env.observations.tactics.measures import in_turns, movement_now, way_from


@compiled
def card_row(card: int) -> int:
    """A card's row in the observation. Rows are in the order of the moves, and the card that has none comes last."""
    return CARD_KINDS - 1 if card == Card.ANGELS_PROTECTION else card_argument(card)


@compiled
def nearness(game: GameState, rules: Rules, seat: int, way: int) -> float:
    """How near a place is: 1 on it, a half at two of the hero's mean moves from it, and 0 if no way leads there."""
    return 1 - in_turns(rules, game.heroes[seat], way) if way < NO_WAY else 0.0


@compiled
def see_place(out: CardFeatures, game: GameState, rules: Rules, seat: int, goal: int) -> None:
    """Fill in how near the card's place is. Of several places, the nearest counts."""
    way = way_from(game, rules, seat, game.heroes[seat].tile, goal)
    out.near = max(out.near, nearness(game, rules, seat, way))
    out.arrives = out.arrives > 0 or way <= movement_now(game, rules, seat)


@compiled
def note_worth(out: OfferingView, rules: Rules, card: int, offerings: int) -> None:
    """The card pays its reward for that many offerings. Any reward counts a little, for the card's own side."""
    sheet, own = rules.cards[card], side_of(card)
    out.pays[own] = max(out.pays[own], soft(1, FEW))
    out.pays[Side.ANGEL.value] = max(out.pays[Side.ANGEL.value], soft(sheet.faith, offerings))
    out.pays[Side.DEMON.value] = max(out.pays[Side.DEMON.value], soft(sheet.demon, offerings))


@compiled
def see_gift(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> int:
    """Fill in the condition of a card that takes offerings. Gives how many times over it would pay now."""
    out, hero, takes, short = seen.cards[card_row(card)], game.heroes[seat], 0, 0
    if card == Card.PRAYER:
        takes, short = rules.prayer_offerings, max(0, rules.prayer_offerings - offering_count(hero))
        for shape in range(SHAPES if short else 0):
            note_worth(seen.shapes[shape], rules, card, takes)
    elif card == Card.GODS_VICTORY:
        for shape in range(SHAPES):
            takes += rules.victory_offerings[shape]
            short += max(0, rules.victory_offerings[shape] - hero.offerings[shape])
        for shape in range(SHAPES):
            if 0 < rules.victory_offerings[shape] >= hero.offerings[shape]:
                note_worth(seen.shapes[shape], rules, card, takes)
    else:
        takes = max(1, hero.offerings[shape_of(card)])
        short = takes - hero.offerings[shape_of(card)]
        note_worth(seen.shapes[shape_of(card)], rules, card, 1)
    out.takes, out.offerings_short = soft(takes, FEW), soft(short, 1)
    out.at_castle, out.at_temple = is_tribute(card), not is_tribute(card)
    out.blocked = is_corrupt(hero) and not is_tribute(card) and hero.tile != rules.board.temple
    see_place(out, game, rules, seat, CASTLE if is_tribute(card) else TEMPLE)
    return takes if is_offering(card) or is_tribute(card) else 1


@compiled
def note_deed(out: CardFeatures, target: Target, rules: Rules, card: int) -> None:
    """Hitting the target, or killing it if the card needs that, is the card's deed."""
    sheet, pays = rules.cards[card], target.kill_pays if out.needs_kill else target.hit_pays
    pays[Side.ANGEL.value] = max(pays[Side.ANGEL.value], soft(sheet.faith, FEW))
    pays[Side.DEMON.value] = max(pays[Side.DEMON.value], soft(sheet.demon, FEW))
    target.deed = 1
    if out.needs_kill:
        out.turns_to_kill = min(out.turns_to_kill or 1, target.turns_to_kill)


@compiled
def see_hero_deed(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> None:
    out, hero = seen.cards[card_row(card)], game.heroes[seat]
    out.on_hero, out.needs_kill = 1, card == Card.TEMPTATION
    out.blocked = is_corrupt(hero) and (card == Card.FIRST_STRIKE or card == Card.TEMPTATION)
    for rival in range(0 if out.blocked else game.players - 1):
        other, view = seat_after(game, seat, rival + 1), seen.rivals[rival]
        fits = view.standing.in_village > 0 if card == Card.VILLAGE_RAID else is_alive(game.heroes[other])
        if fits and (card != Card.BETRAYAL or hero.traded[other]):
            note_deed(out, view.target, rules, card)
            see_place(out, game, rules, seat, BESIDE + game.heroes[other].tile)


@compiled
def see_monster_deed(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> None:
    out, hero, view = seen.cards[card_row(card)], game.heroes[seat], seen.monsters[Monster.BALROG]
    out.on_monster, out.needs_kill = 1, card == Card.SLAY_BALROG
    out.blocked = (out.needs_kill > 0 and is_corrupt(hero)) or is_banned(hero, MONSTER_BAN + Monster.BALROG)
    if game.monster_hp[Monster.BALROG] > 0 and not out.blocked:
        note_deed(out, view.target, rules, card)
        see_place(out, game, rules, seat, LAIR + Monster.BALROG)
        if ends_game(card):
            view.kill_ends, view.kill_wins = 1, out.wins


@compiled
def see_condition(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> int:
    """Fill in the card's condition. Gives how many times over the card would pay now."""
    out, hero = seen.cards[card_row(card)], game.heroes[seat]
    if is_offering(card) or is_tribute(card) or card == Card.PRAYER or card == Card.GODS_VICTORY:
        return see_gift(seen, game, rules, seat, card)
    if card == Card.ATTACK_BALROG or card == Card.SLAY_BALROG:
        see_monster_deed(seen, game, rules, seat, card)
    elif card == Card.ANGELS_PROTECTION:
        out.passive = 1
    elif card == Card.SLAY_DEMON_KING:
        out.at_castle, out.faith_short = 1, soft(max(0, rules.demon_king_faith - hero.faith), FEW)
        see_place(out, game, rules, seat, CASTLE)
    elif card == Card.GROWTH:
        for places in range(1, game.players):
            needed = level(game.heroes[seat_after(game, seat, places)]) + (0 if rules.growth_allows_ties else 1)
            out.level_short = max(out.level_short, soft(max(0, needed - level(hero)), 1))
    elif card == Card.PROOF_OF_CORRUPTION:
        out.die_short = soft(max(0, rules.proof_die - hero.corruption), 1)
    elif card == Card.DRAW_SWORD:
        out.sword_short = game.sword.holder != seat
    else:
        see_hero_deed(seen, game, rules, seat, card)
    return 1


@compiled
def see_card(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> None:
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    out.held = soft(4 * max(1, hero.cards[card]), 1)
    if is_banned(hero, CARD_BAN + card):
        out.banned = 1
        return
    out.demon_side, out.draws, out.ends = side_of(card), soft(sheet.draw, 1), ends_game(card)
    out.wins = ends_game(card) and lead_of(game, seat, Side.ANGEL) + sheet.faith >= sheet.demon
    gain = sheet.die_gain if is_corrupt(hero) or rules.die_gain_corrupts or sheet.die_at_least else 0
    rise = max(0, sheet.die_at_least - hero.corruption) + gain
    out.die, out.corrupts = soft(rise, FEW), rise > 0 and not is_corrupt(hero)
    times = see_condition(seen, game, rules, seat, card)
    out.pays[Side.ANGEL.value] = soft(sheet.faith * times, SOME)
    out.pays[Side.DEMON.value] = soft(sheet.demon * times, SOME)
    out.ready = seat == game.seat and meets_condition(game, rules, card)
    if out.takes > 0 and out.offerings_short == 0:
        seen.situation.payable[side_of(card)] = max(seen.situation.payable[side_of(card)], out.pays[side_of(card)])


@compiled
def see_cards(seen: Features, game: GameState, rules: Rules, seat: int) -> None:
    """Fill in the cards. Call it after the rivals' and the monsters' targets, to which it adds the deeds."""
    hero, deck, unseen, endings = game.heroes[seat], game.deck, 1, 0
    for card in range(CARD_KINDS):
        if hero.cards[card] > 0 or (card == Card.SLAY_DEMON_KING and not rules.demon_king_needs_card):
            see_card(seen, game, rules, seat, card)
    for card in range(Card.CIRCLE_TRIBUTE):
        left = max(0, int(rules.cards[card].copies) - deck.discards[card] - deck.completed[card] - hero.cards[card])
        unseen, endings = unseen + left, endings + (left if ends_game(card) else 0)
        if card == Card.ANGELS_PROTECTION:
            seen.situation.unseen_protections = left
    seen.situation.unseen_endings = endings / unseen
    seen.situation.unseen_protections /= unseen
