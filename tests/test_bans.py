"""A ban keeps one hero from one thing, and lasts through saving and loading."""

from collections import defaultdict
from functools import cache

import numpy as np
import pytest

from forgod_agents import Arena, Bot
from forgod_env import BadInputError, Event
from forgod_env.engine.bans import ban_bits, ban_words, bans_of
from forgod_env.names import Card, Monster, Skill
from forgod_env.options import opening
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, run_scenario, save_scenario, snapshot
from worlds import crowded_position, lively_play

BANS = tuple(bans_of())
SUBJECTS = {Event.SKILL: Skill, Event.CARD: Card, Event.HIT_MONSTER: Monster}


@cache
def start(seed):
    return snapshot(crowded_position(seed, 3 + seed % 4))


def played(seed, bans):
    """A random game, with `bans` by seat."""
    heroes = [hero | {"bans": bans.get(seat, [])} for seat, hero in enumerate(start(seed)["heroes"])]
    *_, game = lively_play(load_scenario(start(seed) | {"heroes": heroes}).position(record=True), seed, moves=120)
    return game


def uses(game):
    """Each seat, with the word of each ban that would have kept it from something that it did."""
    for event, seat, subject, _ in game.events:
        if event in SUBJECTS:
            yield seat, SUBJECTS[event](subject).word
        elif event == Event.TRADE:
            yield from ((seat, "trade"), (subject, "trade"))
        elif event in (Event.TRAIN, Event.HEAL):
            yield seat, event.word


@cache
def free_uses():
    """By word: the games without bans in which it was used, each with the seat that did."""
    found = defaultdict(list)
    for seed in range(250):
        for seat, word in sorted(set(uses(played(seed, {})))):
            found[word].append((seed, seat))
    return found


def test_each_ban_has_a_word_and_a_bit_of_its_own():
    assert [ban_words(ban_bits([word])) for word in BANS] == [[word] for word in BANS]
    assert ban_bits(BANS) < 2**63


@pytest.mark.parametrize("word", BANS)
def test_a_hero_never_uses_what_it_is_banned_from_though_it_does_in_the_same_game_without_the_ban(word):
    assert free_uses()[word]
    for seed, seat in free_uses()[word][:6]:
        assert (seat, word) not in set(uses(played(seed, {seat: [word]})))


def test_a_hero_that_is_banned_from_everything_uses_nothing_and_its_rivals_use_every_kind_of_thing():
    used = {use for seed in range(30) for use in uses(played(seed, {0: list(BANS)}))}
    assert not [word for seat, word in used if seat == 0]
    assert {"backstab", "prayer", "balrog", "trade", "train", "heal"} <= {word for _, word in used}


@pytest.mark.parametrize("word", ["backstab", "prayer", "harpy", "train"])
def test_a_ban_takes_away_only_its_own_moves(word):
    def is_its(move):
        return word in move.split() and not move.startswith("go ")

    rogue = {"class": "rogue", "essence": 20, "dice": {"int": [3, 3]}, "offerings": {"circle": 1}, "cards": ["prayer"]}
    rogue |= {"at": [6, -2] if word == "harpy" else [0, 0], "cooldowns": {} if word == "backstab" else {"backstab": 1}}
    rogue["cooldowns"] |= {"shuriken": 1}
    rivals = [{"class": "mage", "at": [1, 0]}, {"class": "warrior", "at": [3, 3]}]
    free, banned = (
        load_scenario({"heroes": [rogue | {"bans": bans}, *rivals], "movement": 6}).position().legal()
        for bans in ([], [word])
    )
    assert banned == [move for move in free if not is_its(move)] != free


def test_a_banned_monster_is_passed_by_a_blow_that_hits_its_neighbour_and_still_attacks():
    mage = {"class": "mage", "at": [6, -2], "dice": {"int": [2, 2]}, "bans": ["harpy"]}
    heroes = [mage, {"class": "rogue", "at": [6, -1]}, {"class": "warrior"}]
    expect = {"monsters": {"harpy": {"hp": 20}}, "heroes": {0: {"hp": 14}, 1: {"hp": 16}}}
    scenario = {"heroes": heroes, "order": [1, 2, 0], "turn": 0, "rolls": [2] * 12, "play": ["burst", "end"]}
    assert run_scenario(load_scenario(scenario | {"expect": expect})).failures == []


def test_a_ban_on_slay_the_demon_king_holds_where_no_card_is_needed():
    def legal(bans):
        heroes = [{"class": "mage", "at": [0, -8], "faith": 5, "bans": bans}, *[{"class": "rogue"}] * 2]
        rules = {"victory": {"demon_king_needs_card": False}}
        return load_scenario({"heroes": heroes, "rules": rules}).position().legal()

    assert set(legal([])) - set(legal(["slay_demon_king"])) == {"card slay_demon_king"}


@pytest.mark.parametrize("position", [{}, {"phase": "setup"}], ids=["under way", "in the set-up"])
def test_a_scenario_with_bans_saves_and_loads(position, tmp_path):
    heroes = [{"class": "mage", "bans": ["heal", "Meteor", "heal"]}, {"class": "rogue"}, {"class": "rogue"}]
    save_scenario(load_scenario({"heroes": heroes} | position).position(), tmp_path / "saved.yaml")
    loaded = snapshot(load_scenario(tmp_path / "saved.yaml").position())
    assert [hero["bans"] for hero in loaded["heroes"]] == [["meteor", "heal"], [], []]


def test_a_word_that_is_no_ban_is_refused():
    with pytest.raises(BadInputError, match=r"heroes\.0\.bans.*meteor"):
        load_scenario({"heroes": [{"class": "mage", "bans": ["metoer"]}] * 3})


@pytest.mark.parametrize("classes", [None, "pick"])
def test_the_replay_of_an_arenas_game_with_bans_plays_back(classes, tmp_path):
    ruleset, only = load_ruleset({"max_rounds": 12}), np.arange(1)
    arena, ends = Arena(1, 4, ruleset, history=True), []
    for bans in ([], ["heal", "train", *Monster.words()]):
        states = opening(ruleset, 4, classes).copy()
        states["heroes"]["bans"][:, :4] = ban_bits(bans)
        arena.start_from(only, states, np.zeros(1, np.uint64), np.full((1, 4), arena.enrol(Bot.named("generalist"))))
        Replay.from_game(arena.game(0)).save(tmp_path / "game.yaml")
        ends.append(snapshot(Replay.load(tmp_path / "game.yaml").play()))
        assert ends[-1] == snapshot(arena.game(0))
        assert all(set(hero.pop("bans")) == set(bans) for hero in ends[-1]["heroes"])
    assert ends[0] != ends[1]
