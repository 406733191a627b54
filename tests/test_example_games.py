"""Each kind of finding has example games that show it, open at its moment, and are typical."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from forgod_env import Event, Game
from forgod_env.names import Card, HeroClass, Monster, Skill
from forgod_env.replay import Replay
from forgod_env.ruleset.loading import load_ruleset
from forgod_eval.audit.claims.scenes import typical_first
from forgod_eval.audit.proof.examples import shown
from forgod_eval.audit.proof.findings import finding_on
from forgod_eval.audit.proof.probes import Probe
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.games.cues import staged
from forgod_plugin.audit.survey.habits import habits_under
from forgod_plugin.played import Example
from test_kinds import PLANTED, SEED, context_of

GAMES = 60


class Seen(NamedTuple):
    """What a viewer of the replay finds."""

    replay: Replay
    seat: int | None
    end: Game
    #: The events before the move at which it opens, and those of that move.
    before: list
    now: list

    def count(self, events, event, subject=None):
        return sum(each[:2] == (event, self.seat) and subject in (None, each.subject) for each in events)

    def opens_at(self, event, subject=None, earlier=0):
        return self.count(self.now, event, subject) > 0 and self.count(self.before, event, subject) == earlier

    def ever(self, event, subject=None):
        return self.count(self.end.events, event, subject)

    def slain(self, monster):
        return any((each.event, each.subject) == (Event.SLAY, monster) for each in self.end.events)

    @property
    def wins(self):
        return self.seat in self.end.winners

    @property
    def next_wins(self):
        return (self.seat + 1) % self.end.players in self.end.winners

    @property
    def at_end(self):
        return self.replay.moment == len(self.replay.actions)

    @property
    def hero(self):
        return self.end.state.heroes[self.seat]


@cache
def claims(planted=None):
    return {claim.id: claim for claim in all_claims(context_of(planted and PLANTED / f"{planted}.yaml"))}


def examples(name, planted=None):
    probe, ledger = Probe([claims(planted)[name]], 0.05), {}
    games = [table.play(SEED, range(GAMES)) for table in probe.claim.tables]
    probe.record(ledger, probe.weigh(games, probe.scenes_wanted(ledger)))
    reading = finding_on(probe, (), ledger, "").readings[0]
    kept, scene, table = shown(probe.claim, probe.settle(ledger)[1], reading, probe.evidence(ledger).examples)
    for example in map(Example.model_validate, kept):
        replay = staged(example, scene, table.ruleset)
        before, until = (replay.at(replay.moment - back, record=True).events for back in (1, 0))
        yield Seen(replay, example.watched, replay.play(record=True), before, until[len(before) :])


def hits(monster):
    return lambda seen: seen.opens_at(Event.HIT_MONSTER, monster) and seen.slain(monster)


def dies_to(monster):
    return lambda seen: seen.count(seen.now, Event.MAULED, monster) and seen.count(seen.now, Event.DEATH)


#: For each finding: its planted fault if it needs one, and what each example must show.
CASES = {
    "seat/p0": (None, lambda s: s.seat == 0 and s.wins and s.at_end),
    "class/mage": ("double_hp", lambda s: s.hero.hero_class == HeroClass.MAGE and s.wins),
    "class/warrior": ("double_hp", lambda s: s.hero.hero_class == HeroClass.WARRIOR and not s.wins),
    "deal/first_strike": (None, lambda s: s.wins and s.opens_at(Event.CARD, Card.FIRST_STRIKE)),
    "rush/field": ("shortcut", lambda s: s.end.winners and s.end.round < s.end.ruleset.intent.rounds.min and s.at_end),
    "rush/rusher": ("shortcut", lambda s: s.wins and s.end.round < 12 and s.opens_at(Event.TURN_CORRUPT)),
    "rush/first_strike": (None, lambda s: s.wins and s.opens_at(Event.CARD, Card.FIRST_STRIKE)),
    "ending/angel": (None, lambda s: s.end.ending == "demon" and s.at_end),
    "stall/staller": (None, lambda s: not s.end.winners and s.at_end),
    "dominant/sniper": (None, lambda s: s.wins and s.replay.agents.count("guardian") == 3),
    "dominant/demon": (None, lambda s: s.wins and s.end.ending == "demon"),
    "dominant/burst": ("free_skill", lambda s: s.wins and s.opens_at(Event.SKILL, Skill.BURST)),
    "dominant/first_strike/points": (None, lambda s: s.count(s.now, Event.DEMON, Card.FIRST_STRIKE)),
    "dead_content/meteor": (None, lambda s: s.opens_at(Event.SKILL, Skill.METEOR)),
    "dead_content/poison": (
        "unaffordable_skill",
        lambda s: "never" in s.replay.title and not s.ever(Event.SKILL, Skill.POISON),
    ),
    "luck/skill": (None, lambda s: s.end.winners and not s.wins),
    "collusion/accomplice": (None, lambda s: s.wins or s.next_wins),
    "kingmaker/accomplice": (None, lambda s: s.next_wins),
    "farm/harpy": ("endless_monster", lambda s: s.opens_at(Event.SLAY, Monster.HARPY, earlier=1)),
    "farm/village_raid": ("endless_raids", lambda s: s.opens_at(Event.CARD, Card.VILLAGE_RAID, earlier=4)),
    "farm/meteor": (None, lambda s: s.count(s.now, Event.SKILL, Skill.METEOR) and s.count(s.now, Event.HIT_MONSTER)),
    "farm/dying/angel": (None, lambda s: s.wins and dies_to(None)(s)),
    "farm/dying/demon": ("double_hp", lambda s: s.wins and dies_to(None)(s)),
    "loop/train": ("useless_training", lambda s: s.wins and not s.ever(Event.TRAIN)),
    "loop/offerings": (None, lambda s: s.at_end and s.end.state.heroes["offerings"].sum() > 0),
    "loop/hand": (None, lambda s: s.opens_at(Event.DEATH) and not s.count(s.before, Event.CARD)),
    "encounter/golem/riskless": ("defenceless_monster", hits(Monster.GOLEM)),
    "encounter/harpy/attrition": (None, lambda s: s.opens_at(Event.SLAY, Monster.HARPY) and not s.ever(Event.TRAIN)),
    "encounter/lich/any_class": (None, hits(Monster.LICH)),
    "encounter/lich/solo": (None, lambda s: s.slain(Monster.LICH) and Event.HIT_MONSTER in [e.event for e in s.now]),
    "encounter/troll/free_death": (None, lambda s: dies_to(Monster.TROLL)(s) and s.slain(Monster.TROLL)),
    "encounter/harpy/idle_effect": (
        None,
        lambda s: (Event.MONSTER_EFFECT, -1, Monster.HARPY) in [e[:3] for e in s.now],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_each_example_shows_its_claim_at_the_moment_that_it_opens(name):
    planted, shows = CASES[name]
    seen = list(examples(name, planted))
    assert seen
    assert all(map(shows, seen))


def test_every_claim_has_a_scene_and_every_kind_is_checked():
    def kinds(names):
        return {(claims()[name].kind, claims()[name].aspect) for name in names}

    assert [name for name, claim in claims().items() if not claim.scenes] == []
    assert kinds(CASES) == kinds(claims())


def test_examples_are_of_a_middling_length_among_the_games_that_show_the_claim():
    played = claims()["ending/angel"].tables[0].play(SEED, range(GAMES))
    low, high = np.quantile(played.rounds[played.endings == 1], [0.4, 0.6])
    assert [low <= seen.end.round <= high for seen in examples("ending/angel")] == [True, True]


def test_the_typical_row_is_near_the_median_in_every_column():
    values, lengths = np.array([9, 0, 5, 5, 6, 4]), np.array([10, 10, 90, 12, 11, 10])
    assert typical_first(np.arange(6), values, lengths)[0] == 3


def test_a_saved_example_keeps_its_moment_and_a_discovery_opens_at_its_habit(tmp_path):
    seen = next(examples("rush/first_strike"))
    seen.replay.save(tmp_path / "game.yaml")
    assert Replay.load(tmp_path / "game.yaml") == seen.replay
    assert seen.replay.cut(1).moment == 1
    cue = habits_under(load_ruleset()).cue_of(
        "wins in games in which it completes First Strike by round 2, and mostly also trains"
    )
    assert cue(seen.replay, seen.seat) == seen.replay.moment
    turns = habits_under(load_ruleset()).cue_of("wins in games in which it hits a holy hero and then turns corrupt")(
        seen.replay, seen.seat
    )
    assert [seen.replay.at(turns - back).state.heroes[seen.seat].corruption > 0 for back in (1, 0)] == [False, True]
