"""Text play: a reply is read as it was meant, and a view has what the seat knows and no more."""

import copy
import pickle
import random
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from forgod_agents import find_agent
from forgod_agents.text.view import menu_of, position_of, rules_of
from forgod_core.errors import IllegalMoveError
from forgod_core.games import load_agent
from forgod_core.replies import MAX_REPLY, read_move
from forgod_cult.engine.events import is_away
from forgod_cult.render.narration import Narrator
from forgod_env import Game, forgod_v0
from forgod_raid.render import text as raid_text

FOR_GOD, RAID, CULT = "forgod_env:ForGodText-v0", "forgod_raid:RaidText-v0", "forgod_cult:CultText-v0"
LEGAL = ["end", "step NE", "land -1 2", "land 1 2", "card gods_victory", "ne, strike boss_1"]


def episode(env, seed, steps):
    """Each view and info of random play."""
    (view, info), luck = env.reset(seed=seed), random.Random(seed)
    for _ in range(steps):
        yield view, info
        if not info["legal_moves"]:
            return
        view, *_, info = env.step(luck.choice(info["legal_moves"]))


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        *(
            (reply, "end")
            for reply in ("END", " end \n", '"end"', "`end`", "End.", "**end**", "\ufeffend\r\n", "- end")
        ),
        ("```text\nstep   ne\n```", "step NE"),
        ("The temple is near.\nSo I walk.\n\nMove: `step NE`.", "step NE"),
        ("end\nstep NE\n**Final answer:** end", "end"),
        ("step NE (to plain [1, -1], leaves 3 movement)", "step NE"),
        ("land [\N{MINUS SIGN}1, 2]", "land -1 2"),
        ("land 1 2", "land 1 2"),
        ("Card Gods Victory", "card gods_victory"),
        ("NE strike boss-1", "ne, strike boss_1"),
    ],
)
def test_a_sloppy_reply_is_read_as_the_clean_one(reply, move):
    assert read_move(reply, LEGAL) == move


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("", "not a legal move"),
        ("stpe NE", "did you mean 'step NE'"),
        ("step SE", r"not a legal move now\.$"),
        ("do not end", "not a legal move"),
        ("step NE, end", "not a legal move"),
        ("step NE\nend", "more than one move: 'step NE' and 'end'"),
        pytest.param("end" + " " * MAX_REPLY, "characters long", id="long"),
    ],
)
def test_any_other_reply_is_told_why(reply, message):
    with pytest.raises(IllegalMoveError, match=message):
        read_move(reply, LEGAL, ["step SE"])


def test_moves_that_read_alike_need_their_exact_text():
    assert read_move("go orc_2", ["go orc2", "go orc_2"]) == "go orc_2"
    with pytest.raises(IllegalMoveError, match="more than one"):
        read_move("go orc 2", ["go orc2", "go orc_2"])


@pytest.mark.parametrize("name", [FOR_GOD, RAID, CULT])
def test_it_is_a_gymnasium_environment(name):
    check_env(gymnasium.make(name, render_mode="ansi"))
    envs = gymnasium.make_vec(name, 2, vectorization_mode="sync")
    _, infos = envs.reset(seed=0)
    assert not envs.step([moves[0] for moves in infos["legal_moves"]])[-1]["illegal_move"].any()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (FOR_GOD, {"classes": "pick", "rules": {"max_rounds": 8}}),
        (RAID, {"allies": "random", "seat": 3}),
        (CULT, {"rules": {"clock": {"max_decisions": 100}}}),
    ],
)
def test_it_plays_the_one_seat_environments_game_to_its_end(name, options):
    env, plain = (gymnasium.make(each, **options) for each in (name, name.replace("Text", "")))
    (view, info), luck, is_over = env.reset(seed=1), random.Random(0), False
    plain.reset(seed=1)
    while not is_over:
        assert view in env.observation_space
        assert np.array_equal(info["action_mask"], plain.unwrapped.action_masks())
        assert len(info["legal_moves"]) == info["action_mask"].sum()
        if name != RAID:
            assert all(re.search(rf"(?m)^{move}( \(|$)", view) for move in info["legal_moves"])
        view, *results, info = env.step(move := luck.choice(info["legal_moves"]))
        assert results == list(plain.step(move)[1:4])
        is_over = any(results[1:])
    assert ("# Legal moves" in view, info["legal_moves"]) == (False, ())
    with pytest.raises(ResetNeeded):
        env.step("end")


def test_an_illegal_reply_changes_nothing_until_there_are_too_many():
    env = gymnasium.make(FOR_GOD, max_illegal=2)
    first, _ = env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    view, reward, terminated, _, info = env.step("fly \x1b[2J \N{SNOWMAN}")
    assert (reward, terminated, info["illegal_move"]) == (0, False, True)
    assert view.startswith(first.rpartition("\n")[0]) and info["error"] in view and view in env.observation_space
    assert env.step("End.")[0] == twin.step("end")[0]
    assert [env.step("fly")[1:3] for _ in range(2)] == [(0, False), (pytest.approx(-1 / 3), True)]


def test_the_rules_are_those_of_the_ruleset_and_can_be_kept_apart():
    rules = {"skills": {"meteor": {"cost": 7}}, "max_rounds": 33}
    env = gymnasium.make(FOR_GOD, rules=rules, players=3, classes=["mage"] * 3, show_rules=False)
    view, text = env.reset(seed=0)[0], env.rules_text()
    assert "after round 33" in text and "Costs 7 INT" in text
    assert "Shuriken" not in text and "# Rules" not in view


def test_for_gods_view_is_the_same_whatever_is_hidden():
    game, bot = Game(4, seed=2), find_agent("rusher")
    for move in range(400):
        if game.over:
            break
        if move % 4 == 0:
            seat = game.to_act
            one, other = game, game.imagine(seat, move + 1)
            assert [*rules_of(one, seat), *position_of(one, seat), *menu_of(one)] == [
                *rules_of(other, seat),
                *position_of(other, seat),
                *menu_of(other),
            ]
        game.play(bot.move(game, seed=move))
    assert game.round > 3


def test_for_gods_news_names_only_the_seats_own_draws():
    env = gymnasium.make(FOR_GOD, seat=0, opponents="rusher", show_rules=False, rules={"deck": {"draw_every": 1}})
    news = " ".join(view.partition("# Now")[0] for view, _ in episode(env, 0, 60))
    draws = re.findall(r"(?:^|\. |\n)p(\d) (?:[^.]* )?draws (\w+)", news)
    assert {seat for seat, word in draws if word[0].isupper()} == {"0"}
    assert {seat for seat, _ in draws} == set("0123")
    assert "go sword" not in news


def test_the_cults_view_is_the_same_whatever_is_hidden_and_news_of_home_waits():
    env, unseen = gymnasium.make(CULT, show_rules=False), []
    env.reset(seed=4)
    narrator, move = Narrator(env.game), "depart marsh"
    for seed in range(100):
        view, *_, info = env.step(move)
        unseen += [line.text for line in narrator.step(env.replay().actions[-1]) if line.unseen]
        if not is_away(narrator.game.state):
            break
        guess = copy.copy(env)
        guess._narrator = Narrator(narrator.game.resample(seed))
        assert "\n".join([*guess._position(), "", "# Legal moves", *guess._menu(env._legal)]) in view
        assert not any(text in view for text in unseen)
        move = "go_home" if unseen and "go_home" in info["legal_moves"] else info["legal_moves"][-1]
    assert unseen and all(text in view for text in unseen)


def test_the_raids_view_has_no_threat_timer_or_name():
    env, hazards = gymnasium.make(RAID, show_rules=False), 0
    for view, _ in episode(env, 0, 60):
        fights = env.seat_env.raid.fights
        other = np.frombuffer(bytearray(fights.records), fights.records.dtype)
        other["enemies"]["threat"] = other["enemies"]["due"] = other["schedule"]["due"] = other["schedule"]["seed"] = 1
        assert "\n".join(raid_text.position_of(other[0], 1)) in view
        assert not set(env.seat_env.raid.opening.boss.encounter.patterns) & set(re.findall(r"\w+", view))
        hazards += "Hazard (" in view
    assert hazards


@pytest.mark.parametrize(("name", "game"), [(FOR_GOD, "forgod"), (RAID, "raid"), (CULT, "cult")])
def test_an_agent_replies_in_text(name, game):
    env, agent = gymnasium.make(name), load_agent("champion", game)
    _, info = env.reset(seed=0)
    for seed in range(3):
        reply = agent.act(env, seed)
        assert reply in info["legal_moves"]
        assert reply == env.text_of(agent.move(env, seed))
        *_, info = env.step(reply)
    assert agent.act([env], 0) == [agent.act(env, 0)]


def test_its_opponents_can_be_swapped():
    env = gymnasium.make(FOR_GOD, opponents="rusher")
    env.configure(opponents="pilgrim")
    env.reset(seed=0)
    assert set(env.replay().agents) == {"learner", "pilgrim"}


def test_the_other_environments_take_a_move_as_text():
    env = forgod_v0.env()
    env.reset(seed=0)
    with pytest.raises(IllegalMoveError):
        env.step("take_sword")
    env.step("End.")
    assert env.unwrapped.game.actions == bytes([0])
