"""The `tactics` observation: the observer's situation, and a row for each thing that its moves can be aimed at.

It has no coordinates. It gives ways in turns and hit points in blows, so a small network need not work those out, and
what the network learns holds on another map and with other numbers. Like `vector`, it reads only the observer's own
hand and deeds, and a sword that the observer knows.
"""

from forgod_core.compiling.compiler import FloatRows, Ints, compiled
from forgod_core.compiling.records import Many
from forgod_env.engine.actions import FIRST_MONSTER, NAMING, Action
from forgod_env.engine.compiler import entry
from forgod_env.engine.heroes import is_alive, seat_after
from forgod_env.engine.machine import prefetch
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState, Phase, Question
from forgod_env.names import DIRECTIONS, MONSTERS
from forgod_env.observations.encoder import Encoder, Group, entry_names
from forgod_env.observations.tactics.aims import see_direction, see_landings, see_quarry, see_rival
from forgod_env.observations.tactics.layout import Tactics
from forgod_env.observations.tactics.situation import see_situation
from forgod_env.observations.vector import clear, see_prompt

_DTYPE = Tactics.dtype
_BYTES = _DTYPE.itemsize


@compiled
def see_tactics(out: Tactics, game: GameState, rules: Rules, seat: int) -> None:
    """Fill a `Tactics` that is all zeros."""
    see_prompt(out.situation.prompt, game, rules)
    if game.phase == Phase.SETUP:
        return
    see_situation(out.situation, game, rules, seat)
    for rival in range(game.players - 1):
        see_rival(out.rivals[rival], game, rules, seat, seat_after(game, seat, rival + 1))
    for monster in range(MONSTERS):
        see_quarry(out.monsters[monster], game, rules, seat, monster)
    if seat != game.seat or not is_alive(game.heroes[seat]):
        return
    for direction in range(DIRECTIONS if game.prompt.question == Question.NOTHING else 0):
        see_direction(out, game, rules, direction)
    if game.prompt.question == Question.LAND:
        see_landings(out, game, rules)


@entry
def fill_tactics(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        prefetch(out, index + 2, _BYTES)
        clear(out[index])
        see_tactics(out[index].view(_DTYPE)[0], games[index], rules[0], seats[index])


_GROUPS = (
    Group.of(_DTYPE, "rivals", (Action.GO_RIVAL, *NAMING, Action.THROW, Action.TRADE), pooled=True),
    Group.of(_DTYPE, "monsters", (Action.GO_MONSTER, *(verb + FIRST_MONSTER for verb in NAMING))),
    Group.of(_DTYPE, "directions", (Action.STEP, Action.CHARGE, Action.SWORD_WAVE, Action.BACKSTAB, Action.SHURIKEN)),
    Group.of(_DTYPE, "landings", (Action.LAND,)),
)
_NAMES = tuple(entry_names(_DTYPE))
TACTICS = Encoder("tactics", (len(_NAMES),), _NAMES, fill_tactics, groups=_GROUPS)
