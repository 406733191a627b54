"""Whole games as text. After an intended change of behaviour, `make golden` rewrites them, and the diff shows it."""

import os
import random
from pathlib import Path

import pytest

from forgod_env import Event, Game
from forgod_env.observations import VECTOR
from forgod_env.render import narrate, render_text
from forgod_env.scenario import load_scenario, snapshot
from worlds import crowded_position, lively_move

GOLDEN = Path(__file__).with_name("golden")
MOVES = 260


def crowd(seed, players):
    return load_scenario(snapshot(crowded_position(seed, players))).position(record=True)


GAMES = {
    "three_from_the_start": lambda: Game(3, {"max_rounds": 10}, seed=1, record=True),
    "six_pick_their_classes": lambda: Game(6, {"max_rounds": 5}, seed=2, classes="pick", record=True),
    "crowd_of_3": lambda: crowd(0, 3),
    "crowd_of_4": lambda: crowd(8, 4),
    "crowd_of_5": lambda: crowd(22, 5),
    "crowd_of_6": lambda: crowd(8, 6),
}


def play_through(game):
    """Each decision with its legal moves, a checksum of its observation, and what came of it."""
    rng, told = random.Random(0), 0
    lines = [render_text(game, reveal=True), ""]
    for _ in range(MOVES):
        lines += [f"    {narrate(game, event)}" for event in game.events[told:]]
        if game.over:
            break
        move, told = lively_move(game, rng), len(game.events)
        seen = sum(place * round(value * 997) for place, value in enumerate(VECTOR(game, game.to_act).tolist(), 1))
        lines.append(f"p{game.to_act}: {move}  [sees {seen % 9973}; may {', '.join(game.legal())}]")
        game.play(move)
    return "\n".join([*lines, "", render_text(game, reveal=True), ""])


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_plays_as_it_always_has(name):
    text, file = play_through(GAMES[name]()), GOLDEN / f"{name}.txt"
    if os.environ.get("FORGOD_REWRITE_GOLDEN"):
        file.write_text(text)
    assert text.splitlines() == file.read_text().splitlines()


def test_the_golden_games_show_every_event():
    games = [make() for make in GAMES.values()]
    for game in games:
        play_through(game)
    assert {happening.event for game in games for happening in game.events} == set(Event)
