"""Plays the games of one finding again, with the players that its audit saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.games import GameLike
from forgod_core.mistakes import did_you_mean
from forgod_core.options import as_seed, whole_number
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.workers import Caller, WorkersLike
from forgod_eval.audit.document import Finding
from forgod_eval.audit.export import Columns, as_csv
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.plugin import audit_plugin
from forgod_eval.audit.proof.findings import finding_on
from forgod_eval.audit.proof.probes import Evidence, Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.matches import MAX_GAMES


def reproduce(
    audit: Path,
    name: str,
    games: int,
    *,
    env: GameLike = None,
    first_look: bool = False,
    scripted: bool = False,
    agents: Sequence[Any] = (),
    seed: int | None = None,
    csv: Path | None = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Finding:
    """The finding with the id `name`, from that many games at each of its tables, rounded up to whole units.

    They are the audit's own games, unless `seed` is another than its own. `csv` gets a row for each seat of each.
    A finding on a user's agent needs the audit's `agents` again.
    """
    folder, games = AuditFolder.open(Path(audit), env=env), whole_number("games", games, 1, MAX_GAMES)
    game, record, plugin = folder.game, folder.record, audit_plugin(folder.game)
    folder = replace(folder, agents=game.find_agents(agents, record.rules))
    given, audited = (
        [user_agent.identity for user_agent in each]
        for each in (plugin.admit(folder.agents, record.rules, record.players), record.agents)
    )
    is_about_user_agent = name.lower().partition("/")[2] in folder.user_agents
    if (given or is_about_user_agent) and given != audited:
        names = ", ".join(user_agent.name for user_agent in folder.record.agents) or "none"
        raise BadInputError(f"{audit}: give the agents that it audited, in their order, with --agent: {names}")
    proof, purpose = _proof(folder, audit, first_look, scripted)
    probes = {probe.claim.id: probe for probe in proof.probes}
    if not (probe := probes.get(name.lower())):
        raise BadInputError(f"{audit}: there is no finding {name!r}{did_you_mean(name, probes)}")
    deals_seed = seed_for(folder.record.seed if seed is None else as_seed(seed), purpose)
    workers = game.workers(workers) if all(table.may_leave for table in probe.claim.tables) else Caller()
    ledger: dict[str, Evidence] = {}
    rows: list[Columns] = []
    with workers.pool(partial(_play_unit, probe, deals_seed, plugin.columns if csv else None)) as pool:
        for evidence, columns in pool.in_order(range(0, games, probe.unit)):
            probe.record(ledger, evidence)
            rows += columns
            progress(probe.unit)
    if csv:
        write_atomically(Path(csv), as_csv(rows))
    if not (finding := finding_on(probe, (), ledger, reproduce="")):
        raise BadInputError(f"none of the {games:,} games bears on {probe.claim.id}; play more")
    return finding


def _proof(folder: AuditFolder, audit: Path, first_look: bool, scripted: bool) -> tuple[Proof, SeedPurpose]:
    if first_look and (look := folder.first_look())[1]:
        return look[0], SeedPurpose.FIRST_LOOK
    if not first_look and scripted and (weak := folder.weak_proof()):
        return weak, SeedPurpose.SCRIPTED_PROOF
    if not first_look and folder.can_prove:
        return folder.proof(), SeedPurpose.PROOF
    raise BadInputError(f"{audit}: the audit has not got that far; continue it first")


def _play_unit(
    probe: Probe, deals_seed: np.uint64, columns: Callable[[Any], Columns] | None, deals: int
) -> tuple[Evidence, list[Columns]]:
    games = [batch.play(deals_seed) for batch in probe.batches(deals)]
    places = [
        {"population": population, "table": table}
        for population, claim in enumerate(probe.claims)
        for table in range(len(claim.tables))
    ]
    rows: list[Columns] = [
        {name: np.full(len(played) * played.players, at) for name, at in place.items()} | dict(columns(played))
        for place, played in zip(places, games, strict=True)
        if columns
    ]
    return probe.weigh(games), rows
