"""Every agent moves in one game or many, and one with memory is told what its seat has seen."""

import copy
import zipfile
from collections import defaultdict

import gymnasium
import numpy as np
import pytest

import forgod_cult
import forgod_raid
from forgod_agents import AgentError, find_agent
from forgod_agents.play.session import Session
from forgod_agents.policy import Steered
from forgod_cli.main import main
from forgod_core.games import load_agent
from forgod_core.seeds import draw
from forgod_cult.engine.events import EventKind
from forgod_cult.play.session import Session as CultSession
from forgod_cult.slots import CARD, WEAPON
from forgod_env import BadInputError, Batch, Event, Game, IllegalMoveError, forgod_v0
from forgod_env.observations import VECTOR
from forgod_env.replay import Replay
from forgod_eval.matches import play_match
from forgod_raid import raid_v0
from forgod_raid.engine.events import Event as RaidEvent
from forgod_raid.fights import Fights
from forgod_raid.witness import seen_events

SHORT = {"max_rounds": 3}
RULES = {"forgod": SHORT, "raid": None, "cult": {"clock": {"max_decisions": 150}}}


def by_luck(game, seed):
    return game.legal()[seed % len(game.legal())]


class Uniform:
    encoder = VECTOR

    def decide(self, observations, masks, luck):
        return draw(masks, luck)


class Diarist:
    """Its moves depend on all that it has been told, which it also keeps by game and seat."""

    encoder, has_memory, thread_safe = VECTOR, True, True

    def __init__(self):
        self.told, self.starts = defaultdict(list), defaultdict(list)

    def note(self, context):
        assert context.is_start == (context.memory is None)
        self.told[context.game, context.seat] += context.events
        self.starts[context.game, context.seat].append(context.is_start)
        context.memory = (context.memory or 0) + 1 + len(context.events)
        return context.memory * 0.618 % 1

    def decide(self, observations, masks, luck, contexts):
        return draw(masks, np.array([self.note(context) for context in contexts]))


class LoneDiarist(Diarist):
    decide = None

    def move(self, game, seed, context):
        assert context.seat == game.to_act and not game.actions
        return game.legal()[int(self.note(context) * len(game.legal()))]


def for_god_agents():
    eager = Steered("eager", find_agent("champion"), pushed=(0,), push=1.0, blunders=5)
    return [load_agent(each) for each in ("random", "pilgrim", "planner:2", "champion", eager, by_luck, Uniform)]


def is_legal(masks, actions):
    return np.take_along_axis(masks, actions[..., None], -1).all()


def test_every_agent_moves_alike_in_one_game_and_in_a_batch_whatever_is_hidden():
    batch = Batch(3, seed=1, threads=1)
    for _ in range(40):
        batch.step(batch.random_actions())
    games, before = [batch.game(index) for index in range(3)], batch.games.tobytes()
    imagined = [game.imagine(game.to_act, 7) for game in games]
    for agent in for_god_agents():
        for seed in range(3):
            actions = agent.act(batch, seed)
            assert is_legal(batch.masks, actions) and actions[0] == agent.move(games[0], seed)
            assert actions.tolist() == agent.act(games, seed).tolist() == agent.act(imagined, seed).tolist()
        assert is_legal(batch.masks, agent.act(batch))
    assert batch.games.tobytes() == before


def test_an_agent_that_reads_observations_decides_from_them_and_a_bot_says_what_it_needs():
    batch, luck = Batch(8, observation="features", threads=1), np.full(8, 0.5)
    for name in ("champion", "random"):
        assert is_legal(batch.masks, find_agent(name).decide(batch.observations, batch.masks, luck))
    with pytest.raises(AgentError, match=r"agent.act\(env\)"):
        find_agent("pilgrim").decide(batch.observations, batch.masks, luck)


def test_what_is_no_game_of_the_agents_is_refused():
    with pytest.raises(BadInputError, match="an agent of For God acts in"):
        find_agent("pilgrim").act(forgod_cult.Game(seed=0))
    with pytest.raises(BadInputError, match="call `act`"):
        find_agent("pilgrim").move(Batch(2))
    with pytest.raises(AgentError, match="another game"):
        load_agent(find_agent("champion"), "raid")
    game, agent = Game(rules={"max_rounds": 1}), find_agent("champion")
    with pytest.raises(IllegalMoveError, match="the game is over"):
        while True:
            game.play(agent.move(game))


@pytest.mark.parametrize(
    ("env", "name", "agents"),
    [
        ("forgod", "ForGod-v0", ["pilgrim", "champion"]),
        ("raid", "Raid-v0", ["random", "expert", "champion"]),
        ("cult", "Cult-v0", ["random", "steward", "planner", "champion"]),
    ],
)
def test_an_agent_gives_what_each_gymnasium_environment_takes(env, name, agents):
    one, several = gymnasium.make(name), [gymnasium.make_vec(name, 2, mode) for mode in (None, "sync")]
    for agent in (load_agent(each, env) for each in (*agents, Uniform, Diarist)):
        (_, info), infos = one.reset(seed=0), [each.reset(seed=0)[1] for each in several]
        for seed in range(3):
            action, actions = agent.act(one, seed), [agent.act(each, seed) for each in several]
            assert action == actions[0][0] and actions[0].tolist() == actions[1].tolist()
            assert info["action_mask"][action] and is_legal(infos[0]["action_mask"], actions[0])
            info, infos = one.step(action)[-1], [each.step(actions[0])[-1] for each in several]


def test_an_agent_of_your_own_may_look_like_a_model_of_stable_baselines3():
    class Wrapped:
        predict, observation_space, move = None, None, staticmethod(by_luck)

    game = Game(4, seed=0)
    assert load_agent(Wrapped()).move(game) == game.legal_actions()[0]


def test_an_agent_plays_pettingzoos_environments_to_their_end():
    env, agent = forgod_v0.env(rules={"max_rounds": 1}), find_agent("pilgrim")
    env.reset(seed=0)
    for _ in env.agent_iter():
        env.step(agent.act(env))
    assert env.unwrapped.game.over
    run, expert = raid_v0.run_env(strict=True), load_agent("expert", "raid")
    run.reset(seed=0)
    for _ in range(20):
        run.step(expert.act(run))
    assert run.unwrapped.fights.records[0].tick > 0


def test_the_champions_of_the_raid_and_the_cult_decide_from_observations_as_they_act():
    batch, champion = forgod_raid.Batch(4, threads=1), load_agent("champion", "raid")
    for _ in range(20):
        batch.step(champion.act(batch))
    rows = batch.observations.reshape(16, -1), batch.masks.reshape(16, -1), np.zeros(16)
    assert champion.decide(*rows).tolist() == champion.act(batch).ravel().tolist()
    game, champion = forgod_cult.Game(seed=0), load_agent("champion", "cult")
    assert champion.decide(game.observe()[None], game.action_mask()[None], np.zeros(1)) == [champion.move(game)]


# Memory


def as_seen(events, seat):
    return [each._replace(subject=-1) if each.event == Event.DRAW and each.seat != seat else each for each in events]


def events_before_last_move_of(replay, seat):
    game, known = replay.start(record=True), 0
    for action in replay.actions:
        known = len(game.events) if game.to_act == seat else known
        game.play(action)
    return game.events[:known]


@pytest.mark.parametrize("kind", [Diarist, LoneDiarist])
def test_a_seat_is_told_every_event_once_and_no_card_that_another_draws(kind):
    env = gymnasium.make("ForGod-v0", players=3, opponents=(diarist := kind()), rules=SHORT, seat=0).unwrapped
    pilgrim, replays = find_agent("pilgrim"), []
    for _ in range(2):  # The same deal again is another game.
        env.reset(seed=3)
        while not any(env.step(pilgrim.act(env))[2:4]):
            pass
        replays.append(env.replay())
    assert replays[0].actions == replays[1].actions and len(diarist.told) == 4
    for (game, seat), told in diarist.told.items():
        assert told == as_seen(events_before_last_move_of(replays[0], seat), seat)
        assert {each.seat for each in told if each.event == Event.DRAW and each.subject != -1} == {seat}
        assert np.flatnonzero(diarist.starts[game, seat]).tolist() == [0]


@pytest.mark.parametrize(("env", "others"), [("forgod", ["pilgrim"] * 2), ("raid", ["random"] * 3), ("cult", [])])
def test_memory_gives_the_same_games_on_any_workers_and_beside_any_other_games(env, others):
    def played(games, workers):
        match = play_match([diarist := Diarist(), *others], games, RULES[env], env=env, workers=workers)
        assert len(diarist.told) == games and all(diarist.told.values())
        return match.games.decisions.tolist(), sorted(map(repr, diarist.told.values()))

    (alone, told), (together, all_told) = played(1, 1), played(3, 2)
    assert alone == together[:1] and set(told) < set(all_told)


def two_scenarios(env):
    """The second is later in the same game."""
    if env == "cult":
        replay = forgod_cult.Replay.record(load_agent("steward", env), forgod_cult.load_rules(), seed=0)
        return replay.cut(10), replay.cut(20)
    (fight := raid_v0.parallel_env()).reset(seed=0)
    for _ in range(20):
        fight.step(dict.fromkeys(fight.agents, 0))
    return fight.replay().cut(10), fight.replay()


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(("game", "name"), [("raid", "Raid-v0"), ("cult", "Cult-v0")])
def test_no_memory_outlasts_its_episode_when_the_next_has_the_same_seed(game, name, make):
    env, agent = make(name), load_agent(diarist := Diarist(), game)
    for scenario in two_scenarios(game):
        env.unwrapped.configure(scenarios=[scenario])
        env.reset(seed=0)
        agent.act(env)
    assert list(diarist.starts.values()) == [[True], [True]]
    assert game != "raid" or not any(diarist.told.values())


def test_a_seat_of_for_god_is_told_of_its_own_game_after_another_with_the_same_seed():
    env, agent = forgod_v0.env(), load_agent(diarist := Diarist())
    for hero_class, moves in (("rogue", 0), ("mage", 4)):
        env.reset(seed=0, options={"scenario": {"heroes": [{"class": hero_class}] * 4}})
        for _ in range(moves):
            env.step("end")
        agent.act(env)
    assert len({game for game, _ in diarist.starts}) == 2


def test_a_copy_of_an_environment_has_its_opponents_memories():
    env = gymnasium.make("ForGod-v0", players=3, opponents=Diarist(), rules=SHORT).unwrapped
    env.reset(seed=0)
    env.step(0)
    ends = []
    for twin in (copy.deepcopy(env), env):
        while not any(twin.step(twin.action_masks().argmax())[2:4]):
            pass
        ends.append(twin.game.actions)
    assert ends[0] == ends[1]


def test_in_a_persons_game_memory_lasts_between_turns_and_starts_again_after_an_undo(tmp_path):
    agent = load_agent(diarist := Diarist())
    session = Session(Replay.from_game(Game(3, seed=1)), [None, agent, find_agent("pilgrim")], tmp_path / "game.yaml")
    for _ in range(3):
        session.play(session.game.legal()[0])
    (told,) = diarist.told.values()
    assert told == as_seen(events_before_last_move_of(Replay.from_game(session.game), 1), 1)
    assert sum(each.event == Event.TURN and each.seat == 1 for each in told) > 1
    session.undo()
    while len(diarist.told) == 1:
        session.play(session.game.legal()[0])
    *_, again = diarist.told.values()
    assert again == as_seen(events_before_last_move_of(Replay.from_game(session.game), 1), 1)


def test_the_leader_hears_of_home_only_when_back_and_nothing_of_a_loadout_that_it_is_blind_to(tmp_path):
    rules = forgod_cult.load_rules().restricted(blind_to_loadout=True)
    session = CultSession(forgod_cult.Replay(rules, 0, ()), load_agent(diarist := Diarist(), "cult"), tmp_path / "g")
    steward, happened, held_back = load_agent("steward", "cult"), [], 0
    for _ in range(300):
        session.play(steward.move(session.game))
        happened += session.game.events
        assert session.advice() == session.advice()
        (told,) = diarist.told.values()
        if session.game.phase >= forgod_cult.names.Phase.DOORS:
            held_back += len(happened) > len(told)
            departure = max(n for n, each in enumerate(told) if each.kind == EventKind.DEPARTED)
            assert not any(each.unseen for each in told[departure:])
        else:
            assert len(told) == len(happened)

    def loadout(events):
        dealt = [each.subject for each in events if each.kind == EventKind.DEALT]
        return [entry for entry in (*dealt, *(each.cause for each in events)) if WEAPON <= entry < CARD]

    assert held_back and loadout(happened) and not loadout(told)


def test_a_party_is_told_nothing_of_the_bosss_schedule_or_of_enemies_that_it_cannot_see():
    fights = Fights([forgod_raid.Batch(1).opening], np.zeros(1, np.uint64))
    entries = fights.log["entries"][0]
    entries["event"][: len(RaidEvent)], entries["who"], entries["what"] = list(RaidEvent), 0, 1
    fights.log["length"] = len(RaidEvent)
    seen = {each.event: each for each in seen_events(fights.records[0], fights.log[0])}
    assert RaidEvent.WOUND in seen and not {RaidEvent.HELD, RaidEvent.CAST, RaidEvent.LAND} & seen.keys()
    assert seen[RaidEvent.HURT].what == -1
    fights.records["enemies"]["unseen"] = True
    assert RaidEvent.WOUND not in {each.event for each in seen_events(fights.records[0], fights.log[0])}


@pytest.mark.parametrize("env", ["forgod", "raid", "cult"])
def test_a_zip_of_stable_baselines3_is_named_as_such(env, tmp_path, capsys):
    with zipfile.ZipFile(path := tmp_path / "model", "w") as archive:
        archive.writestr("policy.pth", "not even a pickle")
    assert main(["simulate", "--env", env, str(path), *["random"] * 2 * (env == "forgod")]) == 2
    assert "is a Stable-Baselines3 model" in capsys.readouterr().err
