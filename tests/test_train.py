"""Runs: their settings, budgets and folders, and the command."""

import json
import random
import sys
from itertools import count
from pathlib import Path
from threading import Event

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator

from forgod_agents import BOTS, find_agent
from forgod_agents.teaching import Stages, Taught
from forgod_cli.main import main
from forgod_core.stopping import StoppedError, stopped_by
from forgod_core.tensor_files import digest
from forgod_env import BadInputError
from forgod_env.ruleset import load_ruleset
from forgod_plugin.train import games
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.learner import Learner
from forgod_train import FROM_SCRATCH, Budget, Settings, exploiting, folder, train, training
from forgod_train.optimizer import MuonAndAdam

UPDATE = 8 * 24
#: Games so short that several end in each update, and some are always under way.
SMALL = {
    "ruleset": {"max_rounds": 3},
    "games": 8,
    "rollout": 24,
    "minibatches": 2,
    "widths": {"pool": 4, "trunk": [16], "move": 8},
    "imitation_steps": 2 * UPDATE,
}
#: Within a dozen updates the league fills, drops a member, and trains two exploiters.
BUSY = {"kept": 2, "past": 0.5, "snapshot_steps": UPDATE, "exploiter_every": 3 * UPDATE, "exploiter_steps": 2 * UPDATE}
VARIED = {"random_rules": 0.7, "bans": 0.3, "goals": 0.4, "shaping": [{"event": "step", "per": "each", "weight": 0.01}]}


@pytest.fixture(autouse=True)
def no_picture(request, monkeypatch):
    """Drawing takes longer than these runs do."""
    if "picture" not in request.node.name:
        monkeypatch.setattr(training.curves, "plot", lambda curve, _panels: repr(len(curve)).encode())


def small(out, updates, progress=lambda _metrics: None, **changes):
    return train(Settings(**SMALL | changes), out, Budget(steps=updates * UPDATE), progress)


def result(run):
    """All but the times."""
    return run.policy_file.read_bytes(), [metrics | {"seconds": None} for metrics in run.curve]


def contents(out):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in out.rglob("[!.]*.*")}


@pytest.fixture
def slow_clock(monkeypatch):
    """Each update takes 4 seconds."""
    monkeypatch.setattr(training, "monotonic", count(step=4).__next__)


def test_the_same_seed_and_steps_give_the_same_policy_and_another_seed_gives_another(tmp_path):
    first = small(tmp_path / "a", 4)
    torch.rand(1), np.random.random()
    assert result(small(tmp_path / "b", 4)) == result(first)
    assert digest(small(tmp_path / "c", 4, seed=1).policy.weights) != digest(first.policy.weights)


def test_training_leaves_the_global_generators_and_threads_alone(tmp_path):
    def globals_now():
        return random.getstate(), repr(np.random.get_state()), torch.get_rng_state().tolist(), torch.get_num_threads()

    before = globals_now()
    small(tmp_path, 1)
    assert globals_now() == before


def test_the_result_does_not_depend_on_the_number_of_workers(tmp_path):
    """There are three shards of games, and a minibatch has three parts."""
    sizes = {"games": 40, "rollout": 48, "minibatches": 1, "imitation_steps": 1, "snapshot_steps": 1}
    settings, budget = Settings(**SMALL | VARIED | sizes), Budget(steps=3 * 40 * 48)
    one, two = (result(train(settings, tmp_path / str(workers), budget, workers=workers)) for workers in (1, 2))
    assert one == two


@pytest.mark.parametrize("changes", [{"players": 3}, {"players": 6, **FROM_SCRATCH}, VARIED | {"late_starts": 0.5}])
def test_a_run_that_is_extended_is_the_run_that_was_never_stopped(tmp_path, monkeypatch, changes):
    monkeypatch.setattr(games, "_STEPS_A_RULESET", 3 * SMALL["rollout"])
    for updates in range(1, 14):
        extended = small(tmp_path / "a", updates, **BUSY | changes)
    assert sum(metrics.get("games", 0) for metrics in extended.curve) > 8
    assert any("exploiter" in metrics for metrics in extended.curve)
    assert result(extended) == result(small(tmp_path / "b", 13, **BUSY | changes))


def test_tensorboard_shows_each_update_once_however_the_run_was_stopped(tmp_path, slow_clock):
    def interrupt(metrics):
        if metrics["steps"] == 5 * UPDATE:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        small(tmp_path, 6, interrupt)
    curve = small(tmp_path, 6).curve
    events = EventAccumulator(str(tmp_path / "tensorboard")).Reload().Tensors("wins/pilgrim")
    assert [event.step for event in events] == [metrics["steps"] for metrics in curve]
    assert [event.tensor_proto.float_val[0] for event in events] == pytest.approx([m["wins/pilgrim"] for m in curve])


def test_a_run_leaves_a_picture_of_its_curves_even_before_any_game_has_ended(tmp_path):
    (tmp_path / "$x^$.yaml").write_text("extends: pilgrim")
    small(tmp_path / "run", 1, ruleset={}, opponents=[str(tmp_path / "$x^$.yaml")])
    assert (tmp_path / "run/curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_run_does_not_go_on_against_an_opponent_whose_file_has_changed(tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("extends: pilgrim")
    small(tmp_path / "run", 1, opponents=[str(mine)])
    mine.write_text("extends: rusher")
    with pytest.raises(BadInputError, match=r"began with another .*mine\.yaml"):
        small(tmp_path / "run", 2, opponents=[str(mine)])


def test_an_exploiter_starts_from_its_targets_weights_and_network_and_plays_only_it(tmp_path):
    target = small(tmp_path / "a", 3, players=5).policy
    settings = Settings(games=8, rollout=24, **exploiting(target.name) | {"learning_rate": 0})
    run = train(settings, tmp_path / "b", Budget(steps=1))
    np.testing.assert_equal(run.policy.weights, target.weights)
    assert [name for name in run.curve[0] if name.startswith("wins/")] == [f"wins/{target.name}"]
    assert (run.policy.rules, run.policy.players) == (target.rules, 5)
    assert run.taught.imitated == target.taught.imitated != ()


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"start": "pilgrim"}, "start: 'pilgrim' is not a trained policy"),
        ({"start": "champion"}, "widths: must be that of champion"),
        ({"teachers": ["os:getcwd"]}, "settings never run code"),
        ({"opponents": ["os:getcwd"]}, "there is no agent"),
        ({"encoder": "grid", "widths": {"trunk": [1024]}}, "a checkpoint could exceed"),
        ({"encoder": "grid", "games": 512, "rollout": 256}, "an update would exceed"),
    ],
)
def test_an_agent_of_the_wrong_kind_or_a_run_too_large_is_refused_before_a_folder_is_made(tmp_path, changes, said):
    with pytest.raises(BadInputError, match=said):
        small(tmp_path / "run", 1, **changes)
    assert not (tmp_path / "run").exists()


def test_an_interrupted_run_goes_on_from_its_last_checkpoint(tmp_path, slow_clock):
    def interrupt(metrics):
        if metrics["steps"] == 5 * UPDATE:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        small(tmp_path / "a", 6, interrupt)
    assert find_agent(str(tmp_path / "a")).steps == 3 * UPDATE
    seen = []
    continued = small(tmp_path / "a", 6, seen.append)
    assert [metrics["steps"] for metrics in seen] == [4 * UPDATE, 5 * UPDATE, 6 * UPDATE]
    assert result(continued) == result(small(tmp_path / "b", 6))


def test_minutes_count_what_the_run_has_already_spent(tmp_path, slow_clock):
    runs = [train(Settings(**SMALL), tmp_path, Budget(minutes=seconds / 60)) for seconds in (7, 15, 15)]
    assert [(run.seconds, run.steps) for run in runs] == [(8, 2 * UPDATE), (16, 4 * UPDATE), (16, 4 * UPDATE)]


def test_a_finished_run_is_left_as_it_is(tmp_path):
    first = small(tmp_path, 2)
    before = contents(tmp_path)
    assert small(tmp_path, 2, pytest.fail).curve == small(tmp_path, 1, pytest.fail).curve == first.curve
    assert contents(tmp_path) == before


def test_a_policy_that_lags_behind_the_checkpoint_is_written_again(tmp_path):
    early = result(small(tmp_path, 1))[0], (tmp_path / "curve.json").read_bytes()
    finished = result(small(tmp_path, 2))
    for name, content in zip(["policy.safetensors", "curve.json"], early, strict=True):
        (tmp_path / name).write_bytes(content)
    assert result(small(tmp_path, 2)) == finished


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"seed": 1}, "seed is 0 there and 1 here"),
        ({"players": 5}, "players is 4 there and 5 here"),
        ({"ruleset": {"max_rounds": 4}}, "ruleset.max_rounds is 3 there and 4 here"),
        ({"opponents": ["pilgrim"]}, "opponents"),
    ],
)
def test_a_folder_with_another_run_is_refused(tmp_path, changes, said):
    small(tmp_path, 1)
    before = contents(tmp_path)
    with pytest.raises(BadInputError, match=said):
        small(tmp_path, 2, **changes)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["run.json", "curve.json", "policy.safetensors", "checkpoint.safetensors"])
def test_foreign_files_are_never_overwritten(tmp_path, name):
    (tmp_path / name).write_text('{"mine": 1}')
    with pytest.raises(BadInputError, match=name):
        small(tmp_path, 1)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, '{"mine": 1}')]


def test_other_files_may_share_the_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert small(tmp_path, 1).steps == UPDATE
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["file", "x" * 300], ids=["a file", "too long"])
def test_a_path_that_can_be_no_folder_is_refused(tmp_path, name):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(BadInputError, match="cannot be used as a run's folder"):
        small(tmp_path / name, 1)


def test_two_runs_cannot_train_in_one_folder_at_once(tmp_path):
    def train_beside(_metrics):
        with pytest.raises(BadInputError, match="is already running there"):
            small(tmp_path, 1)
        tried.append(True)

    tried = []
    small(tmp_path, 1, train_beside)
    assert tried


@pytest.mark.parametrize("harm", ["cut", "flipped", "removed", "swapped"])
def test_a_run_whose_checkpoint_is_harmed_is_refused_and_keeps_its_policy(tmp_path, harm):
    small(tmp_path / "a", 1), small(tmp_path / "b", 1, seed=1)
    checkpoint = tmp_path / "a/checkpoint.safetensors"
    content = checkpoint.read_bytes()
    checkpoint.unlink()
    if harm != "removed":
        other = (tmp_path / "b/checkpoint.safetensors").read_bytes()
        flipped = content[:-1] + bytes([content[-1] ^ 1])
        checkpoint.write_bytes({"cut": content[:-1], "flipped": flipped, "swapped": other}[harm])
    before = contents(tmp_path / "a")
    with pytest.raises(BadInputError, match=r"checkpoint\.safetensors"):
        small(tmp_path / "a", 2)
    assert contents(tmp_path / "a") == before


@pytest.mark.parametrize(
    ("name", "said"),
    [("moves", "another version"), *[(name, "damaged") for name in ("players", "member", "goal", "ally")]],
)
def test_saved_games_that_the_engine_does_not_allow_are_refused(tmp_path, name, said):
    small(tmp_path, 1)
    snapshot, curve = folder.read_checkpoint(tmp_path)
    snapshot[f"learner/shard0/{name}"][:] = 127
    folder.write_checkpoint(tmp_path, snapshot, curve)
    with pytest.raises(BadInputError, match=said):
        small(tmp_path, 2)


def test_a_run_imitates_for_the_steps_given_and_then_turns_to_ppo(tmp_path):
    stages = [(metrics["imitation_loss"] is None, metrics["approx_kl"] is None) for metrics in small(tmp_path, 4).curve]
    assert stages == [(False, True), (False, True), (True, False), (True, False)]


def test_a_policy_can_be_a_teacher(tmp_path):
    """The pupil starts as a copy of its teacher, so the teacher's moves surprise it no more than its own do."""
    teacher = "champion_v0"
    sizes = {"games": 16, "rollout": 64, "imitation_steps": 1, "imitation_rate": 0}
    losses = [
        train(Settings(start=teacher, teachers=[name], **sizes), tmp_path / name, Budget(steps=1)).curve[0]
        for name in (teacher, "pilgrim")
    ]
    assert losses[0]["imitation_loss"] == pytest.approx(losses[0]["entropy"], rel=0.2)
    assert losses[1]["imitation_loss"] > 2 * losses[1]["entropy"]


def test_a_run_records_that_it_had_random_rules_and_roles(tmp_path):
    taught = [small(tmp_path / name, 1, **{name: 0.5}).taught for name in ("random_rules", "bans", "goals")]
    assert [(each.random_rules, each.roles) for each in taught] == [(True, False), (False, True), (False, True)]


@pytest.mark.parametrize(
    "changes",
    [
        {"games": 1, "minibatches": 1024, "players": 6, "alone": 0, "mirror": 1},
        {"opponents": [], "kept": 0, "goals": 1, "bans": 1, "random_rules": 1, "late_starts": 1},
        {"widths": {"pool": 1, "trunk": [1] * 8, "move": 1}, "past": 1, "focus": 10, "averaging": 0, "epochs": 2},
        {"seed": 2**64 - 1, "learning_rate": 1, "sparsity": 1, "discount": 0, "clip_range": 0, "bfloat16": True},
    ],
)
def test_settings_at_the_ends_of_their_ranges_give_a_sound_policy(tmp_path, changes):
    run = small(tmp_path, 2, **BUSY | {"imitation_steps": 1} | changes)
    assert find_agent(str(tmp_path)).steps == run.steps >= 2 * UPDATE


def test_an_update_can_be_stopped_between_its_minibatches():
    learner, stop = Learner(settings := Settings(**SMALL), Cast.of(settings)), Event()
    learner.policy.optimizer.register_step_post_hook(lambda *_: stop.set())
    with stopped_by(stop), pytest.raises(StoppedError):
        learner.update()


def test_a_run_from_scratch_meets_no_bot_and_is_taught_no_route(tmp_path):
    run = small(tmp_path, 1, **FROM_SCRATCH)
    assert run.taught == Taught(late_starts=FROM_SCRATCH["late_starts"])
    assert [name for name in run.curve[0] if name.startswith("wins/")] == ["wins/past"]


def test_the_policy_file_records_the_rules_and_what_was_taught(tmp_path):
    run = small(tmp_path, 3, shaping=[{"event": "take_sword", "per": "first", "weight": 0.25}])
    policy = find_agent(str(run.policy_file))
    assert load_ruleset(policy.rules) == load_ruleset(SMALL["ruleset"])
    assert policy.taught == run.taught
    recorded = json.loads((tmp_path / "run.json").read_text())["taught"]
    assert (recorded["events"], recorded["routes"], recorded["imitated"]) == (
        ["take_sword"],
        ["demon"],
        ["generalist"],
    )
    assert recorded["opponents"] == list(BOTS)
    assert "0.25 once a game for taking the sword" in " ".join(recorded["sentences"])


def test_a_run_claims_only_the_training_that_it_has_had(tmp_path):
    def sentences(run):
        assert json.loads((tmp_path / "run.json").read_text())["taught"] == run.taught.to_dict()
        return " ".join([run.stages.sentence, *run.taught.sentences])

    warm = small(tmp_path, 2, imitation_steps=UPDATE + 1)
    assert (warm.stages, warm.taught.routes) == (Stages(2 * UPDATE, 0), [])
    assert "imitation alone, for 384 steps" in sentences(warm)
    assert "paid" not in sentences(warm)
    longer = small(tmp_path, 3, imitation_steps=UPDATE + 1)
    assert longer.stages.ppo_steps == UPDATE * sum(update["approx_kl"] is not None for update in longer.curve)
    assert "imitation for 384 steps, and then by self-play with PPO for 192 steps" in sentences(longer)
    assert "A win paid 1" in sentences(longer)


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"players": 7}, "players"),
        ({"seed": -1}, "seed"),
        ({"epoch": 1}, "epochs"),
        ({"ruleset": "none"}, "variant"),
        ({"alone": True}, "alone: must be a number from 0 to 1"),
    ],
)
def test_bad_settings_are_bad_input(values, said):
    with pytest.raises(BadInputError, match=said):
        Settings(**values)


@pytest.mark.parametrize(
    "values", [{}, {"minutes": 1, "steps": 1}, {"steps": 0}, {"minutes": 0}, {"minutes": np.nan}, {"minutes": np.inf}]
)
def test_a_budget_is_one_finite_amount_above_zero(values):
    with pytest.raises(BadInputError):
        Budget(**values)


def test_the_command_prints_one_document_and_its_progress_apart(tmp_path, capsys):
    arguments = ["train", "--steps", "1", "--out", str(tmp_path), "--players", "3", "--set", "max_rounds=2"]
    assert main([*arguments, "--workers", "1", "--json"]) == 0
    out, err = capsys.readouterr()
    document = json.loads(out)
    policy = find_agent(document["policy"])
    assert (policy.steps, policy.players, policy.rules["max_rounds"]) == (document["steps"], 3, 2)
    assert (document["imitation_steps"], document["ppo_steps"]) == (document["steps"], 0)
    assert "Imitation 100%" in err
    assert "games: 0% angel, 0% demon, 2 rounds" in err
    assert main([*arguments, "--seed", "1"]) == 2


def test_the_command_takes_a_config_which_its_options_override(tmp_path):
    (tmp_path / "short.yaml").write_text("max_rounds: 2")
    config = "\ufeffRuleset: short.yaml\r\n\r\nplayers: 5\r\nseed: 7\r\ngames: 4\r\nfade_steps: 1e3\r\nalone: 1\r\n"
    (tmp_path / "config.yaml").write_text(config, newline="")
    options = ["--config", str(tmp_path / "config.yaml"), "--seed", "0", "--set", "turn.attacks=2", "--from-scratch"]
    assert main(["train", "--steps", "1", "--out", str(tmp_path / "run"), *options]) == 0
    saved = json.loads((tmp_path / "run/run.json").read_text())["settings"]
    rules = {"max_rounds": 2, "turn": {"attacks": 2}}
    assert Settings(**saved) == Settings(
        ruleset=rules, players=5, games=4, fade_steps=1000, **FROM_SCRATCH | {"alone": 1}
    )


@pytest.mark.parametrize(
    ("config", "options", "said"),
    [
        ("epoch: 2", [], "config.yaml: epoch"),
        ("1: 2\nself: 3", [], "config.yaml: self: unknown key"),
        ("start: champion", ["--from-scratch"], "config.yaml: sets start"),
        ("games: 4", ["--device", "abacus"], "the device 'abacus' cannot be used"),
        ("games: 4", ["--workers", "0"], "workers must be a whole number"),
    ],
)
def test_the_command_names_a_bad_setting_or_device(tmp_path, capsys, config, options, said):
    (tmp_path / "config.yaml").write_text(config)
    arguments = ["--steps", "1", "--out", str(tmp_path / "run"), "--config", str(tmp_path / "config.yaml"), *options]
    assert main(["train", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_a_device_that_is_full_is_refused_with_what_to_do(tmp_path, monkeypatch):
    def run_out(_learner):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(Learner, "optimize", run_out)
    with pytest.raises(BadInputError, match=r"out of memory; .* more minibatches"):
        small(tmp_path, 1)


def test_the_page_explains_every_setting_and_metric(tmp_path):
    page = (Path(__file__).parents[1] / "docs/training.md").read_text()
    metrics = {name.partition("/")[0] for update in small(tmp_path, 6, **BUSY).curve for name in update}
    assert [name for name in (*Settings.model_fields, *metrics) if f"`{name}" not in page] == []


@pytest.mark.parametrize("module", ["torch", "sb3_contrib"])
def test_without_the_extra_the_command_names_it(tmp_path, capsys, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert main(["train", "--minutes", "1", "--out", str(tmp_path / "run")]) == 2
    assert f"needs the `train` extra (missing: {module})" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_the_policy_head_learns_at_its_own_multiple_of_the_rate():
    def steps(head_rate):
        weights = {name: torch.nn.Parameter(torch.zeros(4, 4)) for name in names}
        for weight in weights.values():
            weight.grad = torch.eye(4)
        MuonAndAdam(weights, 0.01, head_rate).step()
        return np.array([weight.norm().item() for weight in weights.values()])

    names = "trunk_0_weight", "value_weight", "aim_cards_weight", "kind_score"
    assert steps(6) / steps(1) == pytest.approx([1, 1, 6, 6])
