"""Staged positions of the cult."""

import numpy as np

from forgod_cult import Game, load_rules
from forgod_cult.names import Phase, Quantity

#: Followers eat nothing, doubt nothing and foul nothing, unless a test says so.
CALM = {"hunger": {"consequences": False}, "faith": {"decay": 0}, "hygiene": {"decay": 0}}
RICH = dict.fromkeys(("food", "wood", "stone", "gold", "bones", "devotion", "inspiration", "zeal"), 500)


def staged(*layers, seed=0, **stock):
    """A game under the default rules with those overrides laid on in turn."""
    rules = load_rules({"start": {"stock": stock}} if stock else None)
    for layer in layers:
        rules = load_rules(layer, base=rules)
    return Game(rules, seed)


def only(**rooms):
    """Overrides that leave these rooms and no others."""
    return {"rooms": dict.fromkeys(load_rules().file.rooms) | rooms}


def arena(*enemies, weapon="sword", curse="bolt", card=None, **chest):
    """Overrides under which every room has those enemies, each given as HP, damage and windup."""
    named = {f"e{n}": {"hp": hp, "damage": hurt, "windup": [up, up]} for n, (hp, hurt, up) in enumerate(enemies)}
    room = {"kind": "combat", "enemies": list(named)} | chest
    return only(pit=room) | {"enemies": named, "restriction": {"weapon": weapon, "curse": curse, "card": card}}


def play(game, *actions):
    for action in actions:
        game.step(action)
    return game


def legal(game):
    return [game.action_name(action) for action in game.legal_actions()]


def wait_days(game, days=1):
    last = game.state.day + days
    while game.state.day < last and not game.is_over:
        game.step("wait")
    return game


def advance(game):
    """Take the first door, and strike until the room is clear."""
    game.step(next(name for name in legal(game) if name.startswith("door")))
    while game.phase == Phase.FIGHT and not game.is_over:
        game.step(next(name for name in legal(game) if name.startswith("strike")))
    return game


def stock(game, good):
    return game.state.cult.stock[Quantity.of(good)]


def haul(game, good):
    return game.state.crusade.haul[Quantity.of(good)]


def flock(game, number):
    """That number of each living follower."""
    followers = game.state.cult.followers
    return followers[number][followers["alive"]].tolist()


def seeds(count, first=0):
    return np.arange(first, first + count, dtype=np.uint64)
