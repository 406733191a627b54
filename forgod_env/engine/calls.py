"""The engine's entry points for one game. Each takes its records as arrays of one, which Numba unpacks fastest."""

from forgod_core.compiling.compiler import Mask, Seed
from forgod_core.compiling.records import Many
from forgod_env.engine.choices import is_legal
from forgod_env.engine.compiler import entry
from forgod_env.engine.events import Log
from forgod_env.engine.flow import play
from forgod_env.engine.legal import write_mask
from forgod_env.engine.rules import Rules
from forgod_env.engine.secrets import conceal, imagine
from forgod_env.engine.state import NONE, GameState

REFUSED = -2

#: The log of whoever wants no events. It is never written, so threads may share it.
SILENT = Log.zeros()


@entry
def try_play(game: Many[GameState], rules: Many[Rules], log: Many[Log], action: int) -> int:
    """Play the action, or with `NONE` run on to the first decision. Gives the seat to act, `NONE` or `REFUSED`."""
    if action != NONE and not is_legal(game[0], action):
        return REFUSED
    play(game[0], rules[0], log[0], action)
    return int(game[0].to_act)


@entry
def fill_mask(game: Many[GameState], seat: int, mask: Mask) -> None:
    write_mask(game[0], seat, mask)


@entry
def conceal_from(game: Many[GameState], seat: int) -> None:
    conceal(game[0], seat)


@entry
def imagine_for(game: Many[GameState], rules: Many[Rules], seat: int, seed: Seed) -> None:
    imagine(game[0], rules[0], seat, seed)
