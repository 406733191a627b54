"""A game of OpenSpiel's, by the string that `pyspiel.load_game` takes. It needs the `openspiel` extra."""

import importlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError, GameError
from forgod_core.extras import require_extra
from forgod_core.games import GameSpec
from forgod_core.mistakes import did_you_mean
from forgod_core.simulators import Defaults, GameInfo, PlayedMove, Simulator
from forgod_generic.adapters.episodes import Episode, PythonSimulator, guarded
from forgod_generic.spec import GenericGame

#: The search's weight on exploring, for returns from -1 to 1, and its megabytes.
_EXPLORATION, _MEMORY = 1.4, 200


@lru_cache(maxsize=16)
def game(text: str) -> GameSpec:
    require_extra("openspiel")
    short, bracket, rest = text.strip().partition("(")
    text = f"{short.strip().lower()}{bracket}{rest.replace(', ', ',')}"
    return GenericGame(OpenSpielEngine(text), title=text)


@dataclass(frozen=True)
class OpenSpielEngine:
    text: str

    @property
    def name(self) -> str:
        return f"openspiel:{self.text}"

    def defaults(self) -> Defaults:
        loaded = _load(self, "{}").game
        given = loaded.get_parameters() | _named(self)
        values = {key: given.get(key, usual) for key, usual in loaded.get_type().parameter_specification.items()}
        return Defaults({key.lower(): value for key, value in values.items()}, False, {}, version("open_spiel"))

    def info(self, changes: Mapping[str, Any]) -> GameInfo:
        return _load(self, json.dumps(changes)).info

    def simulator(self, changes: Mapping[str, Any], seeds: NDArray[np.uint64], events: Sequence[str]) -> Simulator:
        if events:
            raise BadInputError("intent.events: OpenSpiel's games report no events")
        loaded = _load(self, json.dumps(changes))
        return PythonSimulator(
            self.name, loaded.info, lambda _n, seed, returns, _e: _Episode(loaded, seed, returns), seeds, 0
        )


class _Loaded(NamedTuple):
    game: Any
    observer: Any
    info: GameInfo
    #: The parameter that seeds a game which draws its own chance.
    seed_key: str | None

    def start(self, seed: int) -> Any:
        import pyspiel

        if not self.seed_key:
            return self.game.new_initial_state()
        parameters = self.game.get_parameters() | {self.seed_key: seed >> 1}
        return pyspiel.load_game(self.game.get_type().short_name, parameters).new_initial_state()


def _named(engine: OpenSpielEngine) -> dict[str, Any]:
    """The game's short name under `name`, and the parameters that its string gives."""
    import pyspiel

    short = engine.text.partition("(")[0]
    if short.startswith("python_"):
        importlib.import_module("open_spiel.python.games")
    if short not in (known := pyspiel.registered_names()):
        raise GameError(
            f"OpenSpiel has no game {short!r}{did_you_mean(short, known)}; name one as openspiel:kuhn_poker"
        )
    with guarded(engine.name, lambda: " to load"):
        return dict(pyspiel.game_parameters_from_string(engine.text))


@lru_cache(maxsize=8)
def _load(engine: OpenSpielEngine, changes: str) -> _Loaded:
    import pyspiel
    from open_spiel.python.observation import make_observation

    named, kinds, given = _named(engine), pyspiel.GameType, json.loads(changes)
    spelled = {key.lower(): key for key in _load(engine, "{}").game.get_type().parameter_specification} if given else {}
    with guarded(engine.name, lambda: " to load"):
        loaded = pyspiel.load_game(named.pop("name"), named | {spelled[key]: value for key, value in given.items()})
        kind = loaded.get_type()
        is_perfect = kind.information == kinds.Information.PERFECT_INFORMATION
        # What a seat has seen before matters only where something is hidden.
        recalls = kind.provides_information_state_tensor and not (is_perfect and kind.provides_observation_tensor)
    if not (recalls or kind.provides_observation_tensor) or kind.dynamics == kinds.Dynamics.MEAN_FIELD:
        raise GameError(f"the game {engine.name} cannot be learned: it has no observation tensor, or no players")
    with guarded(engine.name, lambda: " to load"):
        observer = make_observation(loaded, pyspiel.IIGObservationType(perfect_recall=True) if recalls else None)
        is_sequential = kind.dynamics == kinds.Dynamics.SEQUENTIAL
        samples = kind.chance_mode == kinds.ChanceMode.SAMPLED_STOCHASTIC
        info = GameInfo(
            players=loaded.num_players(),
            observations=observer.tensor.size,
            actions=loaded.num_distinct_actions(),
            simultaneous=not is_sequential,
            perfect_information=is_perfect and is_sequential,
            has_chance=kind.chance_mode != kinds.ChanceMode.DETERMINISTIC,
            can_search=is_perfect and is_sequential and not samples and kind.reward_model == kinds.RewardModel.TERMINAL,
            is_cooperative=kind.utility == kinds.Utility.IDENTICAL,
            returns=(loaded.min_utility(), loaded.max_utility()),
            longest=loaded.max_game_length(),
            has_gaps=True,
        )
    seed_keys = (key for key in kind.parameter_specification if samples and key.endswith("seed"))
    return _Loaded(loaded, observer, info, next(seed_keys, None))


class _Episode(Episode):
    def __init__(self, loaded: _Loaded, seed: int, returns: NDArray[np.float64]) -> None:
        self._loaded, self._seed, self._returns, self._state = loaded, seed, returns, loaded.start(seed)
        self._chance = Random(seed) if loaded.info.has_chance else None
        #: The seats that moved at once and their actions, with no seats for chance.
        self._steps: list[tuple[Sequence[int], Sequence[int]]] = []
        self._advance()

    def observe(self, seat: int, observation: NDArray[np.float32], mask: NDArray[np.bool_]) -> None:
        self._loaded.observer.set_from(self._state, seat)
        observation[:], mask[self._state.legal_actions(seat)] = self._loaded.observer.tensor, True

    def step(self, actions: Sequence[int]) -> None:
        self._steps.append((self.pending, actions))
        _apply(self._state, self.pending, actions)
        self._advance()

    def search(self, simulations: int, seed: int) -> int:
        import pyspiel

        game, evaluator = self._loaded.game, pyspiel.RandomRolloutEvaluator(1, seed)
        weight = _EXPLORATION * (game.max_utility() - game.min_utility()) / 2
        return int(pyspiel.MCTSBot(game, evaluator, weight, simulations, _MEMORY, True, seed, False).step(self._state))

    def moves(self) -> list[PlayedMove]:
        state, moves = self._loaded.start(self._seed), []
        for seats, actions in self._steps:
            for seat, action in zip(seats or [state.current_player()], actions, strict=True):
                moves.append(PlayedMove(seat if seats else None, action, state.action_to_string(seat, action)))
            _apply(state, seats, actions)
        return moves

    def _advance(self) -> None:
        state = self._state
        while self._chance and state.is_chance_node():
            outcomes, weights = zip(*state.chance_outcomes(), strict=True)
            self._steps.append(((), drawn := self._chance.choices(outcomes, weights)))
            state.apply_action(drawn[0])
        self._returns[:] = state.returns()
        if (seat := state.current_player()) >= 0:
            self.pending = (seat,)
        else:
            self.pending = (
                () if state.is_terminal() else [s for s in range(len(self._returns)) if state.legal_actions(s)]
            )


def _apply(state: Any, seats: Sequence[int], actions: Sequence[int]) -> None:
    if state.is_simultaneous_node():
        joint = dict(zip(seats, actions, strict=True))
        state.apply_actions([joint.get(seat, -1) for seat in range(state.num_players())])  # -1 is for no action.
    else:
        state.apply_action(actions[0])
