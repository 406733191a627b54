"""The raid's viewer, on a fight that fills every limit of the engine."""

import re
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.layout import SMALL_SCREENS, cut, expect_on_screen, overlaps, resize, tab_to
from forgod_core.pages import scripted_page
from forgod_raid.fights import Fights
from forgod_raid.opening import Opening
from forgod_raid.party import equip, find_ratios
from forgod_raid.render import Watchable
from forgod_raid.render.viewer import packed, scripts
from forgod_raid.replay import Replay
from forgod_raid.ruleset import Boss

MARKUP = "</title></script><img src=x onerror=alert(1)>'\"&amp;"
LONG = "a_name_of_the_greatest_length_that_is_ok"
#: Each pattern, and the second of its first cast. The party stands still, and `doom` wipes it at 0:14.
PATTERNS = {
    "pools": (1, {"target": "point", "count": 17, "circle": 2, "warn": 1, "linger": 30}),
    "brood": (0.5, {"target": "point", "count": 12, "spawn": "imp"}),
    "egg": (1, {"target": "point", "warn": 0.5, "spawn": "bomb"}),
    "rot": (2, {"target": "all", "debuff": {"dot": 1, "seconds": 30}}),
    "swipe": (2, {"target": "threat", "cone": [4, 90], "damage": 1}),
    "tower": (3, {"target": "nearest", "circle": 0.5, "warn": 6, "soak": 2, "fail": {"damage": 1}}),
    "stack": (3, {"target": "random", "circle": 3, "warn": 6, "follow": True, "split": True}),
    "flare": (3, {"target": "farthest", "circle": 4, "warn": 6, "follow": True}),
    "breath": (3, {"target": "threat", "cone": [12, 40], "warn": 6, "follow": True}),
    "beam": (3, {"target": "point", "line": [30, 2], "warn": 6}),
    "halo": (3, {"target": "self", "ring": [4, 6], "warn": 6}),
    LONG: (3, {"target": "self", "circle": 5, "warn": 6, "heal": 1}),
}
DOOM = {"every": 99, "by": "left", "arena": True, "warn": 4, "pierce": True, "damage": 9000}


def crowded_fight():
    data = {
        "name": MARKUP,
        "id": "crowd",
        "entity_type": "multi_boss",
        "signature": {"solution": {"response": "endure"}, "patterns": {"doom": DOOM}},
        "phases": {LONG: {"goal": MARKUP, "new": {"doom": 10} | {name: at for name, (at, _) in PATTERNS.items()}}},
        "sustain": {"passive": {name: keys | {"every": 99} for name, (_, keys) in PATTERNS.items()}},
        "entities": {
            "bosses": {name: {"hp": 1000} for name in ("left", "middle", LONG.upper()[:-1])},
            "adds": {
                "imp": {"role": "chaser", "hp": 100, "speed": 0.3},
                "bomb": {"role": "bomb", "hp": 100, "fuse": 30, "fail": {"damage": 1}},
            },
        },
        "demand": {"tank": 0.8, "dps": 2.4, "support": 0.8},
    }
    boss = Boss.of(data, "test")
    opening = Opening(boss, equip(find_ratios(None, boss), 1))
    replay = Replay.record(opening, Fights([opening], np.array([1], np.uint64)), (MARKUP,) * 4)
    return replace(replay, title=MARKUP)


@pytest.fixture(scope="module")
def replay():
    return crowded_fight()


def watching(show, replay, **size):
    page = show(Watchable(replay).page(), **size)
    expect_time(page, 0)
    return page


def expect_time(page, seconds):
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", f"{seconds:.1f}")


def floor(page):
    return page.locator(".arena canvas").evaluate("canvas => canvas.toDataURL()")


def test_a_fight_at_every_limit_fits_the_window_and_its_text_stays_text(show, replay):
    fight = replay.cut(14).play().records[0]
    assert (fight.boss_count, fight.enemies["alive"].sum(), fight.hazard_count) == (3, 16, 24)
    page = watching(show, replay)
    page.get_by_role("slider").click()
    expect_time(page, 7)
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator(".agent")).to_have_text([MARKUP] * 4)
    expect(page.locator(".log .phase")).to_contain_text(MARKUP)
    expect(page.locator(".adds")).to_have_text(["imp ×12chaser", "bombfuse 24.5"])  # noqa: RUF001
    expect(page.locator(".debuff")).to_have_text(["rot 25s"] * 4)
    expect_on_screen(page, ".party")
    page.keyboard.press("End")
    for size in SMALL_SCREENS:
        resize(page, *size)
        expect_on_screen(page, "nav", ".encounter", ".arena", "footer")
        assert cut(page.locator(".banner span, .controls")) == [], size
        assert overlaps(page.locator(".mark, .controls > *, .arena")) == []
    page.get_by_role("button", name="Legend").click()
    expect(page.locator(".legend")).to_be_in_viewport(ratio=0.99)


def test_the_keys_and_the_timeline_lead_to_casts_and_deaths(show, replay):
    page = watching(show, replay)
    for key, seconds in [("ArrowRight", 0.5), ("Shift+ArrowRight", 10.5), ("[", 10), ("End", 14), ("Home", 0)]:
        page.keyboard.press(key)
        expect_time(page, seconds)
    page.get_by_role("button", name="0:10 doom").click()
    expect(page.locator(".cast").first).to_have_text("◆ doom · endure4.0")
    warned = floor(page)
    page.keyboard.press("ArrowRight")
    assert floor(page) != warned
    page.keyboard.press("ArrowLeft")
    assert floor(page) == warned
    page.get_by_role("button", name="0:14 p2 falls to doom").click()
    expect(page.locator(".party .health")).to_have_text(["Down: doom"] * 4)
    expect(page.locator(".banner")).to_contain_text("Wipe to doom")


def test_space_plays_after_a_click_the_keyboard_reaches_the_log_and_a_reload_keeps_the_time(show, replay):
    page = watching(show, replay)
    page.get_by_role("button", name="0:10 doom").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.keyboard.press("End")
    page.get_by_role("button", name="Legend").focus()
    tab_to(page, page.locator(".log button").first)
    for _ in range(page.locator(".log time").all_text_contents().index("0:10")):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect_time(page, 10)
    page.reload()
    expect_time(page, 10)


def test_a_fight_plays_to_its_end_and_stops(show, replay):
    page = watching(show, replay)
    for key in ("z", "+", "+", "+", " "):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Zoom")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Speed")).to_have_value("16")
    expect(page.locator(".clock")).to_have_text("0:14 / 0:14", timeout=15_000)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_report_opens_each_of_its_fights_in_a_dialog(show, replay):
    body = "".join(
        f'<button data-watch="{name}">{name}</button><div id="{name}" data-replay="{packed(each)}" hidden></div>'
        for name, each in {"whole": replay, "unbegun": replay.cut(0)}.items()
    )
    page = show(scripted_page("Report", scripts("embed.js"), body))
    back = page.get_by_role("button", name="Back")
    for name, end, leave in (("whole", "0:14", back.click), ("unbegun", "0:00", page.go_back)):
        page.get_by_role("button", name=name).click()
        expect(page.locator(".clock")).to_have_text(re.compile(f"/ {end}"))
        page.keyboard.press(" ")
        leave()
        expect(page.locator(".viewer")).to_have_count(0)
