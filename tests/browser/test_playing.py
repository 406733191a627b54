import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from forgod_env.render.story import tell
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario

FORGOD = [sys.executable, "-c", "import sys; from forgod_cli.main import main; sys.exit(main())"]


@contextmanager
def forgod_play(folder, *arguments):
    """Gives the address that the command prints, and then kills it, which must lose no move."""
    with subprocess.Popen([*FORGOD, "play", "--no-browser", *arguments], cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline().decode())[0]
        finally:
            server.kill()


def click(page, locator):
    """Make a move, and wait until the page shows the server's answer."""
    with page.expect_response(re.compile("/(move|sit)$")):
        locator.click()
    expect(page.locator(".moves h2")).not_to_contain_text("Waiting")


def test_a_game_is_played_to_its_end_by_clicking(visit, tmp_path):
    (tmp_path / "<script>.yaml").write_text("extends: rusher")
    (tmp_path / "<script> rules.yaml").write_text("extends: open_sword")
    options = "--rules", "<script> rules.yaml", "--seed", "0", "--pick-classes", "--save", "<b>.yaml"
    with forgod_play(tmp_path, "<script>.yaml", "sniper", *options) as url:
        page = visit(url)
        click(page, page.get_by_role("button", name="Warrior"))
        expect(page.locator(".agent")).to_have_text(["human", "<script>.yaml", "sniper"])
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".notice")).to_have_text("Saved to <b>.yaml")
        page.get_by_role("button", name="Hint").click()
        click(page, page.locator(".hints button").first)
        while not page.locator(".outcome").count():
            walks = page.locator(".target.walk .hex")
            click(page, walks.first if walks.count() else page.locator("[data-move]").first)
        outcome = page.locator(".outcome").inner_text()
        expect(page.get_by_label("Show")).to_be_visible()
    replay = Replay.load(tmp_path / "<b>.yaml")
    assert replay.play().ending
    assert outcome == tell(replay).outcome


def test_two_people_walk_attack_and_aim_on_the_board_and_pass_the_screen(visit, tmp_path):
    heroes = [
        {"class": "mage", "at": [4, 0], "cards": ["growth"], "dice": {"int": [3, 3]}},
        {"class": "rogue", "cards": ["prayer"]},
        {"class": "rogue"},
    ]
    Replay.from_game(load_scenario({"heroes": heroes, "movement": 6}).position()).save(tmp_path / "start.yaml")
    with forgod_play(tmp_path, "--from", "start.yaml", "--seat", "0", "--seat", "1", "--save", "game.yaml") as url:
        page = visit(url, width=390, height=844)
        click(page, page.get_by_role("button", name="I am p0"))
        expect(page.locator(".face")).to_have_text(["Growth"])
        expect(page.locator("[data-at='7,-3']")).to_have_count(0)
        page.get_by_role("button", name="Zoom").click()
        expect(page.locator(".figure").first).to_be_in_viewport()
        click(page, page.locator("[data-at='6,-2'] .hex"))
        click(page, page.locator("[data-at='7,-3'] .hex"))
        page.get_by_role("button", name="Meteor at").click()
        click(page, page.locator("[data-at='6,3'] .hex"))
        click(page, page.get_by_role("button", name="End turn"))
        expect(page.locator(".face")).to_have_count(0)
        click(page, page.get_by_role("button", name="I am p1"))
        expect(page.locator(".face")).to_have_text(["Prayer"])
    assert "p0: step NE, step NE, attack harpy, meteor lich, end" in (tmp_path / "game.yaml").read_text()
