"""Plays the games of one finding again, with the players that its audit saved."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from forgod_agents.lookup import AgentLike, find_agents
from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.mistakes import did_you_mean
from forgod_env.options import as_seed, whole_number
from forgod_eval.audit.document import Finding
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.populations.user_agents import UserAgent
from forgod_eval.audit.proof.findings import find
from forgod_eval.audit.proof.probes import Evidence, Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.seeds import Purpose, seed_for
from forgod_eval.audit.survey.export import Columns, as_csv, hero_columns
from forgod_eval.matches import MAX_GAMES
from forgod_eval.workers import WorkersLike, as_workers, workers_for


def reproduce(
    audit: Path,
    name: str,
    games: int,
    *,
    first_look: bool = False,
    scripted: bool = False,
    agents: Sequence[AgentLike] = (),
    seed: int | None = None,
    csv: Path | None = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Finding:
    """The finding with the id `name`, from that many games at each of its tables, rounded up to whole units.

    They are the audit's own games, unless `seed` is another than its own. `csv` gets a row for each hero of each.
    A finding on a user's agent needs the audit's `agents` again.
    """
    folder, games = AuditFolder.open(Path(audit), find_agents(agents)), whole_number("games", games, 1, MAX_GAMES)
    given, audited = (
        [user_agent.identity for user_agent in each]
        for each in (map(UserAgent.of, folder.agents), folder.record.agents)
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
    workers = workers_for(folder.agents if is_about_user_agent else (), as_workers(workers))
    ledger: dict[str, Evidence] = {}
    rows: list[Columns] = []
    with workers.pool(partial(_play_unit, probe, deals_seed, bool(csv))) as pool:
        for evidence, columns in pool.in_order(range(0, games, probe.unit)):
            probe.record(ledger, evidence)
            rows += columns
            progress(probe.unit)
    if csv:
        write_atomically(Path(csv), as_csv(rows))
    if not (finding := find(probe, (), ledger, reproduce="")):
        raise BadInputError(f"none of the {games:,} games bears on {probe.claim.id}; play more")
    return finding


def _proof(folder: AuditFolder, audit: Path, first_look: bool, scripted: bool) -> tuple[Proof, Purpose]:
    journal = folder.journal
    if first_look and (look := folder.first_look())[1]:
        return look[0], Purpose.FIRST_LOOK
    if not first_look and scripted and journal.learned and journal.summary:
        return folder.scripted_proof(), Purpose.SCRIPTED_PROOF
    if not first_look and (journal.learned.proof if journal.learned else journal.summary):
        return folder.proof(), Purpose.PROOF
    raise BadInputError(f"{audit}: the audit has not got that far; continue it first")


def _play_unit(probe: Probe, deals_seed: np.uint64, with_rows: bool, deals: int) -> tuple[Evidence, list[Columns]]:
    games = [batch.play(deals_seed) for batch in probe.batches(deals)]
    places = [
        (population, table) for population, claim in enumerate(probe.claims) for table in range(len(claim.tables))
    ]
    return probe.weigh(games), [
        {
            name: np.full(len(played) * played.players, at)
            for name, at in zip(("population", "table"), place, strict=True)
        }
        | dict(hero_columns(played))
        for place, played in zip(places, games if with_rows else (), strict=False)
    ]
