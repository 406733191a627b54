"""The compiled loop of `Arena`."""

import numpy as np

from forgod_agents.bots.choosing import choose
from forgod_agents.bots.strategy import Script
from forgod_env.engine.chance import mix
from forgod_env.engine.choices import is_legal
from forgod_env.engine.chronicle import Chronicle, note_choice, note_events
from forgod_env.engine.compiler import Flags, Ints, Masks, compiled, entry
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


class Table(Record):
    """Who plays one game, and how it stands."""

    seed: np.uint64 = field(np.uint64)
    luck: np.uint64 = field(np.uint64)  # The agents' own, so that none of them can work out the dice.
    decisions: int = field(np.int64)
    shares: Row = field(np.float64, MAX_PLAYERS)  # Of the win, once the game is over.
    scripts: Row = field(np.int32, MAX_PLAYERS)
    plans: Row = field(np.int32, MAX_PLAYERS)  # Scripts that stand in for those, up to and including a round:
    plan_until: Row = field(np.int16, MAX_PLAYERS)
    unprotected: Row = field(np.uint8, MAX_PLAYERS)  # These discard Angel's Protection, which no bot can decline.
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

    Gives `NONE`, or the row of the first illegal action, in which case no game has changed.
    """
    for row, index in enumerate(chosen):
        if not tables[index].undealt and not is_legal(games[index], actions[row]):
            return row
    for row, index in enumerate(chosen):
        game, table, action = games[index], tables[index], actions[row]
        if table.undealt:
            games[index] = opening[row % len(opening)]
            game.chance.seed, table.undealt = table.seed, False
        while True:
            if len(chronicles) and action != NONE:
                note_choice(chronicles[index], game, table.decisions, action)
            play(game, rules[0], log[0], action)
            table.decisions += action != NONE
            discard_protections(game, table)
            if len(chronicles):
                note_events(chronicles[index], game, rules[0], log[0])
            if log[0].on:
                count_events(tallies[index], log[0])
            if is_over(game):
                break
            script = script_to_act(game, table)
            if script != OUTSIDE:
                action = choose(book, script, game, rules[0], scratch, mix(table.luck, table.decisions))
            elif table.skips_forced and game.legal_count == 1:
                action = int(game.legal[0])
            else:
                break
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
