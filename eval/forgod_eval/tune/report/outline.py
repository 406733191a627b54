"""What a tuning says first, and its sentences. The page and the terminal share them."""

from typing import NamedTuple

from forgod_core.amounts import counted
from forgod_eval.audit.document import Verdict
from forgod_eval.audit.report import words
from forgod_eval.tune.document import ClaimOutcome, ClaimResult, Tuning

#: The most findings on the first screen.
TOP = 5
WEAK_JUDGES = (
    "The first audit began in an earlier forgod, so its faults and the search are among scripted players alone. "
    "Among strong players some vanish and others appear, so tune again from a new audit."
)


class Groups(NamedTuple):
    """A tuning's outcomes in groups. Each outcome is in one."""

    targets: list[ClaimOutcome]
    new: list[ClaimOutcome]  # Confirmed only after the change.
    remaining: list[ClaimOutcome]
    unsettled: list[ClaimOutcome]  # Confirmed before it, and now undecided or untested.
    gone: list[ClaimOutcome]  # Cleared by the way.


def groups(document: Tuning) -> Groups:
    found = Groups([], [], [], [], [])
    for outcome in sorted(document.outcomes, key=lambda each: each.id not in document.graver):
        if outcome.targeted:
            found.targets.append(outcome)
        elif (now := state(latest(document, outcome))) != Verdict.CONFIRMED:
            (found.gone if now == Verdict.CLEARED else found.unsettled).append(outcome)
        else:
            (found.remaining if state(outcome.before) == Verdict.CONFIRMED else found.new).append(outcome)
    return found


def latest(document: Tuning, outcome: ClaimOutcome) -> ClaimResult | None:
    """The claim's result under the final rules. With no change, the first audit still holds."""
    return outcome.after if document.change else outcome.before


def state(result: ClaimResult | None) -> str:
    return result.verdict if result else "untested"


def cleared(document: Tuning) -> list[ClaimOutcome]:
    """The targets that the fresh audit clears. Nothing else is a success."""
    return [each for each in document.outcomes if each.targeted and state(each.after) == Verdict.CLEARED]


def graver(document: Tuning) -> list[ClaimOutcome]:
    return [each for each in document.outcomes if each.id in document.graver]


def side_effects(document: Tuning) -> list[ClaimOutcome]:
    return [each for each in document.outcomes if each.side_effect]


def verdict(document: Tuning) -> str:
    targets, done = len(groups(document).targets), len(cleared(document))
    if not document.change:
        if targets:
            return "No change found that helps"
        return "Nothing to change" if document.met else "Too little evidence to say what to change"
    if not done:
        return "The change is not shown to work"
    which = f"{done} of {targets} targets" if done < targets else f"its {counted(done, 'target').removeprefix('1 ')}"
    return f"The change clears {which}{', but at a price' if document.graver else ''}"


def why_no_change(document: Tuning) -> str:
    if not groups(document).targets:
        if not document.met:
            return "The audit neither confirmed a fault to fix nor ruled them all out. Give it a larger budget."
        if document.outcomes:
            return "The audit confirmed none of the findings that you asked to fix."
        return "The audit confirmed no fault, which does not prove the game sound."
    if not any(step.trials for step in document.steps):
        return "The search made no trials: it had no time, or no key for these faults. Give more minutes, or --key."
    return "No change that was tried helped enough. Other keys (--key) or more minutes may find one."


def left_open(document: Tuning) -> str:
    audit = "The fresh audit" if document.change else "The audit"
    return f"{audit} leaves {counted(document.open_claims, 'claim')} undecided or untested, and any may be a fault."


def tally(document: Tuning) -> dict[str, int]:
    found, done = groups(document), len(cleared(document))
    if not document.change:
        return {"targeted": len(found.targets), "not targeted": len(found.remaining)}
    return {
        "cleared": done,
        "not cleared": len(found.targets) - done,
        "newly confirmed": len(found.new),
        "remaining": len(found.remaining),
        "unsettled": len(found.unsettled),
    }


def leads(document: Tuning) -> list[ClaimOutcome]:
    """The targets for the first screen: the gravest that were cleared, with the gravest that were not."""
    targets, done = groups(document).targets, cleared(document)
    left = [each for each in targets if each not in done]
    done = done[: TOP - min(len(left), TOP // 2)]
    return [*done, *left[: TOP - len(done)]]


def headline(document: Tuning, outcome: ClaimOutcome) -> str:
    """A claim is worded as a fact, so it is only quoted unless it still stands."""
    return outcome.claim if state(latest(document, outcome)) == Verdict.CONFIRMED else f"“{outcome.claim}”"


def figures(outcome: ClaimOutcome) -> str:
    """The two audits may have settled it by different measures, so each is then named."""
    results = (("before", outcome.before), ("after", outcome.after))
    readings = {when: result.reading for when, result in results if result}
    told = {when: words.estimate(each.effect, each.interval, each.unit) for when, each in readings.items()}
    labels = [each.label for each in readings.values()]
    if len(set(labels)) == 1:
        return f"{labels[0]}: {', '.join(f'{text} {when}' for when, text in told.items())}"
    return "; ".join(f"{when}, {readings[when].label}: {text}" for when, text in told.items())
