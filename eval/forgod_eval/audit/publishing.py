"""Writes what an audit's journal shows: the findings, their replays and the report."""

from pathlib import Path

from forgod_env.files import write_atomically
from forgod_env.ruleset import Ruleset
from forgod_env.shell import shell_command
from forgod_eval.audit.document import Document, Finding, Survey, Verdict
from forgod_eval.audit.equilibrium import convergence
from forgod_eval.audit.findings import find, gravest_first
from forgod_eval.audit.folder import ERROR, FINDINGS, REPLAYS, RULES, Folder
from forgod_eval.audit.hunters import EXPLOITER, HUNTERS
from forgod_eval.audit.probes import Ledger, Probe
from forgod_eval.audit.proving import Proof
from forgod_eval.audit.report import render
from forgod_eval.audit.scouting import Scouting
from forgod_eval.audit.tables import Example
from forgod_eval.folders import REPORT


def publish(folder: Folder) -> Document:
    journal, record = folder.journal, folder.record
    proof, ledger = folder.evidence()
    findings = {probe.claim.id: _finding(folder, proof, probe, ledger) for probe in proof.probes}
    survey = _survey(folder, journal.scouting) if journal.scouting else None
    names = [*(hunter.name for hunter in HUNTERS), EXPLOITER]
    document = Document(
        seed=record.seed,
        players=record.players,
        stage="proof" if journal.proof else "first look",
        complete=journal.complete,
        out_of_time=journal.out_of_time,
        command=shell_command(record.command(Path(), Path(RULES))),
        tests=proof.tests,
        error=ERROR,
        games=proof.games(ledger),
        findings=tuple(gravest_first([finding for finding in findings.values() if finding])),
        untested=tuple(name for name, finding in findings.items() if not finding),
        hunts=tuple(each.hunts[name] for each in journal.rounds for name in names if name in each.hunts),
        survey=survey,
        field=convergence(folder.roster(record.budget.rounds), survey.players) if survey else None,
        rules=record.rules.to_dict(),
    )
    write_atomically(folder.path / FINDINGS, document.model_dump_json(indent=2) + "\n")
    write_atomically(folder.path / REPORT, render(document, folder.path))
    return document


def _finding(folder: Folder, proof: Proof, probe: Probe, ledger: Ledger) -> Finding | None:
    claim, evidence = probe.claim, probe.evidence(ledger)
    command = ["forgod", "reproduce", ".", claim.id, "--games", str(evidence.deals)]
    command += [] if folder.journal.proof else ["--first-look"]
    finding = find(probe, proof.retries[probe], ledger, shell_command(command))
    if finding is None or finding.verdict == Verdict.CLEARED:
        return finding
    name, ruleset = claim.id.replace("/", "-"), claim.tables[0].ruleset
    replays = [
        _save(folder, f"{name}-{number}", example, ruleset, f"A game from the test of {claim.id}")
        for number, example in enumerate(evidence.examples, 1)
    ]
    return finding.model_copy(update={"replays": tuple(replays)})


def _survey(folder: Folder, scouting: Scouting) -> Survey:
    replays = [
        example and _save(folder, f"{EXPLOITER}-{number}", example, folder.record.rules, "A typical game of its group")
        for number, example in enumerate(scouting.typical_games, 1)
    ]
    players = []
    for player in scouting.survey.players:
        groups = (
            group.model_copy(update={"replay": path}) for group, path in zip(player.groups, replays, strict=False)
        )
        players.append(player.model_copy(update={"agent": folder.agent(player.name), "groups": tuple(groups)}))
    return scouting.survey.model_copy(update={"players": tuple(players)})


def _save(folder: Folder, name: str, example: Example, ruleset: Ruleset, title: str) -> str:
    path, title = f"{REPLAYS}/{name}.yaml", title if example.watched is None else f"{title}. Watch p{example.watched}"
    example.replay(ruleset, title).save(folder.path / path)
    return path
