"""The games that are kept to show a claim: a few typical ones for each of its scenes."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from forgod_core.tables import BasePlayed, BaseTable, ExampleData
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene, typical_first
from forgod_eval.audit.claims.severity import is_low
from forgod_eval.audit.document import Reading

#: The games that are kept for each scene.
EXAMPLES = 2
#: The key under which an example has the number of its scene. Those of older audits have none.
_SCENE = "scene"
_UNKNOWN = Scene("A game from the test")


def examples_of(claim: Claim, number: int, sample: Sample, played: Sequence[BasePlayed]) -> Iterator[ExampleData]:
    """Typical games of the claim's scene of that number, out of those that were played at its measure's tables."""
    measure, scene = claim.scenes[number]
    values, weights = np.broadcast_arrays(np.asarray(sample.values, float), sample.weights)
    low = measure.above is None if scene.is_low is None else scene.is_low
    limit, games = measure.below if low else measure.above, played[scene.table]
    if limit is None:
        return iter(())
    shown = (values < limit if low else values > limit) & (weights > 0) & np.asarray(scene.shows(*played), bool)
    rows = typical_first(np.flatnonzero(shown), values, games.lengths)
    examples = (games.example_data(row, None if sample.watched is None else sample.watched[row]) for row in rows)
    return islice((each | {_SCENE: number} for each in examples if each), EXAMPLES)


def lacking(claim: Claim, examples: Sequence[ExampleData]) -> tuple[int, ...]:
    """The numbers of the scenes that have too few examples."""
    return tuple(number for number in range(len(claim.scenes)) if len(_of_scene(examples, number)) < EXAMPLES)


def kept(examples: Sequence[ExampleData]) -> tuple[ExampleData, ...]:
    numbers = dict.fromkeys(each.get(_SCENE) for each in examples)
    return tuple(each for number in numbers for each in _of_scene(examples, number)[:EXAMPLES])


def shown(
    claim: Claim, settling: Measure, reading: Reading, examples: Sequence[ExampleData]
) -> tuple[list[ExampleData], Scene, BaseTable]:
    """The examples of the first scene that fits the finding and has any. `reading` is that of the settling measure."""
    stands_alone = claim.quorum or settling is claim.suffices
    for number, (measure, scene) in enumerate(claim.scenes):
        is_telling = measure is settling if stands_alone else measure is not claim.suffices
        is_its_side = scene.is_low in (None, is_low(reading, reading.effect))
        if is_telling and is_its_side and (own := _of_scene(examples, number)):
            bare = [{key: value for key, value in each.items() if key != _SCENE} for each in own]
            return bare, scene, measure.tables[scene.table]
    return _of_scene(examples, None), _UNKNOWN, claim.tables[0]


def _of_scene(examples: Sequence[ExampleData], number: int | None) -> list[ExampleData]:
    return [each for each in examples if each.get(_SCENE) == number]
