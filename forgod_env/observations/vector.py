"""The `vector` observation: all that one seat may know, with the other seats counted from it.

Of the fields that `state.py` marks as hidden, it reads only the seat's own hand and deeds, and a sword that it knows.
"""

import numpy as np

from forgod_core.compiling.compiler import FloatRows, Floats, Ints, compiled, inlined
from forgod_core.compiling.records import Many
from forgod_env.engine.actions import NO_SHAPE, TERMS
from forgod_env.engine.board import fire_burns
from forgod_env.engine.choices import has
from forgod_env.engine.compiler import entry
from forgod_env.engine.endings import lead_of
from forgod_env.engine.heroes import is_alive, is_corrupt, max_hp, seat_after
from forgod_env.engine.machine import prefetch
from forgod_env.engine.movement import sword_goal, traveller
from forgod_env.engine.rules import CASTLE, LAIR, TEMPLE, VILLAGE, Rules
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero, Phase, Question
from forgod_env.engine.sword import knows_sword
from forgod_env.limits import DIE_FACES, MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MAX_TRAPS
from forgod_env.names import (
    CARD_KINDS,
    CLASS_SKILLS,
    DIRECTIONS,
    MONSTERS,
    SHAPES,
    SIDES,
    SITES,
    STATS,
    Ability,
    Terrain,
)
from forgod_env.observations.encoder import Encoder, entry_names, with_tail
from forgod_env.observations.layout import (
    CardsView,
    HeroView,
    MonsterView,
    More,
    PromptView,
    SurroundingsView,
    TurnView,
    Vector,
)
from forgod_env.observations.scales import FEW, HIT_POINTS, MANY, SOME, fraction, mark, signed_soft, soft

_DTYPE, _MORE_TYPE = Vector.dtype, More.dtype
_BYTES = _DTYPE.itemsize
SIZE = _BYTES // 4
_COPIES = np.array([soft(copies, 1) for copies in range(2**8)], np.float32)


@inlined
def way(game: GameState, rules: Rules, seat: int, goal: int) -> float:
    """The movement that the hero needs to reach a goal; next to 1 where no way leads, or for a dead hero."""
    return soft(rules.board.way[traveller(game, rules, seat), game.heroes[seat].tile, goal], MANY)


@inlined
def see_turn(out: TurnView, game: GameState, rules: Rules, seat: int) -> None:
    out.round_number = soft(game.round_number, MANY)
    out.rounds_left = soft(rules.max_rounds - game.round_number, MANY)
    out.phase[game.phase] = 1
    if game.ending != NONE:
        out.ending[game.ending] = 1
    for side in range(SIDES):
        out.lead[side] = signed_soft(lead_of(game, seat, side), FEW)
    out.acted = game.turn.acted
    out.attacks = soft(game.turn.attacks, FEW)
    out.skills = soft(game.turn.skills, FEW)
    out.spent = soft(game.turn.spent, SOME)
    out.offers = soft(game.turn.offers, FEW)


@inlined
def see_prompt(out: PromptView, game: GameState, rules: Rules) -> None:
    prompt = game.prompt
    if prompt.question == Question.DISCARD:
        return
    out.question[prompt.question] = 1
    if prompt.question == Question.NOTHING:
        return
    if prompt.question == Question.TRADE:
        offered, asked = TERMS[prompt.terms]
        if offered != NO_SHAPE:
            out.offered[offered] = 1
        if asked != NO_SHAPE:
            out.asked[asked] = 1
    if prompt.question == Question.GIVE_MORE:
        out.asked[rules.cards[prompt.card].per_offering] = 1
    if prompt.question == Question.GIVE_MORE or prompt.question == Question.PRAYER:
        out.card_side[rules.cards[prompt.card].side] = 1
        out.given = soft(prompt.given, FEW)
    if prompt.question == Question.LOOT:
        for shape in range(SHAPES):
            out.loot[shape] = soft(game.loot.offerings[shape], FEW)
        out.killer_picks = soft(game.loot.killer_picks, FEW)


@inlined
def see_cards(out: CardsView, game: GameState, seat: int) -> None:
    hand, deck, turn, recent = game.heroes[seat].cards, game.deck, game.turn, 0
    for card in range(CARD_KINDS):
        out.hand[card] = _COPIES[hand[card]]
        out.discards[card] = _COPIES[deck.discards[card]]
        recent |= turn.deeds[card] | deck.completed[card]
    for card in range(CARD_KINDS if recent else 0):  # Most turns have neither.
        out.deeds[card] = _COPIES[turn.deeds[card] if seat == game.seat else 0]
        out.completed[card] = _COPIES[deck.completed[card]]
    out.deck_size = soft(game.deck.left, MANY)


@inlined
def see_surroundings(out: SurroundingsView, game: GameState, rules: Rules, seat: int) -> None:
    hero, board = game.heroes[seat], rules.board
    if not is_alive(hero):
        return
    out.way_to_castle = way(game, rules, seat, CASTLE)
    out.way_home = way(game, rules, seat, VILLAGE + hero.hero_class)
    terrain, burns = board.terrain[hero.tile], fire_burns(game, rules, hero)
    out.on_temple = terrain == Terrain.TEMPLE
    out.on_castle = terrain == Terrain.CASTLE
    out.in_village = terrain == Terrain.VILLAGE
    out.on_hill = terrain == Terrain.HILL
    out.on_fire = terrain == Terrain.FIRE and burns
    for direction in range(DIRECTIONS):
        tile = board.neighbour[hero.tile, direction]
        out.step_cost[direction] = soft(board.cost[tile], SOME)
        out.step_burns[direction] = board.terrain[tile] == Terrain.FIRE and burns


@inlined
def see_monster(out: MonsterView, game: GameState, rules: Rules, monster: int, way: int) -> None:
    now = max(1, game.round_number)
    out.hp, out.way, out.adjacent = soft(game.monster_hp[monster], HIT_POINTS), soft(way, MANY), way == 0
    wards = (game.meteor_barred_round >= now) & has(rules.monsters[monster].able, Ability.WARD)
    out.effect = wards | (game.immune_round[monster] >= now)


@compiled
def loot_order(game: GameState, monster: int) -> float:
    for index in range(game.loot.waiting_count):
        if game.loot.waiting[index] == monster:
            return 1 / (index + 2)
    return 1.0 if game.prompt.question == Question.LOOT and game.loot.monster == monster else 0.0


@inlined
def see_monsters(out: Vector, game: GameState, rules: Rules, seat: int) -> None:
    ways = rules.board.way[traveller(game, rules, seat), game.heroes[seat].tile]
    for monster in range(MONSTERS):
        see_monster(out.monsters[monster], game, rules, monster, ways[LAIR + monster])
    for monster in range(MONSTERS if game.prompt.question == Question.LOOT or game.loot.waiting_count else 0):
        out.monsters[monster].loot_order = loot_order(game, monster)


@inlined
def see_sword(out: Vector, game: GameState, rules: Rules, seat: int) -> None:
    out.sword.public = game.sword.public
    if knows_sword(game, seat):
        holder = game.sword.holder
        mark(out.sword.at, rules.board, game.sword.tile if holder == NONE else game.heroes[holder].tile)
        out.sword.way = 0 if holder == seat else way(game, rules, seat, sword_goal(game, seat))


@inlined
def see_sheet(out: HeroView, game: GameState, rules: Rules, hero: Hero) -> None:
    out.hp = soft(hero.hp, HIT_POINTS)
    out.max_hp = soft(max_hp(hero, rules), HIT_POINTS)
    for which in range(STATS):
        out.dice[which, 0] = fraction(hero.dice[which, 0], DIE_FACES)
        out.dice[which, 1] = fraction(hero.dice[which, 1], DIE_FACES)
    out.essence = soft(hero.essence, SOME)
    for shape in range(SHAPES):
        out.offerings[shape] = soft(hero.offerings[shape], FEW)
    out.faith = soft(hero.faith, SOME)
    out.demon = soft(hero.demon, SOME)
    out.corrupt = is_corrupt(hero)
    out.corruption = soft(hero.corruption, SOME)
    if hero.corruption_on != NONE:
        out.corruption_on[hero.corruption_on] = 1
    out.may_turn_corrupt, out.must_assign = hero.may_turn_corrupt, hero.must_assign
    for side in range(SIDES):
        out.hand_size[side] = soft(hero.hand_size[side], FEW)
    out.knows_sword = hero.knows_sword
    for skill in range(CLASS_SKILLS):
        out.cooldowns[skill] = soft(cooldown(game, hero, skill), FEW)
    out.readied, out.stance, out.stealthed, out.bound = hero.readied, hero.stance, hero.stealthed, hero.bound
    out.movement = soft(hero.movement, SOME)


@inlined
def see_pieces(out: HeroView, game: GameState, rules: Rules, hero: Hero) -> None:
    mark(out.at, rules.board, hero.tile)
    if hero.corpse != NOWHERE:
        mark(out.corpse, rules.board, hero.corpse)
        out.revives_in = soft(hero.revival_round - game.round_number, FEW)
    mark(out.marks[0], rules.board, hero.clone)
    for index in range(MAX_TRAPS):
        if hero.traps[index] == NOWHERE:
            break
        mark(out.marks[index], rules.board, hero.traps[index])


@inlined
def see_hero(out: HeroView, game: GameState, rules: Rules, seat: int, observer: int) -> None:
    hero = game.heroes[seat]
    out.seated = 1
    out.to_act, out.has_turn, out.winner = seat == game.to_act, seat == game.seat, game.winners[seat]
    if hero.hero_class == NONE:
        return
    out.hero_class[hero.hero_class] = 1
    see_sheet(out, game, rules, hero)
    see_pieces(out, game, rules, hero)
    distance = rules.board.distance[game.heroes[observer].tile, hero.tile]
    out.distance, out.adjacent = soft(distance, SOME), distance == 1
    out.way_to_temple = way(game, rules, seat, TEMPLE)
    out.holds_sword = game.sword.holder == seat
    question = game.prompt.question
    if question == Question.LAND or question == Question.TERMS or question == Question.TRADE:
        out.in_prompt = game.prompt.hero == seat
    for places in range(game.players):
        other = seat_after(game, observer, places)
        out.traded[places] = hero.traded[other]
        out.hits[places] = soft(hero.hits[other], FEW)


@inlined
def see(out: Vector, game: GameState, rules: Rules, seat: int) -> None:
    """Fill a `Vector` that is all zeros."""
    see_turn(out.turn, game, rules, seat)
    see_prompt(out.prompt, game, rules)
    see_cards(out.cards, game, seat)
    see_sword(out, game, rules, seat)
    see_surroundings(out.around, game, rules, seat)
    see_monsters(out, game, rules, seat)
    for places in range(game.players):
        see_hero(out.heroes[places], game, rules, seat_after(game, seat, places), seat)
    for place in range(0 if game.phase == Phase.SETUP else game.players):
        out.heroes[seat_after(game, game.order[place], game.players - seat)].turn_order = fraction(place, MAX_PLAYERS)


@compiled
def clear(row: Floats) -> None:
    for index in range(len(row)):
        row[index] = 0


@entry
def fill_vectors(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        prefetch(out, index + 2, _BYTES)
        clear(out[index])
        see(out[index].view(_DTYPE)[0], games[index], rules[0], seats[index])


@compiled
def see_more(out: More, game: GameState, rules: Rules, seat: int) -> None:
    out.discarding = game.prompt.question == Question.DISCARD
    for card in range(CARD_KINDS, MAX_CARD_KINDS):
        cards, place = out.cards, card - CARD_KINDS
        cards.hand[place], cards.discards[place] = (
            _COPIES[game.heroes[seat].cards[card]],
            _COPIES[game.deck.discards[card]],
        )
        cards.deeds[place] = _COPIES[game.turn.deeds[card] if seat == game.seat else 0]
        cards.completed[place] = _COPIES[game.deck.completed[card]]
    ways = rules.board.way[traveller(game, rules, seat), game.heroes[seat].tile]
    for monster in range(MONSTERS, MAX_MONSTERS):
        see_monster(out.monsters[monster - MONSTERS], game, rules, monster, ways[LAIR + monster])
        out.monsters[monster - MONSTERS].loot_order = loot_order(game, monster)
    for places in range(game.players):
        hero = game.heroes[seat_after(game, seat, places)]
        out.heroes[places].must_discard = soft(hero.must_discard, FEW)
        for site in range(SITES):
            out.heroes[places].visited[site] = has(hero.visited, site)


@entry
def fill_more(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        clear(out[index])
        see_more(out[index].view(_MORE_TYPE)[0], games[index], rules[0], seats[index])


#: Only what an extended ruleset adds.
MORE = Encoder("more", (_MORE_TYPE.itemsize // 4,), tuple(entry_names(_MORE_TYPE, "more")), fill_more)
#: Only the rest, under any ruleset.
PLAIN = Encoder("vector", (SIZE,), tuple(entry_names(_DTYPE)), fill_vectors)
VECTOR = with_tail(PLAIN, (SIZE + len(MORE.names),), (*PLAIN.names, *MORE.names), fill_more)
