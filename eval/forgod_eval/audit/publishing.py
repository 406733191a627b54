"""Writes what an audit's journal shows: the findings, their replays and the report."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from forgod_env.files import write_atomically
from forgod_env.ruleset import Ruleset
from forgod_env.shell import shell_command
from forgod_eval.audit.document import AgentReport, Discovery, Document, Finding, PopulationReport, Survey, Verdict
from forgod_eval.audit.folder import ERROR, FINDINGS, REPLAYS, AuditFolder
from forgod_eval.audit.games.tables import Example
from forgod_eval.audit.populations.equilibrium import convergence
from forgod_eval.audit.populations.hunters import EXPLOITER, EXPLORER, HUNTERS, LEARNER
from forgod_eval.audit.proof.findings import find, gravest_first
from forgod_eval.audit.proof.probes import Ledger, Probe
from forgod_eval.audit.proof.proving import Proof
from forgod_eval.audit.report import render
from forgod_eval.audit.survey.examining import Examination
from forgod_eval.audit.survey.summary import Description
from forgod_eval.audit.survey.wins import wins_of
from forgod_eval.folders import REPORT

_HUNTERS = (*(hunter.name for hunter in HUNTERS), LEARNER, EXPLOITER, EXPLORER)


def publish(folder: AuditFolder) -> Document:
    document = _Publisher(folder).document()
    write_atomically(folder.path / FINDINGS, document.model_dump_json(indent=2) + "\n")
    write_atomically(folder.path / REPORT, render(document, folder.path))
    return document


@dataclass(frozen=True)
class _Publisher:
    """Builds an audit's document, and saves each replay as it names it."""

    folder: AuditFolder

    def document(self) -> Document:
        folder, journal, record = self.folder, self.folder.journal, self.folder.record
        proof, ledger = folder.evidence()
        found = {probe.claim.id: self._finding(proof, probe, ledger) for probe in proof.probes}
        scripted, first_game = self._scripted(found)
        findings = [each.model_copy(update={"scripted": scripted.get(name)}) for name, each in found.items() if each]
        described = journal.learned.summary if journal.learned else journal.summary
        rounds = [each for population in (folder.scripted, *folder.populations) for each in population.rounds]
        is_scripted = not journal.learned if journal.deciding else journal.first_look
        return Document(
            seed=record.seed,
            players=record.players,
            stage="proof" if journal.deciding else "first look",
            judges="scripted" if is_scripted else "learned",
            complete=journal.complete,
            out_of_time=journal.out_of_time,
            command=shell_command(folder.command(record, Path(), Path())),
            tests=proof.tests,
            error=ERROR,
            margin=round(sum(proof.margin), 3),
            games=proof.games(ledger),
            findings=tuple(gravest_first(findings)),
            untested=tuple(name for name, finding in found.items() if not finding),
            first_game=tuple(gravest_first(first_game)),
            discoveries=tuple(self._discoveries()),
            agents=tuple(self._agents(found)),
            populations=tuple(self._populations()),
            hunts=tuple(each.hunts[name] for each in rounds for name in _HUNTERS if name in each.hunts),
            survey=self._survey(described) if described else None,
            field=convergence(folder.scripted.roster(), journal.summary.survey.players) if journal.summary else None,
            rules=record.rules.to_dict(),
        )

    def _finding(self, proof: Proof, probe: Probe, ledger: Ledger, *, scripted: bool = False) -> Finding | None:
        """The finding on a probe's claim. One among scripted players has no replays yet."""
        folder, claim = self.folder, probe.claim
        command: list[object] = ["forgod", "reproduce", ".", claim.id, "--games", probe.evidence(ledger).deals]
        command += ["--scripted"] if scripted else [] if folder.journal.deciding else ["--first-look"]
        command += folder.agent_options(Path()) if claim.subject in folder.user_agents else []
        finding = find(probe, proof.retries[probe], ledger, shell_command(command))
        if finding is None or scripted or finding.verdict == Verdict.CLEARED:
            return finding
        return self._with_replays(finding, probe, ledger)

    def _with_replays(self, finding: Finding, probe: Probe, ledger: Ledger, suffix: str = "") -> Finding:
        name, title = finding.id + suffix, f"A game from the test of {finding.id}"
        replays = self._save(name, probe.evidence(ledger).examples, title, probe.claim.tables[0].ruleset)
        return finding.model_copy(update={"replays": replays})

    def _scripted(self, found: Mapping[str, Finding | None]) -> tuple[dict[str, object], list[Finding]]:
        """Each claim's reading among scripted players, and the faults that only they show."""
        journal = self.folder.journal
        if not (journal.learned and journal.deciding and (ledger := journal.proof)):
            return {}, []
        proof, readings, first_game = self.folder.scripted_proof(), dict[str, object](), []
        for probe in proof.probes:
            if finding := self._finding(proof, probe, ledger, scripted=True):
                readings[finding.id], strong = finding.readings[0], found.get(finding.id)
                if finding.verdict == Verdict.CONFIRMED and not (strong and strong.verdict == Verdict.CONFIRMED):
                    finding = finding.model_copy(update={"rests_on": None})
                    first_game.append(self._with_replays(finding, probe, ledger, "-scripted"))
        return readings, first_game

    def _survey(self, described: Description) -> Survey:
        examples, players = iter(described.typical_games), []
        for player in described.survey.players:
            own = [next(examples) for _ in player.groups]
            replays = self._save(player.name, own, "A typical game of its group")
            groups = (
                each.model_copy(update={"replay": path}) for each, path in zip(player.groups, replays, strict=True)
            )
            players.append(player.model_copy(update={"agent": self.folder.source(player.name), "groups": (*groups,)}))
        return described.survey.model_copy(update={"players": tuple(players)})

    def _discoveries(self) -> Iterator[Discovery]:
        if (learned := self.folder.journal.learned) and (summary := learned.summary):
            for number, (discovery, examples) in enumerate(zip(summary.discoveries, summary.examples, strict=True), 1):
                replays = self._save(f"discovery-{number}", examples, "A win by a route that is new")
                yield discovery.model_copy(update={"replays": replays})

    def _agents(self, found: Mapping[str, Finding | None]) -> Iterator[AgentReport]:
        folder, learned = self.folder, self.folder.journal.learned
        unseen = Examination(wins=wins_of(np.zeros(0), folder.record.players))
        examinations = chain(learned.examinations if learned else (), repeat(unseen))
        for subject, user_agent, seen in zip(folder.user_agents, folder.record.agents, examinations, strict=False):
            replays = self._save(subject, seen.examples, "A typical win of its route")
            own = {name: each for name, each in found.items() if name.split("/")[1] == subject}
            verdicts = [each.verdict if each else Verdict.UNDECIDED for each in own.values()]
            yield AgentReport(
                name=user_agent.name,
                subject=subject,
                wins=seen.wins,
                routes=tuple(
                    each.model_copy(update={"replay": path}) for each, path in zip(seen.routes, replays, strict=True)
                ),
                degenerate=min(verdicts, key=list(Verdict).index, default=Verdict.UNDECIDED),
                findings=tuple(name for name, each in own.items() if each),
                rivals=tuple(each.model_copy(update={"agent": folder.source(each.name)}) for each in seen.rivals),
            )

    def _populations(self) -> Iterator[PopulationReport]:
        for each in self.folder.populations:
            if lessons := each.lessons:
                fields = [one.field for one in each.rounds if one.field]
                steps, gain = sum(hunt.steps for hunt in lessons), lessons[-1].after / lessons[-1].before
                yield PopulationReport(champion=each.champion, steps=steps, gain=gain, field=fields[-1])

    def _save(
        self, name: str, examples: Sequence[Example | None], title: str, ruleset: Ruleset | None = None
    ) -> tuple[str | None, ...]:
        name = re.sub(r"\W", "-", name)  # It may be from the journal, and must not lead out of the folder.
        paths = [f"{REPLAYS}/{name}-{number}.yaml" if each else None for number, each in enumerate(examples, 1)]
        for path, example in zip(paths, examples, strict=True):
            if path and example:
                heading = title if example.watched is None else f"{title}. Watch p{example.watched}"
                example.replay(ruleset or self.folder.record.rules, heading).save(self.folder.path / path)
        return tuple(paths)
