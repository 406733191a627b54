"""What each monster does, and what it leaves."""

from forgod_env.names import Ability, Occasion
from forgod_env.render.glossary.phrases import offerings, sentences, times
from forgod_env.render.story.clauses import counted, series
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.monsters import MonsterKeys, MonsterKind, Use

_OCCASIONS = {
    Occasion.ALWAYS: "Each round",
    Occasion.AT_LEAST: "On a sum of {} or more",
    Occasion.AT_MOST: "On a sum of {} or less",
    Occasion.EXACTLY: "On a sum of exactly {}",
    Occasion.EVEN: "On an even sum",
    Occasion.ODD: "On an odd sum",
    Occasion.ALONE: "When no hero is beside it",
    Occasion.CROWDED: "When two or more heroes are beside it",
    Occasion.WOUNDED: "When it has half its HP or less",
}
_ABILITIES = {
    Ability.PUSH: "it first pushes every hero beside it one tile away",
    Ability.REGENERATE: "it first heals {healing}",
    Ability.HEAL: "it first heals {amount}, up to its full HP",
    Ability.WARD: "no Meteor can be aimed at any monster next round",
    Ability.HARDEN: "basic attacks deal it nothing next round",
    Ability.SPARE_HOLY: "it spares holy heroes",
    Ability.SPARE_CORRUPT: "it spares corrupt heroes",
    Ability.ATTACK_ALL: "it attacks every hero beside it",
    Ability.RAGE: "its attack deals {amount} more",
    Ability.BIND: "a hero that it hurts is bound: 0 movement next turn",
    Ability.DRAIN: "a hero that it hurts loses {amount} essence",
    Ability.ROB: "a hero that it hurts loses {offerings}, of the shape that it has most of",
    Ability.CORRUPT: "a hero that it hurts adds {amount} to the corruption die, which corrupts a holy one",
}


def present(ruleset: Ruleset) -> list[MonsterKind]:
    """The monsters that have a lair, in the order in which they act."""
    return [monster for monster in ruleset.monsters.kinds if monster in ruleset.board.layout.lairs]


def attack(it: MonsterKeys) -> str:
    dice = it.dice
    summed = f"the sum of dice {series(map(str, dice))}" if len(dice) > 1 else f"die {dice[0]}, which is its sum"
    return f"Attacks a hero beside it for {summed}."


def effect(it: MonsterKeys) -> str:
    """It is "" for a monster that only attacks."""
    uses = (_use(it, ability, use) for ability, use in it.uses())
    return sentences(*uses, it.can(Ability.QUENCH) and "While it is dead, fire does no damage.")


def _use(it: MonsterKeys, ability: Ability, use: Use) -> str:
    amount = getattr(use, "amount", 0)
    deed = _ABILITIES[ability].format(amount=amount, offerings=counted(amount, "offering"), healing=_healing(it))
    return f"{_OCCASIONS[use.occasion].format(it.threshold(use))}, {deed}."


def _healing(it: MonsterKeys) -> str:
    if it.heal_multiplier > 1 and it.overheal:
        return f"{times(it.heal_multiplier, 'the HP that it lacks')}, and so goes above its full HP"
    return "to its full HP" if it.heal_multiplier else "nothing"


def loot(it: MonsterKeys) -> str:
    return offerings(it.offerings) or "nothing"


def revival(it: MonsterKeys) -> str:
    return f"Once slain, it revives on a sum of {it.revives_at} or more."


def text(ruleset: Ruleset, monster: MonsterKind) -> str:
    if monster not in ruleset.board.layout.lairs:
        return "It has no lair on this map, and takes no part in the game."
    it = monster.sheet
    return sentences(f"{it.hp} HP.", attack(it), effect(it), f"Its loot is {loot(it)}.", revival(it))
