"""A whole run as a PettingZoo Parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_raid.adapters.parallel import AGENTS, ByAgent, RaidEnv
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening
from forgod_raid.party import Member, PartyLike, find_ratios
from forgod_raid.ruleset import RulesLike, load_run
from forgod_raid.run.shop import RUN_ACTIONS, SHOP_SIZE, Shopper, observe_shop
from forgod_raid.sight.layout import SIZE
from forgod_raid.tables import stage_seed


class RunEnv(RaidEnv):
    """Its observations and actions are a fight's, followed by a shop's. The next fight begins when all have left.

    In a shop, the fight's part shows the next boss as it will be met.
    """

    metadata = RaidEnv.metadata | {"name": "raid_run_v0"}
    entries, actions = SIZE + SHOP_SIZE, RUN_ACTIONS

    def __init__(self, run: RulesLike = None, party: PartyLike = None, **options: Any) -> None:
        """The options are those of `RaidEnv`, but for `late_starts` and `scenarios`."""
        _refuse_starts(options)
        self.run = load_run(run)
        self._ratios = find_ratios(party, self.run)
        super().__init__(self.run.bosses[0], self._ratios, **options)

    def configure(self, **changes: Any) -> None:
        _refuse_starts(changes)
        super().configure(**changes)

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        self._seed, self.stage, self._steps = self._next_seed(seed), 0, 0
        self.shoppers = [Shopper.of(Member(ratios=each), self._seed, seat) for seat, each in enumerate(self._ratios)]
        self._open_shop()
        self.agents = list(AGENTS)
        return self._show({agent: {} for agent in AGENTS})

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        chosen, infos = self._read(actions)
        self._steps += 1
        reward, outcome = 0.0, Outcome.UNDER_WAY
        if self.is_shopping:
            for shopper, action in zip(self.shoppers, chosen, strict=True):
                shopper.act(action)
            self._meet_boss()
        else:
            reward, outcome = self._play(chosen)
            self.stage += outcome == Outcome.CLEAR
            if outcome == Outcome.CLEAR and self.stage < len(self.run.bosses):
                self._open_shop()
                outcome = Outcome.UNDER_WAY
        return self._results(reward, outcome, {agent: info | {"stages": self.stage} for agent, info in infos.items()})

    @property
    def is_shopping(self) -> bool:
        return not all(shopper.is_done for shopper in self.shoppers)

    def _moment(self) -> int:
        """No time passes in a shop."""
        return self._steps

    def _open_shop(self) -> None:
        for shopper in self.shoppers:
            shopper.enter(self.stage)
        self._meet_boss()

    def _meet_boss(self) -> None:
        members = tuple(shopper.member for shopper in self.shoppers)
        self._begin(Opening(self.run.bosses[self.stage], members), stage_seed(self._seed, self.stage))

    def _observe(self) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        observations, masks = super()._observe()
        shops = [observe_shop(shopper, self.stage / len(self.run.bosses)) for shopper in self.shoppers]
        if self.is_shopping:
            masks = np.array([shopper.mask() for shopper in self.shoppers])
        else:
            masks = np.pad(masks, ((0, 0), (0, RUN_ACTIONS - ACTIONS)))
        return np.hstack([observations, shops]), masks

    def _refuse(self, seat: int, action: int) -> None:
        if self.is_shopping:
            raise IllegalMoveError(f"p{seat}: its mask does not allow the action {action} in a shop")
        super()._refuse(seat, action)


def _refuse_starts(options: Mapping[str, Any]) -> None:
    if options.keys() & {"late_starts", "scenarios"}:
        raise BadInputError("a run starts in its first shop; late_starts and scenarios are for single fights")
