"""A changed key, in plain words."""

from typing import Any

from forgod_env.render.titles import title
from forgod_eval.amounts import counted

#: By the last part of a path under `skills`, `cards` and `monsters`: what comes after the name.
_PROPERTIES = {
    "cost": "costs {} INT",
    "cooldown": "has a cooldown of {}",
    "range": "has a range of {}",
    "far_multiplier": "deals {} x DEX from afar",
    "enhanced_multiplier": "deals {} x INT when enhanced",
    "copies": "has {} in the deck",
    "faith": "pays {} faith",
    "demon": "pays {} in demon points",
    "die_gain": "adds {} to the corruption die",
    "die_at_least": "sets the corruption die to at least {}",
    "draw": "draws {}",
    "needs_faith": "needs {} faith",
    "hp": "has {} HP",
    "revives_at": "revives on a sum of {}",
}
_RULES = {
    "max_rounds": "The game is stopped after round {}",
    "setup.cards": "Each hero is dealt {}",
    "sword.min_distance": "The sword is hidden at least {} tiles from the temple",
    "turn.attacks": "The basic attacks in a turn are {} at most",
    "training.cost_per_level": "A training roll costs {} essence a level",
    "training.gain": "Training raises a die by {}",
    "revival.rounds": "A dead hero revives after {} rounds",
    "revival.cards": "A hero who revives draws {}",
}


def in_words(path: str, old: Any, new: Any) -> str:
    """One sentence. A key that has no wording of its own is named as in a ruleset."""
    match path.split("."):
        case ["truce", "rounds"]:
            rule = f"No hero can harm another in the first {counted(new, 'round')}" if new else "There is no truce"
            return f"{rule}{f', instead of the first {old}' if old and new else ''}."
        case ["deck", "draw_every"]:
            rule = f"Living heroes draw a card every {counted(new, 'round')}" if new else "There are no regular draws"
            return f"{rule}{f', instead of every {old}' if old and new else ''}."
        case ["victory", "demon_king_needs_card"]:
            return f"Slaying the Demon King {'needs its card' if new else 'needs no card'}."
        case ["classes", word, "max_hp"]:
            return f"{title(word)}s have {_hp(new)} HP as their level rises, instead of {_hp(old)}."
        case [("skills" | "cards" | "monsters") as table, word, part] if part in _PROPERTIES:
            name = f"The {title(word)}" if table == "monsters" else title(word)
            return f"{name} {_PROPERTIES[part].format(new)} instead of {old}."
    if path in _RULES:
        return f"{_RULES[path].format(new)} instead of {old}."
    if path == "board.map":
        return "The map is another."
    return f"{path} is {_value(new)} instead of {_value(old)}."


def _hp(table: dict[Any, int]) -> str:
    return "/".join(map(str, dict.fromkeys(table.values())))


def _value(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
