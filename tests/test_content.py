"""Cards and monsters as data: editing them, each word of the vocabulary, and all that follows from it."""

import random
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from forgod_agents.lookup import champion
from forgod_agents.presets import PRESETS
from forgod_env import BadInputError, Batch, Game, forgod_v0
from forgod_env.engine.actions import ACTIONS, ALL_ACTIONS, MOVE, Action
from forgod_env.engine.state import Question
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS
from forgod_env.names import Ability, Card, Monster, Occasion, Site, Trigger
from forgod_env.observations import ENCODERS, FEATURES
from forgod_env.render.glossary import glossary
from forgod_env.render.kit.writing import kit_pages
from forgod_env.render.picture.frame import render_picture
from forgod_env.render.scene import scene_of
from forgod_env.render.story.telling import tell
from forgod_env.render.viewer.timeline import Timeline
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.ruleset.cards import CardKeys
from forgod_env.ruleset.content import RESERVED
from forgod_env.ruleset.monsters import Abilities, MonsterKeys
from forgod_env.scenario import load_scenario, run_scenario, snapshot
from forgod_eval.audit.document import Kind
from forgod_eval.matches import play_match
from forgod_plugin.audit.populations.hunters import HUNTERS
from forgod_plugin.tune.levers import levers
from test_invariants import check_states
from test_kinds import finding
from worlds import crowded_position, lively_play, random_expansion

ROOT = Path(__file__).parents[1]
EXPANSION = load_ruleset(ROOT / "examples/expansion.yaml")
NEW_CARDS = "pilgrimage", "ambush", "martyrdom", "bounty"
CORRUPT = {"corruption": 1, "corruption_on": "int"}
BY_THE_DRAGON = [4, 5], [4, 4]


def played(rules, play, own=None, rival=None, expect=None, **position):
    """The game once a warrior has played beside a rogue. Its `expect` must hold."""
    heroes = [
        {"class": "warrior", "at": [-3, -2]} | (own or {}),
        {"class": "rogue", "at": [-2, -2]} | (rival or {}),
        {"class": "mage"},
    ]
    scenario = {"heroes": heroes, "play": play, "expect": expect or {}, "movement": 30} | position
    outcome = run_scenario(load_scenario(scenario, rules), record=True)
    assert outcome.failures == []
    return outcome.game


def with_card(**keys):
    return {"cards": {"wish": {"side": "angel", "faith": 1} | keys}}


def with_monster(**abilities):
    return {"monsters": {"beast": {"at": [3, 5], "hp": 40, "dice": [6], "revives_at": 9, "abilities": abilities}}}


# Editing


def test_the_slots_as_written_are_those_of_the_names():
    rules = load_ruleset()
    assert (list(rules.cards.by_word), list(rules.monsters.by_word)) == (Card.words(), Monster.words())
    assert not rules.is_extended


@pytest.mark.parametrize(
    "edit",
    [
        EXPANSION.overrides(),
        {"cards": {"기도": {"was": "prayer", "offerings": {"circle": 1}, "at": "any"}, "growth": "removed"}},
        {"cards": {"vigil": {"like": "slay_demon_king", "needs_faith": 0}, "slay_demon_king": {"ends": "none"}}},
        {"cards": {"gods_victory": {"offerings": "none"}, "prayer": {"offerings": "none", "visits": "none"}}},
        {"monsters": {"발록": {"was": "balrog"}, "lich": "removed", "imp": {"like": "hydra", "at": [3, 5]}}},
    ],
)
def test_an_edited_ruleset_loads_back_equal_from_each_of_its_forms(edit, tmp_path):
    rules = load_ruleset(edit)
    (tmp_path / "all.yaml").write_text(rules.to_yaml(), "utf-8")
    assert rules == load_ruleset(rules.overrides()) == load_ruleset(tmp_path / "all.yaml") != load_ruleset()
    assert rules == load_ruleset(rules.to_dict(), base=rules)


def test_renaming_changes_the_words_and_no_game():
    rules = load_ruleset(
        {"cards": {"기도": {"was": "prayer", "name": "간절한 기도"}}, "monsters": {"발록": {"was": "balrog"}}}
    )
    one, other = (play_match(["slayer", "pilgrim", "champion"], 12, each).games for each in (None, rules))
    assert one.decisions.tolist() == other.decisions.tolist()
    assert "Kill the 발록" in glossary(rules)["slay_balrog"].text
    game = played(rules, ["card 기도"], {"at": [0, 0], "cards": ["기도"], "offerings": {"circle": 1}})
    assert "completes 간절한 기도" in tell(Replay.from_game(game)).chapters[0].lines[0].text


def test_a_copy_has_the_keys_but_not_the_name_and_a_removed_monster_leaves_a_mountain():
    rules = load_ruleset({"cards": {"boon": {"like": "gods_victory", "faith": 9}}, "monsters": {"lich": "removed"}})
    assert (rules.cards.boon.offerings.square, rules.cards.boon.faith, rules.named("boon").title) == (3, 9, "Boon")
    assert rules.board.map == load_ruleset().board.map.replace("3", "^")
    assert "go lich" not in Game(rules=rules).legal()


def test_a_copy_may_come_before_its_original():
    cards = {"third": {"like": "second"}, "second": {"like": "기도", "faith": 2}, "기도": {"was": "prayer", "draw": 3}}
    rules = load_ruleset({"cards": cards})
    assert rules == load_ruleset({"cards": dict(reversed(cards.items()))})
    assert (rules.cards.third.faith, rules.cards.third.draw) == (2, 3)


def test_there_is_room_up_to_the_limits():
    cards = {f"copy_{n}": {"like": "prayer"} for n in range(MAX_CARD_KINDS - len(Card))}
    monsters = {f"imp_{n}": {"like": "harpy", "at": [4, n]} for n in range(MAX_MONSTERS - len(Monster))}
    full = load_ruleset({"cards": cards, "monsters": monsters})
    assert "go imp_1" in Game(rules=full).legal()
    for section, more, limit in (("cards", "prayer", MAX_CARD_KINDS), ("monsters", "harpy", MAX_MONSTERS)):
        with pytest.raises(BadInputError, match=f"{section}: .* the limit is {limit}"):
            load_ruleset({section: {"extra": {"like": more}}}, base=full)
    swapped = load_ruleset({"cards": {"extra": {"like": "prayer"}, "growth": "removed"}}, base=full)
    assert len(swapped.cards.kinds) == MAX_CARD_KINDS


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (with_card(when="sings"), "cards.wish.when: must be one of played, hit_hero, "),
        (with_card(steal=1), "cards.wish.steal: unknown key.*; the keys here are name, "),
        (with_card(other_is="holy"), "cards.wish: `other_is` needs `when` to be one of hit_hero"),
        (with_card(when="hit_monster", monster="dragon"), "cards.wish.monster: must be one of any, harpy"),
        (with_card(name="{hero}"), "cards.wish.name: must be one line"),
        (with_monster(fly={}), "monsters.beast.abilities.fly: unknown key; the keys here are push, "),
        (with_monster(heal={}), "monsters.beast.abilities.heal.amount: is missing"),
        (with_monster(bind={"when": "at_least"}), "give `sum` or `effect_at`"),
        (with_card(visits=["village"] * 3), "cards.wish.visits: must be different sites, from plain, "),
        (with_card(when="killed", heal=5), "cards.wish: `heal` needs `when` to be one of played"),
        (with_card(when="hit_monster", monster=["lich", "troll"]), "cards.wish.monster: .* a card for each"),
        (with_monster(psuh="removed"), r"abilities.psuh: unknown key \(did you mean 'push'"),
        (with_monster(quench={"when": "even"}), "abilities.quench: .* takes no keys"),
        ({"monsters": {"troll": {"effect": "bind"}}}, "monsters.troll.effect: .* `abilities: {bind: {}}`"),
        ({"monsters": {"troll": {"tile": [3, 5]}}}, "monsters.troll.tile: unknown key.* abilities, at, like, was"),
        ({"cards": {"one": {"like": "two"}, "two": {"like": "one"}}}, "cards.two.like: must be one of prayer, "),
        ({"cards": {"one": {"like": "growth", "was": "prayer"}}}, "cards.one: takes `like` or `was`, not both"),
        ({"cards": {"prayr": {"faith": 1}}}, r"cards.prayr: unknown key \(did you mean 'prayer'"),
        ({"cards": {"meteor": {"like": "prayer"}}}, "cards.meteor: this key means something else"),
        ({"cards": {"two words": {"like": "prayer"}}}, "the key must be a word"),
        ({"cards": {"boon": {"like": "prayers"}}}, "cards.boon.like: must be one of prayer, "),
        ({"monsters": {"balrog": "removed"}}, "cards.attack_balrog.monster: .* change or remove this card"),
        ({"monsters": {"troll": {"at": [0, 0]}}}, r"monsters.troll.at: \[0, 0\] is a temple"),
    ],
)
def test_what_the_vocabulary_cannot_say_is_refused_with_what_it_can(edit, message):
    with pytest.raises(BadInputError, match=message):
        load_ruleset(edit)


def test_no_card_can_share_the_name_of_an_audits_player():
    assert {*PRESETS, *(hunter.name for hunter in HUNTERS)} <= RESERVED


def test_every_key_is_documented():
    text = (ROOT / "docs/content.md").read_text("utf-8")
    words = [*CardKeys.model_fields, *MonsterKeys.model_fields, *Trigger.words(), *Site.words(), *Occasion.words()]
    assert [word for word in (*words, *Ability.words()) if f"`{word}`" not in text] == []
    assert list(Abilities.model_fields) == Ability.words()


# The expansion


def test_pilgrimage_needs_all_three_villages_and_uses_the_visits_up():
    own = {"at": [-1, 0], "cards": ["pilgrimage"] * 2}
    there = ["step SE", "step E", "step NE"]
    played(EXPANSION, there[:2], own, {"at": [4, 0]}, {"forbids": ["card pilgrimage"]})
    expect = {"heroes": {0: {"faith": 2, "visited": ["mage_village"]}}, "forbids": ["card pilgrimage"]}
    played(EXPANSION, [*there, "card pilgrimage"], own, {"at": [4, 0]}, expect)


def test_ambush_needs_a_victim_in_a_swamp():
    own = {"at": [4, -3], "cards": ["ambush"]}
    played(EXPANSION, ["attack p1"], own, {"at": [3, -3]}, {"forbids": ["card ambush"]})
    game = played(EXPANSION, ["attack p1", "card ambush"], own, {"at": [4, -4]}, {"heroes": {0: {"demon": 2}}})
    assert len(snapshot(game)["heroes"][0]["cards"]) == 1


@pytest.mark.parametrize(("killer", "victim", "faith"), [(CORRUPT, {}, 3), ({}, {}, 0), (CORRUPT, CORRUPT, 0)])
def test_martyrdom_pays_a_holy_hero_whom_a_corrupt_one_kills(killer, victim, faith):
    rival = victim | {"hp": 1, "cards": ["martyrdom"]}
    played(EXPANSION, ["attack p1"], killer, rival, {"heroes": {1: {"hp": 0, "faith": faith}}})


def test_bounty_needs_a_corrupt_victim():
    own = {"cards": ["bounty"]}
    played(EXPANSION, ["attack p1", "assign str"], own, {"hp": 1}, {"forbids": ["card bounty"]})
    played(EXPANSION, ["attack p1", "decline", "card bounty"], own, CORRUPT | {"hp": 1}, {"heroes": {0: {"faith": 3}}})


def monster_phase(rules, own, rival, expect, **position):
    """The last seat ends the round, and every monster die shows 1."""
    return played(rules, ["end"], own, rival, expect, turn=2, rolls=[1] * 6, **position)


def test_the_dragon_hits_everyone_beside_it_and_heals_when_nobody_is():
    own, rival = ({"at": spot} for spot in BY_THE_DRAGON)
    hurt = {"dragon": {"hp": 20}}
    monster_phase(EXPANSION, own, rival, {"heroes": {0: {"hp": 27}, 1: {"hp": 17}}, "monsters": hurt}, monsters=hurt)
    monster_phase(EXPANSION, {}, {}, {"monsters": {"dragon": {"hp": 30}}}, monsters=hurt)


def test_the_troll_binds_and_no_longer_spares_the_corrupt():
    monster_phase(EXPANSION, CORRUPT | {"at": [-6, 7]}, {}, {"heroes": {0: {"hp": 28, "bound": True}}})


# The vocabulary

STRIKE = ["attack p1"]


@pytest.mark.parametrize(
    ("keys", "play", "met", "unmet"),
    [
        ({"at": "home"}, [], {"at": [-1, 0]}, {"at": [1, 0]}),
        ({"at": "lair"}, [], {"at": [-6, 7]}, {}),
        ({"hero_class": "mage"}, [], {"class": "mage"}, {}),
        ({"hero_is": "corrupt"}, [], CORRUPT, {}),
        ({"needs_demon": 2}, [], {"demon": 2}, {"demon": 1}),
        ({"needs_level": 3}, [], {"dice": {"dex": [2, 1]}}, CORRUPT),
        ({"hp_at_most": 5}, [], {"hp": 5}, {"hp": 6}),
        ({"leads_in": "essence"}, [], {"essence": 1}, {}),
        ({"trails_in": "hp"}, [], {"hp": 19}, {"hp": 20}),
        ({"pay_hp": 5}, [], {"hp": 6}, {"hp": 5}),
        ({"pay_essence": 4}, [], {"essence": 4}, {"essence": 3}),
        ({"when": "hit_hero", "other_leads_in": "hp"}, STRIKE, {"hp": 19}, {"hp": 20}),
        ({"when": "train", "pay_faith": 1}, ["train str"], {"essence": 2, "faith": 1}, {"essence": 2}),
    ],
)
def test_a_condition_or_cost_decides_and_is_in_the_text(keys, play, met, unmet):
    rules = load_ruleset(with_card(**keys))
    played(rules, play, met | {"cards": ["wish"]}, expect={"allows": ["card wish"]})
    played(rules, play, unmet | {"cards": ["wish"]}, expect={"forbids": ["card wish"]})
    plainer = load_ruleset(with_card(when=keys.get("when", "played")))
    assert glossary(rules)["wish"].text != glossary(plainer)["wish"].text


def test_a_deed_may_ask_for_a_weapon():
    rules, own = with_card(when="hit_hero", using="sword_wave"), {"cards": ["wish"], "dice": {"int": [2, 1]}}
    played(rules, STRIKE, own, expect={"forbids": ["card wish"]})
    played(rules, ["sword_wave E"], own, expect={"allows": ["card wish"]})


def test_a_trade_and_a_looting_are_deeds():
    own = {"cards": ["wish"], "offerings": {"circle": 1}}
    for answer, key in (("accept", "allows"), ("decline", "forbids")):
        played(with_card(when="trade"), ["trade p1", answer], own, expect={key: ["card wish"]})
    corpse = {"at": None, "hp": 0, "corpse": [-3, -2], "offerings": {"square": 1}}
    played(with_card(when="loot"), ["loot"], own, corpse, {"allows": ["card wish"]})


def test_costs_are_taken_and_rewards_paid():
    keys = {"pay_essence": 2, "pay_demon": 1, "essence": 7, "heal": 99, "movement": 3, "gains": {"square": 2}}
    own = CORRUPT | {"cards": ["wish"], "essence": 2, "demon": 1, "hp": 4}
    after = {"essence": 7, "demon": 0, "hp": 30, "offerings": {"square": 2}, "corruption": 0}
    played(with_card(**keys, turns_holy=True), ["card wish"], own, expect={"heroes": {0: after}, "movement": 33})
    played(with_card(ends="demon"), ["card wish"], own, expect={"ending": "demon", "winners": [0]})


def test_what_befalls_a_hero_completes_a_card_by_itself():
    holder, paid = {"cards": ["wish"], "at": [-6, 7]}, {"faith": 1, "cards": []}
    played(with_card(when="struck"), STRIKE, rival={"cards": ["wish"]}, expect={"heroes": {1: paid}})
    monster_phase(with_card(when="mauled", monster="troll"), holder, {}, {"heroes": {0: paid}})
    monster_phase(with_card(when="mauled", monster="lich"), holder, {}, {"heroes": {0: {"faith": 0}}})
    monster_phase(with_card(when="dies", survives=True), holder | {"hp": 1}, {}, {"heroes": {0: paid | {"hp": 30}}})


@pytest.mark.parametrize(
    ("abilities", "after"),
    [
        ({"rage": {"amount": 4}}, {"hp": 25}),
        ({"rage": {"amount": 4, "when": "at_most", "sum": 1}}, {"hp": 25}),
        ({"rage": {"amount": 4, "when": "crowded"}}, {"hp": 29}),
        ({"rage": {"amount": 4, "when": "wounded"}}, {"hp": 29}),
        ({"spare_holy": {"when": "odd"}}, {"hp": 30}),
        ({"drain": {"amount": 3}}, {"essence": 2}),
        ({"rob": {"amount": 1}}, {"offerings": {"circle": 1, "square": 1}}),
        ({"corrupt": {"amount": 2}}, {"corruption": 2}),
    ],
)
def test_an_ability_is_used_on_its_occasion(abilities, after):
    own = {"at": BY_THE_DRAGON[0], "essence": 5, "offerings": {"circle": 1, "square": 2}}
    monster_phase(with_monster(**abilities), own, {}, {"heroes": {0: after}})


@pytest.mark.parametrize(
    ("skill", "own", "rival", "play", "hp"),
    [
        ({"poison": {"strength": 250}}, {"class": "rogue"}, [-2, -2], ["poison", "attack p1"], 13),
        ({"backstab": {"range": 2}}, {"class": "rogue", "at": [-4, -2]}, [-2, -2], ["backstab E"], 18),
        ({"burst": {"area": 2, "cost": 0}}, {"class": "mage"}, [-1, -2], ["burst"], 18),
        ({"meteor": {"area": 1, "cost": 0, "strength": 200}}, {"class": "mage"}, [-6, 7], ["meteor troll"], 16),
    ],
)
def test_a_skill_has_its_strength_range_and_area(skill, own, rival, play, hp):
    played({"skills": skill}, play, own, {"at": rival}, {"heroes": {1: {"hp": hp}}})


def test_a_throw_and_a_shuriken_have_their_reach():
    played({"skills": {"throw": {"reach": 2}}}, ["throw p1"], rival={"at": [-1, -2]})
    short = {"skills": {"shuriken": {"range": 1, "cost": 0}}}
    played(short, [], {"class": "rogue"}, {"at": [-1, -2]}, {"forbids": ["shuriken E"]})


def test_heroes_who_are_dealt_two_keep_one():
    game = Game(3, {"setup": {"cards": 2, "keep": 1}}, seed=1)
    for seat in range(3):
        assert (game.to_act, game.state.prompt.question) == (seat, Question.DISCARD)
        game.play(game.legal()[0])
    assert [len(hero["cards"]) for hero in snapshot(game)["heroes"]] == [1, 1, 1]
    assert "end" in game.legal()


def test_a_hero_over_the_hand_limit_discards_at_once_even_with_no_choice():
    rules = with_card(draw=2) | {"deck": {"hand_limit": 1}}
    game = played(rules, ["card wish"], {"cards": ["wish"]}, expect={"legal": ["discard prayer"]}, deck=["prayer"] * 2)
    game.play("discard prayer")
    assert snapshot(game)["heroes"][0]["cards"] == ["prayer"]


def test_death_has_its_costs():
    rules = {"death": {"essence_percent": 50, "faith": 2, "demon": 2, "cards": 3}}
    rival = {"hp": 1, "essence": 9, "faith": 3, "demon": 1, "cards": ["prayer"]}
    after = {"essence": 5, "faith": 1, "demon": 0, "must_discard": 1}
    played(rules, STRIKE, rival=rival, expect={"heroes": {1: after}})


@pytest.mark.parametrize(("own", "drawn"), [({"demon": 1}, [0, 1, 1]), ({}, [0, 0, 0])])
def test_whoever_is_last_draws(own, drawn):
    game = monster_phase({"deck": {"last_draw_every": 2}}, own, {}, {})
    assert [len(hero["cards"]) for hero in snapshot(game)["heroes"]] == drawn


# What follows the data


@pytest.mark.parametrize("name", ENCODERS)
def test_an_extended_ruleset_has_more_actions_and_entries(name):
    env, usual = (forgod_v0.env(rules=rules, observation=name) for rules in (EXPANSION, None))
    env.reset(seed=0)
    assert (usual.action_space("player_0").n, env.action_space("player_0").n) == (ACTIONS, ALL_ACTIONS)
    assert env.observation_space("player_0").contains(env.last()[0])
    assert env.state_space.contains(env.state())
    assert set(usual.encoder.names) <= set(env.encoder.names)


def test_one_seat_plays_an_extended_ruleset_and_refuses_a_scenario_that_has_other_actions():
    env = gymnasium.make("ForGod-v0", rules=EXPANSION, opponents="champion").unwrapped
    env.reset(seed=0)
    seen, *_ = env.step(int(env.action_masks().nonzero()[0][-1]))
    assert env.observation_space.contains(seen)
    with pytest.raises(BadInputError, match="other actions"):
        env.reset(options={"scenario": snapshot(Game())})


def test_a_champion_reads_a_copied_card_as_it_does_the_original():
    rules, chances = {"cards": {"twin": {"like": "first_strike"}}}, []
    for card in ("first_strike", "twin"):
        game = played(rules, STRIKE, {"cards": [card]})
        odds = champion().probabilities(FEATURES(game, 0)[None], game.mask()[None])[0]
        chances.append((odds[game.action_of(f"card {card}")], odds[0]))
    assert chances[0] == pytest.approx(chances[1], rel=1e-4)


def test_a_discard_scores_the_opposite_of_completing_the_card():
    game = played({"deck": {"hand_limit": 9}}, [], {"cards": ["prayer", "growth"]})
    masks = np.zeros((2, ALL_ACTIONS), np.int8)
    for mask, verb in zip(masks, (Action.CARD, Action.DISCARD), strict=True):
        mask[MOVE[verb, [Card.PRAYER, Card.GROWTH]]] = 1
    completing, discarding = champion().probabilities(np.stack([FEATURES(game, 0)] * 2), masks)[masks > 0].reshape(2, 2)
    assert completing == pytest.approx(discarding[::-1], rel=1e-4)
    assert completing[0] != pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("name", ["vector", "entities", "grid"])
def test_visits_are_observed(name):
    one, other = (played(EXPANSION, [], rival={"visited": sites}) for sites in ([], ["mage_village"]))
    assert (ENCODERS[name](one, 0) != ENCODERS[name](other, 0)).any()


@pytest.mark.parametrize("keys", [{"essence": 9}, {"heal": 9}, {"movement": 9}, {"gains": {"circle": 1}}])
def test_a_champion_sees_every_kind_of_reward(keys):
    one, other = (played(with_card(**each), [], {"cards": ["wish"]}) for each in ({}, keys))
    assert (FEATURES(one, 0) != FEATURES(other, 0)).any()


def test_visits_and_names_in_any_script_are_drawn():
    rules = load_ruleset({"cards": {"기도": {"was": "prayer"}, "pilgrimage": {"name": "순례"}}}, base=EXPANSION)
    one, other = (
        played(each, [], {"cards": [prayer, "pilgrimage"], "visited": ["mage_village"]})
        for each, prayer in ((rules, "기도"), (EXPANSION, "prayer"))
    )
    assert scene_of(one).heroes[0].sheet.visited == ("mage_village",)
    assert render_picture(one, 0).tobytes() == render_picture(other, 0).tobytes()


@pytest.mark.parametrize(
    ("card", "table"),
    [
        ("pilgrimage", ["pilgrim"] * 4),
        ("bounty", ["guardian", "rusher"] * 2),
        ("martyrdom", ["guardian", "rusher"] * 2),
        ("ambush", ["betrayer"] * 4),
        ("pilgrimage", ["champion"] * 4),
    ],
)
def test_players_take_up_a_new_card_unprompted(card, table):
    rules = EXPANSION.changed([f"cards.{card}.copies=20"])
    tallies = play_match(table, 100, rules, tally=True, workers=1).games.tallies
    assert tallies["cards"][..., rules.named(card)].sum() > 0


@pytest.mark.parametrize("keys", [{"at": "swamp"}, {"pay_essence": 15}, {"when": "train", "at": "temple"}])
def test_a_bot_walks_and_saves_for_a_card(keys):
    rules = load_ruleset(with_card(**keys, faith=5, copies=40))
    tallies = play_match(["pilgrim"] * 4, 20, rules, tally=True, workers=1).games.tallies
    dealt, done = (tallies[key][..., rules.named("wish")] > 0 for key in ("dealt", "cards"))
    assert done[dealt].mean() > 0.9


def test_new_content_that_nobody_uses_is_untested_and_not_dead():
    assert finding("dead_content/wish", with_card(needs_level=99), 1000) is None
    assert finding("dead_content/wish", with_card(faith=0, heal=1), 1000) is not None
    assert finding("dead_content/proof_of_corruption", {"cards": {"proof_of_corruption": {"needs_die": 99}}}, 1000)


def test_an_overpaid_new_card_is_confirmed():
    assert (
        finding("dominant/pilgrimage/points", EXPANSION.changed(["cards.pilgrimage.faith=12"]), 3000).verdict
        == "confirmed"
    )


def test_tune_has_levers_for_new_content():
    paths = [lever.path for lever in levers(EXPANSION, Kind.DOMINANT, "pilgrimage", "points", is_low=False)]
    assert paths[0] == "cards.pilgrimage.faith"
    paths = [lever.path for lever in levers(EXPANSION, Kind.ENCOUNTER, "dragon", "idle_effect", is_low=False)]
    assert "monsters.dragon.abilities.heal.amount" in paths


def test_the_kit_has_the_new_content():
    pages = kit_pages(EXPANSION.changed(["cards.growth=removed"]), "expansion")
    assert all(card.title() in pages["cards.html"] and card.title() in pages["changes.html"] for card in NEW_CARDS)
    assert "Growth" not in pages["cards.html"]
    assert "When no hero is beside it, it first heals 10" in pages["monsters.html"]


# Random content


@pytest.mark.parametrize("seed", range(16))
def test_random_content_keeps_the_invariants_and_every_turn_ends(seed):
    rules = random_expansion(seed)
    batch = Batch(32, 3 + seed % 4, rules, seed, observation=list(ENCODERS)[-(seed % 2)], threads=1)
    for step in range(300):
        batch.step(batch.random_actions())
        if step % 30 == 0:
            check_states(batch.games, rules)
            assert np.abs(batch.observations).max() <= 1
    assert play_match(["generalist", "rusher", "champion", "champion_v0"], 4, rules, workers=1).summary()["games"] == 4
    game, rng = crowded_position(seed, 4, rules), random.Random(seed)
    for _ in range(5000):
        if not (moves := [move for move in game.legal() if move != "end"]) or (game.round, game.state.seat) != (1, 0):
            return
        game.play(rng.choice(moves))
    pytest.fail("the turn went on")


@pytest.mark.parametrize("seed", range(6))
def test_random_content_hides_what_is_hidden_and_is_saved_and_told(seed, tmp_path):
    start = crowded_position(seed, 4, random_expansion(seed))
    for number, game in enumerate(lively_play(start, seed, moves=80)):
        seat = game.to_act or 0
        other = game.imagine(seat, number)
        assert other.view(seat).tobytes() == game.view(seat).tobytes()
        assert all((encoder(other, seat) == encoder(game, seat)).all() for encoder in ENCODERS.values())
        if number % 20 == 0:
            assert snapshot(load_scenario(snapshot(game)).position()) == snapshot(game)
    Replay.from_game(game).save(tmp_path / "game.yaml")
    replay = Replay.load(tmp_path / "game.yaml")
    assert snapshot(replay.play()) == snapshot(game)
    assert tell(replay).chapters
    assert len(Timeline.of(replay).data()["captions"]) == len(replay.actions) + 1
