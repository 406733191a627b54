"""The habits of a player, and which of its routes to a win are discoveries."""

import numpy as np
import pytest

from forgod_agents import Bot
from forgod_agents.lookup import champion
from forgod_env.engine.events import Event
from forgod_env.engine.tally import SeatTally
from forgod_env.limits import MAX_CARD_KINDS
from forgod_env.names import Card, Monster, Side, Skill
from forgod_env.ruleset import load_ruleset
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.routes import route_numbers
from forgod_plugin.audit.survey.discoveries import discover
from forgod_plugin.audit.survey.habits import habits_of, habits_under
from forgod_plugin.audit.survey.series import Outcomes

ROSTER = Roster.of(load_ruleset(), 4, {}, {"generalist": 1})
HABITS = habits_under(load_ruleset()).listed
COLUMNS = {habit.words: column for column, habit in enumerate(HABITS)}
USUAL = Side.DEMON, 20, ("uses Poison",)
NEW = Side.ANGEL, 20, ("completes Growth", "trades", "trades at least 2 times")


def player(wins, losses=None):
    """`wins` has the number of each kind of game. Its losses come first, and by default are three usual ones a win."""
    losses = losses or {USUAL: 3 * sum(wins.values())}
    games = [kind for counts in (losses, wins) for kind, count in counts.items() for _ in range(count)]
    habits, tallies = np.zeros((len(games), len(HABITS)), bool), SeatTally.zeros(len(games))
    for number, (*_, shown) in enumerate(games):
        habits[number, [COLUMNS[words] for words in shown]] = True
        tallies["counts"][number, Event.TRADE] = 4 * ("trades" in shown)
    shares = 1.0 * (np.arange(len(games)) >= sum(losses.values()))
    endings, rounds = (np.array([game[part] for game in games]) for part in (0, 1))
    return Outcomes(shares, endings, rounds, np.packbits(habits, axis=1), None, None, None, tallies)


def discoveries(learned, *bots, teachers=()):
    return [found for found, _ in discover(ROSTER, learned, [player({USUAL: 100}), *bots], dict(teachers))]


def test_a_route_that_no_bot_has_is_one_discovery_of_the_player_that_wins_most_by_it():
    learned = {"learner": player({USUAL: 200}), "exploiter": player({NEW: 40, USUAL: 160})}
    learned["explorer"] = player({USUAL: 100, NEW: 100})
    ((found, games),) = discover(ROSTER, learned, [player({USUAL: 99, NEW: 1})], {})
    assert (found.player, found.also, found.share, found.known_share) == ("explorer", ("exploiter",), 0.5, 0.01)
    assert found.words == "wins in games in which it completes Growth, and mostly also trades"
    assert found.course.startswith("trades at least 4 times")
    assert (found.wins.effect, games) == (0.5, [700, 701])


def test_a_known_habit_is_a_discovery_on_the_way_to_another_ending_or_an_earlier_one():
    wins = {(Side.ANGEL, 20, USUAL[2]): 60, (Side.DEMON, 11, USUAL[2]): 40, USUAL: 100}
    assert [found.words for found in discoveries({"learner": player(wins)})] == [
        "wins by the angel ending in games in which it uses Poison",
        "wins before round 12 in games in which it uses Poison",
    ]


def test_a_habit_is_not_told_again_with_a_later_round():
    soon, later = "hits the Hydra by round 3", "hits the Hydra by round 5"
    wins = {(Side.DEMON, 20, (soon, later)): 40, (Side.DEMON, 20, (later,)): 40, USUAL: 120}
    losses = {(Side.DEMON, 20, (later,)): 130, USUAL: 470}
    assert [found.words for found in discoveries({"learner": player(wins, losses)})] == [
        f"wins in games in which it {soon}"
    ]


def test_how_a_player_wins_is_told_before_how_soon_and_is_not_hidden_by_it():
    soon = ("ends the game itself by round 3",)
    wins = {(Side.ANGEL, 3, soon): 70, (Side.ANGEL, 3, (*soon, "uses Throw")): 50, USUAL: 80}
    assert [found.words.partition("which it ")[2] for found in discoveries({"learner": player(wins)})] == [
        "uses Throw, and mostly also ends the game itself by round 3",
        "ends the game itself by round 3",
    ]


def test_a_route_of_most_wins_is_a_discovery_though_the_losers_take_it_too():
    (found,) = discoveries({"learner": player({NEW: 200}, {NEW: 600})})
    assert found.share == 1


def test_a_teachers_route_is_a_discovery_only_of_those_that_it_did_not_teach():
    both = player({USUAL: 100, NEW: 100})
    (found,) = discoveries({"pupil": both, "other": both}, teachers={"pupil": both})
    assert (found.player, found.also) == ("other", ())


@pytest.mark.parametrize(
    ("learner", "bot"),
    [
        pytest.param(player({USUAL: 100, NEW: 100}), {USUAL: 75, NEW: 25}, id="a bot has it too"),
        pytest.param(player({USUAL: 100, NEW: 100}), {NEW: 12}, id="a bot that seldom wins has no other"),
        pytest.param(player({USUAL: 195, NEW: 5}), {}, id="it is seldom taken"),
        pytest.param(player({USUAL: 150, NEW: 50}, {USUAL: 450, NEW: 150}), {}, id="it makes no difference"),
        pytest.param(player({NEW: 10}), {}, id="the player has too few wins"),
        pytest.param(player({}, {NEW: 50}), {}, id="the player has none"),
    ],
)
def test_what_is_no_discovery(learner, bot):
    assert discoveries({"learner": learner}, player(bot)) == []


def test_habits_are_what_the_lead_did():
    played = ROSTER.table(Bot.named("martyr")).play(np.uint64(0), range(200))
    habits, deaths = habits_of(played), played.count(Event.DEATH)[:, 0]
    expected = {
        "never dies": deaths == 0,
        "dies at least 2 times": deaths >= 2,
        "dies by round 5": (deaths > 0) & (played.tally("first_round", Event.DEATH)[:, 0] <= 5),
        "uses Meteor at least 3 times": played.tally("skills", Skill.METEOR)[:, 0] >= 3,
        "completes Prayer": played.tally("cards", Card.PRAYER)[:, 0] > 0,
        "hits the Harpy": played.chronicle("essence", Monster.HARPY)[:, 0] > 0,
        "is struck by the Lich and then dies": played.chronicle("deaths", Monster.LICH)[:, 0] > 0,
    }
    for words, shown in expected.items():
        assert 0 < shown.mean() < 1, words
        assert (habits[:, COLUMNS[words]] == shown).all(), words


@pytest.mark.parametrize(
    ("agents", "rules", "words"),
    [
        ("pilgrim", {"monsters": {"harpy": {"effect": False}}}, "is pushed by the Harpy"),
        ("random", {"skills": {"trap": {"cost": 99}}}, "traps a rival"),
        ("random", {"skills": {"throw": {"cost": 99}}}, "throws a rival into harm"),
        ("random", {"skills": {"throw": {"cost": 99}}}, "is thrown by a rival"),
    ],
)
def test_what_others_do_to_the_lead_and_it_to_them_is_a_habit_where_the_rules_allow_it(agents, rules, words):
    def shown(changes):
        bot = Bot.named(agents)
        table = Roster.of(load_ruleset(changes), 4, {}, {}).table(bot, others=bot)
        return habits_of(table.play(np.uint64(0), range(240)))[:, COLUMNS[words]].any()

    assert shown({})
    assert not shown(rules)


def test_a_game_longer_than_its_trail_shows_nothing_that_is_never_done():
    def never(rounds):
        roster = Roster.of(load_ruleset({"max_rounds": rounds, "truce": {"rounds": 99}}), 4, {}, {})
        played = roster.table(bot := Bot.named("random"), others=bot).play(np.uint64(0), range(4))
        return habits_of(played)[:, COLUMNS["never ends the game itself"]].tolist()

    assert (never(5), never(400)) == ([True] * 4, [False] * 4)


def test_only_rules_that_let_a_hero_walk_after_acting_show_it():
    def shown(allowed):
        roster = Roster.of(load_ruleset({"turn": {"move_after_acting": allowed}}), 4, {}, {"generalist": 1})
        played = roster.table(Bot.named("random")).play(np.uint64(0), range(60))
        return habits_of(played)[:, COLUMNS["uses Poison and then walks"]].any()

    assert (shown(True), shown(False)) == (True, False)


def test_a_champion_discovers_a_card_whose_points_no_bot_sees():
    growth = {"copies": 6, "faith": 5, "demon": 5, "draw": 0}
    rules = load_ruleset({"victory": {"demon_king_needs_card": False}, "cards": {"growth": growth}})
    roster = Roster.of(rules, 4, {}, {"generalist": 1})
    learner, *bots = (
        Outcomes.of(roster.table(agent).play(np.uint64(0), range(480)))
        for agent in (champion("champion_3"), *map(Bot.named, ["generalist", "pilgrim", "rusher"]))
    )
    found = discover(roster, {"learner": learner}, bots, {})
    games = next(games for each, games in found if "completes Growth" in each.words)
    assert learner.tallies["cards"][games, Card.GROWTH].all()


def test_an_explorer_tells_wins_apart_by_the_ending_its_pace_and_the_card_that_paid_most_for_that_ending():
    rules = load_ruleset({"cards": {"growth": {"demon": 3}, "first_strike": {"demon": 2}}})

    def route(side, rounds, *cards):
        counts = np.bincount(np.array(cards, int), minlength=MAX_CARD_KINDS)
        return route_numbers(rules, np.array([side]), np.array([rounds]), counts[None]).item()

    growth = route(Side.DEMON, 12, Card.GROWTH)
    assert route(Side.DEMON, 30, Card.GROWTH, Card.FIRST_STRIKE, Card.GODS_VICTORY) == growth
    others = (Side.DEMON, 11, Card.GROWTH), (Side.ANGEL, 12, Card.GROWTH), (Side.DEMON, 12, *[Card.FIRST_STRIKE] * 2)
    assert len({growth, *(route(*other) for other in others)}) == 4
