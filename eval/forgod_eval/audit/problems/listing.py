"""An audit's list of problems."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import cast

from forgod_eval.audit.document import Finding, Problem
from forgod_eval.audit.folder import AuditFolder
from forgod_eval.audit.problems.commands import compare_command, tune_command
from forgod_eval.audit.problems.diagnosis import Diagnosis
from forgod_eval.audit.problems.grouping import grouped
from forgod_eval.audit.problems.remedies import Remedies
from forgod_eval.changes import edits
from forgod_eval.levers import Levers


def problems(
    folder: AuditFolder, diagnosis: Diagnosis, findings: Sequence[Finding], fixable: Collection[str]
) -> Iterator[Problem]:
    """`fixable` are the ids that `tune --fix` takes."""
    game, rules = folder.game, folder.record.rules
    original = game.load_rules(None) if diagnosis.has_original else None
    remedies = Remedies(rules, cast(Levers, game.plugin("tune")), original)
    for group in grouped(findings, partial(diagnosis.cause, rules), folder.record.focus):
        problem, remedy = group.causes[0].id, remedies.of(group)
        keys, targets = tuple(remedy.keys), [name for name in remedy.tunable if name in fixable]
        yield Problem(
            id=problem,
            title=group.title,
            findings=tuple(finding.id for finding in group.findings),
            rests_on=group.rests_on,
            keys=keys,
            guess=tuple(sorted(edits(rules, remedy.guess, diagnosis.in_words), key=lambda each: keys.index(each.key))),
            advice=tuple(dict.fromkeys(sentence for cause in group.causes for sentence in cause.advice)),
            tune=tune_command(folder, problem, targets),
            compare=compare_command(folder, problem, targets, remedy.guess),
        )
