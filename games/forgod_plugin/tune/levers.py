"""For each fault, the keys that may cure it and which way to move them. The search finds out whether they do."""

from forgod_env.engine.deck import side_of
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Side, Skill
from forgod_eval.audit.document import Kind
from forgod_eval.levers import DOWN, EITHER, UP, Lever
from forgod_plugin.audit.diagnosis import favoured_side

#: What a skill has beyond its cost and its cooldown. More of each makes it stronger.
_POWERS = {
    Skill.SWORD_WAVE: ("range",),
    Skill.SHURIKEN: ("far_multiplier",),
    Skill.ARROW: ("range",),
    Skill.METEOR: ("range", "enhanced_multiplier"),
}
#: The monsters whose effect comes on any sum of at least `effect_at`.
_TRIGGERED = tuple(each.word for each in (Monster.HARPY, Monster.GRINDYLOW, Monster.LICH, Monster.HYDRA))
_LATER_DEMON = [Lever("truce.rounds", UP), Lever("sword.min_distance", UP)]
_EASIER_ANGEL = [Lever("cards.slay_demon_king.needs_faith", DOWN), Lever("victory.demon_king_needs_card", DOWN)]
_MORE_CARDS = Lever("deck.draw_every", UP)
_FEWER_TRADES = Lever("turn.trade_offers", DOWN)
_CHEAPER_TRAINING = [Lever("training.cost_per_level", DOWN), Lever("training.gain", UP)]
#: What makes a card's deed harder.
_HARDER = {
    Card.SLAY_DEMON_KING: [Lever("cards.slay_demon_king.needs_faith", UP)],
    Card.SLAY_BALROG: [Lever("monsters.balrog.hp", UP)],
}


def levers(kind: str, subject: str, aspect: str | None, *, is_low: bool) -> list[Lever]:
    """`is_low` tells a class that is too weak from one that is too strong. Some faults have no levers."""
    match favoured_side(kind, subject):
        case Side.DEMON:
            return [*_LATER_DEMON, *_EASIER_ANGEL]
        case Side.ANGEL:
            return [*_reversed([*_EASIER_ANGEL, *_LATER_DEMON[:1]]), Lever("cards.slay_demon_king.copies", DOWN)]
    match kind, subject:
        case Kind.CLASS, _:
            strong = _weaken_class(HeroClass.of(subject))
            return _reversed(strong) if is_low else strong
        case Kind.RUSH, _:
            return [*_LATER_DEMON, *(_weaken(subject) or _reversed(_EASIER_ANGEL[:1]))]
        case Kind.ENDING, "length":
            return [*_LATER_DEMON, _MORE_CARDS, *_EASIER_ANGEL[:1]]
        case Kind.STALL, _:
            return [*_weaken("meteor")[:3], _MORE_CARDS, Lever("max_rounds", UP)]
        case Kind.FARM, "dying":
            return [Lever("revival.cards", DOWN), Lever("revival.rounds", UP), _MORE_CARDS]
        case Kind.DEAL | Kind.DOMINANT, _ if subject in Card.words() and not aspect:
            return [*_weaken(subject), Lever("setup.cards", UP, is_broad=True)]  # One card matters less among several.
        case Kind.DOMINANT, _ if subject in Skill.words():
            return [*_weaken(subject), Lever("turn.attacks", UP, is_broad=True)]  # So does a skill among more attacks.
        case Kind.DOMINANT, "balrog":
            return [*_weaken(subject), Lever("cards.attack_balrog.faith", DOWN), *_EASIER_ANGEL]
        case Kind.DOMINANT, _:  # A narrow strategy keeps to one ending, and it is not known to which.
            return _weaken(subject) or [each._replace(way=EITHER) for each in (*_LATER_DEMON, *_EASIER_ANGEL)]
        case Kind.FARM, _:
            return _weaken(subject)
        case Kind.DEAD_CONTENT, _:
            return _reversed(_weaken(subject)) if subject not in Monster.words() else _tempt(subject)
        case Kind.ENCOUNTER, _:
            return _better_fight(subject, aspect)
        case Kind.LOOP, "hunt" | "train" | "essence":
            return _CHEAPER_TRAINING
        case Kind.LOOP, _:
            return [_MORE_CARDS, Lever("setup.cards", UP)]
        case Kind.SEAT, _:  # To move first is to strike first, and to be first at the sword.
            return _LATER_DEMON
        case Kind.COLLUSION | Kind.KINGMAKER, _:  # Rivals help each other by trades, by shared loot and by dying.
            return [_FEWER_TRADES, Lever("loot.killer_percent", UP), Lever("corruption.per_kill", DOWN)]
    return []


def _weaken(word: str) -> list[Lever]:
    """The levers that weaken a skill, a card or trading, or what hunting a monster pays."""
    if word in Skill.words():
        own = f"skills.{word}"
        powers = [Lever(f"{own}.{power}", DOWN) for power in _POWERS.get(Skill.of(word), ())]
        return [Lever(f"{own}.cost", UP), Lever(f"{own}.cooldown", UP), *powers]
    if word in Card.words():
        is_demon = side_of(Card.of(word)) == Side.DEMON
        rewards = ("demon", "die_gain", "die_at_least", "draw") if is_demon else ("faith", "draw")
        return [*_HARDER.get(Card.of(word), ()), *(Lever(f"cards.{word}.{reward}", DOWN) for reward in rewards)]
    if word in Monster.words():
        return [Lever(f"monsters.{word}.hp", UP), Lever(f"monsters.{word}.revives_at", UP)]
    return [_FEWER_TRADES] if word == "trade" else []


def _better_fight(monster: str, sign: str | None) -> list[Lever]:
    """A longer fight leaves more room for risk, for a class's skills, for a second hero and for an effect."""
    if sign == "free_death":
        return [Lever("revival.rounds", UP), Lever("revival.hp_percent", DOWN), Lever("terrain.village.heal_own", UP)]
    sooner = [Lever(f"monsters.{monster}.effect_at", DOWN)] if sign == "idle_effect" and monster in _TRIGGERED else []
    return [*sooner, Lever(f"monsters.{monster}.hp", UP)]


def _tempt(monster: str) -> list[Lever]:
    return [Lever(f"monsters.{monster}.hp", DOWN), Lever(f"monsters.{monster}.offerings.circle", UP)]


def _weaken_class(hero_class: HeroClass) -> list[Lever]:
    """The levers that weaken a class: its HP, and the cooldown of its last and greatest skill."""
    greatest = Skill((hero_class + 1) * CLASS_SKILLS - 1)
    return [Lever(f"classes.{hero_class.word}.max_hp", DOWN), Lever(f"skills.{greatest.word}.cooldown", UP)]


def _reversed(given: list[Lever]) -> list[Lever]:
    return [lever._replace(way=-lever.way) for lever in given]
