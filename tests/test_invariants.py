"""What holds in every position, under every ruleset."""

import json
import random

import numba
import numpy as np
import pytest

from forgod_env import Batch, Game, IllegalMoveError
from forgod_env.engine.calls import fill_mask
from forgod_env.engine.events import LOG_SIZE, Event
from forgod_env.engine.state import NONE, NOWHERE, Phase, Question
from forgod_env.engine.tables import compile_rules
from forgod_env.names import Terrain
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, snapshot
from worlds import crowded_position, lively_move, lively_play, random_ruleset

PLAYERS = [3, 4, 5, 6]


def check_states(states, ruleset):
    """The invariants, for a whole array of games at once."""
    states = states[states["phase"] != Phase.SETUP]
    if not len(states):
        return
    rules, players = compile_rules(ruleset)[0], states["players"][0]
    heroes, deck = states["heroes"][:, :players], states["deck"]

    in_deck = np.where(np.arange(deck["cards"].shape[1]) < deck["left"][:, None], deck["cards"], -1)
    cards = (in_deck[:, :, None] == np.arange(len(rules.cards))).sum(axis=1)
    assert (cards + heroes["cards"].sum(axis=1) + deck["discards"] + deck["completed"] == rules.cards["copies"]).all()
    assert (heroes["hand_size"] == heroes["cards"] @ np.eye(2, dtype=int)[rules.cards["side"]]).all()
    assert (heroes["must_discard"] <= heroes["hand_size"].sum(axis=2)).all()

    tiles, alive = np.sort(heroes["tile"], axis=1), heroes["tile"] != NOWHERE
    assert ((tiles[:, 1:] != tiles[:, :-1]) | (tiles[:, 1:] == NOWHERE)).all(), "one hero a tile"
    assert (rules.board.terrain[heroes["tile"][alive]] >= Terrain.MOUNTAIN).all()

    most = rules.classes["max_hp"][heroes["hero_class"], heroes["dice"].sum(axis=3).max(axis=2)]
    assert ((heroes["hp"] >= 0) & (heroes["hp"] <= most) & ((heroes["hp"] > 0) == alive)).all()
    assert ((heroes["corpse"] == NOWHERE) == alive).all()
    assert ((heroes["dice"] >= 1) & (heroes["dice"] <= 6)).all()
    assert ((heroes["corruption"] >= 0) & (heroes["corruption"] <= rules.max_die)).all()
    for stock in (heroes["essence"], heroes["offerings"], heroes["faith"], heroes["demon"], heroes["movement"]):
        assert (stock >= 0).all()
    assert (states["monster_hp"] >= 0).all()
    assert ((states["sword"]["holder"] == NONE) != (states["sword"]["tile"] == NOWHERE)).all()
    assert (np.sort(states["order"][:, :players], axis=1) == np.arange(players)).all()
    assert ((states["legal_count"] > 0) == (states["phase"] != Phase.OVER)).all(), "the mask is never empty"


def check_mask(game):
    """Every masked-in move is accepted, and every other one is refused with the game unchanged."""
    before, mask = game.states.tobytes(), game.mask()
    assert mask.nonzero()[0].tolist() == game.legal_actions()
    for action in range(len(mask)):
        if mask[action]:
            game.copy().play(action)
        else:
            with pytest.raises(IllegalMoveError):
                game.play(action)
    assert game.states.tobytes() == before


def check_play(game, seed, moves):
    twin, states = game.copy(), []
    for number, (ours, theirs) in enumerate(
        zip(lively_play(game, seed, moves), lively_play(twin, seed, moves), strict=True)
    ):
        assert ours.states.tobytes() == theirs.states.tobytes(), "a copy plays on identically"
        states.append(ours.states.copy())
        if ours.state.prompt.question not in (Question.NOTHING, Question.DISCARD):
            assert len(ours.legal()) > 1, "a prompt with one answer is no move"
        if number % 12 == 0:
            check_mask(ours)
    check_states(np.concatenate(states), game.ruleset)


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="NumPy checks the bounds of uncompiled code")
def test_compiled_code_checks_bounds_in_these_tests():
    game = Game(seed=0)
    with pytest.raises(IndexError):
        fill_mask(game.states, game.to_act, np.zeros(game.legal_actions()[-1], np.int8))


def test_the_default_deck_has_36_cards():
    position = snapshot(Game(players=6))
    assert len(position["deck"]) + sum(len(hero["cards"]) for hero in position["heroes"]) == 36


@pytest.mark.parametrize("players", PLAYERS)
def test_invariants_hold_from_the_start(players):
    check_play(Game(players, seed=players, classes="pick"), players, moves=1500)


@pytest.mark.parametrize("seed", range(40))
def test_invariants_hold_in_a_crowd(seed):
    check_play(crowded_position(seed, PLAYERS[seed % 4]), seed, moves=150)


@pytest.mark.parametrize("seed", range(40))
def test_invariants_hold_under_random_rulesets(seed):
    check_play(crowded_position(seed, PLAYERS[seed % 4], random_ruleset(seed)), seed, moves=150)


@pytest.mark.parametrize("seed", range(100, 160))
def test_invariants_hold_over_many_games_under_random_rulesets(seed):
    ruleset = load_ruleset() if seed < 104 else random_ruleset(seed)
    batch = Batch(64, PLAYERS[seed % 4], ruleset, seed, classes=[None, "pick"][seed % 3 == 0], threads=1)
    for step in range(600):
        batch.step(batch.random_actions())
        if step % 40 == 0:
            check_states(batch.games, ruleset)
            assert np.abs(batch.observations).max() <= 1


@pytest.mark.parametrize("seed", range(60))
def test_a_turn_ends_even_for_a_hero_who_never_chooses_to_end_it(seed):
    free = {"skills": {skill: {"cost": 0, "cooldown": 0} for skill, _ in load_ruleset().skills}}
    game, rng = crowded_position(seed, 4, [None, free, random_ruleset(seed)][seed % 3]), random.Random(seed)
    for _ in range(5000):
        moves = [move for move in game.legal() if move != "end"]
        if not moves or (game.round, game.state.seat) != (1, 0):
            return
        game.play(rng.choice(moves))
    pytest.fail("the turn goes on")


@pytest.mark.parametrize("seed", range(30))
def test_any_position_is_saved_and_loaded_whole(seed):
    ruleset = random_ruleset(seed) if seed % 3 == 0 else None
    game = crowded_position(seed, PLAYERS[seed % 4], ruleset) if seed > 1 else Game(3, seed=seed, classes="pick")
    rng = random.Random(seed)
    for _ in range(80):
        saved = snapshot(game)
        loaded = load_scenario(json.loads(json.dumps(saved))).position()
        assert snapshot(loaded) == saved
        if game.over:
            break
        move = lively_move(game, rng)
        game.play(move)
        loaded.play(move)
        assert snapshot(loaded) == snapshot(game)


@pytest.mark.parametrize("rounds", [0, 99])
def test_no_move_harms_a_hero_or_a_clone_in_the_truce(rounds):
    harms, happened = {Event.HIT_HOLY, Event.HIT_CORRUPT, Event.HIT_CLONE, Event.TRAPPED, Event.KILL}, set()
    for seed in range(20):
        position = snapshot(crowded_position(seed, 6, {"truce": {"rounds": rounds}}))
        *_, game = lively_play(load_scenario(position).position(record=True), seed, moves=150)
        happened |= {happening.event for happening in game.events}
    assert happened & harms == (set() if rounds else harms)


def test_the_log_holds_the_most_events_that_one_move_can_cause():
    hoard = {"hp": 1, "offerings": {"circle": 99, "triangle": 0, "square": 0}}
    rules = {"board": {"map": ". . .\n. 1 2 .\n. 3 T 4 .\nC 5 6 .\nW R M"}, "loot": {"killer_percent": 100}}
    rules["monsters"] = dict.fromkeys(["harpy", "grindylow", "lich", "troll", "hydra", "golem"], hoard)
    heroes = [{"class": "mage", "at": [0, 0], "dice": {"int": [2, 1]}}, {"class": "rogue"}, {"class": "rogue"}]
    game = load_scenario({"rules": rules, "heroes": heroes, "play": ["burst"]}).start(record=True)
    assert game.state.heroes[0].offerings[0] == 6 * 99 < len(game.events) < LOG_SIZE
