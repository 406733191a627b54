"""The `features` observation: as `tactics`, but with the rules, the observer's bans and its goal.

A card or a monster is a row of what it does, and never a place in a list, so a network that reads these rows alike
needs no new weights for new content. Most entries are 0 most of the time, which is what makes such a network fast.
"""

from typing import Any

import numpy as np

from forgod_core.compiling.compiler import FloatRows, Floats, Ints, compiled
from forgod_core.compiling.records import Many
from forgod_env.engine.actions import ACTIONS, ALL_ACTIONS, ARGUMENT, FIRST_MONSTER, MOVE, NAMING, VERB, Action
from forgod_env.engine.choices import has
from forgod_env.engine.compiler import entry
from forgod_env.engine.heroes import seat_after
from forgod_env.engine.machine import prefetch
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import QUESTIONS, GameState, Phase, Question
from forgod_env.limits import MAX_MONSTERS
from forgod_env.names import CARD_KINDS, DIRECTIONS, MONSTERS, SHAPES
from forgod_env.observations.encoder import Encoder, Group, entry_names
from forgod_env.observations.features.cards import card_goal, card_row, see_cards
from forgod_env.observations.features.changes import see_changes
from forgod_env.observations.features.damage import damage_of
from forgod_env.observations.features.figures import see_monster, see_monster_target, see_nearest_monsters, see_rival
from forgod_env.observations.features.layout import Features
from forgod_env.observations.features.places import see_landings, see_line, see_step
from forgod_env.observations.features.situation import (
    see_body,
    see_clock,
    see_goal,
    see_landmarks,
    see_prompt,
    see_turn,
)
from forgod_env.observations.scales import FEW, soft
from forgod_env.observations.vector import clear

_DTYPE = Features.dtype


_AT_MONSTERS = (Action.GO_MONSTER, *(verb + FIRST_MONSTER for verb in NAMING))
_STEPPING, _IN_LINE = (Action.STEP, Action.CHARGE), (Action.SWORD_WAVE, Action.BACKSTAB, Action.SHURIKEN)
#: The first bits, in `_AIMS`, of the rows that are filled only for a legal move.
_STEP, _LINE, _MONSTER = 0, DIRECTIONS, 2 * DIRECTIONS


_AT_MORE_MONSTERS = tuple(
    (int(MOVE[verb, first + monster]), monster)
    for verb, first in {Action.GO_MONSTER: 0, **dict.fromkeys(NAMING, FIRST_MONSTER)}.items()
    for monster in range(MONSTERS, MAX_MONSTERS)
)
_AT_MORE_CARDS = tuple(
    (action, card_row(int(ARGUMENT[action])))
    for action in range(ACTIONS, ALL_ACTIONS)
    if VERB[action] in (Action.CARD, Action.DISCARD)
)


def _aims() -> Ints:
    aims = np.zeros(ALL_ACTIONS, np.int64)
    for action, monster in _AT_MORE_MONSTERS:
        aims[action] = 1 << _MONSTER + monster
    for verbs, first, rows in (
        (_STEPPING, _STEP, DIRECTIONS),
        (_IN_LINE, _LINE, DIRECTIONS),
        (_AT_MONSTERS, _MONSTER, MONSTERS),
    ):
        for verb in verbs:
            aims[verb : verb + rows] = 1 << first + np.arange(rows)
    return aims


_AIMS = _aims()


@compiled
def see_aims(out: Features, game: GameState, rules: Rules) -> None:
    """The rows that the legal moves are aimed at."""
    aims = 0
    for index in range(game.legal_count):
        aims |= _AIMS[game.legal[index]]
    for monster in range(rules.monster_slots):
        if has(aims, _MONSTER + monster):
            see_monster(out, game, rules, game.to_act, monster)
    goal = card_goal(game, rules, game.to_act)
    for direction in range(DIRECTIONS):
        if has(aims, _STEP + direction):
            see_step(out, game, rules, direction, goal)
        if has(aims, _LINE + direction):
            see_line(out, game, rules, direction)
    if game.prompt.question == Question.LAND:
        see_landings(out, game, rules)
    see_prompt(out, game, rules)


@compiled
def see_features(out: Features, game: GameState, rules: Rules, seat: int) -> None:
    """Fill a `Features` that is all zeros."""
    situation = out.situation
    # No question is shown as all zeros, which leaves the first entry for a discard.
    situation.question[game.prompt.question % QUESTIONS] = game.prompt.question != Question.NOTHING
    see_changes(situation.changes, rules)
    if game.phase == Phase.SETUP:
        return
    see_goal(out, game, seat)
    see_clock(situation, game, rules)
    see_body(situation, game, rules, seat)
    see_turn(situation, game, rules, seat)
    see_landmarks(situation, game, rules, seat)
    damage = damage_of(game, rules, seat)
    for rival in range(game.players - 1):
        see_rival(out.rivals[rival], game, rules, seat, seat_after(game, seat, rival + 1), damage)
    for monster in range(rules.monster_slots):
        see_monster_target(out.monsters[monster], game, rules, seat, monster, damage)
    for shape in range(SHAPES):
        out.shapes[shape].present, out.shapes[shape].owned = 1, soft(game.heroes[seat].offerings[shape], FEW)
    see_cards(out, game, rules, seat)
    see_nearest_monsters(out, game, rules, seat)
    if seat == game.to_act:
        see_aims(out, game, rules)


_ALL_NAMES = tuple(entry_names(_DTYPE))
_ALL_GROUPS = (
    Group.of(_DTYPE, "rivals", (Action.GO_RIVAL, *NAMING, Action.THROW, Action.TRADE), pooled=True, masked=True),
    Group.of(_DTYPE, "cards", (Action.CARD,), pooled=True, masked=True)._replace(
        aimed=CARD_KINDS - 1, extras=_AT_MORE_CARDS
    ),
    Group.of(_DTYPE, "shapes", (Action.PICK,)),
    Group.of(_DTYPE, "monsters", _AT_MONSTERS)._replace(aimed=MONSTERS, extras=_AT_MORE_MONSTERS),
    Group.of(_DTYPE, "directions", (*_STEPPING, *_IN_LINE)),
    Group.of(_DTYPE, "landings", (Action.LAND,)),
    Group.of(_DTYPE, "terms", (Action.GIVE,)),
)


def _as_written() -> tuple[tuple[Group, ...], Ints]:
    """The groups without the rows that the game as written lacks, and the places of the entries that are left."""
    groups, kept = [], list(range(_ALL_GROUPS[0].start))
    for group in _ALL_GROUPS:
        rows = {"cards": CARD_KINDS, "monsters": MONSTERS}.get(group.name, group.rows)
        groups.append(group._replace(start=len(kept), rows=rows, extras=()))
        kept += range(group.start, group.start + rows * group.width)
    return tuple(groups), np.array(kept)


_GROUPS, _KEPT = _as_written()
#: Each stretch of kept entries: where it starts in the extended form, where in the other, and its length.
_STRETCHES = np.array(
    [(_KEPT[run[0]], run[0], len(run)) for run in np.split(range(len(_KEPT)), np.flatnonzero(np.diff(_KEPT) > 1) + 1)]
)


@entry
def fill_rows(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows, spare: Floats) -> None:
    """Rows that are shorter than the extended form go by way of `spare`, which has its length."""
    for index in range(len(games)):
        prefetch(out, index + 2, 4 * out.shape[1])
        whole = out[index] if out.shape[1] == len(spare) else spare
        clear(whole)
        see_features(whole.view(_DTYPE)[0], games[index], rules[0], seats[index])
        for stretch in range(0 if out.shape[1] == len(spare) else len(_STRETCHES)):
            source, row = spare[_STRETCHES[stretch, 0] :], out[index, _STRETCHES[stretch, 1] :]
            for place in range(_STRETCHES[stretch, 2]):
                row[place] = source[place]


def fill_features(games: Any, rules: Any, seats: Ints, out: FloatRows) -> None:
    fill_rows(games, rules, seats, out, np.empty(len(_ALL_NAMES), np.float32))


FEATURES = Encoder(
    "features",
    (len(_KEPT),),
    tuple(_ALL_NAMES[place] for place in _KEPT),
    fill_features,
    groups=_GROUPS,
    extended=Encoder("features", (len(_ALL_NAMES),), _ALL_NAMES, fill_features, groups=_ALL_GROUPS),
)
