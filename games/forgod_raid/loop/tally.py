"""A fight's statistics, from its events."""

import numpy as np

from forgod_core.compiling.compiler import compiled
from forgod_core.compiling.records import Record, Row, field
from forgod_raid.engine.events import Event, Log
from forgod_raid.engine.flow import AFTERMATH, accident_seat, accident_tick
from forgod_raid.engine.players import count_up, distance_to, is_up
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight
from forgod_raid.limits import MAX_ARENA, MAX_PATTERNS, MAX_PHASES, PLAYERS, TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import NONE, Outcome

#: A death is put down to what most hurt the player in this many steps: 10 s.
_MEMORY = 10 * TICKS_A_SECOND // TICKS_A_STEP
#: The deaths of a fight whose times and causes are kept.
MAX_DEATHS = 32
#: A party is at a place if all who stand are within this many metres. The places are a metre apart.
SPOT = 2
_PLACES = 2 * (MAX_ARENA + SPOT) + 1


class Summary(Record):
    """What is kept of a fight. Rows by pattern go by the cause, but for `first_cast` and `casts`."""

    outcome: int = field(np.int64)
    ticks: int = field(np.int64)
    removed: float = field(np.float64)  # The share of the health that was to be removed.
    dealt: float = field(np.float64)
    taken: float = field(np.float64)
    deaths: int = field(np.int64)
    revivals: int = field(np.int64)
    held: int = field(np.int64)  # The casts that had to wait.
    threat_attacks: int = field(np.int64)
    threat_hits: int = field(np.int64)
    steps_at_spot: int = field(np.int64)  # The most that the party spent at any one place.
    wipe_cause: int = field(np.int64)
    phase_starts: Row = field(np.int64, MAX_PHASES)  # `NONE` for what never came, here and in the next.
    first_cast: Row = field(np.int64, MAX_PATTERNS)
    casts: Row = field(np.int64, MAX_PATTERNS)
    kills: Row = field(np.int64, MAX_PATTERNS)
    mended: Row = field(np.float64, MAX_PATTERNS)
    death_ticks: Row = field(np.int64, MAX_DEATHS)
    death_causes: Row = field(np.int64, MAX_DEATHS)
    #: The 20 s after the moment of the accident, whether or not it has one: were all four up at that moment,
    #: did the fight last, did anyone fall after it, and was the accident's victim revived?
    was_whole: bool = field(np.bool_)
    saw_aftermath: bool = field(np.bool_)
    had_a_fall: bool = field(np.bool_)
    was_rescued: bool = field(np.bool_)


class Tally(Record):
    summary: Summary = field(Summary)
    hurt: Row = field(np.float32, PLAYERS, _MEMORY, MAX_PATTERNS)
    fell: Row = field(np.int64, PLAYERS)  # The number of each player's last death.
    fell_to: Row = field(np.int64, PLAYERS)
    visits: Row = field(np.int16, _PLACES, _PLACES)


@compiled
def open_tally(tally: Tally) -> None:
    """It must be all zeros."""
    for phase in range(MAX_PHASES):
        tally.summary.phase_starts[phase] = NONE
    for pattern in range(MAX_PATTERNS):
        tally.summary.first_cast[pattern] = NONE


@compiled
def count(tally: Tally, fight: Fight, rules: Rules, log: Log) -> None:
    """Take in the events of a step, or of the start."""
    summary, moment = tally.summary, accident_tick(fight, rules)
    now = (fight.tick + TICKS_A_STEP - 1) // TICKS_A_STEP % _MEMORY
    for seat in range(PLAYERS):
        for cause in range(rules.pattern_count):
            tally.hurt[seat, now, cause] = 0
    for index in range(log.length):
        entry = log.entries[index]
        is_aftermath = moment < entry.tick <= moment + AFTERMATH
        if entry.event == Event.HURT:
            tally.hurt[entry.who, now, entry.what] += entry.amount
            summary.taken += entry.amount
        elif entry.event == Event.CAST:
            summary.casts[entry.what] += 1
            if summary.first_cast[entry.what] == NONE:
                summary.first_cast[entry.what] = entry.tick
        elif entry.event == Event.DOWN:
            _count_death(tally, entry.who, entry.tick, entry.what == NONE)
            summary.had_a_fall |= is_aftermath
            summary.was_whole |= entry.what != NONE and count_up(fight) == PLAYERS - 1
        elif entry.event == Event.REVIVED:
            summary.was_rescued |= is_aftermath and entry.who == accident_seat(fight)
        elif entry.event == Event.MEND:
            summary.mended[entry.what] += entry.amount
        elif entry.event == Event.PHASE:
            summary.phase_starts[entry.what] = entry.tick
        elif entry.event == Event.HELD:
            summary.held += 1
    summary.was_whole |= fight.tick == moment and count_up(fight) == PLAYERS
    summary.saw_aftermath |= fight.tick >= moment + AFTERMATH or fight.outcome == Outcome.WIPE
    _count_visits(tally, fight)
    if fight.outcome != Outcome.UNDER_WAY:
        _close(tally, fight)


@compiled
def _count_death(tally: Tally, seat: int, tick: int, has_cause: bool) -> None:
    summary, cause, most = tally.summary, NONE, 0.0
    for pattern in range(MAX_PATTERNS if has_cause else 0):
        total = 0.0
        for moment in range(_MEMORY):
            total += tally.hurt[seat, moment, pattern]
        if total > most:
            cause, most = pattern, total
    if cause != NONE:
        summary.kills[cause] += 1
    if summary.deaths < MAX_DEATHS:
        summary.death_ticks[summary.deaths], summary.death_causes[summary.deaths] = tick, cause
    tally.fell[seat], tally.fell_to[seat] = summary.deaths, cause
    summary.deaths += 1


@compiled
def _count_visits(tally: Tally, fight: Fight) -> None:
    first = NONE
    for seat in range(PLAYERS):
        player = fight.players[seat]
        if is_up(player) and first == NONE:
            first = seat
        elif is_up(player) and distance_to(fight.players[first], player.x, player.y) > 2 * SPOT:
            return
    if first == NONE:
        return
    left, bottom = int(np.ceil(fight.players[first].x)) - SPOT, int(np.ceil(fight.players[first].y)) - SPOT
    for x in range(left, left + 2 * SPOT):
        for y in range(bottom, bottom + 2 * SPOT):
            are_there = True
            for player in fight.players:
                are_there &= not is_up(player) or (player.x - x) ** 2 + (player.y - y) ** 2 <= SPOT * SPOT
            if are_there:
                tally.visits[x + _PLACES // 2, y + _PLACES // 2] += 1
                visits = tally.visits[x + _PLACES // 2, y + _PLACES // 2]
                tally.summary.steps_at_spot = max(tally.summary.steps_at_spot, visits)


@compiled
def _close(tally: Tally, fight: Fight) -> None:
    """A wipe takes the cause of the first death that was never revived."""
    summary, first = tally.summary, 0
    summary.outcome, summary.ticks, summary.dealt = fight.outcome, fight.tick - fight.start, fight.dealt
    summary.removed = min(1.0, max(0.0, (fight.start_health - fight.health) / (fight.start_health - fight.end_health)))
    summary.revivals, summary.threat_attacks, summary.threat_hits = (
        fight.revivals,
        fight.threat_attacks,
        fight.threat_hits,
    )
    for seat in range(PLAYERS):
        first = seat if tally.fell[seat] < tally.fell[first] else first
    summary.wipe_cause = tally.fell_to[first] if fight.outcome == Outcome.WIPE else NONE
