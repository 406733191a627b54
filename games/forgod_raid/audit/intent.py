"""Whether average players meet the fight that the designer means them to."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_raid.agents import AVERAGE, EXPERT, NOVICE
from forgod_raid.audit.hunters import REFERENCE
from forgod_raid.audit.scenes import FAILS
from forgod_raid.audit.seating import Seating, clears, lead, risk
from forgod_raid.names import Outcome
from forgod_raid.ruleset import Boss
from forgod_raid.tables import Played

#: How far off the attempts may be, as a factor; the duration, as a share; and a cause and the demand, in points.
_ATTEMPTS, _DURATION, _CAUSE, _DEMAND = 2, 0.2, 0.1, 0.15
RISKS = {"low": (None, 0.25), "medium": (0.25, 0.5), "high": (0.5, None)}
_WHO = "average players"


def intent(boss: Boss, seating: Seating) -> Iterator[Claim]:
    file, average = boss.file, seating.average
    least, most = 1 / (_ATTEMPTS * file.intent.attempts), _ATTEMPTS / file.intent.attempts
    rate = clears(
        _WHO,
        average,
        below=least,
        above=most if most < 1 else None,
        scenes=[Scene("Average players clear it", is_low=False), *FAILS],
    )
    easy, hard = (
        f"The boss takes far {word} attempts than the {file.intent.attempts:g} intended" for word in ("fewer", "more")
    )
    yield Claim("attempts", AVERAGE, easy, [rate], words_if_low=hard)
    yield from _duration(boss, seating)
    yield from _causes(boss, seating)
    who = seating.who("demand")
    words = f"A clear by {who}, of a fight that the stated totals lose"
    rival = lead(f"how much more often {who} clears", seating.tables("demand")[0], average, _DEMAND, words)
    yield Claim("demand", "totals", "Other role totals than the demand do much better", [rival])
    below, above = RISKS[file.revive.risk]
    measure = risk(_WHO, seating.with_skill("rescue", AVERAGE), below=below, above=above)
    riskier, safer = (f"A revive is {word} than the intended {file.revive.risk}" for word in ("riskier", "safer"))
    yield Claim("risk", "revive", riskier, [measure], words_if_low=safer)
    lucky = replace(seating.with_skill(AVERAGE, NOVICE), luck="lucky")
    unlucky = replace(seating.with_skill(REFERENCE, EXPERT), luck="unlucky")
    label = "how much more often novices with top-decile loot clear than experts with bottom-decile loot"
    words = "Novices with good loot clear a fight that experts with poor loot lose"
    yield Claim("luck", "loot", "Loot matters more than skill", [lead(label, lucky, unlucky, 0, words)])


def _duration(boss: Boss, seating: Seating) -> Iterator[Claim]:
    def is_past(side: int, limit: float, played: Played) -> Sample:
        return Sample(side * played.seconds > side * limit, played.cleared)

    for side, subject, word in ((1, "long", "over"), (-1, "short", "under")):
        limit = boss.file.duration * (1 + side * _DURATION)
        label = f"the share of their clears that take {_WHO} {word} {limit:.0f} s"
        scene = Scene(f"Average players take {word} {limit:.0f} s to clear it")
        measure = Measure(label, (seating.average,), partial(is_past, side, limit), above=0.5, scenes=[scene])
        yield Claim(
            "duration", subject, f"The fight is too {subject} for the intended {boss.file.duration:g} s", [measure]
        )


def _causes(boss: Boss, seating: Seating) -> Iterator[Claim]:
    encounter, outranking = boss.encounter, set[str | None]()

    def leads(other: str, stated: str, played: Played) -> Sample:
        causes = played.summaries["wipe_cause"]
        ahead, behind = (causes == encounter.patterns.index(name) for name in (other, stated))
        return Sample(ahead.astype(int) - behind, played.summaries["outcome"] == Outcome.WIPE)

    for rank in ("primary", "secondary"):
        name = getattr(boss.file.intent, f"{rank}_failure")
        outranking.add(stated := name and encounter.cause_of(name))
        if stated and (others := [each for each in encounter.causes if each not in outranking]):
            label = f"the lead of {{}} over {stated}, as a cause of the wipes of {_WHO}"
            each = [
                Measure(
                    label.format(other),
                    (seating.average,),
                    partial(leads, other, stated),
                    span=(-1, 1),
                    above=_CAUSE,
                    scenes=[Scene(f"Average players wipe to {other}")],
                )
                for other in others
            ]
            yield Claim("failure_causes", rank, f"The {rank} cause of wipes differs from {name}", each, quorum=1)
