"""Many fights a call, on all cores, into buffers that are reused."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from forgod_core.compiling.records import take_records
from forgod_core.curriculum import Aids
from forgod_core.errors import BadInputError
from forgod_core.memory import forget
from forgod_core.options import as_seed, whole_number
from forgod_core.seeds import seeds_from
from forgod_core.threads import share_out, split, thread_count
from forgod_raid.adapters.curriculum import RaidCurriculum
from forgod_raid.adapters.options import Payment, opening_of
from forgod_raid.adapters.streams import CHUNK, FightStreams
from forgod_raid.agents import RANDOM, Agent, find_agent
from forgod_raid.fights import check_legal, observations_of
from forgod_raid.limits import PLAYERS
from forgod_raid.names import Outcome
from forgod_raid.party import PartyLike
from forgod_raid.ruleset import RulesLike
from forgod_raid.sight.layout import SIZE

MAX_SIZE = 100_000


class Batch:
    """`size` fights, each waiting for an action of every seat. One that ends is replaced in the same step.

    Fight i plays the same whatever `size` and `threads` are. `step` overwrites these arrays, so copy what you keep:

    - `observations` (size, 4, SIZE) and `masks` (size, 4, 333);
    - `rewards` (size,), which the seats share, and `terminated` and `truncated` (size,), of the fights that it played;
    - `replaced` (size, 4): where `replace_illegal` had it play a legal action for an illegal one.
    """

    def __init__(
        self,
        size: int,
        boss: RulesLike = None,
        party: PartyLike = None,
        seed: int = 0,
        *,
        phase: int | str | None = None,
        reward: str = "dense",
        threads: int | None = None,
        replace_illegal: bool = False,
        **aids: Unpack[Aids],
    ) -> None:
        self.size, self.threads = whole_number("size", size, 1, MAX_SIZE), thread_count("threads", threads)
        self.opening = opening_of(boss, party, phase)
        seeds = seeds_from(as_seed(seed), np.arange(self.size))
        self._payment, self._replaces_illegal = Payment.of(reward, aids.get("shaping")), replace_illegal
        self._curriculum = RaidCurriculum(self.size, self.opening, aids)
        self._streams = FightStreams([self.opening], seeds, SIZE, self._payment.scores_sparsely)
        self.replaced = np.zeros((self.size, PLAYERS), np.bool_)
        self._chunks, self._agents = split(self.size, -(-self.size // CHUNK)), dict[object, Agent]()
        self._start(np.arange(self.size))

    def configure(self, **changes: Any) -> None:
        """Change `late_starts`, `scenarios` or `fade_steps` for the coming fights."""
        self._curriculum.configure(changes)

    def step(self, actions: ArrayLike) -> None:
        """Play (size, 4) actions. If any is illegal, raises `IllegalMoveError` and changes no fight."""
        given, streams = np.asarray(actions), self._streams
        if given.shape != streams.actions.shape or given.dtype.kind not in "iu":
            raise BadInputError(
                f"actions must be integers of shape {streams.actions.shape}, not {given.dtype} {given.shape}"
            )
        streams.actions[:] = given
        replaced = streams.replace_illegal() if self._replaces_illegal else self.replaced
        check_legal(streams.fights, streams.actions)
        share_out(streams.advance, self._chunks, self.threads)
        self.replaced = replaced
        self._curriculum.count()
        if self._payment.is_shaped:
            streams.rewards[:] = self._payment.rewards(streams.rewards, self.cleared, self._curriculum.strength)
        self._start(ended := self.ended)
        forget(self, ended)

    def actions_of(self, agent: object) -> NDArray[np.int64]:
        """Shape (size, 4): what an agent, or that of a name, would do. It takes nothing from the fights' own luck."""
        if agent not in self._agents:
            self._agents[agent] = find_agent(agent)
        return np.asarray(self._agents[agent].act(self))

    def random_actions(self) -> NDArray[np.int64]:
        return self.actions_of(RANDOM)

    @property
    def records(self) -> NDArray[Any]:
        """The engine's record of each fight, hidden parts included, to read."""
        return self._streams.fights

    @property
    def observations(self) -> NDArray[np.float32]:
        return self._streams.observations

    @property
    def masks(self) -> NDArray[np.int8]:
        return self._streams.masks

    @property
    def rewards(self) -> NDArray[np.float32]:
        return self._streams.rewards

    @property
    def truncated(self) -> NDArray[np.bool_]:
        return self._ended_in(Outcome.TRUNCATED)

    @property
    def terminated(self) -> NDArray[np.bool_]:
        return self._streams.ended & ~self.truncated

    @property
    def cleared(self) -> NDArray[np.bool_]:
        return self._ended_in(Outcome.CLEAR)

    @property
    def ended(self) -> NDArray[np.int64]:
        """The indices of the fights that the last step ended."""
        return np.flatnonzero(self._streams.ended)

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """Shape (size,): the seed with which the Parallel environment plays the same as each fight under way."""
        return np.array(self._streams.fights["schedule"]["seed"])

    def final_observations(self) -> NDArray[np.float32]:
        """Shape (len(ended), 4, SIZE): what each seat saw as those fights ended."""
        return observations_of(take_records(self._streams.finals, self.ended))[0]

    def __len__(self) -> int:
        return self.size

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_agents": {}}

    def _start(self, begun: NDArray[np.int64]) -> None:
        """Of the fights that have just begun, replace those that are to start late or from a scenario."""
        seeds = self._streams.fights["schedule"]["seed"][begun]
        for row, start in self._curriculum.fights(begun, seeds).items():
            self._streams.start(begun[row], start, seeds[row])

    def _ended_in(self, outcome: Outcome) -> NDArray[np.bool_]:
        return np.asarray(self._streams.ended & (self._streams.finals["outcome"] == outcome))
