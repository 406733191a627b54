import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from forgod_env.render.scene import scene_of
from forgod_env.render.viewer import Timeline, replay_page
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario
from forgod_plugin.audit.report.page import render
from test_report import document, finding
from worlds import crowded_position, lively_play

NAMES = ["<script>alert(1)</script>", "</script>", "<script>", "<img src=x onerror=alert(1)>", "<!--", "'\"&amp;"]


@pytest.fixture(scope="module")
def replay():
    *_, game = lively_play(crowded_position(3, 6), 3, moves=150)
    return Replay.from_game(game, agents=NAMES, title="</title></script><script>alert(1)</script>")


@pytest.fixture
def show(visit, tmp_path):
    def show(html, **size):
        (tmp_path / "page.html").write_text(html, "utf-8")
        return visit((tmp_path / "page.html").as_uri(), **size)

    return show


def watching(show, replay, **size):
    page = show(replay_page(replay, "game.yaml"), **size)
    expect(page.get_by_text("Move 0 of")).to_be_visible()
    return page


def test_a_report_opens_a_replay_to_step_through_and_goes_back(show, replay, tmp_path):
    replay.save(tmp_path / "a.yaml")
    page = show(render(document(finding(replays=["a.yaml"])), tmp_path))
    page.get_by_role("button", name="Watch a game").click()
    for caption in Timeline.of(replay).captions[1:5]:
        page.get_by_role("button", name="Next move").click()
        expect(page.locator(".caption")).to_have_text(caption.told(()))
    expect(page.locator(".viewer h1")).to_have_text(replay.title)
    expect(page.locator(".agent")).to_have_text(NAMES)
    expect(page.locator(".viewer code")).to_have_text("forgod play --from a.yaml --move 4")
    page.keyboard.press("Escape")
    expect(page.locator(".viewer")).to_have_count(0)
    expect(page.get_by_role("button", name="Watch a game")).to_be_focused()


def test_names_and_titles_show_as_text(show, replay):
    page = watching(show, replay)
    expect(page).to_have_title(replay.title)
    expect(page.locator("h1")).to_have_text(replay.title)
    expect(page.locator(".agent")).to_have_text(NAMES)


def test_the_page_shows_what_the_engine_has_at_any_moment(show, replay):
    page, seen = watching(show, replay), set()
    for moment in (90, 12, len(replay.actions), 45):
        page.get_by_role("slider").fill(str(moment))
        scene = scene_of(replay.at(moment), reveal=True)
        sheets = [hero.sheet for hero in scene.heroes]
        expect(page.locator(".meter")).to_have_text([f"HP {sheet.hp} / {sheet.max_hp}" for sheet in sheets])
        expect(page.locator(".figure:visible")).to_have_count(sum(hero.at is not None for hero in scene.heroes))
        expect(page.locator(".face")).to_have_count(sum(len(hero.hand) for hero in scene.heroes))
        expect(page.locator("[data-monster] .hp")).to_have_text([str(lair.hp) for lair in scene.lairs if lair.hp])
        pieces = {
            "trap": sum(len(sheet.traps) for sheet in sheets),
            "clone": sum(sheet.clone is not None for sheet in sheets),
            "corpse": sum(sheet.corpse is not None for sheet in sheets),
            "sword": 1,
        }
        for piece, count in pieces.items():
            expect(page.locator(f"[data-piece={piece}]:visible")).to_have_count(count)
        seen |= {piece for piece, count in pieces.items() if count}
    assert len(seen) == 4


def test_the_keys_and_the_marks_move_through_the_game(show, replay):
    page, last = watching(show, replay), len(replay.actions)
    marked = [moment for moment, caption in enumerate(Timeline.of(replay).captions) if caption.marks]
    for key, moment in [("ArrowRight", 1), ("End", last), ("[", marked[-1]), ("Home", 0), ("]", marked[0])]:
        page.keyboard.press(key)
        expect(page.get_by_role("slider")).to_have_value(str(moment))
    page.locator("[data-mark=kill]").last.click()
    expect(page.locator(".caption")).to_contain_text(re.compile("kills|dies"))
    page.get_by_label("Speed").select_option("16")
    page.get_by_role("slider").fill(str(last - 5))
    page.keyboard.press("Space")
    expect(page.get_by_role("slider")).to_have_value(str(last))


def test_a_seat_s_view_is_the_same_whatever_was_hidden_from_it(show):
    def seen(held, drawn, sword):
        heroes = [{"class": "mage", "cards": ["growth", held], "dice": {"int": [3, 3]}}, *[{"class": "rogue"}] * 2]
        game = load_scenario({"heroes": heroes, "deck": [drawn], "sword": sword}).position()
        game.play("card growth")
        page = watching(show, Replay.from_game(game))
        page.keyboard.press("End")
        views = []
        for view in ("Only what p1 knew", "Only what p0 knew", "Show everything"):
            page.get_by_label("Show").select_option(label=view)
            views.append(page.locator(".viewer").inner_html())
        return views

    one, other = seen("prayer", "betrayal", [3, 0]), seen("gods_victory", "temptation", [-3, 0])
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, False, False]
    assert ['data-piece="sword"' in view for view in one] == [False, False, True]


def test_a_phone_needs_no_sideways_scrolling_and_has_the_legend(show, replay):
    page = watching(show, replace(replay, agents=("a_very_long_name" * 9,) * 6), width=390, height=844)
    page.keyboard.press("End")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Legend").click()
    expect(page.get_by_text("Swamp: a step costs 5")).to_be_visible()
