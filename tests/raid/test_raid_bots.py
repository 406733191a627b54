"""What a bot does about each response, on bosses that ask for nothing else."""

import numpy as np
import pytest

from forgod_core.compiling.networks import SCRATCH, run_network
from forgod_core.networks import forward
from forgod_eval.matches import play_match
from forgod_raid import Batch, load_boss
from forgod_raid.agents import Bot, champion
from forgod_raid.bots.tactics import FLAWLESS
from forgod_raid.engine.actions import FIRST_REVIVE, MOVES, USES
from forgod_raid.opening import Restriction
from forgod_raid.party import find_ratios
from forgod_raid.sight.layout import BRIEF
from forgod_raid.tables import RaidTable
from raiding import lively_boss, small_boss

DEADLY = {"every": 10, "warn": 4, "pierce": True, "damage": 5000}
CHASER = {"dummy": {"hp": 15_000, "speed": 5}}
#: For each response, a boss that beats a party that cannot see its `blow`.
PROBLEMS = {
    "avoid": small_boss({"blow": DEADLY | {"target": "all", "circle": 3}}, bosses=CHASER),
    "soak": small_boss(
        {"blow": {"every": 10, "warn": 7, "target": "point", "circle": 3, "soak": 2, "fail": {"damage": 5000}}},
        bosses=CHASER,
    ),
    "split": small_boss(
        {"blow": DEADLY | {"target": "non_threat", "circle": 1.5, "follow": True, "split": True, "damage": 3200}},
        bosses=CHASER,
    ),
    "spread": small_boss(
        {"blow": DEADLY | {"target": "all", "circle": 3, "follow": True, "damage": 600, "every": 14}}, bosses=CHASER
    ),
    "kill": small_boss(
        {"blow": {"every": 12, "warn": 3, "target": "point", "spawn": "bomb"}},
        bosses=CHASER,
        adds={"bomb": {"role": "bomb", "hp": 1000, "fuse": 8, "fail": {"damage": 5000}}},
    ),
    "cleanse": small_boss(
        {"blow": {"every": 8, "target": "random", "debuff": {"dot": 300, "seconds": 60}}}, bosses=CHASER
    ),
    "separate": small_boss(
        {"blow": {"every": 2, "by": "one", "circle": 12, "heal": 3000}},
        bosses={"one": {"speed": 5}, "two": {"speed": 5}},
        pool=12_000,
        demand={"tank": 1.2, "dps": 2.2, "support": 0.6},
    ),
}


def played(boss, **restriction):
    boss = load_boss(boss | {"duration": 60, "arena": 16})
    table = RaidTable((Bot("flawless", FLAWLESS),) * 4, boss, find_ratios(None, boss), None, Restriction(**restriction))
    return table.play(np.uint64(0), range(24))


@pytest.mark.parametrize("response", PROBLEMS)
def test_bots_answer_a_response_that_they_can_see_and_no_other(response):
    seeing, blind = (played(PROBLEMS[response], blind=names) for names in ((), ("blow",)))
    assert (seeing.cleared & (seeing.summaries["deaths"] == 0)).mean() > 0.8
    assert (blind.cleared & (blind.summaries["deaths"] == 0)).mean() < 0.4


def test_bots_revive_a_player_who_is_downed():
    summaries = played(small_boss(bosses={"dummy": {"hp": 100_000}}), accident=True).summaries
    assert summaries["was_whole"].all() and summaries["was_rescued"].all()


def test_bots_of_more_skill_die_less():
    boss = small_boss({"blow": DEADLY | {"target": "all", "circle": 3, "warn": 1.6}}, bosses=CHASER, duration=60)
    deaths = [
        play_match([skill] * 4, 64, boss, env="raid").games.deaths.mean() for skill in ("expert", "average", "novice")
    ]
    assert deaths[0] < deaths[1] < deaths[2]


def test_the_compiled_network_gives_the_logits_that_training_sees():
    policy, batch = champion().playing_for("kiting"), Batch(4, lively_boss())
    for _ in range(12):
        batch.step(batch.actions_of("expert"))
    inputs, scratch = batch.observations[..., :BRIEF].reshape(-1, BRIEF), np.zeros(SCRATCH, np.float32)
    at = run_network(policy.flat, inputs[0], scratch)
    assert scratch[at : at + MOVES + USES] == pytest.approx(forward(policy.weights, inputs, 2)[0][0], abs=1e-3)

    logits = forward(champion().weights, inputs, 0)[0]
    uses = np.where(batch.masks.reshape(len(inputs), -1)[:, :USES], logits[:, MOVES:], -np.inf).argmax(axis=1)
    moves = logits[:, :MOVES].argmax(axis=1) * (uses < FIRST_REVIVE)
    assert batch.actions_of("champion").ravel().tolist() == (moves * USES + uses).tolist()


def test_a_users_agent_plays_its_seat_beside_bots():
    def idle(observations, masks, luck):
        assert observations.shape[0] == len(masks) == len(luck)
        return np.zeros(len(masks), int)

    boss = small_boss(bosses={"dummy": {"hp": 3000}}, duration=20)
    with_idler, without = (play_match([one, *["expert"] * 3], 4, boss, env="raid").games for one in (idle, "expert"))
    assert with_idler.shares.all() and with_idler.seconds.mean() > without.seconds.mean()
