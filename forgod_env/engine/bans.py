"""What one hero may be forbidden, to measure what it is worth. A ban's number is its bit in `Hero.bans`."""

from collections.abc import Iterable

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.state import Hero
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS
from forgod_env.names import SKILLS, Skill
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.ruleset.schema import default_ruleset

#: The first of the bans on using a skill. Add the skill's number.
SKILL_BAN = 0
#: The first of the bans on completing a card, which the hero may still hold.
CARD_BAN = SKILL_BAN + SKILLS
#: The first of the bans on a monster, which the hero's blows pass as the sword holder's do. The monster still attacks.
MONSTER_BAN = CARD_BAN + MAX_CARD_KINDS
#: The ban on trading: the hero neither makes offers nor gets any.
TRADE_BAN = MONSTER_BAN + MAX_MONSTERS
TRAIN_BAN = TRADE_BAN + 1
#: The ban on healing: no village heals the hero.
HEAL_BAN = TRAIN_BAN + 1


@compiled
def is_banned(hero: Hero, ban: int) -> bool:
    return hero.bans >> int(ban) & 1 == 1


def bans_of(ruleset: Ruleset | None = None) -> dict[str, int]:
    """The number of each ban, by its word, under that ruleset or the game as written."""
    ruleset = ruleset or default_ruleset()
    return {
        **{skill.word: SKILL_BAN + skill for skill in Skill},
        **{card.word: CARD_BAN + card for card in ruleset.cards.kinds},
        **{monster.word: MONSTER_BAN + monster for monster in ruleset.monsters.kinds},
        "trade": TRADE_BAN,
        "train": TRAIN_BAN,
        "heal": HEAL_BAN,
    }


def ban_bits(banned: Iterable[str | CardKind | MonsterKind], ruleset: Ruleset | None = None) -> int:
    """The ruleset is needed only for the words of its own cards and monsters."""
    numbers, firsts = bans_of(ruleset), {CardKind: CARD_BAN, MonsterKind: MONSTER_BAN}
    bans = {numbers[each] if isinstance(each, str) else firsts[type(each)] + each for each in banned}
    return sum(1 << ban for ban in bans)


def ban_words(bits: int, ruleset: Ruleset | None = None) -> list[str]:
    return [word for word, ban in bans_of(ruleset).items() if bits >> ban & 1]
