"""What every agent of every built-in game can do."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import AgentError, BadInputError, IllegalMoveError
from forgod_core.simulators import Indices
from forgod_core.turns import BaseTurns, row_seeds

Turns = TypeVar("Turns", bound=BaseTurns)
Game = TypeVar("Game")


class BaseAgent(ABC, Generic[Turns]):
    """A game says how to find its `Turns`, and each kind of agent how to `choose`. It sees only what its seat knows."""

    name: str
    has_memory: bool = False

    def move(self, game: Any, seed: int | None = 0) -> int:
        """The action of the one seat that must act in a game, or in an environment of one game.

        `seed` is the luck of this one choice, so vary it from move to move.
        """
        turns = self.turns_in(getattr(held := _unwrapped(game), "seat_env", held), seed)
        if not len(turns.games):
            raise IllegalMoveError("there is no move to choose: the game is over")
        if len(turns.games) > 1:
            raise BadInputError(f"`move` is for one seat of one game, but {len(turns.games)} must act; call `act`")
        return int(self.choose(turns)[0])

    def act(self, games: Any, seed: int | None = None) -> Any:
        """What to pass to the `step` of a batch, or of an environment of any kind. For a list of games, an array.

        With no `seed`, the luck follows from the games, and is new for each move. No game is changed.
        """
        held = _unwrapped(games)
        if isinstance(parts := getattr(held, "envs", held), list | tuple):
            seeds = [None] * len(parts) if seed is None else row_seeds(seed, np.arange(len(parts))).tolist()
            answers = [self.act(part, own) for part, own in zip(parts, seeds, strict=True)]
            return np.array(answers, np.int64) if all(isinstance(each, int) for each in answers) else answers
        if hasattr(held, "seat_env"):
            return held.text_of(self.act(held.seat_env, seed))
        if _awaits_dead_step(held):
            return None
        turns = self.turns_in(held, seed)
        return turns.answer(self.choose(turns) if len(turns.games) else np.zeros(0, np.int64))

    def decide(self, observations: NDArray[np.float32], masks: NDArray[Any], luck: NDArray[np.float64]) -> Indices:
        """An action for each row, from an agent that reads observations. `luck` has a number from [0, 1) for each."""
        raise AgentError(
            f"the agent {self.name} reads its seat's view of the game, which an observation only sums up. "
            "Give it what the observations came from, a batch or an environment: agent.act(env)"
        )

    @abstractmethod
    def turns_in(self, held: Any, seed: int | None) -> Turns:
        """The seats that must act in a game, a batch or an unwrapped environment."""

    @abstractmethod
    def choose(self, turns: Turns) -> Indices:
        """A legal action for each row, of which there is at least one."""


def games_in(held: Any, kind: type[Game], title: str) -> list[Game]:
    """The game itself, or those of an environment, whose `game` is its one game or gives each of several."""
    found: Any = held if isinstance(held, kind) else getattr(held, "game", None)
    games = [found(index) for index in range(getattr(held, "num_envs", 0))] if callable(found) else [found]
    if not games or not isinstance(games[0], kind):
        refuse_holder(held, title)
    return games


def refuse_holder(held: object, title: str) -> NoReturn:
    raise BadInputError(
        f"an agent of {title} acts in a game, a batch or an environment of {title} that is in this process "
        f"and has been reset, not in a {type(held).__module__}.{type(held).__name__}"
    )


def _unwrapped(games: Any) -> Any:
    return getattr(games, "unwrapped", games)


def _awaits_dead_step(held: Any) -> bool:
    """PettingZoo's turn-based environments take None from each agent whose game is over."""
    agent = getattr(held, "agent_selection", None)
    return agent is not None and bool(held.terminations.get(agent) or held.truncations.get(agent))
