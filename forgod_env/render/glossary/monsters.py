"""What each monster does, and what it leaves."""

from forgod_env.names import Monster
from forgod_env.render.glossary.phrases import offerings, sentences, times
from forgod_env.render.story.clauses import series
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import HydraRules

#: `it` is the monster's own part of the ruleset.
_EFFECTS = {
    Monster.HARPY: "On a sum of {it.effect_at} or more, it first pushes every hero beside it one tile away.",
    Monster.GRINDYLOW: "On a sum of {it.effect_at} or more, a hero that it hurts is bound: 0 movement next turn.",
    Monster.LICH: "On a sum of {it.effect_at} or more, no Meteor can be aimed at any monster next round.",
    Monster.TROLL: "On an even sum, it spares corrupt heroes.",
    Monster.HYDRA: "On a sum of {it.effect_at} or more, it first heals {healing}.",
    Monster.GOLEM: "On a sum of exactly {it.effect_at}, basic attacks deal it nothing next round.",
    Monster.BALROG: "While it is dead, fire does no damage.",
}


def present(ruleset: Ruleset) -> list[Monster]:
    """The monsters that have a lair, in the order in which they act."""
    return [monster for monster in Monster if monster in ruleset.board.layout.lairs]


def attack(ruleset: Ruleset, monster: Monster) -> str:
    dice = getattr(ruleset.monsters, monster.word).dice
    summed = f"the sum of dice {series(map(str, dice))}" if len(dice) > 1 else f"die {dice[0]}, which is its sum"
    return f"Attacks a hero beside it for {summed}."


def effect(ruleset: Ruleset, monster: Monster) -> str:
    """It is "" for a monster that only attacks."""
    it = getattr(ruleset.monsters, monster.word)
    return _EFFECTS[monster].format(it=it, healing=_healing(ruleset.monsters.hydra)) if it.effect else ""


def _healing(hydra: HydraRules) -> str:
    if hydra.heal_multiplier > 1 and hydra.overheal:
        return f"{times(hydra.heal_multiplier, 'the HP that it lacks')}, and so goes above its full HP"
    return "to its full HP" if hydra.heal_multiplier else "nothing"


def loot(ruleset: Ruleset, monster: Monster) -> str:
    return offerings(getattr(ruleset.monsters, monster.word).offerings) or "nothing"


def revival(ruleset: Ruleset, monster: Monster) -> str:
    return f"Once slain, it revives on a sum of {getattr(ruleset.monsters, monster.word).revives_at} or more."


def text(ruleset: Ruleset, monster: Monster) -> str:
    if monster not in ruleset.board.layout.lairs:
        return "It has no lair on this map, and takes no part in the game."
    return sentences(
        f"{getattr(ruleset.monsters, monster.word).hp} HP.",
        attack(ruleset, monster),
        effect(ruleset, monster),
        f"Its loot is {loot(ruleset, monster)}.",
        revival(ruleset, monster),
    )
