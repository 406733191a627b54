"""A ruleset's data in the keys of forgod 0.1.0, and in later keys only where they differ from the game as written."""

import re

from forgod_core.rules.overrides import Data

_REWARDS = "faith", "demon", "die_gain", "die_at_least", "draw"
#: A card's keys in 0.1.0, in their order there.
_CARD_KEYS = "copies", *_REWARDS, "offerings", "needs_faith", "allows_ties", "needs_die"
_LATER = re.compile(
    r"setup\.keep|death|deck\.(last_draw_every|hand_limit)|monsters\.\w+\.(lair|abilities)"
    r"|skills\.(\w+\.(strength|reach|area)|(backstab|shuriken)\.range)"
    rf"|cards\.\w+\.(?!({'|'.join(_CARD_KEYS)})$)\w+"
)


def identity_of(data: Data, written: Data) -> Data:
    kept = _without_later_keys(data, written, "")
    for word, card in kept["cards"].items():
        if isinstance(card, dict):
            kept["cards"][word] = {key: card[key] for key in _CARD_KEYS if key in card} | card
    return kept


def _without_later_keys(data: Data, written: Data, prefix: str) -> Data:
    kept = {}
    for key, value in data.items():
        usual = written.get(key)
        if value != usual or not _LATER.fullmatch(f"{prefix}{key}"):
            is_section = isinstance(value, dict) and isinstance(usual, dict)
            kept[key] = _without_later_keys(value, usual or {}, f"{prefix}{key}.") if is_section else value
    return kept
