"""The published figures of the default game, worked out by the engine's own functions and tables."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from forgod_env.engine.chance import Purpose, roll
from forgod_env.engine.events import Log
from forgod_env.engine.monsters import abilities_used, monster_phase, monster_sum, roll_monster_dice
from forgod_env.engine.rules import NO_WAY, ONTO, Traveller
from forgod_env.engine.setup import empty_table
from forgod_env.engine.tables import compile_rules
from forgod_env.game import Game
from forgod_env.names import Card, HeroClass, Monster, Terrain
from forgod_env.ruleset import load_ruleset

RULES = compile_rules(load_ruleset())[0]
BOARD = RULES.board
WALKABLE = np.flatnonzero(BOARD.terrain >= Terrain.PLAIN)

ROLLS = 46_656
#: How many of the rolls of 6d6 show each set of faces, here highest first so that the engine has to sort them.
HANDS = Counter(tuple(sorted(faces, reverse=True)) for faces in product(range(1, 7), repeat=6))

#: Mean sum, the effect's chance, the revival's chance, numbered tiles.
FIGURES = {
    Monster.HARPY: (6.726, 0.4907, 0.2184, 3),
    Monster.GRINDYLOW: (6.145, 0.4174, 0.2248, 3),
    Monster.LICH: (14.274, 0.5093, 0.1809, 4),
    Monster.TROLL: (7.000, None, 0.2614, 5),
    Monster.HYDRA: (14.000, 0.4127, 0.2614, 3),
    Monster.GOLEM: (10.344, 0.2632, 0.2632, 4),
    Monster.BALROG: (21.000, None, 0.2794, 3),
}
each_monster = pytest.mark.parametrize("monster", Monster, ids=Monster.words())


def game_about_to_roll(faces):
    game = empty_table(RULES, list(HeroClass))[0]
    game.chance.fixed[: len(faces)] = faces[::-1]
    game.chance.fixed_count = len(faces)
    return game


@pytest.fixture(scope="module")
def sums():
    """For each monster, how many rolls give each sum."""
    counts = {monster: Counter() for monster in Monster}
    for faces, rolls in HANDS.items():
        dice = roll_monster_dice(game_about_to_roll(faces))
        for monster in Monster:
            counts[monster][monster_sum(RULES.monsters[monster], dice)] += rolls
    return counts


@pytest.fixture(scope="module")
def revivals():
    """For each monster, how many rolls revive it in a monster phase."""
    counts = np.zeros(len(Monster), int)
    log = Log.zeros()[0]
    for faces, rolls in HANDS.items():
        game = game_about_to_roll(faces)
        game.monster_hp[:] = 0
        monster_phase(game, RULES, log)
        counts += rolls * (game.monster_hp[: len(Monster)] > 0)
    return counts


@each_monster
def test_mean_sum(sums, monster):
    assert sums[monster].total() == ROLLS
    mean = sum(total * rolls for total, rolls in sums[monster].items()) / ROLLS
    assert round(mean, 3) == FIGURES[monster][0]


@pytest.mark.parametrize("monster", [monster for monster in Monster if FIGURES[monster][1]], ids=lambda m: m.word)
def test_chance_of_effect(sums, monster):
    hits = sum(rolls for total, rolls in sums[monster].items() if abilities_used(Game().state, RULES, monster, total))
    assert round(hits / ROLLS, 4) == FIGURES[monster][1]


@each_monster
def test_chance_of_revival(revivals, monster):
    assert round(revivals[monster] / ROLLS, 4) == FIGURES[monster][2]


@each_monster
def test_revival_threshold_gives_the_chance_nearest_one_in_four(sums, monster):
    def chance(threshold):
        return sum(rolls for total, rolls in sums[monster].items() if total >= threshold) / ROLLS

    assert RULES.monsters[monster].revives_at == min(sums[monster], key=lambda at: abs(chance(at) - 1 / 4))


@each_monster
def test_numbered_tiles(monster):
    assert RULES.monsters[monster].numbered_count == FIGURES[monster][3]


def test_a_die_shows_each_face_equally_often():
    game = game_about_to_roll(())
    faces = Counter(roll(game, Purpose.TRAINING, 0, index) for index in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 1000) < 120 for count in faces.values())  # Four standard deviations.


def test_board_has_265_tiles_of_which_177_are_walkable():
    assert np.count_nonzero(BOARD.terrain != Terrain.VOID) == 265
    assert len(WALKABLE) == 177


def test_landmarks_and_lairs_are_where_the_rules_say():
    tiles = [BOARD.temple, BOARD.castle, *(RULES.monsters[monster].lair for monster in Monster)]
    places = [(0, 0), (0, -8), (7, -3), (-7, 3), (6, 3), (-6, 8), (-7, -2), (7, -8), (0, 8)]
    assert [(BOARD.q[tile], BOARD.r[tile]) for tile in tiles] == places


def test_cheapest_walk_from_temple_to_castle_costs_30_and_crosses_one_fire_tile():
    way = BOARD.way[:, BOARD.temple, ONTO + BOARD.castle]
    assert way[Traveller.FIREPROOF] == 30
    assert way[Traveller.BURNS] == 30 + RULES.fire_damage


def test_every_walkable_tile_can_be_reached():
    assert (BOARD.way[Traveller.BURNS, BOARD.temple, ONTO + WALKABLE] < NO_WAY).all()


def test_sword_can_be_hidden_on_every_walkable_tile_but_the_temple():
    assert sorted(BOARD.hideouts[: BOARD.hideout_count]) == [tile for tile in WALKABLE if tile != BOARD.temple]


def test_deck_has_two_of_each_card_but_one_growth_and_one_draw_the_sword():
    copies = {card: RULES.cards[card].copies for card in Card}
    assert copies == dict.fromkeys(Card, 2) | {Card.GROWTH: 1, Card.DRAW_SWORD: 1}
    assert sum(copies.values()) == 36
