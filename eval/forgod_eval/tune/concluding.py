"""From a tuning's journal and its two audits to its document, and from its change to a ruleset file."""

from collections.abc import Iterator, Sequence

from forgod_core.games import GameSpec
from forgod_core.printable import printable
from forgod_core.rules.overrides import parse_settings
from forgod_core.rules.printing import format_yaml
from forgod_core.rules.ruleset import BaseRuleset
from forgod_eval.audit.claims.severity import severity_of
from forgod_eval.audit.document import Document, Finding, Kind, Verdict
from forgod_eval.changes import edits
from forgod_eval.compare.plugin import compare_plugin
from forgod_eval.keys import Key, KeyValues, read_change, settings_of
from forgod_eval.tune.document import ClaimOutcome, ClaimResult, Curve, StepTaken, Sweep
from forgod_eval.tune.journal import StepJournal
from forgod_eval.tune.scoring import ClaimScores

START = "start.yaml"
#: The kinds of claim that a sweep shows, whatever it targets.
_ALWAYS_SHOWN = (Kind.RUSH, Kind.STALL, Kind.ENDING, Kind.CLASS)


def parent_of(game: GameSpec, rules: BaseRuleset) -> str:
    """What the tuned ruleset extends: a variant if the rules are one, or else a copy of them in the folder."""
    return next((name for name in game.load_rules.variant_names() if game.load_rules(name) == rules), START)


def ruleset_text(game: GameSpec, rules: BaseRuleset, change: KeyValues) -> str:
    in_words = compare_plugin(game).in_words
    comments = "".join(f"# {printable(edit.words)}\n" for edit in edits(rules, change, in_words))
    return comments + format_yaml({"extends": parent_of(game, rules)} | parse_settings(settings_of(change)))


def outcomes(
    before: Document, after: Document | None, targets: Sequence[str], stages: Sequence[StepJournal] = ()
) -> tuple[ClaimOutcome, ...]:
    """The outcome of each claim that matters. With no change there is no second audit, and no side effect."""
    taken_on = (name for stage in stages if after and not stage.trims for name in stage.targets)
    side_effects = [name for name in taken_on if name not in targets]
    old, new = ({each.id: each for each in document.findings} if document else {} for document in (before, after))
    confirmed = {each.id: each for each in (*new.values(), *old.values()) if each.verdict == Verdict.CONFIRMED}
    findings = new | old | confirmed
    found = [
        ClaimOutcome(
            id=name,
            kind=name.partition("/")[0],
            claim=findings[name].claim if name in findings else name,
            targeted=name in targets,
            side_effect=name in side_effects,
            before=_result(old.get(name)),
            after=_result(new.get(name)),
        )
        for name in dict.fromkeys((*targets, *side_effects, *confirmed))
    ]
    return tuple(
        sorted(found, key=lambda each: (not each.targeted, -max(_severity(each.before), _severity(each.after))))
    )


def gravest_target(found: Sequence[ClaimOutcome]) -> float:
    """The severity of the gravest target before the change."""
    return max((_severity(each.before) for each in found if each.targeted), default=0)


def graver(found: Sequence[ClaimOutcome]) -> tuple[str, ...]:
    """A fault that may have been there already counts only if it has grown beyond its earlier interval."""
    cured = gravest_target(found)

    def has_grown(before: ClaimResult | None, after: ClaimResult) -> bool:
        if before is None or before.verdict == Verdict.CLEARED:
            return True
        (low, high), (new_low, new_high) = before.reading.interval, after.reading.interval
        return after.gravity > before.gravity and (new_low > high or new_high < low)

    return tuple(
        each.id for each in found if each.after and _severity(each.after) > cured and has_grown(each.before, each.after)
    )


def steps(stages: Sequence[StepJournal]) -> Iterator[StepTaken]:
    for stage in stages:
        change = dict(read_change(stage.change or "{}"))
        yield StepTaken(
            targets=() if stage.trims else stage.targets, keys=stage.paths, trials=len(stage.trials), change=change
        )


def sweep(key: Key, stage: StepJournal, change: KeyValues) -> Sweep | None:
    """The sweep of a key, from the first step, which tried all its values as far as the budget went."""
    tried = {key.place_in(read_change(trial.change)): trial.scores for trial in stage.trials}
    if not {key.origin, key.place_in(change)} <= tried.keys():
        return None
    places, first = sorted(tried), tried[key.origin]
    shown = [
        name for name in first if first[name].kind in _ALWAYS_SHOWN or any(_is_fault(tried[p], name) for p in places)
    ]
    curves = []
    for name in (name for name in dict.fromkeys((*stage.targets, *shown)) if name in first):
        # The condition that decides may change from value to value, but a curve keeps to one.
        gauge = first[name].gauges[number := first[name].deciding]
        each = [tried[place][name].gauges if name in tried[place] else () for place in places]
        points = [gauges[number] if number < len(gauges) else None for gauges in each]
        curves.append(
            Curve(
                id=name,
                targeted=name in stage.targets,
                **gauge.model_dump(include={"label", "unit", "above", "below"}),
                effects=tuple(point.effect if point else None for point in points),
                standard_errors=tuple(point.standard_error if point else None for point in points),
            )
        )
    return Sweep(
        key=key.path,
        values=tuple(key.values[place] for place in places),
        origin=places.index(key.origin),
        chosen=places.index(key.place_in(change)),
        curves=tuple(curves),
    )


def _result(finding: Finding | None) -> ClaimResult | None:
    if finding is None:
        return None
    return ClaimResult(verdict=finding.verdict, reading=finding.readings[0], gravity=severity_of(finding))


def _severity(result: ClaimResult | None) -> float:
    """A result's severity, which is 0 unless it is a confirmed fault."""
    return result.gravity if result and result.verdict == Verdict.CONFIRMED else 0


def _is_fault(found: ClaimScores, name: str) -> bool:
    return name in found and found[name].fault > 0
