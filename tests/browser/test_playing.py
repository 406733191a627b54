import re
import subprocess
import sys
from contextlib import contextmanager
from threading import Thread

import pytest
from playwright.sync_api import expect

from forgod_agents import find_agent
from forgod_agents.play import Session
from forgod_agents.play.server import PlayServer
from forgod_env.render.story import tell
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario

FORGOD = [sys.executable, "-c", "import sys; from forgod_cli.main import main; sys.exit(main())"]
MAGE = {"class": "mage", "at": [2, 0], "dice": {"int": [3, 3]}, "cards": ["growth"], "offerings": {"circle": 1}}
NEAR = {"class": "rogue", "at": [3, 0], "cards": ["prayer"], "offerings": {"square": 1}}
FAR = {"class": "mage", "at": [6, 0]}


@contextmanager
def forgod_play(folder, *arguments):
    """Gives the address that the command prints, and then kills it, which must lose no move."""
    with subprocess.Popen([*FORGOD, "play", "--no-browser", *arguments], cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline().decode())[0]
        finally:
            server.kill()


@pytest.fixture
def serve(tmp_path):
    """Serves a game from a position, and gives its address and a function for the moves that have been saved."""
    servers = []

    def serve(*heroes, people=1, **more):
        game = load_scenario({"heroes": list(heroes), "movement": 15, **more}).position()
        agents = [None] * people + [find_agent("pilgrim")] * (len(heroes) - people)
        servers.append(server := PlayServer(Session(Replay.from_game(game), agents, tmp_path / "game.yaml")))
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return server.url, lambda: server.session.path.read_text().partition("# round 1")[2].strip()

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


def click(page, locator):
    """Make a move, and wait until the page shows the server's answer."""
    with page.expect_response(re.compile("/(move|sit|undo|cancel|again)$")):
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
        expect(page.locator(".hints button").first).to_contain_text("% to win")
        click(page, page.locator(".hints button").first)
        while not page.locator(".outcome").count():
            walks = page.locator(".target.walk .hex")
            click(page, walks.first if walks.count() else page.locator("[data-move]").first)
        outcome = page.locator(".outcome").inner_text()
        expect(page.get_by_label("Show")).to_be_visible()
        expect(page.locator(".reasons")).to_contain_text("the best score")
        click(page, page.get_by_role("button", name="Play another game"))
        expect(page.get_by_role("button", name="Warrior")).to_be_visible()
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


def test_the_page_gives_this_ruleset_s_aim_cards_and_skills_before_any_click(visit, serve):
    url, _ = serve(MAGE, NEAR, FAR, rules={"skills": {"meteor": {"range": 4, "cost": 7}}})
    guide = visit(url).locator(".guide")
    for words in ("most faith minus demon points wins", "A tie is not enough", "up to 4 tiles away", "needs 7 INT"):
        expect(guide.get_by_text(words)).to_be_visible()


def test_a_hand_over_in_one_tab_hides_the_hand_in_the_other(visit, serve):
    url, _ = serve(MAGE, NEAR, FAR, people=2)
    one, other = visit(url), visit(url)
    for page in (other, one):
        page.bring_to_front()
        click(page, page.get_by_role("button", name="I am p0"))
        expect(page.locator(".face")).to_have_text(["Growth"])
    click(one, one.get_by_role("button", name="End turn"))
    click(one, one.get_by_role("button", name="I am p1"))
    other.bring_to_front()
    expect(other.get_by_role("button", name="I am p1")).to_be_visible()
    expect(other.locator(".face, .reminders li")).to_have_count(0)


def test_a_double_click_is_one_move_and_undo_takes_it_back(visit, serve):
    url, saved = serve(MAGE, NEAR, FAR)
    page = visit(url)
    page.get_by_role("button", name="Magic Arrow at").click()
    page.locator("[data-move='arrow p1']").hover(position={"x": 9, "y": 9})
    page.mouse.down(), page.mouse.up()
    expect(page.locator(".moves h2")).to_contain_text("Walking is over")
    page.get_by_role("button", name="End turn").hover()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    expect(page.locator(".moves h2")).to_contain_text("Walking is over")
    assert saved() == "p0: arrow p1"
    click(page, page.get_by_role("button", name="Undo"))
    expect(page.locator(".moves h2")).to_contain_text("with 15 movement")
    assert saved() == ""


def test_go_to_walks_round_a_trap_and_a_click_on_the_trap_asks_first(visit, serve):
    url, saved = serve(MAGE | {"hp": 1}, {"class": "rogue", "traps": [[3, 0]]}, FAR)
    page = visit(url)
    page.locator("[data-at='3,0'] .hex").click()
    expect(page.locator(".moves")).to_contain_text("enough to kill you")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Go to").click()
    click(page, page.locator("[data-move='go p2']"))
    assert saved() == "p0: step NE, step E, step E, step E"


def test_acting_before_walking_warns_first_and_a_line_names_who_is_hit(visit, serve):
    url, saved = serve(MAGE | {"class": "warrior"}, NEAR, FAR | {"at": [5, 0]})
    page = visit(url)
    page.get_by_role("button", name="Sword Wave").click()
    expect(page.locator(".warning")).to_contain_text("ends your walking")
    expect(page.locator("[data-move='sword_wave E']")).to_contain_text("2 damage to p1, 2 damage to p2")
    click(page, page.locator("[data-at='5,0'] .hex"))
    expect(page.locator(".moves h2")).to_contain_text("Walking is over")
    expect(page.locator(".sheet.active")).to_contain_text("Walking over, 15 left")
    assert saved() == "p0: sword_wave E"


def test_a_trade_with_one_set_of_terms_asks_first(visit, serve):
    page = visit(serve(MAGE, NEAR | {"offerings": {}}, FAR)[0])
    page.get_by_role("button", name="Trade with p1").click()
    expect(page.locator(".moves h2")).to_contain_text("Are you sure?")
    expect(page.locator("[data-move='trade p1']")).to_contain_text("you offer a circle for nothing")


def test_the_keyboard_alone_cancels_a_trade_and_ends_the_turn(visit, serve):
    def press(name):
        button = page.get_by_role("button", name=name)
        expect(button).to_be_visible()
        for _ in range(20):
            page.keyboard.press("Tab")
            if button.and_(page.locator(":focus")).count():
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {name}")

    url, saved = serve(MAGE, NEAR, FAR)
    page = visit(url)
    for name in ("Trade with p1", "Cancel", "End turn"):
        press(name)
    expect(page.locator(".status h2")).to_have_text("Round 2")
    assert saved().startswith("p0: end")


def test_every_move_is_within_reach_on_a_small_screen(visit, serve):
    page = visit(serve(MAGE, NEAR, FAR)[0])
    for width, height in [(1366, 650), (844, 390), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)
        page.get_by_role("button", name="Hint").click(trial=True)
        page.get_by_role("button", name="End turn").click(trial=True)
        panel = page.locator(".moves").bounding_box()
        assert panel["x"] + panel["width"] <= width
