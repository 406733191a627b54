"""The cult as a game of the suite."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec, PluginName, SavedGame
from forgod_core.replays import saving_into
from forgod_core.user_code import find_each
from forgod_cult.agents import BUILT_IN, STEWARD, Agent, RandomAgent, find_agent
from forgod_cult.render import Watchable
from forgod_cult.replay import Replay
from forgod_cult.ruleset import DEFAULT_FILE, Ruleset, load_rules
from forgod_cult.tables import CultTable


class Cult(GameSpec):
    name, title, load_rules = "cult", "Cult", load_rules
    plugins: Mapping[PluginName, str] = {
        "play": "forgod_cult.play.plugin:PLAY",
        "train": "forgod_cult.train.plugin:TRAIN",
        "audit": "forgod_cult.audit.plugin:AUDIT",
        "compare": "forgod_cult.audit.adapting:COMPARE",
        "tune": "forgod_cult.audit.adapting:TUNE",
        "dataset": "forgod_cult.adapters.recorder:recorder",
    }
    quick_table, is_solitaire = (STEWARD,), True

    def __init__(self, argument: str = "") -> None:
        if argument:
            raise BadInputError(f"the game {self.name} takes nothing after its name; change it with --rules")

    def count_players(self, rules: Ruleset, wanted: int | None) -> int:
        if wanted not in (None, 1):
            raise BadInputError(f"the cult has 1 player, not {wanted}")
        return 1

    def find_agents(self, listed: Sequence[Any], rules: Ruleset) -> list[Agent]:
        return find_each(listed, find_agent)

    def find_table(self, names: Sequence[str], rules: Ruleset, players: int | None) -> list[Agent]:
        self.count_players(rules, players)
        return self.find_agents(names, rules)

    def usual_agents(self, rules: Ruleset) -> list[str]:
        return list(BUILT_IN)

    def table(self, agents: Sequence[Agent], rules: Ruleset, **options: Any) -> CultTable:
        self.count_players(rules, len(agents))
        if unknown := options.keys() - {"history"}:
            raise BadInputError(f"the cult has no {' or '.join(sorted(unknown))}")
        return CultTable((agents[0],), rules, **options)

    def saving(self, folder: str | os.PathLike[str], games: int) -> AbstractContextManager[Callable[[Any], None]]:
        return saving_into(folder, games)

    def open_replay(self, path: Path) -> SavedGame:
        return Watchable(Replay.load(path))

    def template(self) -> str:
        return DEFAULT_FILE.read_text(encoding="utf-8")

    def is_contest(self, rules: Ruleset) -> bool:
        return False

    def warm_up(self) -> None:
        self.table([RandomAgent()], load_rules()).play(np.uint64(0), range(1))
