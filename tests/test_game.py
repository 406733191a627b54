import copy
import pickle
import random

import numpy as np
import pytest

from forgod_env import BadInputError, Event, Game, IllegalMoveError
from forgod_env.engine.actions import ACTIONS
from forgod_env.notation import ACTION_NAMES, move_texts
from forgod_env.scenario import load_scenario, snapshot
from worlds import lively_move, lively_play

NEIGHBOURS = [{"class": "warrior", "at": [3, 0]}, {"class": "rogue", "at": [4, 0]}, {"class": "mage", "at": [2, 0]}]


def finish(game, seed):
    *_, game = lively_play(game, seed, moves=400)
    return snapshot(game)


def test_the_same_seed_gives_the_same_game():
    assert finish(Game(seed=5), 0) == finish(Game(seed=5), 0) != finish(Game(seed=6), 0)


def test_every_action_has_a_name_of_its_own():
    assert len(set(ACTION_NAMES)) == len(set(move_texts(6, 2))) == ACTIONS


def test_text_names_seats_and_the_index_counts_from_the_acting_seat():
    games = [load_scenario({"heroes": NEIGHBOURS, "turn": turn}).position() for turn in (0, 2)]
    actions = [dict(zip(game.legal(), game.legal_actions(), strict=True)) for game in games]
    assert actions[0]["attack p1"] == actions[1]["attack p0"] == ACTION_NAMES.index("attack +1")


@pytest.mark.parametrize("move", ["attack p1", "  Attack   P1 ", np.int32(ACTION_NAMES.index("attack +1"))])
def test_a_move_is_text_in_any_case_or_an_index(move):
    game = load_scenario({"heroes": NEIGHBOURS}).position()
    game.play(move)
    assert game.state.heroes[1].hp == 18


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("step E", "'step E' is illegal for p0, whose moves are: end, attack p1"),
        ("attack p0", "'attack p0' is illegal"),
        ("atack p1", "did you mean 'attack p1'"),
        ("stp E", "did you mean 'step E'"),
        (1, r"action 1 \(step E\) is illegal"),
        (-1, "action -1 is illegal"),
        (2**70, "is illegal"),
    ],
)
def test_an_illegal_move_is_named_and_changes_nothing(move, message):
    game = load_scenario({"heroes": NEIGHBOURS}).position()
    before = snapshot(game)
    with pytest.raises(IllegalMoveError, match=message):
        game.play(move)
    assert snapshot(game) == before


def test_a_game_that_is_over_takes_no_move():
    game = Game(3, {"max_rounds": 1})
    for _ in range(3):
        game.play("end")
    assert (game.over, game.to_act, game.legal(), game.ending, game.winners) == (True, None, [], None, [])
    assert game.rewards == [0, 0, 0]
    assert not game.mask().any()
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play("end")


def test_a_shared_win_sums_to_zero():
    holder = {"class": "mage", "at": [1, 0], "corruption": 1, "corruption_on": "int"}
    heroes = [holder, {"class": "rogue", "demon": 2}, {"class": "rogue", "demon": 2}, {"class": "rogue"}]
    game = load_scenario({"heroes": heroes, "sword": "p0", "movement": 3, "play": ["step W"]}).start()
    assert (game.ending, game.winners) == ("demon", [1, 2])
    assert game.rewards == pytest.approx([-1 / 3, 1 / 3, 1 / 3, -1 / 3])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 2}, "from 3 to 6"),
        ({"players": 4.0}, "whole number"),
        ({"seed": -1}, "0 or more"),
        ({"classes": 5}, "a list of 4 classes"),
        ({"classes": ["mage"] * 3}, "a list of 4 classes"),
        ({"classes": ["mage", "mage", "mage", "rouge"]}, "did you mean 'rogue'"),
        ({"rules": {"max_round": 3}}, "did you mean 'max_rounds'"),
    ],
)
def test_a_bad_argument_is_explained(arguments, message):
    with pytest.raises(BadInputError, match=message):
        Game(**arguments)


def test_classes_are_given_drawn_or_picked():
    def classes(game):
        return [hero["class"] for hero in snapshot(game)["heroes"]]

    assert classes(Game(3, classes=["mage", "Mage", "warrior"])) == ["mage", "mage", "warrior"]
    assert {classes(Game(3, seed=seed))[0] for seed in range(20)} == {"warrior", "rogue", "mage"}
    game = Game(3, classes="pick")
    for seat, name in enumerate(["rogue", "warrior", "mage"]):
        assert (game.to_act, game.legal()) == (seat, ["class warrior", "class rogue", "class mage"])
        game.play(f"class {name}")
    assert (classes(game), game.to_act, game.round) == (["rogue", "warrior", "mage"], 0, 1)


def test_a_random_rogue_starts_and_the_order_goes_on_by_seat():
    def orders(classes):
        return {tuple(snapshot(Game(4, seed=seed, classes=classes))["order"]) for seed in range(40)}

    assert orders(["mage", "rogue", "mage", "rogue"]) == {(1, 2, 3, 0), (3, 0, 1, 2)}
    assert len(orders(["mage"] * 4)) == 4


def test_everyone_starts_holy_at_home_with_full_hp_and_one_card():
    heroes = snapshot(Game(6, classes=["rogue"] * 4 + ["warrior", "mage"]))["heroes"]
    assert [hero["at"] for hero in heroes] == [[-1, 1], [0, 1], [-1, 2], [-2, 1], [0, -1], [1, -1]]
    assert [(h["hp"], h["corruption"], len(h["cards"])) for h in heroes] == [
        (hp, 0, 1) for hp in (20, 20, 20, 20, 30, 20)
    ]


def test_the_sword_is_hidden_on_any_walkable_tile_but_the_temple():
    tiles = {int(Game(3, seed=seed).state.sword.tile) for seed in range(2500)}
    assert len(tiles) == 176
    assert Game().rules[0].board.temple not in tiles


def test_the_dice_and_the_shuffle_are_fair():
    games = [Game(3, seed=seed, classes=["mage"] * 3) for seed in range(3600)]
    movement = np.bincount([game.state.heroes[game.to_act].movement - 4 for game in games])
    expected = 100 * (6 - abs(np.arange(11) - 5))
    assert ((movement - expected) ** 2 / expected).sum() < 29.6  # Chi-squared, 10 degrees of freedom, p = 0.001.
    dealt, expected = (
        sum(game.state.heroes[0].cards.astype(int) for game in games),
        100 * Game().rules[0].cards["copies"],
    )
    kinds = expected > 0
    assert not dealt[~kinds].any()
    assert ((dealt - expected)[kinds] ** 2 / expected[kinds]).sum() < 42.3  # Likewise, with 18.


def test_games_that_have_diverged_keep_meeting_the_same_luck():
    def movement_rolls(move_of):
        game = Game(3, {"max_rounds": 4}, seed=3, classes=["mage"] * 3, record=True)
        while not game.over:
            game.play(move_of(game))
        rounds = np.cumsum([happening.event == Event.ROUND for happening in game.events])
        return {(n, h.seat): h.amount for n, h in zip(rounds, game.events, strict=True) if h.event == Event.TURN}

    rng = random.Random(0)
    assert movement_rolls(lambda game: "end") == movement_rolls(lambda game: lively_move(game, rng))


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_duplicate_made_in_mid_prompt_is_independent_and_plays_on_alike(duplicate):
    game = load_scenario({"heroes": NEIGHBOURS, "rules": "open_sword", "play": ["throw p1"]}).start(record=True)
    twin, before = duplicate(game), snapshot(game)
    result = finish(twin, 1)
    assert snapshot(game) == before
    assert finish(game, 1) == result
    assert game.events == twin.events
