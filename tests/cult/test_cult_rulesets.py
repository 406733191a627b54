"""Ruleset files, their mistakes, and seeded random rulesets under bounds checks."""

import json
import random

import numpy as np
import pytest

from cults import seeds
from forgod_core.errors import BadInputError
from forgod_cult import load_rules
from forgod_cult.agents import RandomAgent, Steward
from forgod_cult.batch import Batch
from forgod_cult.names import RESOURCES, STAT_NAMES, Outcome, Quantity
from forgod_cult.notation import action_names
from forgod_cult.ruleset.checks import _effect
from forgod_cult.ruleset.schema import Effect
from forgod_cult.sight.layout import BOUND


def test_null_empties_a_slot_and_a_new_entry_takes_the_next(tmp_path):
    (tmp_path / "a.yaml").write_text("buildings: {hut: null, tower: {cost: {stone: 1}}}")
    (tmp_path / "b.yaml").write_text("extends: a.yaml\nrooms: {pedlar: {options: {card: null}}}")
    rules = load_rules(tmp_path / "b.yaml", ["buildings.tower.limit=2", "deeds.gift=null"])
    changed = {new for old, new in zip(action_names(load_rules()), action_names(rules), strict=True) if old != new}
    assert changed == {"build #1", "build tower", "deed #3"}
    assert rules.file.rooms["pedlar"].options["card"] is None
    (tmp_path / "c.yaml").write_text(rules.to_yaml())
    for given in (json.loads(json.dumps(rules.to_dict())), rules.overrides(), tmp_path / "c.yaml"):
        assert load_rules(given) == rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("weapons: {axe: {beats: 0}}", "weapons.axe.beats: must be a whole number from 1 to 30"),
        ("techs: {x: {cost: {woood: 1}}}", "did you mean 'wood'"),
        ("techs: {carpentry: null}", "buildings.hut.needs: there is no 'carpentry'.*must be one of"),
        ("techs: {carpentry: {needs: [masonry]}}", "leads to a cycle"),
        ("weapons: {" + ", ".join(f"w{n}: {{beats: 1, damage: 1}}" for n in range(5)) + "}", "slots for 8"),
        ("rooms: {ambush: {enemies: [zelot]}}", "did you mean 'zealot'"),
        ("regions: {moon: {}}", "regions.moon: needs at least one boss"),
        ("deeds: {x: {effects: [{chance: 5}]}}", "deeds.x.effects.0: needs one of the verbs"),
        ("deeds: {x: {effects: [{damage: 5}]}}", "deeds.x.effects.0.damage: cannot happen at home"),
        ("deeds: {x: {effects: [{boost: {work: 5}}]}}", "days: is missing"),
        ("tarot: {x: {effects: [{kill: 1}]}}", "cannot happen on a crusade"),
        ("restriction: {bans: [weapons]}", "must leave a weapon"),
        ("restriction: {bans: [ritual]}", "did you mean 'rituals'"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_is_allowed(tmp_path, text, message):
    (path := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(BadInputError, match=f"mine.yaml: .*{message}"):
        load_rules(path)


def random_effects(luck, section):
    effects = []
    while len(effects) < 3:
        size = luck.choice([1, 3, 20, 10_000])
        verbs = [
            {"add": {luck.choice(Quantity.words()): luck.choice([size, -size])}},
            {"boost": {luck.choice(STAT_NAMES): luck.choice([-100, 30, 1000])}, "days": luck.choice([None, 1, 30])},
            {luck.choice(["damage", "draw", "recruit", "recruit", "kill", "revive", "cure"]): min(size, 24)},
        ]
        effect = luck.choices(verbs, [3, 1, 2])[0] | {
            "when": luck.choice(["now", "now", "dawn", "room", "strike", "kill"]),
            "per": luck.choice([None, None, "follower", "elder", "loyalty"]),
            "chance": luck.choice([100, 40]),
        }
        if not any(_effect(Effect(**effect), section)):
            effects.append(effect)
    return effects


def random_rules(seed):
    luck, data = random.Random(seed), load_rules().to_dict()
    for section in (
        "jobs",
        "deeds",
        "rituals",
        "doctrines",
        "buildings",
        "techs",
        "curses",
        "tarot",
        "enemies",
        "rooms",
    ):
        for entry in luck.sample(list(data[section].values()), 2):
            entry["effects"] = random_effects(luck, section)
    width = luck.randint(1, 4)
    data["crusade"] |= {"width": width, "doors": luck.randint(1, width), "floors": luck.randint(1, 8)}
    data["crusade"] |= {"sight": luck.randint(1, 8), "hp": luck.choice([1, 20, 10_000])}
    data["clock"] |= {"days": luck.choice([3, 120]), "ticks_a_day": luck.choice([1, 12]), "max_decisions": 600}
    data["start"] |= {"followers": luck.choice([1, 24]), "stock": dict.fromkeys(Quantity.words()[:9], 300)}
    data["collapse"]["enabled"] = luck.random() < 0.3
    data["regions"]["marsh"]["scale"] = luck.choice([0.1, 1, 100])
    selectors = sorted(load_rules().catalogue.selectors.keys() - {"weapons", "press_on"})
    data["restriction"] |= {"bans": luck.sample(selectors, 12), "forced": luck.sample(selectors, luck.randint(0, 2))}
    return load_rules(data)


@pytest.mark.parametrize("seed", range(25))
def test_any_ruleset_ends_within_bounds_with_a_ledger_that_balances(seed):
    rules = random_rules(seed)
    for agent in (RandomAgent(), Steward()):
        batch, minds = Batch.new(rules, seeds(6)), agent.minds(rules)
        for _ in range(20):
            batch.play(minds, 30)
            observations, masks = batch.observe(full=True)
            assert np.abs(observations).max() <= BOUND
            assert masks.max(axis=1).tolist() == [1] * 6
        states, tally = batch.states, batch.states["tally"]
        assert (states["outcome"] != Outcome.UNDER_WAY).all()
        net = (tally["income"] - tally["spending"]).sum(axis=1)
        assert (300 + net[:, :RESOURCES] == (states["cult"]["stock"] + states["crusade"]["haul"])[:, :RESOURCES]).all()
        assert (rules.file.start.followers + net[:, -1] == states["cult"]["population"]).all()
