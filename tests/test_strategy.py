"""A strategy's parameters, its YAML file, and its script in an arena."""

import pickle
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from forgod_agents import OUTSIDE, PRESETS, Arena, Bot, Strategy, find_agent
from forgod_agents.bots.strategy import PARAMETERS
from forgod_agents.presets import load_strategy, preset, save_strategy
from forgod_env import BadInputError
from forgod_env.engine.state import NONE
from forgod_env.names import HeroClass
from forgod_env.ruleset import load_ruleset
from forgod_eval.matches import play_match
from worlds import random_strategy

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/strategies.md").read_text()
RUSHER, PILGRIM, RANDOM = map(find_agent, ["rusher", "pilgrim", "random"])
#: It plays for both endings, so every parameter has a say.
SWAYED = Strategy(demon_bias=0, hand_sway=1, points_sway=0.5)


def written(tmp_path, content):
    (path := tmp_path / "mine.yaml").write_bytes(content.encode())
    return str(path)


# The parameters


@cache
def course_of(strategy, games):
    return play_match([Bot("varied", strategy)] * 3 + [RUSHER], games, workers=1).games.decisions.tolist()


@pytest.mark.parametrize("name", PARAMETERS)
def test_every_parameter_changes_some_game(name):
    ends = [SWAYED.changed({name: end}) for end in (PARAMETERS[name].low, PARAMETERS[name].high)]
    assert any(course_of(ends[0], games) != course_of(ends[1], games) for games in (16, 256))


@pytest.mark.parametrize("hero_class", HeroClass)
def test_a_bot_picks_its_class(hero_class):
    games = play_match([Bot("picky", Strategy(picks=hero_class))] * 3, 1, classes="pick", workers=1).games
    assert games.classes.tolist() == [[hero_class] * 3]


def test_a_changed_strategy_is_checked():
    assert Strategy().changed({"skills.meteor": 2, "caution": 0}).numbers() == Strategy().numbers() | {
        "skills.meteor": 2,
        "caution": 0,
    }
    with pytest.raises(BadInputError, match="caution"):
        Strategy().changed({"caution": -1})


def test_the_page_lists_every_parameter_as_it_is_declared():
    rows = {name: rest for name, *rest in re.findall(r"^\| `(\w+)` \| (.*?) \| (.*?) \| (.*?) \|$", PAGE, re.MULTILINE)}
    for name, field in Strategy.model_fields.items():
        assert rows[name][2] == field.description
        if name in PARAMETERS:
            default, low, high = PARAMETERS[name]
            assert rows[name][:2] == [f"{default:g}", f"{low:g} to {high:g}"]
    assert [name for name in PRESETS if f"\n| `{name}` |" not in PAGE] == []


def test_the_pages_examples_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (text,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert load_strategy(written(tmp_path, text)) != Strategy()
    for code in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(code, {})


# Files


def test_a_file_changes_only_what_it_names(tmp_path):
    bot = find_agent(written(tmp_path, "extends: guardian\ncaution: 2\nskills: {meteor: 0}\n"))
    assert bot.strategy == preset("guardian").changed({"caution": 2, "skills.meteor": 0})
    assert load_strategy(written(tmp_path, "caution: 2")) == Strategy(caution=2)


def test_a_file_may_be_typed_as_people_type(tmp_path):
    typed = "\ufeff# Mine\r\n\r\nFormat: 1\r\nExtends: Rusher\r\nPICKS: Rogue\r\nSkills:\r\n  # meteor: 2\r\n"
    assert load_strategy(written(tmp_path, typed)) == RUSHER.strategy


@pytest.mark.parametrize("seed", range(3))
def test_a_saved_strategy_loads_as_it_was(tmp_path, seed):
    save_strategy(random_strategy(seed), tmp_path / "saved.yml", "two\nlines: 1")
    assert find_agent(str(tmp_path / "saved.yml")).strategy == random_strategy(seed)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cation: 1", "did you mean 'caution'"),
        ("extend: rusher", "did you mean 'extends'"),
        ("skills: {metoer: 1}", "did you mean 'meteor'"),
        ("extends: rushr", "did you mean 'rusher'"),
        ("extends: [rusher]", "extends: must be a preset's name"),
        ("caution: 9", "caution: .*3"),
        ("caution: yes", "caution: .*number"),
        ("caution: high", "caution: .*number"),
        ("caution: 1e999", "caution: "),
        ("picks: bard", "picks: .*warrior"),
        ("skills: 2", "skills: "),
        ("format: 2", "newer"),
        ("format: one", "format: must be 1"),
        ("- caution", "key: value"),
        ("", "is empty"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, content, message):
    with pytest.raises(BadInputError, match=rf"mine\.yaml.*{message}"):
        find_agent(written(tmp_path, content))


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadInputError, match="cannot be read"):
        find_agent(str(tmp_path / "none.yaml"))


# Scripts

GAMES = np.arange(8)
SEEDS = GAMES.astype(np.uint64)


def arena_of_outsiders(**options):
    arena = Arena(len(GAMES), 4, load_ruleset(), **options)
    arena.deal(GAMES, SEEDS, np.full((len(GAMES), 4), OUTSIDE))
    return arena


def test_an_arena_enrols_each_strategy_once_and_keeps_it_through_pickling():
    arena = arena_of_outsiders()
    bots = [RANDOM, RUSHER, *(Bot("any", random_strategy(seed)) for seed in range(5))]
    scripts = [arena.enrol(bot) for bot in bots]
    copy, bots = pickle.loads(pickle.dumps((arena, bots)))
    assert (
        [copy.enrol(Bot("renamed", bot.strategy)) for bot in reversed(bots)] == scripts[::-1] == [6, 5, 4, 3, 2, 1, 0]
    )
    assert all((copy.advise(GAMES, script) == arena.advise(GAMES, script)).all() for script in scripts)


@pytest.mark.parametrize("bot", [RUSHER, RANDOM], ids=lambda bot: bot.name)
def test_following_a_scripts_advice_plays_the_scripts_own_games(bot):
    advised, scripted = arena_of_outsiders(), arena_of_outsiders()
    scripted.deal(GAMES, SEEDS, np.full((len(GAMES), 4), scripted.enrol(bot)))
    while len(going := np.flatnonzero(advised.to_act != NONE)):
        advised.play(going, advised.advise(going, advised.enrol(bot)))
    assert advised.states.tobytes() == scripted.states.tobytes()
    assert (advised.advise(GAMES, advised.enrol(bot)) == NONE).all()


def test_a_script_that_was_not_enrolled_is_refused():
    arena = arena_of_outsiders()
    for ask in (
        lambda: arena.advise(GAMES, 1),
        lambda: arena.advise(GAMES, OUTSIDE),
        lambda: arena.plan(GAMES, 0, 1, 5),
        lambda: arena.deal(GAMES, SEEDS, np.ones((len(GAMES), 4), int)),
    ):
        with pytest.raises(ValueError, match="enrol"):
            ask()


def test_a_plan_lasts_to_the_end_of_its_round_and_no_longer_than_its_game():
    arena = arena_of_outsiders()
    for seat in range(4):
        arena.plan(GAMES, seat, arena.enrol(PILGRIM), until=3)
    arena.play(GAMES, arena.advise(GAMES, arena.enrol(PILGRIM)))
    assert (arena.states["round_number"] == 4).all()
    arena.deal(GAMES, SEEDS, np.full((len(GAMES), 4), OUTSIDE))
    assert (arena.states["round_number"] == 1).all()


@pytest.mark.parametrize("skips", [False, True])
def test_an_outside_seat_can_be_spared_its_forced_moves(skips):
    arena, forced = arena_of_outsiders(skip_forced=skips), 0
    for _ in range(50):
        arena.play(GAMES, arena.advise(GAMES, arena.enrol(RANDOM)))
        forced += (arena.states["legal_count"] == 1).sum()
    assert (forced == 0) == skips
