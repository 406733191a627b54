"""An audit from start to finish."""

import time
from collections.abc import Sequence, Sized
from pathlib import Path
from typing import Any

from forgod_core.errors import BadInputError, UserCodeError
from forgod_core.games import GameLike, find_game
from forgod_core.workers import WorkersLike
from forgod_eval.audit.budget import AuditBudget, Clock, Progress
from forgod_eval.audit.document import Document
from forgod_eval.audit.folder import MAX_USER_AGENTS, RUN_FOLDER, AuditFolder, AuditRecord
from forgod_eval.audit.plugin import audit_plugin, check_named
from forgod_eval.audit.publishing import publish
from forgod_eval.folders import job_of
from forgod_train.learner import one_library_thread


def audit(
    out: Path,
    budget: AuditBudget,
    rules: object = None,
    players: int | None = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    focus: Sequence[str] = (),
    agents: Sequence[Any] = (),
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> Document:
    """Start the audit in the folder `out`, or continue it. Minutes count from `started`, by `time.monotonic`.

    `agents` are audited too. Their errors, and a `KeyboardInterrupt`, are passed on once a report of what is known
    has been written.
    """
    started, game = time.monotonic() if started is None else started, find_game(env)
    plugin, ruleset, workers = audit_plugin(game), game.load_rules(rules), game.workers(workers)
    if isinstance(agents, str) or not isinstance(agents, Sized) or len(agents) > MAX_USER_AGENTS:
        raise BadInputError(f"an audit takes a list of at most {MAX_USER_AGENTS} agents")
    user_agents, job = game.find_agents(agents, ruleset), job_of(game, ruleset, players, seed, budget)
    focus = tuple(name.strip().lower() for name in focus)
    if not Path(out, RUN_FOLDER.record_file).exists():  # One of format 1 may name claims that are no longer made.
        check_named("--focus", focus, game, ruleset, job["players"], len(user_agents))
    record = AuditRecord(
        **job, rules=ruleset, focus=focus, agents=(*plugin.admit(user_agents, ruleset, job["players"]),)
    )
    with AuditFolder.own(Path(out), game, record, user_agents) as folder, one_library_thread():
        try:
            clock = Clock.start(budget, workers, started, folder.journal.seconds, plugin.warm_up)
            plugin.work(folder, clock, progress).run()
            return publish(folder)
        except (KeyboardInterrupt, UserCodeError):
            publish(AuditFolder.open(folder.path, env=game))  # The journal in memory may be half changed.
            raise
