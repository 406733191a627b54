"""Puts a scenario's heroes into a game."""

from forgod_env.engine.board import free_home, hero_at, trapper_at
from forgod_env.engine.choices import has
from forgod_env.engine.deck import add_to_hand
from forgod_env.engine.heroes import is_alive, is_corrupt, max_hp, note_visit
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.names import CLASS_SKILLS, HeroClass
from forgod_env.ruleset import Layout
from forgod_env.scenario.checks import require, require_seat, tile_at
from forgod_env.scenario.schema import HeroPosition


def place_heroes(game: GameState, rules: Rules, layout: Layout, heroes: list[HeroPosition]) -> None:
    """Put the heroes in. Those with a tile come first, so that the others find their homes round them."""
    for seat, given in sorted(enumerate(heroes), key=lambda entry: entry[1].at is None):
        hero, key = game.heroes[seat], f"heroes.{seat}"
        _fill_sheet(hero, rules, given, key)
        _fill_corruption(hero, rules, given, key)
        _fill_history(game, seat, given, key)
        if given.hp == 0:
            _lay_corpse(game, rules, layout, seat, given)
        else:
            _stand(game, rules, layout, seat, given)
        _fill_skills(game, rules, layout, seat, given)
        _fill_errands(hero, rules, given, key)


def _fill_sheet(hero: Hero, rules: Rules, given: HeroPosition, key: str) -> None:
    hero.dice[:] = given.dice.values()
    most = max_hp(hero, rules)
    hero.hp = most if given.hp is None else given.hp
    require(hero.hp <= most, f"{key}.hp", f"{given.hp} is above this hero's maximum of {most}")
    hero.essence, hero.faith, hero.demon = given.essence, given.faith, given.demon
    hero.offerings[:] = given.offerings.values()
    hero.knows_sword, hero.bound, hero.movement = given.knows_sword, given.bound, given.movement_left
    for card in given.cards:
        add_to_hand(hero, rules, card)


def _fill_errands(hero: Hero, rules: Rules, given: HeroPosition, key: str) -> None:
    require(given.must_discard <= len(given.cards), f"{key}.must_discard", "is more than the cards in hand")
    require(rules.asks_for_discards or not given.must_discard, f"{key}.must_discard", "these rules have no discarding")
    hero.must_discard = given.must_discard
    for site in given.visited:
        require(has(rules.visited_sites, site), f"{key}.visited", f"no card asks for a visit to {site.word}")
        hero.visited |= 1 << site
    note_visit(hero, rules)


def _fill_corruption(hero: Hero, rules: Rules, given: HeroPosition, key: str) -> None:
    require(given.corruption <= rules.max_die, f"{key}.corruption", f"the die goes up to {rules.max_die}")
    hero.corruption = given.corruption
    hero.corruption_on = NONE if given.corruption_on is None else given.corruption_on
    hero.must_assign, hero.may_turn_corrupt = given.must_assign, given.may_turn_corrupt
    has_die = hero.corruption_on != NONE or hero.must_assign
    if is_corrupt(hero):
        require(has_die, f"{key}.corruption_on", "a corrupt hero needs one of str, dex, int")
        require(not hero.may_turn_corrupt, f"{key}.may_turn_corrupt", "the hero is corrupt already")
    else:
        require(not has_die, f"{key}.corruption_on", "a holy hero has no die to assign")


def _fill_history(game: GameState, seat: int, given: HeroPosition, key: str) -> None:
    for name, others in (("traded", given.traded), ("hits", given.hits)):
        for other in others:
            require_seat(other, game.players, f"{key}.{name}")
            require(other != seat, f"{key}.{name}", "names the hero's own seat")
    for other in given.traded:
        game.heroes[seat].traded[other] = game.heroes[other].traded[seat] = True
    for other, count in given.hits.items():
        game.heroes[seat].hits[other] = count


def _stand(game: GameState, rules: Rules, layout: Layout, seat: int, given: HeroPosition) -> None:
    hero, key = game.heroes[seat], f"heroes.{seat}"
    require(given.corpse is None and given.revives is None, key, "only a hero with hp 0 has `corpse` or `revives`")
    tile = free_home(game, rules, seat) if given.at is None else tile_at(layout, given.at, f"{key}.at", or_wild=True)
    require(hero_at(game, tile) == NONE, f"{key}.at", f"p{hero_at(game, tile)} stands there")
    hero.tile = tile


def _lay_corpse(game: GameState, rules: Rules, layout: Layout, seat: int, given: HeroPosition) -> None:
    hero, key = game.heroes[seat], f"heroes.{seat}"
    require(given.at is None, f"{key}.at", "a hero with hp 0 is off the board; give its `corpse` instead")
    corpse = rules.board.homes[hero.hero_class, 0]
    hero.corpse = corpse if given.corpse is None else tile_at(layout, given.corpse, f"{key}.corpse")
    require(hero.corpse != rules.board.temple, f"{key}.corpse", "no corpse lies on the temple")
    first, last = game.round_number, game.round_number + rules.revival_rounds
    hero.revival_round = last if given.revives is None else given.revives
    require(first <= hero.revival_round <= last, f"{key}.revives", f"must be a round from {first} to {last}")


def _fill_skills(game: GameState, rules: Rules, layout: Layout, seat: int, given: HeroPosition) -> None:
    hero, key = game.heroes[seat], f"heroes.{seat}"
    own_class = HeroClass(hero.hero_class)
    for skill, rounds in given.cooldowns.items():
        require(skill // CLASS_SKILLS == own_class, f"{key}.cooldowns.{skill.word}", f"is no {own_class.word}'s skill")
        hero.ready_round[skill % CLASS_SKILLS] = game.round_number + rounds

    for name, owner in (
        ("iron_stance", HeroClass.WARRIOR),
        ("stealthed", HeroClass.ROGUE),
        ("traps", HeroClass.ROGUE),
        ("clone", HeroClass.MAGE),
        ("readied", own_class),
        ("bound", own_class),
    ):
        if getattr(given, name):
            require(owner == own_class, f"{key}.{name}", f"is only for a {owner.word}")
            require(is_alive(hero), f"{key}.{name}", "is lost on death")
    hero.readied, hero.stance, hero.stealthed = given.readied, given.iron_stance, given.stealthed
    if given.clone is not None:
        hero.clone = tile_at(layout, given.clone, f"{key}.clone")
    require(len(given.traps) <= rules.trap_limit, f"{key}.traps", f"a rogue has at most {rules.trap_limit}")
    for index, spot in enumerate(reversed(given.traps)):
        tile = tile_at(layout, spot, f"{key}.traps")
        require(trapper_at(game, rules, tile) == NONE, f"{key}.traps", f"{list(spot)} has a trap already")
        hero.traps[index] = tile
