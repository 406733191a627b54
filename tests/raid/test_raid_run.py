"""The run: its shops, rewards and gear, and its environment."""

import pickle
from itertools import pairwise

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from pytest import approx

from forgod_core.errors import IllegalMoveError
from forgod_raid import load_run, raid_v0
from forgod_raid.gear import Gear, stock_gear
from forgod_raid.party import Member, kit_of
from forgod_raid.ruleset.schema import Ratios
from forgod_raid.run.loot import loot
from forgod_raid.run.shop import BUY, LEAVE, PASSIVE, RUN_ACTIONS, SHIFT, SHIFTS, UPGRADE, Shopper
from forgod_raid.run.spending import at_decile, spend, worth
from raiding import DPS, MIXED, SUPPORT, TANK, Scene, action, casting, lively_boss, small_boss, with_posts

AGENTS = ["p0", "p1", "p2", "p3"]
IDLE = dict.fromkeys(AGENTS, 0)
#: One shot clears it.
FRAIL = small_boss(bosses={"dummy": {"hp": 1}})
DEADLY = casting({"arena": True, "pierce": True, "damage": 1e5})
#: The bonuses that only make a number larger.
PLAIN = {"damage", "healing", "health", "speed", "energy"}


def run_of(*bosses):
    return load_run({"name": "A run", "id": "run", "bosses": list(bosses)})


def started(*bosses, seed=0, **options):
    env = raid_v0.run_env(run_of(*bosses or [FRAIL] * 3), [DPS] * 4, **options)
    env.reset(seed=seed)
    return env


def win(env):
    """Leave the shop, and clear a frail boss."""
    env.step(IDLE)
    return env.step(IDLE | {"p0": action("shot boss_1")})


def shopper(clears=0, seed=0, **ratios):
    one = Shopper.of(Member(ratios=Ratios(**ratios or {"dps": 1})), np.uint64(seed), 0)
    one.enter(clears)
    return one


@pytest.mark.filterwarnings("error")
def test_the_run_env_passes_pettingzoos_api_test():
    parallel_api_test(raid_v0.run_env(run_of(FRAIL, FRAIL, lively_boss())), num_cycles=120)


def test_the_run_env_passes_pettingzoos_seed_test():
    run = run_of(FRAIL, FRAIL, lively_boss())
    parallel_seed_test(lambda: raid_v0.run_env(run))


def test_a_run_of_random_legal_actions_stays_within_its_spaces():
    env, random = started(strict=True), np.random.default_rng(0)
    observations, _ = env.reset(seed=1)
    while env.agents:
        observations, *_, infos = env.step(
            {a: random.choice(observations[a]["action_mask"].nonzero()[0]) for a in AGENTS}
        )
        assert all(env.observation_space(agent).contains(observations[agent]) for agent in AGENTS)
        assert env.state_space.contains(env.state())
    assert infos["p0"] == {"outcome": "clear", "stages": 3}


def test_a_setup_shop_comes_first_and_the_fight_begins_when_all_have_left():
    env = started()
    observations, *_ = env.step(IDLE | {"p3": BUY})
    assert env.is_shopping
    assert observations["p0"]["action_mask"].nonzero()[0].tolist() == [LEAVE]
    assert not observations["p3"]["action_mask"][1:BUY].any()
    mask = env.step(IDLE)[0]["p3"]["action_mask"]
    assert (env.is_shopping, env.fights.records[0].tick, mask[1:BUY].any(), mask[BUY:].any()) == (False, 0, True, False)


def test_a_clear_opens_a_shop_and_only_the_last_ends_the_run():
    env = started(*[FRAIL] * 4)
    steps = [win(env) for _ in range(4)]
    assert [(step[1]["p1"], step[2]["p1"], step[4]["p1"]["stages"]) for step in steps] == [
        (2, n == 4, n) for n in (1, 2, 3, 4)
    ]
    assert env.agents == []


def test_a_wipe_ends_the_run():
    win(env := started(FRAIL, DEADLY, FRAIL))
    env.step(IDLE)
    *_, terminations, _, infos = env.step(IDLE)
    assert (terminations["p0"], infos["p0"], env.agents) == (True, {"outcome": "wipe", "stages": 1}, [])


def test_a_fight_that_is_cut_off_ends_the_run():
    env = started(small_boss(duration=10), FRAIL, FRAIL)
    *_, last = (env.step(IDLE) for _ in range(61))
    assert (last[3]["p0"], env.agents) == (True, [])


def test_each_clear_gives_everyone_100_gold_a_point_an_item_and_three_upgrades_to_pick_from():
    env = started()
    assert [(each.gold, each.points, each.upgrades, each.member.gear) for each in env.shoppers] == [
        (100, 0, [], Gear())
    ] * 4
    win(env)
    assert [(each.gold, each.points, len(set(each.upgrades))) for each in env.shoppers] == [(200, 1, 3)] * 4
    assert all(each.member.gear in [item.gear for item in loot().items] for each in env.shoppers)


def test_the_downed_are_rewarded_too_and_meet_the_next_boss_whole():
    env = started(casting({"target": "farthest", "damage": 1e5}, bosses={"dummy": {"hp": 1}}), FRAIL, FRAIL)
    env.step(IDLE)
    env.step(IDLE | {"p1": action("shot boss_1")})
    assert [each.gold for each in env.shoppers] == [200] * 4
    assert all(player.health == player.kit.health for player in env.fights.records[0].players)


def test_what_is_bought_and_shifted_goes_into_the_fight():
    env = started()
    gear = env.shoppers[2].stock[1].gear
    for number in (BUY + 1, SHIFT + SHIFTS.index(("dps", "tank")), LEAVE):
        env.step(IDLE | {"p2": number})
    assert env.fights.records[0].players[2].kit == kit_of(Member(ratios=Ratios(tank=0.1, dps=0.9), gear=gear))[0]


def test_a_shops_action_is_illegal_in_a_fight_and_a_fights_in_a_shop():
    env = started(strict=True)
    for number in (action("dodge"), BUY):
        with pytest.raises(IllegalMoveError, match="p0: "):
            env.step(IDLE | {"p0": number})
        env.step(IDLE)


def test_a_runs_loot_goes_by_its_seed_the_seat_and_the_stage():
    def stocks(seed):
        env = started(seed=seed)
        first = [tuple(each.stock) for each in env.shoppers]
        win(env)
        return first + [tuple(each.stock) for each in env.shoppers]

    assert stocks(1) == stocks(1)
    assert len({*stocks(1), *stocks(2)}) == 16


def test_a_copy_of_a_run_goes_on_alike():
    win(env := started())
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(win(env)[0]["p1"]["observation"], win(twin)[0]["p1"]["observation"])


def test_a_shop_stocks_five_different_items_and_sells_each_once():
    one = shopper()
    item = one.stock[2]
    assert len(set(one.stock)) == 5
    one.gold = 1000
    one.act(BUY + 2)
    assert (one.gold, one.member.gear) == (1000 - item.price, item.gear)
    assert one.mask()[BUY:UPGRADE].tolist() == [1, 1, 0, 1, 1]


def test_an_item_needs_its_price():
    one = shopper()
    one.gold = one.stock[0].price
    assert one.mask()[BUY]
    one.gold -= 1
    assert not one.mask()[BUY]


@pytest.mark.parametrize(
    ("first", "last"), [(UPGRADE, PASSIVE), (PASSIVE, SHIFT), (SHIFT, RUN_ACTIONS)], ids=["upgrade", "passive", "shift"]
)
def test_a_clear_allows_one_upgrade_one_passive_and_one_shift(first, last):
    one = shopper(1, tank=0.3, dps=0.3, support=0.4)
    before = one.member
    assert one.mask()[first:last].all()
    one.act(first + 1)
    assert (one.member != before, one.mask()[first:last].any(), one.gold) == (True, False, 100)


def test_a_shift_moves_a_tenth_from_a_role_that_has_one_and_each_shop_allows_another():
    one = shopper()
    assert [shift for shift, is_legal in zip(SHIFTS, one.mask()[SHIFT:], strict=True) if is_legal] == [
        ("dps", "tank"),
        ("dps", "support"),
    ]
    for clears in (1, 2, 3):
        number = SHIFT + SHIFTS.index(("dps", "support"))
        assert one.mask()[number]
        one.act(number)
        one.enter(clears)
    assert one.member.ratios == Ratios(dps=0.7, support=0.3)


def test_gold_and_points_keep_for_a_later_shop():
    one = shopper(1)
    one.act(LEAVE)
    one.enter(2)
    assert (one.gold, one.points, len(one.upgrades)) == (200, 2, 3)


def test_there_are_24_pieces_of_loot_or_more_and_a_third_alter_an_ability():
    pieces = [piece for group in loot() for piece in group]
    altering = [piece for piece in pieces if piece.gear.model_dump(exclude_defaults=True).keys() - PLAIN]
    assert len({piece.name for piece in pieces}) == len(pieces) >= 24
    assert 3 * len(altering) >= len(pieces)


def test_the_stock_builds_output_grows_10_to_20_percent_a_stage():
    for key in ("damage", "healing"):
        outputs = [1 + getattr(stock_gear(stage), key) for stage in (1, 2, 3, 4)]
        assert all(1.1 <= later / earlier <= 1.2 for earlier, later in pairwise(outputs))


@pytest.mark.parametrize(("role", "key"), [("dps", "damage"), ("support", "healing")])
def test_a_spenders_output_grows_10_to_20_percent_a_stage(role, key):
    outputs = np.zeros(4)
    for seed in range(20):
        one = shopper(seed=seed, **{role: 1})
        for stage in range(4):
            spend(one)
            outputs[stage] += 1 + getattr(one.member.gear, key)
            one.enter(stage + 1)
    assert 1.1 <= (outputs[3] / outputs[0]) ** (1 / 3) <= 1.2


def test_a_party_that_never_spends_keeps_its_gold_and_points():
    spend(one := shopper(1), spends=False)
    assert (one.gold, one.points, one.is_done) == (100, 1, True)


def test_top_decile_loot_is_worth_more_than_bottom_decile_loot():
    parties = [at_decile((Ratios(dps=1),) * 4, 1, luck) for luck in ("lucky", "unlucky")]
    lucky, unlucky = (sum(worth(each.gear, each.ratios) for each in party) for party in parties)
    assert lucky > unlucky


def test_plain_gear_adds_to_damage_healing_health_speed_and_energy():
    scene = Scene(party=[DPS, SUPPORT], gear=dict.fromkeys(PLAIN, 0.5) | {"energy": 2})
    scene.put(scene.players[2], health=100).step(p0="e, strike boss_1", p1="heal p2")
    assert (scene.dealt, scene.lost[2], scene.place(0), scene.players[1].energy) == ([150], 800, approx((5, 0)), 93)


@pytest.mark.parametrize(
    ("bonus", "use", "dealt"),
    [
        ("strike_reach", "strike", [100, 100]),
        ("shot_pierces", "shot", [70, 70]),
        ("burst_radius", "burst", [1200, 1200]),
    ],
)
def test_gear_can_widen_an_attack(bonus, use, dealt):
    scenes = [with_posts((1, 0), (4.5, 0), gear=gear).step(p0=f"{use} nearest") for gear in ({}, {bonus: 2})]
    assert [scene.dealt[1:] for scene in scenes] == [[dealt[0], 0], dealt]


@pytest.mark.parametrize(
    ("bonus", "use", "seconds"), [("dodge_cooldown", "dodge", 1), ("burst_cooldown", "burst boss_1", 10)]
)
def test_gear_shortens_a_cooldown_but_only_so_far(bonus, use, seconds):
    scene = Scene(gear={bonus: 60}).step(p0=use).wait(seconds - 1)
    assert (scene.may(0, use), scene.step().may(0, use)) == (False, True)


@pytest.mark.parametrize(
    ("gear", "use", "key", "gain"),
    [
        ({"dodge_cleanses": 1}, "dodge", "debuff_count", -1),
        ({"block_energy": 6}, "block", "energy", 6),
        ({"taunt_shield": 200}, "taunt", "shield", 200 - 88),
        ({"strike_leech": 0.5}, "strike boss_1", "health", 29),
        ({"cleanse_heal": 100}, "cleanse p0", "health", 40),
        ({"heal_radius": 2}, "heal p1", "health", 160),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_gear_can_alter_an_ability(gear, use, key, gain):
    boss = casting({"arena": True, "damage": 100, "linger": 1, "debuff": {"seconds": 9}})
    scenes = [Scene(boss, [MIXED], gear=each).wait(1) for each in ({}, gear)]
    plain, geared = (each.put(each.players[0], health=500, energy=50).step(p0=use).players[0][key] for each in scenes)
    assert geared - plain == approx(gain)


def test_gear_can_lengthen_a_rally():
    assert Scene(party=[DPS, SUPPORT], gear={"rally_seconds": 6}).step(p1="rally").wait(15).step(
        p0="strike boss_1"
    ).dealt == [115]


def test_gear_can_quicken_and_strengthen_a_revive():
    scene = Scene(party=[SUPPORT, TANK], at=[(5, 0), (6, 0)], gear={"revive_seconds": 1.5, "revive_health": 0.3})
    assert scene.put(scene.players[1], health=0).wait(3.5, p0="revive p1").players[1].health == approx(1400)
