"""Turns a `Ruleset` into the `Rules` record."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.geometry import lay_out, tile_numbers
from forgod_env.engine.rules import CardRules, MonsterRules, Rules
from forgod_env.engine.state import NOWHERE
from forgod_env.engine.ways import find_ways
from forgod_env.names import Card, HeroClass, Monster, Skill, Terrain
from forgod_env.ruleset import Ruleset

#: The fields of `Rules` that are copied straight from a ruleset key.
SETTINGS = {
    "max_rounds": "max_rounds",
    "swap_on_landmarks": "board.swap_on_landmarks",
    "fire_damage": "terrain.fire.damage",
    "castle_damage": "castle.holy_entry_damage",
    "heal_own": "terrain.village.heal_own",
    "heal_other": "terrain.village.heal_other",
    "starting_cards": "setup.cards",
    "truce_rounds": "truce.rounds",
    "movement_dice": "turn.movement_dice",
    "move_after_acting": "turn.move_after_acting",
    "attack_limit": "turn.attacks",
    "skill_limit": "turn.skills",
    "offer_limit": "turn.trade_offers",
    "training_cost": "training.cost_per_level",
    "training_gain": "training.gain",
    "charge_distance": "skills.charge.distance",
    "charge_cut": "skills.charge.cut",
    "throw_range": "skills.throw.range",
    "wave_range": "skills.sword_wave.range",
    "trap_limit": "skills.trap.limit",
    "shuriken_multiplier": "skills.shuriken.far_multiplier",
    "arrow_range": "skills.arrow.range",
    "arrow_monster_range": "skills.arrow.monster_range",
    "meteor_range": "skills.meteor.range",
    "meteor_multiplier": "skills.meteor.enhanced_multiplier",
    "hydra_multiplier": "monsters.hydra.heal_multiplier",
    "hydra_overheals": "monsters.hydra.overheal",
    "killer_percent": "loot.killer_percent",
    "first_die": "corruption.first_die",
    "die_per_kill": "corruption.per_kill",
    "max_die": "corruption.max_die",
    "die_gain_corrupts": "corruption.die_gain_corrupts",
    "revival_rounds": "revival.rounds",
    "revival_percent": "revival.hp_percent",
    "revival_cards": "revival.cards",
    "revival_may_corrupt": "revival.may_turn_corrupt",
    "rewards_keep_side": "deck.rewards_keep_side",
    "draw_every": "deck.draw_every",
    "prayer_offerings": "cards.prayer.offerings",
    "demon_king_faith": "cards.slay_demon_king.needs_faith",
    "demon_king_needs_card": "victory.demon_king_needs_card",
    "growth_allows_ties": "cards.growth.allows_ties",
    "proof_die": "cards.proof_of_corruption.needs_die",
}


@lru_cache(maxsize=16)
def compile_rules(ruleset: Ruleset) -> NDArray[Any]:
    """A read-only array of one `Rules` record, shared by every game under an equal ruleset."""
    array = Rules.zeros()
    rules: Rules = array[0]
    for name, key in SETTINGS.items():
        setattr(rules, name, attrgetter(key)(ruleset))
    rules.sword_on_castle = ruleset.sword.start == "castle"
    rules.loot_descends = ruleset.loot.order == "descending"
    rules.victory_offerings[:] = ruleset.cards.gods_victory.offerings.values()

    lay_out(rules.board, ruleset)
    find_ways(rules.board, rules.fire_damage)

    for hero_class in HeroClass:
        given, compiled = getattr(ruleset.classes, hero_class.word), rules.classes[hero_class]
        for level, hp in sorted(given.max_hp.items()):
            compiled.max_hp[level:] = hp
        compiled.dice[:] = given.dice.values()
    for skill in Skill:
        given = getattr(ruleset.skills, skill.word)
        rules.skills[skill].cost = given.cost
        rules.skills[skill].cooldown = given.cooldown
    for card in Card:
        for name in CardRules.dtype.names or ():
            setattr(rules.cards[card], name, getattr(getattr(ruleset.cards, card.word), name))
    for monster in Monster:
        _fill_monster(rules.monsters[monster], rules, ruleset, monster)

    array.flags.writeable = False
    return array


def _fill_monster(compiled: MonsterRules, rules: Rules, ruleset: Ruleset, monster: Monster) -> None:
    given, layout = getattr(ruleset.monsters, monster.word), ruleset.board.layout
    compiled.hp = given.hp
    compiled.dice[np.array(given.dice) - 1] = 1
    compiled.offerings[:] = given.offerings.values()
    compiled.revives_at = given.revives_at
    compiled.effect = given.effect
    compiled.effect_at = getattr(given, "effect_at", 0)
    compiled.lair = tile_numbers(layout)[layout.lairs[monster]] if monster in layout.lairs else NOWHERE
    numbered = [tile for tile in rules.board.neighbour[compiled.lair] if rules.board.terrain[tile] >= Terrain.PLAIN]
    compiled.numbered[: len(numbered)] = numbered
    compiled.numbered_count = len(numbered)
