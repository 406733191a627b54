"""A player as compiled code reads it, and its choice of a move."""

import numpy as np

from forgod_agents.bots.choosing import choose
from forgod_agents.bots.strategy import Script
from forgod_agents.network.batches import Workspace
from forgod_agents.network.forward import forward, sample
from forgod_agents.network.packing import Network
from forgod_core.compiling.chance import below, fraction, mix
from forgod_core.compiling.compiler import Floats, Seed, compiled
from forgod_core.compiling.records import Many, Record, field
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import GameState
from forgod_env.observations.built_in import observe


class Player(Record):
    """A bot's script or a policy's network."""

    blunders: int = field(np.int64)  # The percentage of its moves that are any legal one.
    script: Script = field(Script)
    network: Network = field(Network)  # A bot's has no length.


class Scratch(Record):
    views: Many[GameState] = field(GameState, 1)
    space: Workspace = field(Workspace)


@compiled
def think(
    network: Network, weights: Floats, game: GameState, rules: Rules, space: Workspace, observation: Floats
) -> float:
    """`forward` for the seat to act, with what it sees written to `observation`. `weights` are the whole book's."""
    observe(network.encoder, observation, space.activations[:], game, rules, game.to_act)
    legal = game.legal[: game.legal_count]
    return forward(network, weights[network.start :], observation, legal, space.activations[:], space.nonzeros)


@compiled
def choose_move(
    player: Player, weights: Floats, game: GameState, rules: Rules, scratch: Scratch, luck: Seed, seat_luck: Seed
) -> int:
    """The player's move for the seat to act. A policy draws by `seat_luck`, and so plays as in `Policy.decide`."""
    if game.legal_count == 1 or (player.blunders and below(mix(luck, 0), 100) < player.blunders):
        return int(game.legal[below(luck, game.legal_count)])
    if not player.network.length:
        return choose(player.script, game, rules, scratch.views[:])  # type: ignore[arg-type, index]
    space = scratch.space
    think(player.network, weights, game, rules, space, space.observation[: player.network.entries])
    return int(game.legal[sample(player.network, space.activations[:], game.legal_count, fraction(seat_luck))])
