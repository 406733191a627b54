"""Who is paid what in self-play, and which decision gets the credit."""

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
from forgod_env.scenario import load_scenario, run_scenario
from forgod_train import Settings
from forgod_train.buffer import SeatBuffer
from forgod_train.learner import Learner
from forgod_train.selfplay import SelfPlay, Step

NOTHING = (0, 0, 0)


def new_buffer(steps, games=1):
    seen = spaces.Box(0, 99, (1,), np.float32)
    return SeatBuffer(
        steps, seen, spaces.Discrete(99), "cpu", gamma=0.5, gae_lambda=0.5, n_envs=games, players=3, minibatches=1
    )


def credit(buffer, *games):
    """Each game is a list of (value, seat, rewards, ended). A value also names its decision, and is its action.

    Gives the advantage of each decision that PPO is shown.
    """
    buffer.reset()
    for row in zip(*games, strict=True):
        values, seats, rewards, ended = map(np.array, zip(*row, strict=True))
        buffer.note(Step(seats, rewards, ended))
        tensor = torch.tensor(values, dtype=torch.float32)
        buffer.add(values[:, None], values, 0, 0, tensor, -tensor, action_masks=np.eye(99)[values])
    buffer.compute_returns_and_advantage(torch.full((len(games),), 1000.0), ended)
    (samples,) = buffer.get()
    names = samples.old_values
    for column in (samples.observations[:, 0], samples.actions[:, 0], -samples.old_log_prob):
        assert column.tolist() == names.tolist()
    assert samples.action_masks.argmax(1).tolist() == names.tolist()
    assert samples.returns.tolist() == (samples.advantages + names).tolist()
    return dict(zip(names.tolist(), samples.advantages.tolist(), strict=True))


def test_every_seat_gets_its_own_final_reward():
    game = [(1, 0, NOTHING, False), (2, 1, NOTHING, False), (3, 2, (10, 20, 30), True)]
    assert credit(new_buffer(3), game) == {1: 10 - 1, 2: 20 - 2, 3: 30 - 3}


def test_a_decision_bootstraps_from_the_same_seats_next_one_and_earns_what_the_seat_is_paid_until_then():
    game = [(2, 0, (1, 0, 0), False), (40, 1, (3, 5, 0), False), (80, 1, NOTHING, False), (4, 0, (12, 0, 0), True)]
    assert credit(new_buffer(4), game) == {
        4: 12 - 4,
        2: (1 + 3 + 0.5 * 4 - 2) + 0.25 * (12 - 4),
        80: 0 - 80,
        40: (5 + 0.5 * 80 - 40) + 0.25 * (0 - 80),
    }


def test_nothing_is_credited_across_the_end_of_a_game():
    game = [(1, 0, NOTHING, False), (2, 1, NOTHING, True), (3, 1, (7, 0, 0), False), (4, 0, (9, 9, 9), True)]
    assert credit(new_buffer(4), game) == {1: -1, 2: -2, 3: 9 - 3, 4: 9 - 4}


def test_games_side_by_side_do_not_mix():
    first = [(1, 0, NOTHING, False), (2, 1, (10, 0, 0), True)]
    second = [(3, 1, (0, 20, 0), True), (4, 0, (30, 0, 0), True)]
    assert credit(new_buffer(2, games=2), first, second) == {1: 10 - 1, 2: -2, 3: 20 - 3, 4: 30 - 4}


def test_a_decision_still_open_when_the_rollout_stops_gets_its_reward_in_a_later_one():
    buffer = new_buffer(4)
    first = [(1, 0, (5, 0, 0), False), (2, 1, NOTHING, False), (4, 1, NOTHING, False), (8, 1, (6, 1, 0), False)]
    assert credit(buffer, first) == {4: 0.5 * 8 - 4, 2: 0.5 * 4 - 2}
    second = [(16, 1, (7, 0, 0), False), (32, 1, NOTHING, False), (64, 1, NOTHING, False), (3, 2, NOTHING, False)]
    assert credit(buffer, second) == {8: 1 + 0.5 * 16 - 8, 16: 0, 32: 0}
    third = [(6, 2, (50, 0, 0), True), (7, 0, NOTHING, False), (9, 1, NOTHING, False), (10, 2, NOTHING, False)]
    assert credit(buffer, third) == {1: 5 + 6 + 7 + 50 - 1, 64: -64, 3: (0.5 * 6 - 3) + 0.25 * -6, 6: -6}


def test_in_real_games_each_decision_is_learned_from_exactly_once():
    learner = Learner(Settings(ruleset={"max_rounds": 3}, games=4, rollout=16, hidden=(8,)))
    learned = 0
    for _ in range(10):
        learner.update()
        learned += learner.rollout_buffer.closed.sum()
    still_open = (learner.rollout_buffer.carried["seats"] != NONE).sum()
    assert still_open > 0
    assert learned + still_open == learner.num_timesteps == 10 * 4 * 16


def random_steps(games, count):
    rng = np.random.default_rng(0)
    games.reset()
    for _ in range(count):
        games.step(draw(games.action_masks(), rng.random(games.num_envs)))
        yield games.last_step


def test_a_game_stopped_by_the_round_limit_is_a_final_loss_for_everyone():
    games = SelfPlay(Settings(ruleset={"max_rounds": 2}, games=4, shaping=(), sparring=0))
    steps = list(random_steps(games, 100))
    assert sum(step.ended.sum() for step in steps) == len(games.results) > 4
    assert {result.ending for result in games.results} == {NONE}
    assert not any(step.rewards.any() for step in steps)


def test_in_a_sparring_game_the_learner_has_one_seat_and_another_in_the_next():
    games = SelfPlay(Settings(ruleset={"max_rounds": 5}, games=2, sparring=0.5))
    seats = [[set()], [set()]]
    for step in random_steps(games, 200):
        for index, played in enumerate(seats):
            played[-1].add(step.seats[index])
            played += [set()] * int(step.ended[index])
    assert seats[0][:4] == [{0}, {1}, {2}, {3}]
    assert seats[1][0] == {0, 1, 2, 3}
    assert len(games.results) == len(seats[1]) - 1


def test_the_winner_is_paid_whoever_ends_the_game():
    heroes = [
        {"class": "warrior", "at": [0, -1], "corruption": 1, "corruption_on": "int"},
        {"class": "rogue", "demon": 1},
        {"class": "mage"},
    ]
    game = run_scenario(load_scenario({"heroes": heroes, "movement": 3, "sword": "p0"})).game
    games = SelfPlay(Settings(players=3, games=1, shaping=()))
    games.arena.states[:] = game.states
    games.reset()
    _, reward, ended, _ = games.step(np.array([Action.GO_TEMPLE]))
    assert games.last_step.rewards.tolist() == [[0, 1, 0]]
    assert (games.last_step.seats.tolist(), reward.tolist(), ended.tolist()) == ([0], [0], [True])


@pytest.mark.parametrize(("per", "measure"), [("first", any), ("each", len), ("amount", sum)])
def test_shaping_pays_each_seat_for_its_own_events(per, measure):
    games = SelfPlay(Settings(games=1, shaping=[Bonus(event="step", per=per, weight=0.5)]))
    game = Game(seed=int(games.arena.tables["seed"][0]), record=True)
    paid = sum(step.rewards[0] for step in random_steps(games, 100))
    for action in games.snapshot()["moves"][:, 0]:
        game.play(action)
        while len(game.legal()) == 1:
            game.play(game.legal()[0])
    steps = [event for event in game.events if event.event == Event.STEP]
    assert paid.all()
    assert paid.tolist() == [0.5 * measure([step.amount for step in steps if step.seat == seat]) for seat in range(4)]
