"""Plays games on until they are over, or a seat outside the loop is to act."""

from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from forgod_agents.loop.players import Player, Scratch, choose_move
from forgod_core.compiling.chance import mix
from forgod_core.compiling.compiler import Flags, Floats, Ints, Masks, compiled, inlined
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.choices import is_legal
from forgod_env.engine.chronicle import Chronicle, note_choice, note_events
from forgod_env.engine.compiler import entry
from forgod_env.engine.endings import is_over, win_share
from forgod_env.engine.events import Log
from forgod_env.engine.flow import play
from forgod_env.engine.legal import write_mask
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tally import Tally, count_events
from forgod_env.limits import MAX_PLAYERS

#: The player number of a seat whose moves come from outside the loop.
OUTSIDE = NONE
#: What a loop gives when it has done `SLICE` of work, so that Python can look whether it is to stop.
PAUSED = -2
#: A bot's decision is one unit of work. A policy's is one more for each so many weights.
SLICE, WEIGHTS_A_UNIT = 20_000, 20_000

#: A row for each game, or none if the moves are not kept.
MoveRows = Annotated[NDArray[np.uint8], types.uint8[:, ::1]]


class TableState(Record):
    """Who plays one game, and how it stands."""

    seed: np.uint64 = field(np.uint64)
    luck: np.uint64 = field(np.uint64)  # The bots'. It leads back to the seed, so no other agent is shown it.
    seat_luck: Row = field(np.uint64, MAX_PLAYERS)  # For those others: a hash of the seed.
    decisions: int = field(np.int64)
    shares: Row = field(np.float64, MAX_PLAYERS)  # Of the win, once the game is over.
    players: Row = field(np.int32, MAX_PLAYERS)  # By their numbers in the book.
    plans: Row = field(np.int32, MAX_PLAYERS)  # Players that stand in for those, up to and including a round:
    plan_until: Row = field(np.int16, MAX_PLAYERS)
    action: int = field(np.int16)  # The one to play next, while the table is `running`.
    running: bool = field(np.bool_)
    skips_forced: bool = field(np.bool_)


@inlined
def player_to_act(game: GameState, table: TableState) -> int:
    seat = game.to_act
    return int(table.plans[seat] if game.round_number <= table.plan_until[seat] else table.players[seat])


@inlined
def ask(player: Player, weights: Floats, game: GameState, table: TableState, rules: Rules, scratch: Scratch) -> int:
    luck, seat_luck = mix(table.luck, table.decisions), mix(table.seat_luck[game.to_act], table.decisions)
    return choose_move(player, weights, game, rules, scratch, luck, seat_luck)


@compiled
def run_table(
    games: Many[GameState],
    tables: Many[TableState],
    tallies: Many[Tally],
    chronicles: Many[Chronicle],
    moves: MoveRows,
    book: Many[Player],
    weights: Floats,
    rules: Rules,
    scratch: Scratch,
    log: Log,
    index: int,
    work: int,
) -> int:
    """Play a running table's action, and on from there. Gives the work that is left, and none if `moves` is full."""
    game, table = games[index], tables[index]
    while table.running and work > 0:
        if table.action != NONE and len(moves):
            if table.decisions == moves.shape[1]:
                return 0
            moves[index, table.decisions] = table.action
        if table.action != NONE and len(chronicles):
            note_choice(chronicles[index], game, table.decisions, table.action)
        play(game, rules, log, table.action)
        table.decisions += table.action != NONE
        if len(chronicles):
            note_events(chronicles[index], game, rules, log)
        if log.on:
            count_events(tallies[index], log)

        work, table.action = work - 1, NONE
        if is_over(game):
            for seat in range(game.players):
                table.shares[seat] = win_share(game, seat)
        elif player_to_act(game, table) != OUTSIDE:
            player = book[player_to_act(game, table)]
            work -= player.network.length // WEIGHTS_A_UNIT
            table.action = ask(player, weights, game, table, rules, scratch)
        elif table.skips_forced and game.legal_count == 1:
            table.action = game.legal[0]
        table.running = table.action != NONE
    return work


@entry
def play_tables(
    games: Many[GameState],
    tables: Many[TableState],
    tallies: Many[Tally],
    chronicles: Many[Chronicle],
    moves: MoveRows,
    book: Many[Player],
    weights: Floats,
    rules: Many[Rules],
    scratch: Many[Scratch],
    log: Many[Log],
    chosen: Ints,
    actions: Ints,
) -> int:
    """In each chosen game that is not running, play the action, and then on until an outside seat is to act.

    Gives `NONE`; or the row of the first illegal action, in which case no game has changed; or `PAUSED`, after which a
    call with no actions goes on.
    """
    for row, action in enumerate(actions):
        if not is_legal(games[chosen[row]], action):
            return row
    for row, action in enumerate(actions):
        tables[chosen[row]].action, tables[chosen[row]].running = action, True
    work = SLICE
    for index in chosen:
        work = run_table(
            games, tables, tallies, chronicles, moves, book, weights, rules[0], scratch[0], log[0], index, work
        )
        if tables[index].running:
            return PAUSED
    return NONE


@entry
def advise_tables(
    games: Many[GameState],
    tables: Many[TableState],
    book: Many[Player],
    weights: Floats,
    rules: Many[Rules],
    scratch: Many[Scratch],
    chosen: Ints,
    players: Ints,
    actions: Ints,
) -> None:
    for row, index in enumerate(chosen):
        game, player = games[index], book[players[row]]
        actions[row] = NONE if is_over(game) else ask(player, weights, game, tables[index], rules[0], scratch[0])


@entry
def mark_legal(games: Many[GameState], chosen: Ints, actions: Ints, legal: Flags) -> None:
    for row, index in enumerate(chosen):
        legal[row] = is_legal(games[index], actions[row])


@entry
def fill_masks(games: Many[GameState], masks: Masks) -> None:
    for index in range(len(games)):
        write_mask(games[index], games[index].to_act, masks[index])
