"""That an agent's games are grouped by route, and that all that is said of a group is true of it."""

import re
from functools import cache

import numpy as np
import pytest

from forgod_agents.teaching import Taught
from forgod_env.engine.events import Event
from forgod_env.engine.tally import SeatTally
from forgod_env.names import Card, Skill
from forgod_env.render.titles import title
from forgod_env.ruleset.loading import load_ruleset
from forgod_env.shaping import Bonus
from forgod_eval.matches import play_match
from forgod_plugin.audit.survey.conduct import MOST, describe, group_games, wording
from forgod_plugin.audit.survey.wins import wins_of

#: What a designer takes each verb to mean.
MEANINGS = {
    "trades": Event.TRADE,
    "fights a monster": Event.HIT_MONSTER,
    "slays": Event.SLAY,
    "hits a holy hero": Event.HIT_HOLY,
    "hits a corrupt hero": Event.HIT_CORRUPT,
    "kills": Event.KILL,
    "dies": Event.DEATH,
    "gains faith": Event.FAITH,
    "gains demon points": Event.DEMON,
    "turns corrupt": Event.TURN_CORRUPT,
    "turns holy": Event.TURN_HOLY,
    "takes the sword": Event.TAKE_SWORD,
    "ends the game": Event.ENDING,
}
RUSHING = "hits a holy hero in round 1|turns corrupt (by|in) round"
RUSH = {Event.HIT_HOLY: 1, Event.TURN_CORRUPT: 2, Event.TAKE_SWORD: 5}
PILGRIMAGE = {Event.HIT_MONSTER: 3, Event.SLAY: 8, Event.FAITH: 12}


@cache
def played(agent, games=300):
    match = play_match([agent, "generalist", "pilgrim", "guardian"], games, tally=True, workers=1)
    return match.games.tallies[:, 0], match.games.shares[:, 0]


def staged(*routes):
    """A game for each route, which gives the round of each event."""
    tallies = SeatTally.zeros(len(routes))
    for game, route in enumerate(routes):
        tallies["counts"][game, list(route)] = 1
        tallies["first_round"][game, list(route)] = list(route.values())
    return tallies


def groups_of(tallies, **taught):
    return describe(tallies, np.zeros(len(tallies)), 4, Taught(**taught), load_ruleset())


def is_true(phrase, tally):
    verb, _, rest = phrase.partition(" ")
    if verb == "completes":
        return any(tally["cards"][card] for card in Card if title(card) in rest.split(" or "))
    if verb == "favours":
        uses = {title(skill): tally["skills"][skill] for skill in Skill}
        most = max(count for skill, count in uses.items() if skill not in ("Power Strike", "Poison", "Enhance"))
        return most > 0 and any(uses[skill] == most for skill in rest.split(" or "))
    (event,) = (event for words, event in MEANINGS.items() if words in phrase)
    if verb == "never":
        return tally["counts"][event] == 0
    number = int(re.search(r"\d+", phrase)[0])
    return tally["counts"][event] >= number if "at least" in phrase else 0 < tally["first_round"][event] <= number


@pytest.mark.parametrize("agent", ["rusher", "pilgrim", "martyr", "sniper", "betrayer", "generalist"])
@pytest.mark.parametrize("games", [24, 300])
def test_every_phrase_is_true_of_most_games_in_its_group(agent, games):
    tallies = played(agent)[0][:games]
    groups = group_games(tallies, load_ruleset())
    assert (sum(groups.values()) == 1).all()
    for words, inside in groups.items():
        phrases = words.split(", ")
        assert 3 <= len(phrases) <= 5
        for phrase in phrases:
            assert np.mean([is_true(phrase, tally) for tally in tallies[inside]]) >= MOST, phrase


def test_games_of_a_rusher_and_of_a_pilgrim_come_apart():
    groups = group_games(np.concatenate([played("rusher")[0], played("pilgrim")[0]]), load_ruleset())
    reads_as_rush = sum(inside for words, inside in groups.items() if re.search(RUSHING, words))
    assert (reads_as_rush == (np.arange(600) < 300)).mean() > 0.9


def test_a_habit_that_all_groups_share_is_still_told():
    assert all("dies at least" in words for words in group_games(played("martyr")[0], load_ruleset()))


def test_a_group_has_its_own_share_wins_and_typical_game():
    late = RUSH | {Event.TAKE_SWORD: 9}
    tallies, shares = staged(*[late] * 2, *[PILGRIMAGE] * 30, *[RUSH] * 8), np.repeat([0.5, 0, 0.5], [2, 30, 8])
    pilgrims, rushers = describe(tallies, shares, 4, Taught(), load_ruleset())
    assert (pilgrims.share, pilgrims.wins.effect, pilgrims.wins.games, pilgrims.typical_game) == (0.75, 0, 30, 2)
    assert (rushers.share, rushers.wins.effect, rushers.wins.games, rushers.typical_game) == (0.25, 2, 10, 32)
    assert rushers.words == (
        "hits a holy hero in round 1, turns corrupt by round 2, takes the sword by round 5, "
        "never fights a monster, never slays a monster"
    )


def test_one_behaviour_is_one_group_whatever_its_pace_and_class():
    rng = np.random.default_rng(0)
    tallies = staged(*({event: at + rng.integers(4) for event, at in RUSH.items()} for _ in range(2000)))
    tallies["skills"][np.arange(2000), rng.choice([Skill.CHARGE, Skill.BACKSTAB, Skill.METEOR], 2000)] = 9
    (group,) = groups_of(tallies)
    assert "takes the sword by round 8" in group.words
    assert all(skill in group.words for skill in ("Charge", "Backstab", "Meteor"))


def test_a_few_odd_games_make_no_group():
    assert len(groups_of(staged(*[RUSH] * 97, *[PILGRIMAGE] * 3))) == 1


def test_groups_that_would_read_the_same_are_one(monkeypatch):
    monkeypatch.setattr(wording, "MAX_FACTS", 0)
    (group,) = groups_of(staged(*[RUSH] * 20, *[PILGRIMAGE] * 20))
    assert (group.words, group.share) == ("follows no one pattern", 1)


def test_the_same_games_get_the_same_groups():
    tallies = np.tile(played("generalist")[0], 5)
    assert groups_of(tallies) == groups_of(tallies)


@pytest.mark.parametrize("games", [1, 2, 24])
def test_an_agent_that_does_nothing_is_one_group(games):
    (group,) = groups_of(SeatTally.zeros(games))
    assert (group.words, group.share) == ("never fights a monster, never turns corrupt", 1)


def test_no_games_have_no_groups():
    assert groups_of(SeatTally.zeros(0)) == ()


@pytest.mark.parametrize(
    ("event", "weight", "taught"),
    [
        ("take_sword", 1, [False, True]),
        ("kill", 1, [False, True]),  # No game has a kill, but it is a step on the rush's route.
        ("slay", 1, [True, False]),
        ("card", 1, [True, True]),
        ("trade", 1, [False, False]),
        ("take_sword", -1, [False, False]),
    ],
)
def test_a_reward_teaches_the_groups_that_it_leads_to(event, weight, taught):
    groups = groups_of(
        staged(*[PILGRIMAGE] * 20, *[RUSH] * 10), shaping=(Bonus(event=event, per="each", weight=weight),)
    )
    assert [group.taught_by for group in groups] == [(f"reward for {event}",) * is_taught for is_taught in taught]


def test_a_copied_bot_teaches_every_group():
    groups = groups_of(staged(*[PILGRIMAGE] * 20, *[RUSH] * 10), imitated=("pilgrim",))
    assert [group.taught_by for group in groups] == [("imitation of pilgrim",)] * 2


def test_wins_are_in_fair_shares():
    wins = wins_of(np.repeat([1.0, 0.0], 50), 4)
    assert (wins.effect, wins.games) == (2, 100)
    assert wins.interval == pytest.approx((4 * 0.4038, 4 * 0.5962), abs=1e-3)
