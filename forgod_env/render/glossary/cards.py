"""What each revelation card asks for, and what it pays."""

from collections.abc import Callable

from forgod_env.engine.cards import is_offering, is_tribute, shape_of
from forgod_env.engine.deck import side_of
from forgod_env.names import Card, Shape, Side
from forgod_env.render.glossary.phrases import offerings, sentences
from forgod_env.render.story.clauses import counted, series
from forgod_env.ruleset import Ruleset

_IN_TIME = "The card must be in your hand before the hit, and be completed in that turn. One hit serves one copy."
_HERO_HIT = f"Traps and clones do not count. {_IN_TIME}"
_ENDS = "It ends the game in the angel ending, with its reward counted."


def _prayer(ruleset: Ruleset) -> str:
    count = ruleset.cards.prayer.offerings
    shapes = "any shape" if count == 1 else "any mix of shapes"
    return f"Stand on the temple and give {counted(count, 'offering')} of {shapes}."


def _gods_victory(ruleset: Ruleset) -> str:
    gift = offerings(ruleset.cards.gods_victory.offerings)
    return f"Stand on the temple and give {gift}." if gift else "Stand on the temple."


def _slay_demon_king(ruleset: Ruleset) -> str:
    faith = ruleset.cards.slay_demon_king.needs_faith
    return sentences(
        f"Stand on the castle with at least {faith} faith, which you keep." if faith else "Stand on the castle.",
        _ENDS,
        not ruleset.victory.demon_king_needs_card and "Anyone may complete it without the card.",
    )


def _growth(ruleset: Ruleset) -> str:
    return sentences(
        "Have the highest level of all players, the dead included.",
        "A tie is enough." if ruleset.cards.growth.allows_ties else "A tie is not enough.",
        "Your level is your best stat, without the corruption die.",
    )


def _proof_of_corruption(ruleset: Ruleset) -> str:
    die = ruleset.cards.proof_of_corruption.needs_die
    return f"Have the corruption die at {die} or more." if die else "Complete it whenever you like in your turn."


#: The cards that take any number of one shape are left to `condition`.
_CONDITIONS: dict[Card, str | Callable[[Ruleset], str]] = {
    Card.PRAYER: _prayer,
    Card.ATTACK_BALROG: f"Hit the Balrog. {_IN_TIME}",
    Card.SLAY_BALROG: f"Kill the Balrog while you are holy. {_IN_TIME} {_ENDS}",
    Card.ANGELS_PROTECTION: "When a corrupt hero's hit or trap would kill you, one copy completes itself, on anyone's "
    "turn. You survive at full HP, and no kill is counted.",
    Card.GODS_VICTORY: _gods_victory,
    Card.SLAY_DEMON_KING: _slay_demon_king,
    Card.FIRST_STRIKE: f"Hit a hero while you are holy. {_HERO_HIT}",
    Card.GROWTH: _growth,
    Card.VILLAGE_RAID: f"Hit a hero who stands in any village. Traps, clones and Throw do not count. {_IN_TIME}",
    Card.BETRAYAL: f"Hit a hero with whom you have already traded, whoever offered. {_HERO_HIT}",
    Card.TEMPTATION: f"Kill a hero with a hit while you are holy. {_HERO_HIT}",
    Card.PROOF_OF_CORRUPTION: _proof_of_corruption,
    Card.DRAW_SWORD: "Hold the sword.",
}


def side(card: Card) -> Side:
    return Side(side_of(card))


def _shape_given(card: Card) -> str | None:
    return Shape(shape_of(card)).word if is_offering(card) or is_tribute(card) else None


def condition(ruleset: Ruleset, card: Card) -> str:
    if shape := _shape_given(card):
        return f"Stand on the {'temple' if is_offering(card) else 'castle'} and give one or more {shape}s."
    wording = _CONDITIONS[card]
    return wording if isinstance(wording, str) else wording(ruleset)


def rewards(ruleset: Ruleset, card: Card) -> list[str]:
    """The parts of the reward, in the order in which they are paid."""
    it = getattr(ruleset.cards, card.word)
    each = f" per {shape}" if (shape := _shape_given(card)) else ""
    least_die = min(it.die_at_least, ruleset.corruption.max_die)
    corrupts = " (it corrupts a holy hero)"
    if_holy = corrupts if ruleset.corruption.die_gain_corrupts else " (only if you are corrupt)"
    drawn = f"{side(card).word} card" if ruleset.deck.rewards_keep_side else "card"
    amounts = {
        f"{it.faith} faith{each}": it.faith,
        f"{counted(it.demon, 'demon point')}{each}": it.demon,
        f"the corruption die at no less than {least_die}{corrupts}": least_die,
        f"+{it.die_gain} on the corruption die{'' if least_die else if_holy}": it.die_gain,
        counted(it.draw, drawn): it.draw,
    }
    return [words for words, amount in amounts.items() if amount] or ["nothing"]


def text(ruleset: Ruleset, card: Card) -> str:
    return sentences(
        condition(ruleset, card),
        f"Pays {series(rewards(ruleset, card))}.",
        f"Copies in the game: {getattr(ruleset.cards, card.word).copies}.",
    )
