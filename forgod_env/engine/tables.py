"""Turns a `Ruleset` into the `Rules` record."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from numpy.typing import NDArray

from forgod_env.engine.content import fill_cards, fill_monsters
from forgod_env.engine.geometry import lay_out
from forgod_env.engine.rules import Rules
from forgod_env.engine.ways import find_ways
from forgod_env.names import HeroClass, Skill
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
    "throw_reach": "skills.throw.reach",
    "throw_range": "skills.throw.range",
    "wave_range": "skills.sword_wave.range",
    "trap_limit": "skills.trap.limit",
    "shuriken_multiplier": "skills.shuriken.far_multiplier",
    "arrow_range": "skills.arrow.range",
    "arrow_monster_range": "skills.arrow.monster_range",
    "meteor_range": "skills.meteor.range",
    "meteor_multiplier": "skills.meteor.enhanced_multiplier",
    "meteor_area": "skills.meteor.area",
    "burst_area": "skills.burst.area",
    "backstab_range": "skills.backstab.range",
    "shuriken_range": "skills.shuriken.range",
    "death_essence_percent": "death.essence_percent",
    "death_faith": "death.faith",
    "death_demon": "death.demon",
    "death_cards": "death.cards",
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
    "last_draw_every": "deck.last_draw_every",
    "hand_limit": "deck.hand_limit",
    "kept_cards": "setup.keep",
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
    rules.asks_for_discards, rules.is_extended = ruleset.asks_for_discards, ruleset.is_extended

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
        rules.skills[skill].strength = getattr(given, "strength", 100)
    fill_cards(rules, ruleset)
    fill_monsters(rules, ruleset)
    array.flags.writeable = False
    return array
