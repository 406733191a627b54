"""A changed key, in plain words."""

from typing import Any

from forgod_core.amounts import counted
from forgod_env.render.titles import title
from forgod_eval.changes import plain_words, value_text

#: A wording, and the noun that the new value counts in it, if any.
Wording = tuple[str, str | None]

#: The wording of a key under `skills`, `cards` or `monsters`, by the last part of its path.
_PROPERTIES: dict[str, Wording] = {
    "cost": ("{name} costs {} INT", None),
    "cooldown": ("{name} has a cooldown of {}", "round"),
    "range": ("{name} has a range of {}", "tile"),
    "strength": ("{name} has a strength of {}%", None),
    "area": ("{name} covers an area of {}", "tile"),
    "far_multiplier": ("{name} multiplies DEX from afar by {}", None),
    "enhanced_multiplier": ("An enhanced {name} multiplies INT by {}", None),
    "copies": ("The deck has {}", "{name} card"),
    "faith": ("Completing {name} gives {} faith", None),
    "demon": ("Completing {name} gives {}", "demon point"),
    "die_gain": ("Completing {name} raises the corruption die by {}", None),
    "die_at_least": ("Completing {name} raises the corruption die to at least {}", None),
    "draw": ("A hero who completes {name} draws {}", "card"),
    "needs_faith": ("Completing {name} needs {} faith", None),
    "hp": ("The {name} has {} HP", None),
    "revives_at": ("The {name} revives on a sum of at least {}", None),
}
_RULES: dict[str, Wording] = {
    "max_rounds": ("The game is stopped after {}", "round"),
    "setup.cards": ("Each hero is dealt {}", "card"),
    "sword.min_distance": ("The hidden sword's least distance from the temple is {}", "tile"),
    "turn.attacks": ("A turn allows {}", "basic attack"),
    "training.cost_per_level": ("For each level, a training roll costs {} essence", None),
    "training.gain": ("Training raises a die by {}", None),
    "revival.rounds": ("A dead hero revives after {}", "round"),
    "revival.cards": ("A hero who revives draws {}", "card"),
}


def in_words(path: str, old: Any, new: Any) -> str:
    """One sentence on a changed key. A key that has no wording of its own is named as in a ruleset."""
    if old is None or new is None:  # A card or a monster has only the keys that it uses.
        return plain_words(path, old, new)
    match path.split("."):
        case ["truce", "rounds"] if new:
            return f"No hero can harm another until round {new} is over{f', instead of round {old}' if old else ''}."
        case ["truce", "rounds"]:
            return f"There is no truce, instead of one of {counted(old, 'round')}."
        case ["deck", "draw_every"] if new:
            return f"Living heroes draw a card {_every(new)}{f', instead of {_every(old)}' if old else ''}."
        case ["deck", "draw_every"]:
            return f"Living heroes no longer draw a card {_every(old)}."
        case ["sword", "min_distance"] if not old:
            return f"The sword is hidden at least {counted(new, 'tile')} from the temple."
        case ["corruption", "die_gain_corrupts"]:
            return f"A card that raises the corruption die {'now' if new else 'no longer'} corrupts a holy hero."
        case ["victory", "demon_king_needs_card"]:
            return f"Slaying the Demon King {'needs its card' if new else 'no longer needs its card'}."
        case ["classes", word, "max_hp"] if list(old) == list(new):
            rising = " as their level rises" if len(new) > 1 else ""
            return f"{title(word)}s have {value_text(new)} HP{rising}, instead of {value_text(old)}."
        case ["classes", word, "max_hp"]:
            return f"{title(word)}s have {_by_level(new)}, instead of {_by_level(old)}."
        case ["cards", word, "die_at_least"] if not new:
            return f"Completing {title(word)} no longer raises the corruption die to {old}."
        case ["monsters", word, "offerings", shape]:
            return f"The {title(word)} drops {counted(new, f'{shape} offering')} instead of {old}."
        case ["skills" | "cards" | "monsters", word, part] if part in _PROPERTIES:
            return _instead(_PROPERTIES[part], old, new, title(word))
        case ["board", "map"]:
            return "The map is different."
    if path in _RULES:
        return _instead(_RULES[path], old, new)
    return plain_words(path, old, new)


def _instead(wording: Wording, old: int, new: int, name: str = "") -> str:
    text, noun = wording
    return f"{text.format(counted(new, noun.format(name=name)) if noun else new, name=name)} instead of {old}."


def _every(rounds: int) -> str:
    return "every round" if rounds == 1 else f"every {rounds} rounds"


def _by_level(table: dict[Any, int]) -> str:
    (_, first), *later = table.items()
    return f"{first} HP" + (f" ({', '.join(f'{hp} from level {level}' for level, hp in later)})" if later else "")
