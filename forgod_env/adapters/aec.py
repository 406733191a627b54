"""The PettingZoo AEC environment."""

import operator
from functools import cached_property
from typing import Any, SupportsIndex, Unpack

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from forgod_core.curriculum import Aids
from forgod_core.errors import IllegalMoveError
from forgod_core.forfeits import ForfeitWarning
from forgod_core.options import as_seed
from forgod_core.replacing import replacements
from forgod_core.replies import read_move
from forgod_core.reset_options import check_options
from forgod_env.adapters.spaces import action_space, encoder_space, masked_space
from forgod_env.curriculum import ForGodCurriculum
from forgod_env.engine.endings import reward_for
from forgod_env.engine.events import EVENTS
from forgod_env.engine.state import NONE
from forgod_env.game import Game
from forgod_env.observations import FULL_STATE, Encoder, find_encoder
from forgod_env.options import ClassesLike, opening
from forgod_env.render.display import RENDERING, Display, Frame
from forgod_env.replay import Replay
from forgod_env.rewards import Reward, Step, check_reward, pay
from forgod_env.ruleset import RulesLike, load_ruleset
from forgod_env.scenario import load_scenario
from forgod_env.shaping import Shaper, find_shaping


class ForGodEnv(AECEnv):  # type: ignore[misc]
    """For God for 3 to 6 agents. An illegal move raises `IllegalMoveError` and changes nothing.

    With `replace_illegal` a legal one is played for it. With `mask_in_info` an observation is the encoder's array.

    The checks of PettingZoo's usual wrappers are made in here, since the wrappers cost more than the game does.
    """

    metadata: dict[str, Any] = {"name": "forgod_v0", "is_parallelizable": False, **RENDERING}

    def __init__(
        self,
        players: int = 4,
        rules: RulesLike = None,
        classes: ClassesLike = None,
        observation: str | Encoder = "vector",
        render_mode: str | None = None,
        reward: Reward | None = None,
        *,
        replace_illegal: bool = False,
        mask_in_info: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self.render_mode, self._display = render_mode, Display(render_mode)
        self.ruleset = load_ruleset(rules)
        self.encoder = find_encoder(observation).under(self.ruleset)
        self.classes = classes
        self._reward = check_reward(reward)
        opening(self.ruleset, players, classes)  # Refuses bad arguments now, not at the reset.
        self._curriculum = ForGodCurriculum(1, self.ruleset, int(players), classes, aids)
        bonuses = find_shaping(aids.get("shaping"))
        self._shaper = Shaper(bonuses, 1, int(players)) if bonuses else None
        self._pays_events = bool(bonuses) or reward is not None
        self._replaces_illegal, self._mask_in_info = replace_illegal, mask_in_info

        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces = {
            agent: encoder_space(self.encoder) if mask_in_info else masked_space(self.encoder, self.ruleset)
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: action_space(self.ruleset) for agent in self.possible_agents}
        self.state_space = encoder_space(FULL_STATE.under(self.ruleset))
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}

    @cached_property
    def np_random(self) -> np.random.Generator:
        """The generator for resets that give no seed. It is made late, so that copies of a new environment differ."""
        return np.random.default_rng()

    def __getattr__(self, name: str) -> Any:
        """Explain a missing attribute. Only those reach here, so checking the order of calls costs a game nothing."""
        if name in ("game", "agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
            raise AttributeError(f"{name} does not exist before reset()")
        raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")

    def observation_space(self, agent: str) -> spaces.Box | spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming episodes."""
        self._curriculum.configure(changes)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game of `Game(seed=seed)`. Resets without a seed then follow from it.

        `options={"scenario": path_or_dict}` starts where that scenario's moves end.
        """
        scenario = check_options(options, "scenario").get("scenario")
        seeds = self.np_random if seed is None else np.random.default_rng(as_seed(seed))
        deal = int(seeds.integers(2**63)) if seed is None else seed
        players, record = self.max_num_agents, self._pays_events
        if scenario is not None:
            loaded = load_scenario(scenario, self.ruleset).fitting(self.ruleset)
            game = loaded.episode(players, deal, reseeded=seed is not None, record=record)
        elif started := self._curriculum.games([0], np.array([as_seed(deal)])):
            game = Game.resume(self.ruleset, started[0][0].states, record=record)
        else:
            game = Game(players, self.ruleset, deal, classes=self.classes, record=record)
        if self._shaper is not None:
            self._shaper.restart(0)
        self.game, self.np_random = game, seeds
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[game.to_act or 0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {"illegal_move": False} for agent in self.agents}
        if self._mask_in_info:
            self._note_masks()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Any:
        observation = self.encoder(self.game, self._seats[agent])
        return observation if self._mask_in_info else {"observation": observation, "action_mask": self._mask(agent)}

    def state(self) -> NDArray[np.float32]:
        """The whole table as seen from seat 0, with every hand, the deck and the sword. For critics, not for actors."""
        return FULL_STATE(self.game, 0)

    def replay(self) -> Replay:
        """The game since the last reset."""
        return Replay.from_game(self.game)

    def step(self, action: SupportsIndex | str | None) -> None:
        if self._is_done(self.agent_selection):
            self._retire(action)
            return
        if action is None:
            raise IllegalMoveError(f"{self.agent_selection} must move: None is only for an agent that is done")
        if isinstance(action, str):
            action = self.game.action_of(read_move(action, self.game.legal()))
        self._play(self._replace(operator.index(action)) if self._replaces_illegal else operator.index(action))
        if self._mask_in_info:
            self._note_masks()
        if self.render_mode == "human":
            self.render()

    def _play(self, action: int) -> None:
        game = self.game
        earlier = len(game.events or ())
        try:
            game.play(action)
        except IllegalMoveError as error:
            self._refuse(action, error)
            return
        self._curriculum.count()
        seat = game.to_act
        if self._pays_events:
            self._pay(self._rewards_of(_step_since(game, earlier))[0].tolist())
        elif seat is None:  # Until then every reward is 0, and stays so untouched.
            self._pay(game.rewards)
        if seat is None:
            self._finish(truncated=game.ending is None)
        else:
            self.agent_selection = self.possible_agents[seat]

    def _replace(self, action: int) -> int:
        """The action to play. The mover's info tells whether it is another, until that agent moves again."""
        game = self.game
        is_illegal = 0 <= action < game.notation.actions and action not in game.legal_actions()
        self.infos[self.agent_selection] = self.infos[self.agent_selection] | {"illegal_move": is_illegal}
        if not is_illegal:
            return action
        return int(replacements(game.mask()[None], game.states["chance"]["seed"], [len(game.actions)])[0])

    def _rewards_of(self, step: Step) -> NDArray[Any]:
        rewards = step.result if self._reward is None else pay(self._reward, step)
        if self._shaper is None:
            return rewards
        return rewards + self._curriculum.strength * self._shaper.pay(step.counts, step.amounts)

    def _mask(self, agent: str) -> NDArray[np.int8]:
        game = self.game
        return np.zeros(game.notation.actions, np.int8) if self._is_done(agent) else game.mask(self._seats[agent])

    def _note_masks(self) -> None:
        self.infos = {agent: info | {"action_mask": self._mask(agent)} for agent, info in self.infos.items()}

    def _refuse(self, action: int, error: IllegalMoveError) -> None:
        raise error

    def _pay(self, rewards: list[float]) -> None:
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()

    def _finish(self, *, truncated: bool) -> None:
        self.terminations = dict.fromkeys(self.agents, not truncated)
        self.truncations = dict.fromkeys(self.agents, truncated)

    def _is_done(self, agent: str) -> bool:
        """The flags decide, and not the game, since a caller or a wrapper may set them. A retired agent has none."""
        return self.terminations.get(agent, True) or self.truncations[agent]

    def _retire(self, action: SupportsIndex | str | None) -> None:
        if not self.agents:
            logger.warn("step() was called after every agent was done; call reset() first")
            return
        for agent in self.agents:
            if not self.terminations[agent]:
                self.truncations[agent] = True  # No game goes on with an empty seat.
        self._was_dead_step(action)

    def render(self) -> Frame:
        """What is public: text for `ansi`, an array for `rgb_array`, and a window for `human`."""
        if self.render_mode is None:
            logger.warn("render() does nothing without a render_mode")
            return None
        return self._display.render(self.game)

    def close(self) -> None:
        self._display.close()


class LenientForGodEnv(ForGodEnv):
    """An illegal move ends the game as the mover's loss, and sets `illegal_move` in the mover's info."""

    @cached_property
    def _forfeits(self) -> ForfeitWarning:
        holder = "info" if self._mask_in_info else "observation"
        return ForfeitWarning(f'Choose among the actions where {holder}["action_mask"] is 1.')

    def _refuse(self, action: int, error: IllegalMoveError) -> None:
        if not 0 <= action < self.game.notation.actions:
            raise error
        self._forfeits.add()
        players = self.max_num_agents
        shares = [0 if agent == self.agent_selection else 1 / (players - 1) for agent in self.agents]
        self._pay([reward_for(share, players) for share in shares])
        self._finish(truncated=False)
        self.infos[self.agent_selection] = {"illegal_move": True}


def _step_since(game: Game, earlier: int) -> Step:
    counts, amounts = np.zeros((2, 1, game.players, EVENTS), np.int32)
    for event, seat, _, amount in (game.events or [])[earlier:]:
        if seat != NONE:
            counts[0, seat, event] += 1
            amounts[0, seat, event] += amount
    return Step(np.array([game.rewards], np.float32), counts, amounts, np.array([game.over and game.ending is None]))
