"""Random cards and monsters to train on, drawn from the whole vocabulary, with the rules on hands and death."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS, MONSTER_DICE
from forgod_env.names import Ability, HeroClass, Occasion, Rank, Shape, Side, Site, Soul, Terrain, Trigger
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_env.ruleset.cards import BASIC_ATTACK, TRIGGERS_FOR
from forgod_env.ruleset.content import ANY, REMOVED
from forgod_env.ruleset.monsters import ON_A_SUM
from forgod_plugin.train.randomization import fit_deck

Keys = dict[str, Any]

#: How often each trigger is drawn.
_TRIGGERS = dict.fromkeys(Trigger, 1) | {Trigger.PLAYED: 10, Trigger.HIT_HERO: 4, Trigger.KILL_HERO: 3}
_GROUND = [site.word for site in Site if site not in (Site.MOUNTAIN, Site.LAKE, Site.PLAIN)]
_VILLAGES = [Site.WARRIOR_VILLAGE.word, Site.ROGUE_VILLAGE.word, Site.MAGE_VILLAGE.word]

#: Keys of a card, each with the values that it may be given.
_CONDITIONS: dict[str, Sequence[Any]] = {
    "hero_is": Soul.words(),
    "hero_class": HeroClass.words(),
    "at": _GROUND,
    "needs_faith": range(1, 6),
    "needs_demon": range(1, 6),
    "needs_die": range(1, 4),
    "needs_level": range(3, 9),
    "needs_round": range(3, 20),
    "needs_sword": [True],
    "hp_at_most": range(5, 16),
    "leads_in": Rank.words(),
    "trails_in": Rank.words(),
}
_OF_OTHERS: dict[str, Sequence[Any]] = {
    "other_is": Soul.words(),
    "other_class": HeroClass.words(),
    "other_at": _GROUND,
    "other_traded": [True],
    "other_sword": [True],
    "other_leads_in": Rank.words(),
    "using": [BASIC_ATTACK, "sword_wave", "shuriken", "arrow", "meteor"],
}
_COSTS: dict[str, Sequence[Any]] = {
    "offerings": [1, 2, {"circle": 1, "square": 1}, {"triangle": 2}],
    "per_offering": Shape.words(),
    "pay_essence": range(2, 12),
    "pay_hp": range(3, 16),
    "pay_faith": range(1, 3),
    "pay_demon": range(1, 3),
}
_EXTRAS: dict[str, Sequence[Any]] = {
    "die_gain": range(1, 3),
    "die_at_least": range(1, 4),
    "essence": range(3, 15),
    "heal": range(5, 25),
    "movement": range(3, 10),
    "gains": [{shape: 1} for shape in Shape.words()],
    "turns_holy": [True],
    "survives": [True],
}
#: Other rules, each with its values.
_RULES: dict[str, Sequence[Keys]] = {
    "setup": [{"cards": dealt, "keep": kept} for dealt, kept in ((2, 1), (3, 1), (3, 2), (5, 3))],
    "deck": [*({"hand_limit": limit} for limit in range(1, 6)), *({"last_draw_every": n} for n in (2, 3, 5))],
    "death": [{"essence_percent": 50}, {"faith": 1, "demon": 1}, {"cards": 1}],
}


def random_content(base: Ruleset, rng: np.random.Generator) -> Ruleset:
    """The ruleset with some cards added, and perhaps a monster, other abilities, strengths and rules on hands."""
    data = base.to_dict()
    room = MAX_CARD_KINDS - len(base.cards.kinds)
    for number in range(min(room, int(rng.integers(1, 9)))):
        data["cards"].setdefault(f"random_card_{number}", random_card(base, rng))
    fit_deck(data)
    for word, _ in base.monsters:
        if rng.random() < 0.15:
            data["monsters"][word]["abilities"] = dict.fromkeys(Ability.words(), REMOVED) | random_abilities(rng)
    plains = [spot for spot, terrain in base.board.layout.terrain.items() if terrain == Terrain.PLAIN]
    if len(base.monsters.kinds) < MAX_MONSTERS and len(plains) > MAX_PLAYERS and rng.random() < 0.5:
        data["monsters"].setdefault("random_monster", random_monster(rng) | {"at": list(_one(plains, rng))})
    for section, choices in _RULES.items():
        data[section] |= _one(choices, rng) if rng.random() < 0.25 else {}
    for skill in data["skills"].values():
        skill |= {"strength": _one((50, 75, 150, 200), rng)} if "strength" in skill and rng.random() < 0.1 else {}
    return load_ruleset(data)


def random_card(base: Ruleset, rng: np.random.Generator) -> Keys:
    trigger = Trigger(rng.choice(list(_TRIGGERS), p=np.array(list(_TRIGGERS.values())) / sum(_TRIGGERS.values())))
    side, is_played = _one(Side.words(), rng), trigger == Trigger.PLAYED
    card = {"side": side, "when": trigger.word, "copies": _one((1, 2, 2, 3, 4), rng), "draw": _one((0, 1, 1, 2), rng)}
    card["faith" if side == Side.ANGEL.word else "demon"] = _one((1, 2, 2, 3, 3, 4, 6, 12), rng)
    if is_played and rng.random() < 0.3:
        sites = _VILLAGES if rng.random() < 0.4 else {_one(_GROUND, rng) for _ in range(rng.integers(1, 4))}
        card["visits"] = sorted(sites)
    elif is_played and rng.random() < 0.5:
        card["at"] = _one(_GROUND, rng)
    others = _OF_OTHERS | {"monster": [ANY, *base.monsters.by_word]}
    is_bare = is_played and not card.keys() & {"visits", "at"}
    for options, share in ((_CONDITIONS, 1 if is_bare else 0.25), (others, 0.7), (_COSTS, 0.25), (_EXTRAS, 0.3)):
        keys = [key for key in options if trigger in TRIGGERS_FOR.get(key, Trigger)]
        if keys and rng.random() < share:
            key = _one(keys, rng)
            card[key] = _one(options[key], rng)
    return card


def random_monster(rng: np.random.Generator) -> Keys:
    dice = sorted((1 + rng.permutation(MONSTER_DICE)[: rng.integers(2, 5)]).tolist())
    return {
        "hp": _one(range(15, 70), rng),
        "dice": dice,
        "offerings": {shape: _one(range(4), rng) for shape in Shape.words()},
        "revives_at": sum(dice) + 1,
        "abilities": random_abilities(rng),
    }


def random_abilities(rng: np.random.Generator) -> Keys:
    abilities = [_one(list(Ability), rng) for _ in range(rng.integers(1, 3))]
    return {ability.word: _use(ability, rng) for ability in abilities}


def _use(ability: Ability, rng: np.random.Generator) -> Keys:
    if ability == Ability.QUENCH:
        return {}
    occasion = _one(list(Occasion), rng)
    amounts = {Ability.HEAL: range(3, 20), Ability.RAGE: range(2, 9), Ability.DRAIN: range(2, 12)}
    amounts |= dict.fromkeys((Ability.ROB, Ability.CORRUPT), range(1, 3))
    use = {"when": occasion.word, "sum": _one(range(5, 16), rng) if occasion in ON_A_SUM else None}
    return use | ({"amount": _one(amounts[ability], rng)} if ability in amounts else {})


def _one(choices: Sequence[Any], rng: np.random.Generator) -> Any:
    return choices[int(rng.integers(len(choices)))]
