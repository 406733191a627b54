"""For each fault, the keys that may cure it and which way to move them. The search finds out whether they do."""

from functools import partial

from forgod_core.rules.overrides import flattened
from forgod_env.names import CLASS_SKILLS, HeroClass, Occasion, Side, Skill, Trigger
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_eval.audit.document import Kind
from forgod_eval.levers import DOWN, EITHER, UP, Lever
from forgod_plugin.audit.diagnosis import favoured_side
from forgod_plugin.audit.games.content import cards_on

#: What a skill has beyond its cost and its cooldown. More of each makes it stronger.
_POWERS = {
    Skill.SWORD_WAVE: ("range",),
    Skill.SHURIKEN: ("far_multiplier",),
    Skill.ARROW: ("range",),
    Skill.METEOR: ("range", "enhanced_multiplier"),
}
#: The keys that make a card harder to complete as they rise, and the rewards of a card of each side.
_DEMANDS = "needs_faith", "needs_demon", "needs_level", "needs_round", "pay_essence", "pay_hp", "pay_faith", "pay_demon"
_REWARDS = {Side.ANGEL: ("faith", "draw"), Side.DEMON: ("demon", "die_gain", "die_at_least", "draw")}
_GOODS = "essence", "heal", "movement"
_LATER_DEMON = [Lever("truce.rounds", UP), Lever("sword.min_distance", UP)]

_MORE_CARDS = Lever("deck.draw_every", UP)
_FEWER_TRADES = Lever("turn.trade_offers", DOWN)
_CHEAPER_TRAINING = [Lever("training.cost_per_level", DOWN), Lever("training.gain", UP)]


def levers(rules: Ruleset, kind: str, subject: str, aspect: str | None, *, is_low: bool) -> list[Lever]:
    """`is_low` tells a class that is too weak from one that is too strong. Some faults have no levers."""
    endings = [card for card in rules.cards.kinds if card.sheet.ends == Side.ANGEL.word and not card.sheet.is_deed]
    keys = flattened(rules.to_dict())
    less_faith = [Lever(path, DOWN) for card in endings if (path := f"cards.{card.word}.needs_faith") in keys]
    easier_angel = [*less_faith, Lever("victory.demon_king_needs_card", DOWN)]
    weaken = partial(_weaken, rules)
    match favoured_side(kind, subject):
        case Side.DEMON:
            return [*_LATER_DEMON, *easier_angel]
        case Side.ANGEL:
            return [
                *_reversed([*easier_angel, *_LATER_DEMON[:1]]),
                *(Lever(f"cards.{card.word}.copies", DOWN) for card in endings),
            ]
    match kind, subject:
        case Kind.CLASS, _:
            strong = _weaken_class(HeroClass.of(subject))
            return _reversed(strong) if is_low else strong
        case Kind.RUSH, _:
            return [*_LATER_DEMON, *(weaken(subject) or _reversed(less_faith))]
        case Kind.ENDING, "length":
            return [*_LATER_DEMON, _MORE_CARDS, *less_faith]
        case Kind.STALL, _:
            return [*weaken("meteor")[:3], _MORE_CARDS, Lever("max_rounds", UP)]
        case Kind.FARM, "dying":
            return [Lever("revival.cards", DOWN), Lever("revival.rounds", UP), _MORE_CARDS]
        case Kind.DEAL | Kind.DOMINANT, _ if subject in rules.cards.by_word and not aspect:
            return [*weaken(subject), Lever("setup.cards", UP, is_broad=True)]  # One card matters less among several.
        case Kind.DOMINANT, _ if subject in Skill.words():
            return [*weaken(subject), Lever("turn.attacks", UP, is_broad=True)]  # So does a skill among more attacks.
        case Kind.DOMINANT, _ if deeds := cards_on(rules, subject):
            paid = [_weaken(rules, card.word)[0] for card in deeds if not card.sheet.has("ends")]
            return [*weaken(subject), *paid, *easier_angel]
        case Kind.DOMINANT, _:  # A narrow strategy keeps to one ending, and it is not known to which.
            return weaken(subject) or [each._replace(way=EITHER) for each in (*_LATER_DEMON, *easier_angel)]
        case Kind.FARM, _:
            return weaken(subject)
        case Kind.DEAD_CONTENT, _:
            return _reversed(weaken(subject)) if subject not in rules.monsters.by_word else _tempt(subject)
        case Kind.ENCOUNTER, _:
            return _better_fight(rules.monsters.by_word[subject], aspect)
        case Kind.LOOP, "hunt" | "train" | "essence":
            return _CHEAPER_TRAINING
        case Kind.LOOP, _:
            return [_MORE_CARDS, Lever("setup.cards", UP)]
        case Kind.SEAT, _:  # To move first is to strike first, and to be first at the sword.
            return _LATER_DEMON
        case Kind.COLLUSION | Kind.KINGMAKER, _:  # Rivals help each other by trades, by shared loot and by dying.
            return [_FEWER_TRADES, Lever("loot.killer_percent", UP), Lever("corruption.per_kill", DOWN)]
    return []


def _weaken(rules: Ruleset, word: str) -> list[Lever]:
    """The levers that weaken a skill, a card or trading, or what hunting a monster pays."""
    if word in Skill.words():
        own = f"skills.{word}"
        strength = ["strength"] if hasattr(getattr(rules.skills, word), "strength") else []
        powers = [Lever(f"{own}.{power}", DOWN) for power in (*_POWERS.get(Skill.of(word), ()), *strength)]
        return [Lever(f"{own}.cost", UP), Lever(f"{own}.cooldown", UP), *powers]
    if word in rules.cards.by_word:
        return _weaken_card(rules, rules.cards.by_word[word])
    if word in rules.monsters.by_word:
        return [Lever(f"monsters.{word}.hp", UP), Lever(f"monsters.{word}.revives_at", UP)]
    return [_FEWER_TRADES] if word == "trade" else []


def _weaken_card(rules: Ruleset, card: CardKind) -> list[Lever]:
    it, own = card.sheet, f"cards.{card.word}"
    harder = [Lever(f"{own}.{key}", UP) for key in _DEMANDS if key in rules.to_dict()["cards"][card.word]]
    if it.trigger == Trigger.KILL_MONSTER and it.has("monster"):
        harder.append(Lever(f"monsters.{it.monster}.hp", UP))
    rewards = dict.fromkeys([*_REWARDS[card.side], *filter(it.has, ("faith", "demon", *_GOODS))])
    return [*harder, *(Lever(f"{own}.{reward}", DOWN) for reward in rewards)]


def _better_fight(monster: MonsterKind, sign: str | None) -> list[Lever]:
    """A longer fight leaves more room for risk, for a class's skills, for a second hero and for an effect."""
    if sign == "free_death":
        return [Lever("revival.rounds", UP), Lever("revival.hp_percent", DOWN), Lever("terrain.village.heal_own", UP)]
    own, uses = f"monsters.{monster.word}", monster.sheet.uses() if sign == "idle_effect" else ()
    stronger = []
    for ability, use in uses:
        if use.occasion in (Occasion.AT_LEAST, Occasion.AT_MOST):
            key = "effect_at" if use.sum is None else f"abilities.{ability.word}.sum"
            stronger.append(Lever(f"{own}.{key}", DOWN if use.occasion == Occasion.AT_LEAST else UP))
        if hasattr(use, "amount"):
            stronger.append(Lever(f"{own}.abilities.{ability.word}.amount", UP))
    return [*dict.fromkeys(stronger), Lever(f"{own}.hp", UP)]


def _tempt(monster: str) -> list[Lever]:
    return [Lever(f"monsters.{monster}.hp", DOWN), Lever(f"monsters.{monster}.offerings.circle", UP)]


def _weaken_class(hero_class: HeroClass) -> list[Lever]:
    """The levers that weaken a class: its HP, and the cooldown of its last and greatest skill."""
    greatest = Skill((hero_class + 1) * CLASS_SKILLS - 1)
    return [Lever(f"classes.{hero_class.word}.max_hp", DOWN), Lever(f"skills.{greatest.word}.cooldown", UP)]


def _reversed(given: list[Lever]) -> list[Lever]:
    return [lever._replace(way=-lever.way) for lever in given]
