"""Who decides for a seat, in compiled code."""

import numpy as np

from forgod_core.compiling.chance import mix
from forgod_core.compiling.compiler import Floats, Ints, compiled
from forgod_core.compiling.names import Name
from forgod_core.compiling.networks import SCRATCH, run_network
from forgod_core.compiling.records import Many, Record, field
from forgod_raid.bots.deciding import decide, reflex
from forgod_raid.bots.tactics import Mind
from forgod_raid.engine.actions import FIRST_REVIVE, MOVES, STAY, USES
from forgod_raid.engine.chance import Purpose, luck
from forgod_raid.engine.legal import random_action
from forgod_raid.engine.players import is_up
from forgod_raid.engine.state import Fight
from forgod_raid.limits import PLAYERS
from forgod_raid.sight.layout import BRIEF
from forgod_raid.sight.observing import observe

#: The numbers that `choose` needs to work in.
WORKSPACE = BRIEF + SCRATCH


class Driver(Name):
    CALLER = 0
    BOT = 1
    RANDOM = 2
    NETWORK = 3


class Seat(Record):
    driver: int = field(np.int64)
    network: int = field(np.int64)  # Where it begins among the networks.
    only_dodges: bool = field(np.bool_)  # Whether `reflex` dodges for it.
    mind: Mind = field(Mind)


class Lineup(Record):
    seats: Many[Seat] = field(Seat, PLAYERS)


@compiled
def choose(fight: Fight, lineup: Lineup, networks: Floats, workspace: Floats, actions: Ints) -> None:
    """Set the actions of the seats that are not the caller's."""
    for number in range(PLAYERS):
        seat, bits = lineup.seats[number], luck(fight, Purpose.BOTS, number, 0)
        if seat.driver == Driver.BOT:
            actions[number] = decide(fight, seat.mind, number, bits)
        elif seat.driver == Driver.RANDOM:
            actions[number] = random_action(fight.players[number], mix(bits, fight.tick))
        elif seat.driver == Driver.NETWORK:
            actions[number] = _likeliest(fight, number, networks[seat.network :], workspace)
        if seat.only_dodges:
            actions[number] = reflex(fight, seat.mind, number, bits, actions[number])


@compiled
def _likeliest(fight: Fight, seat: int, network: Floats, workspace: Floats) -> int:
    """A policy has a logit for each move, and then one for each use."""
    player = fight.players[seat]
    if not is_up(player):
        return 0
    observe(fight, seat, workspace[:BRIEF])
    logits, move, use = workspace[BRIEF + run_network(network, workspace[:BRIEF], workspace[BRIEF:]) :], 0, 0
    for other in range(MOVES):
        move = other if logits[other] > logits[move] else move
    for other in range(USES):
        use = other if player.legal >> other & 1 and logits[MOVES + other] > logits[MOVES + use] else use
    return (STAY if use >= FIRST_REVIVE else move) * USES + use
