"""An audit's folder: whose it is, and the finished pieces of work from which a stopped audit goes on."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any

from forgod_agents.policy import POLICY_FILE, Policy
from forgod_agents.tensor_files import read_tensors, write_tensors
from forgod_env import BadInputError
from forgod_env.files import read_yaml, write_atomically
from forgod_env.ruleset import load_ruleset
from forgod_env.validation import plain, validate
from forgod_eval.audit.learning import Learning
from forgod_eval.audit.plan import AuditBudget
from forgod_eval.audit.results import POLICY, Lineup, Results
from forgod_train import Run, Settings
from forgod_train.locking import locked

FORMAT = 1

RECORD = "audit.json"
RULES = "rules.yaml"
RUN = "run"
LEARNING = "learning.json"
GAMES = "games"
FINDINGS = "findings.json"
REPORT = "report.html"
_WRITTEN = (RULES, RUN, POLICY_FILE, LEARNING, GAMES, FINDINGS, REPORT)
_LOCK = ".forgod-audit.lock"


@dataclass(frozen=True)
class Folder:
    #: Absolute, so that a `reproduce` command works from anywhere.
    path: Path

    def agents(self, lineup: Lineup) -> Lineup:
        """The lineup as `forgod simulate` would be told it."""
        return Lineup(*(str(self.path / POLICY_FILE) if name == POLICY else name for name in lineup))

    def read_match(self, lineup: Lineup) -> tuple[Results, float] | None:
        """The results, and the seconds that they took."""
        if not (path := self._match_file(lineup)).exists():
            return None
        header, arrays = read_tensors(path, "match", FORMAT)
        if set(arrays) != {column.name for column in fields(Results)} or "seconds" not in header:
            raise BadInputError(f"{path}: is damaged; delete it, and the match is played again")
        return Results(**arrays), header["seconds"]

    def write_match(self, lineup: Lineup, results: Results, seconds: float) -> None:
        write_tensors(self._match_file(lineup), "match", {"format": FORMAT, "seconds": seconds}, vars(results))

    def read_learning(self) -> Learning | None:
        if not (path := self.path / LEARNING).exists():
            return None
        return validate(Learning, read_yaml(path).get("learning"), str(path))

    def restore_policy(self, steps: int) -> None:
        """If the audited policy is gone, copy it from the run again, unless that has been trained further."""
        audited, latest = self.path / POLICY_FILE, self.path / RUN / POLICY_FILE
        if audited.exists():
            return
        if not latest.exists() or (policy := Policy.load(latest)).steps != steps:
            raise BadInputError(f"{audited}: is missing, and {RUN}/ has no copy; put it back, or choose another folder")
        policy.save(audited)

    def write_learning(self, run: Run) -> Learning:
        """The audit has its own copy of the policy, so training the run further changes no figure."""
        run.policy.save(self.path / POLICY_FILE)
        learning = Learning.of(run)
        write_json(self.path / LEARNING, {"format": FORMAT, "learning": learning.model_dump(mode="json")})
        return learning

    def _match_file(self, lineup: Lineup) -> Path:
        return self.path / GAMES / f"{lineup.name}.safetensors"


def write_json(path: Path, document: object) -> None:
    write_atomically(path, json.dumps(document, indent=2, allow_nan=False) + "\n")


@contextmanager
def claim(out: Path, settings: Settings, budget: AuditBudget) -> Iterator[Folder]:
    """Make `out` the folder of this audit, unless it holds something else, and keep other audits out meanwhile."""
    record = {"format": FORMAT, "settings": settings.to_dict() | {"budget": asdict(budget)}}
    check = partial(_check, out, record, settings)
    with locked(out / _LOCK, check, owner="an audit", busy="another audit is running there"):
        check()
        write_json(out / RECORD, record)
        if not (out / RULES).exists():
            write_atomically(out / RULES, settings.ruleset.to_yaml())
        yield Folder(out.resolve())


def _check(out: Path, record: dict[str, Any], settings: Settings) -> None:
    def refuse(reason: str) -> BadInputError:
        return BadInputError(f"{out}: {reason}; choose another folder")

    if not (out / RECORD).exists():
        if taken := [name for name in _WRITTEN if os.path.lexists(out / name)]:
            raise refuse(f"holds {', '.join(taken)}, which an audit would overwrite")
        return
    found, wanted = read_yaml(out / RECORD), plain(record["settings"], RECORD)
    if found.get("format") != FORMAT or not isinstance(old := found.get("settings"), dict):
        raise refuse(f"its {RECORD} is not that of an audit that this forgod can continue")
    if changed := [str(key) for key in wanted | old if old.get(key) != wanted.get(key)]:
        raise refuse(f"holds an audit that differs in {', '.join(changed)}")
    if (out / RULES).exists() and load_ruleset(out / RULES) != settings.ruleset:
        raise refuse(f"its {RULES} has been changed since the audit began")
