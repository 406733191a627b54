"""A comparison from start to finish: the adaptations of both sides, their differences, and the report."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from forgod_core.files import write_atomically
from forgod_core.games import GameLike, GameSpec, find_game
from forgod_core.options import whole_number
from forgod_core.printable import printable
from forgod_core.rules.overrides import changed_keys
from forgod_core.seeds import SeedPurpose, seed_for
from forgod_core.stopping import OutOfTimeError
from forgod_core.workers import WorkersLike
from forgod_eval.audit.budget import AuditBudget, Clock, Progress, StageBudget, run_granted
from forgod_eval.audit.claims.claim import NO_MARGIN
from forgod_eval.audit.folder import ERROR
from forgod_eval.audit.plugin import audit_plugin
from forgod_eval.changes import all_in_words
from forgod_eval.compare.differences import MIN_ADAPTATIONS, change, in_order, records, would_show
from forgod_eval.compare.document import Comparison, Status
from forgod_eval.compare.outlook import outlook
from forgod_eval.compare.plugin import Adaptation, Adapted, ComparePlugin, compare_plugin
from forgod_eval.compare.report import render
from forgod_eval.folders import REPORT, JobFolder, JobRecord, WholeRuleset, job_of, read_journal, save_journal
from forgod_train.learner import one_library_thread

COMPARISON = "comparison.json"
ADAPTATIONS, MAX_ADAPTATIONS = 6, 200


class ComparisonRecord(JobRecord):
    adaptations: Annotated[int, Field(ge=MIN_ADAPTATIONS, le=MAX_ADAPTATIONS)]
    a: WholeRuleset
    b: WholeRuleset


class ComparisonJournal(BaseModel):
    #: The finished adaptations by number. A has the even ones.
    adapted: dict[int, Adapted] = Field(default_factory=dict)


RUN_FOLDER = JobFolder("compare", "a comparison", ComparisonRecord, (COMPARISON,))


def compare(
    a: object,
    b: object,
    budget: AuditBudget,
    out: Path | None = None,
    players: int | None = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    adaptations: int = ADAPTATIONS,
    names: tuple[str, str] = ("A", "B"),
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    tell: Callable[[str], None] = lambda _line: None,
    started: float | None = None,
) -> tuple[Comparison, Path]:
    """Start the comparison, or continue it. Gives its folder too, which is by default named after its settings.

    `tell` is given what the budget can settle, before any of it is spent, and what is kept if the time runs out.
    Minutes count from `started`, by `time.monotonic`.
    """
    started, game = time.monotonic() if started is None else started, find_game(env)
    before, after = game.load_rules(a), game.load_rules(b)
    adaptations = whole_number("adaptations", adaptations, MIN_ADAPTATIONS, MAX_ADAPTATIONS)
    job = job_of(game, before, players, seed, budget)
    game.count_players(after, job["players"])
    record = ComparisonRecord(**job, adaptations=adaptations, a=before, b=after)
    out, workers = RUN_FOLDER.folder_for(record) if out is None else Path(out), game.workers(workers)
    with RUN_FOLDER.own(out, record, game), one_library_thread():
        journal = read_journal(out, ComparisonJournal)
        if not journal.adapted:
            tell(outlook(game, before, record.players, budget, adaptations, workers.count))
        clock = Clock.start(budget, workers, started, 0, audit_plugin(game).warm_up)
        try:
            with clock.limit():
                _adapt(out, compare_plugin(game), record, journal, clock, progress)
        except OutOfTimeError:
            if done := len(journal.adapted):
                tell(f"{done} of the {2 * adaptations} adaptations are kept, and the same command continues from them.")
            raise
        comparison = _conclude(game, record, [journal.adapted[number] for number in sorted(journal.adapted)], names)
        write_atomically(out / COMPARISON, comparison.model_dump_json(indent=2) + "\n")
        write_atomically(out / REPORT, render(comparison))
    return comparison, out


def _sides(record: ComparisonRecord) -> tuple[WholeRuleset, WholeRuleset]:
    """The two rulesets, both with A's intent: a finding must not go away because the aim has moved."""
    return record.a, record.b.with_intent_of(record.a)


def _adapt(
    out: Path,
    plugin: ComparePlugin,
    record: ComparisonRecord,
    journal: ComparisonJournal,
    clock: Clock,
    progress: Progress,
) -> None:
    sides, units = _sides(record), 2 * record.adaptations
    if not (waiting := [number for number in range(units) if number not in journal.adapted]):
        return
    # One that began in format 1 goes on with scripted players, so that its adaptations are alike.
    is_learned = all(adapted.lessons for adapted in journal.adapted.values())

    def adaptation(number: int) -> Callable[[StageBudget], Adapted]:
        """The adaptation of that number. Each learns from its own seed, and a pair is measured on the same deals."""
        learning = seed_for(record.seed, SeedPurpose.ADAPTATION, number)
        deals = seed_for(record.seed, SeedPurpose.PROOF, number // 2)
        pair = number // 2 if is_learned else None
        return partial(plugin.adapt, Adaptation(sides[number % 2], record.players, learning, deals, pair))

    # After a stop too, each gets its even share, or else they would not be alike.
    grant, stage = clock.rest().even_grant(units), "Adapting and measuring"
    progress(stage, len(journal.adapted) / units)
    with clock.workers.pool(run_granted) as pool:
        for index, adapted in pool.each((adaptation(number), grant) for number in waiting):
            journal.adapted[waiting[index]] = adapted
            save_journal(out, journal)
            progress(stage, len(journal.adapted) / units)


def _conclude(
    game: GameSpec, record: ComparisonRecord, adapted: Sequence[Adapted], names: tuple[str, str]
) -> Comparison:
    sides, plugin = _sides(record), compare_plugin(game)
    margins = [plugin.margin(ruleset, record.players, adapted[side::2]) for side, ruleset in enumerate(sides)]
    a, b = (
        records(plugin, ruleset, record.players, adapted[side::2], margins[side]) for side, ruleset in enumerate(sides)
    )
    untested = [name for name in a | b if any(name in side and side[name] is None for side in (a, b))]
    pairs = [(a.get(name), b.get(name)) for name in a | b if name not in untested]
    tests = sum(max(len(side.claim.measures) for side in pair if side) for pair in pairs)
    changes = in_order([change(*pair, ERROR / tests) for pair in pairs])
    return Comparison(
        env=game.name,
        title=game.title,
        seed=record.seed,
        players=record.players,
        names=(printable(names[0]), printable(names[1])),
        adaptations=record.adaptations,
        judges="scripted" if None in margins else plugin.judges,
        margins=((margins[0] or NO_MARGIN).total, (margins[1] or NO_MARGIN).total),
        differs=any(each.trend or each.status in (Status.NEW, Status.GONE) for each in changes),
        enough_evidence=sum(map(would_show, changes)) > len(a | b) / 2,
        tests=tests,
        error=ERROR,
        other_intent=record.a.intent != record.b.intent,
        changes=changes,
        untested=tuple(untested),
        keys=changed_keys(sides[0].to_dict(), sides[1].to_dict()),
        edits=all_in_words(sides[0], sides[1], plugin.in_words),
        rules=(record.a.to_dict(), record.b.to_dict()),
    )
