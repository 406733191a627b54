import copy
import json
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forgod_core.errors import BadInputError
from forgod_core.files import parse_yaml
from forgod_core.rules.loading import MAX_CHAIN
from forgod_core.rules.overrides import changed_keys
from forgod_env import limits
from forgod_env.engine.tables import compile_rules
from forgod_env.names import Card, HeroClass, Monster, Skill, Terrain
from forgod_env.ruleset import Dice, Offerings, load_ruleset, variant_names
from forgod_eval.changes import value_text

DEFAULT = load_ruleset()
SMALL_MAP = """
  C . .
 . W M .
. R T . 7
 . . . .
  . . x
"""


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def with_map(text):
    return load_ruleset({"board": {"map": text}})


def mage_hp(table, parent=DEFAULT):
    return load_ruleset(parent, [f"classes.mage.max_hp={table}"])


def leaves(data, path=()):
    for key, value in data.items():
        if isinstance(value, dict):
            yield from leaves(value, (*path, str(key)))
        else:
            yield ".".join((*path, str(key))), value


def assert_round_trips(ruleset):
    for data in (ruleset.to_dict(), ruleset.overrides()):
        assert load_ruleset(data) == ruleset
        assert load_ruleset(json.loads(json.dumps(data))) == ruleset
    assert load_ruleset(parse_yaml(ruleset.to_yaml(), "printed")) == ruleset


# The default game


def test_the_default_board_is_the_prototypes():
    layout = DEFAULT.board.layout
    counts = Counter(layout.terrain.values())
    assert (layout.radius, layout.temple, layout.castle) == (9, (0, 0), (0, -8))
    assert counts.total() - counts[Terrain.VOID] == 265
    assert sum(count for terrain, count in counts.items() if terrain >= Terrain.PLAIN) == 177
    assert [layout.lairs[monster] for monster in Monster] == [
        (7, -3), (-7, 3), (6, 3), (-6, 8), (-7, -2), (7, -8), (0, 8),
    ]  # fmt: skip
    assert layout.villages[HeroClass.ROGUE] == [(-1, 1), (0, 1), (-1, 2)]
    assert list(layout.terrain) == sorted(layout.terrain, key=lambda at: at[::-1])


def test_the_default_deck_has_36_cards():
    assert sum(card.copies for _, card in DEFAULT.cards) == 36


@pytest.mark.parametrize(
    ("section", "names"), [("classes", HeroClass), ("skills", Skill), ("monsters", Monster), ("cards", Card)]
)
def test_sections_list_the_vocabulary_in_its_order(section, names):
    assert list(DEFAULT.to_dict()[section]) == names.words()


def test_offerings_and_dice_give_their_values_in_engine_order_with_the_higher_die_first():
    assert Offerings(triangle=2, square=300).values() == (0, 2, 300)
    assert Dice(dex=[2, 5], int=[3, 1]).values() == ((1, 1), (5, 2), (3, 1))


def test_loading_a_ruleset_imports_nothing_heavy():
    # A bare parent package, so that only the ruleset's own imports count.
    program = (
        "import importlib.util as u, sys; sys.modules['forgod_env'] = u.module_from_spec(u.find_spec('forgod_env'));"
        "import forgod_env.ruleset as r; r.load_ruleset(); print({'numba', 'numpy', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


# Overrides, variants and files


WITH_A_PAGE = "balanced", "mended"


def test_a_variant_changes_only_its_switch():
    assert {name: load_ruleset(name).overrides() for name in variant_names() if name not in WITH_A_PAGE} == {
        "default": {},
        "guarded_castle": {"castle": {"holy_entry_damage": 10}},
        "open_sword": {"sword": {"start": "castle"}},
    }


@pytest.mark.parametrize("name", WITH_A_PAGE)
def test_a_larger_variant_keeps_the_intent_and_its_page_names_every_key_that_it_changes(name):
    changes = changed_keys(load_ruleset().to_dict(), load_ruleset(name).to_dict())
    page = (Path(__file__).parents[1] / f"docs/{name}.md").read_text()
    rows = re.findall(r"^\| `([a-z_.]+)` \| ([^|]+) \| ([^|]+) \|", page, re.MULTILINE)
    assert sorted(rows) == sorted((key, *map(value_text, values)) for key, values in changes.items())
    assert not any(key.startswith("intent") for key in changes)


def test_maps_merge_and_lists_replace():
    changes = {"monsters": {"lich": {"dice": [1], "offerings": {"square": 0}}}}
    lich = load_ruleset(changes).monsters.lich
    assert (lich.hp, lich.dice, lich.offerings.values()) == (30, (1,), (3, 1, 0))


def test_keys_words_and_variants_take_any_case():
    ruleset = load_ruleset({"Extends": "Open_Sword", "Loot": {"ORDER": "Descending"}}, ["Skills.Meteor.Cost=5"])
    assert (ruleset.sword.start, ruleset.loot.order, ruleset.skills.meteor.cost) == ("castle", "descending", 5)


def test_a_heading_with_nothing_under_it_changes_nothing(tmp_path):
    assert load_ruleset(write(tmp_path, "a.yaml", "skills:\n  # meteor: {cost: 5}\n")) == DEFAULT


def test_a_users_dict_is_left_as_it_was():
    rules = {"extends": "open_sword", "Classes": {"mage": {"max_hp": {"2": 60}}}}
    before = copy.deepcopy(rules)
    load_ruleset(rules, ["classes.mage.max_hp.5=70"])
    assert rules == before


def test_extends_starts_from_the_folder_of_the_file_that_says_it(tmp_path):
    write(tmp_path, "Sub/Base.yaml", "extends: open_sword\nmax_rounds: 10\nsetup: {cards: 2}")
    write(tmp_path, "Sub/mid.yaml", "extends: Base.yaml\nmax_rounds: 20")
    expected = {"max_rounds": 20, "sword": {"start": "castle"}, "setup": {"cards": 2}}
    assert load_ruleset(write(tmp_path, "top.yaml", "extends: Sub/mid.yaml")).overrides() == expected
    assert load_ruleset({"extends": "Sub/mid.yaml"}, folder=tmp_path).overrides() == expected


def test_a_mistake_is_blamed_on_the_file_that_holds_it(tmp_path):
    base = write(tmp_path, "base.yaml", "skills: {meteor: {cost: 100}}")
    with pytest.raises(BadInputError) as caught:
        load_ruleset(write(tmp_path, "top.yaml", "extends: base.yaml"))
    assert str(caught.value) == f"{base}: skills.meteor.cost: must be a whole number from 0 to 99, not 100"


def test_a_cycle_of_extends_is_refused(tmp_path):
    write(tmp_path, "sub/b.yaml", "extends: ../a.yaml")
    with pytest.raises(BadInputError, match=r"b\.yaml: extends: .*cycle"):
        load_ruleset(write(tmp_path, "a.yaml", "extends: sub/b.yaml"))


def test_a_chain_of_extends_has_a_limit(tmp_path):
    write(tmp_path, "1.yaml", "max_rounds: 7")
    for length in range(2, MAX_CHAIN + 2):
        write(tmp_path, f"{length}.yaml", f"extends: {length - 1}.yaml")
    assert load_ruleset(tmp_path / f"{MAX_CHAIN}.yaml").max_rounds == 7
    with pytest.raises(BadInputError, match=f"limit of {MAX_CHAIN} files"):
        load_ruleset(tmp_path / f"{MAX_CHAIN + 1}.yaml")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("open_swrd", r"neither a file nor a variant \(did you mean 'open_sword'"),
        ("", "neither a file nor a variant"),
        ({"extends": "default\xa0"}, r"with its no-break space \(U\+00A0\), is neither"),
        (5, "must be a variant's name, a file's path or a map"),
        ({"extends": ["default"]}, "extends: must be a variant's name"),
        ({"extends": "a\0" * 300}, "extends: .* neither a file"),
        ({"extend": "default"}, "extend: unknown key .did you mean 'extends'"),
        ({"format": 2, "new_key": 1}, "format: 2 is newer"),
        ({"skills": {"metor": {"cost": 1}}}, "skills.metor: unknown key .did you mean 'meteor'"),
        ({"skills": {"meteor": 5}}, "skills.meteor: must be a map with keys from cost, cooldown"),
        ({"sword": {"start": "castel"}}, "sword.start: must be one of hidden, castle.*did you mean 'castle'"),
        ({"max_rounds": None}, "max_rounds: must be a whole number from 1 to 1000, not empty"),
        ({"corruption": {"first_die": 7}}, "corruption: first_die must be from 1 to max_die, which is 6"),
        ({"cards": {"prayer": {"copies": 95}}}, "cards: .* 128, not 129"),
        ({"monsters": {"lich": {"dice": []}}}, "monsters.lich.dice: must be a list of 1 to 6"),
        ({"monsters": {"lich": {"dice": [2, 2]}}}, "monsters.lich.dice: must be different"),
        ({"monsters": {"lich": {"dice": [7]}}}, "monsters.lich.dice.0: .* from 1 to 6"),
        ({"classes": {"mage": {"dice": {"int": [0, 1]}}}}, "classes.mage.dice.int.0: .* from 1 to 6"),
        ({"classes": {"mage": {"max_hp": {13: 60}}}}, "classes.mage.max_hp.13: the key .* from 2 to 12"),
        ({"classes": {"mage": {"max_hp": {8: "many"}}}}, "classes.mage.max_hp.8: .* from 1 to 999"),
        ({"classes": {"mage": {"max_hp": {8: 10}}}}, "classes.mage.max_hp: must not fall"),
        ({"classes": {"mage": {"max_hp": {2: 60, 8: 50}}}}, "classes.mage.max_hp: must not fall"),
    ],
)
def test_a_bad_ruleset_is_refused_with_its_source_and_cause(rules, message):
    with pytest.raises(BadInputError, match=f"^mine: .*{message}"):
        load_ruleset(rules, source="mine")


# Settings


def test_settings_come_last_and_the_later_one_holds():
    assert load_ruleset({"max_rounds": 5}, ["max_rounds=6", "max_rounds = 7"]).max_rounds == 7


def test_settings_are_judged_together():
    assert load_ruleset(None, ["corruption.first_die=8", "corruption.max_die=9"]).corruption.first_die == 8


@pytest.mark.parametrize("setting", ["max_rounds", "max_rounds=", "=5", "skills..cost=1", "max_rounds=[", "a." * 5000])
def test_a_malformed_setting_is_refused(setting):
    with pytest.raises(BadInputError, match=r"^--set .*(KEY=VALUE|not valid YAML)"):
        load_ruleset(None, [setting])


# Ranges

RANGES = {
    r"format": (1, 1),
    r"max_rounds|intent.rounds.(min|max)": (1, limits.MAX_ROUNDS),
    r"terrain\.\w+\.cost|training.cost_per_level|cards.prayer.offerings": (1, 99),
    r"training.gain": (1, 5),
    r"turn.movement_dice": (0, limits.MAX_MOVEMENT_DICE),
    r".*\.hp|.*\.max_hp\.\d+": (1, limits.MAX_HP),
    r"skills.throw.range": (1, limits.MAX_THROW_RANGE),
    r"skills.trap.limit": (1, limits.MAX_TRAPS),
    r".*range|skills.charge.distance|skills.throw.reach": (1, 99),
    r".*strength": (0, limits.MAX_STRENGTH),
    r"skills.burst.area": (1, limits.MAX_AREA),
    r"skills.meteor.area": (0, limits.MAX_AREA),
    r".*lair": (1, limits.MAX_MONSTERS),
    r".*multiplier": (0, limits.MAX_MULTIPLIER),
    r"corruption.(first|max)_die": (1, limits.MAX_CORRUPTION_DIE),
    r"revival.rounds": (1, limits.MAX_REVIVAL_ROUNDS),
    r"revival.hp_percent": (1, 100),
    r"loot.killer_percent|death.essence_percent": (0, 100),
    r".*copies": (0, limits.MAX_CARDS),
    r".*": (0, 99),
}


def test_every_number_is_refused_just_outside_its_range():
    numbers = [key for key, value in leaves(DEFAULT.to_dict()) if type(value) is int]
    ranges = {key: next(RANGES[pattern] for pattern in RANGES if re.fullmatch(pattern, key)) for key in numbers}
    for key, (low, high) in ranges.items():
        allowed = str(low) if low == high else f"a whole number from {low} to {high}"
        for value in (low - 1, high + 1):
            with pytest.raises(BadInputError, match=f"^--set: {key}: must be {allowed}(, or a map .*)?, not {value}$"):
                load_ruleset(None, [f"{key}={value}"])


def test_the_manual_names_every_key():
    manual = "".join(
        (Path(__file__).parents[1] / "docs" / page).read_text("utf-8") for page in ("rulesets.md", "content.md")
    )
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    keys = {part for key, _ in leaves(DEFAULT.to_dict()) for part in key.split(".") if not part.isdigit()}
    assert keys - named == set()


# Intent


@pytest.mark.parametrize("key", [key for key, value in leaves(DEFAULT.to_dict()) if type(value) is float])
def test_a_fraction_of_the_intent_is_taken_to_the_ends_of_its_range_and_no_further(key):
    low, high = (1, limits.MAX_PLAYERS) if key == "intent.max_advantage" else (0, 1)
    for value in (low, low + 0.125, high):
        ruleset = load_ruleset(None, [f"{key}={value}"])
        assert dict(leaves(ruleset.to_dict()))[key] == value
        assert_round_trips(ruleset)
    for value in (low - 0.01, high + 0.01, ".nan", ".inf", "true", "most"):
        with pytest.raises(BadInputError, match=f"^--set: {key}: must be a number"):
            load_ruleset(None, [f"{key}={value}"])


def test_the_intended_length_may_be_one_round_but_may_not_run_backwards():
    assert load_ruleset({"intent": {"rounds": {"min": 50}}}).intent.rounds.max == 50
    with pytest.raises(BadInputError, match=r"intent\.rounds: min must be from 1 to max, which is 50, not 51"):
        load_ruleset({"intent": {"rounds": {"min": 51}}})


def test_intent_changes_no_rule():
    wishful = load_ruleset({"intent": {"rounds": {"min": 1, "max": 2}, "max_advantage": 3}})
    assert compile_rules(wishful).tobytes() == compile_rules(DEFAULT).tobytes()


# Maximum HP


def test_max_hp_merges_by_level():
    assert mage_hp({5: 25, 12: 70}).classes.mage.max_hp == {2: 20, 5: 25, 8: 30, 11: 40, 12: 70}


def test_inherited_hp_below_a_newly_given_one_is_dropped():
    assert mage_hp({2: 60}).classes.mage.max_hp == {2: 60}
    assert mage_hp({2: 45}).classes.mage.max_hp == {2: 45, 12: 50}


def test_max_hp_holds_from_its_level_until_the_next():
    assert [DEFAULT.classes.rogue.max_hp_at(level) for level in (2, 4, 5, 7, 8, 12)] == [20, 20, 30, 30, 40, 50]


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(1, 60), min_size=11, max_size=11))
def test_any_hp_table_round_trips(hps):
    assert_round_trips(mage_hp(dict(enumerate(sorted(hps), start=2))))


def test_a_table_that_lost_the_defaults_rises_round_trips():
    flat = mage_hp({2: 10}, parent=mage_hp({2: 60}))
    assert flat.classes.mage.max_hp == {2: 10}
    assert_round_trips(flat)


# A ruleset as a value


def test_a_ruleset_round_trips_through_data_json_and_yaml():
    ruleset = load_ruleset({"board": {"map": SMALL_MAP}}, ["cards.growth.faith=9", "monsters.lich.dice=[6, 1]"])
    assert_round_trips(ruleset)
    assert "map: |" in ruleset.to_yaml()


def test_rulesets_are_equal_and_hashable_by_value():
    one, other = load_ruleset({"max_rounds": 5}), load_ruleset(None, ["max_rounds=5"])
    assert len({one, other, pickle.loads(pickle.dumps(one)), copy.deepcopy(one), DEFAULT}) == 2
    assert hash(DEFAULT.model_copy(update={"max_rounds": 5})) == hash(one)


def test_a_ruleset_cannot_be_changed():
    with pytest.raises(ValueError, match="frozen"):
        DEFAULT.skills.meteor.cost = 5
    with pytest.raises(TypeError):
        DEFAULT.classes.mage.max_hp[2] = 5


# The map


def test_a_monster_may_have_no_lair():
    layout = with_map(SMALL_MAP).board.layout
    assert layout.lairs == {Monster.BALROG: (2, 0)}
    assert (layout.radius, layout.castle, layout.terrain[0, 2]) == (2, (0, -2), Terrain.VOID)


@pytest.mark.parametrize(("old", "new"), [(" ", ""), (" ", "\t"), ("\n", "\r\n\r\n"), ("\n", " ")])
def test_spacing_in_a_map_does_not_matter(old, new):
    assert with_map(SMALL_MAP.replace(old, new)) == with_map(SMALL_MAP)


def test_the_radius_has_a_limit():
    def plains(radius):
        text = "\n".join("." * (2 * radius + 1 - abs(r)) for r in range(-radius, radius + 1))
        return text.replace(".....", "TCWRM", 1)

    assert with_map(plains(limits.MAX_RADIUS)).board.layout.radius == limits.MAX_RADIUS
    with pytest.raises(BadInputError, match=f"radius from 1 to {limits.MAX_RADIUS}"):
        with_map(plains(limits.MAX_RADIUS + 1))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("x", "?", r"row 5, column 3: '\?' is no tile"),
        ("x", "T", "row 5, column 3: a second temple"),
        ("x", "C", "row 5, column 3: a second castle"),
        ("x", "7", "row 5, column 3: a second lair"),
        ("x", "", "row 5 of 5 must have 3 tiles, not 2"),
        (". . x", "", "must have an odd number of rows"),
        ("T", ".", "has no temple"),
        ("C", ".", "has no castle"),
        ("M", ".", "has no mage village"),
    ],
)
def test_a_bad_map_is_refused_with_the_place_and_the_cause(old, new, message):
    with pytest.raises(BadInputError, match=f"board.map: {message}"):
        with_map(SMALL_MAP.replace(old, new))


def test_six_heroes_of_one_class_must_fit_at_home():
    plains = SMALL_MAP.count(".")
    with_map(SMALL_MAP.replace(".", "s", plains - 5))
    with pytest.raises(BadInputError, match=r"at least 6 tiles .* not 5"):
        with_map(SMALL_MAP.replace(".", "s", plains - 4))
