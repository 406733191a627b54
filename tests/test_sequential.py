"""Intervals that may be looked at after every game."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from forgod_eval.sequential import Sums

SHARES = st.floats(0, 1)


def coin(wins, games):
    return Sums().plus(np.arange(games) < wins)


@pytest.mark.parametrize("chance", [0.01, 0.25, 0.5, 0.9])
def test_looking_after_every_few_games_seldom_shows_what_is_not_so(chance):
    rng, alarms, plain_alarms = np.random.default_rng(0), 0, 0
    for _ in range(150):
        sums, alarm, plain_alarm = Sums(), False, False
        for _ in range(60):
            sums = sums.plus(rng.random(20) < chance)
            alarm |= sums.exceeds(chance, 0.05)
            plain_alarm |= sums.mean > chance + 1.645 * np.sqrt(chance * (1 - chance) / sums.games)
        alarms, plain_alarms = alarms + alarm, plain_alarms + plain_alarm
    assert alarms <= 0.05 * 150 < plain_alarms


@pytest.mark.parametrize(("wins", "games"), [(0, 500), (30, 1000), (2500, 10_000), (90_000, 100_000)])
def test_an_interval_is_wider_than_the_exact_one_for_a_fixed_count_but_not_twice_as_wide(wins, games):
    low, high = coin(wins, games).interval(1e-4)
    exact = binomtest(wins, games).proportion_ci(1 - 2e-4)
    assert low <= exact.low <= exact.high < high
    assert high - low < 2 * (exact.high - exact.low)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.tuples(SHARES, st.floats(0.01, 1)), min_size=1, max_size=8), st.integers(1, 2000), SHARES)
def test_a_bound_is_surely_passed_just_if_it_lies_outside_the_interval(games, repeats, bound):
    sums = Sums().plus(*np.tile(np.array(games).T, repeats))
    low, high = sums.interval(0.001)
    assert low - 1e-9 <= sums.mean <= high + 1e-9
    if min(abs(bound - low), abs(bound - high)) > 1e-6:
        assert (sums.exceeds(bound, 0.001), sums.is_under(bound, 0.001)) == (bound < low, bound > high)


def test_games_count_by_their_weights():
    sums = Sums().plus([1, 0, 1], [1, 0.5, 0]).plus([0], [0.5])
    assert (sums.games, sums.mean) == (3, 0.5)


def test_with_no_games_anything_is_possible():
    assert Sums().interval(0.05) == (0, 1)


@pytest.mark.parametrize(("values", "weights"), [([1.1], 1), ([-0.1], 1), ([np.nan], 1), ([1], 2)])
def test_a_value_or_weight_that_would_break_the_guarantee_is_refused(values, weights):
    with pytest.raises(ValueError, match="from 0 to 1"):
        Sums().plus(values, weights)
