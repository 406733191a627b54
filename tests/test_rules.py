"""The rules, as the scenarios in tests/scenarios state them, and the set-up, which comes before any scenario.

Every expectation is worked out from the rules, never copied from the engine.
"""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from forgod_env.game import Game
from forgod_env.names import Card, HeroClass, Monster, Skill, Terrain
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, run_scenario, snapshot

FOLDER = Path(__file__).parent / "scenarios"
NAMES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.yaml"))


def leaves(tree, prefix=""):
    """The (dotted key, value) pairs of nested maps."""
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


DEFAULTS = dict(leaves(load_ruleset().model_dump()))
#: The keys that draw the map, or say what a card or a monster is.
_DEFINITION = re.compile(r"^board\.map|\.abilities\.|^cards\.\w+\.(?!allows_ties)")
#: A switch is any key that holds a flag or a word, and the numbers whose default turns a rule off.
SWITCHES = [
    *(key for key, value in DEFAULTS.items() if isinstance(value, bool | str) and not _DEFINITION.search(key)),
    "castle.holy_entry_damage",
    "truce.rounds",
    "skills.meteor.range",
    "deck.draw_every",
]


@cache
def document(name):
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))


def named(prefix):
    return [document(name) for name in NAMES if name.startswith(prefix)]


@pytest.mark.parametrize("name", NAMES)
def test_scenario(name):
    failures = run_scenario(load_scenario(FOLDER / f"{name}.yaml")).failures
    assert not failures, "\n".join([document(name)["title"], *failures])


def test_every_scenario_has_its_own_title_and_expects_something():
    assert len({document(name)["title"] for name in NAMES}) == len(NAMES)
    assert [name for name in NAMES if not document(name).get("expect")] == []


@pytest.mark.parametrize("skill", Skill.words())
def test_every_skill_is_used_in_a_scenario(skill):
    assert any(move.split()[0] == skill for scenario in named(f"skills/{skill}") for move in scenario.get("play", ()))


@pytest.mark.parametrize("card", Card.words())
def test_every_card_is_completed_in_a_scenario(card):
    if card == Card.ANGELS_PROTECTION.word:  # It is automatic, so no move shows it.
        assert named(f"cards/{card}")
    else:
        assert any(f"card {card}" in scenario.get("play", ()) for scenario in named(f"cards/{card}"))


@pytest.mark.parametrize("monster", Monster.words())
def test_every_monster_has_scenarios_for_its_attack_and_its_effect(monster):
    assert len(named(f"monsters/{monster}")) > len(named(f"monsters/{monster}_attack")) > 0


@pytest.mark.parametrize("terrain", Terrain.words())
def test_every_terrain_has_a_scenario(terrain):
    assert named(f"terrain/{terrain}")


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_switch_has_a_scenario_for_its_default_and_for_another_value(switch):
    values = {value for scenario in named("switches/") for key, value in leaves(scenario["rules"]) if key == switch}
    assert DEFAULTS[switch] in values
    assert len(values) > 1


def test_both_endings_have_a_scenario():
    assert {scenario["expect"].get("ending") for scenario in named("endings/")} >= {"angel", "demon"}


def heroes(game):
    return game.state.heroes[: game.players]


def order(game):
    return game.state.order[: game.players].tolist()


def test_heroes_start_holy_and_whole_at_home_with_one_card():
    game = Game(4, classes=["warrior", "mage", "rogue", "warrior"])
    board = game.rules[0].board
    assert [(board.q[hero.tile], board.r[hero.tile]) for hero in heroes(game)] == [(0, -1), (1, -1), (-1, 1), (-1, 0)]
    assert [hero.hp for hero in heroes(game)] == [30, 20, 20, 30]
    assert all(hero.corruption == 0 and hero.cards.sum() == 1 and (hero.dice == 1).all() for hero in heroes(game))
    assert (game.round, game.state.deck.left) == (1, 32)


def test_starting_cards_and_dice_are_ruleset_values():
    rules = {"setup": {"cards": 3}, "classes": {"rogue": {"dice": {"dex": [4, 1]}}}}
    hero = heroes(Game(3, rules, classes=["rogue"] * 3))[0]
    assert (hero.cards.sum(), hero.dice.tolist(), hero.hp) == (3, [[1, 1], [4, 1], [1, 1]], 30)


def test_a_random_rogue_starts_and_seat_order_follows():
    games = [Game(4, seed=seed, classes=["mage", "rogue", "warrior", "rogue"]) for seed in range(20)]
    assert {tuple(order(game)) for game in games} == {(1, 2, 3, 0), (3, 0, 1, 2)}
    assert all(game.to_act == order(game)[0] for game in games)


def test_with_no_rogue_anyone_may_start():
    assert {Game(3, seed=seed, classes=["mage", "warrior", "mage"]).to_act for seed in range(30)} == {0, 1, 2}


def test_classes_cards_and_the_swords_tile_are_random():
    games = [Game(3, seed=seed) for seed in range(30)]
    assert {heroes(game)[0].hero_class for game in games} == set(HeroClass)
    assert len({heroes(game)[0].cards.argmax() for game in games}) > 8
    assert len({game.state.sword.tile for game in games}) > 20
    assert not any("go sword" in game.legal() for game in games)


def sword_distances(games):
    return {max(abs(q), abs(r), abs(q + r)) for q, r in (snapshot(game)["sword"] for game in games)}


@pytest.mark.parametrize(("least", "distances"), [(7, {7, 8, 9}), (9, {9}), (99, {9})])
def test_the_sword_is_hidden_and_imagined_at_its_least_distance_or_more_or_else_farthest(least, distances):
    games = [Game(3, {"sword": {"min_distance": least}}, seed=seed) for seed in range(30)]
    assert sword_distances(games) == distances
    assert sword_distances(games[0].imagine(0, seed) for seed in range(30)) == distances


def test_the_swords_least_distance_moves_no_corpse():
    heroes = [{"class": "warrior", "at": [2, 0]}, {"class": "rogue", "at": [3, 0], "hp": 1}, {"class": "rogue"}]
    game = load_scenario({"rules": {"sword": {"min_distance": 9}}, "heroes": heroes, "play": ["attack p1"]}).start()
    assert snapshot(game)["heroes"][1]["corpse"] == [3, 0]


def test_a_draw_in_every_round_begins_with_round_1():
    assert [hero.cards.sum() for hero in heroes(Game(3, {"deck": {"draw_every": 1}}))] == [2, 2, 2]


def test_classes_are_picked_in_seat_order_and_cards_dealt_afterwards():
    game = Game(3, classes="pick")
    for seat, word in enumerate(["mage", "mage", "rogue"]):
        assert (game.to_act, game.legal()) == (seat, ["class warrior", "class rogue", "class mage"])
        assert not any(hero.cards.any() for hero in heroes(game))
        game.play(f"class {word}")
    assert [hero.hero_class for hero in heroes(game)] == [HeroClass.MAGE, HeroClass.MAGE, HeroClass.ROGUE]
    assert [hero.cards.sum() for hero in heroes(game)] == [1, 1, 1]
    assert game.to_act == 2
