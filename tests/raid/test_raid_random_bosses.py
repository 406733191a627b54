"""No boss that loads can crash or hang the engine."""

import pytest
from raid_bosses import check_state, play, random_boss

from forgod_raid import load_boss
from forgod_raid.names import Target
from forgod_raid.ruleset import schema
from raiding import Scene


def keys_and_words(data):
    for key, value in data.items():
        yield key
        yield from keys_and_words(value) if isinstance(value, dict) else [value] * isinstance(value, str)


@pytest.mark.parametrize("seed", range(25))
def test_a_random_boss_keeps_every_invariant_and_its_fights_end(seed):
    assert len(play(seed)) == 3


@pytest.mark.parametrize("seed", range(5))
def test_a_random_boss_loads_back_from_its_dict(seed):
    boss = load_boss(random_boss(seed))
    assert load_boss(boss.to_dict()).file == boss.file


def test_a_random_boss_follows_from_its_seed():
    assert random_boss(1) == random_boss(1) != random_boss(2)


def test_random_bosses_use_the_whole_vocabulary():
    used = {word for seed in range(25) for word in keys_and_words(random_boss(seed))}
    models = [schema.Pattern, schema.Debuff, schema.Add, schema.Swarm, schema.Entities, schema.Enrage]
    words = {key for model in models for key in model.model_fields} | {*Target.words(), "new", "vary", "reaction"}
    assert words - used == set()


@pytest.mark.parametrize(("key", "value"), [("x", 21), ("health", float("nan")), ("energy", -1), ("health", 0)])
def test_a_broken_invariant_is_noticed(key, value):
    scene = Scene()
    with pytest.raises(AssertionError):
        check_state(scene.put(scene.players[0], **{key: value}).fights.records)
