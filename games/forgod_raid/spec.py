"""The raid as a game of the suite."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec, PluginName, SavedGame
from forgod_core.replays import saving_into
from forgod_core.user_code import find_each
from forgod_raid.agents import AVERAGE, BUILT_IN, Agent, RandomAgent, find_agent
from forgod_raid.limits import PLAYERS
from forgod_raid.party import find_ratios
from forgod_raid.render import Watchable
from forgod_raid.replay import Replay
from forgod_raid.ruleset import TEMPLATE, Ruleset, Run, load_ruleset
from forgod_raid.tables import RaidTable


class Raid(GameSpec):
    name, title, load_rules = "raid", "Raid", load_ruleset
    plugins: Mapping[PluginName, str] = {
        "train": "forgod_raid.train.plugin:TRAIN",
        "audit": "forgod_raid.audit.plugin:AUDIT",
        "compare": "forgod_raid.audit.adapting:COMPARE",
        "tune": "forgod_raid.audit.adapting:TUNE",
        "dataset": "forgod_raid.adapters.recorder:recorder",
    }
    quick_table = (AVERAGE,)

    def __init__(self, argument: str = "") -> None:
        if argument:
            raise BadInputError(f"the game {self.name} takes nothing after its name; choose a boss with --rules")

    def count_players(self, rules: Ruleset, wanted: int | None) -> int:
        if wanted not in (None, PLAYERS):
            raise BadInputError(f"a raid has {PLAYERS} players, not {wanted}")
        return PLAYERS

    def find_agents(self, listed: Sequence[Any], rules: Ruleset) -> list[Agent]:
        return find_each(listed, find_agent)

    def find_table(self, names: Sequence[str], rules: Ruleset, players: int | None) -> list[Agent]:
        return self.find_agents([*names, *[names[-1]] * (self.count_players(rules, players) - len(names))], rules)

    def usual_agents(self, rules: Ruleset) -> list[str]:
        return list(BUILT_IN)

    def table(self, agents: Sequence[Agent], rules: Ruleset, **options: Any) -> RaidTable:
        """The options are `party`, as for the environment; `spends`, for a run; and `history`."""
        self.count_players(rules, len(agents))
        if unknown := options.keys() - {"party", "spends", "history"}:
            raise BadInputError(f"a raid has no {' or '.join(sorted(unknown))}")
        return RaidTable(tuple(agents), rules, find_ratios(options.pop("party", None), rules), **options)

    def saving(self, folder: str | os.PathLike[str], games: int) -> AbstractContextManager[Callable[[Any], None]]:
        return saving_into(folder, games)

    def open_replay(self, path: Path) -> SavedGame:
        return Watchable(Replay.load(path))

    def template(self) -> str:
        return TEMPLATE.read_text(encoding="utf-8")

    def is_contest(self, rules: Ruleset) -> bool:
        return False

    def warm_up(self) -> None:
        self.table([RandomAgent()] * PLAYERS, load_ruleset()).play(np.uint64(0), range(1))

    def warnings(self, rules: Ruleset) -> Iterator[str]:
        for boss in rules.bosses:
            where = f"{boss.file.id}: " if isinstance(rules, Run) else ""
            yield from (f"{where}{flaw}" for flaws in boss.flaws.values() for flaw in flaws)
