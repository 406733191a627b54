"""For God's learner: shards of a league's games fill its buffer, and it may first imitate teachers."""

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray

from forgod_agents.network.packing import packing_of
from forgod_agents.network.shapes import as_read
from forgod_agents.policy import Policy
from forgod_core.tensor_files import Arrays, nest, unnest
from forgod_core.threads import share_out, split
from forgod_env.adapters.spaces import action_space
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_env.observations import find_encoder
from forgod_plugin.train.buffer import SeatBuffer
from forgod_plugin.train.cast import Cast
from forgod_plugin.train.games import Lesson, Shard
from forgod_plugin.train.imitation import imitate
from forgod_plugin.train.initial import first_weights
from forgod_plugin.train.league import League
from forgod_plugin.train.on_cpu import CompiledNetwork
from forgod_plugin.train.on_device import DeviceNetwork
from forgod_plugin.train.rewards import shaping_terms
from forgod_plugin.train.settings import Settings
from forgod_train.curves import Metrics
from forgod_train.learner import BaseLearner

#: The games in a shard. The number is fixed, so a run does not depend on the number of threads.
_GAMES_A_SHARD = 16
#: The same with an agent that is not thread-safe. It gains from large batches, and nothing from many shards.
_GAMES_A_LONE_SHARD = 128


class Learner(BaseLearner):
    settings: Settings
    rollout_buffer: SeatBuffer

    def __init__(self, settings: Settings, cast: Cast, device: str = "cpu", threads: int = 1) -> None:
        self.cast, self._encoder = cast, find_encoder(settings.encoder)
        encoder, rng = as_read(self._encoder), np.random.default_rng(settings.seed)
        weights = cast.start.weights if cast.start else first_weights(encoder, settings.widths, rng)
        self._evaluate = (
            CompiledNetwork(packing_of(settings.encoder, settings.widths), threads)
            if torch.device(device).type == "cpu"
            else DeviceNetwork(encoder, torch.device(device), settings.bfloat16)
        )
        game = spaces.Box(encoder.low, encoder.high, encoder.shape), action_space(settings.ruleset)
        super().__init__(settings, weights, self._evaluate, game, buffer=SeatBuffer, device=device, threads=threads)
        self.league = League(settings, self.export("learner"), cast)
        is_safe = all(getattr(agent, "thread_safe", False) for agent in cast.asked)
        size, self._shard_threads = (_GAMES_A_SHARD, threads) if is_safe else (_GAMES_A_LONE_SHARD, 1)
        stretches = split(settings.games, -(-settings.games // size))
        self._shards = [Shard(range(settings.games)[lanes], settings, self.league) for lanes in stretches]

    def collect(self) -> tuple[int, Metrics]:
        results = self._play(self.num_timesteps < self.settings.imitation_steps)
        wins = {f"wins/{name}": wins for name, wins in self.league.standings().items()}
        return self.settings.update_steps, _of_games(results[~results["seating"]["goal"].any(axis=1)]) | wins

    def optimize(self) -> Metrics:
        if self.ppo_steps:
            return {"imitation_loss": None} | super().optimize()
        return imitate(self.policy, self.rollout_buffer, self.settings, self.max_grad_norm)

    def export(self, name: str) -> Policy:
        return self._as_policy(self.averaged, name)

    def admit(self, policy: Policy) -> None:
        """Add a past policy to the league."""
        self.league.admit(policy, np.concatenate([shard.seating["member"] for shard in self._shards]))

    def snapshot(self) -> Arrays:
        shards = {f"shard{number}": shard.snapshot() for number, shard in enumerate(self._shards)}
        return super().snapshot() | nest({"league": self.league.snapshot(), **shards})

    def restore(self, snapshot: Arrays) -> None:
        """A shard that the snapshot lacks deals new games."""
        super().restore(snapshot)
        self.league.restore(unnest(snapshot, "league"), self._as_policy)
        for number, shard in enumerate(self._shards):
            if games := unnest(snapshot, f"shard{number}"):
                shard.restore(games)

    @property
    def ppo_steps(self) -> int:
        return self.settings.stages(self.num_timesteps).ppo_steps

    def _play(self, is_taught: bool) -> NDArray[np.void]:
        """Fill the buffer. Gives the `RESULT` of each game that ended."""
        settings, buffer, results = self.settings, self.rollout_buffer, {}
        self.league.begin_update(self.policy.arrays(), self.ppo_steps)
        terms = shaping_terms(settings.shaping, settings.fading(self.ppo_steps))
        lesson = Lesson(self.num_timesteps // settings.update_steps, buffer, terms, self.cast.payoff, is_taught)
        share_out(lambda shard: results.update({shard: shard.play(lesson)}), self._shards, self._shard_threads)
        ended = np.concatenate([results[shard] for shard in self._shards])
        self.league.note(ended["seating"], ended["shares"])
        buffer.finish()
        if isinstance(self._evaluate, DeviceNetwork):
            self._evaluate.upload(buffer)
        return ended

    def _as_policy(self, weights: Arrays, name: str = "past") -> Policy:
        settings, steps = self.settings, self.num_timesteps
        history = settings.ruleset.to_dict(), settings.players, steps, self.cast.taught(settings, steps)
        return Policy(name, weights, settings.widths, self._encoder, *history)


def _of_games(results: NDArray[np.void]) -> Metrics:
    endings = results["ending"]
    columns = {
        "finished": endings != NONE,
        **{side.word: endings == side for side in Side},
        "rounds": results["rounds"],
    }
    return {"games": len(results)} | {
        name: float(column.mean()) if len(results) else None for name, column in columns.items()
    }
