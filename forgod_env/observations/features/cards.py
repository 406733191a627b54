"""The observer's cards, each by its condition and its reward, and what they make of offerings and targets."""

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.bans import CARD_BAN, MONSTER_BAN, is_banned
from forgod_env.engine.choices import has
from forgod_env.engine.conditions import (
    affords,
    meets_condition,
    names_monster,
    offerings_short,
    other_fits,
    qualifies,
    rank_short,
)
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import held_cards, is_alive, is_corrupt, level, seat_after
from forgod_env.engine.machine import lowest
from forgod_env.engine.prospects import is_shut, next_site, points_towards, site_goal
from forgod_env.engine.rules import BESIDE, LAIR, NO_WAY, CardRules, Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.names import CARD_KINDS, MOVELESS_CARD, SHAPES, Side, Site, Soul, Trigger
from forgod_env.observations.features.layout import CardFeatures, Features, OfferingView, Target
from forgod_env.observations.scales import FEW, SOME, soft
from forgod_env.observations.tactics.measures import in_turns, movement_now, way_from


@compiled
def card_row(card: int) -> int:
    """A card's row in the observation. Rows are in the order of the moves, those of the game as written first."""
    if card == MOVELESS_CARD:
        return CARD_KINDS - 1
    return card - 1 if MOVELESS_CARD < card < CARD_KINDS else card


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
    sheet, own = rules.cards[card], rules.cards[card].side
    out.pays[own] = max(out.pays[own], soft(1, FEW))
    out.pays[Side.ANGEL.value] = max(out.pays[Side.ANGEL.value], soft(sheet.faith, offerings))
    out.pays[Side.DEMON.value] = max(out.pays[Side.DEMON.value], soft(sheet.demon, offerings))


@compiled
def see_gift(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> int:
    """Fill in the offerings that the card takes. Gives how many times over it would pay now."""
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    takes, short = int(sheet.any_offerings), offerings_short(hero, sheet)
    for shape in range(SHAPES):
        takes += sheet.offerings[shape]
    for shape in range(SHAPES):
        if (sheet.any_offerings > 0 and short > 0) or 0 < sheet.offerings[shape] >= hero.offerings[shape]:
            note_worth(seen.shapes[shape], rules, card, takes)
    if sheet.per_offering != NONE:
        takes = max(1, hero.offerings[sheet.per_offering])
        note_worth(seen.shapes[sheet.per_offering], rules, card, 1)
    out.takes, out.offerings_short = soft(takes, FEW), soft(short, 1)
    return 1 if sheet.per_offering == NONE else takes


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
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    out.on_hero = 1
    for rival in range(0 if out.blocked else game.players - 1):
        other = seat_after(game, seat, rival + 1)
        fits = is_alive(game.heroes[other]) and other_fits(game, rules, seat, other, sheet)
        if fits and (hero.traded[other] > 0 or not sheet.other_traded):
            if sheet.when != Trigger.TRADE:
                note_deed(out, seen.rivals[rival].target, rules, card)
            see_place(out, game, rules, seat, BESIDE + game.heroes[other].tile)


@compiled
def see_monster_deed(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> None:
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    out.on_monster = 1
    if sheet.monster != NONE and is_banned(hero, MONSTER_BAN + sheet.monster):
        out.blocked = 1
    for monster in range(0 if out.blocked else rules.monster_slots):
        view = seen.monsters[monster]
        if (
            names_monster(sheet, monster)
            and game.monster_hp[monster] > 0
            and not is_banned(hero, MONSTER_BAN + monster)
        ):
            note_deed(out, view.target, rules, card)
            see_place(out, game, rules, seat, LAIR + monster)
            if sheet.ends != NONE:
                view.kill_ends, view.kill_wins = 1, out.wins


@compiled
def see_shortfalls(out: CardFeatures, game: GameState, seat: int, sheet: CardRules) -> None:
    """A shortfall that has no entry of its own goes into the nearest: points, growth, corruption or the sword."""
    hero = game.heroes[seat]
    points = max(
        max(sheet.needs_faith, sheet.pay_faith) - hero.faith, max(sheet.needs_demon, sheet.pay_demon) - hero.demon
    )
    growth = max(rank_short(game, seat, sheet), sheet.needs_level - level(hero), sheet.pay_essence - hero.essence)
    die = max(int(sheet.needs_die), 1 if sheet.hero.soul == Soul.CORRUPT else 0)
    out.faith_short, out.level_short = soft(max(0, points), FEW), soft(growth, 1)
    out.die_short, out.sword_short = (
        soft(max(0, die - hero.corruption), 1),
        sheet.hero.sword and game.sword.holder != seat,
    )


@compiled
def see_condition(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> int:
    """Fill in the card's condition. Gives how many times over the card would pay now."""
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    when, site = sheet.when, next_site(game, rules, seat, sheet)
    out.passive, out.needs_kill = when >= Trigger.STRUCK, when == Trigger.KILL_HERO or when == Trigger.KILL_MONSTER
    out.at_temple, out.at_castle = site == Site.TEMPLE, site == Site.CASTLE
    out.blocked = is_shut(hero, sheet) and not (site == Site.TEMPLE and hero.tile == rules.board.temple)
    see_shortfalls(out, game, seat, sheet)
    if when == Trigger.HIT_HERO or when == Trigger.KILL_HERO or when == Trigger.TRADE:
        see_hero_deed(seen, game, rules, seat, card)
    elif when == Trigger.HIT_MONSTER or when == Trigger.KILL_MONSTER:
        see_monster_deed(seen, game, rules, seat, card)
    elif site != NONE:
        see_place(out, game, rules, seat, site_goal(hero, site))
    return see_gift(seen, game, rules, seat, card)


@compiled
def card_goal(game: GameState, rules: Rules, seat: int) -> int:
    """The nearest site that a card in hand awaits the hero on and that no `go` leads to, as a goal; or `NONE`."""
    hero, goal, least = game.heroes[seat], NONE, NO_WAY
    cards = held_cards(hero) & int(rules.triggered[Trigger.PLAYED.value]) & ~int(hero.bans >> CARD_BAN)
    while cards:
        sheet, cards = rules.cards[lowest(cards)], cards & cards - 1
        site = next_site(game, rules, seat, sheet)
        if site != NONE and site != Site.TEMPLE and site != Site.CASTLE and qualifies(game, seat, sheet):
            way = way_from(game, rules, seat, hero.tile, site_goal(hero, site))
            if way < least and affords(hero, sheet):
                goal, least = site_goal(hero, site), way
    return goal


@compiled
def goods_in_draws(sheet: CardRules) -> int:
    """The card's rewards that have no entry, as so many cards: one for two offerings, or ten of anything else."""
    tenths = int(sheet.essence + sheet.heal + sheet.movement)
    for shape in range(SHAPES):
        tenths += 5 * sheet.gains[shape]
    return -(-tenths // 10)


@compiled
def see_card(seen: Features, game: GameState, rules: Rules, seat: int, card: int) -> None:
    out, hero, sheet = seen.cards[card_row(card)], game.heroes[seat], rules.cards[card]
    out.held = soft(4 * max(1, hero.cards[card]), 1)
    if is_banned(hero, CARD_BAN + card):
        out.banned = 1
        return
    out.demon_side, out.draws, out.ends = sheet.side, soft(sheet.draw + goods_in_draws(sheet), 1), sheet.ends != NONE
    out.wins = sheet.ends != NONE and lead_of(game, seat, sheet.ends) + points_towards(sheet, sheet.ends) >= 0
    gain = sheet.die_gain if is_corrupt(hero) or rules.die_gain_corrupts or sheet.die_at_least else 0
    rise = max(0, sheet.die_at_least - hero.corruption) + gain
    out.die, out.corrupts = soft(rise, FEW), rise > 0 and not is_corrupt(hero)
    times = see_condition(seen, game, rules, seat, card)
    out.pays[Side.ANGEL.value] = soft(max(0, sheet.faith * times - sheet.pay_faith) + sheet.pay_demon, SOME)
    out.pays[Side.DEMON.value] = soft(max(0, sheet.demon * times - sheet.pay_demon) + sheet.pay_faith, SOME)
    out.ready = seat == game.seat and meets_condition(game, rules, card)
    if out.takes > 0 and out.offerings_short == 0:
        seen.situation.payable[sheet.side] = max(seen.situation.payable[sheet.side], out.pays[sheet.side])


@compiled
def see_cards(seen: Features, game: GameState, rules: Rules, seat: int) -> None:
    """Fill in the cards. Call it after the rivals' and the monsters' targets, to which it adds the deeds."""
    hero, deck, unseen, endings, protections = game.heroes[seat], game.deck, 1, 0, 0
    for card in range(rules.card_slots):
        sheet = rules.cards[card]
        if hero.cards[card] > 0 or has(rules.unheld, card):
            see_card(seen, game, rules, seat, card)
        if sheet.side == Side.ANGEL:
            left = max(
                0, int(sheet.copies) - int(deck.discards[card]) - int(deck.completed[card]) - int(hero.cards[card])
            )
            unseen, endings = unseen + left, endings + (0 if sheet.ends == NONE else left)
            protections += left if has(rules.saving, card) else 0
    seen.situation.unseen_endings, seen.situation.unseen_protections = endings / unseen, protections / unseen
