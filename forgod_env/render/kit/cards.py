"""The deck, at poker size."""

from collections.abc import Iterator
from textwrap import wrap

from forgod_env.names import Side
from forgod_env.render.glossary.cards import condition, rewards
from forgod_env.render.kit.markup import Html, tag
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind

_PER_PAGE = 9
#: What a card holds at the full size of type: lines of text, and letters in a line of its text and of its title.
_LINES, _LETTERS, _TITLE_LETTERS = 13, 32, 22
#: Smaller type gains in both width and height, but a reward keeps its own line. So this is a little over a half.
_SHRINKING = 0.6


def fronts(ruleset: Ruleset, name: str) -> Iterator[Html]:
    for page in _pages(ruleset):
        yield tag("div.page.cards", (_front(ruleset, card, name) for card in page))
    if not _pages(ruleset):
        yield tag("p", "The deck has no cards.")


def backs(ruleset: Ruleset, _: str) -> Iterator[Html]:
    """A back shows only the card's side, which is no secret. Rows run from the right, to lie behind their fronts."""
    for page in _pages(ruleset):
        yield tag("div.page.cards", (_back(card.side) for card in page), dir="rtl")
    if not _pages(ruleset):
        yield tag("p", "The deck has no cards.")


def _pages(ruleset: Ruleset) -> list[list[CardKind]]:
    deck = [card for card in ruleset.cards.kinds for _ in range(card.sheet.copies)]
    return [deck[first : first + _PER_PAGE] for first in range(0, len(deck), _PER_PAGE)]


def _front(ruleset: Ruleset, card: CardKind, name: str) -> Html:
    asked, paid = condition(ruleset, card), rewards(ruleset, card)
    lines = sum(len(wrap(text, _LETTERS)) for text in (asked, *paid)) + 2 * (len(card.title) > _TITLE_LETTERS)
    return tag(
        f"article.card.{card.side.word}",
        tag("h2", title(card)),
        tag("p", asked),
        tag("section", tag("h3", "Reward"), tag("ul", (tag("li", part) for part in paid))),
        tag("footer", tag("b", title(card.side)), tag("span.name", name)),
        **({"style": f"font-size: {10 * (_LINES / lines) ** _SHRINKING:.1f}pt"} if lines > _LINES else {}),
    )


def _back(of: Side) -> Html:
    return tag(f"div.card.back.{of.word}", tag("h2", title(of)))
