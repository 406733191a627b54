"""The measures that compare two players on the same seeds."""

from collections.abc import Callable
from typing import Any

import numpy as np

from forgod_cult.agents import STEWARD
from forgod_cult.audit.hunters import REFERENCE
from forgod_cult.audit.measuring import Values, value
from forgod_cult.audit.seating import Seating
from forgod_cult.tables import Played
from forgod_eval.audit.claims.claim import Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Interval, Unit


def value_span(seating: Seating) -> Interval:
    """That of a difference between two values."""
    weights = seating.ruleset.file.value
    most = max(1, weights.bosses + weights.victory + weights.days_left)
    return -most, most


def played_by(kind: str, label: str) -> str:
    return label if kind == STEWARD else f"{label}, as the {kind} plays"


def lead(
    seating: Seating, label: str, name: str, other: str, counted: Callable[[Played], Values] = value, **limits: Any
) -> Measure:
    """One player's value less another's. Its interval is widened by what further search may add to either."""
    kind = seating.judge(name, other)
    tables = seating.table(name, kind), seating.table(other, kind)
    scenes = [
        Scene(f"A game of {seating.who(other, kind)}", table=1, is_low=True),
        Scene(f"A game of {seating.who(name, kind)}", is_low=False),
    ]
    return Measure(
        played_by(kind, label),
        tables,
        lambda own, others: Sample(own.values - counted(others)),
        Unit.POINTS,
        value_span(seating),
        slack=(seating.doubt(other, name, kind), seating.doubt(name, other, kind)),
        scenes=scenes,
        **limits,
    )


def loss(seating: Seating, name: str, **options: Any) -> Measure:
    parent = seating.hunters[name].parent
    label = f"the loss of {seating.who(name)}" + ("" if parent == REFERENCE else ", with collapse off")
    return lead(seating, label, parent, name, **options)


def ratio(own: Values, other: Values, usual: float, most: float) -> Sample:
    """Weighed so, the mean is that of `own` over that of `other`, while `other` is under `usual`."""
    other = np.maximum(other, usual / 100)
    return Sample((own / other).clip(max=most), (other / usual).clip(max=1))
