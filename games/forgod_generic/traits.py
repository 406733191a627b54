"""What some random games show of a game: its length, its stakes, and whether it has chance or secrets."""

import hashlib
import math
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import GameError
from forgod_core.seeds import seeds_from
from forgod_core.simulators import Engine, GameInfo, Indices
from forgod_generic.playing import Pending, at_random, play_out

#: What a seat plays for: to have the highest return, for its return over the table's mean, or for everyone's.
Payoff = Literal["wins", "points", "shared"]

MAX_PLAYERS, MAX_OBSERVATIONS, MAX_ACTIONS = 64, 50_000, 50_000
#: The most decisions of a random game.
LONGEST = 5_000
#: The games that are tested for chance and secrets, and the most games and decisions that the other figures are from.
_CHECKED, _GAMES, _DECISIONS = 4, 240, 6_000
#: The first decisions of a game at which it is tested for secrets.
_TESTED = 8
#: Learners are taken to reach at most this many times the random players' largest return.
_REACH = 8


@dataclass(frozen=True, eq=False)
class Traits:
    info: GameInfo
    #: The mean and the median of a game's decisions.
    length: float
    median: float
    payoff: Payoff
    #: The returns of the random games, (games, players).
    returns: NDArray[np.float64]
    #: The largest size of each entry of an observation, and at least 1.
    scale: NDArray[np.float32]
    #: The actions that were legal, each with the game's own words for it, if it was played and has any.
    actions: dict[int, str | None]
    #: Whether truncation is how the game is meant to end, as one of a fixed number of rounds does.
    ends_by_truncation: bool
    perfect_information: bool
    has_chance: bool
    #: A digest of the random games.
    digest: str

    @property
    def is_determined(self) -> bool:
        """Whether perfect players would give every game the same result."""
        return self.perfect_information and not self.has_chance

    @property
    def reach(self) -> float:
        """The largest size of a return, or of a difference between two."""
        low, high = self.info.returns or (-math.inf, math.inf)
        most = max(high - low, abs(low), abs(high))
        return most if most < 1e9 else _REACH * (float(np.abs(self.returns).max()) or 1)


def traits_of(engine: Engine, changes: Mapping[str, Any]) -> Traits:
    """It runs the game's own code, so call it in a worker."""
    info = engine.info(changes)
    sizes = {"players": MAX_PLAYERS, "observations": MAX_OBSERVATIONS, "actions": MAX_ACTIONS}
    for name, most in sizes.items():
        if (size := getattr(info, name)) > most:
            raise GameError(f"the game {engine.name} has {size:,} {name}, which is over the limit of {most:,}")
    first = _Watched(engine, changes, range(_CHECKED))
    count = int(np.clip(_DECISIONS / max(1, first.ended.decisions.mean()), _CHECKED, _GAMES))
    again, many = (_Watched(engine, changes, range(count)) for _ in range(2))
    if many.digests != again.digests:
        raise GameError(
            f"the game {engine.name} plays differently with the same seed and moves. "
            "Draw all its chance from the seed that `reset` is given, and let `reset` clear all its state"
        )
    simulator, decisions, _ = many.ended
    if not many.legal.any():
        raise GameError(f"the game {engine.name} is over before any seat acts")
    returns, moves = simulator.returns.copy(), (move for game in range(count) for move in simulator.moves(game))
    words = {
        move.action: move.words for move in sorted(moves, key=lambda move: -(move.seat or 0)) if move.seat is not None
    }
    has_chance = _has_chance(engine, changes, first) if info.has_chance is None else info.has_chance
    is_perfect = info.perfect_information
    if is_perfect is None:  # Secrets that chance deals out cannot be told from outside.
        is_perfect = not (has_chance or info.simultaneous or _hides_moves(engine, changes, first))
    return Traits(
        info=info,
        length=float(decisions.mean()),
        median=float(np.median(decisions)),
        payoff="shared" if info.is_cooperative else _payoff(returns),
        returns=returns,
        scale=many.scale,
        actions={action: words.get(action) for action in np.flatnonzero(many.legal).tolist()},
        ends_by_truncation=bool(simulator.truncated.mean() > 0.5 and np.ptp(returns[simulator.truncated]) > 0),
        perfect_information=is_perfect,
        has_chance=has_chance,
        digest=hashlib.sha256(repr(many.digests).encode()).hexdigest(),
    )


class _Watched:
    """Random games, or games that follow the `scripts` of actions as far as those go and are legal."""

    def __init__(
        self,
        engine: Engine,
        changes: Mapping[str, Any],
        numbers: Sequence[int],
        scripts: Sequence[Sequence[int]] = (),
        limit: int = LONGEST,
    ) -> None:
        info, seeds = engine.info(changes), seeds_from(np.uint64(0), np.array(numbers))
        self.scale, self.legal = np.ones(info.observations, np.float32), np.zeros(info.actions, bool)
        #: For each game and decision: the seat and a digest of all it was shown, the action, and another legal one.
        self.seen: list[list[tuple[int, int]]] = [[] for _ in numbers]
        self.actions: list[list[int]] = [[] for _ in numbers]
        self.others: list[list[int]] = [[] for _ in numbers]
        self._scripts = scripts
        self.ended = play_out(engine.simulator(changes, seeds, ()), seeds, limit, self._decide)
        self.digests = list(zip(self.seen, self.ended.simulator.returns.tolist(), strict=True))

    def _decide(self, pending: Pending) -> Indices:
        self.scale, self.legal = (
            np.maximum(self.scale, abs(pending.observations).max(axis=0)),
            self.legal | pending.masks.any(axis=0),
        )
        actions = at_random(pending)
        for row, game in enumerate(pending.games.tolist()):
            script, mask = self._scripts[game][len(self.actions[game]) :] if self._scripts else (), pending.masks[row]
            if script and mask[script[0]]:
                actions[row] = script[0]
            legal = np.flatnonzero(mask)
            self.seen[game].append(
                (int(pending.seats[row]), zlib.crc32(pending.observations[row].tobytes() + mask.tobytes()))
            )
            self.actions[game].append(int(actions[row]))
            self.others[game].append(int(legal[-1] if legal[0] == actions[row] else legal[0]))
        return actions


def _has_chance(engine: Engine, changes: Mapping[str, Any], games: _Watched) -> bool:
    """Whether the same moves lead elsewhere under other seeds."""
    copies = range(_CHECKED, 5 * _CHECKED)
    return _Watched(engine, changes, copies, games.actions * 4).digests != games.digests * 4


def _hides_moves(engine: Engine, changes: Mapping[str, Any], games: _Watched) -> bool:
    """Whether the next seat to act is ever shown the same after two different moves of another."""
    turns = [
        (game, number)
        for game, seen in enumerate(games.seen)
        for number in range(min(_TESTED, len(seen) - 1))
        if seen[number][0] != seen[number + 1][0] and games.others[game][number] != games.actions[game][number]
    ]
    if not turns:
        return False
    scripts = [[*games.actions[game][:number], games.others[game][number]] for game, number in turns]
    changed = _Watched(engine, changes, [game for game, _ in turns], scripts, _TESTED + 1)
    pairs = zip(changed.seen, turns, strict=True)
    return any(seen[number + 1 : number + 2] == [games.seen[game][number + 1]] for seen, (game, number) in pairs)


def _payoff(returns: NDArray[np.float64]) -> Payoff:
    if returns.shape[1] == 1 or (returns.any() and not np.ptp(returns, axis=1).any()):
        return "shared"
    is_drawn = np.ptp(returns, axis=1) == 0
    # There is one return for a win, one for a draw and one for a loss.
    is_plain = len(np.unique(returns[is_drawn])) <= 1 and len(np.unique(returns)) <= 3
    return "wins" if is_plain else "points"
