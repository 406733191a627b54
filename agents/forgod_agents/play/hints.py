"""What the champion would play."""

from typing import NamedTuple

from forgod_agents.lookup import champion
from forgod_env import Game

_MOST = 3
_LEAST_CHANCE = 0.05


class Hint(NamedTuple):
    move: str
    #: How often the champion would choose it here.
    chance: float


def hints_for(game: Game) -> list[Hint]:
    """The champion's likeliest moves for the seat to act, from that seat's observation alone."""
    assert game.to_act is not None
    policy = champion()
    chances = policy.probabilities(policy.encoder(game, game.to_act)[None], game.mask()[None])[0]
    hints = map(Hint, game.legal(), chances[game.legal_actions()].round(2).tolist())
    best, *others = sorted(hints, key=lambda hint: -hint.chance)[:_MOST]
    return [best, *(hint for hint in others if hint.chance >= _LEAST_CHANCE)]
