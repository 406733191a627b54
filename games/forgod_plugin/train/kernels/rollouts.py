"""Plays the learner's seats and writes their decisions down, and credits each with what it led to.

A decision earns what its seat is paid until that seat decides again or the game ends, and bootstraps from that seat's
next decision, never from whoever moves next.
"""

import numpy as np

from forgod_agents.loop.players import Player, Scratch, think
from forgod_agents.loop.tables import PAUSED, SLICE, WEIGHTS_A_UNIT, MoveRows, TableState, ask, run_table
from forgod_agents.network.forward import sample
from forgod_core.compiling.chance import fraction, mix
from forgod_core.compiling.compiler import FloatRows, Floats, Ints, compiled
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.engine.chronicle import Chronicle
from forgod_env.engine.compiler import entry
from forgod_env.engine.endings import is_over
from forgod_env.engine.events import Log
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState
from forgod_env.engine.tally import Tally
from forgod_env.limits import MAX_PLAYERS
from forgod_env.shaping.terms import Term, earnings

#: The learner's number in the book.
LEARNER = 0
#: The sequel of a step that has none: the game ended first, or the rollout did.
ENDED, OPEN = -1, -2


class Transition(Record):
    """One decision. Its observation is the row of the same number in another array."""

    value: float = field(np.float32)
    log_prob: float = field(np.float32)
    reward: float = field(np.float32)
    advantage: float = field(np.float32)
    sequel: int = field(np.int32)  # The number of its seat's next step.
    rank: int = field(np.uint8)  # Of the move that was made, among the legal ones.
    advice: int = field(np.uint8)  # Likewise, of the teacher's.
    legal_count: int = field(np.uint8)
    legal: Row = field(np.uint8, ALL_ACTIONS)


class Lane(Record):
    """One game after another, which fill the steps from `filled` up to `end`."""

    filled: int = field(np.int32)
    end: int = field(np.int32)
    teacher: int = field(np.int32)  # Its number in the book, or `NONE`.
    latest: Row = field(np.int32, MAX_PLAYERS)  # Each seat's step in this game and rollout, or `NONE`.
    earned: Row = field(np.float64, MAX_PLAYERS)  # By shaping, up to then.


@compiled
def close(
    steps: Many[Transition], lane: Lane, game: GameState, tally: Tally, terms: Many[Term], seat: int, sequel: int
) -> None:
    """Pay the seat's latest step what the shaping owes it."""
    earned = earnings(terms, tally.seats[seat], game.heroes[seat].goal)
    if lane.latest[seat] != NONE:
        steps[lane.latest[seat]].reward, steps[lane.latest[seat]].sequel = earned - lane.earned[seat], sequel
    lane.earned[seat] = earned


@compiled
def rank_of(game: GameState, action: int) -> int:
    rank = 0
    while game.legal[rank] != action:
        rank += 1
    return rank


@entry
def collect(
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
    lanes: Many[Lane],
    terms: Many[Term],
    steps: Many[Transition],
    observations: FloatRows,
) -> int:
    """Play each game, with the learner in the outside seats, until it ends or its lane is full. It may be `PAUSED`."""
    work, network, space = SLICE, book[LEARNER].network, scratch[0].space
    for index in range(len(lanes)):
        game, table, lane = games[index], tables[index], lanes[index]
        while True:
            work = run_table(
                games, tables, tallies, chronicles, moves, book, weights, rules[0], scratch[0], log[0], index, work
            )
            if table.running:
                return PAUSED
            if is_over(game) or lane.filled == lane.end:
                break
            seat, step = game.to_act, steps[lane.filled]
            close(steps, lane, game, tallies[index], terms, seat, lane.filled)
            step.value = think(network, weights, game, rules[0], space, observations[lane.filled])
            luck = fraction(mix(table.seat_luck[seat], table.decisions))
            step.rank = sample(network, space.activations[:], game.legal_count, luck)
            step.log_prob, step.sequel = space.activations[network.logits + step.rank], OPEN
            step.legal_count = game.legal_count
            for rank in range(game.legal_count):
                step.legal[rank] = game.legal[rank]
            if lane.teacher != NONE:
                step.advice = rank_of(game, ask(book[lane.teacher], weights, game, table, rules[0], scratch[0]))
            lane.latest[seat], lane.filled = lane.filled, lane.filled + 1
            table.action, table.running = game.legal[step.rank], True
            work -= network.length // WEIGHTS_A_UNIT
    return NONE


@entry
def close_games(
    games: Many[GameState],
    tallies: Many[Tally],
    lanes: Many[Lane],
    terms: Many[Term],
    steps: Many[Transition],
    over: Ints,
    payoffs: FloatRows,
) -> None:
    """`payoffs` has a row for each of the games that are `over`, and a column for each seat."""
    for row, index in enumerate(over):
        lane = lanes[index]
        for seat in range(games[index].players):
            if lane.latest[seat] != NONE:
                close(steps, lane, games[index], tallies[index], terms, seat, ENDED)
                steps[lane.latest[seat]].reward += payoffs[row, seat]
                lane.latest[seat] = NONE


@entry
def estimate_advantages(steps: Many[Transition], discount: float, gae_lambda: float) -> None:
    """GAE along each seat's own steps. One that is still open lends its value, and has no advantage."""
    for index in range(len(steps) - 1, -1, -1):
        step, future = steps[index], 0.0
        if step.sequel >= 0:
            future = steps[step.sequel].value + gae_lambda * steps[step.sequel].advantage
        step.advantage = 0.0 if step.sequel == OPEN else step.reward + discount * future - step.value
