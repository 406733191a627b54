"""Whether what a player is dealt decides the game: its seat, its class and its first card.

All the seats are drawn from one field, so the fair share is that of the games that finish.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.events import Event
from forgod_env.names import HeroClass, Side
from forgod_env.render.titles import title
from forgod_env.ruleset.cards import CardKind
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Reading
from forgod_plugin.audit.claims.context import wins
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.content import cards_of
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.played import Played

Heroes = NDArray[np.bool_]


def seats(roster: Roster) -> Iterator[Claim]:
    for seat in range(roster.players):
        scene = Scene("{hero} wins")
        measure = _wins_of(roster, f"the wins of seat p{seat}", partial(_in_seat, seat), scene, at_most=1)
        yield Claim(Kind.SEAT, f"p{seat}", f"Seat p{seat} wins too much", [measure])


def classes(roster: Roster) -> Iterator[Claim]:
    for hero_class in HeroClass:
        word = hero_class.word
        chosen, won = partial(_of_class, hero_class), Scene(f"{{hero}}, a {word}, wins", is_low=False)
        lost = Scene(f"{{hero}} is a {word}, and no {word} wins", shows=partial(_all_lose, chosen), is_low=True)
        measure = _wins_of(roster, f"a {word}'s wins", chosen, won, lost, also_weak=True)
        yield Claim(
            Kind.CLASS, word, f"{title(word)}s win too much", [measure], words_if_low=f"{title(word)}s win too little"
        )


def deals(roster: Roster) -> Iterator[Claim]:
    cards = cards_of(roster.ruleset) if roster.ruleset.setup.cards else []
    for card in cards:
        scene = Scene(f"{{hero}} starts with {title(card)}, and wins", cues.does(Event.CARD, card))
        measure = _wins_of(roster, f"the wins of a hero dealt {title(card)}", partial(_dealt, [card]), scene)
        yield Claim(Kind.DEAL, card.word, f"Starting with {title(card)} wins too much", [measure])
    by_side = {
        side: _wins_of(
            roster,
            f"the wins of a hero dealt any {side.word} card",
            partial(_dealt, own),
            Scene(f"{{hero}} starts with a card of the {side.word} side, and wins", cues.does(Event.CARD)),
        )
        for side in Side
        if (own := [card for card in cards if card.side == side])
    }
    for side, measure in by_side.items():
        others = [other for other in by_side.values() if other is not measure]
        words = f"Starting with any {side.word} card wins too much"
        yield Claim(Kind.DEAL, side.word, words, [measure], context=others, notes=partial(_compare, measure, others))


def _wins_of(
    roster: Roster,
    label: str,
    chosen: Callable[[Played], Heroes],
    *scenes: Scene,
    at_most: int = 0,
    also_weak: bool = False,
) -> Measure:
    """The wins of the `chosen` heroes. A game counts by how many it has, out of `at_most` or else out of all."""

    def sample(played: Played) -> Sample:
        heroes = chosen(played) & played.finished[:, None]
        count = heroes.sum(axis=1)
        mean = (played.wins * heroes).sum(axis=1) / np.maximum(count, 1)
        return Sample(mean, count / (at_most or played.players), watched=(heroes * (1 + played.wins)).argmax(axis=1))

    most = roster.intent.max_advantage
    return wins(label, roster.common, sample, above=most, below=1 / most if also_weak else None, scenes=scenes)


def _all_lose(chosen: Callable[[Played], Heroes], played: Played) -> NDArray[np.bool_]:
    return np.asarray(~(played.shares * chosen(played)).any(axis=1))


def _in_seat(seat: int, played: Played) -> Heroes:
    return np.equal(played.seats, seat)


def _of_class(hero_class: HeroClass, played: Played) -> Heroes:
    return np.asarray(played.hero("hero_class") == hero_class)


def _dealt(cards: list[CardKind], played: Played) -> Heroes:
    return np.asarray(played.tally("dealt")[..., cards].any(axis=2))


def _compare(measure: Measure, others: list[Measure], readings: dict[Measure, Reading]) -> Iterator[str]:
    own = readings[measure]
    for other in (readings[other] for other in others if other in readings):
        if other.interval[0] > 0:
            low, high = own.interval[0] / other.interval[1], own.interval[1] / other.interval[0]
            yield (
                f"That is {own.effect / other.effect:.2f} times ({low:.2f} to {high:.2f}) "
                "what a hero wins who starts with a card of the other side."
            )
