"""Plays the games of one finding again, with the players that its audit saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from forgod_env import BadInputError
from forgod_env.files import write_atomically
from forgod_env.mistakes import did_you_mean
from forgod_env.options import as_seed, whole_number
from forgod_eval.audit.document import Finding
from forgod_eval.audit.export import Columns, as_csv, hero_columns
from forgod_eval.audit.findings import find
from forgod_eval.audit.folder import Folder
from forgod_eval.audit.luck import Luck
from forgod_eval.audit.probes import Evidence, Probe
from forgod_eval.matches import MAX_GAMES
from forgod_eval.workers import WorkersLike, as_workers


def reproduce(
    audit: Path,
    name: str,
    games: int,
    *,
    first_look: bool = False,
    seed: int | None = None,
    csv: Path | None = None,
    workers: WorkersLike = None,
    progress: Callable[[int], None] = lambda _games: None,
) -> Finding:
    """The finding with the id `name`, from that many games at each of its tables, rounded up to whole units.

    They are the audit's own games, unless `seed` is another than its own. `csv` gets a row for each hero of each.
    """
    folder, games = Folder.open(Path(audit)), whole_number("games", games, 1, MAX_GAMES)
    if not (folder.journal.first_look if first_look else folder.journal.scouting):
        raise BadInputError(f"{audit}: the audit has not got that far; continue it first")
    probes = {probe.claim.id: probe for probe in (folder.first_look() if first_look else folder.proof()).probes}
    if not (probe := probes.get(name.lower())):
        raise BadInputError(f"{audit}: there is no finding {name!r}{did_you_mean(name, probes)}")
    record = folder.record if seed is None else folder.record.model_copy(update={"seed": int(as_seed(seed))})
    luck = record.luck(Luck.FIRST_LOOK if first_look else Luck.PROOF)
    ledger: dict[str, Evidence] = {}
    rows: list[Columns] = []
    with as_workers(workers).crew(partial(_play_unit, probe, luck, bool(csv))) as crew:
        for evidence, columns in crew.in_order(range(0, games, probe.unit)):
            probe.record(ledger, evidence)
            rows += columns
            progress(probe.unit)
    if csv:
        write_atomically(Path(csv), as_csv(rows))
    if not (finding := find(probe, (), ledger, reproduce="")):
        raise BadInputError(f"none of the {games:,} games bears on {probe.claim.id}; play more")
    return finding


def _play_unit(probe: Probe, luck: np.uint64, with_rows: bool, deals: int) -> tuple[Evidence, list[Columns]]:
    games = [batch.play(luck) for batch in probe.batches(deals)]
    return probe.weigh(games), [
        {"table": np.full(len(played) * played.players, number), **hero_columns(played)}
        for number, played in enumerate(games if with_rows else ())
    ]
