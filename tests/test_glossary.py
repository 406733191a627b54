"""The glossary says what the engine does, under any ruleset."""

import json
import re

import pytest

from forgod_core.rules.overrides import flattened
from forgod_env.names import Card, Monster
from forgod_env.render.glossary import glossary
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, run_scenario, snapshot

DEFAULT = load_ruleset("default")
TEMPLE, CASTLE, BY_BALROG = [0, 0], [0, -8], [0, 7]
RICH = {"circle": 3, "triangle": 3, "square": 3}
CORRUPT = {"corruption": 1, "corruption_on": "dex"}
FRAIL_BALROG = {"monsters": {"balrog": {"hp": 1, "offerings": dict.fromkeys(RICH, 0)}}}


def text(word, *settings):
    return glossary(load_ruleset("default", settings))[word].text


def after(card, play=(), rival=None, rules=None, sword=None, deck=(), **hero):
    """The game once a warrior who holds the card has played, beside a rogue who stands in a village."""
    heroes = [
        {"class": "warrior", "at": [2, -1], "cards": [card]} | hero,
        {"class": "rogue", "at": [1, 0]} | (rival or {}),
        {"class": "mage", "at": [4, 0]},
    ]
    scenario = {"heroes": heroes, "play": list(play), "rules": rules or {}, "movement": 99}
    outcome = run_scenario(load_scenario(scenario | {"deck": list(deck)} | ({"sword": sword} if sword else {})))
    assert outcome.failures == []
    return outcome.game


#: A position in which each card's text is just met.
MET = {
    "prayer": {"at": TEMPLE, "offerings": {"square": 1}},
    **{f"{shape}_offering": {"at": TEMPLE, "offerings": {shape: 1}} for shape in RICH},
    **{f"{shape}_tribute": {"at": CASTLE, "offerings": {shape: 1}} for shape in RICH},
    "attack_balrog": {"at": BY_BALROG, "play": ["attack balrog"]},
    "slay_balrog": {"at": BY_BALROG, "play": ["attack balrog"], "rules": FRAIL_BALROG},
    "gods_victory": {"at": TEMPLE, "offerings": {"triangle": 3, "square": 3}},
    "slay_demon_king": {"at": CASTLE, "faith": 5},
    "first_strike": {"play": ["attack p1"]},
    "growth": {"dice": {"str": [2, 1]}},
    "village_raid": {"play": ["attack p1"]},
    "betrayal": {"play": ["attack p1"], "traded": [1]},
    "temptation": {"play": ["attack p1", "assign str"], "rival": {"hp": 1}},
    "proof_of_corruption": CORRUPT | {"corruption": 3},
    "draw_sword": CORRUPT | {"sword": "p0"},
}
DRAWN_LATE = {"cards": ["first_strike"], "play": ["attack p1", "card first_strike", "assign str"]}
CLONE_HIT = {"play": ["attack clone p1"], "rival": {"class": "mage", "at": [-3, -1], "clone": [1, 0]}}
#: What spoils each of those positions, and the words on the card that say so.
SPOILED = [
    ("prayer", "on the temple", {"at": CASTLE}),
    ("prayer", "2 offerings", {"rules": {"cards": {"prayer": {"offerings": 2}}}}),
    ("circle_offering", "circles", {"offerings": {"square": 1}}),
    ("square_tribute", "on the castle", {"at": TEMPLE}),
    ("attack_balrog", "completed in that turn", {"play": ["attack balrog", "end", "end", "end"]}),
    ("slay_balrog", "while you are holy", CORRUPT),
    ("gods_victory", "3 triangles and 3 squares", {"offerings": RICH | {"square": 2}}),
    ("slay_demon_king", "at least 5 faith", {"faith": 4}),
    ("first_strike", "while you are holy", CORRUPT),
    ("first_strike", "clones do not count", CLONE_HIT),
    ("growth", "A tie is not enough", {"rival": {"dice": {"int": [2, 1]}}}),
    ("growth", "the dead included", {"rival": {"dice": {"int": [2, 2]}, "at": None, "hp": 0}}),
    ("growth", "without the corruption die", CORRUPT | {"dice": {}}),
    ("village_raid", "in your hand before the hit", DRAWN_LATE | {"deck": ["village_raid"]}),
    ("village_raid", "Throw do not count", {"at": [0, 2], "rival": {"at": [-1, 2]}, "play": ["throw p1", "land 0 1"]}),
    ("betrayal", "already traded", {"traded": [2]}),
    ("betrayal", "One hit serves one copy", {"cards": ["betrayal"] * 2, "play": ["attack p1", "card betrayal"]}),
    ("temptation", "while you are holy", CORRUPT),
    ("proof_of_corruption", "at 3 or more", {"corruption": 2}),
    ("draw_sword", "Hold the sword", {"sword": [2, -1], "knows_sword": True}),
]


@pytest.mark.parametrize(("card", "words", "change"), SPOILED)
def test_a_card_says_what_keeps_it_from_being_completed(card, words, change):
    game = after(card, **MET[card] | change)
    assert (game.to_act, card in snapshot(game)["heroes"][0]["cards"]) == (0, True)
    assert "end" in game.legal()
    assert f"card {card}" not in game.legal()
    assert words in glossary(game.ruleset)[card].text


@pytest.mark.parametrize("card", [card.word for card in Card if card != Card.ANGELS_PROTECTION])
def test_a_card_whose_text_is_met_pays_what_it_says(card):
    game = after(card, **MET[card])
    before = snapshot(game)["heroes"][0]
    game.play(f"card {card}")
    if card == "prayer":
        game.play(game.legal()[0])
    hero, reward = snapshot(game)["heroes"][0], text(card).partition("Pays")[2]

    def figure(pattern):
        return int(match[1]) if (match := re.search(pattern, reward)) else 0

    assert hero["faith"] - before["faith"] == figure(r"(\d+) faith")
    assert hero["demon"] - before["demon"] == figure(r"(\d+) demon point")
    assert hero["corruption"] == max(before["corruption"], figure(r"no less than (\d+)")) + figure(r"\+(\d+)")
    assert len(hero["cards"]) == figure(r"(\d+) \w+ card")
    assert game.over == ("ends the game" in text(card))


def test_every_key_of_a_ruleset_changes_the_words():
    others = {
        "turn.skills": 2,
        "setup.keep": 0,
        "skills.shuriken.range": 4,
        "sword.start": "castle",
        "loot.order": "descending",
        "skills.meteor.range": 4,
        "skills.throw.range": 1,
        "board.map": DEFAULT.board.map.replace("7", "."),
    }
    untold = []
    for key, value in flattened(DEFAULT.model_dump(mode="json", exclude={"intent", "format"})).items():
        if isinstance(value, str) and key not in others:
            continue  # tests/test_content.py has the words of cards and monsters.
        if key.endswith((".lair", ".survives", ".quench")):
            continue
        if key in others:
            other = others[key]
        elif isinstance(value, list):
            other = [2, 1]
        elif isinstance(value, dict):
            other = {2: 7}
        else:
            other = not value if isinstance(value, bool) else value + 1
        if glossary(DEFAULT.changed([f"{key}={json.dumps(other)}"])) == glossary(DEFAULT):
            untold.append(key)
    assert untold == []


def test_the_words_have_this_rulesets_figures():
    assert "It deals 10 to a holy hero" in glossary(load_ruleset("guarded_castle"))["castle"].text
    assert "deals" not in text("castle")
    assert "up to 4 tiles away" in text("meteor", "skills.meteor.range=4")
    assert "A tie is enough" in text("growth", "cards.growth.allows_ties=true")
    assert "heals to its full HP" in text("hydra", "monsters.hydra.overheal=false")
    assert "spares" not in text("troll", "monsters.troll.effect=false")
    assert re.search("Magic Arrow .* Clone .* Burst .* Meteor deals 2 times INT", text("enhance"))
    for monster in Monster.words():
        settings = f"monsters.{monster}.hp=77", f"monsters.{monster}.offerings={{circle: 0, triangle: 1, square: 8}}"
        assert re.search("^77 HP.* loot is 1 triangle and 8 squares", text(monster, *settings))
