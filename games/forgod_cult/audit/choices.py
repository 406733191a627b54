"""The claims on rivals: the weapons, and the two sides of each pair of doctrines."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from math import inf
from statistics import fmean

import numpy as np

from forgod_core.amounts import capital
from forgod_cult.audit.economy import pairs
from forgod_cult.audit.losses import lead, value_span
from forgod_cult.audit.measuring import Values, encounters, harm, job_share, mean_faith, uses
from forgod_cult.audit.seating import Seating
from forgod_cult.ruleset.catalogue import Item
from forgod_cult.tables import Played
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Unit

#: How much a game counts in which neither side does a thing at all.
_NEITHER = 0.1


def weapons(seating: Seating) -> Iterator[Claim]:
    names = {name: f"weapon.{name}" for name in seating.ruleset.catalogue.numbers("weapons")}
    for weapon, name in names.items() if len(names) > 1 else ():
        others = [other for other in names.values() if other != name]
        ahead = Measure(
            f"the lead of the {weapon}, always dealt, over the mean of the others",
            tuple(map(seating.table, (name, *others))),
            lambda own, *rest: Sample(own.values - np.mean([each.values for each in rest], axis=0)),
            Unit.POINTS,
            value_span(seating),
            above=seating.ruleset.file.intent.max_weapon_lead,
            slack=(fmean(map(seating.headroom, others)), seating.headroom(name)),
            scenes=[Scene(f"A game of {seating.who(name)}")],
        )
        yield Claim("weapon", weapon, f"The {weapon} is too strong", [ahead], aspect="lead")
        each = [_harm(seating, name, others, encounter) for encounter in encounters(seating.ruleset)]
        yield Claim("weapon", weapon, f"The {weapon} is the safest weapon in no encounter", each, aspect="niche")


def _harm(seating: Seating, name: str, others: list[str], encounter: Item) -> Measure:
    """The rival is the weapon that lost the least there in the hunts. One that never got there is not the safest."""
    rival = min(others, key=lambda other: seating.player(other).harm.get(encounter.key, inf))
    known, rivals = seating.player(name).harm, seating.player(rival).harm
    is_beyond, hp = bool(known) and encounter.key not in known, seating.ruleset.file.crusade.hp

    def more(own: Played, other: Played) -> Sample:
        if is_beyond:
            return Sample(np.ones(len(own)))
        is_met = (uses(own, encounter) > 0) & (uses(other, encounter) > 0)
        return Sample(((harm(own, encounter) - harm(other, encounter)) / hp).clip(-1, 1), is_met)

    return Measure(
        f"how much more of its HP it loses to {encounter.name} than the safest other weapon",
        (seating.table(name), seating.table(rival)),
        more,
        span=(-1, 1),
        above=0,
        slack=(0, 0 if rivals else 1),  # With no hunt, another weapon may be safer than this rival.
        scenes=[Scene(f"A game of {seating.who(name)}")] if encounter == encounters(seating.ruleset)[0] else (),
    )


def doctrines(seating: Seating) -> Iterator[Claim]:
    intent = seating.ruleset.file.intent
    for pair, sides in pairs(seating.ruleset).items():
        for side, rival in permutations(sides, 2):
            label = f"the lead of {side.name} over {rival.name}"
            gap = lead(seating, label, side.key, rival.key, above=intent.max_doctrine_gap)
            yield Claim("doctrine", side.name, f"{capital(side.name)} outdoes {rival.name}", [gap], aspect="lead")
        for side in sides:
            label = f"what {side.name} gains on leaving {pair} undeclared"
            gain = lead(seating, label, side.key, f"undeclared.{pair}", below=intent.min_doctrine_gain)
            yield Claim("doctrine", side.name, f"{capital(side.name)} is not worth declaring", [gain], aspect="gain")
        if alike := [each for sided in permutations(sides, 2) for each in _likenesses(seating, *sided)]:
            words = f"{capital(sides[0].name)} and {sides[1].name} lead to the same cult"
            yield Claim("doctrine", pair, words, alike, aspect="alike")


def _likenesses(seating: Seating, side: Item, rival: Item) -> Iterator[Measure]:
    """One side exceeds the other by a share d if it has (1 + d) / (2 + d) of their sum."""
    catalogue, least = seating.ruleset.catalogue, seating.ruleset.file.intent.min_doctrine_difference

    def part(of: Callable[[Played], Values], usual: float, own: Played, other: Played) -> Sample:
        both = of(own) + of(other)
        shares = np.divide(of(own), both, out=np.full(len(own), 0.5), where=both > 0)
        return Sample(shares, np.where(both > 0, (both / usual).clip(max=1), _NEITHER))

    def held(ritual: Item, played: Played) -> Values:
        return uses(played, ritual)

    figures: list[tuple[str, Callable[[Played], Values], float]] = [
        ("mean faith", mean_faith, 200),
        *((f"share of work at {job.name}", partial(job_share, job), 1) for job in catalogue.of("jobs")),
        *((f"count of {ritual.name}", partial(held, ritual), 10) for ritual in catalogue.of("rituals")),
    ]
    for what, of, usual in figures:
        yield Measure(
            f"the {what} under {side.name}, as a part of its sum with that under {rival.name}",
            (seating.table(side.key), seating.table(rival.key)),
            partial(part, of, usual),
            below=(1 + least) / (2 + least),
            slack=(0, 0.1 * max(seating.search(each.key).left for each in (side, rival))),
            scenes=[Scene(f"A game of {seating.who(side.key)}")] if of is mean_faith else (),
        )
