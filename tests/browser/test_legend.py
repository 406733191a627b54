from playwright.sync_api import expect

from forgod_env import Game
from forgod_env.render.glossary import glossary
from forgod_env.render.viewer import replay_page
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset


def test_the_legend_is_that_of_the_replays_ruleset(show):
    ruleset = load_ruleset("guarded_castle", ["skills.meteor.range=4", "monsters.troll.hp=77", "truce.rounds=3"])
    page = show(replay_page(Replay.from_game(Game(rules=ruleset))))
    page.get_by_role("button", name="Legend").click()
    legend = page.get_by_label("Legend", exact=True).filter(has_text="Terrain")
    expect(legend).to_be_visible()
    for words in (
        "It deals 10 to a holy hero who enters it.",
        "up to 4 tiles away",
        "77 HP",
        "round 3 there is a truce",
    ):
        expect(legend).to_contain_text(words)
    said = legend.text_content()
    assert [word for word, entry in glossary(ruleset).items() if entry.text not in said] == []
