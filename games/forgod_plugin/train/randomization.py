"""Random rulesets to train on (domain randomization): from one value changed to nearly all, and the map too."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

import numpy as np

from forgod_env.limits import MAX_CARDS, MAX_HP, MONSTER_DICE
from forgod_env.ruleset import Ruleset, load_ruleset

#: Keys, the least and the most that a designer is likely to give them, and how readily they are changed.
_RANGES = {
    "max_rounds": (20, 120, 0.5),
    "terrain.*.cost": (1, 6, 0.4),
    "terrain.fire.damage": (0, 25, 0.5),
    "terrain.village.heal_*": (0, 25, 0.5),
    "castle.holy_entry_damage": (0, 20, 0.4),
    "sword.min_distance": (0, 8, 0.5),
    "setup.cards": (1, 7, 1.3),
    "truce.rounds": (0, 10, 1),
    "turn.movement_dice": (1, 4, 0.4),
    "turn.attacks": (1, 4, 0.8),
    "turn.trade_offers": (0, 3, 0.3),
    "training.cost_per_level": (1, 8, 0.6),
    "training.gain": (1, 3, 0.4),
    "skills.*.cost": (0, 9, 1),
    "skills.*.cooldown": (0, 10, 1),
    "skills.*_multiplier": (1, 4, 0.8),
    "skills.[sa]*.*range": (1, 6, 0.5),
    "skills.charge.distance": (2, 4, 0.3),
    "skills.meteor.range": (2, 12, 0.5),
    "monsters.*.hp": (6, 120, 1),
    "monsters.balrog.hp": (20, 350, 0.8),
    "monsters.*.offerings.*": (0, 5, 0.7),
    "monsters.*.revives_at": (0, 20, 0.4),
    "loot.killer_percent": (0, 100, 0.3),
    "corruption.first_die": (1, 3, 0.3),
    "corruption.per_kill": (0, 3, 0.3),
    "corruption.max_die": (3, 10, 0.3),
    "revival.rounds": (1, 6, 0.6),
    "revival.hp_percent": (20, 100, 0.4),
    "revival.cards": (0, 3, 0.5),
    "deck.draw_every": (0, 8, 0.8),
    "cards.*.copies": (0, 8, 1),
    "cards.*.faith": (0, 8, 1),
    "cards.*.demon": (0, 8, 1),
    "cards.*.die_*": (0, 4, 0.7),
    "cards.*.draw": (0, 3, 0.8),
    "cards.prayer.offerings": (1, 3, 0.3),
    "cards.gods_victory.offerings.*": (0, 4, 0.4),
    "cards.slay_demon_king.needs_faith": (0, 12, 1.3),
    "cards.proof_of_corruption.needs_die": (1, 6, 0.4),
}
#: The switches, and how readily each is flipped.
_SWITCHES = {
    "victory.demon_king_needs_card": 0.8,
    "corruption.die_gain_corrupts": 0.6,
    "turn.move_after_acting": 0.4,
    "deck.rewards_keep_side": 0.4,
    "revival.may_turn_corrupt": 0.4,
    "board.swap_on_landmarks": 0.2,
    "cards.growth.allows_ties": 0.4,
    "monsters.*.effect": 0.3,
}
#: A card's reward that is 0, such as faith from a demon card, is changed this much less readily.
_NEW_REWARD = 0.2
#: The symbols of a random map, and their shares.
_TERRAINS = {".": 0.58, "n": 0.08, "s": 0.08, "f": 0.04, "^": 0.12, "~": 0.1}


def random_ruleset(base: Ruleset, rng: np.random.Generator) -> Ruleset:
    data, boldness = base.to_dict(), 0.05 + 0.75 * rng.random() ** 1.5
    places = list(_places(data))

    def some(pattern: str, readiness: float) -> Iterator[tuple[dict[str, Any], str]]:
        if rng.random() < boldness * readiness:
            matches, share = [place for place in places if fnmatchcase(place[0], pattern)], rng.random()
            for path, owner, key in matches:
                is_new = path.startswith("cards") and not owner[key]
                if len(matches) == 1 or rng.random() < share * (_NEW_REWARD if is_new else 1):
                    yield owner, key

    for pattern, (least, most, readiness) in _RANGES.items():
        for owner, key in some(pattern, readiness):
            if not isinstance(owner[key], int) or (key.startswith("die_") and owner.get("turns_holy")):
                continue
            near = round((owner[key] + 1) * rng.lognormal(0, 0.6)) - 1
            owner[key] = int(rng.integers(least, most + 1) if rng.random() < 0.4 else np.clip(near, least, most))
    for pattern, readiness in _SWITCHES.items():
        for owner, key in some(pattern, readiness):
            owner[key] = not owner[key]
    for owner, key in some("monsters.*.dice", 0.4):
        owner[key] = (1 + rng.permutation(MONSTER_DICE)[: rng.integers(MONSTER_DICE) + 1]).tolist()
    for sheet in data["classes"].values():
        if rng.random() < boldness:
            factor = rng.lognormal(0.1, 0.4)
            sheet["max_hp"] = {
                level: int(np.clip(round(hp * factor), 1, MAX_HP)) for level, hp in sheet["max_hp"].items()
            }
        if rng.random() < boldness / 4:
            sheet["dice"] = {stat: rng.integers(1, 5, 2).tolist() for stat in sheet["dice"]}
    if rng.random() < boldness / 3:
        data["sword"]["start"] = "castle"
    if rng.random() < boldness / 2:
        data["board"]["map"] = _random_map(base, rng) if rng.random() < 0.4 else _rearranged(data["board"]["map"], rng)
    fit_deck(data)
    corruption = data["corruption"]
    corruption["first_die"] = min(corruption["first_die"], corruption["max_die"])
    return load_ruleset(data)


def fit_deck(data: dict[str, Any]) -> None:
    """Take copies from the commonest cards until the deck is within its limit."""
    cards = [card for card in data["cards"].values() if isinstance(card, dict)]
    while sum(card["copies"] for card in cards) > MAX_CARDS:
        max(cards, key=lambda card: card["copies"])["copies"] -= 1


def _places(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, Any], str]]:
    """Each value's dotted path, the map that holds it, and its key there."""
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _places(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", data, key


def _rearranged(text: str, rng: np.random.Generator) -> str:
    """The castle and some lairs change places with plains."""
    symbols = list(text)
    plains = [place for place, symbol in enumerate(symbols) if symbol == "."]
    movers = [place for place, symbol in enumerate(symbols) if symbol in "C123456789" and rng.random() < 0.5]
    for mover, plain in zip(movers, rng.permutation(plains), strict=False):
        symbols[mover], symbols[plain] = ".", symbols[mover]
    return "".join(symbols)


def _random_map(base: Ruleset, rng: np.random.Generator) -> str:
    """The villages lie round the temple, as in the game as written."""
    radius = int(rng.integers(4, 10))
    span = range(-radius, radius + 1)
    rows = [[(q, r) for q in span if abs(q + r) <= radius] for r in span]
    tiles = {tile: str(rng.choice(list(_TERRAINS), p=list(_TERRAINS.values()))) for row in rows for tile in row}
    rings = {(q, r): max(abs(q), abs(r), abs(q + r)) for q, r in tiles}
    tiles |= {tile: "." for tile in tiles if rings[tile] == 2}
    tiles |= zip([(0, 0), (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 1)], "TWWMMRR", strict=True)
    outer = [tile for tile in tiles if rings[tile] > radius // 2 + 1]
    landmarks = ["C", *(str(monster.lair) for _, monster in base.monsters if rng.random() < 0.9)]
    tiles |= {outer[place]: symbol for place, symbol in zip(rng.permutation(len(outer)), landmarks, strict=False)}
    return "\n".join(" ".join(tiles[tile] for tile in row) for row in rows)
