"""A comparison from start to finish: the adaptations of both sides, their differences, and the report."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from forgod_agents.lookup import CHAMPIONS
from forgod_env.files import write_atomically
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.options import as_seed, whole_number
from forgod_env.printable import printable
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.ruleset.overrides import changed_keys
from forgod_eval.audit.adapting import Adaptation, Adapted
from forgod_eval.audit.budget import AuditBudget, Clock, Progress, run_granted
from forgod_eval.audit.folder import ERROR
from forgod_eval.audit.seeds import Purpose, seed_for
from forgod_eval.compare.differences import MIN_ADAPTATIONS, change, in_order, margin_of, records, would_show
from forgod_eval.compare.document import Comparison, Status
from forgod_eval.compare.report import render
from forgod_eval.folders import REPORT, JobRecord, RunFolder, WholeRuleset
from forgod_eval.workers import WorkersLike, as_workers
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


RUN_FOLDER = RunFolder("compare", "a comparison", ComparisonRecord, ComparisonJournal, (COMPARISON,))


def compare(
    a: RulesLike,
    b: RulesLike,
    budget: AuditBudget,
    out: Path | None = None,
    players: int = 4,
    seed: int = 0,
    *,
    adaptations: int = ADAPTATIONS,
    names: tuple[str, str] = ("A", "B"),
    workers: WorkersLike = None,
    progress: Progress = lambda _stage, _done: None,
    started: float | None = None,
) -> tuple[Comparison, Path]:
    """Start the comparison, or continue it. Gives its folder too, which is by default named after its settings.

    Minutes count from `started`, by `time.monotonic`.
    """
    started = time.monotonic() if started is None else started
    record = ComparisonRecord(
        players=whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS),
        seed=int(as_seed(seed)),
        budget=budget,
        adaptations=whole_number("adaptations", adaptations, MIN_ADAPTATIONS, MAX_ADAPTATIONS),
        a=load_ruleset(a),
        b=load_ruleset(b),
    )
    out, workers = RUN_FOLDER.folder_for(record) if out is None else Path(out), as_workers(workers)
    with RUN_FOLDER.own(out, record), one_library_thread():
        journal = RUN_FOLDER.read_journal(out)
        clock = Clock.start(budget, workers, started, 0)
        with clock.limit():
            _adapt(out, record, journal, clock, progress)
        comparison = _conclude(record, [journal.adapted[number] for number in sorted(journal.adapted)], names)
        write_atomically(out / COMPARISON, comparison.model_dump_json(indent=2) + "\n")
        write_atomically(out / REPORT, render(comparison))
    return comparison, out


def _sides(record: ComparisonRecord) -> tuple[WholeRuleset, WholeRuleset]:
    """The two rulesets, both with A's intent: a finding must not go away because the aim has moved."""
    return record.a, load_ruleset({"intent": record.a.intent.model_dump()}, base=record.b)


def _adapt(out: Path, record: ComparisonRecord, journal: ComparisonJournal, clock: Clock, progress: Progress) -> None:
    sides, units = _sides(record), 2 * record.adaptations
    if not (waiting := [number for number in range(units) if number not in journal.adapted]):
        return
    # One that began in format 1 goes on with scripted players, so that its adaptations are alike.
    is_learned = all(adapted.lessons for adapted in journal.adapted.values())

    def adaptation(number: int) -> Adaptation:
        """The adaptation of that number. Each learns from its own seed, and a pair is measured on the same deals."""
        learning, deals = (
            seed_for(record.seed, Purpose.ADAPTATION, number),
            seed_for(record.seed, Purpose.PROOF, number // 2),
        )
        champion = CHAMPIONS[number // 2 % len(CHAMPIONS)] if is_learned else None
        return Adaptation(sides[number % 2], record.players, learning, deals, champion)

    # After a stop too, each gets its even share, or else they would not be alike.
    grant, stage = clock.rest().even_grant(units), "Adapting and measuring"
    progress(stage, len(journal.adapted) / units)
    with clock.workers.pool(run_granted) as pool:
        for index, adapted in pool.each((adaptation(number), grant) for number in waiting):
            journal.adapted[waiting[index]] = adapted
            RUN_FOLDER.save_journal(out, journal)
            progress(stage, len(journal.adapted) / units)


def _conclude(record: ComparisonRecord, adapted: Sequence[Adapted], names: tuple[str, str]) -> Comparison:
    sides = _sides(record)
    margins = [margin_of(ruleset, record.players, adapted[side::2]) for side, ruleset in enumerate(sides)]
    a, b = (records(ruleset, record.players, adapted[side::2], margins[side]) for side, ruleset in enumerate(sides))
    untested = [name for name in a | b if any(name in side and side[name] is None for side in (a, b))]
    pairs = [(a.get(name), b.get(name)) for name in a | b if name not in untested]
    tests = sum(max(len(side.claim.measures) for side in pair if side) for pair in pairs)
    changes = in_order([change(*pair, ERROR / tests) for pair in pairs])
    return Comparison(
        seed=record.seed,
        players=record.players,
        names=(printable(names[0]), printable(names[1])),
        adaptations=record.adaptations,
        judges="scripted" if None in margins else "learned",
        margins=(round(sum(margins[0] or ()), 3), round(sum(margins[1] or ()), 3)),
        differs=any(each.trend or each.status in (Status.NEW, Status.GONE) for each in changes),
        enough_evidence=sum(map(would_show, changes)) > len(a | b) / 2,
        tests=tests,
        error=ERROR,
        other_intent=record.a.intent != record.b.intent,
        changes=changes,
        untested=tuple(untested),
        keys=changed_keys(sides[0].to_dict(), sides[1].to_dict()),
        rules=(record.a.to_dict(), record.b.to_dict()),
    )
