"""The `features` observation: rules, bans and goals. tests/test_observations.py holds what all encoders share."""

import random
from pathlib import Path

import numpy as np
import pytest

from forgod_core.compiling.records import copy_records
from forgod_env import Game
from forgod_env.engine.bans import HEAL_BAN, bans_of
from forgod_env.engine.state import Goal
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Skill
from forgod_env.notation import ACTION_NAMES
from forgod_env.observations import ENCODERS, FEATURES
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario
from worlds import crowded_position, lively_play, random_ruleset, with_other_secrets

RIVALS = [{"class": "mage", "at": [5, 0]}, {"class": "warrior"}]


def entries(game, seat=0):
    return dict(zip(FEATURES.names, FEATURES(game, seat).tolist(), strict=True))


def staged(hero, rivals=RIVALS, **position):
    heroes = [{"class": "rogue", "at": [2, 0]} | hero, *rivals]
    return load_scenario({"heroes": heroes, "movement": 9, **position}).position()


def changed(before, after):
    return {name for name, _ in entries(before).items() ^ entries(after).items()}


def with_heroes(game, **columns):
    """A copy in which each of those fields has a value for each seat."""
    states = copy_records(game.states)
    for name, values in columns.items():
        states["heroes"][name][0, : game.players] = values
    return Game.resume(game.ruleset, states)


def card_row(word):
    names = [name.removeprefix("card ") for name in ACTION_NAMES if name.startswith("card ")]
    return f"cards.{[*names, 'angels_protection'].index(word)}"


@pytest.mark.parametrize("seed", range(24))
def test_under_random_rules_bans_and_goals_it_stays_in_bounds_and_an_empty_row_is_all_zeros(seed):
    rng, players, ruleset = np.random.default_rng(seed), 3 + seed % 4, random_ruleset(seed)
    bans = rng.integers(2 << HEAL_BAN, size=(2, players))
    roles = {"bans": bans[0] & bans[1], "goal": rng.choice(list(Goal), players), "ally": rng.integers(1, players)}
    starts = Game(players, ruleset, seed, classes="pick"), crowded_position(seed, players, ruleset)
    games = (game for start in starts for game in lively_play(with_heroes(start, **roles), seed, moves=100))
    seen = np.array([FEATURES(game, seat) for game in games for seat in range(players)])
    assert not [FEATURES.names[index] for index in np.flatnonzero(~(abs(seen) <= 1).all(axis=0))]
    for rows in (group.table(seen) for group in FEATURES.groups if group.masked):
        assert not rows[rows[:, :, 0] == 0].any()


@pytest.mark.parametrize("seed", range(6))
def test_what_a_seat_cannot_know_changes_nothing_in_it(seed):
    rng = random.Random(seed)
    for game in lively_play(crowded_position(seed, 3 + seed % 4), seed, moves=20):
        seat = game.to_act or 0
        assert entries(with_other_secrets(game, seat, rng), seat) == entries(game, seat)


@pytest.mark.parametrize("goal", list(Goal)[1:], ids=lambda goal: goal.word)
def test_a_rivals_goal_and_ally_show_in_no_observation_and_no_view(goal):
    game = staged({"faith": 9}, [RIVALS[0], RIVALS[1] | {"demon": 9}])  # So p1 is far behind for both endings.
    other = with_heroes(game, goal=[Goal.WIN, goal, goal], ally=[0, 2, 1])
    assert all(np.array_equal(encoder(game, 0), encoder(other, 0)) for encoder in ENCODERS.values())
    assert other.view(0).tobytes() == game.view(0).tobytes()
    assert other.imagine(0, 1).states.tobytes() == game.imagine(0, 1).states.tobytes()
    assert entries(other, 1) != entries(game, 1)


@pytest.mark.parametrize(
    ("goal", "behind", "shown"),
    [
        (Goal.WIN, 0, set()),
        (Goal.RUSH, 0, {"situation.goal.1"}),
        (Goal.HUNT, 0, {"situation.goal.7"}),
        (Goal.ALLY, 0, {"situation.goal.5", "rivals.1.ally"}),
        (Goal.KINGMAKER, 2, set()),
        (Goal.KINGMAKER, 3, {"situation.goal.5", "rivals.1.ally"}),
    ],
)
def test_a_seat_is_shown_the_goal_that_it_has_for_now(goal, behind, shown):
    game = staged({}, [RIVALS[0] | {"faith": behind}, RIVALS[1] | {"demon": 3}])
    assert changed(game, with_heroes(game, goal=[goal, 0, 0], ally=[2, 0, 0])) == shown


def ban_cases():
    for skill in Skill:
        yield skill.word, {"class": HeroClass(skill // CLASS_SKILLS).word}, f"situation.skills.{skill.value}.banned"
    yield from ((card.word, {"cards": [card.word]}, f"{card_row(card.word)}.banned") for card in Card)
    yield from ((monster.word, {}, f"monsters.{monster.value}.banned") for monster in Monster)
    for word, name in (("trade", "no_trading"), ("train", "no_training"), ("heal", "no_healing")):
        yield word, {}, f"situation.{name}"


def test_each_ban_shows_in_the_row_of_what_it_bans():
    assert [word for word, _, _ in ban_cases()] == list(bans_of())
    for word, hero, name in ban_cases():
        assert [entries(staged(hero | {"bans": bans}))[name] for bans in ([], [word])] == [0, 1], word


def test_the_game_as_written_has_no_changes():
    for hero_class in HeroClass.words():
        seen = entries(staged({"class": hero_class}))
        assert [name for name, value in seen.items() if value and ("changes." in name or "_change" in name)] == []


@pytest.mark.parametrize(
    ("change", "name", "direction"),
    [
        ("turn.movement_dice=3", "situation.changes.movement_dice", 1),
        ("turn.move_after_acting=true", "situation.changes.move_after_acting", 1),
        ("turn.attacks=2", "situation.changes.attacks", 1),
        ("training.cost_per_level=2", "situation.changes.training_cost", 1),
        ("terrain.fire.damage=4", "situation.changes.fire_damage", -1),
        ("terrain.village.heal_own=20", "situation.changes.healing", 1),
        ("castle.holy_entry_damage=5", "situation.changes.castle_damage", 1),
        ("corruption.max_die=3", "situation.changes.max_die", -1),
        ("revival.rounds=1", "situation.changes.revival_rounds", -1),
        ("loot.killer_percent=100", "situation.changes.killer_share", 1),
        ("deck.draw_every=4", "situation.changes.regular_draws", 1),
        ("truce.rounds=3", "situation.truce", 1),
        ("max_rounds=10", "situation.last_rounds", 1),
        ("cards.slay_demon_king.needs_faith=2", "situation.changes.ending_faith", -1),
        ("cards.betrayal.copies=6", "situation.changes.deck.1.share", 1),
        ("cards.gods_victory.faith=9", "situation.changes.deck.0.points.0", 1),
        ("cards.first_strike.demon=4", f"{card_row('first_strike')}.pays.1", 1),
        ("cards.first_strike.demon=4", "rivals.0.target.hit_pays.1", 1),
        ("cards.first_strike.draw=0", f"{card_row('first_strike')}.draws", -1),
        ("skills.backstab.cost=4", "situation.skills.7.cost_change", 1),
        ("skills.backstab.cooldown=1", "situation.skills.7.cooldown_change", -1),
        ("skills.shuriken.far_multiplier=3", "situation.skills.9.power_change", 1),
        ("monsters.harpy.hp=40", "monsters.0.target.hp", 1),
        ("monsters.harpy.offerings.square=5", "monsters.0.loot", 1),
        ("monsters.harpy.effect=false", "monsters.0.pushes", -1),
    ],
)
def test_a_changed_rule_moves_its_entry(change, name, direction):
    before, after = (
        entries(staged({"cards": ["first_strike"]}, rules=load_ruleset(None, changes).overrides()))[name]
        for changes in ([], [change])
    )
    assert np.sign(after - before) == direction


def test_cards_that_do_the_same_have_the_same_row():
    cards = ["circle_offering", "square_offering", "circle_tribute"]
    game = staged({"cards": cards, "offerings": {"circle": 2, "square": 2}})
    rows = FEATURES.groups[1].table(FEATURES(game, 0)[None])[0]
    circle, square, tribute = (rows[int(card_row(word).removeprefix("cards."))].tolist() for word in cards)
    assert circle == square != tribute
    assert rows.any(axis=1).sum() == len(cards)


def test_each_aimed_move_names_the_thing_in_its_row():
    for group in FEATURES.groups:
        assert FEATURES.names[group.start].startswith(f"{group.name}.0.")
        for row in range(group.aimed):
            assert len({ACTION_NAMES[verb + row].split(" ", 1)[1] for verb in group.verbs}) == 1


def test_the_page_names_every_entry():
    page = (Path(__file__).parents[1] / "docs/observations.md").read_text().partition("## `tactics`")[2]
    words = {word for name in FEATURES.names for word in name.split(".") if not word.isdigit()}
    assert sorted(word for word in words if f"`{word}`" not in page) == []
