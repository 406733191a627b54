import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

from forgod_env import BadInputError, Game, IllegalMoveError
from forgod_env.adapters.openspiel import _restore
from forgod_env.engine.actions import Action
from forgod_env.observations import VECTOR


def load(**params):
    return pyspiel.load_game("forgod", params)


def deal(seed, **params):
    """By the chance nodes."""
    state = load(**params).new_initial_state()
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


@pytest.fixture(params=["by chance nodes", "by the parameter"])
def state(request):
    return deal(7) if request.param == "by chance nodes" else load(seed=7).new_initial_state()


def play(state, moves, seed=0):
    chance = np.random.default_rng(seed)
    for _ in range(moves):
        state.apply_action(chance.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("seeding", [{}, {"seed": 0}])
def test_random_sim_test_passes_on_the_full_board(players, seeding, tmp_path):
    (rules := tmp_path / "short.yaml").write_text("max_rounds: 4")
    game = load(players=players, rules=str(rules), **seeding)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_random_sim_test_passes_on_a_game_that_is_won(examples):
    game, paid = load(players=3, rules=str(examples / "race.yaml"), seed=0), []
    pyspiel.random_sim_test(
        game, num_sims=8, serialize=False, verbose=False, state_checker_fn=lambda state: paid.append(state.returns())
    )
    assert any(max(returns) == 1 for returns in paid)


def test_a_state_is_the_game_of_its_seed(state):
    state, game = play(state, 50), Game(seed=7)
    for move in state.full_history()[-50:]:
        game.play(state.action_to_string(move.player, move.action))
    assert (state.current_player(), state.legal_actions()) == (game.to_act, game.legal_actions())
    assert np.array_equal(state.observation_tensor(2), VECTOR(game, 2))


def test_each_state_is_a_new_deal_however_many_clones_were_made():
    def deals(clones):
        game, dealt = load(seed=0), []
        for _ in range(3):
            state = game.new_initial_state()
            dealt.append({str(state.clone()) for _ in range(clones)} | {str(state)})
        return dealt

    assert deals(0) == deals(2)
    assert len(set.union(*deals(0))) == 3


@pytest.mark.parametrize(
    "look",
    [
        lambda game, state: state.observation_tensor(1),
        lambda game, state: game.observation_tensor_shape(),
        lambda game, state: rl_environment.Environment(game).observation_spec(),
        lambda game, state: pickle.loads(pickle.dumps(state)),
    ],
)
def test_observing_uses_up_no_deal(look):
    def deals(look):
        game, seeds = load(seed=7), []
        for _ in range(3):
            look(game, state := game.new_initial_state())
            look(game, play(state, 3))
            seeds.append(state.game.state.chance.seed)
        return seeds

    assert deals(look) == deals(lambda game, state: None)
    assert deals(look)[0] == 7


def test_an_rl_environment_plays_the_seeds_deals_in_order():
    env, game = rl_environment.Environment(load(seed=7)), load(seed=7)
    for _ in range(3):
        seen = env.reset().observations["info_state"][1]
        assert np.array_equal(seen, VECTOR(game.new_initial_state().game, 1))


def test_an_rl_environments_seed_decides_its_games():
    def deals(seed):
        env = rl_environment.Environment("forgod")
        env.seed(seed)
        steps = [(env.reset(), env.get_state.game) for _ in range(3)]
        assert all(np.array_equal(step.observations["info_state"][1], VECTOR(game, 1)) for step, game in steps)
        return [game.state.chance.seed for _, game in steps]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2), *deals(None), *deals(None)}) == 12


def test_nothing_that_a_seat_is_handed_depends_on_the_seed_but_through_what_it_sees():
    def handed(state):
        other = state.resample_from_infostate(0, np.random.default_rng(0).random)
        seen = state.information_state_string(0), state.observation_string(0), state.observation_tensor(0)
        return seen, other.history(), pickle.dumps(other)

    first, second = play(deal(1), 20), deal(2**64 - 1)
    # The same moves, and a game that looks the same to the seat, after other chance nodes.
    history = [(move.player, move.action) for move in second.full_history() + first.full_history()[8:]]
    second = _restore(second.get_game(), first.game.imagine(0, 5), history)
    assert first.history() != second.history()
    assert handed(first) == handed(second)


def test_a_deal_under_way_shows_a_seat_nothing_and_can_be_copied():
    first, second = (play(load().new_initial_state(), 7, seed) for seed in (0, 1))
    for look in ("information_state_string", "observation_string", "observation_tensor"):
        assert getattr(first, look)(0) == getattr(second, look)(0)
    assert len({str(state.resample_from_infostate(0, lambda: 0.5)) for state in (first, second)}) == 1
    assert str(play(pickle.loads(pickle.dumps(first)), 9)) == str(play(first.clone(), 9)) != str(play(second, 9))


def test_states_keep_their_own_deals_in_whatever_order_they_are_observed():
    game = load(seed=7)
    first, second = game.new_initial_state(), game.new_initial_state()
    seen_second, seen_first = second.observation_tensor(0), first.observation_tensor(0)
    assert np.array_equal(seen_first, VECTOR(Game(seed=7), 0))
    assert np.array_equal(seen_second, VECTOR(second.game, 0))
    assert len({str(first), str(second), str(game.new_initial_state())}) == 3


def test_resampling_keeps_what_the_seat_knows_and_draws_the_rest_anew(state):
    chance = np.random.default_rng(0)
    for step in range(20):
        seat = play(state, 7, step).current_player() if step % 2 else step % 4
        other = state.resample_from_infostate(seat, chance.random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        assert other.game.state.chance.seed != state.game.state.chance.seed
        assert not np.array_equal(other.game.state.deck.cards, state.game.state.deck.cards)


def test_a_seats_information_state_shows_its_own_hand(state):
    chance = np.random.default_rng(0)
    others = [state.resample_from_infostate(0, chance.random) for _ in range(10)]
    hands = {other.game.state.heroes[1].cards.tobytes() for other in others}
    assert len({other.information_state_string(1) for other in others}) == len(hands) > 1


def test_an_observer_of_public_information_is_refused_and_not_shown_a_hand():
    with pytest.raises(BadInputError):
        load().make_py_observer(
            pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
        )


@pytest.mark.parametrize(("params", "action"), [({"seed": 0}, Action.PICK), ({}, 256)])
def test_an_illegal_action_raises_and_changes_nothing(params, action):
    state = load(**params).new_initial_state()
    before = str(state)
    with pytest.raises(IllegalMoveError):
        state.apply_action(action)
    assert (str(state), state.history()) == (before, [])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copy_plays_on_alike_and_apart(duplicate, state):
    state = play(play(state, 30).resample_from_infostate(0, lambda: 0.5), 30)
    twin = duplicate(state)
    assert [move.player for move in twin.full_history()] == [move.player for move in state.full_history()]
    assert str(play(twin, 40)) == str(play(state, 40))
    assert twin.information_state_string(0) == state.information_state_string(0)


def test_a_pickled_game_goes_on_with_the_same_deals():
    game = load(players=5, seed=3)
    first = str(game.new_initial_state())
    twin = pickle.loads(pickle.dumps(game))
    assert str(twin.new_initial_state()) == str(game.new_initial_state()) != first


def test_ismcts_searches_the_default_game_and_leaves_it_unchanged():
    game, chance = load(), np.random.RandomState(0)
    state = play(game.new_initial_state(), 40)
    before = state.game.states.tobytes()
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(random_state=chance), 1.0, 20, random_state=chance)
    assert bot.step(state) in state.legal_actions()
    assert state.game.states.tobytes() == before


def test_the_example_wins_the_race_by_search(run_example):
    example = run_example("openspiel_ismcts.py")
    assert example["wins"] > example["GAMES"] / 2
