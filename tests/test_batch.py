import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from forgod_env import BadInputError, Batch, Event, Game, IllegalMoveError, forgod_v0
from forgod_env.adapters.batch import CHUNK
from forgod_env.notation import ACTION_NAMES
from forgod_env.observations import FULL_STATE, VECTOR

#: On this small board random players end most games, and run out of rounds in the rest.
QUICK = {
    "max_rounds": 3,
    "board": {"map": ". . .\n. W C 1\n. R T M .\n. . . .\n. . ."},
    "victory": {"demon_king_needs_card": False},
    "cards": {"slay_demon_king": {"needs_faith": 0}},
}
OUTPUTS = ("observations", "masks", "to_act", "rewards", "terminated", "truncated")


def trace(batch, steps, rows=slice(None)):
    seen = []
    for _ in range(steps):
        batch.step(batch.random_actions())
        seen.append(b"".join(getattr(batch, name)[rows].tobytes() for name in OUTPUTS))
    return seen


def test_a_batch_plays_as_single_games_do_through_endings_and_restarts():
    batch = Batch(8, 3, QUICK, seed=1, events=True)
    games = [Game(3, QUICK, int(seed), record=True) for seed in batch.games["chance"]["seed"]]
    endings = []
    for _ in range(150):
        for index, game in enumerate(games):
            assert batch.to_act[index] == game.to_act
            assert (batch.masks[index] == game.mask()).all()
            assert (batch.observations[index] == VECTOR(game, game.to_act)).all()
            assert (batch.state()[index] == FULL_STATE(game, game.to_act)).all()
        actions = batch.random_actions()
        batch.step(actions)
        finals = dict(zip(batch.ended, batch.final_observations(), strict=True))
        for index, game in enumerate(games):
            game.events.clear()
            game.play(actions[index])
            counts, amounts = np.zeros((2, 3 + 1, len(Event)))  # The last row takes the events of no seat.
            for event, seat, _, amount in game.events:
                counts[seat, event] += 1
                amounts[seat, event] += amount
            assert (batch.event_counts[index] == counts[:3]).all()
            assert (batch.event_amounts[index] == amounts[:3]).all()
            assert batch.rewards[index] == pytest.approx(game.rewards)
            assert batch.terminated[index] == (game.ending is not None)
            assert batch.truncated[index] == (game.over and game.ending is None)
            if game.over:
                assert (finals[index] == [VECTOR(game, seat) for seat in range(3)]).all()
                assert batch.final_game(index).winners == game.winners
                endings.append(game.ending)
                games[index] = Game(3, QUICK, int(batch.games["chance"]["seed"][index]), record=True)
    assert set(endings) == {"angel", None}


def test_a_game_plays_the_same_whatever_the_batchs_size_and_threads():
    small = trace(Batch(5, rules=QUICK, threads=1), 60)
    assert trace(Batch(3 * CHUNK, rules=QUICK, threads=2), 60, slice(5)) == small
    assert trace(Batch(5, rules=QUICK, seed=1), 60) != small
    assert trace(Batch(3 * CHUNK + 1, rules=QUICK, threads=3), 20) == trace(
        Batch(3 * CHUNK + 1, rules=QUICK, threads=1), 20
    )


def test_no_two_games_of_a_batch_share_a_seed():
    batch, seeds = Batch(200, rules={"max_rounds": 1}), set()
    for _ in range(12):
        seeds |= set(batch.games["chance"]["seed"].tolist())
        batch.step(np.zeros(200, int))
    assert len(seeds) == 3 * 200


def test_the_buffers_are_reused():
    batch = Batch(4)
    buffers = [getattr(batch, name) for name in OUTPUTS]
    before = batch.observations.copy()
    batch.step(batch.random_actions())
    assert all(buffer is getattr(batch, name) for buffer, name in zip(buffers, OUTPUTS, strict=True))
    assert (batch.observations != before).any()


@pytest.mark.parametrize("action", [ACTION_NAMES.index("take_sword"), -1, 256])
def test_an_illegal_action_is_named_and_changes_no_game(action):
    batch = Batch(9000, threads=2)
    before, actions = batch.games.tobytes(), batch.random_actions()
    actions[-1] = action
    with pytest.raises(IllegalMoveError, match=f"game 8999: action {action} "):
        batch.step(actions)
    assert batch.games.tobytes() == before


@pytest.mark.parametrize("actions", [[0, 0], [0.0] * 3, [[0]] * 3, 0])
def test_actions_of_the_wrong_shape_or_type_are_refused(actions):
    with pytest.raises(BadInputError, match="actions must be 3 integers"):
        Batch(3).step(actions)


def steps_taken(step):
    return step.result + step.counts[..., Event.STEP]


def test_a_reward_of_ones_own_replaces_the_rewards():
    ours, plain = Batch(50, rules=QUICK, reward=steps_taken), Batch(50, rules=QUICK, events=True)
    for _ in range(20):
        actions = plain.random_actions()
        ours.step(actions)
        plain.step(actions)
        assert ours.rewards == pytest.approx(plain.rewards + plain.event_counts[..., Event.STEP])
    assert ours.rewards.any()


def test_a_reward_of_the_wrong_shape_is_refused():
    batch = Batch(3, reward=lambda step: step.result[:, 0])
    with pytest.raises(BadInputError, match=r"\(3, 4\), not \(3,\)"):
        batch.step(batch.random_actions())


def test_a_reward_that_is_no_function_or_gives_no_number_is_refused():
    with pytest.raises(BadInputError, match="function"):
        Batch(3, reward="dense")
    with pytest.raises(BadInputError, match="finite"):
        Batch(3, reward=lambda step: step.result + np.nan).step([0, 0, 0])


def test_a_batch_whose_step_was_cut_short_takes_no_more():
    def interrupt(step):
        raise KeyboardInterrupt

    batch = Batch(3, reward=interrupt)
    with pytest.raises(KeyboardInterrupt):
        batch.step([0, 0, 0])
    with pytest.raises(RuntimeError, match="cut short"):
        batch.step([0, 0, 0])


def through_read_only_buffers(batch):
    buffers = []
    return pickle.loads(
        pickle.dumps(batch, 5, buffer_callback=buffers.append), buffers=[bytes(b.raw()) for b in buffers]
    )


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch)), through_read_only_buffers]
)
def test_a_batch_survives_duplication_in_mid_game(duplicate):
    batch = Batch(20, rules=QUICK, classes="pick", reward=steps_taken)
    trace(batch, 2)
    twin = duplicate(batch)
    assert trace(twin, 50) == trace(batch, 50)


def play_on(batch, env):
    env.step(0)
    return trace(batch, 5), env.state().tobytes()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_carry_on_after_the_parent_has_used_threads(method):
    batch, env = Batch(2 * CHUNK, threads=2), forgod_v0.env()
    env.reset(seed=0)
    trace(batch, 3)
    context = multiprocessing.get_context(method)
    with ProcessPoolExecutor(1, context) as pool:
        assert pool.submit(play_on, batch, env).result(timeout=120) == play_on(batch, env)
