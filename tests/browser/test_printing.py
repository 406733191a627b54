"""The kit, printed."""

import re

import pytest

from forgod_env.names import Card
from forgod_env.render.kit import write_kit
from forgod_env.ruleset import load_ruleset

EVERY_REWARD = {"copies": 1, "faith": 99, "demon": 99, "die_gain": 99, "die_at_least": 99, "draw": 99}
WORDIEST = {
    "extends": "balanced",
    "castle": {"holy_entry_damage": 10},
    "sword": {"min_distance": 5},
    "turn": {"skills": 2},
    "deck": {"draw_every": 10},
    "revival": {"may_turn_corrupt": True},
    "skills": {"trap": {"limit": 6}},
    "cards": dict.fromkeys(Card.words(), EVERY_REWARD),
}
SHEETS = {"rules": 1, "cards": 3, "backs": 3, "classes": 3, "monsters": 1, "board": 7, "pieces": 1}
OVERFLOWING = """[...document.querySelectorAll('body, .card, article, .boxes > div')]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent)"""


@pytest.mark.parametrize("stem", SHEETS)
def test_the_wordiest_rules_fit_their_cards_and_sheets_on_both_papers(visit, kit, stem):
    page = visit((kit / f"{stem}.html").as_uri())
    assert page.evaluate(OVERFLOWING) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == SHEETS[stem]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit(load_ruleset(WORDIEST), "W" * 200, folder)
    return folder
