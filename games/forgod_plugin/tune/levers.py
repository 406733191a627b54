"""For each fault, the keys that may cure it and which way to move them. The search finds out whether they do."""

from forgod_env.engine.deck import side_of
from forgod_env.names import CLASS_SKILLS, Card, HeroClass, Monster, Side, Skill
from forgod_eval.audit.document import Kind
from forgod_eval.levers import DOWN, UP, Lever

#: What a skill has beyond its cost and its cooldown. More of each makes it stronger.
_POWERS = {
    Skill.SWORD_WAVE: ("range",),
    Skill.SHURIKEN: ("far_multiplier",),
    Skill.ARROW: ("range",),
    Skill.METEOR: ("range", "enhanced_multiplier"),
}
_LATER_DEMON = [Lever("truce.rounds", UP), Lever("sword.min_distance", UP)]
_EASIER_ANGEL = [Lever("cards.slay_demon_king.needs_faith", DOWN), Lever("victory.demon_king_needs_card", DOWN)]
_MORE_CARDS = Lever("deck.draw_every", UP)
_CHEAPER_TRAINING = [Lever("training.cost_per_level", DOWN), Lever("training.gain", UP)]
#: What makes a card's deed harder.
_HARDER = {
    Card.SLAY_DEMON_KING: [Lever("cards.slay_demon_king.needs_faith", UP)],
    Card.SLAY_BALROG: [Lever("monsters.balrog.hp", UP)],
}


def levers(kind: str, subject: str, aspect: str | None, *, is_low: bool) -> list[Lever]:
    """`is_low` tells a class that is too weak from one that is too strong. Some faults have no levers."""
    match kind, subject:
        case Kind.CLASS, _:
            strong = _weaken_class(HeroClass.of(subject))
            return _reversed(strong) if is_low else strong
        case Kind.RUSH, _:
            return [*_LATER_DEMON, *(_weaken(subject) or _reversed(_EASIER_ANGEL[:1]))]
        case Kind.ENDING, "length":
            return [*_LATER_DEMON, _MORE_CARDS, *_EASIER_ANGEL[:1]]
        case (Kind.ENDING, "angel") | (Kind.DOMINANT | Kind.DEAL, "demon" | "demon_runner" | "rusher" | "sniper"):
            return [*_LATER_DEMON, *_EASIER_ANGEL]
        case (Kind.ENDING, "demon") | (Kind.DOMINANT | Kind.DEAL, "angel" | "angel_runner" | "pilgrim" | "guardian"):
            return [*_reversed([*_EASIER_ANGEL, *_LATER_DEMON[:1]]), Lever("cards.slay_demon_king.copies", DOWN)]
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
        case Kind.DOMINANT | Kind.FARM, _:
            return _weaken(subject)
        case Kind.DEAD_CONTENT, _:
            return _reversed(_weaken(subject)) if subject not in Monster.words() else _tempt(subject)
        case Kind.ENCOUNTER, _ if aspect == "attrition":
            return [Lever(f"monsters.{subject}.hp", UP)]
        case Kind.LOOP, "train" | "essence":
            return _CHEAPER_TRAINING
        case Kind.LOOP, "hand":
            return [_MORE_CARDS, Lever("setup.cards", UP)]
    return []


def _weaken(word: str) -> list[Lever]:
    """The levers that weaken a skill or a card, or what hunting a monster pays."""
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
    return []


def _tempt(monster: str) -> list[Lever]:
    return [Lever(f"monsters.{monster}.hp", DOWN), Lever(f"monsters.{monster}.offerings.circle", UP)]


def _weaken_class(hero_class: HeroClass) -> list[Lever]:
    """The levers that weaken a class: its HP, and the cooldown of its last and greatest skill."""
    greatest = Skill((hero_class + 1) * CLASS_SKILLS - 1)
    return [Lever(f"classes.{hero_class.word}.max_hp", DOWN), Lever(f"skills.{greatest.word}.cooldown", UP)]


def _reversed(given: list[Lever]) -> list[Lever]:
    return [lever._replace(way=-lever.way) for lever in given]
