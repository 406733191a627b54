"""The rulebook's names for the words of the notation."""

from forgod_core.compiling.names import Name
from forgod_env.names import Card, Skill, Stat

#: The titles that are not simply the word, capitalised.
_TITLES = {
    Card.ATTACK_BALROG.word: "Attack the Balrog",
    Card.SLAY_BALROG.word: "Slay the Balrog",
    Card.ANGELS_PROTECTION.word: "Angel's Protection",
    Card.GODS_VICTORY.word: "God's Victory",
    Card.SLAY_DEMON_KING.word: "Slay the Demon King",
    Card.PROOF_OF_CORRUPTION.word: "Proof of Corruption",
    Card.DRAW_SWORD.word: "Draw the Sword",
    Skill.TRAP.word: "Shadow Trap",
    Skill.ARROW.word: "Magic Arrow",
    **{stat.word: stat.name for stat in Stat},
}


def title(name: str | Name) -> str:
    """The name of a card, skill, monster, class or stat: `slay_balrog` is "Slay the Balrog"."""
    word = name if isinstance(name, str) else name.word
    return _TITLES.get(word) or word.replace("_", " ").title()
