"""What Python calls. Each function takes an array of fights, and arrays with a row for each fight or each player."""

from typing import NamedTuple

from forgod_core.compiling.chance import below, mix
from forgod_core.compiling.compiler import Flags, FloatRows, Floats, IntRows, Ints, Masks, Seeds
from forgod_core.compiling.records import Many
from forgod_raid.engine.chance import Purpose
from forgod_raid.engine.compiler import entry
from forgod_raid.engine.events import Log
from forgod_raid.engine.flow import begin, score, step
from forgod_raid.engine.legal import is_legal, write_mask
from forgod_raid.engine.rules import Rules
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS
from forgod_raid.loop.seats import Lineup, choose
from forgod_raid.loop.tally import Tally, count, open_tally
from forgod_raid.names import NONE, Outcome
from forgod_raid.sight.observing import observe


class Crew(NamedTuple):
    """The players of some fights, and room for them to work in."""

    #: Each fight's number among the `lineups`.
    numbers: Ints
    lineups: Many[Lineup]
    networks: Floats
    workspace: Floats


class Streams(NamedTuple):
    """Fights that follow each other. Each is one of the `openings`, at random."""

    seeds: Seeds
    episodes: Ints
    openings: Many[Fight]
    #: The number of each fight's opening.
    numbers: Ints
    #: Each stream's last fight to end.
    finals: Many[Fight]


@entry
def begin_fights(fights: Many[Fight], rules: Many[Rules], logs: Many[Log], tallies: Many[Tally], seeds: Seeds) -> None:
    for row in range(len(fights)):
        fight, log = fights[row], logs[0]
        log.length = 0
        begin(fight, rules[fight.setup.boss], log, seeds[row])
        open_tally(tallies[row])
        count(tallies[row], fight, rules[fight.setup.boss], log)


@entry
def play_fights(
    fights: Many[Fight],
    rules: Many[Rules],
    logs: Many[Log],
    tallies: Many[Tally],
    crew: Crew,
    actions: IntRows,
    steps: int,
) -> int:
    """Play up to that many steps of each, with the `actions` of the caller's seats. Gives those still under way.

    The last step's actions and events are left behind.
    """
    under_way = 0
    for row in range(len(fights)):
        fight, log = fights[row], logs[0]
        own = rules[fight.setup.boss]
        for _ in range(steps):
            if fight.outcome != Outcome.UNDER_WAY:
                break
            choose(fight, crew.lineups[crew.numbers[row]], crew.networks, crew.workspace, actions[row])
            log.length = 0
            step(fight, own, log, actions[row])
            count(tallies[row], fight, own, log)
        under_way += fight.outcome == Outcome.UNDER_WAY
    return under_way


@entry
def choose_actions(fights: Many[Fight], crew: Crew, actions: IntRows) -> None:
    for row in range(len(fights)):
        choose(fights[row], crew.lineups[crew.numbers[row]], crew.networks, crew.workspace, actions[row])


@entry
def observe_fights(fights: Many[Fight], observations: FloatRows, masks: Masks) -> None:
    for row in range(len(fights)):
        for seat in range(PLAYERS):
            observe(fights[row], seat, observations[row * PLAYERS + seat])
            write_mask(fights[row].players[seat], masks[row * PLAYERS + seat])


@entry
def first_illegal(fights: Many[Fight], actions: IntRows) -> int:
    """`row * PLAYERS + seat`, or `NONE`."""
    for row in range(len(fights)):
        for seat in range(PLAYERS):
            if not is_legal(fights[row].players[seat], actions[row, seat]):
                return row * PLAYERS + seat
    return NONE


@entry
def score_of(fights: Many[Fight], is_sparse: bool) -> float:
    return score(fights[0], is_sparse)


@entry
def step_streams(
    fights: Many[Fight],
    rules: Many[Rules],
    logs: Many[Log],
    streams: Streams,
    actions: IntRows,
    is_sparse: bool,
    rewards: Floats,
    ended: Flags,
) -> None:
    """Play a step of each fight, and replace those that end. A stream with no episode yet only begins one."""
    for row in range(len(fights)):
        fight, log = fights[row], logs[0]
        if streams.episodes[row] > 0:
            before = score(fight, is_sparse)
            step(fight, rules[fight.setup.boss], log, actions[row])
            rewards[row], ended[row] = score(fight, is_sparse) - before, fight.outcome != Outcome.UNDER_WAY
        if ended[row] or streams.episodes[row] == 0:
            seed = mix(streams.seeds[row], streams.episodes[row])
            streams.finals[row] = fight
            streams.numbers[row] = below(mix(seed, Purpose.OPENING), len(streams.openings))
            fights[row] = streams.openings[streams.numbers[row]]
            begin(fight, rules[fight.setup.boss], log, seed)
            streams.episodes[row] += 1
