"""That each preset does what its name says, that the bot defends, and what every bot owes the arena."""

from functools import cache
from itertools import islice

import numpy as np
import pytest

from forgod_agents import PRESETS, Bot, find_agent, find_table
from forgod_agents.bots.choosing import wish
from forgod_agents.bots.strategy import write_script
from forgod_env import Game, IllegalMoveError
from forgod_env.engine.bans import bans_of
from forgod_env.engine.events import Event
from forgod_env.names import Card, HeroClass, Monster, Side, Skill
from forgod_env.scenario import load_scenario, snapshot
from forgod_eval.matches import play_match
from worlds import crowded_position, random_ruleset, random_strategy

RUSHER, PILGRIM, RANDOM = map(find_agent, ["rusher", "pilgrim", "random"])
GUARDIAN, SNIPER, BETRAYER = map(find_agent, ["guardian", "sniper", "betrayer"])
TEMPLE, CASTLE, BY_CASTLE, BY_HARPY, BY_BALROG = [0, 0], [0, -8], [1, -8], [7, -2], [-1, 8]
CORRUPT = {"corruption": 1, "corruption_on": "dex"}
OFFERING = {"cards": ["circle_offering"]}
CLASSES = HeroClass.words()


def varied(bot, **numbers):
    return Bot("varied", bot.strategy.changed(numbers))


def stage(hero, rival=None, third=None, **table):
    """Seat 0 is to move. Seats that are not placed stand far from everything."""
    heroes = [
        {"class": "rogue", **hero},
        {"class": "mage", "at": [-6, 6], **(rival or {})},
        {"class": "mage", "at": [-5, 6], **(third or {})},
    ]
    return load_scenario({"heroes": heroes, "movement": 9, "sword": [6, 0], **table}).position(record=True)


def play_turn(bot, game):
    """Plays seat 0's turn up to its `end`, and gives the seat's moves. Pilgrims answer for the others."""
    moves = []
    while not game.over:
        seat, texts = game.to_act, dict(zip(game.legal_actions(), game.legal(), strict=True))
        move = texts[(bot if seat == 0 else PILGRIM).move(game)]
        if move == "end":
            break
        moves += [move] * (seat == 0)
        game.play(move)
    return moves


def play_alone(bot, game, rounds):
    """Seat 0's moves in that many rounds, in which the others only end their turns."""
    moves = []
    while not game.over and game.round <= rounds:
        moves += play_turn(bot, game) if game.to_act == 0 else []
        if not game.over:
            game.play("end")
    return moves


def hero(game, seat=0):
    return snapshot(game)["heroes"][seat]


def count(game, event):
    return sum(happening.event == event and happening.seat == 0 for happening in game.events)


def positions(game, bots, limit):
    """Yields the game before each move. `Game.play` refuses an illegal one."""
    for number in range(limit):
        if game.over:
            return
        yield game
        game.play(bots[game.to_act % len(bots)].move(game, number))


@cache
def match(*names):
    return play_match(find_table(names, 4), 400, tally=True, workers=1).games


# Every bot


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("classes", [None, "pick"])
def test_bots_play_whole_games(players, classes):
    bots = [RANDOM, *map(find_agent, PRESETS)]
    for seed in range(3):
        game = Game(players, seed=seed, classes=classes)
        assert sum(1 for _ in positions(game, bots[3 * seed :], 20_000)) > 0
        assert game.over


@pytest.mark.parametrize("seed", range(12))
def test_any_strategy_plays_legally_under_random_rulesets(seed):
    ruleset, players = random_ruleset(seed), 3 + seed % 4
    bots = [Bot("any", random_strategy(10 * seed + seat)) for seat in range(players)]
    for game in (Game(players, ruleset, seed, classes="pick"), crowded_position(seed, players, ruleset)):
        for position in islice(positions(game, bots, 1000), 0, None, 5):
            # As plain Python, since the compiled bot puts a legal move in place of an illegal one.
            (script,) = write_script(bots[position.to_act].strategy)
            assert wish(script, position.state, position.rules[0]) in position.legal_actions()
    assert play_match(bots, 24, ruleset, workers=1).games.decisions.max() < 100_000


@pytest.mark.parametrize("seed", range(12))
def test_a_bot_wishes_for_no_move_that_it_is_banned_from(seed):
    rng, position = np.random.default_rng(seed), snapshot(crowded_position(seed, 3 + seed % 4))
    for given in position["heroes"]:
        given["bans"] = [word for word in bans_of() if rng.random() < 0.4]
    bots = [Bot.named(name) for name in rng.permutation(PRESETS).tolist()]
    for game in islice(positions(load_scenario(position).position(), bots, 400), 0, None, 2):
        (script,) = write_script(bots[game.to_act].strategy)
        assert wish(script, game.state, game.rules[0]) in game.legal_actions()


@pytest.mark.parametrize("seed", range(4))
def test_a_bots_choice_does_not_depend_on_what_is_hidden(seed):
    bots = [RUSHER, GUARDIAN, find_agent("generalist"), Bot("any", random_strategy(seed))]
    for number, game in enumerate(positions(Game(3 + seed, seed=seed), bots, 500)):
        imagined = game.imagine(game.to_act, number)
        assert [bot.move(game) for bot in bots] == [bot.move(imagined) for bot in bots]


def test_a_finished_game_has_no_move_to_choose():
    game = stage({"at": [1, 0], **CORRUPT}, sword="p0", movement=3)
    game.play("step W")
    with pytest.raises(IllegalMoveError, match="over"):
        RUSHER.move(game)


@pytest.mark.parametrize("bot", [RUSHER, PILGRIM], ids=lambda bot: bot.name)
def test_a_bot_walks_round_a_hero_in_its_way(bot):
    errand = CORRUPT if bot is RUSHER else {"cards": ["prayer"], "offerings": {"circle": 1}}
    game = stage({"at": [3, 0], **errand}, {"at": [2, 0]}, sword="p0" if bot is RUSHER else [6, 0], movement=12)
    play_turn(bot, game)
    assert hero(game)["at"] == TEMPLE


def test_the_presets_use_every_skill_and_card_and_they_trade_and_loot():
    tallies = np.concatenate([match(name, "rusher", "pilgrim").tallies[:, 0] for name in PRESETS])
    assert tallies["skills"].sum(axis=0).min() > 0
    assert tallies["cards"][:, : len(Card)].sum(axis=0).min() > 0
    assert tallies["counts"].sum(axis=0)[[Event.TRADE, Event.LOOT_CORPSE, Event.HIT_CLONE, Event.TURN_HOLY]].min() > 0


@pytest.mark.parametrize("skill", Skill, ids=lambda skill: skill.word)
def test_a_skill_with_no_liking_is_never_used(skill):
    table = [varied(bot, **{f"skills.{skill.word}": 0}) for bot in (RUSHER, SNIPER, GUARDIAN, BETRAYER)]
    used = play_match(table, 40, tally=True, workers=1).games.tallies["skills"].sum(axis=(0, 1))
    assert np.flatnonzero(used == 0).tolist() == [skill]


@pytest.mark.parametrize("name", PRESETS)
def test_a_bot_that_ends_the_game_wins_it(name):
    rivals = [varied(bot, **{"skills.throw": 0}) for bot in (RUSHER, PILGRIM, PILGRIM)]  # A throw may force its hand.
    games = play_match([name, *rivals], 400, tally=True, workers=1).games
    ended = games.tallies["counts"][:, 0, Event.ENDING] > 0
    assert ended.sum() > 10
    assert (games.shares[ended, 0] == 1).all()


def test_a_bot_that_stalls_ends_no_game_early():
    games = play_match([varied(RUSHER, stall=0.5), *[varied(PILGRIM, stall=0.5)] * 3], 50, workers=1).games
    assert games.rounds.min() == 30


def test_a_mage_with_the_sword_swaps_with_its_clone_on_the_temple():
    mage = {"class": "mage", "at": [6, 0], "clone": TEMPLE, "dice": {"int": [2, 2]}, **CORRUPT}
    game = stage(mage, sword_public=True, movement=0)
    assert (play_turn(RUSHER, game), game.winners) == (["take_sword", "enhance", "clone"], [0])


def test_after_a_charge_a_warrior_cuts_the_cooldown_of_the_skill_that_it_likes_best():
    warrior = {"class": "warrior", "at": [5, -1], "cooldowns": {"power_strike": 2, "sword_wave": 2}, **OFFERING}
    assert play_turn(PILGRIM, stage(warrior, movement=0))[1] == "cut power_strike"
    assert play_turn(varied(PILGRIM, **{"skills.sword_wave": 2}), stage(warrior, movement=0))[1] == "cut sword_wave"


def test_two_pilgrims_swap_what_each_needs():
    partner = {"at": [4, 0], "cards": ["square_offering"], "offerings": {"circle": 1}}
    game = stage({"at": [3, 0], "offerings": {"square": 1}, **OFFERING}, partner, movement=0)
    play_turn(PILGRIM, game)
    assert [hero(game, seat)["offerings"]["circle"] for seat in (0, 1)] == [1, 0]


# Defence

HOLDER = {"at": [2, 0], **CORRUPT}


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("hero_class", CLASSES)
def test_every_preset_kills_a_sword_holder_that_it_can_reach(name, hero_class):
    game = stage({"class": hero_class, "at": [5, 0], "hits": {2: 1}}, {**HOLDER, "hp": 2}, sword="p1")
    play_turn(find_agent(name), game)
    assert hero(game, 1)["hp"] == 0


def test_a_mage_aims_meteor_at_the_sword_holder_and_not_at_a_monster():
    mage = {"class": "mage", "at": [-6, 5], "dice": {"int": [3, 3]}}
    game = stage(mage, HOLDER, sword="p1", movement=0, monsters={"harpy": {"hp": 3}})
    assert play_turn(PILGRIM, game)[:2] == ["enhance", "meteor p1"]


def test_the_guardian_saves_meteor_while_a_rival_knows_the_swords_place():
    def meteors(knows):
        rival = {"demon": 0, "knows_sword": knows, **CORRUPT}
        game = stage({"class": "mage", "at": [3, 0], "dice": {"int": [2, 2]}}, rival, {"demon": 1}, movement=0)
        return sum(move.startswith("meteor") for move in play_turn(GUARDIAN, game))

    assert (meteors(False), meteors(True)) == (1, 0)


@pytest.mark.parametrize(("own_points", "winners"), [(0, []), (1, [0])])
def test_a_warrior_throws_the_holder_onto_the_temple_only_to_win(own_points, winners):
    game = stage({"class": "warrior", "at": [1, 0], "demon": own_points}, HOLDER, sword="p1", movement=0)
    assert "throw p1" in play_turn(varied(PILGRIM, **{"skills.power_strike": 0}), game)
    assert game.winners == winners
    assert winners or max(map(abs, hero(game, 1)["at"])) > 2


def test_a_mage_does_not_push_the_holder_onto_the_temple():
    mage = {"class": "mage", "at": [2, 0], "dice": {"int": [2, 1]}, "cooldowns": {"arrow": 1}}
    for readied in (False, True):
        game = stage({**mage, "readied": readied}, {**HOLDER, "at": [1, 0]}, sword="p1", movement=0)
        assert ("burst" in play_turn(PILGRIM, game)) != readied
        assert not game.over


def test_a_bot_on_the_temple_does_not_swap_the_holder_onto_it():
    board = "  . . .\n . W R .\n. M T C .\n . . . .\n  . . 1"
    heroes = [
        {"class": "rogue", "at": TEMPLE, "faith": 5, "cards": ["slay_demon_king"]},
        {"class": "mage", "at": [1, 0], **CORRUPT},
        {"class": "warrior"},
    ]
    game = load_scenario(
        {"rules": {"board": {"map": board}}, "heroes": heroes, "sword": "p1", "movement": 9}
    ).position()
    play_turn(PILGRIM, game)
    assert game.winners != [1]


def test_the_guardian_stands_on_a_dropped_sword_and_lays_a_trap_there():
    game = stage({"at": [4, 0]}, CORRUPT, sword_public=True)
    assert {"go sword", "trap"} <= set(play_turn(GUARDIAN, game))
    assert hero(game)["at"] == [6, 0]


def test_the_guardian_waits_at_the_temple_for_a_rival_who_knows_the_swords_place():
    game = stage({"at": [3, 0], **OFFERING}, {"at": CASTLE, "knows_sword": True, **CORRUPT})
    play_turn(GUARDIAN, game)
    assert hero(game)["at"] == TEMPLE


@pytest.mark.parametrize(("leader_knows", "takes"), [(False, False), (True, True)])
def test_a_trailing_bot_uncovers_the_sword_only_to_keep_it_from_the_leader(leader_knows, takes):
    leader = {"demon": 3, "knows_sword": leader_knows, **CORRUPT}
    game = stage({"at": [6, 0], "knows_sword": True, **CORRUPT}, leader)
    assert ("take_sword" in play_turn(RUSHER, game)) == takes


def test_a_bot_spares_a_trailing_holder_whose_death_would_drop_the_sword_for_the_leader():
    game = stage({"at": [3, 0]}, {**HOLDER, "hp": 1}, {"demon": 3, **CORRUPT}, sword="p1", movement=0)
    play_turn(RUSHER, game)
    assert hero(game, 1)["hp"] == 1


def test_defence_costs_the_rusher_games():
    careless = varied(PILGRIM, intercept=0, guard_temple=0, guard_sword=0)
    wins = [
        play_match([RUSHER, *[bot] * 3], 300, workers=1).games.shares[:, 0].mean()
        for bot in (careless, PILGRIM, GUARDIAN)
    ]
    assert wins[0] > wins[1] + 0.1 > wins[2] + 0.2


# The rusher


@pytest.mark.parametrize("rivals", ["pilgrim", "random", "rusher"])
def test_the_rusher_attacks_a_holy_hero_by_round_3_whatever_its_class_and_card(rivals):
    games = match("rusher", rivals)
    tallies = games.tallies[:, 0]
    first_hit = tallies["first_round"][:, Event.HIT_HOLY]
    in_time = (first_hit >= 1) & (first_hit <= 3)
    assert in_time.mean() >= 0.98
    assert min(in_time[games.classes[:, 0] == hero_class].mean() for hero_class in HeroClass) >= 0.95
    assert min(in_time[tallies["dealt"][:, card] > 0].mean() for card in Card) >= 0.8


@pytest.mark.parametrize("hero_class", CLASSES)
@pytest.mark.parametrize(("card", "victim_at"), [("first_strike", [5, 0]), ("village_raid", [1, 0])])
def test_the_rusher_turns_corrupt_at_once_with_a_deed_card(hero_class, card, victim_at):
    game = stage({"class": hero_class, "at": [3, 0], "cards": [card]}, {"at": victim_at})
    assert f"card {card}" in play_turn(RUSHER, game)
    assert hero(game)["corruption_on"] == "dex"


def test_the_rusher_leaves_a_monster_to_finish_off_a_wounded_hero():
    game = stage({"at": BY_HARPY, "hits": {1: 1}}, {"at": [4, 0], "hp": 3})
    play_turn(RUSHER, game)
    assert (hero(game, 1)["hp"], hero(game)["corruption"]) == (0, 1)


def test_an_untrained_rusher_hunts_when_no_kill_is_near():
    game = stage({"at": [6, -1], "hits": {1: 1}})
    play_turn(RUSHER, game)
    assert count(game, Event.HIT_MONSTER) > 0
    assert count(game, Event.TRAIN) > 0


def test_the_rusher_turns_corrupt_by_a_tribute_and_learns_the_swords_place():
    game = stage({"at": BY_CASTLE, "hits": {1: 1}, "cards": ["circle_tribute"], "offerings": {"circle": 2}}, movement=3)
    play_turn(RUSHER, game)
    assert (hero(game)["demon"], hero(game)["corruption"], hero(game)["knows_sword"]) == (2, 1, True)


def test_with_betrayal_the_rusher_trades_and_then_strikes():
    partner = {"at": [4, 0], "offerings": {"circle": 1}}
    game = stage({"at": [3, 0], "cards": ["betrayal"], "offerings": {"square": 1}}, partner)
    moves = play_turn(RUSHER, game)
    assert moves[:2] == ["trade p1", "give square for none"]
    assert "card betrayal" in moves


def test_the_rusher_refuses_the_gift_that_would_let_a_rival_betray_it():
    game = stage({"at": [3, 0], "offerings": {"square": 1}, "cards": ["betrayal"]}, {"at": [4, 0]})
    game.play("trade p1")
    game.play(RUSHER.move(game))
    assert hero(game)["traded"] == []


def test_a_corrupt_rusher_goes_to_the_castle_then_the_sword_then_the_temple():
    game = stage({"at": BY_CASTLE, "hits": {1: 1}, **CORRUPT})
    errands = dict.fromkeys(move for move in play_alone(RUSHER, game, 12) if move.startswith(("go", "take")))
    assert list(errands) == ["go castle", "go sword", "take_sword", "go temple"]
    assert (game.ending, game.winners) == ("demon", [0])


def test_the_rusher_skips_the_castle_for_a_public_sword():
    game = stage({"at": [3, 0], **CORRUPT}, sword=[4, 0], sword_public=True, movement=15)
    assert play_turn(RUSHER, game) == ["go sword", "take_sword", "go temple"]


def test_the_rusher_attacks_a_rival_who_holds_the_sword():
    game = stage({"at": [3, 0], **CORRUPT}, {"at": [5, 0], "hp": 4, **CORRUPT}, sword="p1")
    play_turn(RUSHER, game)
    assert hero(game, 1)["hp"] == 0


@pytest.mark.parametrize(("own_points", "ending"), [(1, None), (2, "demon")])
def test_the_rusher_keeps_off_the_temple_while_a_rival_would_win(own_points, ending):
    game = stage({"at": [1, 0], "demon": own_points, **CORRUPT}, {"at": [-2, 0], "demon": 2}, sword="p0")
    play_turn(RUSHER, game)
    assert game.ending == ending


def test_a_trailing_rusher_makes_points_and_then_ends_the_game():
    trailing = {"at": BY_CASTLE, "cards": ["circle_tribute"], "offerings": {"circle": 3}, **CORRUPT}
    game = stage({**trailing, "hits": {1: 1}}, {"demon": 2}, sword="p0")
    play_alone(RUSHER, game, 8)
    assert (game.ending, game.winners) == ("demon", [0])


def test_the_rusher_completes_no_angel_card():
    cards = match("rusher", "pilgrim").tallies[:, 0]["cards"].sum(axis=0)
    assert np.delete(cards[: Card.CIRCLE_TRIBUTE], Card.ANGELS_PROTECTION).sum() == 0
    assert cards[Card.CIRCLE_TRIBUTE :].sum() > 0


# The pilgrim


@pytest.mark.parametrize("rivals", ["pilgrim", "random", "rusher"])
def test_the_pilgrim_stays_holy_and_completes_no_demon_card(rivals):
    counts = match("pilgrim", rivals).tallies[:, 0]["counts"]
    assert counts[:, [Event.TURN_CORRUPT, Event.DEMON]].sum() == 0


def test_most_games_among_pilgrims_reach_the_angel_ending():
    assert (match("pilgrim", "pilgrim").endings == Side.ANGEL).mean() > 0.9


@pytest.mark.parametrize(
    ("hero_class", "skills"),
    [
        ("warrior", {"power_strike", "sword_wave", "iron_stance"}),
        ("rogue", {"poison", "shuriken", "stealth"}),
        ("mage", {"enhance", "meteor", "arrow", "burst"}),
    ],
)
def test_the_pilgrim_fights_a_monster_with_the_skills_of_its_class(hero_class, skills):
    game = stage({"class": hero_class, "at": BY_BALROG, "dice": {"int": [6, 6]}, "cards": ["slay_balrog"]})
    assert {move.split()[0] for move in play_turn(PILGRIM, game)} >= {"attack", *skills}


def test_the_pilgrim_trains_with_the_essence_that_it_wins():
    game = stage({"at": BY_HARPY, **OFFERING})
    assert play_turn(PILGRIM, game)[:3] == ["poison", "attack harpy", "train dex"]


@pytest.mark.parametrize(
    ("cards", "harpy_hp", "retreats"),
    [(["circle_offering"], 12, True), (["circle_offering"], 3, False), (["temptation"], 12, False)],
)
def test_a_wounded_pilgrim_retreats_unless_it_can_win_now_or_needs_a_new_card(cards, harpy_hp, retreats):
    game = stage({"at": BY_HARPY, "hp": 5, "cards": cards}, monsters={"harpy": {"hp": harpy_hp}})
    assert (play_turn(PILGRIM, game)[0] == "go home") == retreats


def test_a_wounded_pilgrim_rests_in_its_village():
    game = stage({"at": [0, 1], "hp": 5, **OFFERING})
    play_turn(PILGRIM, game)
    assert hero(game)["at"] == [0, 1]


def among_rogues(hero, *tiles):
    heroes = [{"class": "rogue", **hero, **OFFERING}, *({"class": "rogue", "at": tile} for tile in tiles)]
    return load_scenario({"heroes": heroes, "movement": 9, "sword": [6, 0]}).position(record=True)


@pytest.mark.parametrize("start", [TEMPLE, [3, -1], [1, -3]])
@pytest.mark.parametrize("is_full", [False, True])
def test_a_wounded_bot_walks_round_the_heroes_in_its_village_or_else_rests_in_another(start, is_full):
    game = among_rogues({"at": start, "hp": 3}, [-1, 1], [0, 1], *[[-1, 2]] * is_full)
    play_alone(PILGRIM, game, 2)
    assert count(game, Event.HEAL) > 0
    assert (hero(game)["at"] == [-1, 2]) != is_full


def test_a_bot_walks_round_the_heroes_who_shut_it_in_its_village():
    game = among_rogues({"at": [-1, 2], "offerings": {"circle": 1}}, [-1, 1], [0, 1])
    assert "card circle_offering" in play_alone(PILGRIM, game, 2)


def test_the_pilgrim_gives_at_the_temple_and_keeps_back_what_gods_victory_needs():
    cards = ["triangle_offering", "gods_victory"]
    game = stage({"at": [1, 0], "cards": cards, "offerings": {"triangle": 5}}, deck=["slay_demon_king"], movement=3)
    play_turn(PILGRIM, game)
    assert (hero(game)["faith"], hero(game)["offerings"]["triangle"]) == (2, 3)


@pytest.mark.parametrize(("rivals_faith", "winners"), [(10, [0]), (11, [])])
def test_the_pilgrim_slays_the_demon_king_only_to_win(rivals_faith, winners):
    game = stage({"at": CASTLE, "faith": 5, "cards": ["slay_demon_king"]}, {"faith": rivals_faith})
    play_turn(PILGRIM, game)
    assert (game.over, game.winners) == (bool(winners), winners)


@pytest.mark.parametrize(("rivals_faith", "winners"), [(3, [0]), (4, [])])
def test_the_pilgrim_completes_slay_the_balrog_only_to_win(rivals_faith, winners):
    slayer = {"at": BY_BALROG, "cards": ["slay_balrog"]}
    game = stage(slayer, {"faith": rivals_faith}, monsters={"balrog": {"hp": 2}})
    game.play("attack balrog")
    play_turn(PILGRIM, game)
    assert (game.over, game.winners) == (bool(winners), winners)


def test_the_pilgrim_heals_before_it_crosses_the_fire_to_the_castle():
    game = stage({"at": [-1, -3], "hp": 10, "faith": 5, "cards": ["slay_demon_king"]})
    assert play_turn(PILGRIM, game)[0] == "go home"


@pytest.mark.parametrize(
    ("rival", "hp_left"),
    [({}, 20), ({"hits": {0: 1}}, 16), ({"hits": {0: 1}, "hp": 2}, 2), ({"hits": {0: 1}, "hp": 2, **CORRUPT}, 0)],
)
def test_the_pilgrim_hits_back_but_kills_only_the_corrupt(rival, hp_left):
    game = stage({"at": [3, 0]}, {"at": [4, 0], **rival}, movement=0)
    play_turn(PILGRIM, game)
    assert (hero(game, 1)["hp"], hero(game)["corruption"]) == (hp_left, 0)


@pytest.mark.parametrize("hero_class", CLASSES)
def test_the_pilgrim_leaves_its_hunt_to_hit_the_swords_holder(hero_class):
    game = stage({"class": hero_class, "at": BY_HARPY, **OFFERING}, {"at": [4, 0], **CORRUPT}, sword="p1")
    play_turn(PILGRIM, game)
    assert count(game, Event.HIT_CORRUPT) > 0


# Levers

TRUCE = {"truce": {"rounds": 5}}


@pytest.mark.parametrize(("round_number", "chases"), [(1, False), (4, False), (5, True), (6, True)])
def test_a_bot_hunts_through_the_truce_and_sets_out_for_a_rival_in_its_last_round(round_number, chases):
    game = stage({"at": BY_HARPY, "cards": ["first_strike"]}, {"at": [4, 0]}, rules=TRUCE, round=round_number)
    moves = play_turn(RUSHER, game)
    assert ("go p1" in moves, "attack harpy" in moves) == (chases, not chases)


def test_in_the_truce_a_bot_does_not_hold_its_fire_for_a_hero_in_the_way():
    mage = {"class": "mage", "at": [5, 3], "dice": {"int": [6, 6]}, **OFFERING}
    assert "burst" in play_turn(PILGRIM, stage(mage, {"at": [4, 3], "hp": 1}, rules=TRUCE, movement=0))


def test_in_the_truce_the_guardian_does_not_wait_at_the_temple():
    game = stage({"at": [3, 0], **OFFERING}, {"at": CASTLE, "knows_sword": True, **CORRUPT}, rules=TRUCE)
    assert "go temple" not in play_turn(GUARDIAN, game)


def test_in_the_truce_the_guardian_does_not_save_meteor():
    mage = {"class": "mage", "at": [3, 0], "dice": {"int": [2, 2]}}
    game = stage(mage, {"knows_sword": True, **CORRUPT}, {"demon": 1}, rules=TRUCE, movement=0)
    assert any(move.startswith("meteor") for move in play_turn(GUARDIAN, game))


@pytest.mark.parametrize("reach", [1, 2, 3])
def test_a_sniper_comes_within_meteors_range(reach):
    rules = {"skills": {"meteor": {"range": reach}, "arrow": {"range": 4}}}
    game = stage({"class": "mage", "at": [2, 3], "dice": {"int": [2, 2]}}, rules=rules)
    only_lich = {f"monsters.{monster.word}": 0 for monster in Monster if monster != Monster.LICH}
    assert "meteor lich" in play_turn(varied(SNIPER, **only_lich, **{"skills.arrow": 0, "skills.burst": 0}), game)


@pytest.mark.parametrize(("draw_every", "retreats"), [(3, True), (30, False)])
def test_a_bot_does_not_die_for_a_card_if_the_dead_miss_as_many(draw_every, retreats):
    wounded, rules = {"at": BY_HARPY, "hp": 5, "cards": ["temptation"]}, {"deck": {"draw_every": draw_every}}
    game = stage(wounded, monsters={"harpy": {"hp": 12}}, rules=rules)
    assert (play_turn(PILGRIM, game)[0] == "go home") == retreats


# The other presets


def per_round(name, column, index):
    """How often the preset does something, at a table with a rusher and two pilgrims."""
    games = match(name, "rusher", "pilgrim")
    return games.tallies[:, 0][column][:, index].sum() / games.rounds.sum()


def does_most(name, column, index):
    return max(PRESETS, key=lambda preset: per_round(preset, column, index)) == name


def test_the_betrayer_trades_most_and_completes_betrayal_most():
    assert does_most("betrayer", "counts", Event.TRADE)
    assert does_most("betrayer", "cards", Card.BETRAYAL)


def test_the_betrayer_makes_a_gift_early_and_strikes_its_friend_later():
    betrayer = {"at": [3, 0], "offerings": {"circle": 1}}
    early = stage(betrayer, {"at": [4, 0]}, movement=0)
    play_turn(BETRAYER, early)
    assert (hero(early)["traded"], count(early, Event.HIT_HOLY)) == ([1], 0)
    late = stage({"at": [3, 0], "traded": [2]}, {"at": [4, 0]}, {"at": [2, 0]}, movement=0, round=8)
    assert "attack p2" in play_turn(BETRAYER, late)


def test_slayers_deal_the_balrog_far_more_of_their_damage_than_pilgrims_do():
    def balrogs_share(bot):
        damage = np.zeros(len(Monster))
        for seed in range(8):
            *_, game = positions(Game(4, seed=seed, record=True), [bot], 2000)
            for hit in (happening for happening in game.events if happening.event == Event.HIT_MONSTER):
                damage[hit.subject] += hit.amount
        return damage[Monster.BALROG] / damage.sum()

    assert balrogs_share(find_agent("slayer")) > 1.5 * balrogs_share(PILGRIM)


def test_the_sniper_uses_the_ranged_skills_most():
    assert does_most("sniper", "skills", [Skill.SWORD_WAVE, Skill.SHURIKEN, Skill.METEOR])


def test_the_sniper_steps_back_to_shoot():
    game = stage({"at": BY_HARPY, "dice": {"int": [2, 1]}})
    assert [move.split()[0] for move in play_turn(SNIPER, game)[:2]] == ["step", "shuriken"]


def test_the_martyr_dies_more_often_than_a_pilgrim_and_so_draws_more_cards():
    assert per_round("martyr", "counts", Event.REVIVE) > 1.25 * per_round("pilgrim", "counts", Event.REVIVE)
    assert per_round("martyr", "counts", Event.DRAW) > per_round("pilgrim", "counts", Event.DRAW)


def test_the_guardian_hits_the_corrupt_most():
    assert does_most("guardian", "counts", Event.HIT_CORRUPT)


def test_the_generalist_wins_by_both_endings():
    games = match("generalist", "rusher", "pilgrim")
    assert np.bincount(games.endings[games.shares[:, 0] == 1], minlength=2).min() > 10
