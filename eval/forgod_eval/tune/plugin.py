"""A game's part of a tuning."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np

from forgod_core.games import GameSpec
from forgod_eval.audit.budget import StageBudget
from forgod_eval.levers import Levers
from forgod_eval.tune.journal import Review
from forgod_eval.tune.scoring import ClaimScores

#: A unit of work that measures some claims under one ruleset.
TrialRun = Callable[[StageBudget], ClaimScores]


class TrialPlayers(ABC):
    """Who plays a tuning's trials: the first audit's players, who train on as the rules change."""

    #: The ids of the grave claims that need only the games of the meta-strategy among itself.
    common: set[str]

    @abstractmethod
    def claim_ids(self, ruleset: Any) -> list[str]: ...

    @abstractmethod
    def trial(
        self, review: Review, ruleset: Any, wanted: Collection[str], deals: np.uint64, *, probing: bool
    ) -> TrialRun:
        """How the players of that review fare under the ruleset. `probing` is as for `census.measure`."""

    def adapt(self, review: Review, steps: int, ruleset: Any, seed: np.uint64, budget: StageBudget) -> bool:
        """Train the review's players under the ruleset, for the review after `steps` steps. Says whether it did."""
        return False


@dataclass(frozen=True, kw_only=True)
class TunePlugin(Levers):
    #: Given the first audit, and a folder for the learners.
    players: Callable[[Any, Path], TrialPlayers]
    #: The subjects of claims that are about no rule, besides the user's agents.
    ignored: Collection[str] = ()


def tune_plugin(game: GameSpec) -> TunePlugin:
    return cast(TunePlugin, game.plugin("tune"))
