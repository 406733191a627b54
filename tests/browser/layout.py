"""Checks of where things are on a page."""

from itertools import combinations

from playwright.sync_api import expect

#: A small laptop's window, and phones held either way.
SMALL_SCREENS = [(1366, 650), (844, 390), (667, 375), (390, 844), (320, 568)]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def overlaps(things):
    boxes = things.evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
    assert len(boxes) > 1

    def shared(a, b, start, end):
        return min(a[end], b[end]) - max(a[start], b[start]) > 0.5

    return [
        (a, b) for a, b in combinations(boxes, 2) if shared(a, b, "left", "right") and shared(a, b, "top", "bottom")
    ]


def cut(things):
    """The text of those that have more than they show."""
    overflow = "Math.max(each.scrollHeight - each.clientHeight, each.scrollWidth - each.clientWidth)"
    return things.evaluate_all(f"all => all.filter((each) => {overflow} > 1).map((each) => each.textContent)")


def expect_on_screen(page, *parts):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for part in parts:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def tab_to(page, thing):
    for _ in range(30):
        page.keyboard.press("Tab")
        if thing.evaluate("each => each.matches(':focus')"):
            return
    raise AssertionError("Tab does not lead there")
