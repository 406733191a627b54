"""The audit's plug-in for the raid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from forgod_core.seeds import SeedPurpose
from forgod_core.tables import ExampleData
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Finding, Verdict
from forgod_eval.audit.export import Columns
from forgod_eval.audit.folder import replay_paths
from forgod_eval.audit.plugin import AuditPlugin, admit_none, warm_up
from forgod_raid.audit.checklist import checklist
from forgod_raid.audit.claims import UNBEATABLE, all_claims, claim_ids, keys_to_revise
from forgod_raid.audit.diagnosis import DIAGNOSIS
from forgod_raid.audit.document import RaidDocument
from forgod_raid.audit.folder import PROOF_GAMES, RaidFolder, RaidWork
from forgod_raid.audit.population import LEARNER, Cast
from forgod_raid.audit.report import render, summary
from forgod_raid.audit.scenes import opened, phase_start
from forgod_raid.audit.seating import Seating
from forgod_raid.limits import PLAYERS
from forgod_raid.names import ROLES
from forgod_raid.ruleset import Boss
from forgod_raid.tables import Played, RaidTable


def _save_examples(
    folder: RaidFolder, name: str, examples: Sequence[ExampleData], scene: Scene, table: RaidTable
) -> tuple[str, ...]:
    paths = replay_paths(name, len(examples))
    for path, example in zip(paths, examples, strict=True):
        own, number = replace(table, phase=example["phase"]), example["number"]
        played = Played(own, np.uint64(example["seed"]), range(number, number + 1))
        opened(played.replay(0, scene.words), played.summaries[0], scene.cue).save(folder.path / path)
    return tuple(paths)


def _example(folder: RaidFolder, cast: Cast) -> str:
    """The reference's first clear of a few fights, or else the one that got furthest."""
    played = Seating(cast).reference.play(folder.record.seed_for(SeedPurpose.SURVEY), range(8))
    example = played.example_data(int(played.progress.argmax()))
    scene = Scene("A fight of the reference party", phase_start(0))
    return _save_examples(folder, "reference", [example], scene, played.table)[0]


def _describe(folder: RaidFolder, found: dict[str, Any]) -> RaidDocument:
    ruleset, journal, cast = folder.record.rules, folder.journal, folder.cast()
    findings: Sequence[Finding] = found["findings"]
    if any(each.kind == UNBEATABLE and each.verdict == Verdict.CONFIRMED for each in findings):
        kept = {claim.id for claim in all_claims(cast.beaten())}
        findings = tuple(each for each in findings if each.id in kept)
    untested = tuple(name for name in claim_ids(ruleset) if all(each.id != name for each in findings))
    hunts = journal.rounds[-1].hunts
    open_ones = (each for each in findings if each.verdict != Verdict.CLEARED)
    found = found | {"findings": findings, "untested": untested}
    return RaidDocument(
        **found,
        hunts=tuple(hunts[name] for name in sorted(hunts) if name != LEARNER),
        learner_steps=hunts[LEARNER].steps if LEARNER in hunts else 0,
        judges="both",
        name=ruleset.name,
        checklist=tuple(checklist(findings, untested)) if isinstance(ruleset, Boss) else (),
        skills=tuple(journal.survey),
        parties={name: cast.parties[name] for name in cast.hunters if name in cast.parties},
        keys={each.id: tuple(keys_to_revise(ruleset, each.kind, each.subject, each.readings[0])) for each in open_ones},
        example=_example(folder, cast) if journal.survey else None,
        warnings=tuple(folder.game.warnings(ruleset)),
    )


def _columns(played: Played) -> Columns:
    games = played.games()
    each = {"game": np.array(played.numbers), "seed": games.seeds, "cleared": played.cleared, "seconds": games.seconds}
    each |= {"progress": played.progress, "deaths": games.deaths, "revivals": games.revivals}
    ratios = {role: [getattr(own, role) for own in played.table.ratios] for role in ROLES}
    by_seat = {name: np.tile(values, len(played)) for name, values in {"seat": range(PLAYERS), **ratios}.items()}
    return {name: values.repeat(PLAYERS) for name, values in each.items()} | by_seat


AUDIT = AuditPlugin(
    folder=RaidFolder,
    work=RaidWork,
    warm_up=partial(warm_up, "raid"),
    claim_ids=lambda rules, _players, _agents: claim_ids(rules),
    admit=partial(admit_none, "raid"),
    save_examples=_save_examples,
    describe=_describe,
    diagnosis=DIAGNOSIS,
    render=render,
    summary=summary,
    columns=_columns,
    proof_games=PROOF_GAMES,
    enough_steps=5_000_000,
)
