"""Training under random rulesets."""

import numpy as np
import pytest

import worlds
from forgod_env.ruleset import load_ruleset
from forgod_plugin.train import games
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.randomization import random_ruleset
from forgod_plugin.train.rewards import goal_payoff
from forgod_train import Settings


def drawn(base, seeds):
    return [random_ruleset(base, np.random.default_rng(seed)) for seed in seeds]


def test_random_rulesets_follow_their_seeds_and_change_from_little_to_nearly_every_section():
    base = load_ruleset()
    rulesets = drawn(base, range(150))
    assert drawn(base, range(3)) == rulesets[:3]
    assert len(set(rulesets)) > 140
    changed = [set(ruleset.overrides()) for ruleset in rulesets]
    assert set.union(*changed) == set(base.to_dict()) - {
        "format",
        "intent",
        "death",
    }  # `random_content` draws the last.
    assert min(map(len, changed)) <= 2 < 13 <= max(map(len, changed))
    assert len({ruleset.board.layout.radius for ruleset in rulesets}) > 2


def test_any_ruleset_can_be_the_base_of_a_valid_random_one():
    for seed in range(40):
        base = worlds.random_ruleset(seed)
        for ruleset in drawn(base, range(4 * seed, 4 * seed + 4)):
            assert load_ruleset(ruleset.to_dict()) == ruleset
            assert ruleset.intent == base.intent


@pytest.mark.parametrize(("share", "least", "most"), [(0, 0, 0), (0.5, 4, 12), (1, 15, 16)])
def test_the_given_share_of_shards_plays_random_rules_and_each_takes_new_ones_in_time(monkeypatch, share, least, most):
    met = []

    def noted(*arguments):
        met.append(random_ruleset(*arguments))
        return met[-1]

    monkeypatch.setattr(games, "_STEPS_A_RULESET", 24)
    monkeypatch.setattr(games, "random_ruleset", noted)
    settings = Settings(random_rules=share, games=32, rollout=24, minibatches=1, widths={"trunk": [8]})
    learner = Learner(settings, Cast.of(settings))
    for _ in range(8):
        learner.update()
    assert least <= len(set(met)) <= most


def test_games_are_played_under_the_random_rules_with_the_bans_and_goals_that_were_drawn():
    rulesets, heroes = set(), []

    def payoff(arena, over):
        rulesets.add(arena.ruleset)
        heroes.extend(arena.states["heroes"][over, :3].ravel()[["bans", "goal"]].tolist())
        return goal_payoff(arena, over)

    varied = {"random_rules": 1, "bans": 1, "goals": 0.5}
    settings = Settings(ruleset={"max_rounds": 2}, games=32, rollout=48, widths={"trunk": [8]}, **varied)
    Learner(settings, Cast.of(settings)._replace(payoff=payoff)).update()
    assert rulesets
    assert settings.ruleset not in rulesets
    assert {(bool(bans), bool(goal)) for bans, goal in heroes} >= {(False, False), (True, False), (False, True)}
