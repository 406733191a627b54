"""A tuning from start to finish: an audit to find the faults, the search, and a fresh audit of what it found."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.games import GameLike, GameSpec, find_game
from forgod_core.printable import printable
from forgod_core.rules.printing import format_yaml
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.stopping import OutOfTimeError
from forgod_core.workers import WorkersLike
from forgod_eval.audit.budget import SECONDS_A_SAVE, AuditBudget, Clock, Progress
from forgod_eval.audit.claims.claim import is_named
from forgod_eval.audit.document import Document, Verdict
from forgod_eval.audit.folder import RUN_FOLDER as AUDITS
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.gate import ANY, Gate
from forgod_eval.audit.plugin import audit_plugin, check_named
from forgod_eval.audit.proof.census import pooled
from forgod_eval.audit.publishing import publish
from forgod_eval.audit.running import audit
from forgod_eval.changes import edits
from forgod_eval.compare.plugin import compare_plugin
from forgod_eval.folders import JOURNAL, REPORT, TUNED, JobFolder, job_of, read_journal, save_journal
from forgod_eval.keys import Key, KeyHints, KeyValues, changed
from forgod_eval.tune import concluding
from forgod_eval.tune.concluding import START
from forgod_eval.tune.document import ClaimOutcome, Tuning
from forgod_eval.tune.journal import Review, TuningJournal, TuningRecord
from forgod_eval.tune.plugin import tune_plugin
from forgod_eval.tune.report import render
from forgod_eval.tune.scoring import scores
from forgod_eval.tune.searching import SEARCH, Search
from forgod_train.learner import one_library_thread

TUNING, BEFORE, AFTER, LEARNERS = "tuning.json", "before", "after", "learners"
#: The shares of the budget. With an earlier audit to start from, the search has the first one too.
FRESH_AUDIT = 0.3
FIRST_AUDIT = round(1 - SEARCH - FRESH_AUDIT, 9)
MAX_KEYS = 24

RUN_FOLDER = JobFolder("tune", "a tuning", TuningRecord, (TUNED, TUNING, START, BEFORE, AFTER, LEARNERS))


def tune(
    budget: AuditBudget,
    out: Path | None = None,
    rules: object = None,
    players: int | None = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    keys: Sequence[str] = (),
    fix: Sequence[str] = (),
    audit: Path | None = None,
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> tuple[Tuning, Path]:
    """Start the tuning, or continue it. Gives its folder too, which is by default named after its settings.

    `keys` and `fix` are as for `--key` and `--fix`. Minutes count from `started`, by `time.monotonic`.
    """
    started, game = time.monotonic() if started is None else started, find_game(env)
    ruleset = game.load_rules(rules)
    record = TuningRecord(
        **job_of(game, ruleset, players, seed, budget),
        rules=ruleset,
        keys=tuple(keys),
        fix=tuple(name.strip().lower() for name in fix),
        audit=None,
    )
    _check_keys(record, tune_plugin(game).hints)
    check_named("--fix", record.fix, game, record.rules, record.players)
    if given := None if audit is None else _finished_audit(Path(audit), game, record):
        record = record.model_copy(update={"audit": given.digest()})
    out, workers = _default_folder(record, given) if out is None else Path(out), game.workers(workers)
    with RUN_FOLDER.own(out, record, game), one_library_thread():
        if given and not (out / BEFORE / JOURNAL).exists():
            given.copy_to(out / BEFORE)  # So that the folder can be moved and shared by itself.
        journal = read_journal(out, TuningJournal)
        clock = Clock.start(budget, workers, started, journal.seconds, audit_plugin(game).warm_up)
        return _Work(out, game, record, journal, clock, progress).run(), out


@dataclass(frozen=True)
class _Work:
    out: Path
    game: GameSpec
    record: TuningRecord
    journal: TuningJournal
    clock: Clock
    progress: Progress

    def run(self) -> Tuning:
        record, journal, plugin = self.record, self.journal, tune_plugin(self.game)
        if record.audit:
            before = publish(AuditFolder.open(self.out / BEFORE, env=self.game))
        else:
            games_seed = seed_for(record.seed, SeedPurpose.PROOF)
            before = self._audit(BEFORE, "First audit", record.rules, FIRST_AUDIT, games_seed, record.fix)
        first = AuditFolder.open(self.out / BEFORE, env=self.game)
        if before.out_of_time:
            raise OutOfTimeError
        start = _first_review(record, first, before)
        journal.review = journal.review or start
        budget = self.clock.allow_until(1 - FRESH_AUDIT, SEARCH + (FIRST_AUDIT if record.audit else 0))
        severity = concluding.gravest_target(concluding.outcomes(before, None, start.faults))
        players = plugin.players(first, self.out / LEARNERS)
        search = Search(record, plugin, players, start, severity, journal, budget, self._save, self.progress)
        if not journal.searched:
            with self.clock.limit(audits=3):
                search.run()
            journal.searched, journal.spare = True, self.clock.spare_until(1 - FRESH_AUDIT)
            self._save()
        text = self._write_ruleset(change := search.change)
        tuned = changed(record.rules, change)
        # The first audit may be an earlier tuning's fresh one, whose luck must not come again.
        games_seed = seed_for(record.seed, SeedPurpose.PROOF, first.record.seed % 2**32)
        focus = self._focus(tuned, journal.review.faults)
        share = FRESH_AUDIT + journal.spare
        after = self._audit(AFTER, "Fresh audit", tuned, share, games_seed, focus) if change else None
        outcomes = concluding.outcomes(before, after, journal.review.faults, journal.stages)
        graver = concluding.graver(outcomes)
        paths = {path for stage in journal.stages for path in stage.paths}
        tuning = Tuning(
            env=self.game.name,
            title=self.game.title,
            seed=record.seed,
            players=record.players,
            judges=before.judges,
            ruleset=TUNED,
            audit_before=BEFORE,
            audit_after=AFTER if after else None,
            text=text,
            change=edits(record.rules, change, compare_plugin(self.game).in_words),
            met=self._clears(outcomes) and not graver,
            open_claims=(after or before).open_claims,
            outcomes=outcomes,
            graver=graver,
            steps=tuple(concluding.steps(journal.stages)),
            sweep=concluding.sweep(search.key(*paths), journal.stages[0], change) if len(paths) == 1 else None,
        )
        write_atomically(self.out / TUNING, tuning.model_dump_json(indent=2) + "\n")
        write_atomically(self.out / REPORT, render(tuning))
        return tuning

    def _focus(self, tuned: BaseRuleset, faults: Sequence[str]) -> Sequence[str]:
        """The focus of the fresh audit. One that began in format 1 may name claims that are no longer made."""
        if (self.out / AFTER / AUDITS.record_file).exists():
            return AUDITS.read_record(self.out / AFTER, self.game).focus
        # A change may take a card out of the game, and with it the claims on that card.
        testable = audit_plugin(self.game).claim_ids(tuned, self.record.players, 0)
        return [name for name in faults if name in testable]

    def _clears(self, outcomes: Sequence[ClaimOutcome]) -> bool:
        """A target was not cleared before, so it takes a fresh audit. To have none may only mean too few games."""
        if targets := [each for each in outcomes if each.targeted]:
            return all(each.after and each.after.verdict == Verdict.CLEARED for each in targets)
        return Gate.of(self.out / BEFORE, self.record.fix or [ANY], self.game).passed

    def _audit(
        self, folder: str, stage: str, rules: BaseRuleset, share: float, games_seed: np.uint64, focus: Sequence[str]
    ) -> Document:
        def progress(part: str, done: float) -> None:
            self.progress(f"{stage}: {part[0].lower()}{part[1:]}", done)
            if self.clock.seconds - self.journal.seconds >= SECONDS_A_SAVE:
                self._save()

        job = self.record.budget.part(share), rules, self.record.players, int(games_seed) % 2**32
        return audit(self.out / folder, *job, env=self.game, focus=focus, workers=self.clock.workers, progress=progress)

    def _write_ruleset(self, change: KeyValues) -> str:
        rules = self.record.rules
        if concluding.parent_of(self.game, rules) == START:
            write_atomically(self.out / START, format_yaml(rules.overrides()))
        write_atomically(self.out / TUNED, text := concluding.ruleset_text(self.game, rules, change))
        return text

    def _save(self) -> None:
        self.journal.seconds = self.clock.seconds
        save_journal(self.out, self.journal)


def _first_review(record: TuningRecord, first: AuditFolder, found: Document) -> Review:
    """The search starts from the audit's players. What the user names is to be cleared even if it is only undecided."""
    proof = first.proof().on([*first.user_agents, *tune_plugin(first.game).ignored], others=True)
    claims = {probe.claim.id: probe.claim for probe in proof.probes}
    confirmed = [each.id for each in found.findings if each.verdict == Verdict.CONFIRMED and each.id in claims]
    cleared = {each.id for each in found.findings if each.verdict == Verdict.CLEARED}
    doubtful = [name for name in claims if name not in cleared and name not in confirmed]
    faults = [name for name in confirmed + doubtful if is_named(name, record.fix)] if record.fix else confirmed
    return Review(steps=0, scores=scores(claims, pooled(proof, first.journal.deciding)), faults=tuple(faults))


def _check_keys(record: TuningRecord, hints: KeyHints) -> None:
    if len(record.keys) > MAX_KEYS:
        raise BadInputError(f"--key: {len(record.keys)} keys are more than the limit of {MAX_KEYS}")
    paths = [Key.named(record.rules, text, hints).path for text in record.keys]
    if twice := next((path for path in paths if paths.count(path) > 1), None):
        raise BadInputError(f"--key {twice}: is given twice")


def _finished_audit(path: Path, game: GameSpec, record: TuningRecord) -> AuditFolder:
    given = AuditFolder.open(path, env=game)
    if other := [key for key in ("rules", "players") if getattr(given.record, key) != getattr(record, key)]:
        raise BadInputError(f"--audit {path}: is an audit of other {' and '.join(other)}")
    if not given.journal.complete:
        raise BadInputError(f"--audit {path}: the audit is not finished; continue it first")
    return given


def _default_folder(record: TuningRecord, audit: AuditFolder | None) -> Path:
    """A tuning that began in format 1 is named after the record that it had then."""
    former = RUN_FOLDER.folder_for(record.model_copy(update={"format": 1, "audit": audit and printable(audit.path)}))
    return former if former.exists() else RUN_FOLDER.folder_for(record)
