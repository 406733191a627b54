"""Pictures show every piece without colour, keep secrets, and reach arrays, windows and notebooks."""

import io
import pickle
import subprocess
import sys
from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from forgod_agents.one_seat import OneSeatEnv, OneSeatVectorEnv
from forgod_env import Game, forgod_v0
from forgod_env.render import display, render_text, window
from forgod_env.render.picture import SIZE, render_picture
from forgod_env.scenario import load_scenario
from worlds import crowded_position, lively_play

WIDTH, HEIGHT = SIZE
#: The board alone, without the words round it.
BOARD = (0, 48, 720, 668)
HERE = [3, 0]


def staged(mage=None, rogue=None, **table):
    heroes = [{"class": "warrior"}, {"class": "mage"} | (mage or {}), {"class": "rogue"} | (rogue or {})]
    return load_scenario({"heroes": heroes, "sword": [5, 0], **table}).start()


def pixels(*arguments, **options):
    return render_picture(*arguments, **options).tobytes()


@pytest.fixture
def no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.quit()


@pytest.fixture
def screen(monkeypatch, no_screen):
    monkeypatch.setattr(window, "_BLIND_DRIVERS", ())
    monkeypatch.setitem(display.RENDERING, "render_fps", 1000)


def test_pieces_differ_in_grey_even_where_they_share_a_tile():
    corrupt = {"at": HERE, "corruption": 1, "corruption_on": "int"}
    games = [
        staged(),
        staged(monsters={"troll": {"hp": 7}}),
        staged(monsters={"troll": {"hp": 0}}),
        staged(sword=HERE, sword_public=True),
        staged(mage={"at": HERE}),
        staged(mage=corrupt),
        staged(mage=corrupt, sword="p1"),
        staged(mage={"clone": HERE}),
        staged(mage={"hp": 0, "corpse": HERE}),
        staged(rogue={"traps": [HERE]}),
        staged(rogue={"at": HERE}),
        staged(rogue={"at": HERE, "traps": [HERE]}),
        staged(mage={"clone": HERE}, rogue={"traps": [HERE]}),
    ]
    greys = [np.array(render_picture(game).crop(BOARD).convert("L"), int) for game in games]
    assert min((abs(one - other) > 50).sum() for one, other in combinations(greys, 2)) > 25


def test_a_picture_shows_a_hand_and_the_sword_only_to_those_who_know_them():
    knower = {"knows_sword": True, "cards": ["betrayal"]}
    game = staged(knower)
    for other in staged(knower | {"cards": ["temptation"]}), staged(knower, sword=HERE):
        assert [pixels(game, seat) == pixels(other, seat) for seat in (None, 0, 1, 2)] == [True, True, False, True]
        assert pixels(game, reveal=True) != pixels(other, reveal=True)


def test_every_kind_of_moment_can_be_drawn_at_one_size():
    games = [Game(6, classes="pick"), staged(phase="over"), staged(phase="over", ending="angel", winners=[0, 2])]
    assert {render_picture(game).size for game in games} == {SIZE}
    for game in lively_play(crowded_position(0, 6), 0, moves=30):
        assert render_picture(game, reveal=True).size == SIZE


def test_a_notebook_is_given_the_public_picture():
    assert Image.open(io.BytesIO(Game()._repr_png_())).tobytes() == pixels(Game())


def test_rgb_array_is_the_public_picture_in_pettingzoo_and_the_learner_s_in_gymnasium():
    everyone, alone = forgod_v0.env(render_mode="rgb_array"), OneSeatEnv(seat=2, render_mode="rgb_array")
    for env, seat in (everyone, None), (alone, 2):
        env.reset(seed=0)
        env.render()[:] = 0  # A frame is the caller's own.
        assert (env.render().shape, env.render().tobytes()) == ((HEIGHT, WIDTH, 3), pixels(env.game, seat))


def test_a_vector_environment_gives_a_frame_for_each_game():
    env = OneSeatVectorEnv(2, seat=1, render_mode="rgb_array")
    env.reset(seed=0)
    assert [frame.tobytes() for frame in env.render()] == [pixels(env.game(index), 1) for index in range(2)]


def test_human_prints_text_where_there_is_no_screen(no_screen, capsys):
    env = forgod_v0.env(render_mode="human")
    env.reset(seed=0)
    assert capsys.readouterr().out == render_text(env.game) + "\n"


def test_human_names_the_extra_that_a_window_needs(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygame", None)
    with pytest.warns(UserWarning, match=r"pip install '.\[window\]'"):
        forgod_v0.env(render_mode="human").reset()
    assert "Round 1" in capsys.readouterr().out


def test_human_shows_each_step_in_a_window_until_that_one_is_closed(screen, capsys):
    envs = [forgod_v0.env(render_mode="human") for _ in range(2)]
    for env in envs:
        env.reset(seed=0)
    kept, closed = (env._display._window for env in envs)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=closed._window))
    for env in 2 * envs:
        env.step(0)
    assert pygame.image.tobytes(kept._window.get_surface(), "RGB") == pixels(envs[0].game)
    assert (kept._is_open, closed._is_open, capsys.readouterr().out) == (True, False, "")
    pickle.dumps(envs[0])
    for env in envs:
        env.close()
    assert not kept._is_open


def test_drawing_libraries_are_imported_only_to_draw():
    code = (
        "import sys, forgod_env.forgod_v0, forgod_agents.one_seat; sys.exit(bool({'PIL', 'pygame'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
