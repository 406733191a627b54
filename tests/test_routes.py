"""Routes to a win, and which of them are discoveries, on made-up games."""

import numpy as np
import pytest

from forgod_env.engine.events import Event
from forgod_env.engine.tally import SeatTally
from forgod_env.names import CARD_KINDS, Card, Side
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.discoveries import discover, known_routes
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.routes import route_numbers, route_words
from forgod_eval.audit.series import Outcomes

RULES = load_ruleset({"cards": {"growth": {"demon": 3}, "first_strike": {"demon": 2}, "prayer": {"faith": 9}}})
ROSTER = Roster.of(RULES, 4, {}, {})


def route(side, rounds, *cards):
    counts = np.bincount(np.array(cards, int), minlength=CARD_KINDS)
    return route_numbers(RULES, np.array([side]), np.array([rounds]), counts[None]).item()


USUAL, NEW = route(Side.DEMON, 20, Card.FIRST_STRIKE), route(Side.ANGEL, 5, Card.PRAYER)


def player(wins, losses=600):
    """`wins` has the number by each route. Its losses come first, and would have had the new route."""
    routes = np.repeat([NEW, *wins], [losses, *wins.values()])
    tallies, shares = SeatTally.zeros(len(routes)), 1.0 * (np.arange(len(routes)) >= losses)
    tallies["counts"][(routes == NEW) & (shares > 0), Event.TRADE] = 4
    return Outcomes(*[None] * 8)._replace(shares=shares, routes=routes, tallies=tallies)


def discoveries(learned, *bots):
    return list(discover(ROSTER, learned, known_routes(bots)))


@pytest.mark.parametrize(
    ("side", "rounds", "cards", "words"),
    [
        (
            Side.DEMON,
            11,
            [Card.GROWTH, Card.FIRST_STRIKE],
            "demon ending before round 12, mostly on the points of Growth",
        ),
        (Side.DEMON, 12, [Card.GROWTH, *[Card.FIRST_STRIKE] * 2], "demon ending, mostly on the points of First Strike"),
        (Side.DEMON, 12, [Card.PRAYER], "demon ending, with no points from a card"),
        (Side.ANGEL, 30, [Card.PRAYER, Card.GROWTH], "angel ending, mostly on the points of Prayer"),
    ],
)
def test_a_route_is_the_ending_its_pace_and_the_card_that_paid_most_for_that_ending(side, rounds, cards, words):
    assert route_words(RULES, route(side, rounds, *cards)) == f"wins by the {words}"


def test_a_route_that_no_bot_has_is_a_discovery_of_the_player_that_wins_most_by_it():
    learned = {"learner": player({USUAL: 200}), "exploiter": player({NEW: 40, USUAL: 160})}
    learned["explorer"] = player({USUAL: 100, NEW: 100})
    ((found, games),) = discoveries(learned, player({USUAL: 99, NEW: 1}))
    assert (found.player, found.also, found.share, found.known_share) == ("explorer", ("exploiter",), 0.5, 0.01)
    assert found.words.startswith("wins by the angel ending before round 12, mostly on the points of Prayer: it trades")
    assert (found.wins.effect, games) == (0.5, [700, 701])


@pytest.mark.parametrize(
    ("learner", "bot"),
    [
        pytest.param({USUAL: 100, NEW: 100}, {USUAL: 75, NEW: 25}, id="a bot has it too"),
        pytest.param({USUAL: 100, NEW: 100}, {NEW: 12}, id="a bot that seldom wins has no other"),
        pytest.param({USUAL: 195, NEW: 5}, {}, id="it is seldom taken"),
        pytest.param({NEW: 10}, {}, id="the player has too few wins"),
        pytest.param({}, {}, id="the player has none"),
    ],
)
def test_what_is_no_discovery(learner, bot):
    assert discoveries({"learner": player(learner)}, player({USUAL: 100}), player(bot)) == []
