"""What each skill does, and what it costs."""

from forgod_env.limits import MAX_FIGURE
from forgod_env.names import CLASS_SKILLS, HeroClass, Skill
from forgod_env.render.glossary.phrases import sentences, times
from forgod_env.render.story.clauses import counted
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import Skills

_KEEPS = "It keeps until it is used."


def owner(skill: Skill) -> HeroClass:
    return HeroClass(skill // CLASS_SKILLS)


def _within(reach: int) -> str:
    return "beside you" if reach == 1 else f"up to {reach} tiles away"


def _warrior(skills: Skills) -> dict[Skill, str]:
    charge = skills.charge
    return {
        Skill.CHARGE: sentences(
            f"Enter a free adjacent tile that is nearer to a hero or monster "
            f"exactly {counted(charge.distance, 'tile')} away.",
            charge.cut and f"Then take {charge.cut} off the running cooldown of one other skill.",
        ),
        Skill.POWER_STRIKE: f"Add STR to your next basic attack. {_KEEPS}",
        Skill.THROW: f"Move an adjacent hero to another free tile, lake or mountain {_within(skills.throw.range)}. "
        "A mountain deals STR, and only that is a hit.",
        Skill.IRON_STANCE: "Take STR less from all damage until your next turn.",
        Skill.SWORD_WAVE: f"Deal STR to all targets on a line of {counted(skills.sword_wave.range, 'tile')}, "
        "through any obstacle.",
    }


def _rogue(skills: Skills) -> dict[Skill, str]:
    return {
        Skill.POISON: f"Add DEX to your next basic attack. {_KEEPS}",
        Skill.TRAP: "Set a trap on your tile, if it has none. The next other hero to enter is dealt your DEX, "
        f"which spends the trap and stealths you. With {counted(skills.trap.limit, 'trap')} out, "
        "a new one replaces your oldest.",
        Skill.BACKSTAB: "Enter the free tile directly behind an adjacent hero or monster, then deal that target DEX.",
        Skill.STEALTH: "Monsters do not attack you, and no basic attack, Charge, Throw, Backstab or Magic Arrow "
        "can choose you. It lasts until you hit, are hit or spring a trap.",
        Skill.SHURIKEN: "Strike the first hero or monster along a line, for DEX if it is adjacent and "
        f"{times(skills.shuriken.far_multiplier, 'DEX')} if not. A mountain stops it.",
    }


def _enhanced_forms(skills: Skills) -> dict[Skill, str]:
    return {
        Skill.ARROW: "counts its range from your clone",
        Skill.CLONE: "trades your place with your clone's, if that tile is free",
        Skill.BURST: "also pushes the surviving heroes one tile away",
        Skill.METEOR: f"deals {times(skills.meteor.enhanced_multiplier, 'INT')}",
    }


def _mage(skills: Skills) -> dict[Skill, str]:
    arrow, meteor = skills.arrow, skills.meteor
    forms = [f"{title(skill)} {form}." for skill, form in _enhanced_forms(skills).items()]
    reach = ", however far" if meteor.range == MAX_FIGURE else f" {_within(meteor.range)}"
    return {
        Skill.ENHANCE: sentences("Enhance your next skill that can take its enhanced form.", _KEEPS, *forms),
        Skill.ARROW: f"Deal INT to a hero or clone {_within(arrow.range)}, "
        f"or to a monster {_within(arrow.monster_range)}.",
        Skill.CLONE: "Place your only clone on your tile. It is no obstacle, and disappears when one hit or monster "
        "attack reaches your INT.",
        Skill.BURST: "Deal INT to all targets on the six tiles around you.",
        Skill.METEOR: f"Deal INT to all targets on any one other tile{reach}.",
    }


def effect(ruleset: Ruleset, skill: Skill) -> str:
    skills = ruleset.skills
    form = _enhanced_forms(skills).get(skill, "")
    return sentences((_warrior(skills) | _rogue(skills) | _mage(skills))[skill], form and f"Enhanced, it {form}.")


def text(ruleset: Ruleset, skill: Skill) -> str:
    it = getattr(ruleset.skills, skill.word)
    cooldown = f"cooldown {counted(it.cooldown, 'round')}" if it.cooldown else "no cooldown"
    return f"{effect(ruleset, skill)} Costs {it.cost} INT, {cooldown}."
