"""The whole table for a centralised critic: seat 0's `vector` observation, and then all that is hidden but the dice."""

from forgod_core.compiling.compiler import FloatRows, Ints, compiled
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.compiler import entry
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.limits import MAX_CARDS, MAX_PLAYERS
from forgod_env.names import CARD_KINDS
from forgod_env.observations.encoder import Encoder, entry_names
from forgod_env.observations.layout import Place, Vector, floats
from forgod_env.observations.scales import mark, soft
from forgod_env.observations.vector import clear, see


class Secrets(Record):
    hands: Row = floats(MAX_PLAYERS, CARD_KINDS)
    deeds: Row = floats(CARD_KINDS)
    sword: Place = field(Place)
    deck: Row = floats(MAX_CARDS)


class FullState(Record):
    seen: Vector = field(Vector)
    hidden: Secrets = field(Secrets)


_DTYPE = FullState.dtype


@compiled
def see_secrets(out: Secrets, game: GameState, rules: Rules, seat: int) -> None:
    for card in range(CARD_KINDS):
        for places in range(game.players):
            out.hands[places, card] = soft(game.heroes[(seat + places) % game.players].cards[card], 1)
        out.deeds[card] = soft(game.turn.deeds[card], 1)
    mark(out.sword, rules.board, game.sword.tile)
    for place in range(game.deck.left):
        out.deck[place] = (game.deck.cards[place] + 1) / CARD_KINDS


@entry
def fill_full_states(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        clear(out[index])
        state = out[index].view(_DTYPE)[0]
        see(state.seen, games[index], rules[0], seats[index])
        see_secrets(state.hidden, games[index], rules[0], seats[index])


FULL_STATE = Encoder("full_state", (_DTYPE.itemsize // 4,), tuple(entry_names(_DTYPE)), fill_full_states)
