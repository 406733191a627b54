"""Who is paid what in self-play, and which decision gets the credit."""

import numpy as np
import pytest

from forgod_agents import OUTSIDE, Arena
from forgod_agents.teaching import HASTE
from forgod_env import Game
from forgod_env.curriculum import scramble
from forgod_env.engine.actions import Action
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE, Goal
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Side
from forgod_env.options import opening
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, run_scenario
from forgod_env.shaping import Bonus
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.kernels.rollouts import ENDED, OPEN, Transition, estimate_advantages
from forgod_plugin.train.learner import Learner
from forgod_plugin.train.rewards import goal_payoff
from forgod_train import Settings

#: The learner has every seat.
MIRROR = {"alone": 0, "mirror": 1, "other_tables": 0}
FIRST = np.array([0])


def new_learner(payoff=goal_payoff, **values):
    """It keeps its first weights, and so moves about at random."""
    settings = Settings(**{"widths": {"trunk": [8]}, "imitation_steps": 0, "learning_rate": 0} | values)
    return Learner(settings, Cast.of(settings)._replace(payoff=payoff))


def advantages(*rows):
    """Of steps that are each a value, a reward and a sequel, with a discount and a lambda of a half."""
    steps = Transition.zeros(len(rows))
    steps["value"], steps["reward"], steps["sequel"] = zip(*rows, strict=True)
    estimate_advantages(steps, 0.5, 0.5)
    return steps["advantage"].tolist()


def test_a_decision_bootstraps_from_its_sequel_and_not_from_the_next_step():
    assert advantages((2, 3, 3), (40, 5, 2), (80, 0, ENDED), (4, 12, ENDED)) == [
        (3 + 0.5 * 4 - 2) + 0.25 * (12 - 4),
        (5 + 0.5 * 80 - 40) + 0.25 * (0 - 80),
        0 - 80,
        12 - 4,
    ]


def test_a_decision_that_is_still_open_lends_its_value_and_has_no_advantage():
    assert advantages((2, 1, 1), (8, 99, OPEN)) == [1 + 0.5 * 8 - 2, 0]


def decisions_of(arena):
    """The first game's, from playing it again: the seat, legal moves and move of each choice that the learner had."""
    table, decisions = arena.tables[0], []
    game = Game(int(arena.states["players"][0]), arena.ruleset, seed=int(table["seed"]))
    for action in arena.moves[0, : table["decisions"]].tolist():
        if table["players"][game.to_act] == OUTSIDE and len(legal := list(game.legal_actions())) > 1:
            decisions.append((game.to_act, legal, action))
        game.play(action)
    return decisions


def test_each_choice_of_the_learner_is_one_step_which_leads_to_its_seats_next_or_to_its_seats_payoff():
    games = []

    def payoff(arena, _over):
        games.append(decisions_of(arena))
        return 10.0 * len(games) + np.arange(MAX_PLAYERS)[None]

    learner = new_learner(payoff, ruleset={"max_rounds": 2}, games=1, rollout=600, alone=0.4, mirror=0.5, past=0.5)
    learner.admit(learner.export("past"))
    learner.update()
    expected = []
    for number, decisions in enumerate(games, start=1):
        seats = [seat for seat, _, _ in decisions]
        for place, (seat, legal, action) in enumerate(decisions, start=1):
            later = seats[place:]
            outcome = (len(expected) + 1 + later.index(seat), 0) if seat in later else (ENDED, 10 * number + seat)
            expected.append((legal, action, *outcome))
    assert len({len({seat for seat, _, _ in decisions}) for decisions in games}) >= 3
    assert expected == [
        (step.legal[: step.legal_count].tolist(), step.legal[step.rank], step.sequel, step.reward)
        for step in learner.rollout_buffer.steps[: len(expected)]
    ]


def test_ppo_is_shown_each_closed_step_once_and_no_step_leads_into_another_game():
    learner = new_learner(ruleset={"max_rounds": 3}, games=20, rollout=24, **MIRROR)
    for _ in range(3):
        learner.update()
        sequels = learner.rollout_buffer.steps["sequel"]
        shown = np.concatenate([batch.observations.chosen for batch in learner.rollout_buffer.get()])
        assert sorted(shown) == np.flatnonzero(sequels != OPEN).tolist()
        assert 0 < (sequels == OPEN).sum() <= 20 * 4
        assert (sequels[sequels >= 0] // 24 == np.flatnonzero(sequels >= 0) // 24).all()


def test_a_game_stopped_by_the_round_limit_is_a_final_loss_for_everyone():
    learner = new_learner(ruleset={"max_rounds": 2}, games=4, rollout=100, **MIRROR)
    metrics, steps = learner.update(), learner.rollout_buffer.steps
    assert (steps["sequel"] == ENDED).sum() == 4 * metrics["games"] > 16
    assert (metrics["finished"], metrics["rounds"]) == (0, 2)
    assert not steps["reward"].any()


def won_by_the_second_seat():
    """The first seat brings the sword to the temple, but the second has more demon points."""
    heroes = [
        {"class": "warrior", "at": [0, -1], "corruption": 1, "corruption_on": "int"},
        {"class": "rogue", "demon": 1},
        {"class": "mage"},
    ]
    game = run_scenario(load_scenario({"heroes": heroes, "movement": 3, "sword": "p0"})).game
    arena = Arena(1, 3, game.ruleset)
    arena.resume(0, game, np.uint64(0), np.full(3, OUTSIDE))
    arena.play(FIRST, np.array([Action.GO_TEMPLE]))
    return arena


def paid(arena, *goals, allies=0):
    arena.states["heroes"]["goal"][0, :3], arena.states["heroes"]["ally"][0, :3] = goals, allies
    return goal_payoff(arena, FIRST)[0, :3].tolist()


def test_the_winner_is_paid_whoever_ends_the_game_and_whatever_the_others_play_for():
    arena = won_by_the_second_seat()
    assert paid(arena, Goal.WIN) == paid(arena, Goal.RUSH, Goal.WIN, Goal.DEMON) == [0, 1, 0]


def test_a_seat_that_is_told_to_win_by_one_ending_is_paid_for_no_other():
    arena = won_by_the_second_seat()
    assert (paid(arena, Goal.DEMON), paid(arena, Goal.ANGEL)) == ([0, 1, 0], [0, 0, 0])
    arena.states["ending"] = Side.ANGEL
    assert (paid(arena, Goal.DEMON), paid(arena, Goal.ANGEL)) == ([0, 0, 0], [0, 1, 0])


@pytest.mark.parametrize(("later", "worth"), [(-5, 1), (-1, 1), (0, HASTE), (2, HASTE**3)])
def test_a_rush_is_paid_in_full_only_for_a_win_before_the_intended_rounds(later, worth):
    arena = won_by_the_second_seat()
    arena.states["round_number"] = arena.ruleset.intent.rounds.min + later
    assert paid(arena, Goal.RUSH) == pytest.approx([0, worth, 0])


def test_a_stall_is_paid_half_for_the_games_length_and_half_for_its_having_no_ending():
    arena = won_by_the_second_seat()
    arena.states["round_number"] = arena.ruleset.max_rounds // 2
    assert paid(arena, Goal.STALL) == pytest.approx([0.25] * 3)
    arena.states["round_number"], arena.states["ending"] = arena.ruleset.max_rounds, NONE
    assert paid(arena, Goal.STALL) == [1] * 3


def test_an_ally_is_paid_for_its_own_win_and_for_that_of_the_seat_so_many_places_on():
    arena = won_by_the_second_seat()
    assert paid(arena, Goal.ALLY, allies=1) == [1, 1, 0]
    assert paid(arena, Goal.ALLY, allies=2) == [0, 1, 1]


def test_a_hunter_is_not_paid_for_a_win():
    assert paid(won_by_the_second_seat(), Goal.HUNT) == [0, 0, 0]


def test_hitting_monsters_pays_hunters_and_nobody_else():
    learner = new_learner(ruleset={"max_rounds": 10}, games=32, rollout=256, goals=0.7, late_starts=1)
    learner.update()
    buffer, names = learner.rollout_buffer, learner.export("policy").encoder.names
    is_paid = (buffer.steps["sequel"] >= 0) & (buffer.steps["reward"] > 0)
    assert is_paid.any()
    assert buffer.observations[is_paid, names.index(f"situation.goal.{Goal.HUNT.value}")].all()


@pytest.mark.parametrize(
    ("event", "per", "total"), [(Event.STEP, "first", 1), (Event.TURN, "each", 2), (Event.TURN, "amount", 2 * (2 + 2))]
)
def test_shaping_pays_each_seat_for_its_own_events_and_fades_to_nothing(event, per, total):
    """With no dice a turn's movement is DEX, which is 4 here, and no hero can earn enough to train.

    A seat's first turn begins before its first decision, which therefore does not earn it.
    """
    dice = {"dice": {"dex": [2, 2]}}
    rules = {
        "max_rounds": 3,
        "turn": {"movement_dice": 0},
        "classes": dict.fromkeys(["warrior", "rogue", "mage"], dice),
    }
    shaping = [Bonus(event=event, per=per, weight=0.5)]
    for steps, share in ((0, 1), (500, 0.5), (1000, 0), (2000, 0)):
        learner = new_learner(ruleset=rules, games=1, rollout=250, shaping=shaping, fade_steps=1000, **MIRROR)
        learner.num_timesteps = steps
        learner.update()
        assert earned_in_the_first_game(learner.rollout_buffer.steps) == [0.5 * total * share] * 4


def earned_in_the_first_game(steps):
    def earned_from(step):
        assert step.sequel != OPEN
        return step.reward + (0 if step.sequel == ENDED else earned_from(steps[step.sequel]))

    firsts = np.setdiff1d(np.arange(len(steps)), steps["sequel"])[:4]
    return [earned_from(steps[first]) for first in firsts]


def test_the_swords_least_distance_does_not_narrow_where_late_starts_put_heroes():
    def tiles(least):
        ruleset = load_ruleset({"sword": {"min_distance": least}})
        scramble(states := opening(ruleset, 4, None), ruleset, np.random.default_rng(0))
        return states["heroes"]["tile"].tolist()

    assert tiles(0) == tiles(9)


def test_late_starts_bring_random_players_to_endings():
    late, early = (
        new_learner(ruleset={"max_rounds": 10}, games=16, rollout=600, late_starts=share, **MIRROR).update()["finished"]
        for share in (1, 0)
    )
    assert late > 0.05
    assert early == 0
