"""Builds a game's state from a scenario, and refuses a position that no game can be in."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.bans import ban_bits
from forgod_env.engine.board import is_walkable
from forgod_env.engine.calls import SILENT
from forgod_env.engine.deck import put_under, shuffle_discards_under
from forgod_env.engine.heroes import active, is_alive, is_corrupt
from forgod_env.engine.rules import Rules
from forgod_env.engine.setup import empty_table, hide_sword
from forgod_env.engine.state import NONE, GameState, Phase
from forgod_env.engine.sword import learn_sword
from forgod_env.engine.tables import compile_rules
from forgod_env.ruleset import Layout, Ruleset
from forgod_env.scenario.checks import require, require_seat, tile_at
from forgod_env.scenario.heroes import place_heroes
from forgod_env.scenario.pending import fill_loot, fill_prompt
from forgod_env.scenario.schema import GOLEM, ScenarioFile


def build_position(given: ScenarioFile, ruleset: Ruleset, seed: np.uint64) -> NDArray[Any]:
    """An array of one `GameState`. Raises `ImpossibleError`."""
    rules: Rules = compile_rules(ruleset)[0]
    classes = [NONE if hero.hero_class is None else hero.hero_class for hero in given.heroes]
    states = empty_table(rules, classes, picks_classes=NONE in classes)
    game: GameState = states[0]
    game.chance.seed = seed
    game.chance.fixed_count = len(given.rolls)
    game.chance.fixed[: len(given.rolls)] = given.rolls[::-1]
    for seat, hero in enumerate(given.heroes):
        game.heroes[seat].bans = ban_bits(hero.bans, ruleset)
    if given.phase == Phase.SETUP:
        return states

    require(NONE not in classes, "heroes", "each needs a class, unless `phase` is setup")
    require(1 <= given.round <= rules.max_rounds, "round", f"must be from 1 to {rules.max_rounds}")
    game.round_number, game.phase = given.round, given.phase
    place_heroes(game, rules, ruleset.board.layout, given.heroes)
    _fill_order(game, given)
    _fill_turn(game, rules, given)
    _fill_monsters(game, ruleset, given)
    _fill_sword(game, rules, ruleset.board.layout, given)
    _fill_deck(game, rules, given)
    _fill_ending(game, given)
    if given.loot is not None:
        fill_loot(game, rules, given.loot)
    if given.prompt is not None:
        fill_prompt(game, rules, given.prompt, given.to_act)
    return states


def _fill_order(game: GameState, given: ScenarioFile) -> None:
    seats = list(range(game.players))
    order = seats if given.order is None else given.order
    require(sorted(order) == seats, "order", f"must list each of the seats 0 to {seats[-1]} once")
    game.order[: game.players] = order
    seat = given.turn
    if given.phase in (Phase.TURN, Phase.TURN_DUE):
        seat = next((seat for seat in order if is_alive(game.heroes[seat])), order[0]) if seat is None else seat
    else:
        require(seat is None or given.phase == Phase.OVER, "turn", f"nobody has one in the phase {given.phase.word}")
    if seat is not None:
        require_seat(seat, game.players, "turn")
        game.seat, game.place = seat, order.index(seat)
    elif given.phase != Phase.REVIVALS:
        game.place = game.players
    for later in order[game.place :]:
        require(game.heroes[later].movement == 0, f"heroes.{later}.movement_left", "its turn is not over yet")


def _fill_turn(game: GameState, rules: Rules, given: ScenarioFile) -> None:
    if game.seat == NONE or given.phase == Phase.TURN_DUE:
        started = given.movement or given.deeds or any(dict(given.used).values())
        require(not started, "phase", "`movement`, `used` and `deeds` belong to a turn that is under way")
    if game.seat == NONE:
        return
    hero = active(game)
    require(is_alive(hero) or given.phase == Phase.OVER, "turn", f"p{game.seat} is dead")
    if given.phase == Phase.TURN:
        require(is_walkable(rules, hero.tile), "turn", f"p{game.seat} would have left its mountain or lake")
    hero.movement = given.movement
    for name, value in given.used:
        setattr(game.turn, name, value)
    for card, count in Counter(given.deeds).items():
        require(
            card.sheet.is_deed and count <= hero.cards[card],
            "deeds",
            f"{card.word} is no deed card in this hero's hand",
        )
        game.turn.deeds[card] = count


def _fill_monsters(game: GameState, ruleset: Ruleset, given: ScenarioFile) -> None:
    for monster, position in given.monsters.items():
        game.immune_round[monster] = position.immune_round
        if position.hp is None:
            continue
        most = int(game.monster_hp[monster])
        if monster.sheet.overheal:
            most = max(most, 1 + (most - 1) * monster.sheet.heal_multiplier)
        reason = f"it has at most {most}" if most else "it has no lair on this map"
        require(position.hp <= most, f"monsters.{monster.word}.hp", reason)
        game.monster_hp[monster] = position.hp
    game.meteor_barred_round = given.meteor_barred_round
    if given.golem_immune_round:
        require(GOLEM in ruleset.monsters.by_word, "golem_immune_round", "these rules have no golem")
        game.immune_round[ruleset.monsters.by_word[GOLEM]] = given.golem_immune_round


def _fill_sword(game: GameState, rules: Rules, layout: Layout, given: ScenarioFile) -> None:
    sword = game.sword
    if given.sword is None:
        hide_sword(game, rules)
    elif isinstance(given.sword, str):
        sword.holder, sword.public = int(given.sword[1]), True
        require_seat(sword.holder, game.players, "sword")
        holder = game.heroes[sword.holder]
        require(is_alive(holder) and is_corrupt(holder), "sword", "only a living, corrupt hero holds it")
        require(
            holder.tile != rules.board.temple or given.ending is not None,
            "sword",
            "its holder on the temple ends the game",
        )
    else:
        sword.tile = tile_at(layout, given.sword, "sword")
        require(sword.tile != rules.board.temple, "sword", "it never lies on the temple")
    sword.public |= given.sword_public or (rules.sword_on_castle and sword.tile == rules.board.castle)
    for seat in range(game.players):
        learn_sword(game, rules, SILENT[0], seat)


def _fill_deck(game: GameState, rules: Rules, given: ScenarioFile) -> None:
    """An empty table has every card among the discards. What the scenario places nowhere goes under the deck."""
    deck = game.deck
    held = [card for hero in given.heroes for card in hero.cards]
    for card, count in Counter([*held, *given.deck, *given.discards, *given.completed]).items():
        copies = rules.cards[card].copies
        require(count <= copies, "cards", f"the hands and piles have {count} {card.word}, but the game has {copies}")
        deck.discards[card] -= count
    for card in given.deck:
        put_under(deck, card, 1)
    shuffle_discards_under(game)
    for card in given.discards:
        deck.discards[card] += 1
    for card in given.completed:
        deck.completed[card] += 1


def _fill_ending(game: GameState, given: ScenarioFile) -> None:
    require(given.ending is None or given.phase == Phase.OVER, "ending", "needs `phase: over`")
    require((given.ending is None) != bool(given.winners), "winners", "a game has them if and only if it has an ending")
    game.ending = NONE if given.ending is None else given.ending
    for seat in given.winners:
        require_seat(seat, game.players, "winners")
        game.winners[seat] = True
