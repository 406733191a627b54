"""Writes what an audit's journal shows: the findings, their replays and the report."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forgod_core.files import write_atomically
from forgod_core.shell import shell_command
from forgod_eval.audit.document import Document, Finding, Verdict
from forgod_eval.audit.folder import ERROR, FINDINGS, AuditFolder
from forgod_eval.audit.plugin import AuditPlugin, audit_plugin
from forgod_eval.audit.problems.listing import problems
from forgod_eval.audit.problems.statuses import statuses
from forgod_eval.audit.proof.examples import shown
from forgod_eval.audit.proof.findings import finding_on, gravest_first
from forgod_eval.audit.proof.probes import Ledger, Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.folders import REPORT


def publish(folder: AuditFolder) -> Document:
    plugin = audit_plugin(folder.game)
    publisher = _Publisher(folder, plugin)
    document = publisher.diagnosed(plugin.describe(folder, publisher.found()))
    write_atomically(folder.path / FINDINGS, document.model_dump_json(indent=2) + "\n")
    write_atomically(folder.path / REPORT, plugin.render(document, folder.path))
    return document


@dataclass(frozen=True)
class _Publisher:
    folder: AuditFolder
    plugin: AuditPlugin

    def found(self) -> dict[str, Any]:
        """The fields of the `Document` that follow from the proofs."""
        folder, journal, record = self.folder, self.folder.journal, self.folder.record
        proof, ledger = folder.evidence()
        found = {probe.claim.id: self._finding(proof, probe, ledger) for probe in proof.probes}
        weak, first_game = self._weak(found)
        findings = [each.model_copy(update={"scripted": weak.get(name)}) for name, each in found.items() if each]
        return {
            "env": folder.game.name,
            "title": folder.game.title,
            "seed": record.seed,
            "players": record.players,
            "stage": "proof" if journal.deciding else "first look",
            "complete": journal.complete,
            "out_of_time": journal.out_of_time,
            "command": shell_command(folder.command(record, folder.here, folder.here)),
            "workplace": folder.workplace,
            "tests": proof.tests,
            "error": ERROR,
            "margin": proof.margin.total,
            "games": proof.games(ledger),
            "focus": record.focus,
            "findings": tuple(gravest_first(findings)),
            "untested": tuple(name for name, finding in found.items() if not finding),
            "weak_players": self.plugin.work.weak_players,
            "first_game": tuple(gravest_first(first_game)),
            "rules": record.rules.to_dict(),
        }

    def diagnosed(self, document: Document) -> Document:
        """The document with its problems, and the status of its content."""
        record, diagnosis, findings = self.folder.record, self.plugin.diagnosis, document.findings
        listed = problems(self.folder, diagnosis, findings, self.plugin.claim_ids(record.rules, record.players, 0))
        contents = diagnosis.contents(record.rules, [*(finding.id for finding in findings), *document.untested])
        return document.model_copy(update={"problems": (*listed,), "contents": (*statuses(contents, findings),)})

    def _finding(self, proof: Proof, probe: Probe, ledger: Ledger, *, scripted: bool = False) -> Finding | None:
        """The finding on a probe's claim. One among weak players has no replays yet."""
        folder, claim = self.folder, probe.claim
        command = ["forgod", "reproduce", folder.here, claim.id, *folder.env_options()]
        command += ["--games", probe.evidence(ledger).deals]
        command += ["--scripted"] if scripted else [] if folder.journal.deciding else ["--first-look"]
        command += folder.agent_options(Path()) if claim.subject in folder.user_agents else []
        finding = finding_on(probe, proof.retries[probe], ledger, shell_command(command))
        if finding is None or scripted or finding.verdict == Verdict.CLEARED:
            return finding
        return self._with_replays(finding, probe, ledger)

    def _with_replays(self, finding: Finding, probe: Probe, ledger: Ledger, suffix: str = "") -> Finding:
        examples = shown(probe.claim, probe.settle(ledger)[1], finding.readings[0], probe.evidence(ledger).examples)
        replays = self.plugin.save_examples(self.folder, finding.id + suffix, *examples)
        return finding.model_copy(update={"replays": replays})

    def _weak(self, found: Mapping[str, Finding | None]) -> tuple[dict[str, object], list[Finding]]:
        """Each claim's reading among weak players, and the faults that only they show."""
        journal = self.folder.journal
        if not (journal.deciding and (ledger := journal.proof) and (proof := self.folder.weak_proof())):
            return {}, []
        readings, first_game = dict[str, object](), []
        for probe in proof.probes:
            if finding := self._finding(proof, probe, ledger, scripted=True):
                readings[finding.id], strong = finding.readings[0], found.get(finding.id)
                if finding.verdict == Verdict.CONFIRMED and not (strong and strong.verdict == Verdict.CONFIRMED):
                    first_game.append(self._with_replays(finding, probe, ledger, f"-{self.plugin.work.weak_players}"))
        return readings, first_game
