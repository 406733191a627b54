"""How far a seat's interval is widened for what the players lack."""

import pytest

from forgod_core.games import find_game
from forgod_generic.audit.strength import ENOUGH_STEPS, Slack, Strength

HEX, PIG = "openspiel:hex(board_size=3)", "openspiel:pig(winscore=10)"


@pytest.mark.parametrize(
    ("env", "best", "slack"),
    [
        pytest.param(HEX, {}, 0, id="one unbeaten learner bounds the result"),
        pytest.param(PIG, {}, 2 / 3, id="but not where there is chance"),
        pytest.param(HEX, {"search_gain": 0.5}, 2 / 3, id="nor if the search beats it"),
        pytest.param(HEX, {"is_lost": True}, 1, id="nor if it learned nothing"),
    ],
)
def test_two_learners_can_be_exploited_and_a_third_cannot(env, best, slack):
    beaten = Strength(steps=ENOUGH_STEPS, exploitability=0.5, unsteadiness=0 if env == HEX else None)
    strengths = [beaten, beaten, beaten.model_copy(update={"exploitability": 0} | best)]
    assert Slack.of(strengths, find_game(env).load_rules()).seats == pytest.approx(slack, abs=0.001)
