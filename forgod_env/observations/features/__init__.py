"""The `features` observation: as `tactics`, but with the rules, the observer's bans and its goal.

A card or a monster is a row of what it does, and never a place in a list, so a network that reads these rows alike
needs no new weights for new content. Most entries are 0 most of the time, which is what makes such a network fast.
"""

import numpy as np

from forgod_core.compiling.compiler import FloatRows, Ints, compiled
from forgod_core.compiling.records import Many
from forgod_env.engine.actions import ACTIONS, FIRST_MONSTER, Action
from forgod_env.engine.choices import has
from forgod_env.engine.compiler import entry
from forgod_env.engine.heroes import seat_after
from forgod_env.engine.machine import prefetch
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Phase, Question
from forgod_env.names import CARD_KINDS, DIRECTIONS, MONSTERS, SHAPES
from forgod_env.observations.encoder import Encoder, Group, entry_names
from forgod_env.observations.features.cards import see_cards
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
_BYTES = _DTYPE.itemsize

_NAMING = (Action.ATTACK, Action.ARROW, Action.METEOR)
_AT_MONSTERS = (Action.GO_MONSTER, *(verb + FIRST_MONSTER for verb in _NAMING))
_STEPPING, _IN_LINE = (Action.STEP, Action.CHARGE), (Action.SWORD_WAVE, Action.BACKSTAB, Action.SHURIKEN)
#: The first bits, in `_AIMS`, of the rows that are filled only for a legal move.
_STEP, _LINE, _MONSTER = 0, DIRECTIONS, 2 * DIRECTIONS


def _aims() -> Ints:
    aims = np.zeros(ACTIONS, np.int64)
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
    for monster in range(MONSTERS):
        if has(aims, _MONSTER + monster):
            see_monster(out, game, rules, game.to_act, monster)
    for direction in range(DIRECTIONS):
        if has(aims, _STEP + direction):
            see_step(out, game, rules, direction)
        if has(aims, _LINE + direction):
            see_line(out, game, rules, direction)
    if game.prompt.question == Question.LAND:
        see_landings(out, game, rules)
    see_prompt(out, game, rules)


@compiled
def see_features(out: Features, game: GameState, rules: Rules, seat: int) -> None:
    """Fill a `Features` that is all zeros."""
    situation = out.situation
    situation.question[game.prompt.question] = game.prompt.question != Question.NOTHING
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
    for monster in range(MONSTERS):
        see_monster_target(out.monsters[monster], game, rules, seat, monster, damage)
    for shape in range(SHAPES):
        out.shapes[shape].present, out.shapes[shape].owned = 1, soft(game.heroes[seat].offerings[shape], FEW)
    see_cards(out, game, rules, seat)
    see_nearest_monsters(out, game, rules, seat)
    if seat == game.to_act:
        see_aims(out, game, rules)


@entry
def fill_features(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        prefetch(out, index + 2, _BYTES)
        clear(out[index])
        see_features(out[index].view(_DTYPE)[0], games[index], rules[0], seats[index])


_GROUPS = (
    Group.of(_DTYPE, "rivals", (Action.GO_RIVAL, *_NAMING, Action.THROW, Action.TRADE), pooled=True, masked=True),
    Group.of(_DTYPE, "cards", (Action.CARD,), pooled=True, masked=True)._replace(aimed=CARD_KINDS - 1),
    Group.of(_DTYPE, "shapes", (Action.PICK,)),
    Group.of(_DTYPE, "monsters", _AT_MONSTERS),
    Group.of(_DTYPE, "directions", (*_STEPPING, *_IN_LINE)),
    Group.of(_DTYPE, "landings", (Action.LAND,)),
    Group.of(_DTYPE, "terms", (Action.GIVE,)),
)
_NAMES = tuple(entry_names(_DTYPE))
FEATURES = Encoder("features", (len(_NAMES),), _NAMES, fill_features, groups=_GROUPS)
