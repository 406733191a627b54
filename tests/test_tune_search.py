"""Which steps a search takes, in a made-up game whose claims have known figures."""

import contextlib
from types import SimpleNamespace

import numpy as np
import pytest

from forgod_agents.presets import preset
from forgod_core.workers import as_workers
from forgod_env.names import Side
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.budget import AuditBudget, StageBudget
from forgod_eval.sequential import Sums
from forgod_eval.tune.journal import Review, TuningJournal, TuningRecord
from forgod_eval.tune.scoring import scores
from forgod_eval.tune.searching import Search
from forgod_plugin.audit.claims.context import AuditContext, TestPlan
from forgod_plugin.audit.claims.kinds import all_claims
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.hunters import HUNTERS
from forgod_plugin.tune import players
from forgod_plugin.tune.plugin import TUNE

RULES = load_ruleset({"max_rounds": 20})
CONTEXT = AuditContext(
    Roster.of(RULES, 4, {hunter.name: preset("generalist") for hunter in HUNTERS}, {"generalist": 1}),
    TestPlan(strongest="generalist", strongest_for=dict.fromkeys(Side, "generalist"), users={}, counters={}),
).under(RULES)
CLAIMS = {claim.id: claim for claim in all_claims(CONTEXT)}
STALL, RUSH, BURST = "stall/field", "rush/sprinter", "dominant/burst"


def sums(share):
    return (Sums().plus(np.arange(10_000) < 10_000 * share),)


@pytest.fixture
def search(monkeypatch, tmp_path):
    def run(figures, fault, keys=(), stops=()):
        """It is stopped after each of those numbers of trials, and goes on from its journal's text."""

        def progress(_stage, _done):
            if journal.stages and len(journal.stages[0].trials) in waiting:
                waiting.pop(0)
                raise KeyboardInterrupt

        def stand(_contexts, rules, wanted, _deals, _budget, probing=False):
            return scores(CLAIMS, {name: found for name, found in figures(rules).items() if name in wanted})

        monkeypatch.setattr(players, "stand", stand)
        budget = AuditBudget(games=10**8, steps=1)
        record = TuningRecord(players=4, seed=0, budget=budget, rules=RULES, keys=keys, fix=(fault,), audit=None)
        start = Review(steps=0, scores=scores(CLAIMS, figures(RULES)), faults=(fault,))
        journal, waiting = TuningJournal(review=start), list(stops)
        seated = players.Players(SimpleNamespace(contexts=lambda: [CONTEXT]), tmp_path)
        while True:
            journal = TuningJournal.model_validate_json(journal.model_dump_json())
            work = journal, StageBudget(budget.games, False, as_workers(1 + bool(stops))), list, progress
            found = Search(record, TUNE, seated, start, start.scores[fault].fault, *work)
            with contextlib.suppress(KeyboardInterrupt):
                found.run()
                assert not waiting
                return found

    return run


@pytest.mark.parametrize(
    ("rush_before", "rush_after", "truce"),
    [
        pytest.param(0, 0.12, None, id="a new fault that is milder than the target is left"),
        pytest.param(0.6, 0.6, None, id="so is a graver one that was there before"),
        pytest.param(0, 0.6, 6, id="a new graver one is cleared"),
        pytest.param(0.25, 0.6, 4, id="one that grew is brought back to where it was"),
    ],
)
def test_what_a_cure_makes_graver_than_its_target_is_undone(search, rush_before, rush_after, truce):
    def figures(rules):
        """More rounds cure the stall but change the rush, which that step does not watch. A truce lowers it."""
        if rules.max_rounds == 20:
            return {STALL: sums(0.15), RUSH: sums(rush_before)}
        return {STALL: sums(0), RUSH: sums(rush_after - 0.1 * rules.truce.rounds)}

    change = search(figures, STALL, ("max_rounds=30", "truce.rounds=3..6")).change
    assert (change["max_rounds"], change.get("truce.rounds")) == (30, truce)


@pytest.mark.parametrize(("cost_helps", "key"), [(True, "skills.burst.cost"), (False, "turn.attacks")])
def test_a_key_that_changes_the_game_for_everyone_waits_for_the_subjects_own(search, cost_helps, key):
    def figures(rules):
        is_dear = rules.skills.burst.cost > RULES.skills.burst.cost + 3
        return {BURST: sums(0 if rules.turn.attacks > 1 or (cost_helps and is_dear) else 0.9)}

    assert list(search(figures, BURST).change) == [key]


def test_a_step_that_changed_nothing_is_not_taken_again(search):
    found = search(lambda _rules: {STALL: sums(0.5)}, STALL, ("max_rounds=30", "truce.rounds=3..6"))
    assert (found.change, len(found.journal.stages)) == ({}, 1)


def test_with_no_keys_named_they_come_from_the_finding_and_a_stop_changes_nothing(search):
    def figures(rules):
        return {STALL: sums(0.3 if rules.max_rounds < 25 else 0)}

    journal = search(figures, STALL).journal
    assert "max_rounds" in journal.stages[0].paths
    assert search(figures, STALL, stops=[2, len(journal.stages[0].trials) - 3]).journal == journal
