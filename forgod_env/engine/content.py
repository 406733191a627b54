"""Fills the tables of cards and monsters from a ruleset."""

from collections.abc import Iterable

import numpy as np

from forgod_core.compiling.names import Name
from forgod_env.engine.geometry import tile_numbers
from forgod_env.engine.rules import CardRules, HeroTest, MonsterRules, Rules
from forgod_env.engine.state import NONE, NOWHERE
from forgod_env.limits import MAX_CARD_KINDS, MAX_FIGURE
from forgod_env.names import SKILLS, Ability, HeroClass, Rank, Shape, Side, Site, Skill, Soul, Terrain, Trigger
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.cards import BASIC_ATTACK, CardKeys
from forgod_env.ruleset.monsters import MonsterKeys

#: The keys of a card that go into fields of the same name as they are, and those that take a word of some names.
_FIGURES = [key for key, field in CardKeys.model_fields.items() if field.annotation in (int, bool)]
_WORDS: dict[str, type[Name]] = {
    **dict.fromkeys(("side", "ends"), Side),
    **dict.fromkeys(("leads_in", "trails_in", "other_leads_in"), Rank),
    "when": Trigger,
    "per_offering": Shape,
}


def fill_cards(rules: Rules, ruleset: Ruleset) -> None:
    cards = ruleset.cards.kinds
    rules.card_slots = ruleset.cards.slots
    for slot in range(MAX_CARD_KINDS):
        _fill_card(rules.cards[slot], ruleset, ruleset.cards[slot].sheet if slot in cards else _NO_CARD)
    for trigger in Trigger:
        rules.triggered[trigger] = _bits(card for card in cards if card.sheet.trigger == trigger)
    rules.unheld = _bits(card for card in cards if ruleset.needs_no_card(card))
    rules.saving = _bits(card for card in cards if card.sheet.survives)
    rules.visited_sites = _bits(Site.of(site) for card in cards for site in card.sheet.visits)
    endings = [rules.cards[card] for card in cards if card.sheet.ends == Side.ANGEL.word]
    rules.ending_faith = min((it.needs_faith for it in endings if it.when == Trigger.PLAYED), default=MAX_FIGURE)
    rules.ending_monster = max((it.monster for it in endings if it.when == Trigger.KILL_MONSTER), default=NONE)


def fill_monsters(rules: Rules, ruleset: Ruleset) -> None:
    layout, monsters = ruleset.board.layout, ruleset.monsters.kinds
    rules.monster_slots = ruleset.monsters.slots
    rules.quenchers = _bits(each for each in monsters if each.sheet.can(Ability.QUENCH) and each in layout.lairs)
    for monster in monsters:
        compiled = rules.monsters[monster]
        _fill_monster(compiled, monster.sheet)
        compiled.lair = tile_numbers(layout)[layout.lairs[monster]] if monster in layout.lairs else NOWHERE
        numbered = [tile for tile in rules.board.neighbour[compiled.lair] if rules.board.terrain[tile] >= Terrain.PLAIN]
        compiled.numbered[: len(numbered)] = numbered
        compiled.numbered_count = len(numbered)


_NO_CARD = CardKeys.model_construct(side=Side.ANGEL.word, copies=0)


def _fill_card(compiled: CardRules, ruleset: Ruleset, given: CardKeys) -> None:
    for key in set(_FIGURES) & set(CardRules.dtype.names or ()):
        setattr(compiled, key, getattr(given, key))
    for key, names in _WORDS.items():
        setattr(compiled, key, _number(names, getattr(given, key)))
    _fill_test(compiled.hero, given.hero_is, given.hero_class, given.at, given.needs_sword)
    _fill_test(compiled.other, given.other_is, given.other_class, given.other_at, given.other_sword)
    compiled.visits = _bits(map(Site.of, given.visits))
    compiled.monster = ruleset.monsters.by_word.get(given.monster, NONE)
    if given.has("using"):
        compiled.weapons = 1 << (SKILLS if given.using == BASIC_ATTACK else Skill.of(given.using))
    if isinstance(given.offerings, int):
        compiled.any_offerings = given.offerings
    else:
        compiled.offerings[:] = given.offerings.values()
    compiled.gains[:] = given.gains.values()


def _fill_test(test: HeroTest, soul: str, hero_class: str, site: str, sword: bool) -> None:
    test.soul, test.hero_class = _number(Soul, soul), _number(HeroClass, hero_class)
    test.site, test.sword = _number(Site, site), sword


def _fill_monster(compiled: MonsterRules, given: MonsterKeys) -> None:
    compiled.hp, compiled.revives_at, compiled.overheals = given.hp, given.revives_at, given.overheal
    compiled.dice[np.array(given.dice) - 1] = 1
    compiled.offerings[:] = given.offerings.values()
    compiled.able = _bits(ability for ability, _ in given.uses())
    for ability, use in given.uses():
        row = compiled.abilities[ability]
        row.occasion, row.threshold = use.occasion, given.threshold(use)
        row.amount = given.heal_multiplier if ability == Ability.REGENERATE else getattr(use, "amount", 0)


def _number(names: type[Name], word: str) -> int:
    return names.of(word) if word in names.words() else NONE


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))
