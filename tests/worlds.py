"""Seeded random rulesets, strategies, positions and play, which reach the corners that ordinary games seldom do."""

import random
from collections import defaultdict

import numpy as np

from forgod_agents.bots.strategy import PARAMETERS, Strategy
from forgod_env import Game, limits
from forgod_env.names import Card, HeroClass, Shape, Stat, Terrain
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.scenario import load_scenario, snapshot
from forgod_plugin.train.content import random_content

SCHEMA = Ruleset.model_json_schema()
#: The keys of a card or a monster that get random values.
_ALWAYS = "faith", "demon", "die_gain", "die_at_least", "draw", "hp", "revives_at", "effect"
_IF_WRITTEN = "offerings", "needs_faith", "needs_die", "allows_ties", "effect_at", "heal_multiplier", "overheal"


def random_map(rng):
    radius = rng.choice([2, 2, 3, 3, 4, 6, limits.MAX_RADIUS])
    widths = [2 * radius + 1 - abs(r) for r in range(-radius, radius + 1)]
    tiles = [*"TCWRM.....", *rng.sample("1234567", rng.randint(3, 7))]
    tiles += rng.choices(".snf^~xWRM", [6, 1, 1, 2, 1, 1, 1, 0.3, 0.3, 0.3], k=sum(widths) - len(tiles))
    rng.shuffle(tiles)
    return "\n".join(" ".join(tiles.pop() for _ in range(width)) for width in widths)


def _random_values(rng, schema, wildness):
    """Overrides for some of the schema's numbers and switches, often at the very ends of what it allows."""
    schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if "properties" in schema:
        values = {key: _random_values(rng, part, wildness) for key, part in schema["properties"].items()}
        return {key: value for key, value in values.items() if value is not None}
    if schema.get("type") == "boolean":
        return rng.random() < 0.5
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema.get("type") == "integer" and "maximum" in schema and rng.random() < wildness:
        low, high = schema["minimum"], schema["maximum"]
        return rng.choice([low, high, min(high, low + rng.randint(0, 4)), min(high, low + rng.randint(0, 9))])
    return None


def _random_figures(rng, content, wildness):
    """The same for the figures and switches that each card or monster has as written."""
    values = {}
    for word, sheet in content:
        keys = SCHEMA["$defs"][type(sheet).__name__]["properties"]
        used = (key for key in keys if key in _ALWAYS or (key in _IF_WRITTEN and key in sheet.model_fields_set))
        parts = {key: keys[key].get("anyOf", [keys[key]])[0] for key in used}
        if not isinstance(getattr(sheet, "offerings", 0), int) and "offerings" in parts:
            parts["offerings"] = {"$ref": "FewOfferings"}
        values[word] = _random_values(rng, {"properties": parts}, wildness)
    return values


def random_ruleset(seed):
    rng, written = random.Random(seed), load_ruleset()
    rules = _random_values(rng, SCHEMA, wildness := rng.choice([0.1, 0.4, 1]))
    rules |= {section: _random_figures(rng, getattr(written, section), wildness) for section in ("cards", "monsters")}
    # These make a ruleset extended, which `random_expansion` is for.
    rules["setup"]["keep"], rules["deck"]["hand_limit"], rules["death"]["cards"] = limits.MAX_FIGURE, 0, 0
    del rules["intent"]
    rules["max_rounds"] = rng.choice([1, 12, 30, 60])
    rules["truce"]["rounds"] = rng.choice([0, 0, 0, 1, limits.MAX_FIGURE])  # Most games should have their fights.
    rules["board"]["map"] = random_map(rng)
    rules["corruption"]["max_die"] = rng.choice([1, 6, limits.MAX_CORRUPTION_DIE])
    rules["corruption"]["first_die"] = rng.randint(1, rules["corruption"]["max_die"])
    copies = rng.choice([[0, 0, 1], [1, 2, 2], [6]])
    for card in rules["cards"].values():
        card["copies"] = rng.choice(copies)
    if copies == [6]:
        rules["cards"]["prayer"]["copies"] += limits.MAX_CARDS - 6 * len(Card)
    for monster in rules["monsters"].values():
        monster["dice"] = rng.sample(range(1, 7), rng.randint(1, 6))
    for hero_class in rules["classes"].values():
        hero_class["max_hp"] = {2: rng.choice([1, 8, 20, limits.MAX_HP])}
        hero_class["dice"] = {stat: [rng.randint(1, 6), rng.randint(1, 6)] for stat in Stat.words()}
    return load_ruleset(rules)


def random_expansion(seed):
    """Random cards and monsters, on top of the game as written or of random rules."""
    return random_content(random_ruleset(seed) if seed % 2 else load_ruleset(), np.random.default_rng(seed))


def random_strategy(seed):
    """Each parameter at its default, at an end of its range, or anywhere in it."""
    rng = random.Random(seed)
    return Strategy().changed(
        {
            name: rng.choice([usual, usual, low, high, rng.uniform(low, high)])
            for name, (usual, low, high) in PARAMETERS.items()
        }
    )


def crowded_position(seed, players, ruleset=None):
    """Strong, wounded heroes with full hands, packed round a landmark or a lair."""
    rng, ruleset = random.Random(seed), load_ruleset(ruleset)
    layout = ruleset.board.layout
    q, r = rng.choice([layout.temple, layout.temple, layout.castle, layout.castle, *layout.lairs.values()])
    walkable = [spot for spot, terrain in layout.terrain.items() if terrain >= Terrain.PLAIN]
    walkable.sort(key=lambda at: abs(at[0] - q) + abs(at[1] - r) + abs(at[0] + at[1] - q - r))
    near = walkable[: players + 2]
    cards = [word for word, card in ruleset.cards for _ in range(card.copies)]
    rng.shuffle(cards)
    heroes = []
    for seat, spot in enumerate(rng.sample(near, players)):
        hero_class, die = rng.choice(HeroClass.words()), rng.choice([0, 0, 1, ruleset.corruption.max_die])
        heroes.append(
            {
                "class": hero_class,
                "at": spot,
                "hp": rng.randint(1, getattr(ruleset.classes, hero_class).max_hp_at(2)),
                "dice": {stat: [rng.randint(1, 6), rng.randint(1, 6)] for stat in Stat.words()},
                "essence": rng.randint(0, 20),
                "offerings": {shape: rng.randint(0, 4) for shape in Shape.words()},
                "faith": rng.randint(0, 5),
                "corruption": die,
                "corruption_on": rng.choice(Stat.words()) if die else None,
                "knows_sword": rng.random() < 0.5,
                "cards": cards[seat::players][:4],
            }
        )
    present = map(ruleset.monsters.__getitem__, layout.lairs)
    monsters = {monster.word: {"hp": rng.randint(0, min(9, monster.sheet.hp))} for monster in present}
    sword = rng.choice([spot for spot in near if spot != layout.temple])
    scenario = {"seed": seed, "movement": 9, "heroes": heroes, "monsters": monsters, "sword": sword}
    return load_scenario(scenario, ruleset).position()


def lively_move(game: Game, rng):
    """A random legal move, with each verb as likely as the next, so that heroes do more than walk."""
    by_verb = defaultdict(list)
    for move in game.legal():
        by_verb[move.split()[0].replace("go", "step")].append(move)
    return rng.choice(rng.choice(list(by_verb.values())))


def lively_play(game: Game, seed, moves):
    """Yields the game before each of up to that many moves, and after the last."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        yield game
        game.play(lively_move(game, rng))
    yield game


def with_other_secrets(game, seat, rng):
    """The position with all that rules.md hides from the seat changed. It uses none of the engine's own concealing."""
    position = snapshot(game) | {"seed": rng.getrandbits(64), "rolls": [rng.randint(1, 6) for _ in range(9)]}
    hands = [hero["cards"] for other, hero in enumerate(position["heroes"]) if other != seat]
    for demon in (False, True):
        piles = [*hands, position["deck"]]
        places = [
            (pile, n) for pile in piles for n, c in enumerate(pile) if game.ruleset.cards.by_word[c].side == demon
        ]
        for (pile, n), card in zip(places, rng.sample([pile[n] for pile, n in places], len(places)), strict=True):
            pile[n] = card
    rng.shuffle(position["deck"])
    if position["turn"] != seat:
        position["deeds"] = []
    if not position["sword_public"] and not position["heroes"][seat]["knows_sword"]:
        board = game.rules[0].board
        is_hideout = game.state.heroes[seat].tile in board.hideouts[: board.hideout_count]
        position["sword"] = position["heroes"][seat]["at"] if is_hideout else [3, 0]
    return load_scenario(position).position()
