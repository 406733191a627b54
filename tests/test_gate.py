"""`--fail-on`, with dice in place of the game so that the truth is known."""

from dataclasses import dataclass
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from false_alarms import Dice

from forgod_core.games import find_game
from forgod_core.workers import Threads
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import AuditBudget, StageBudget
from forgod_eval.audit.claims.claim import NO_MARGIN, Claim, Measure, Sample
from forgod_eval.audit.document import Kind, Unit
from forgod_eval.audit.folder import AuditFolder, AuditRecord
from forgod_eval.audit.gate import Gate
from forgod_eval.audit.proof.proving import Proof
from forgod_plugin.audit.plugin import AUDIT
from forgod_plugin.audit.populations.margins import MOST_MARGIN
from forgod_plugin.audit.stages import PROOF_GAMES

LEAST = MOST_MARGIN._replace(learning=0)


@dataclass
class Coin:
    """A fault if it shows heads more than 30% of the time. Only some of the games toss it."""

    heads: float
    tossed: float = 1
    kind: Kind = Kind.DEAL

    def claim(self, number):
        measure = Measure("", (Dice(number),), self.sample, above=0.3)
        return Claim(self.kind, str(number), "It is so", [measure])

    def sample(self, rolls):
        return Sample(rolls[:, 0] < self.heads, rolls[:, 1] < self.tossed)


@pytest.fixture
def gate(monkeypatch):
    def made(coins):
        return [each.claim(number) if isinstance(each, Coin) else each for number, each in enumerate(coins)]

    def run(claims, games, names=("deal",), focus=(), seed=0, complete=True, others=None, margin=NO_MARGIN):
        """`others` are the claims of two of the three populations."""
        proof, ledger = Proof([made(claims), *[made(others or claims)] * 2], 0.05, focus=focus, margin=margin), {}
        proof.run(ledger, np.uint64(seed), StageBudget(games * PROOF_GAMES, False, Threads(1)))
        record = AuditRecord(
            players=4, seed=seed, budget=AuditBudget(games=games, steps=1), rules=load_ruleset(), focus=focus
        )
        journal = SimpleNamespace(complete=complete, out_of_time=False)
        folder = SimpleNamespace(
            game=find_game(),
            record=record,
            journal=journal,
            populations=[],
            unmade=[],
            evidence=lambda: (proof, ledger),
        )
        monkeypatch.setattr(AuditFolder, "open", lambda _path, env: folder)
        return Gate.of("", names)

    return run


def answer(gate):
    return "failed" if gate.confirmed else "passed" if gate.passed else "open"


@pytest.mark.parametrize(
    ("coins", "games", "expected"),
    [
        ([Coin(0.1), Coin(0.2)], 20_000, "passed"),
        ([Coin(0.1), Coin(0.5)], 20_000, "failed"),
        ([Coin(0.1), Coin(0.5, kind=Kind.SEAT)], 20_000, "passed"),
        ([Coin(0.1), Coin(0.1)], 1, "open"),
        ([Coin(0.1), Coin(0.3)], 4000, "open"),
        ([Coin(0.1), Coin(0.3)], 60_000, "passed"),
        ([Coin(0.1), Coin(0.1, tossed=0)], 1000, "open"),
        ([Coin(0.1), Coin(0.1, tossed=0)], 20_000, "passed"),
        ([Coin(0.1, kind=Kind.SEAT), Coin(0.1, tossed=0)], 20_000, "open"),
        ([Coin(0.1, kind=Kind.SEAT)], 20_000, "open"),
    ],
)
def test_a_gate_passes_only_if_every_claim_of_its_kinds_is_cleared_or_surely_small(gate, coins, games, expected):
    assert answer(gate(coins, games)) == expected


def test_any_needs_evidence_on_every_kind_that_has_claims(gate):
    assert gate([Coin(0.1), Coin(0.1, kind=Kind.SEAT)], 20_000, ["any"]).passed
    assert gate([Coin(0.1), Coin(0.1, tossed=0, kind=Kind.SEAT)], 20_000, ["any"]).open == ["seat/1"]


def test_a_claim_at_its_threshold_passes_but_is_named(gate):
    found = gate([Coin(0.1), Coin(0.3)], 60_000)
    assert (found.cleared, found.tolerated) == (["deal/0"], ["deal/1"])


@pytest.mark.parametrize("games", [500, 2000, 8000, 32_000])
def test_no_budget_passes_a_fault_that_is_past_the_tolerance(gate, games):
    assert not any(gate([Coin(0.33)], games, seed=seed).passed for seed in range(10))


def test_a_small_lower_threshold_does_not_tolerate_nothing_at_all(gate):
    useless = Measure("", (Dice(0),), lambda rolls: Sample(0 * rolls[:, 0]), Unit.FAIR_SHARES, (-4, 4), below=0.05)
    claim = Claim(Kind.DEAL, "useless", "It is so", [useless])
    assert {answer(gate([claim], games)) for games in (500, 1000, 1500, 2000, 4000)} == {"open", "failed"}


def test_an_unfinished_audit_can_fail_but_cannot_pass(gate):
    assert [answer(gate([Coin(heads)], 20_000, complete=False)) for heads in (0.1, 0.5)] == ["open", "failed"]


OTHERS = [Coin(0.29, kind=Kind.SEAT)] * 6


@pytest.mark.parametrize(
    ("coins", "games"),
    [
        *product([[Coin(0.25)], [Coin(0.3), Coin(0.1)], [Coin(0.3125)], [Coin(0.37)]], [1, 3000]),
        ([Coin(0.27, tossed=0.1)] * 3, 3000),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_the_advised_budget_gives_an_answer(gate, coins, games, seed):
    first = gate([*coins, *OTHERS], games, seed=seed)
    assert answer(first) == "open"
    advised = first.next_audit()
    assert answer(gate([*coins, *OTHERS], advised.budget.games, focus=advised.focus, seed=seed + 10)) != "open"


def test_the_advised_budget_is_not_ten_times_what_a_hard_claim_needs(gate):
    advised = gate([Coin(0.3125)], 3000).next_audit()
    assert answer(gate([Coin(0.3125)], advised.budget.games // 10)) == "open"


def test_the_advised_budget_grows_with_the_claims_and_with_the_games_that_tell_nothing(gate):
    def advised(*coins):
        return gate(coins, 1500 * len(coins)).next_audit().budget.games

    assert 3 * advised(Coin(0.31)) < min(advised(*[Coin(0.31)] * 9), advised(Coin(0.31, tossed=0.1)))


@pytest.mark.parametrize(("tossed", "games"), [(0, 1), (0, 20_000), (0.0005, 20_000)])
def test_no_budget_is_advised_where_hardly_any_game_bears_on_a_kind(gate, tossed, games):
    assert gate([Coin(0.1, tossed)], games).next_audit() is None


def test_one_kind_that_no_game_bears_on_is_enough_for_no_advice(gate):
    coins = [Coin(0.3), Coin(0.1, tossed=0, kind=Kind.SEAT)]
    assert [gate(coins, 3000, names).next_audit() is None for names in (["deal"], ["deal", "seat"])] == [False, True]


def test_a_budget_is_advised_for_a_claim_that_only_has_yet_to_be_shown_rare(gate):
    coins = [Coin(0.1), Coin(0.1, tossed=0)]
    assert gate(coins, gate(coins, 1000).next_audit().budget.games).passed


@pytest.mark.parametrize("players", [{"others": [Coin(0.1)]}, {"margin": MOST_MARGIN}])
def test_more_training_is_advised_where_populations_differ_or_are_still_learning(gate, players):
    found = gate([Coin(0.4)], 20_000, **players)
    assert (answer(found), found.need_training()) == ("open", ["deal/0"])
    assert found.next_audit().budget.steps >= AUDIT.enough_steps


def test_the_margin_for_styles_leaves_no_effect_that_can_be_neither_tolerated_nor_confirmed(gate):
    found = gate([Coin(0.313)], 600_000, margin=LEAST)
    assert (answer(found), list(found.tolerated)) == ("passed", ["deal/0"])


def test_training_is_advised_with_the_first_games_only_if_the_players_have_yet_to_learn_the_rules(gate):
    steps = [gate([Coin(0.28)], 1, margin=margin).next_audit().budget.steps for margin in (LEAST, MOST_MARGIN)]
    assert steps[0] == 1 < steps[1]
