"""What the `tactics` observation says of staged positions. tests/test_observations.py holds what all encoders share."""

from pathlib import Path

import pytest

from forgod_env.notation import ACTION_NAMES
from forgod_env.observations import TACTICS
from forgod_env.scenario import load_scenario, run_scenario


def seen(heroes, seat=0, **position):
    game = run_scenario(load_scenario({"heroes": heroes, **position})).game
    return dict(zip(TACTICS.names, TACTICS(game, seat).tolist(), strict=True))


def rogue(**facts):
    return {"class": "rogue", "at": [2, 0], "dice": {"dex": [3, 2]}} | facts


def test_a_rivals_hp_is_given_in_the_observers_blows():
    entries = seen(
        [
            rogue(),
            {"class": "mage", "hp": 5},
            {"class": "mage", "hp": 10},
            {"class": "warrior", "hp": 4, "iron_stance": True},
        ]
    )
    kills = [[entries[f"rivals.{n}.prey.{blow}_kills"] for blow in ("attack", "skill", "double")] for n in range(3)]
    assert kills == [[0, 1, 1], [0, 0, 1], [0, 0, 1]]


@pytest.mark.parametrize(("movement", "arrives"), [(5, 0), (6, 1)])
def test_a_journey_arrives_only_if_the_movement_left_covers_it(movement, arrives):
    entries = seen([rogue(), {"class": "mage", "at": [-3, 0]}, {"class": "warrior"}], movement=movement)
    assert (entries["situation.temple.arrives"], entries["situation.temple.there"]) == (arrives, 0)
    assert entries["directions.3.to_temple"] > 0 > entries["directions.0.to_temple"]


def test_a_direction_shows_the_first_figure_on_its_line():
    holder = {"class": "mage", "at": [5, 0], "corruption": 1, "corruption_on": "int"}
    entries = seen([rogue(), {"class": "warrior", "at": [6, 0]}, holder], sword="p2")
    assert [entries[f"directions.0.{name}"] for name in ("hero", "monster", "adjacent", "holds_sword")] == [1, 0, 0, 1]
    assert entries["directions.3.hero"] == 0


def test_a_hit_is_marked_as_a_deed_only_on_a_rival_that_serves_a_card_in_hand():
    entries = seen([rogue(cards=["village_raid"]), {"class": "mage", "at": [5, 0]}, {"class": "warrior"}])
    assert (entries["rivals.0.deed"], entries["rivals.1.deed"]) == (0, 1)


@pytest.mark.parametrize(("round_number", "shown"), [(3, False), (4, True)])
def test_in_the_truce_a_rival_is_neither_prey_nor_a_danger_and_its_trap_is_harmless(round_number, shown):
    heroes = [rogue(cards=["first_strike"]), rogue(at=[4, 0], hp=1, traps=[[3, 0]]), {"class": "warrior"}]
    entries = seen(heroes, rules={"truce": {"rounds": 3}}, round=round_number)
    names = [f"rivals.0.prey.{name}" for name in ("attack_kills", "skill_kills", "double_kills", "danger")]
    names += ["rivals.0.deed", "directions.0.hero", "directions.0.spot.hurts"]
    assert {entries[name] > 0 for name in names} == {shown}
    assert entries["rivals.0.prey.hp"] > 0


def test_each_aimed_move_names_the_thing_in_its_row():
    for group in TACTICS.groups:
        assert TACTICS.names[group.start].startswith(f"{group.name}.0.")
        for row in range(group.rows):
            assert len({ACTION_NAMES[verb + row].split(" ", 1)[1] for verb in group.verbs}) == 1


def test_the_page_names_every_entry():
    page = (Path(__file__).parents[1] / "docs/observations.md").read_text().partition("## `tactics`")[2]
    page = page.partition("## `features`")[0]
    words = {word for name in TACTICS.names if ".prompt." not in name for word in name.split(".") if not word.isdigit()}
    assert [word for word in words if f"`{word}`" not in page] == []
