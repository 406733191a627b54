"""The ways to the tiles that a hero can reach, which avoid fire and traps where they can."""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from forgod_agents.play.preview import damage_taken, preview_of, rehearsal_of, tried
from forgod_env import Game
from forgod_env.engine.actions import Action, is_go
from forgod_env.engine.events import Event
from forgod_env.engine.movement import goal_of, traveller
from forgod_env.game import Happening
from forgod_env.names import DIRECTIONS
from forgod_env.notation import move_texts
from forgod_env.render.tracks import spots
from forgod_env.ruleset.board import Hex


class Walk(NamedTuple):
    #: The steps, with commas between them.
    move: str
    #: The tiles entered, in order.
    path: tuple[Hex, ...]
    damage: int
    #: What happens on the way, as the clauses of a `Preview`.
    clauses: tuple[str, ...]


def walks_of(game: Game) -> list[Walk]:
    """A way to each tile in reach: with the least damage, and then with the most movement left."""
    rehearsal = rehearsal_of(game)
    return [_walk(rehearsal, there) for there in _arrivals(rehearsal).values()]


def walk_for(game: Game, go: int) -> tuple[Walk, bool]:
    """The walk that a person takes for a legal `go`, and whether it arrives.

    It is the rules' own way if that does no harm. Or else, of the walks that get nearer, it hurts the least and then
    gets the nearest. So it stops short of a fire that it cannot go round, and crosses it only from beside it.
    """
    state, rules, rehearsal = game.state, game.rules[0], rehearsal_of(game)
    way = rules.board.way[traveller(state, rules, state.seat), :, goal_of(state, go)]
    there = tried(rehearsal, go)
    if damage_taken(there, game.to_act):
        arrivals = _arrivals(rehearsal)
        nearer = [tile for tile in arrivals if way[tile] < way[state.heroes[state.seat].tile]]
        there = arrivals[min(nearer, key=lambda tile: (damage_taken(arrivals[tile], game.to_act), way[tile]))]
    return _walk(rehearsal, there), bool(way[_steps_taken(there)[-1].amount] == 0)


def safely(game: Game, move: str) -> list[str]:
    """The moves that a person makes for a legal one: itself, or for `go` the steps of `walk_for`."""
    action = game.action_of(move)
    return walk_for(game, action)[0].move.split(", ") if is_go(action) else [move]


def _walk(rehearsal: Game, there: Game) -> Walk:
    seat, steps, places = rehearsal.state.to_act, _steps_taken(there), spots(rehearsal.rules[0].board)
    return Walk(
        move=", ".join(move_texts(there.players, seat)[Action.STEP + step.subject] for step in steps),
        path=tuple(filter(None, (places[step.amount] for step in steps))),
        damage=damage_taken(there, seat),
        clauses=preview_of(rehearsal, there).clauses,
    )


def _steps_taken(there: Game) -> list[Happening]:
    return [each for each in there.events or () if each.event == Event.STEP]


def _arrivals(start: Game) -> dict[int, Game]:
    """The game after the best walk to each tile in reach, by the tile's number."""
    seat, ties = int(start.state.to_act), count()
    home, movement = int(start.state.heroes[seat].tile), int(start.state.heroes[seat].movement)
    queue = [(0, -movement, next(ties), home, start)]
    arrivals: dict[int, Game] = {}
    most_left: dict[int, int] = {}
    while queue:
        *_, tile, there = heapq.heappop(queue)
        left = int(there.state.heroes[seat].movement)
        if most_left.get(tile, -1) >= left:  # A way that hurts more is worth going on with only if it reaches further.
            continue
        most_left[tile] = left
        if tile != home:
            arrivals.setdefault(tile, there)
        for onto, after in _steps(there, seat, tile):
            order = damage_taken(after, seat), -int(after.state.heroes[seat].movement), next(ties)
            heapq.heappush(queue, (*order, onto, after))
    return arrivals


def _steps(game: Game, seat: int, tile: int) -> Iterator[tuple[int, Game]]:
    """Each step from the tile, if the hero still stands there in the same turn."""
    if game.to_act != seat or game.state.heroes[seat].tile != tile:
        return
    neighbours, legal = game.rules[0].board.neighbour[tile].tolist(), game.legal_actions()
    for direction in range(DIRECTIONS):
        if Action.STEP + direction in legal:
            yield neighbours[direction], tried(game, Action.STEP + direction)
