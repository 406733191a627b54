"""What each class starts with."""

from forgod_env.names import HeroClass, Skill
from forgod_env.render.glossary.skills import owner
from forgod_env.render.story.clauses import series
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset


def skills_of(hero_class: HeroClass) -> list[Skill]:
    return [skill for skill in Skill if owner(skill) == hero_class]


def text(ruleset: Ruleset, hero_class: HeroClass) -> str:
    it = getattr(ruleset.classes, hero_class.word)
    stats = series(f"{title(stat)} {high}+{low}" for stat, (high, low) in it.dice)
    max_hp = series(f"{hp} from level {level}" for level, hp in it.max_hp.items())
    skills = series(map(title, skills_of(hero_class)))
    return f"Starts with the dice {stats}. Maximum HP is {max_hp}. Its skills are {skills}."
