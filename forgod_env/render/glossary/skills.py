"""What each skill does, and what it costs."""

from forgod_env.limits import MAX_FIGURE
from forgod_env.names import CLASS_SKILLS, HeroClass, Skill
from forgod_env.render.glossary.phrases import percent_of, sentences, times
from forgod_env.render.story.clauses import counted
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.schema import Skills

_KEEPS = "It keeps until it is used."


def owner(skill: Skill) -> HeroClass:
    return HeroClass(skill // CLASS_SKILLS)


def _within(reach: int) -> str:
    return "beside you" if reach == 1 else f"up to {reach} tiles away"


def _powers(skills: Skills, stat: str) -> dict[str, str]:
    return {word: percent_of(getattr(skill, "strength", 100), stat) for word, skill in skills}


def _neighbour(reach: int, noun: str) -> str:
    return f"an adjacent {noun}" if reach == 1 else f"a {noun} {_within(reach)}"


def _warrior(skills: Skills) -> dict[Skill, str]:
    charge, power = skills.charge, _powers(skills, "STR")
    return {
        Skill.CHARGE: sentences(
            f"Enter a free adjacent tile that is nearer to a hero or monster "
            f"exactly {counted(charge.distance, 'tile')} away.",
            charge.cut and f"Then take {charge.cut} off the running cooldown of one other skill.",
        ),
        Skill.POWER_STRIKE: f"Add {power['power_strike']} to your next basic attack. {_KEEPS}",
        Skill.THROW: f"Move {_neighbour(skills.throw.reach, 'hero')} to another free tile, lake or mountain "
        f"{_within(skills.throw.range)}. A mountain deals {power['throw']}, and only that is a hit.",
        Skill.IRON_STANCE: f"Take {power['iron_stance']} less from all damage until your next turn.",
        Skill.SWORD_WAVE: f"Deal {power['sword_wave']} to all targets on a line of "
        f"{counted(skills.sword_wave.range, 'tile')}, through any obstacle.",
    }


def _rogue(skills: Skills) -> dict[Skill, str]:
    power, reach = _powers(skills, "DEX"), skills.shuriken.range
    line = "a line" if reach == MAX_FIGURE else f"a line of {counted(reach, 'tile')}"
    return {
        Skill.POISON: f"Add {power['poison']} to your next basic attack. {_KEEPS}",
        Skill.TRAP: "Set a trap on your tile, if it has none. The next other hero to enter is dealt "
        f"{percent_of(skills.trap.strength, 'your DEX')}, which spends the trap and stealths you. "
        f"With {counted(skills.trap.limit, 'trap')} out, a new one replaces your oldest.",
        Skill.BACKSTAB: f"Enter the free tile directly behind {_neighbour(skills.backstab.range, 'hero or monster')}"
        f"{', the first on its line' * (skills.backstab.range > 1)}, then deal that target {power['backstab']}.",
        Skill.STEALTH: "Monsters do not attack you, and no basic attack, Charge, Throw, Backstab or Magic Arrow "
        "can choose you. It lasts until you hit, are hit or spring a trap.",
        Skill.SHURIKEN: f"Strike the first hero or monster along {line}, for {power['shuriken']} if it is adjacent and "
        f"{times(skills.shuriken.far_multiplier, power['shuriken'])} if not. A mountain stops it.",
    }


def _enhanced_forms(skills: Skills) -> dict[Skill, str]:
    return {
        Skill.ARROW: "counts its range from your clone",
        Skill.CLONE: "trades your place with your clone's, if that tile is free",
        Skill.BURST: f"also pushes the surviving heroes{' beside you' * (skills.burst.area > 1)} one tile away",
        Skill.METEOR: f"deals {times(skills.meteor.enhanced_multiplier, _powers(skills, 'INT')['meteor'])}",
    }


def _mage(skills: Skills) -> dict[Skill, str]:
    arrow, meteor, power = skills.arrow, skills.meteor, _powers(skills, "INT")
    around = "on the six tiles around you" if skills.burst.area == 1 else _within(skills.burst.area)
    splash = f", and on those within {meteor.area} of it but your own" if meteor.area else ""
    forms = [f"{title(skill)} {form}." for skill, form in _enhanced_forms(skills).items()]
    reach = ", however far" if meteor.range == MAX_FIGURE else f" {_within(meteor.range)}"
    return {
        Skill.ENHANCE: sentences("Enhance your next skill that can take its enhanced form.", _KEEPS, *forms),
        Skill.ARROW: f"Deal {power['arrow']} to a hero or clone {_within(arrow.range)}, "
        f"or to a monster {_within(arrow.monster_range)}.",
        Skill.CLONE: "Place your only clone on your tile. It is no obstacle, and disappears when one hit or monster "
        f"attack reaches {percent_of(skills.clone.strength, 'your INT')}.",
        Skill.BURST: f"Deal {power['burst']} to all targets {around}.",
        Skill.METEOR: f"Deal {power['meteor']} to all targets on any one other tile{reach}{splash}.",
    }


def effect(ruleset: Ruleset, skill: Skill) -> str:
    skills = ruleset.skills
    form = _enhanced_forms(skills).get(skill, "")
    return sentences((_warrior(skills) | _rogue(skills) | _mage(skills))[skill], form and f"Enhanced, it {form}.")


def text(ruleset: Ruleset, skill: Skill) -> str:
    it = getattr(ruleset.skills, skill.word)
    cooldown = f"cooldown {counted(it.cooldown, 'round')}" if it.cooldown else "no cooldown"
    return f"{effect(ruleset, skill)} Costs {it.cost} INT, {cooldown}."
