"""A seat's view holds nothing hidden, and `imagine` changes only what is."""

import random
from collections import Counter

import pytest

from forgod_agents import BOTS, Bot, Planner
from forgod_env import Game
from forgod_env.observations import VECTOR
from forgod_env.render import render_text
from forgod_env.scenario import snapshot
from worlds import crowded_position, lively_play, with_other_secrets


def what_reaches(seat, game):
    choices = [Bot.named(name).move(game, seed=7) for name in BOTS] if seat == game.to_act else []
    return VECTOR(game, seat).tobytes(), game.mask(seat).tobytes(), render_text(game, seat), render_text(game), choices


@pytest.mark.parametrize("seed", range(12))
def test_what_a_seat_cannot_know_changes_neither_its_observation_nor_its_mask_nor_a_bots_choice(seed):
    rng, changed = random.Random(seed), 0
    for game in lively_play(crowded_position(seed, 3 + seed % 4), seed, moves=30):
        for seat in {game.to_act or 0, rng.randrange(game.players)}:
            for other in (with_other_secrets(game, seat, rng), game.imagine(seat, rng.getrandbits(32))):
                assert what_reaches(seat, other) == what_reaches(seat, game)
                changed += snapshot(other)["deck"] != snapshot(game)["deck"]
    assert changed


def test_what_a_seat_cannot_know_changes_no_plan_though_the_planners_own_seed_does():
    rng, planner, swayed = random.Random(0), Planner(32), 0
    for seed in range(8):
        for game in lively_play(crowded_position(seed, 3 + seed % 4), seed, moves=10):
            if not game.over:
                plan = planner.plan(game, seed=7)
                assert planner.plan(with_other_secrets(game, game.to_act, rng), seed=7) == plan
                swayed += planner.plan(game, seed=8) != plan
    assert swayed > 5


@pytest.mark.parametrize("seed", range(8))
def test_a_view_is_the_same_whatever_is_hidden(seed):
    for game in lively_play(crowded_position(seed, 3 + seed % 4), seed, moves=100):
        for seat in range(game.players):
            assert game.imagine(seat, seed + 1).view(seat).tobytes() == game.view(seat).tobytes()


def test_an_imagined_game_has_every_card_and_its_own_secrets():
    game = Game(players=4, seed=1)
    positions = [snapshot(game.imagine(0, seed)) for seed in range(20)]
    cards = [
        Counter([*p["deck"], *(c for hero in p["heroes"] for c in hero["cards"])]) for p in [snapshot(game), *positions]
    ]
    assert all(count == cards[0] for count in cards)
    for secret in (lambda p: p["seed"], lambda p: p["sword"], lambda p: p["deck"], lambda p: p["heroes"][1]["cards"]):
        assert len({str(secret(position)) for position in positions}) > 3
