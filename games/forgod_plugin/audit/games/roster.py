"""The players of one population, and the tables at which it can seat them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from forgod_agents import PRESETS, Bot, Strategy
from forgod_agents.bots.strategy import PARAMETERS
from forgod_agents.policy import Policy
from forgod_agents.presets import preset
from forgod_env.names import Side
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.intent import Intent
from forgod_plugin.tables import Mixture, Occupant, Table

#: The parameters that decide which ending a bot plays for.
SIDE_PARAMETERS = ("demon_bias", *(name for name in PARAMETERS if name.endswith("_sway")))


def committed(strategy: Strategy, side: Side) -> Strategy:
    """The strategy, changed to play for that ending whatever happens."""
    bias = PARAMETERS["demon_bias"].high if side == Side.DEMON else PARAMETERS["demon_bias"].low
    return strategy.changed(dict.fromkeys(SIDE_PARAMETERS, 0) | {"demon_bias": bias})


def commitment(strategy: Strategy) -> Side | None:
    """The one ending that it plays for, if nothing sways it. Such a strategy is narrow."""
    if any(getattr(strategy, name) for name in SIDE_PARAMETERS[1:]):
        return None
    return Side.DEMON if strategy.demon_bias > 0 else Side.ANGEL


@dataclass(frozen=True, eq=False)
class Roster:
    ruleset: Ruleset
    players: int
    #: The presets and the scripted best responses, by name.
    strategies: Mapping[str, Strategy]
    #: Each player's share of the field. Those with none may be left out.
    weights: Mapping[str, float]
    policies: Mapping[str, Policy] = field(default_factory=dict)

    @classmethod
    def of(
        cls, ruleset: Ruleset, players: int, responses: Mapping[str, Strategy], weights: Mapping[str, float]
    ) -> Self:
        """The roster of the presets and those responses."""
        return cls(ruleset, players, {**{name: preset(name) for name in PRESETS}, **responses}, weights)

    @property
    def intent(self) -> Intent:
        return self.ruleset.intent

    @cached_property
    def meta_strategy(self) -> Mixture:
        """How the game is played by those who know all these strategies."""
        return Mixture(tuple(map(self.agent, self.weights)), tuple(self.weights.values()))

    @cached_property
    def naive(self) -> Mixture:
        """The presets, none of which is adapted to this ruleset or to what the hunts found."""
        return Mixture(tuple(map(self.bot, PRESETS)), (1.0,) * len(PRESETS))

    @cached_property
    def common(self) -> Table:
        """The table at which every seat is drawn from the field, so that all are identical before the deal."""
        return self.table()

    def by_weight(self) -> list[str]:
        """The names of the field's players, the commonest first."""
        return sorted(self.weights, key=lambda name: -self.weights[name])

    def agent(self, name: str) -> Bot | Policy:
        return self.policies.get(name) or self.bot(name)

    def bot(self, name: str) -> Bot:
        return Bot(name, self.strategies[name])

    def table(self, *first: Occupant, others: Occupant | None = None, **given: Any) -> Table:
        """A table with `first` in the first places and `others` or the field in the rest. `given` is as for `Table`."""
        return Table((*first, *[others or self.meta_strategy] * (self.players - len(first))), self.ruleset, **given)
