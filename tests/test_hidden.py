"""A seat's view holds nothing hidden, and `imagine` changes only what is."""

import random
from collections import Counter

import pytest

from forgod_agents import BOTS, Bot, Planner
from forgod_env import Game
from forgod_env.names import Card
from forgod_env.observations import VECTOR
from forgod_env.render import render_text
from forgod_env.scenario import load_scenario, snapshot
from worlds import crowded_position, lively_play


def with_other_secrets(game, seat, rng):
    """The position with all that rules.md hides from the seat changed. It uses none of the engine's own concealing."""
    position = snapshot(game) | {"seed": rng.getrandbits(64), "rolls": [rng.randint(1, 6) for _ in range(9)]}
    hands = [hero["cards"] for other, hero in enumerate(position["heroes"]) if other != seat]
    for demon in (False, True):
        piles = [*hands, position["deck"]]
        places = [
            (pile, n) for pile in piles for n, c in enumerate(pile) if (Card.of(c) >= Card.CIRCLE_TRIBUTE) == demon
        ]
        for (pile, n), card in zip(places, rng.sample([pile[n] for pile, n in places], len(places)), strict=True):
            pile[n] = card
    rng.shuffle(position["deck"])
    if position["turn"] != seat:
        position["deeds"] = []
    if not position["sword_public"] and not position["heroes"][seat]["knows_sword"]:
        position["sword"] = position["heroes"][seat]["at"] if game.state.heroes[seat].tile in WALKABLE else [3, 0]
    return load_scenario(position).position()


BOARD = Game().rules[0].board
WALKABLE = set(BOARD.hideouts[: BOARD.hideout_count].tolist())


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
