"""The game for OpenSpiel. Importing this registers it as `forgod`. It needs the extra `openspiel`."""

import hashlib
import weakref
from collections.abc import Callable
from functools import cached_property, partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel

from forgod_env.engine.actions import ACTIONS
from forgod_env.engine.chance import mix
from forgod_env.engine.endings import reward_for
from forgod_env.errors import BadInputError
from forgod_env.game import Game
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.notation import move_texts
from forgod_env.observations import Encoder, find_encoder
from forgod_env.options import as_seed, whole_number
from forgod_env.render import render_text
from forgod_env.ruleset import load_ruleset

_DEFAULTS: dict[str, Any] = {"players": 4, "rules": "default", "observation": "vector", "seed": 0}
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
    """Its first state is the game of `Game(seed=seed)`, and each later one is a new deal that follows from `seed`."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        players = whole_number("players", params["players"], MIN_PLAYERS, MAX_PLAYERS)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=0,
            num_players=players,
            min_utility=reward_for(0, players),
            max_utility=reward_for(1, players),
            utility_sum=0.0,
            max_game_length=_MAX_DECISIONS,
        )
        super().__init__(GAME_TYPE, info, params)
        self.ruleset, self.encoder = load_ruleset(params["rules"]), find_encoder(params["observation"])
        self._seed, self._dealt = as_seed(params["seed"]), 0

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
        seed = mix(self._seed, number) if number else self._seed
        return _Table(partial(Game, self.num_players(), self.ruleset, int(seed)), partial(self._take_back, number))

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
    """Dice and draws happen inside a move, so there are no chance nodes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._table = game.next_table()

    @property
    def game(self) -> Game:
        """The game itself, hidden parts included, to read."""
        return self._table.game

    def current_player(self) -> int:
        seat = self.game.to_act
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self.game.over

    def returns(self) -> list[float]:
        return self.game.rewards

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that looks the same to the player, with the other hands, deck, sword and dice to come drawn anew."""
        state: SpielState = self.clone()
        state._table = _Table.of(self.game.imagine(player, int(sampler() * 2**53)))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self.game.legal_actions() if player == self.game.to_act else []

    def _apply_action(self, action: int) -> None:
        self.game.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return move_texts(self.game.players, player)[action]

    def __str__(self) -> str:
        return render_text(self.game, reveal=True)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        history = [(move.player, move.action) for move in self.full_history()]
        return _restore, (self.get_game(), self.game.copy(), history)


def _restore(spiel_game: SpielGame, game: Game, history: list[tuple[int, int]]) -> SpielState:
    """Only moves fill OpenSpiel's history. A resampled game does not follow from them, so a stand-in takes them."""
    state = SpielState(spiel_game)
    for seat, action in history:
        vars(state._table)["game"] = SimpleNamespace(to_act=seat, play=lambda _action: None)
        state.apply_action(action)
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
            self.dict["observation"][...] = self._encoder(state._table.preview, player)

    def string_from(self, state: SpielState, player: int) -> str:
        seen = f"moves: {state.history_str()}" if self._recalls else render_text(state.game, player)
        view = hashlib.blake2b(state.game.view(player).view(np.uint8).tobytes(), digest_size=16)
        return f"{seen}\nview of p{player}: {view.hexdigest()}"


pyspiel.register_game(GAME_TYPE, SpielGame)
