"""Each thing that there is to draw, followed through the moments of a game. Names are words of the notation.

Every figure is read from the engine or worked out by it, so whatever draws them needs no rules. Only changes are
kept, which makes a whole game small, and quick to read.
"""

from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.records import copy_records
from forgod_env.engine.calls import conceal_from
from forgod_env.engine.endings import score
from forgod_env.engine.heroes import level, max_hp, stat
from forgod_env.engine.rules import Board, Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Hero, Phase
from forgod_env.engine.tables import compile_rules
from forgod_env.engine.targets import is_truce
from forgod_env.names import CLASS_SKILLS, HeroClass, Side, Site, Skill, Stat
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.board import Hex
from forgod_env.scenario.saving import word_of

#: The seats that look on together, and see only what all of them know. With none, nothing is hidden.
Audience = Sequence[int]

_SKILLS = Skill.words()
#: What a hero of each class has readied.
READIED = (Skill.POWER_STRIKE.word, Skill.POISON.word, Skill.ENHANCE.word)
#: Each condition's word, by the field of `Hero` that holds it.
_CONDITIONS = {"stance": "iron_stance", "stealthed": "stealth", "bound": "bound", "knows_sword": "knows_sword"}


class Track(NamedTuple):
    """A value from each of these moments on. The first is 0."""

    moments: list[int]
    values: list[Any]


class Tracks(NamedTuple):
    table: dict[str, Track]
    heroes: list[dict[str, Track]]


def shares_secrets(seat: int, audience: Audience) -> bool:
    return all(onlooker == seat for onlooker in audience)


def spots(board: Board) -> list[Hex | None]:
    """The address of each of the engine's tiles."""
    addresses: list[Hex | None] = list(zip(board.q.tolist(), board.r.tolist(), strict=True))
    addresses[NOWHERE] = None
    return addresses


def tracks_of(states: NDArray[Any], ruleset: Ruleset, audience: Audience) -> Tracks:
    """`states` has a `GameState` for each moment. `scene.py` says what each track means."""
    views = copy_records(states) if audience else states
    for seat in audience:
        for moment in range(len(views)):
            conceal_from(views[moment : moment + 1], seat)
    places, players = spots(compile_rules(ruleset)[0].board), int(views["players"][0])
    heroes = [_hero(views, ruleset, places, seat, shares_secrets(seat, audience)) for seat in range(players)]
    return Tracks(_table(views, ruleset, places, players), heroes)


def _table(views: NDArray[Any], ruleset: Ruleset, places: list[Hex | None], players: int) -> dict[str, Track]:
    sword, deck, dealt = views["sword"], views["deck"], views["phase"] != Phase.SETUP
    rules, omens = compile_rules(ruleset)[0], ("round_number", "meteor_barred_round", "immune_round")
    return {
        "round": _track(views["round_number"]),
        "order": _track(views["order"][:, :players], tuple),
        "turn": _track(np.where(views["to_act"] == NONE, NONE, views["seat"]), _seat),
        "to_act": _track(views["to_act"], _seat),
        "walking_over": _track(views["turn"]["acted"] & (not rules.move_after_acting)),
        "monster_hp": _track(views["monster_hp"][:, list(ruleset.monsters.kinds)], tuple),
        "sword": _track(sword["tile"], places.__getitem__),
        "sword_holder": _track(sword["holder"], _seat),
        "sword_seen_by": _track(sword["public"][:, None] | views["heroes"]["knows_sword"][:, :players], _flagged),
        "deck": _track(deck["left"]),
        "discards": _track((deck["discards"] + deck["completed"]) * dealt[:, None], partial(_cards, ruleset)),
        "effects": _worked_out(partial(_effects, rules=rules, ruleset=ruleset), views, *omens),
        "ending": _track(views["ending"], partial(word_of, Side)),
        "winners": _track(views["winners"], _flagged),
    }


def _hero(
    views: NDArray[Any], ruleset: Ruleset, places: list[Hex | None], seat: int, shows_hand: bool
) -> dict[str, Track]:
    hero, rules = views["heroes"][:, seat], compile_rules(ruleset)[0]
    build = "hero_class", "dice", "corruption", "corruption_on"
    changes, builds = _worked_out(partial(_build, rules=rules), hero, *build)
    waits = (hero["ready_round"] - views["round_number"][:, None]).clip(min=0)
    flags = hero["hero_class"], hero["readied"], *(hero[field] for field in _CONDITIONS)
    return {
        **{name: _track(hero[name]) for name in ("movement", "hp", "corruption", "essence", "faith", "demon")},
        **{name: _track(hero[name], places.__getitem__) for name in ("clone", "corpse")},
        **{name: _track(hero[name], tuple) for name in ("offerings", "hand_size")},
        **{name: Track(changes, [each[name] for each in builds]) for name in builds[0]},
        "at": _track(hero["tile"], places.__getitem__),
        "hand": _track(hero["cards"], partial(_cards, ruleset)) if shows_hand else Track([0], [None]),
        "hero_class": _track(hero["hero_class"], partial(word_of, HeroClass)),
        "corruption_on": _track(hero["corruption_on"], partial(word_of, Stat)),
        "angel_score": _worked_out(partial(score, ending=Side.ANGEL), hero, "faith", "demon"),
        "cooldowns": _track(np.column_stack([hero["hero_class"], waits]), _cooldowns),
        "conditions": _track(np.column_stack(flags), _conditions),
        "traded": _track(hero["traded"], _flagged),
        "visited": _track(hero["visited"], lambda sites: tuple(site.word for site in Site if sites >> site & 1)),
        "traps": _track(hero["traps"], lambda tiles: tuple(places[tile] for tile in tiles if tile != NOWHERE)),
        "revives": _track(hero["revival_round"], lambda number: number or None),
    }


def _changes(column: NDArray[Any]) -> NDArray[np.intp]:
    differs = np.ones(len(column), np.bool_)
    unequal = column[1:] != column[:-1]
    differs[1:] = unequal if column.ndim == 1 else unequal.any(axis=1)
    return differs.nonzero()[0]


def _track(column: NDArray[Any], read: Callable[[Any], object] | None = None) -> Track:
    moments = _changes(column)
    values = column[moments].tolist()
    return Track(moments.tolist(), list(map(read, values)) if read else values)


def _worked_out(work: Callable[[Any], object], records: NDArray[Any], *fields: str) -> Track:
    """Asks `work` only where one of the fields changes, and gives it only those: NumPy's records are slow to read."""
    columns = {field: records[field] for field in fields}
    moments = _changes(np.column_stack([column.reshape(len(records), -1) for column in columns.values()])).tolist()
    parts = (SimpleNamespace(**{field: column[moment] for field, column in columns.items()}) for moment in moments)
    return Track(moments, list(map(work, parts)))


def _build(hero: Hero, rules: Rules) -> dict[str, object]:
    return {
        "dice": tuple(map(tuple, hero.dice.tolist())),
        "stats": tuple(stat(hero, which) for which in range(len(Stat))),
        "level": level(hero),
        "max_hp": max_hp(hero, rules) if hero.dice[0, 0] else 0,  # It has no dice before the deal.
    }


def _effects(state: GameState, rules: Rules, ruleset: Ruleset) -> tuple[str, ...]:
    now = state.round_number
    effects = {
        "truce": is_truce(state, rules),
        "meteor_barred": state.meteor_barred_round == now,
        **{f"{monster.word}_immune": state.immune_round[monster] == now for monster in ruleset.monsters.kinds},
    }
    return tuple(name for name, holds in effects.items() if holds and now > 0)


def _cooldowns(row: list[int]) -> tuple[tuple[str, int], ...]:
    hero_class, *waits = row
    return () if hero_class == NONE else tuple(zip(_SKILLS[hero_class * CLASS_SKILLS :], waits, strict=False))


def _conditions(row: list[int]) -> tuple[str, ...]:
    hero_class, *flags = row
    return tuple(name for name, holds in zip((READIED[hero_class], *_CONDITIONS.values()), flags, strict=True) if holds)


def _seat(seat: int) -> int | None:
    return None if seat == NONE else seat


def _flagged(flags: list[int]) -> tuple[int, ...]:
    return tuple(seat for seat, flag in enumerate(flags) if flag)


def _cards(ruleset: Ruleset, counts: list[int]) -> tuple[str, ...]:
    return tuple(card.word for card in ruleset.cards.kinds for _ in range(counts[card]))
