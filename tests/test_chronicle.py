"""That an arena's chronicle tells what a replay of the same game shows."""

import pickle
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from forgod_agents import OUTSIDE, Arena, find_agent
from forgod_env import Game
from forgod_env.engine.chronicle import HARD_BLOW, MAX_EVENTS, MAX_MOVES
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import snapshot

TABLE = ("sniper", "martyr", "generalist", "rusher")
GAMES = np.arange(12)
SEEDS = GAMES.astype(np.uint64)
WOUNDS = (Event.MAULED, Event.BURNED, Event.TRAPPED)
HITS = (Event.HIT_HOLY, Event.HIT_CORRUPT)


def chronicled(table=TABLE, rules=None, games=GAMES):
    arena = Arena(len(games), len(table), load_ruleset(rules), chronicle=True)
    arena.deal(games, SEEDS[games], np.tile([arena.enrol(find_agent(name)) for name in table], (len(games), 1)))
    return arena


class Witness:
    """Replays a game. `sums` has a counter for each of the chronicle's fields, keyed by the field's indices."""

    def __init__(self, seed, moves):
        self.game, self.sums = Game(len(TABLE), seed=seed, record=True), defaultdict(Counter)
        self.round, self.last_wound = 0, {}
        self.watch(self.game.events, [NONE] * len(TABLE))
        for move in moves:
            for action in self.game.legal_actions():
                self.sums["seats.offered"][self.game.to_act, action] = 1
            # From the state, so that a hero who is moved with no event would show.
            tiles, seen = self.game.states["heroes"]["tile"][0].tolist(), len(self.game.events)
            self.game.play(move)
            self.watch(self.game.events[seen:], tiles)

    def watch(self, events, tiles):
        skills = [subject for event, _, subject, _ in events if event == Event.SKILL]
        for event, seat, subject, amount in events:
            if event in WOUNDS + HITS:
                self.last_wound[subject if event in HITS else seat] = event, subject
            match event:
                case Event.ROUND:
                    self.round = amount
                case Event.STEP | Event.PLACED:
                    tiles[seat] = amount
                case Event.TURN:
                    self.sums["turns"][tiles[seat],] += 1
                case Event.DEATH:
                    self.sums["deaths"][tiles[seat],] += 1
                    if self.last_wound[seat][0] == Event.MAULED:
                        self.sums["seats.deaths"][seat, self.last_wound[seat][1]] += 1
                case Event.MAULED:
                    is_fought = self.sums["fights.last_hit"][subject,] == self.round
                    self.sums["fights.risky_rounds"][subject,] += is_fought and amount >= HARD_BLOW * self.max_hp(seat)
                case Event.HIT_MONSTER:
                    self.hit(seat, tiles[seat], subject, amount, skills)
                case Event.FAITH | Event.DEMON:
                    self.sums["seats.points"][seat, subject] = max(self.sums["seats.points"][seat, subject], amount)
                case Event.SLAY:
                    self.slay(subject)

    def hit(self, seat, tile, monster, essence, skills):
        self.sums["fights.first_hit"].setdefault((monster,), self.round)
        self.sums["fights.rounds"][monster,] += self.sums["fights.last_hit"][monster,] != self.round
        self.sums["fights.last_hit"][monster,] = self.round
        self.sums["seats.essence"][seat, monster] += essence
        rules = self.game.rules[0]
        distance = int(rules.board.distance[tile, rules.monsters[monster].lair])
        for skill in skills if distance > 1 else ():
            self.sums["seats.far_essence"][seat, skill] += essence
            self.sums["seats.far_tiles"][seat, skill] += essence * distance

    def max_hp(self, seat):
        hero = snapshot(self.game)["heroes"][seat]
        level = max(sum(dice) for dice in hero["dice"].values())
        return getattr(self.game.ruleset.classes, hero["class"]).max_hp_at(level)

    def slay(self, monster):
        self.sums["fights.first_slain"].setdefault((monster,), self.round)
        self.sums["fights.kills"][monster,] += 1


@cache
def witnessed():
    arena = chronicled()
    moves = [arena.chronicles["moves"][game, : arena.tables["decisions"][game]] for game in GAMES]
    return arena, [Witness(int(game), moves[game]) for game in GAMES]


def test_the_moves_replay_the_game():
    arena, witnesses = witnessed()
    assert [snapshot(witness.game) for witness in witnesses] == [snapshot(arena.game(game)) for game in GAMES]


def test_the_trail_has_the_first_events_and_one_step_of_each_walk():
    arena, witnesses = witnessed()
    for chronicle, witness in zip(arena.chronicles, witnesses, strict=True):
        pairs = pairwise([(None,), *witness.game.events])
        events = [tuple(event[:3]) for last, event in pairs if not last[0] == event[0] == Event.STEP]
        assert chronicle["trail"][: chronicle["length"]].tolist() == events[:MAX_EVENTS]


@pytest.mark.parametrize(
    "field",
    [
        *("turns", "deaths"),
        *(f"fights.{name}" for name in ("kills", "rounds", "risky_rounds", "first_hit", "last_hit", "first_slain")),
        *(f"seats.{name}" for name in ("essence", "deaths", "far_essence", "far_tiles", "points", "offered")),
    ],
)
def test_the_chronicle_has_what_a_witness_counts(field):
    arena, witnesses = witnessed()
    recorded = arena.chronicles
    for name in field.split("."):
        recorded = recorded[name]
    assert recorded.any()
    for numbers, witness in zip(recorded, witnesses, strict=True):
        assert {index: number for index, number in np.ndenumerate(numbers) if number} == +witness.sums[field]


def test_a_monster_that_hits_many_heroes_makes_a_round_risky_once():
    fierce = {"dice": [1, 2, 3, 4, 5, 6], "abilities": {"attack_all": {"when": "always"}}}
    monsters = dict.fromkeys(("harpy", "grindylow", "lich", "golem", "troll"), fierce)
    arena = chronicled(["generalist"] * 6, {"monsters": monsters})
    fights = arena.chronicles["fights"]
    assert fights["risky_rounds"].any()
    assert (fights["risky_rounds"] <= fights["rounds"]).all()


def test_a_chronicle_changes_neither_the_game_nor_its_tally():
    arena, plain = chronicled(), Arena(len(GAMES), len(TABLE), load_ruleset(), tally=True)
    plain.deal(GAMES, SEEDS, np.tile([plain.enrol(find_agent(name)) for name in TABLE], (len(GAMES), 1)))
    assert (plain.states.tobytes(), plain.tallies.tobytes()) == (arena.states.tobytes(), arena.tallies.tobytes())


def test_a_new_deal_starts_a_blank_chronicle_that_outside_moves_fill_and_pickling_keeps():
    arena = chronicled(["pilgrim"] * 4)
    arena.deal(GAMES, SEEDS, np.full((len(GAMES), 4), OUTSIDE))
    scripts = np.array([arena.enrol(find_agent(name)) for name in TABLE])
    arena = pickle.loads(pickle.dumps(arena))
    while len(going := np.flatnonzero(arena.to_act != NONE)):
        arena.play(going, arena.advise(going, scripts[arena.to_act[going]]))
    assert arena.chronicles.tobytes() == chronicled().chronicles.tobytes()


def test_a_game_too_long_for_the_chronicle_keeps_its_first_moves():
    arena = chronicled(["random"] * 4, {"max_rounds": 1000}, GAMES[:1])
    assert arena.tables["decisions"][0] > MAX_MOVES
    game = Game(4, arena.ruleset, seed=0)
    for move in arena.chronicles["moves"][0]:
        game.play(move)
    assert not game.over
