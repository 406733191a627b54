"""Who is paid what in self-play, and which decision gets the credit."""

from collections import Counter

import numpy as np
import pytest
import torch
from gymnasium import spaces

from forgod_agents.policy import draw
from forgod_agents.teaching import Bonus
from forgod_env import Game
from forgod_env.engine.actions import Action
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS
from forgod_env.scenario import load_scenario, run_scenario
from forgod_train import Settings
from forgod_train.buffer import SeatBuffer
from forgod_train.cast import Cast
from forgod_train.curriculum import scramble
from forgod_train.league import League
from forgod_train.learner import Learner
from forgod_train.selfplay import SelfPlay, Step


def new_buffer(steps, games=1):
    seen, moves = spaces.Box(0, 99, (1,), np.float32), spaces.Discrete(99)
    return SeatBuffer(steps, seen, moves, "cpu", gamma=0.5, gae_lambda=0.5, n_envs=games, seats=6, minibatches=1)


def credit(buffer, *steps):
    """A step is its decisions, each (value, seat, paid since its last), and then what seats are paid as games end.

    A value also names its decision, and is its action. Gives the advantage of each decision that PPO is shown.
    """
    buffer.reset()
    for step in steps:
        ended = step[-1] if isinstance(step[-1], dict) else {}
        values, seats, paid = map(np.array, zip(*step[: buffer.n_envs], strict=True))
        buffer.note(Step(seats, paid, np.array(list(ended), int), np.array(list(ended.values()))))
        tensor = torch.tensor(values, dtype=torch.float32)
        buffer.add(values[:, None], values, None, None, tensor, -tensor, action_masks=np.eye(99)[values])
    buffer.compute_returns_and_advantage(None, None)
    (samples,) = buffer.get()
    names = samples.old_values
    for column in (samples.observations[:, 0], samples.actions, -samples.old_log_prob, samples.action_masks.argmax(1)):
        assert column.tolist() == names.tolist()
    assert samples.returns.tolist() == (samples.advantages + names).tolist()
    return dict(zip(names.tolist(), samples.advantages.tolist(), strict=True))


def test_every_seat_gets_its_own_final_reward():
    steps = [(1, 0, 0)], [(2, 1, 0)], [(3, 2, 0), {0: 10, 1: 20, 2: 30}]
    assert credit(new_buffer(3), *steps) == {1: 10 - 1, 2: 20 - 2, 3: 30 - 3}


def test_a_decision_bootstraps_from_the_same_seats_next_one_and_earns_what_the_seat_is_paid_until_then():
    steps = [(2, 0, 0)], [(40, 1, 0)], [(80, 1, 5)], [(4, 0, 3), {0: 12, 1: 0}]
    assert credit(new_buffer(4), *steps) == {
        4: 12 - 4,
        2: (3 + 0.5 * 4 - 2) + 0.25 * (12 - 4),
        80: 0 - 80,
        40: (5 + 0.5 * 80 - 40) + 0.25 * (0 - 80),
    }


def test_nothing_is_credited_across_the_end_of_a_game():
    steps = [(1, 0, 0)], [(2, 1, 0), {0: 0, 1: 0, 2: 50}], [(3, 1, 7)], [(4, 0, 7), {0: 9, 1: 9}]
    assert credit(new_buffer(4), *steps) == {1: -1, 2: -2, 3: 9 - 3, 4: 9 - 4}


def test_a_seat_is_followed_from_one_column_of_the_rollout_to_another():
    steps = [(1, 0, 0), (3, 4, 0)], [(4, 4, 20), (2, 0, 0), {0: 10, 4: 30}]
    assert credit(new_buffer(2, games=2), *steps) == {2: 8, 1: 0.25 * 8, 4: 26, 3: (20 + 0.5 * 4 - 3) + 0.25 * 26}


def test_a_decision_still_open_when_the_rollout_stops_gets_its_reward_in_a_later_one():
    buffer = new_buffer(4)
    assert credit(buffer, [(1, 0, 0)], [(2, 1, 0)], [(4, 1, 0)], [(8, 1, 0)]) == {4: 0.5 * 8 - 4, 2: 0.5 * 4 - 2}
    assert credit(buffer, [(16, 1, 1)], [(32, 1, 0)], [(64, 1, 0)], [(3, 2, 0)]) == {8: 1 + 0.5 * 16 - 8, 16: 0, 32: 0}
    third = [(6, 2, 0), {0: 50, 1: 0, 2: 0}], [(7, 0, 0)], [(9, 1, 0)], [(10, 2, 0)]
    assert credit(buffer, *third) == {1: 50 - 1, 64: -64, 3: (0.5 * 6 - 3) + 0.25 * -6, 6: -6}


def test_in_real_games_each_decision_is_learned_from_exactly_once():
    settings = Settings(ruleset={"max_rounds": 3}, games=4, rollout=24, widths={"trunk": [8]}, past=0.5)
    learner, learned = Learner(settings, Cast.of(settings)), 0
    learner.admit(learner.export("past"))
    for _ in range(10):
        learner.update()
        learned += learner.rollout_buffer.closed.sum()
    still_open = len(learner.rollout_buffer.carried["seats"])
    assert still_open > 0
    assert learned + still_open == learner.num_timesteps == 10 * 4 * 24


def mirror(**values):
    """Games in which the learner has every seat."""
    settings = Settings(other_tables=0, **values)
    return SelfPlay(settings, League(settings, ()))


def random_steps(games, count):
    rng = np.random.default_rng(0)
    games.reset()
    for _ in range(count):
        games.step(draw(games.action_masks(), rng.random(games.num_envs)))
        yield games.last_step


def test_a_game_stopped_by_the_round_limit_is_a_final_loss_for_everyone():
    games = mirror(ruleset={"max_rounds": 2}, games=4)
    steps = list(random_steps(games, 100))
    assert sum(len(step.ended) for step in steps) == 4 * len(games.results) > 16
    assert set(games.results) == {(NONE, 2)}
    assert not any(step.paid.any() or step.paid_at_end.any() for step in steps)


def test_the_learner_decides_for_its_own_seats_alone_and_no_game_is_left_waiting():
    settings = Settings(games=8, past=0.5)
    learner = Learner(settings, Cast.of(settings))
    learner.admit(learner.export("past"))
    learner.league.call_up(learner.selfplay.rng, 0)
    games, served = learner.selfplay, Counter()
    for _ in random_steps(games, 600):
        served.update((games.last_step.seats // MAX_PLAYERS).tolist())
        rows, seats = np.divmod(np.setdiff1d(games.last_step.seats, games.last_step.ended), MAX_PLAYERS)
        assert games.games.seating["learner"][rows, seats].all()
    assert len(served) == len(games.games.seating)
    assert min(served.values()) > 100


def test_the_winner_is_paid_whoever_ends_the_game():
    heroes = [
        {"class": "warrior", "at": [0, -1], "corruption": 1, "corruption_on": "int"},
        {"class": "rogue", "demon": 1},
        {"class": "mage"},
    ]
    games = mirror(players=3, games=1)
    games.games.arena.states[:] = run_scenario(
        load_scenario({"heroes": heroes, "movement": 3, "sword": "p0"})
    ).game.states
    games.reset()
    games.step(np.array([Action.GO_TEMPLE]))
    step = games.last_step
    assert (step.seats.tolist(), step.ended.tolist(), step.paid_at_end.tolist()) == ([0], [0, 1, 2], [0, 1, 0])


def earned_in_one_game(games):
    earned = np.zeros(MAX_PLAYERS)
    for step in random_steps(games, 500):
        earned[step.seats] += step.paid
        earned[step.ended] += step.paid_at_end
        if len(step.ended):
            return earned[:4]
    raise AssertionError("the game did not end")


@pytest.mark.parametrize(("per", "total"), [("first", 1), ("each", 3), ("amount", 3 * (2 + 2))])
def test_shaping_pays_each_seat_for_its_own_events_and_fades_to_nothing(per, total):
    """With no dice a turn's movement is DEX, which is 4 here, and no hero can earn enough to train."""
    dice = {"dice": {"dex": [2, 2]}}
    rules = {
        "max_rounds": 3,
        "turn": {"movement_dice": 0},
        "classes": dict.fromkeys(["warrior", "rogue", "mage"], dice),
    }
    games = mirror(ruleset=rules, games=1, shaping=[Bonus(event=Event.TURN, per=per, weight=0.5)])
    for steps, share in ((0, 1), (50, 0.5), (100, 0), (200, 0)):
        games.shaping.strength = Settings(fade_steps=100).fading(steps)
        assert earned_in_one_game(games).tolist() == [0.5 * total * share] * 4


def test_the_swords_least_distance_does_not_narrow_where_late_starts_put_heroes():
    games = [Game(4, {"sword": {"min_distance": least}}) for least in (0, 9)]
    for game in games:
        scramble(game, np.random.default_rng(0))
    assert games[0].state.heroes["tile"].tolist() == games[1].state.heroes["tile"].tolist()


def test_late_starts_bring_random_players_to_endings_and_fade_to_nothing():
    games = mirror(ruleset={"max_rounds": 10}, games=32, late_starts=1, fade_steps=100)
    endings = []
    for steps in (0, 100, 100):
        games.league.call_up(games.rng, steps)
        games.results.clear()
        for _ in random_steps(games, 400):
            pass
        endings.append(np.mean([ending != NONE for ending, _ in games.results]))
    assert endings[0] > 0.05
    assert endings[-1] == 0
