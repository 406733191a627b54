"""The pieces of every seat and the sword, to cut out, and the rounds, to tick off."""

from collections.abc import Iterable, Iterator

from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import HeroClass
from forgod_env.render.kit.drawing import icon
from forgod_env.render.kit.markup import Html, header, tag
from forgod_env.render.picture import symbols
from forgod_env.render.picture.canvas import Symbol
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset


def pieces(ruleset: Ruleset, name: str) -> Iterator[Html]:
    yield header("Pieces", name)
    yield tag("p", "Each row is one seat's. You also need six dice, pencils, and a class sheet for each player.")
    for seat in range(MAX_PLAYERS):
        heroes = [(title(word), symbols.hero(word, seat)) for word in HeroClass.words()]
        traps = [("Trap", symbols.trap(seat))] * ruleset.skills.trap.limit
        yield _row([*heroes, ("Corpse", symbols.corpse(seat)), ("Clone", symbols.clone(seat)), *traps])
    yield _row([("Sword", symbols.SWORD)])
    rounds = (_round(ruleset, number) for number in range(1, ruleset.max_rounds + 1))
    yield tag("h2.rounds", "Rounds")
    yield tag("ol.rounds", rounds)


def _round(ruleset: Ruleset, number: int) -> Html:
    draw_every = ruleset.deck.draw_every
    notes = {"truce": number <= ruleset.truce.rounds, "draw": draw_every and number % draw_every == 0}
    return tag("li", tag("b", number), (tag("small", note) for note, holds in notes.items() if holds))


def _row(labelled: Iterable[tuple[str, Symbol]]) -> Html:
    return tag("div.pieces", (tag("div", icon(symbol), label) for label, symbol in labelled))
