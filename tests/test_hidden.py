"""A seat's view holds nothing hidden, and `imagine` changes only what is."""

import random
from collections import Counter

import numpy as np
import pytest

from forgod_agents import BOTS, AgentError, Arena, Bot, Planner, Seating
from forgod_env import Game
from forgod_env.observations import FULL_STATE, VECTOR, Encoder
from forgod_env.render import render_text
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import snapshot
from forgod_eval.matches import play_match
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


class Spy:
    """Keeps all that it is handed, and what its own encoder is."""

    name = "spy"

    def __init__(self):
        self.luck, self.games = [], []
        self.encoder = Encoder("spy", (1,), ("nothing",), lambda games, *_: self.games.append(games.copy()))

    def decide(self, observations, masks, luck):
        self.luck += luck.tolist()
        return masks.argmax(axis=1)


def unmix(bits, counter):
    """The seed from which the engine's `mix` makes these bits."""
    for shift, factor in ((31, 0x94D049BB133111EB), (27, 0xBF58476D1CE4E5B9), (30, 1)):
        bits = (bits ^ bits >> shift ^ bits >> 2 * shift) * pow(factor, -1, 2**64) % 2**64
    return (bits - (counter + 1) * 0x9E3779B97F4A7C15) % 2**64


def test_undoing_a_batch_agents_luck_gives_its_own_and_neither_the_seed_nor_any_other_seats():
    spy, arena, only = Spy(), Arena(1, 3, load_ruleset()), np.zeros(1, int)
    seating = Seating([spy] * 3)
    arena.deal(only, np.array([123456789], np.uint64), seating.scripts(arena, only))
    opener = arena.to_act.item()
    seating.play(arena, only, only)
    sources = {unmix(int(spy.luck[0] * 2**53) << 11 | low, 0) for low in range(2**11)}
    table = arena.tables[0]
    assert [int(luck) in sources for luck in table.seat_luck[:3]] == [seat == opener for seat in range(3)]
    assert unmix(int(table.luck), 2**40) == 123456789  # The bots' luck would have led back.
    assert not {123456789, int(table.luck)} & (sources | {unmix(source, 2**40) for source in sources})


def test_an_agents_own_encoder_is_given_nothing_hidden():
    spy = Spy()
    play_match([spy, "pilgrim", "pilgrim"], games=3, seed=5)
    games = np.concatenate(spy.games)
    assert not games["chance"]["seed"].any()
    assert not games["deck"]["cards"].any()
    holders = games["heroes"]["cards"].any(axis=2)
    assert holders.any()
    assert (holders <= (np.arange(6) == games["to_act"][:, None])).all()


def test_no_agent_may_see_the_full_state():
    spy = Spy()
    spy.encoder = FULL_STATE
    with pytest.raises(AgentError, match="only what its seat knows"):
        play_match([spy, "pilgrim", "pilgrim"], games=1)
