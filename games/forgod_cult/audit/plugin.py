"""The audit's plug-in for the cult."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from forgod_core.seeds import SeedPurpose
from forgod_core.tables import ExampleData
from forgod_cult.agents import write_tactics
from forgod_cult.audit.claims import claim_ids
from forgod_cult.audit.diagnosis import DIAGNOSIS
from forgod_cult.audit.document import CultDocument, answers
from forgod_cult.audit.folder import PROOF, CultFolder, CultWork
from forgod_cult.audit.hunters import REFERENCE
from forgod_cult.audit.population import CHALLENGED
from forgod_cult.audit.report import render, summary
from forgod_cult.audit.survey import diary, flows
from forgod_cult.tables import CultTable, Played
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.export import Columns
from forgod_eval.audit.folder import AGENTS, replay_paths
from forgod_eval.audit.plugin import AuditPlugin, admit_none, warm_up

#: The games of the survey: one for so many of the budget, within these bounds.
_SURVEYED_SHARE, _FEWEST_SURVEYED, _MOST_SURVEYED = 1000, 32, 512


def _save_examples(
    folder: CultFolder, name: str, examples: Sequence[ExampleData], scene: Scene, table: CultTable
) -> tuple[str, ...]:
    """One game, and only of a confirmed finding: a short audit leaves a hundred others undecided."""
    proof, ledger = folder.evidence()
    probe = next(probe for probe in proof.probes if probe.claim.id == name)
    paths = replay_paths(name, min(1, len(examples))) if probe.settle(ledger)[0] == Verdict.CONFIRMED else []
    for path, example in zip(paths, examples, strict=False):
        played = table.play(np.uint64(example["seed"]), range(example["number"], example["number"] + 1))
        played.replay(0, scene.words).save(folder.path / path)
    return tuple(paths)


def _save_players(folder: CultFolder) -> None:
    """The reference's tactics, and those of each player who left its parent's, as files that `simulate` takes."""
    seating = folder.seating()
    for name in {REFERENCE, *(name for name, player in seating.found.items() if player.lead)}:
        write_tactics(folder.path / AGENTS / f"{name}.yaml", seating.player(name).tactics)


def _describe(folder: CultFolder, found: dict[str, Any]) -> CultDocument:
    _save_players(folder)
    games = int(np.clip(folder.record.budget.in_games / _SURVEYED_SHARE, _FEWEST_SURVEYED, _MOST_SURVEYED))
    played = folder.seating().table(REFERENCE).play(folder.record.seed_for(SeedPurpose.SURVEY), range(games))
    replay = played.replay(int(played.values.argsort(kind="stable")[games // 2]), "A game of the reference")
    replay.save(folder.path / (example := replay_paths(REFERENCE, 1)[0]))
    rounds = enumerate(folder.journal.rounds)
    return CultDocument(
        **found,
        hunts=tuple(
            each.hunts[name].model_copy(update={"round": n}) for n, each in rounds for name in sorted(each.hunts)
        ),
        judges="both" if any(name.endswith(CHALLENGED) for name in folder.journal.rounds[-1].hunts) else "scripted",
        answers=tuple(answers(found["findings"], found["untested"])),
        reference=played.games().statistics(),
        surveyed=games,
        flows=flows(played),
        example=example,
        days=tuple(diary(replay)),
    )


def _columns(played: Played) -> Columns:
    games = played.games()
    columns = {"game": np.array(played.numbers), "seed": games.seeds, "won": games.shares[:, 0], "value": games.values}
    return columns | {name: getattr(games, name) for name in ("days", "bosses", "defeats", "decisions")}


AUDIT = AuditPlugin(
    folder=CultFolder,
    work=CultWork,
    warm_up=partial(warm_up, "cult"),
    claim_ids=lambda rules, _players, _agents: claim_ids(rules),
    admit=partial(admit_none, "cult"),
    save_examples=_save_examples,
    describe=_describe,
    diagnosis=DIAGNOSIS,
    render=render,
    summary=summary,
    columns=_columns,
    proof_games=PROOF,
    enough_steps=1,
)
