"""Any agent can have any seat of a claim: the game holds it to its bans, and shows a policy its goal."""

from dataclasses import replace

import numpy as np
import pytest

from forgod_agents import Bot
from forgod_agents.lookup import champion, find_agents
from forgod_core.workers import Threads
from forgod_env.engine.bans import ban_bits
from forgod_env.engine.events import Event
from forgod_env.engine.state import Goal
from forgod_env.names import HeroClass, Side, Skill
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import StageBudget
from forgod_plugin.audit.claims.context import AuditContext, TestPlan
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.games.content import contents_of, skill_content
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.audit.populations.hunters import HUNTERS, LEARNER, allied
from forgod_plugin.audit.survey.planning import learned_plan
from forgod_plugin.tables import Table

SEED = np.uint64(0)
RULES = load_ruleset({"max_rounds": 8})
PILGRIM, GENERALIST = Bot.named("pilgrim"), Bot.named("generalist")
MAGES_SKILLS = [skill for skill in Skill if skill_content(skill).given["hero_class"] == HeroClass.MAGE]


def imitator(game, seed):
    return GENERALIST.move(game, seed)


def mage(player, games):
    return Table((player, PILGRIM, PILGRIM), RULES, HeroClass.MAGE).play(SEED, range(games))


@pytest.mark.parametrize("agent", ["champion", "generalist", "random", imitator])
def test_a_ban_holds_whoever_has_the_seat_and_for_that_seat_alone(agent):
    (agent,) = find_agents([agent])
    banned = Steering("", tuple(skill.word for skill in MAGES_SKILLS))(agent)
    free, bound = (mage(player, 12).tally("skills")[..., MAGES_SKILLS].sum(axis=(0, 2)) for player in (agent, banned))
    assert (free[0] > 0, bound[0], bound[1:].sum() > 0) == (True, 0, True)


def test_a_policy_that_is_pushed_to_a_skill_uses_it_more():
    content = skill_content(Skill.ENHANCE)
    plain, pushed = (content.uses(mage(player, 60)).sum() for player in (champion(), content.push(champion())))
    assert pushed > plain


def test_a_careless_policy_wins_less():
    players = champion(), Steering("", blunders=75)(champion())
    tables = (Table((player, PILGRIM, PILGRIM), load_ruleset()) for player in players)
    careful, careless = (table.play(SEED, range(60), watch=False).shares[:, 0].mean() for table in tables)
    assert careless < careful / 2


def test_a_policy_is_shown_its_goal_and_its_ally_in_whichever_seat_it_has():
    played = allied(Roster.of(RULES, 4, {}, {"pilgrim": 1}), champion(), champion()).play(SEED, range(4))
    assert played.hero("goal").tolist() == [[Goal.ALLY, Goal.ALLY, Goal.WIN, Goal.WIN]] * 4
    assert played.hero("ally").tolist() == [[1, 3, 0, 0]] * 4


def test_an_example_with_bans_is_saved_and_plays_back_to_the_same_winners(tmp_path):
    """The rusher still aims its blows and holds its cards, so the same moves have other results without the bans."""
    bans = ("angels_protection", "troll", "harpy", "heal", "trade")
    table = Table((Steering("", bans)(Bot.named("rusher")), GENERALIST, Bot.named("sniper")), load_ruleset())
    played = table.play(SEED, range(6))
    for row in range(6):
        played.example(row).replay(table.ruleset, "").save(tmp_path / "game.yaml")
        game = Replay.load(tmp_path / "game.yaml").play()
        assert (game.over, game.round) == (True, played.rounds[row])
        assert game.winners == sorted(played.seats[row][played.shares[row] > 0])
        assert game.state.heroes[played.seats[row, 0]].bans == ban_bits(bans)
    assert played.count(Event.HEAL)[:, 0].sum() == 0


@pytest.mark.parametrize(
    ("rules", "players"), [({"cards": {"growth": {"copies": 0}}, "setup": {"cards": 0}}, 6), ({}, 3)]
)
def test_a_policy_can_play_the_lead_of_every_claim(rules, players):
    ruleset = load_ruleset({"max_rounds": 2, **rules})
    finds = {hunter.name: GENERALIST.strategy for hunter in HUNTERS}
    roster = replace(Roster.of(ruleset, players, finds, {LEARNER: 1}), policies={LEARNER: champion()})
    plan = TestPlan(
        strongest=LEARNER,
        strongest_for={side: f"{side.word}_runner" for side in Side},
        users=dict.fromkeys(contents_of(ruleset, players), LEARNER),
        counters={"demon_runner": ("angel_runner",)},
        learned=(
            *(hunter.name for hunter in HUNTERS if hunter.steering),
            *(ruleset.monsters[m].word for m in ruleset.board.layout.lairs),
            "kingmaker",
        ),
    )
    claims = all_claims(AuditContext(roster, plan))
    leading = {table: table.play(SEED, range(1)).names(0)[0] for claim in claims for table in claim.tables}
    scripted = {claim.id for claim in claims if not leading[claim.tables[0]].startswith("champion")}
    assert scripted == {"rush/rusher", "farm/dying/angel", "farm/dying/demon"}


def test_a_part_goes_to_the_bot_where_the_learner_plays_it_worse():
    bots = Roster.of(
        load_ruleset({"max_rounds": 25}), 4, {each.name: Bot.named("rusher").strategy for each in HUNTERS}, {}
    )
    scripted = TestPlan(strongest="rusher", strongest_for={}, users={}, counters={})
    strong = champion()
    blank = replace(strong, weights={name: 0 * array for name, array in strong.weights.items()})

    def parts(learner):
        roster = replace(bots, weights={"pilgrim": 1}, policies={"learner": learner})
        return set(learned_plan(roster, scripted, np.uint64(0), StageBudget(9000, False, Threads(1))).learned)

    assert "demon_runner" in parts(strong)
    assert not parts(blank) & {"demon_runner", "sprinter", "kingmaker", "harpy"}
