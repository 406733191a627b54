import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.layout import SMALL_SCREENS, cut, expect_on_screen, overlaps, resize, tab_to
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


def watching(show, replay, **size):
    page = show(replay_page(replay, "game.yaml"), **size)
    expect(page.get_by_text("Move 0 of")).to_be_visible()
    return page


def expect_move(page, moment):
    expect(page.get_by_role("slider")).to_have_value(str(moment))


@pytest.fixture
def report(show, replay, tmp_path):
    """A report with its replay open."""
    replay.save(tmp_path / "it's a.yaml")
    page = show(render(document(finding(replays=["it's a.yaml"])), tmp_path))
    page.locator("[data-watch]:visible").first.click()
    expect_move(page, 0)
    return page


def test_an_example_opens_at_its_moment_in_a_report_and_on_a_page_of_its_own(show, replay, tmp_path):
    (example := replace(replay, moment=40)).save(tmp_path / "example.yaml")
    page = show(render(document(finding(replays=["example.yaml"])), tmp_path))
    page.locator("[data-watch]:visible").first.click()
    expect_move(page, 40)
    expect_move(page := show(replay_page(example)), 40)
    page.keyboard.press("Home")
    expect(page).to_have_url(re.compile("#move=0$"))
    page.reload()
    expect_move(page, 0)


def test_a_report_opens_a_replay_to_step_through_and_goes_back(report, replay, tmp_path):
    page = report
    for caption in Timeline.of(replay).captions[1:5]:
        page.get_by_role("button", name="Next move").click()
        expect(page.locator(".caption")).to_have_text(caption.told(()))
    expect(page.locator(".viewer h1")).to_have_text(replay.title)
    expect(page.locator(".agent")).to_have_text(NAMES)
    command = shlex.split(page.locator(".viewer code").text_content())
    assert command == ["forgod", "play", "--from", str(tmp_path / "it's a.yaml"), "--move", "4"]
    page.keyboard.press("Escape")
    expect(page.locator(".viewer")).to_have_count(0)
    expect(page.locator("[data-watch]:visible").first).to_be_focused()


def test_the_browser_s_back_closes_a_report_s_replay_and_forward_opens_it_as_it_was(report):
    report.keyboard.press("ArrowRight")
    report.go_back()
    expect(report.locator(".viewer")).to_have_count(0)
    report.go_forward()
    expect_move(report, 1)
    report.reload()
    expect_move(report, 1)
    report.get_by_role("button", name="Back").click()
    expect(report).to_have_url(re.compile(r"page\.html$"))
    expect(report.locator(".viewer")).to_have_count(0)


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
        expect_move(page, moment)
    page.locator("[data-mark=kill]").last.click()
    expect(page.locator(".caption")).to_contain_text(re.compile("kills|dies"))
    page.get_by_label("Speed").select_option("16")
    page.get_by_role("slider").fill(str(last - 5))
    page.keyboard.press("Space")
    expect_move(page, last)


def test_space_plays_after_a_click_and_presses_a_button_that_the_keyboard_reached(show, replay):
    page = watching(show, replay)
    for clicked in ("[data-mark]", ".log button", ".zoom", "[aria-label='First move']"):
        page.locator(clicked).first.click()
        page.keyboard.press("Space")
        expect(page.get_by_role("button", name="Pause")).to_be_visible()
        page.keyboard.press("Space")
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.keyboard.press("Home")
    tab_to(page, page.get_by_role("button", name="Next move"))
    page.keyboard.press("Space")
    expect_move(page, 1)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_the_keyboard_alone_reaches_the_legend_a_line_of_the_log_and_the_command(show, replay):
    page = watching(show, replay)
    for _ in range(2):
        page.keyboard.press("Shift+ArrowRight")
    tab_to(page, page.get_by_role("button", name="Legend"))
    page.keyboard.press("Enter")
    expect(page.locator(".legend")).to_be_focused()
    page.keyboard.press("Escape")
    moment = page.locator(".log button small").nth(2).text_content()
    tab_to(page, page.locator(".log button").first)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect_move(page, moment)
    tab_to(page, page.get_by_role("button", name="Copy the command"))
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => (window.copied = text); }")
    page.keyboard.press("Enter")
    assert shlex.split(page.evaluate("copied"))[3:] == [str(Path("game.yaml").resolve()), "--move", moment]


def test_a_seat_s_view_and_the_moment_outlast_the_keys_and_a_reload(show, replay):
    page = watching(show, replay)
    views = page.get_by_label("Show")
    views.focus()
    views.select_option("2")
    for key in ("End", "ArrowLeft", "Home", *["ArrowRight"] * 12):
        page.keyboard.press(key)
        assert views.input_value() == "2"
    page.reload()
    expect_move(page, 12)
    expect(views).to_have_value("2")
    expect(page.locator(".face")).to_have_count(len(scene_of(replay.at(12), seat=2).heroes[2].hand))


def test_a_seat_s_view_tells_nothing_of_what_is_to_come(show):
    def seen(*moves):
        heroes = [
            {"class": "mage", "at": [2, 0], "cards": ["growth"], "dice": {"int": [3, 3]}},
            *[{"class": "rogue"}] * 2,
        ]
        game = load_scenario({"heroes": heroes}).position()
        for move in moves:
            game.play(move)
        page = watching(show, Replay.from_game(game))
        page.get_by_label("Show").select_option("1")
        resize(page, 1300, 700)
        return page.locator(".viewer").inner_html()

    assert seen("card growth", "end", "end") == seen("end", "end", "end")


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


def test_on_small_screens_all_is_within_reach_and_no_marks_overlap(show, replay):
    page = watching(show, replace(replay, agents=("a_very_long_name" * 9,) * 6))
    lengths = [len(caption.told(())) for caption in Timeline.of(replay).captions]
    page.get_by_role("slider").fill(str(lengths.index(max(lengths))))
    for size in SMALL_SCREENS:
        resize(page, *size)
        expect_on_screen(page, ".viewer > header", ".board", "footer")
        assert cut(page.locator(".caption, .sheet, .controls, .viewer > header")) == [], size
        assert overlaps(page.locator(".lane > *, .controls button")) == []
    page.get_by_role("button", name="Legend").click()
    expect(page.get_by_text("Swamp: a step costs 5")).to_be_visible()
