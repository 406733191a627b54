"""The game for OpenSpiel. Importing this registers it as `forgod`. It needs the extra `openspiel`."""

import hashlib
import weakref
from collections.abc import Callable
from functools import cached_property, partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel

from forgod_core.compiling.chance import mix
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.options import as_seed, whole_number
from forgod_env.engine.actions import action_count
from forgod_env.engine.endings import reward_for
from forgod_env.game import Game
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.notation import move_texts, notation_of
from forgod_env.observations import Encoder, find_encoder
from forgod_env.render import render_text
from forgod_env.ruleset import load_ruleset

_NO_SEED = -1
_DEFAULTS: dict[str, Any] = {"players": 4, "rules": "default", "observation": "vector", "seed": _NO_SEED}
#: Without the parameter `seed`, a game opens with a chance node for each byte of its seed.
_SEED_BYTES = 8
_BYTES = [(byte, 1 / 256) for byte in range(256)]
_CHANCE = int(pyspiel.PlayerId.CHANCE)
#: Every game ends, but the rules put no number on a turn's decisions. Twice this still fits OpenSpiel's integers.
_MAX_DECISIONS = 10**9

GAME_TYPE = pyspiel.GameType(
    short_name="forgod",
    long_name="For God",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Chance nodes deal each game, so whoever samples them decides it, as `rl_environment` does by its `seed`.

    With the parameter `seed` there are none: the first state is `Game(seed=seed)`, and later ones follow from it.
    """

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        players = whole_number("players", params["players"], MIN_PLAYERS, MAX_PLAYERS)
        self._seed, self._dealt = whole_number("seed", params["seed"], _NO_SEED), 0
        self.chance_nodes = _SEED_BYTES if self._seed == _NO_SEED else 0
        ruleset = load_ruleset(params["rules"])
        info = pyspiel.GameInfo(
            num_distinct_actions=action_count(ruleset.is_extended),
            max_chance_outcomes=len(_BYTES) if self.chance_nodes else 0,
            num_players=players,
            min_utility=reward_for(0, players),
            max_utility=reward_for(1, players),
            utility_sum=0.0,
            max_game_length=_MAX_DECISIONS,
        )
        super().__init__(GAME_TYPE, info, params)
        self.ruleset, self.encoder = ruleset, find_encoder(params["observation"]).under(ruleset)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadInputError("an observer takes no parameters, and sees what is public and its own seat's secrets")
        return Observer(self.encoder, recalls=kind.perfect_recall)

    def next_table(self) -> "_Table":
        """OpenSpiel makes new states to clone into and to measure tensors by. Dropped unused, they return the deal."""
        number = self._dealt
        self._dealt += 1
        seed = int(mix(as_seed(self._seed), number)) if number else self._seed
        return _Table(partial(self.deal, seed), partial(self._take_back, number))

    def deal(self, seed: int) -> Game:
        return Game(self.num_players(), self.ruleset, seed)

    def _take_back(self, number: int) -> None:
        if self._dealt == number + 1:
            self._dealt = number

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickling fails for a Python game that samples its chance."""
        return SpielGame, (self.get_parameters(),), vars(self)

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)


class _Table:
    """Deals its game when first asked. If it is dropped before anyone has asked for `game`, it calls `unused`."""

    def __init__(self, deal: Callable[[], Game], unused: Callable[[], None] = lambda: None) -> None:
        self._deal, self._unused = deal, weakref.finalize(self, unused)

    @cached_property
    def preview(self) -> Game:
        """The same as `game`, but looking at it is no use of the deal."""
        return self._deal()

    @cached_property
    def game(self) -> Game:
        self._unused.detach()
        return self.preview

    def __deepcopy__(self, memo: object) -> "_Table":
        return _Table.of(self.game.copy())

    @staticmethod
    def of(game: Game) -> "_Table":
        return _Table(lambda: game)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Dice and draws follow from the game's seed, and happen inside a move."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        #: The game's table, or None until the chance nodes have given the seed.
        self._table = None if game.chance_nodes else game.next_table()

    @property
    def game(self) -> Game:
        """The game itself, hidden parts included, to read."""
        if self._table is None:
            raise ValueError(f"no game is dealt until the first {_SEED_BYTES} chance nodes have been played")
        return self._table.game

    def current_player(self) -> int:
        if self._table is None:
            return _CHANCE
        seat = self.game.to_act
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self._table is not None and self.game.over

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self._table is None else self.game.rewards

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _BYTES.copy() if self._table is None else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that looks the same to the player, with the other hands, deck, sword and dice to come drawn anew."""
        imagined = None if self._table is None else self.game.imagine(player, int(sampler() * 2**53))
        if imagined is None or self.get_game().chance_nodes:  # A clone's history would keep the real seed's bytes.
            history = [(seat, 0 if seat == _CHANCE else action) for seat, action in self._history()]
            return _restore(self.get_game(), imagined, history)
        state: SpielState = self.clone()
        state._table = _Table.of(imagined)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self.game.legal_actions() if player == self.game.to_act else []

    def _apply_action(self, action: int) -> None:
        if self._table is not None:
            self.game.play(action)
        elif not 0 <= action < len(_BYTES):
            raise IllegalMoveError(f"a chance node's outcomes are 0 to {len(_BYTES) - 1}, not {action}")
        elif len(outcomes := [*self.history(), action]) == _SEED_BYTES:
            self._table = _Table(partial(self.get_game().deal, int.from_bytes(outcomes)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"seed byte {action}"
        return move_texts(self.num_players(), player, notation_of(self.get_game().ruleset))[action]

    def _history(self) -> list[tuple[int, int]]:
        return [(move.player, move.action) for move in self.full_history()]

    def __str__(self) -> str:
        return f"seed bytes: {self.history_str()}" if self._table is None else render_text(self.game, reveal=True)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.get_game(), None if self._table is None else self.game.copy(), self._history())


def _restore(spiel_game: SpielGame, game: Game | None, history: list[tuple[int, int]]) -> SpielState:
    """Only actions fill OpenSpiel's history. A resampled game does not follow from them, so a stand-in takes them."""
    state, stand_in = SpielState(spiel_game), SimpleNamespace(play=lambda _action: None)
    for seat, action in history:
        stand_in.to_act = seat
        if state._table is not None:
            vars(state._table)["game"] = stand_in
        state.apply_action(action)
    if game is not None:
        state._table = _Table.of(game)
    return state


class Observer:
    """What one seat knows. Its strings end in a digest of the seat's whole view, so no two views share one."""

    def __init__(self, encoder: Encoder, *, recalls: bool) -> None:
        self._encoder, self._recalls = encoder, recalls
        self.tensor = np.zeros(0 if recalls else len(encoder.names), np.float32)
        self.dict = {} if recalls else {"observation": self.tensor.reshape(encoder.shape)}

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._recalls:
            self.dict["observation"][...] = 0 if state._table is None else self._encoder(state._table.preview, player)

    def string_from(self, state: SpielState, player: int) -> str:
        if state._table is None:
            return f"p{player} waits for the deal"
        if self._recalls:
            moves = state.history()[state.get_game().chance_nodes :]  # What comes before them is the seed.
            seen = f"moves: {', '.join(map(str, moves))}"
        else:
            seen = render_text(state.game, player)
        view = hashlib.blake2b(state.game.view(player).view(np.uint8).tobytes(), digest_size=16)
        return f"{seen}\nview of p{player}: {view.hexdigest()}"


pyspiel.register_game(GAME_TYPE, SpielGame)
