"""The field's solver and its residual, on games whose payoffs are a table, so that the equilibrium is known."""

from itertools import count, permutations

import numpy as np
import pytest
from scipy.optimize import root
from scipy.special import softmax

from forgod_agents.presets import preset
from forgod_env.ruleset import load_ruleset
from forgod_eval.logit import TEMPERATURE, Observed, find_equilibrium, residual
from forgod_plugin.audit.document import PlayerReport
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.equilibrium import TOLERANCE, convergence
from forgod_plugin.audit.survey.wins import wins_of

#: As in each solution of a five-minute audit.
STEPS, GAMES = 57, 480


def zero_sum(upper):
    return 1 + np.triu(upper, 1) - np.triu(upper, 1).T


def at_a_table(duels, players):
    """A seat's strength is the product of its results against each rival, and it wins in proportion to that."""
    seats = np.indices([len(duels)] * players)
    strengths = np.ones(seats.shape)
    for seat, rival in permutations(range(players), 2):
        strengths[seat] *= duels[seats[seat], seats[rival]] + 0.05
    return players * strengths[0] / strengths.sum(axis=0)


UNEQUAL = zero_sum([[0, -1, 0.5], [0, 0, -0.25], [0, 0, 0]])
CYCLES = zero_sum(np.random.default_rng(0).uniform(-1, 1, (9, 9)))
#: A strategy's payoff has its own number on the first axis, and each rival's on another.
PAYOFFS = {
    "unequal rock-paper-scissors": UNEQUAL,
    "Shapley's game, in which even fictitious play circles": np.array([[2, 0, 2.5], [3, 2, 0], [0, 2.4, 2]]),
    "nine strategies in cycles": CYCLES,
    "dominated strategies": np.block([[UNEQUAL, np.full((3, 2), 1.8)], [np.full((2, 3), 0.2), np.ones((2, 2))]]),
    "one strategy": np.ones((1, 1)),
    "rock-paper-scissors for four": at_a_table(UNEQUAL, 4),
    "rock-paper-scissors for six": at_a_table(UNEQUAL, 6),
    "cycles for four": at_a_table(CYCLES, 4),
}


def against(mixture, payoffs):
    while payoffs.ndim > 1:
        payoffs = payoffs @ mixture
    return payoffs


def exact(payoffs):
    """By cooling from the even mixture."""
    logits = np.zeros(len(payoffs))
    for temperature in np.geomspace(10, TEMPERATURE, 60):
        logits = root(lambda z, t: z - against(softmax(z), payoffs) / t, logits, args=temperature).x
    assert logits == pytest.approx(against(softmax(logits), payoffs) / TEMPERATURE, abs=1e-4)
    return softmax(logits)


def solve(payoffs, start=None, seed=0):
    """Each result is as noisy as a win or a loss."""
    rng, steps, players = np.random.default_rng(seed), count(1), payoffs.ndim

    def play(mixture):
        seated = rng.choice(len(mixture), (GAMES, players), p=mixture)
        means = np.column_stack([payoffs[*np.roll(seated, -seat, axis=1).T] for seat in range(players)])
        return Observed(seated, rng.normal(means, np.sqrt(players - 1)))

    start = np.ones(len(payoffs)) if start is None else np.array(start)
    return find_equilibrium(play, start / start.sum(), lambda: next(steps) < STEPS)


def true_residual(mixture, payoffs):
    return residual(mixture, against(mixture, payoffs), np.zeros(len(mixture))).value


@pytest.mark.parametrize("game", PAYOFFS)
@pytest.mark.parametrize("skew", [0, 4])
def test_the_solver_finds_the_logit_equilibrium_from_any_start(game, skew):
    payoffs = PAYOFFS[game]
    found = solve(payoffs, np.exp(np.linspace(0, skew, len(payoffs))))
    assert found == pytest.approx(exact(payoffs), abs=0.05)
    assert true_residual(found, payoffs) < TOLERANCE / 10


@pytest.mark.parametrize("favourite", range(3))
def test_of_several_equilibria_it_keeps_to_the_one_that_it_starts_near(favourite):
    assert solve(0.5 + np.eye(3), 1 + 9 * np.eye(3)[favourite])[favourite] > 0.99


def test_the_residual_is_the_temperature_times_the_divergence_from_the_logit_response():
    mixture = np.array([0.6, 0.3, 0.1])
    response = softmax(UNEQUAL @ mixture / TEMPERATURE)
    assert true_residual(mixture, UNEQUAL) == pytest.approx(TEMPERATURE * mixture @ np.log(mixture / response))


@pytest.mark.parametrize("noise", [0.03, 0.12])
@pytest.mark.parametrize("astray", [0, 0.5])
def test_the_residuals_interval_allows_for_the_noise_of_its_games(noise, astray):
    rng, errors = np.random.default_rng(0), np.full(len(CYCLES), noise)
    mixture = (1 - astray) * exact(CYCLES) + astray * np.eye(len(CYCLES))[0]
    truth = round(true_residual(mixture, CYCLES), 9)
    found = [residual(mixture, rng.normal(CYCLES @ mixture, errors), errors) for _ in range(200)]
    assert np.mean([each.low <= truth <= each.high for each in found]) >= 0.9


def surveyed(weights, games, **shares):
    def player(name, share):
        wins = wins_of(np.arange(games) < share * games, 4)
        return PlayerReport(name=name, origin="preset", about="", agent=name, weight=weights.get(name, 0), wins=wins)

    roster = Roster.of(load_ruleset(), 4, {"sprinter": preset("rusher")}, weights)
    return convergence(roster, [player(*each) for each in shares.items()])


def test_a_field_has_converged_only_if_enough_games_show_that_no_scripted_player_gains_on_it():
    even = {"rusher": 0.5, "pilgrim": 0.5}
    assert surveyed(even, 4800, rusher=0.25, pilgrim=0.25, guardian=0.1, champion=0.5).converged
    assert not surveyed(even, 100, rusher=0.25, pilgrim=0.25).converged
    assert surveyed(even, 4800, rusher=0.35, pilgrim=0.15).interval[0] > TOLERANCE
    assert surveyed(even, 4800, rusher=0.25, pilgrim=0.25, guardian=0.35).interval[0] > TOLERANCE


def test_a_strategy_under_two_names_counts_once():
    assert surveyed({"sprinter": 1.0}, 4800, sprinter=0.25, rusher=0.25, pilgrim=0.1).converged
