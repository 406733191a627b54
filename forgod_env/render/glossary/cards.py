"""What each revelation card asks for, and what it pays. Every word follows from its keys."""

from collections.abc import Iterator

from forgod_core.amounts import capital
from forgod_env.names import Rank, Side, Site, Trigger
from forgod_env.render.glossary.phrases import offerings, sentences
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import BASIC_ATTACK, CardKeys, CardKind
from forgod_env.ruleset.content import ANY

_IN_TIME = "The card must be in your hand before the {0}, and be completed in that turn. One {0} serves one copy."

#: Where a hero stands on each site, and the site as a place to visit.
_SITES = {
    Site.PLAIN: ("on a plain", "a plain"),
    Site.SWAMP: ("in a swamp", "a swamp"),
    Site.HILL: ("on a hill", "a hill"),
    Site.FIRE: ("in fire", "a fire"),
    Site.MOUNTAIN: ("on a mountain", "a mountain"),
    Site.LAKE: ("in a lake", "a lake"),
    Site.TEMPLE: ("on the temple", "the temple"),
    Site.CASTLE: ("on the castle", "the castle"),
    Site.VILLAGE: ("in any village", "any village"),
    Site.WARRIOR_VILLAGE: ("in the warrior village", "the warrior village"),
    Site.ROGUE_VILLAGE: ("in the rogue village", "the rogue village"),
    Site.MAGE_VILLAGE: ("in the mage village", "the mage village"),
    Site.LAIR: ("beside a lair", "a tile beside a lair"),
    Site.HOME: ("at home", "your class's village"),
}
#: The most of each rank, the least, and more.
_RANKS = {
    Rank.LEVEL: ("the highest level", "the lowest level", "a higher level"),
    Rank.FAITH: ("the most faith", "the least faith", "more faith"),
    Rank.DEMON: ("the most demon points", "the fewest demon points", "more demon points"),
    Rank.ESSENCE: ("the most essence", "the least essence", "more essence"),
    Rank.OFFERINGS: ("the most offerings", "the fewest offerings", "more offerings"),
    Rank.HP: ("the most HP", "the least HP", "more HP"),
}
#: The conditions on another hero that are told in a clause after it.
_CLAUSES = "other_at", "other_sword", "other_leads_in", "other_traded"
#: What each trigger is, and what its deed is called.
_TRIGGERS = {
    Trigger.HIT_HERO: ("hit {hero}{using}", "hit"),
    Trigger.KILL_HERO: ("kill {hero}{using_or_hit}", "hit"),
    Trigger.HIT_MONSTER: ("hit {monster}{using}", "hit"),
    Trigger.KILL_MONSTER: ("kill {monster}{using}", "hit"),
    Trigger.TRADE: ("have an offer of yours accepted by {hero}", "trade"),
    Trigger.TRAIN: ("make a training roll", "roll"),
    Trigger.LOOT: ("loot a corpse", "looting"),
    Trigger.STRUCK: ("you survive a hit by {hero}", ""),
    Trigger.MAULED: ("you survive an attack by {monster}", ""),
    Trigger.KILLED: ("the hit or trap of {hero} {kills} you", ""),
    Trigger.DIES: ("{cause} {kills} you", ""),
}


def angel_endings(ruleset: Ruleset) -> list[CardKind]:
    """The cards that are in the game and can bring about the angel ending."""
    present = {ANY, *(ruleset.monsters[slot].word for slot in ruleset.board.layout.lairs)}
    cards = (card for card in ruleset.cards.kinds if card.sheet.copies or ruleset.needs_no_card(card))
    return [card for card in cards if card.sheet.ends == Side.ANGEL.word and card.sheet.monster in present]


def _other(it: CardKeys) -> str:
    soul = f"{it.other_is} " if it.has("other_is") else ""
    clauses = [
        *([f"who stands {_SITES[Site.of(it.other_at)][0]}"] if it.has("other_at") else []),
        *(["who holds the sword"] if it.other_sword else []),
        *([f"who has {_RANKS[Rank.of(it.other_leads_in)][2]} than you"] if it.has("other_leads_in") else []),
        *(["with whom you have already traded"] if it.other_traded else []),
    ]
    noun = it.other_class if it.has("other_class") else "hero"
    return sentences(f"a {soul}{noun}", series(clauses) if clauses else "")


def _event(ruleset: Ruleset, it: CardKeys) -> str:
    monster = f"the {title(it.monster, ruleset)}" if it.has("monster") else "a monster"
    using = {ANY: "", BASIC_ATTACK: " with a basic attack"}.get(it.using, f" with {title(it.using)}")
    if any(map(it.has, _CLAUSES)) and (using or it.trigger == Trigger.KILL_HERO):  # Or it would qualify the clause.
        return f"{'kill' if it.trigger == Trigger.KILL_HERO else 'hit'},{using or ' with a hit'}, {_other(it)}"
    return _TRIGGERS[it.trigger][0].format(
        hero=_other(it),
        monster=monster,
        cause=monster if it.has("monster") else "anything",
        using=using,
        using_or_hit=using or " with a hit",
        kills="would kill" if it.survives else "kills",
    )


def _states(it: CardKeys) -> Iterator[tuple[str, str]]:
    """Each condition on the hero, as a verb and the rest."""
    for key in ("hero_is", "hero_class"):
        if it.has(key):
            yield "be", it.hero_is if key == "hero_is" else f"a {it.hero_class}"
    if it.has("at"):
        yield "stand", _SITES[Site.of(it.at)][0]
    if it.visits:
        yield "have", f"visited {series(_SITES[Site.of(site)][1] for site in it.visits)}"
    needs = {
        f"at least {it.needs_faith} faith": it.needs_faith,
        f"at least {counted(it.needs_demon, 'demon point')}": it.needs_demon,
        f"the corruption die at {it.needs_die} or more": it.needs_die,
        f"a level of {it.needs_level} or more": it.needs_level,
        f"at most {it.hp_at_most} HP": it.has("hp_at_most"),
    }
    yield from (("have", words) for words, is_asked in needs.items() if is_asked)
    for end, key in enumerate(("leads_in", "trails_in")):
        if it.has(key):
            yield "have", f"{_RANKS[Rank.of(getattr(it, key))][end]} of all players, the dead included"
    if it.needs_sword:
        yield "hold", "the sword"
    if it.needs_round:
        yield "be", f"in round {it.needs_round} or later"


def _costs(it: CardKeys) -> Iterator[str]:
    if isinstance(it.offerings, int):
        yield f"give {counted(it.offerings, 'offering')} of {'any shape' if it.offerings == 1 else 'any mix of shapes'}"
    elif gift := offerings(it.offerings):
        yield f"give {gift}"
    if it.has("per_offering"):
        yield f"give one or more {it.per_offering}s"
    if paid := price(it):
        yield f"pay {paid}"


def price(it: CardKeys) -> str:
    """What the card costs besides offerings, or ""."""
    amounts = {
        f"{it.pay_essence} essence": it.pay_essence,
        f"{it.pay_hp} HP": it.pay_hp,
        f"{it.pay_faith} faith": it.pay_faith,
        counted(it.pay_demon, "demon point"): it.pay_demon,
    }
    paid = [words for words, amount in amounts.items() if amount]
    return series(paid) if paid else ""


def demand(ruleset: Ruleset, card: CardKind) -> str:
    """What the card asks, as one clause in lower case."""
    it, states = card.sheet, list(_states(card.sheet))
    if it.trigger == Trigger.PLAYED:
        clauses = [*map(" ".join, states), *_costs(it)]
        return series(clauses) if clauses else "complete it whenever you like in your turn"
    held = (
        states and f"while you {series(f'{verb} {rest}' if verb != 'be' else f'are {rest}' for verb, rest in states)}"
    )
    deed, costs = sentences(_event(ruleset, it), held or ""), list(_costs(it))
    return f"{deed}, and then {series(costs)}" if costs else deed


def _remarks(it: CardKeys) -> Iterator[str]:
    if it.has("leads_in") or it.has("trails_in"):
        yield "A tie is enough." if it.allows_ties else "A tie is not enough."
    if it.needs_level or Rank.LEVEL.word in (it.leads_in, it.trails_in, it.other_leads_in):
        yield "Your level is your best stat, without the corruption die."
    if it.pay_hp:
        yield "You cannot pay your last HP."
    if it.visits:
        yield "A visit counts from the start of the game, until a card uses it up."
    if it.trigger in (Trigger.HIT_HERO, Trigger.KILL_HERO):
        is_off_mountains = it.other_at not in (ANY, Site.MOUNTAIN.word, Site.LAIR.word)
        yield "Traps, clones and Throw do not count." if is_off_mountains else "Traps and clones do not count."
    if it.is_deed:
        yield _IN_TIME.format(_TRIGGERS[it.trigger][1])
    if it.survives:
        yield "You survive at full HP, and no kill is counted."
    if it.has("ends"):
        yield f"It ends the game in the {it.ends} ending, with its reward counted."


def condition(ruleset: Ruleset, card: CardKind) -> str:
    asked = demand(ruleset, card)
    return sentences(
        f"When {asked}, one copy completes itself, on anyone's turn."
        if card.sheet.completes_itself
        else f"{capital(asked)}.",
        *_remarks(card.sheet),
        ruleset.needs_no_card(card) and "Anyone may complete it without the card.",
    )


def rewards(ruleset: Ruleset, card: CardKind) -> list[str]:
    """The parts of the reward, in the order in which they are paid."""
    it = card.sheet
    each = f" per {it.per_offering}" if it.has("per_offering") else ""
    least_die = min(it.die_at_least, ruleset.corruption.max_die)
    corrupts = " (it corrupts a holy hero)"
    if_holy = corrupts if ruleset.corruption.die_gain_corrupts else " (only if you are corrupt)"
    drawn = f"{it.side} card" if ruleset.deck.rewards_keep_side else "card"
    amounts = {
        f"{it.faith} faith{each}": it.faith,
        f"{counted(it.demon, 'demon point')}{each}": it.demon,
        f"the corruption die at no less than {least_die}{corrupts}": least_die,
        f"+{it.die_gain} on the corruption die{'' if least_die else if_holy}": it.die_gain,
        "a return to holiness (unless you hold the sword)": it.turns_holy,
        **dict.fromkeys(goods(it), True),
        f"{it.heal} HP (up to your maximum)": it.heal,
        counted(it.draw, drawn): it.draw,
    }
    return [words for words, amount in amounts.items() if amount] or ["nothing"]


def goods(it: CardKeys) -> list[str]:
    """The parts of the reward that no event reports."""
    amounts = {f"{it.essence} essence": it.essence, f"{it.movement} movement": it.movement}
    return [*(words for words, amount in amounts.items() if amount), *filter(None, [offerings(it.gains)])]


def text(ruleset: Ruleset, card: CardKind) -> str:
    return sentences(
        condition(ruleset, card), f"Pays {series(rewards(ruleset, card))}.", f"Copies in the game: {card.sheet.copies}."
    )
