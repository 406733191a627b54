"""The whole table for a centralised critic: seat 0's `vector` observation, and then all that is hidden but the dice."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.compiling.compiler import FloatRows, Ints, compiled
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.compiler import entry
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.limits import MAX_CARD_KINDS, MAX_CARDS, MAX_PLAYERS
from forgod_env.names import CARD_KINDS
from forgod_env.observations.encoder import Encoder, entry_names, with_tail
from forgod_env.observations.layout import Place, Vector, floats
from forgod_env.observations.scales import mark, soft
from forgod_env.observations.vector import MORE, clear, see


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
        out.deck[place] = (game.deck.cards[place] + 1) / max(CARD_KINDS, rules.card_slots)


@entry
def fill_full_states(games: Many[GameState], rules: Many[Rules], seats: Ints, out: FloatRows) -> None:
    for index in range(len(games)):
        clear(out[index])
        state = out[index].view(_DTYPE)[0]
        see(state.seen, games[index], rules[0], seats[index])
        see_secrets(state.hidden, games[index], rules[0], seats[index])


class MoreSecrets(Record):
    hands: Row = floats(MAX_PLAYERS, MAX_CARD_KINDS - CARD_KINDS)
    deeds: Row = floats(MAX_CARD_KINDS - CARD_KINDS)


def fill_more_states(games: Any, rules: Any, seats: NDArray[np.int64], out: NDArray[np.float32]) -> None:
    players, places = games["players"][:, None], np.arange(MAX_PLAYERS)
    hands = games["heroes"]["cards"][np.arange(len(games))[:, None], (seats[:, None] + places) % players, CARD_KINDS:]
    hands = (hands * (places < players)[..., None]).reshape(len(games), MAX_PLAYERS * hands.shape[2])
    copies = np.hstack([hands, games["turn"]["deeds"][:, CARD_KINDS:]])
    out[:] = np.hstack([MORE.encode(games, rules, seats), copies / (copies + 1.0)])


_NAMES = tuple(entry_names(_DTYPE))
_MORE_NAMES = (*_NAMES, *MORE.names, *entry_names(MoreSecrets.dtype, "more.hidden"))
FULL_STATE = with_tail(
    Encoder("full_state", (len(_NAMES),), _NAMES, fill_full_states), (len(_MORE_NAMES),), _MORE_NAMES, fill_more_states
)
