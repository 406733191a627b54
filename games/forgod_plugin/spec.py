"""For God as a game of the suite."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from forgod_agents import find_table
from forgod_agents.agent import Agent
from forgod_agents.bot import Bot
from forgod_agents.lookup import CHAMPIONS, AgentLike, find_agents, quick_names
from forgod_core.errors import BadInputError
from forgod_core.games import DEFAULT_GAME, GameSpec, PluginName
from forgod_core.options import whole_number
from forgod_core.replays import saving_into
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.reach.places import out_of_reach
from forgod_env.ruleset import Ruleset, load_ruleset
from forgod_plugin.tables import ROTATE, Table

USUAL_PLAYERS = 4


class ForGod(GameSpec):
    name, title, load_rules = DEFAULT_GAME, "For God", load_ruleset
    plugins: Mapping[PluginName, str] = {
        "train": "forgod_plugin.train.plugin:TRAIN",
        "audit": "forgod_plugin.audit.plugin:AUDIT",
        "compare": "forgod_plugin.audit.adapting:COMPARE",
        "tune": "forgod_plugin.tune.plugin:TUNE",
        "dataset": "forgod_plugin.recorder:recorder",
    }
    even_deals: Mapping[str, object] = {"classes": ROTATE}
    quick_table = CHAMPIONS

    def __init__(self, argument: str = "") -> None:
        if argument:
            raise BadInputError(f"the game {self.name} takes nothing after its name; choose a variant with --rules")

    def count_players(self, rules: Ruleset, wanted: int | None) -> int:
        return USUAL_PLAYERS if wanted is None else whole_number("players", wanted, MIN_PLAYERS, MAX_PLAYERS)

    def find_agents(self, listed: Sequence[AgentLike], rules: Ruleset) -> list[Agent]:
        return find_agents(listed)

    def find_table(self, names: Sequence[str], rules: Ruleset, players: int | None) -> list[Agent]:
        return find_table(names, players)

    def usual_agents(self, rules: Ruleset) -> list[str]:
        return quick_names()

    def table(self, agents: Sequence[Agent], rules: Ruleset, **options: Any) -> Table:
        """The options are `classes`, `tally` and `history` of `Table`."""
        self.count_players(rules, len(agents))
        return Table(tuple(agents), rules, **options)

    def saving(self, folder: str | os.PathLike[str], games: int) -> AbstractContextManager[Callable[[Any], None]]:
        return saving_into(folder, games)

    def warm_up(self) -> None:
        Table((Bot.named("random"),) * MIN_PLAYERS, load_ruleset()).play(np.uint64(0), range(1), watch=False)

    def warnings(self, rules: Ruleset) -> Iterable[str]:
        return out_of_reach(rules)
