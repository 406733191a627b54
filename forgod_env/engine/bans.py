"""What one hero may be forbidden, to measure what it is worth. A ban's number is its bit in `Hero.bans`."""

from collections.abc import Iterable

from forgod_core.compiling.compiler import compiled
from forgod_env.engine.state import Hero
from forgod_env.names import CARD_KINDS, MONSTERS, SKILLS, Card, Monster, Skill

#: The first of the bans on using a skill. Add the skill's number.
SKILL_BAN = 0
#: The first of the bans on completing a card, which the hero may still hold.
CARD_BAN = SKILL_BAN + SKILLS
#: The first of the bans on a monster, which the hero's blows pass as the sword holder's do. The monster still attacks.
MONSTER_BAN = CARD_BAN + CARD_KINDS
#: The ban on trading: the hero neither makes offers nor gets any.
TRADE_BAN = MONSTER_BAN + MONSTERS
TRAIN_BAN = TRADE_BAN + 1
#: The ban on healing: no village heals the hero.
HEAL_BAN = TRAIN_BAN + 1

#: The word for each ban.
BANS = (*Skill.words(), *Card.words(), *Monster.words(), "trade", "train", "heal")


@compiled
def is_banned(hero: Hero, ban: int) -> bool:
    return hero.bans >> int(ban) & 1 == 1


def ban_bits(words: Iterable[str]) -> int:
    return sum(1 << BANS.index(word) for word in set(words))


def ban_words(bits: int) -> list[str]:
    return [word for ban, word in enumerate(BANS) if bits >> ban & 1]
