"""The compiled loop of `Arena`."""

import numpy as np

from forgod_agents.bots.choosing import choose
from forgod_agents.bots.strategy import Script
from forgod_env.engine.chance import mix
from forgod_env.engine.choices import is_legal
from forgod_env.engine.chronicle import Chronicle, note_choice, note_events
from forgod_env.engine.compiler import Flags, Ints, Masks, compiled, entry, inlined
from forgod_env.engine.deck import spend
from forgod_env.engine.endings import is_over, win_share
from forgod_env.engine.events import Log
from forgod_env.engine.flow import play
from forgod_env.engine.legal import write_mask
from forgod_env.engine.records import Many, Record, Row, field
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tally import Tally, count_events
from forgod_env.limits import MAX_PLAYERS
from forgod_env.names import Card

#: In place of a script: the seat's moves come from outside the loop.
OUTSIDE = NONE
#: What `play_tables` gives after this many decisions, so that Python can look whether it is to stop.
PAUSED, _DECISIONS_A_PAUSE = -2, 20_000


class Table(Record):
    """Who plays one game, and how it stands."""

    seed: np.uint64 = field(np.uint64)
    luck: np.uint64 = field(np.uint64)  # The bots'. It leads back to the seed, so no other agent is shown it.
    seat_luck: Row = field(np.uint64, MAX_PLAYERS)  # For those others: a hash of the seed.
    decisions: int = field(np.int64)
    shares: Row = field(np.float64, MAX_PLAYERS)  # Of the win, once the game is over.
    scripts: Row = field(np.int32, MAX_PLAYERS)
    plans: Row = field(np.int32, MAX_PLAYERS)  # Scripts that stand in for those, up to and including a round:
    plan_until: Row = field(np.int16, MAX_PLAYERS)
    unprotected: Row = field(np.uint8, MAX_PLAYERS)  # These discard Angel's Protection, which no bot can decline.
    action: int = field(np.int16)  # The one to play next, while the table is `running`.
    running: bool = field(np.bool_)
    undealt: bool = field(np.bool_)
    skips_forced: bool = field(np.bool_)


@compiled
def script_to_act(game: GameState, table: Table) -> int:
    seat = game.to_act
    return int(table.plans[seat] if game.round_number <= table.plan_until[seat] else table.scripts[seat])


@compiled
def discard_protections(game: GameState, table: Table) -> None:
    for seat in range(game.players):
        while table.unprotected[seat] and game.heroes[seat].cards[Card.ANGELS_PROTECTION] > 0:
            spend(game, game.heroes[seat], Card.ANGELS_PROTECTION)


@inlined
def next_action(game: GameState, table: Table, book: Many[Script], rules: Rules, scratch: Many[GameState]) -> int:
    """`NONE` if the game is over, or must wait for an outside seat."""
    if is_over(game):
        return NONE
    script = script_to_act(game, table)
    if script != OUTSIDE:
        return choose(book, script, game, rules, scratch, mix(table.luck, table.decisions))
    return int(game.legal[0]) if table.skips_forced and game.legal_count == 1 else NONE


@entry
def play_tables(
    games: Many[GameState],
    tables: Many[Table],
    tallies: Many[Tally],
    chronicles: Many[Chronicle],
    book: Many[Script],
    opening: Many[GameState],
    scratch: Many[GameState],
    rules: Many[Rules],
    log: Many[Log],
    chosen: Ints,
    actions: Ints,
) -> int:
    """In each chosen game, deal or play the action, then let the bots play until an outside seat is to act.

    Gives `NONE`; or the row of the first illegal action, in which case no game has changed; or `PAUSED`, after which a
    call with no actions goes on.
    """
    for row, action in enumerate(actions):
        if not tables[chosen[row]].undealt and not is_legal(games[chosen[row]], action):
            return row
    for row, action in enumerate(actions):
        index = chosen[row]
        table = tables[index]
        table.action, table.running = action, True
        if table.undealt:
            games[index] = opening[row % len(opening)]
            games[index].chance.seed, table.undealt = table.seed, False
    decisions = 0
    for index in chosen:
        game, table = games[index], tables[index]
        while table.running:
            if decisions == _DECISIONS_A_PAUSE:
                return PAUSED
            decisions += 1
            if len(chronicles) and table.action != NONE:
                note_choice(chronicles[index], game, table.decisions, table.action)
            play(game, rules[0], log[0], table.action)
            table.decisions += table.action != NONE
            discard_protections(game, table)
            if len(chronicles):
                note_events(chronicles[index], game, rules[0], log[0])
            if log[0].on:
                count_events(tallies[index], log[0])
            table.action = next_action(game, table, book, rules[0], scratch)
            table.running = table.action != NONE
        for seat in range(game.players):
            table.shares[seat] = win_share(game, seat)
    return NONE


@entry
def advise_tables(
    games: Many[GameState],
    tables: Many[Table],
    book: Many[Script],
    scratch: Many[GameState],
    rules: Many[Rules],
    chosen: Ints,
    scripts: Ints,
    actions: Ints,
) -> None:
    for row, index in enumerate(chosen):
        game, luck = games[index], mix(tables[index].luck, tables[index].decisions)
        actions[row] = NONE if is_over(game) else choose(book, scripts[row], game, rules[0], scratch, luck)


@entry
def mark_legal(games: Many[GameState], chosen: Ints, actions: Ints, legal: Flags) -> None:
    for row, index in enumerate(chosen):
        legal[row] = is_legal(games[index], actions[row])


@entry
def fill_masks(games: Many[GameState], masks: Masks) -> None:
    for index in range(len(games)):
        write_mask(games[index], games[index].to_act, masks[index])
