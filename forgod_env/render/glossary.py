"""A reminder of each card, skill, monster and terrain, with a ruleset's figures, for someone new to the rulebook."""

from functools import lru_cache
from typing import NamedTuple

from forgod_env.engine.deck import side_of
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Side, Skill, Terrain
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset

#: Each card's condition in words. `it` is the card's own part of the ruleset.
_CONDITIONS = {
    Card.PRAYER: "Give any {it.offerings} of your offerings at the temple",
    Card.CIRCLE_OFFERING: "Give circles at the temple, for points each",
    Card.TRIANGLE_OFFERING: "Give triangles at the temple, for points each",
    Card.SQUARE_OFFERING: "Give squares at the temple, for points each",
    Card.ATTACK_BALROG: "Hit the Balrog this turn",
    Card.SLAY_BALROG: "Kill the Balrog this turn, while holy, to bring about the angel ending",
    Card.ANGELS_PROTECTION: "Saves you, at full HP, when a corrupt hero would kill you",
    Card.GODS_VICTORY: "Give {it.offerings.circle} circles, {it.offerings.triangle} triangles "
    "and {it.offerings.square} squares at the temple",
    Card.SLAY_DEMON_KING: "Stand on the castle with {it.needs_faith} faith, to bring about the angel ending",
    Card.CIRCLE_TRIBUTE: "Give circles at the castle, for points each",
    Card.TRIANGLE_TRIBUTE: "Give triangles at the castle, for points each",
    Card.SQUARE_TRIBUTE: "Give squares at the castle, for points each",
    Card.FIRST_STRIKE: "Hit a hero this turn, while holy",
    Card.GROWTH: "Have the highest level",
    Card.VILLAGE_RAID: "Hit a hero in a village this turn",
    Card.BETRAYAL: "Hit a hero this turn whom you have traded with",
    Card.TEMPTATION: "Kill a hero this turn, while holy",
    Card.PROOF_OF_CORRUPTION: "Have the corruption die at {it.needs_die} or more",
    Card.DRAW_SWORD: "Hold the sword",
}
_EFFECTS = {
    Skill.CHARGE: "Step towards a target {it.distance} away, and shorten another cooldown",
    Skill.POWER_STRIKE: "Add STR to the next attack",
    Skill.THROW: "Move an adjacent hero to a tile within {it.range}; a mountain deals STR",
    Skill.IRON_STANCE: "Take STR less damage until the next turn",
    Skill.SWORD_WAVE: "Deal STR along a line of {it.range}",
    Skill.POISON: "Add DEX to the next attack",
    Skill.TRAP: "Set a trap underfoot, which deals DEX",
    Skill.BACKSTAB: "Get behind an adjacent target and deal DEX",
    Skill.STEALTH: "Hide from monsters and aimed attacks",
    Skill.SHURIKEN: "Deal DEX to the first target on a line, times {it.far_multiplier} unless it is adjacent",
    Skill.ENHANCE: "Strengthen the next skill",
    Skill.ARROW: "Deal INT to a hero within {it.range}, or a monster within {it.monster_range}",
    Skill.CLONE: "Leave a clone underfoot",
    Skill.BURST: "Deal INT to all adjacent targets",
    Skill.METEOR: "Deal INT to all on one other tile",
}
_MONSTER_EFFECTS = {
    Monster.HARPY: "From a sum of {it.effect_at}, it pushes the heroes beside it away.",
    Monster.GRINDYLOW: "From a sum of {it.effect_at}, a hero that it hurts is bound, and has no movement next turn.",
    Monster.LICH: "From a sum of {it.effect_at}, no Meteor can be aimed at a monster next round.",
    Monster.TROLL: "On an even sum, it spares corrupt heroes.",
    Monster.HYDRA: "From a sum of {it.effect_at}, it heals.",
    Monster.GOLEM: "On a sum of {it.effect_at}, basic attacks deal it nothing next round.",
    Monster.BALROG: "While it is dead, fire does no damage.",
}
#: What there is to know beside the cost of a step.
_GROUNDS = {
    Terrain.HILL: "Climbing onto the hills takes all the movement left.",
    Terrain.FIRE: "It deals a holy hero {it.damage}.",
    Terrain.VILLAGE: "Ending a turn there heals {it.heal_own}, or {it.heal_other} in another class's.",
    Terrain.TEMPLE: "A corrupt hero enters only with the sword, which brings about the demon ending.",
    Terrain.CASTLE: "A corrupt hero learns there where the sword is.",
}


class Definition(NamedTuple):
    title: str
    #: A card's side, a skill's class, `monster` or `terrain`.
    group: str
    text: str


@lru_cache
def glossary(ruleset: Ruleset) -> dict[str, Definition]:
    """The definitions, by the word of the notation."""
    return {
        **{card.word: _card(ruleset, card) for card in Card},
        **{skill.word: _skill(ruleset, skill) for skill in Skill},
        **{monster.word: _monster(ruleset, monster) for monster in Monster},
        **{terrain.word: _ground(ruleset, terrain) for terrain in _GROUNDS},
    }


def _card(ruleset: Ruleset, card: Card) -> Definition:
    it = getattr(ruleset.cards, card.word)
    rewards = {
        f"{it.faith} faith": it.faith,
        counted(it.demon, "demon point"): it.demon,
        f"corruption of at least {it.die_at_least}": it.die_at_least,
        f"{it.die_gain} corruption": it.die_gain,
        counted(it.draw, "card"): it.draw,
    }
    reward = series([text for text, amount in rewards.items() if amount] or ["nothing"])
    return Definition(title(card), Side(side_of(card)).word, f"{_CONDITIONS[card].format(it=it)}. Pays {reward}.")


def _skill(ruleset: Ruleset, skill: Skill) -> Definition:
    it = getattr(ruleset.skills, skill.word)
    text = f"{_EFFECTS[skill].format(it=it)}. Costs {it.cost} INT, cooldown {it.cooldown}."
    return Definition(title(skill), HeroClass(skill // CLASS_SKILLS).word, text)


def _monster(ruleset: Ruleset, monster: Monster) -> Definition:
    it = getattr(ruleset.monsters, monster.word)
    attack = f"Attacks a neighbour for the sum of dice {series(map(str, it.dice))}."
    effect = f" {_MONSTER_EFFECTS[monster].format(it=it)}" if it.effect else ""
    return Definition(title(monster), "monster", attack + effect)


def _ground(ruleset: Ruleset, terrain: Terrain) -> Definition:
    return Definition(title(terrain), "terrain", _GROUNDS[terrain].format(it=getattr(ruleset.terrain, terrain.word)))
