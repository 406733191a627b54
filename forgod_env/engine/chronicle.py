"""A closer record of a game than its tally: its moves and events, where they happened, and the monsters' fights."""

import numpy as np

from forgod_core.compiling.compiler import compiled
from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import ALL_ACTIONS
from forgod_env.engine.events import Entry, Event, Log
from forgod_env.engine.heroes import max_hp
from forgod_env.engine.rules import TILES, Rules
from forgod_env.engine.state import NONE, GameState, Tile
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS, MAX_PLAYERS
from forgod_env.names import SKILLS

#: The moves and the events of a longer game are not all kept.
MAX_MOVES, MAX_EVENTS = 4096, 2048
#: A monster's blow is hard if it takes this share of the hero's maximum HP.
HARD_BLOW = 0.15


class SeatChronicle(Record):
    essence: Row = field(np.int32, MAX_MONSTERS)  # Gained from each.
    deaths: Row = field(np.int32, MAX_MONSTERS)  # By each one's attack.
    far_essence: Row = field(np.int32, SKILLS)  # Gained with each, from where the monster cannot strike back.
    far_tiles: Row = field(np.int32, SKILLS)  # The sum over that essence of the distance to the monster.
    points: Row = field(np.int32, MAX_CARD_KINDS)  # The most faith or demon points that one of each card paid.
    tile: int = field(Tile)
    offered: Row = field(np.uint8, ALL_ACTIONS)  # Whether each move was ever legal.


class Fights(Record):
    """All the heroes' fights with one monster. A round of 0 stands for never."""

    kills: int = field(np.int32)
    rounds: int = field(np.int16)  # In which it was hit.
    risky_rounds: int = field(np.int16)  # Those of them in which it answered with a hard blow.
    first_hit: int = field(np.int16)
    last_hit: int = field(np.int16)
    last_risky: int = field(np.int16)
    first_slain: int = field(np.int16)


class Mark(Record):
    """An event, without its amount."""

    event: int = field(np.int8)
    seat: int = field(np.int8)
    subject: int = field(np.int8)


class Chronicle(Record):
    fights: Many[Fights] = field(Fights, MAX_MONSTERS)
    seats: Many[SeatChronicle] = field(SeatChronicle, MAX_PLAYERS)
    round_number: int = field(np.int16)
    skill: int = field(np.int16)  # Of the action under way, or `NONE`.
    turns: Row = field(np.uint16, TILES)  # Begun on each tile.
    deaths: Row = field(np.uint16, TILES)
    moves: Row = field(np.uint8, MAX_MOVES)
    trail: Many[Mark] = field(Mark, MAX_EVENTS)  # The events in order. Of a run of steps, only the first.
    length: int = field(np.int32)  # Of the trail.


@compiled
def note_choice(chronicle: Chronicle, game: GameState, number: int, action: int) -> None:
    """Note the legal moves and the chosen one, before the game's move of that number is played."""
    offered = chronicle.seats[game.to_act].offered
    for index in range(game.legal_count):
        offered[game.legal[index]] = True
    if number < MAX_MOVES:
        chronicle.moves[number] = action


@compiled
def note_fight(chronicle: Chronicle, game: GameState, rules: Rules, entry: Entry) -> None:
    monster, fights, seat = entry.subject, chronicle.fights[entry.subject], chronicle.seats[entry.seat]
    if entry.event == Event.MAULED:
        is_hard = entry.amount >= HARD_BLOW * max_hp(game.heroes[entry.seat], rules)
        if is_hard and fights.last_hit == chronicle.round_number:
            fights.risky_rounds += fights.last_risky != chronicle.round_number
            fights.last_risky = chronicle.round_number
    elif entry.event == Event.HIT_MONSTER:
        fights.rounds += fights.last_hit != chronicle.round_number
        fights.first_hit, fights.last_hit = fights.first_hit or chronicle.round_number, chronicle.round_number
        seat.essence[monster] += entry.amount
        distance = rules.board.distance[seat.tile, rules.monsters[monster].lair]
        if chronicle.skill != NONE and distance > 1:
            seat.far_essence[chronicle.skill] += entry.amount
            seat.far_tiles[chronicle.skill] += entry.amount * distance
    else:
        fights.first_slain = fights.first_slain or chronicle.round_number
        fights.kills += 1


@compiled
def note_mark(chronicle: Chronicle, entry: Entry) -> None:
    walks_on = entry.event == Event.STEP and chronicle.trail[max(0, chronicle.length - 1)].event == Event.STEP
    if chronicle.length < MAX_EVENTS and not walks_on:
        mark = chronicle.trail[chronicle.length]
        mark.event, mark.seat, mark.subject = entry.event, entry.seat, entry.subject
        chronicle.length += 1


@compiled
def note_events(chronicle: Chronicle, game: GameState, rules: Rules, log: Log) -> None:
    """Note the events that a move has left in the log."""
    chronicle.skill = NONE
    for index in range(log.length):
        entry = log.entries[index]
        event = entry.event
        note_mark(chronicle, entry)
        if event == Event.ROUND:
            chronicle.round_number = entry.amount
        elif event == Event.STEP or event == Event.PLACED:
            chronicle.seats[entry.seat].tile = entry.amount
        elif event == Event.TURN:
            chronicle.turns[chronicle.seats[entry.seat].tile] += 1
        elif event == Event.SKILL:
            chronicle.skill = entry.subject
        elif event == Event.MAULED or event == Event.HIT_MONSTER or event == Event.SLAY:
            note_fight(chronicle, game, rules, entry)
        elif event == Event.FAITH or event == Event.DEMON:
            points = chronicle.seats[entry.seat].points
            points[entry.subject] = max(points[entry.subject], entry.amount)
        elif event == Event.DEATH:
            seat, cause = chronicle.seats[entry.seat], log.entries[max(0, index - 1)]
            chronicle.deaths[seat.tile] += 1
            if cause.event == Event.MAULED:
                seat.deaths[cause.subject] += 1
