"""The compiled network, and policies that move inside the arena's loop."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from forgod_agents import OUTSIDE, Arena, Bot, Seating, find_agent
from forgod_agents.book import Book
from forgod_agents.lookup import CHAMPIONS
from forgod_agents.network import Widths, weight_shapes
from forgod_agents.policy import Policy, Steered
from forgod_agents.teaching import Taught
from forgod_env import BadInputError, Game, IllegalMoveError
from forgod_env.engine.actions import ACTIONS, Action
from forgod_env.engine.events import Event
from forgod_env.observations import ENCODERS, FEATURES
from forgod_env.ruleset import load_ruleset
from forgod_eval.matches import play_match
from worlds import crowded_position, lively_play

SHORT = load_ruleset({"max_rounds": 6})
SMALL = Widths(pool=5, trunk=(33, 7), move=3)
each_encoder = pytest.mark.parametrize("encoder", ENCODERS.values(), ids=ENCODERS)


def random_policy(encoder, widths=SMALL, seed=0):
    rng = np.random.default_rng(seed)
    weights = {
        name: rng.standard_normal(shape, np.float32) * min(1, 2 / min(shape[0], 300) ** 0.5)
        for name, shape in weight_shapes(encoder, widths).items()
    }
    return Policy("policy", weights, widths, encoder, {}, 4, 0, Taught())


def reference_odds(policy, observation, legal):
    """The network as its docstring gives it, for one decision."""

    def layer(name, signal):
        return signal @ policy.weights[f"{name}_weight"] + policy.weights[f"{name}_bias"]

    flat, groups = observation.astype(float).ravel(), policy.encoder.groups
    tables = {group.name: group.table(flat[None])[0] for group in groups}
    pools = [layer(f"pool_{group.name}", tables[group.name]).max(axis=0).clip(0) for group in groups if group.pooled]
    signal = np.concatenate([flat[: groups[0].start] if groups else flat, *pools])
    for depth in range(len(policy.widths.trunk)):
        signal = layer(f"trunk_{depth}", signal).clip(0)

    aims = {verb + row: (group.name, row) for group in groups for verb in group.verbs for row in range(group.aimed)}
    kinds = np.cumsum([aims.get(action, (None, 0))[1] == 0 for action in range(ACTIONS)]) - 1
    logits = np.full(ACTIONS, -np.inf)
    for action in legal:
        hidden = layer("intent", signal) + policy.weights["kind_shift"][kinds[action]]
        if action in aims:
            name, row = aims[action]
            hidden += layer(f"aim_{name}", tables[name][row])
        logits[action] = hidden.clip(0) @ policy.weights["kind_score"][kinds[action]]
    odds = np.exp(logits - logits.max())
    return odds / odds.sum()


@each_encoder
@pytest.mark.parametrize(
    "widths",
    [SMALL, Widths(pool=1, trunk=(9,), move=31), Widths(pool=65, trunk=(32, 1, 64, 97), move=33), Widths()],
    ids=["small", "shallow", "deep", "default"],
)
def test_the_compiled_network_gives_the_odds_of_a_plain_one(encoder, widths):
    policy = random_policy(encoder, widths)
    games = [game.copy() for seed in range(4) for game in lively_play(crowded_position(seed, 3 + seed), seed, 7)]
    games = [game for game in games if not game.over]
    seen, masks = np.array([encoder(game, game.to_act) for game in games]), np.array([game.mask() for game in games])
    masks[::4] = 1
    expected = [reference_odds(policy, row, np.flatnonzero(mask)) for row, mask in zip(seen, masks, strict=True)]
    np.testing.assert_allclose(policy.probabilities(seen, masks), expected, rtol=2e-3, atol=1e-7)


def test_a_policy_decides_in_proportion_to_its_odds():
    policy, game, luck = random_policy(FEATURES), crowded_position(0, 4), (np.arange(1000) + 0.5) / 1000
    seen, masks = np.tile(FEATURES(game, game.to_act), (1000, 1)), np.tile(game.mask(), (1000, 1))
    counts = np.bincount(policy.decide(seen, masks, luck), minlength=ACTIONS)
    assert (counts > 0).sum() > 3
    assert counts == pytest.approx(1000 * policy.probabilities(seen[:1], masks[:1])[0], abs=1.01)


@pytest.mark.parametrize("masks", [np.zeros((1, ACTIONS)), np.ones((1, ACTIONS - 1))], ids=["empty", "short"])
def test_a_mask_that_compiled_code_would_overrun_is_refused(masks):
    with pytest.raises(BadInputError, match="masks must"):
        random_policy(FEATURES).probabilities(np.zeros((1, *FEATURES.shape)), masks)


def test_champion_v0_gives_the_odds_that_the_released_champion_gave():
    """The file has what `champion.probabilities` gave at that commit, for the legal moves of some decisions."""
    champion = find_agent("champion_v0")
    for row in json.loads((Path(__file__).parent / "released/58c1adf/champion_odds.json").read_text()):
        game = Game(row["players"], seed=row["seed"])
        for number, action in enumerate(row["actions"]):
            (odds,) = champion.probabilities(champion.encoder(game, game.to_act)[None], game.mask()[None])
            assert odds[action] == pytest.approx(odds.max(), abs=1e-4)
            if expected := row["odds"].get(str(number)):
                assert odds[game.legal_actions()] == pytest.approx(expected, abs=1e-4)
            game.play(action)


def test_the_champions_are_found_by_name_and_read_the_rules():
    champions = [find_agent(name) for name in CHAMPIONS]
    assert [(champion.name, champion.encoder) for champion in champions] == [(name, FEATURES) for name in CHAMPIONS]


# Inside the loop


class Asked:
    """The policy as a `BatchAgent` that the loop does not know."""

    def __init__(self, policy):
        self.name, self.encoder, self.decide = policy.name, policy.encoder, policy.decide


def played(agents, games=6, ruleset=SHORT, **options):
    arena, rows, seating = (
        Arena(games, len(agents), ruleset, history=True, **options),
        np.arange(games),
        Seating(agents),
    )
    arena.deal(rows, rows.astype(np.uint64), seating.scripts(arena, rows))
    seating.play(arena, rows, rows)
    return arena


def moves(arena):
    return [row[:count].tobytes() for row, count in zip(arena.moves, arena.tables["decisions"], strict=True)]


@each_encoder
def test_a_policy_plays_the_same_games_inside_the_loop_as_through_decide(encoder):
    first, second, bot = random_policy(encoder), find_agent("champion_v0"), Bot.named("random")
    assert not Seating([first, second, bot]).asked
    inside = moves(played([first, second, bot, first], classes="pick"))
    assert inside == moves(played([Asked(first), Asked(second), bot, Asked(first)], classes="pick"))
    assert inside != moves(played([random_policy(encoder, seed=1), second, bot, first], classes="pick"))


def test_a_subclass_of_policy_is_asked_for_its_own_moves():
    class Idle(Policy):
        def decide(self, observations, masks, luck):
            return masks.argmax(axis=1)

    idle = Idle("idle", {}, SMALL, FEATURES, {}, 4, 0, Taught())
    assert set(b"".join(moves(played([idle] * 3)))) == {Action.END}


def test_a_policy_that_is_steered_nowhere_plays_as_it_did():
    champion = find_agent("champion_v0")
    assert moves(played([Steered("same", champion)] * 3)) == moves(played([champion] * 3))


def test_a_steered_policy_is_pushed_to_some_moves_or_away_and_the_policy_itself_is_not():
    champion, training = find_agent("champion_v0"), tuple(range(Action.TRAIN, Action.CARD))
    table = [Steered("never", champion, training, -1000), champion, Steered("idle", champion, (Action.END,), 1000)]
    counts = play_match(table, 12, SHORT, tally=True, workers=1).games.tallies["counts"].sum(axis=0)
    assert (counts[:, Event.TRAIN] > 0).tolist() == [False, True, False]
    assert (counts[:, Event.STEP] > 0).tolist() == [True, True, False]


def test_a_push_is_added_to_the_logit():
    policy, games = random_policy(FEATURES), 2000
    arena, rows, game = Arena(games, 4, load_ruleset()), np.arange(games), Game(4)
    arena.start_from(rows, game.states.repeat(games), rows.astype(np.uint64), np.full((games, 4), OUTSIDE))
    odds = policy.probabilities(FEATURES(game, game.to_act)[None], game.mask()[None])[0, Action.END]
    even = Steered("even", policy, (Action.END,), float(np.log((1 - odds) / odds)))
    assert abs(odds - 0.5) > 0.2
    assert (arena.advise(rows, arena.enrol(even)) == Action.END).mean() == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("blunders", [0, 30, 100])
def test_a_steered_policy_makes_its_share_of_moves_at_random(blunders):
    games = 2000
    arena, rows, game = Arena(games, 4, load_ruleset()), np.arange(games), Game(4)
    arena.start_from(rows, game.states.repeat(games), rows.astype(np.uint64), np.full((games, 4), OUTSIDE))
    idle = Steered("idle", random_policy(FEATURES), (Action.END,), 1000, blunders)
    actions = arena.advise(rows, arena.enrol(idle))
    assert set(actions) == (set(game.legal_actions()) if blunders else {Action.END})
    assert (actions != Action.END).mean() == pytest.approx(blunders / 100 * (1 - 1 / len(game.legal())), abs=0.04)


def test_a_book_gives_an_agent_one_number_and_keeps_its_numbers_through_pickle():
    policy, book = random_policy(FEATURES), Book()
    agents = [policy, Bot.named("rusher"), replace(policy), policy, replace(Bot.named("rusher"), name="twin")]
    assert [book.enrol(agent) for agent in agents] == [1, 2, 3, 1, 2]
    copy = pickle.loads(pickle.dumps(book))
    assert (copy.pages.tobytes(), copy.weights.tobytes()) == (book.pages.tobytes(), book.weights.tobytes())


@pytest.mark.parametrize("number", [-2, 1])
def test_a_number_that_the_book_did_not_give_is_refused(number):
    with pytest.raises(ValueError, match="enrol"):
        Arena(1, 3, SHORT).deal(np.arange(1), np.zeros(1, np.uint64), np.full((1, 3), number))


# On threads


def test_an_arena_plays_the_same_games_on_any_number_of_threads():
    """There is enough work that each thread's loop pauses, and one seat is played from outside."""
    champion = find_agent("champion_v0")
    table = [champion, Steered("sloppy", champion, blunders=20), Bot.named("rusher"), Asked(random_policy(FEATURES))]
    for agents in (table[:3], table):
        one, *others = (played(agents, 200, chronicle=True, threads=threads) for threads in (1, 2, 3))
        for other in others:
            assert moves(other) == moves(one)
            for name in ("states", "tallies", "chronicles"):
                assert getattr(other, name).tobytes() == getattr(one, name).tobytes()


def test_an_illegal_action_on_one_thread_changes_no_game_on_another():
    arena, rows = Arena(128, 3, SHORT, threads=2), np.arange(128)
    arena.deal(rows, rows.astype(np.uint64), np.full((128, 3), OUTSIDE))
    before = arena.states.tobytes()
    with pytest.raises(IllegalMoveError, match="game 127"):
        arena.play(rows, np.where(rows == 127, Action.PICK, Action.END))
    assert arena.states.tobytes() == before
