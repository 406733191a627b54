"""The shape of the project as a whole."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from forgod_cli.main import main
from forgod_env.ruleset import load_ruleset

ROOT = Path(__file__).parents[1]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT, env=os.environ | environment
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def modules_after(*arguments):
    code = f"import sys\nfrom forgod_cli.main import main\ntry: main({arguments})\nfinally: print(*sys.modules)"
    return set(python(code).stdout.split())


def test_imports_run_one_way():
    python("import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports(no_cache=True))")


def test_help_imports_nothing_heavy():
    assert not modules_after("--help") & {"numpy", "numba", "pydantic", "forgod_env"}


def test_simulating_imports_no_torch():
    modules = modules_after("simulate", "pilgrim", "rusher", "random", "--games", "2")
    assert "forgod_eval.matches" in modules
    assert not modules & {"torch", "matplotlib", "stable_baselines3"}


def test_the_engine_compiles_once():
    code = "from forgod_cli.main import main; main(['simulate', 'random', '--players', '3', '--games', '1'])"
    python(code)
    assert "Compiling" not in python(f"{code}; from forgod_env import Batch, Game; Batch(1); Game().mask()").stderr


def test_an_edit_to_imported_compiled_code_is_announced_and_takes_effect(tmp_path):
    header = "from forgod_core.compiling.compiler import compiled\nfrom forgod_env.engine.compiler import entry\n"
    (tmp_path / "outer.py").write_text(f"{header}from inner import rule\n@entry\ndef call() -> int: return rule()")
    code = f"import sys; sys.path.append({str(tmp_path)!r}); import outer; print(outer.call())"
    for answer in (1, 22):
        (tmp_path / "inner.py").write_text(f"{header}@compiled\ndef rule() -> int: return {answer}")
        done = python(code, NUMBA_DISABLE_JIT="0")
        assert done.stdout == f"{answer}\n"
        assert done.stderr.count("Compiling the For God engine") == 1


@pytest.mark.parametrize(("files", "kept"), [("*.nbi", 0), ("*.nbi", 40), ("*.nbc", 0), ("*.nbc", 400)])
def test_compiled_code_that_is_damaged_on_disk_is_compiled_again_and_kept(tmp_path, files, kept):
    (tmp_path / "mine.py").write_text(
        "from forgod_env.engine.compiler import entry\n@entry\ndef call() -> int: return 7"
    )
    code = "from forgod_env.engine.compiler import ENGINE; ENGINE.entries.clear(); import mine; print(mine.call())"
    code = f"import sys; sys.path.append({str(tmp_path)!r}); {code}"
    run = partial(python, code, NUMBA_CACHE_DIR=str(tmp_path / "cache"), NUMBA_DISABLE_JIT="0")
    run()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(file.read_bytes()[:kept])
    assert [(done.stdout, "Compiling" in done.stderr) for done in (run(), run())] == [("7\n", True), ("7\n", False)]


def test_with_nowhere_to_keep_compiled_code_it_still_runs_and_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    code = "import numpy, forgod_env.engine.calls as c; c.conceal_from(c.GameState.zeros(), 0)"
    code = f"from forgod_env.engine.compiler import ENGINE; ENGINE.entries.clear(); {code}"
    done = python(code, NUMBA_CACHE_DIR=str(tmp_path / "file" / "cache"), NUMBA_DISABLE_JIT="0")
    assert "set NUMBA_CACHE_DIR" in done.stderr


def test_a_scripts_own_compiled_encoder_can_be_sent_to_a_worker():
    python("""
import pickle, cloudpickle
from forgod_env import Game
from forgod_env.engine.compiler import compiled
from forgod_env.observations import make_encoder

@compiled
def seats(view, rules, seat):
    return [view.players / 8]

encoder = pickle.loads(cloudpickle.dumps(make_encoder(seats, 1)))
assert encoder(Game(), 0).tolist() == [0.5]
""")


def test_uncompiled_code_plays_the_same_games():
    code = """
import hashlib, warnings
from worlds import crowded_position, lively_play
from forgod_env.observations import VECTOR
warnings.simplefilter("error")
digest = hashlib.sha256()
for seed in range(4):
    for game in lively_play(crowded_position(seed, 3 + seed), seed, moves=80):
        digest.update(repr((game.legal(), VECTOR(game, 0).round(4).tolist())).encode())
print(digest.hexdigest())
"""
    code = f"import sys; sys.path.append('tests'){code}"
    assert python(code, NUMBA_DISABLE_JIT="1").stdout == python(code, NUMBA_DISABLE_JIT="0").stdout


def test_forgod_rules_prints_a_ruleset_that_loads_back(tmp_path, capsys):
    assert main(["rules", "open_sword", "--set", "skills.meteor.cost=5"]) == 0
    (tmp_path / "full.yaml").write_text(capsys.readouterr().out)
    assert load_ruleset(tmp_path / "full.yaml") == load_ruleset("open_sword", ["skills.meteor.cost=5"])


def test_forgod_rules_explains_a_mistake_with_exit_2(capsys):
    assert main(["rules", "--set", "skills.meteor.cots=5"]) == 2
    assert "did you mean 'cost'" in capsys.readouterr().err
