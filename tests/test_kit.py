"""`forgod rules --kit`. tests/browser/test_printing.py prints the pages."""

import json
import re
from collections import Counter

import pytest

from forgod_cli.main import main
from forgod_env.render.kit import kit_pages
from forgod_env.render.kit.tiles import sword_rolls
from forgod_env.render.titles import title
from forgod_env.ruleset import load_ruleset
from pages import HOSTILE, outer_links, text
from worlds import random_ruleset


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_pages_come_from_the_ruleset(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text("""
        max_rounds: 7
        deck: {draw_every: 5}
        terrain: {swamp: {cost: 17}}
        classes: {mage: {max_hp: {12: 321}}}
        monsters: {troll: {hp: 123}}
        cards: {growth: {demon: 9}}
    """)
    arguments = [str(tmp_path / "mine.yaml"), "--set", "skills.meteor.range=4", "--kit", str(tmp_path / "a" / "b")]
    assert main(["rules", *arguments, "--json"]) == 0
    assert sorted(json.loads(capsys.readouterr().out)["files"]) == sorted(map(str, tmp_path.glob("a/b/*")))
    pages = {path.stem: text(path.read_text("utf-8")) for path in tmp_path.glob("a/b/*")}
    assert "after round 7, nobody wins" in pages["rules"]
    assert "9 demon points" in pages["cards"]
    assert re.search("321.*up to 4 tiles away", pages["classes"])
    assert "123 HP" in pages["monsters"]
    assert "Swamp. A step costs 17" in pages["board"]
    assert pages["pieces"].endswith("Rounds12345draw67")


def test_the_changes_are_those_from_the_game_as_written():
    page = kit_pages(load_ruleset("guarded_castle", ["monsters.troll.hp=36"]), "mine")["changes.html"]
    assert re.findall("<tr><td>(.*?)</td>", page) == [
        "Troll",
        "Castle",
        "castle.holy_entry_damage",
        "monsters.troll.hp",
    ]
    assert re.findall("<(del|ins)>(.*?)</", page)[-1] == ("ins", "It deals 10 to a holy hero who enters it.")
    assert "Nothing" in kit_pages(load_ruleset({"intent": {"min_worth": 0.1}}), "mine")["changes.html"]


@pytest.mark.parametrize("seed", range(6))
def test_any_ruleset_gets_its_whole_deck_on_pages_that_load_nothing(seed):
    ruleset = random_ruleset(seed)
    pages = kit_pages(ruleset, HOSTILE)
    deck = Counter({card: card.sheet.copies for card in ruleset.cards.kinds})
    assert re.findall("<h2>(.*?)</h2>", pages["cards.html"]) == list(map(title, deck.elements()))
    assert re.findall("<h2>(.*?)</h2>", pages["backs.html"]) == [title(card.side) for card in deck.elements()]
    for page in pages.values():
        assert HOSTILE not in page
        assert outer_links(page) == ["data:,"]


def test_each_tile_that_may_hide_the_sword_has_a_roll_of_its_own():
    rolls = sword_rolls(load_ruleset("default"))
    assert len(rolls) == len(set(rolls.values())) == 176
    far = sword_rolls(load_ruleset("default", ["sword.min_distance=9"]))
    assert set(far) == {(q, r) for q, r in rolls if max(abs(q), abs(r), abs(q + r)) == 9}
    assert sword_rolls(load_ruleset("open_sword")) == {}


def test_a_kit_replaces_an_earlier_kit_and_no_file_of_the_users(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["rules", "--kit", str(tmp_path)]) == 0
    assert main(["rules", "mended", "--kit", str(tmp_path)]) == 0
    assert "142 HP" in (tmp_path / "monsters.html").read_text("utf-8")
    assert (tmp_path / "notes.txt").read_text() == "mine"

    (tmp_path / "cards.html").write_bytes((tmp_path / "cards.html").read_bytes().replace(b"Prayer", b"Plea"))
    (tmp_path / "pieces.html").write_text("")
    before = contents(tmp_path)
    assert main(["rules", "--kit", str(tmp_path)]) == 2
    assert "would overwrite your cards.html, pieces.html" in capsys.readouterr().err
    assert main(["rules", "--kit", str(tmp_path / "notes.txt")]) == 2
    assert "cannot be written" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["--env", "raid"], "only For God has a kit"),
        (["--template"], "--kit"),
        (["--set", "max_rounds=0"], "max_rounds"),
    ],
)
def test_a_refused_kit_writes_nothing(tmp_path, capsys, arguments, error):
    assert main(["rules", *arguments, "--kit", str(tmp_path / "kit")]) == 2
    assert error in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()
