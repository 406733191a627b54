"""Any game that has an `Engine`, as a game of the suite."""

import hashlib
import json
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np

from forgod_core.amounts import counted
from forgod_core.errors import BadInputError, GameError
from forgod_core.games import GameSpec, PluginName
from forgod_core.printable import printable
from forgod_core.processes import Processes, is_worker
from forgod_core.rules.loading import Loader
from forgod_core.simulators import Engine
from forgod_core.user_code import find_each
from forgod_core.workers import Workers, WorkersLike, as_workers
from forgod_generic.agents import RANDOM, SEARCH, GenericAgent, find_generic_agent
from forgod_generic.ruleset import MAX_GROUPS, GenericRuleset
from forgod_generic.tables import Entrant, GenericTable
from forgod_generic.traits import Traits, traits_of

T = TypeVar("T")


class GenericGame(GameSpec):
    plugins: Mapping[PluginName, str] = {
        "train": "forgod_generic.train.plugin:TRAIN",
        "audit": "forgod_generic.audit.plugin:AUDIT",
        "compare": "forgod_generic.audit.adapting:COMPARE",
        "tune": "forgod_generic.audit.adapting:TUNE",
        "dataset": "forgod_generic.recorder:recorder",
    }

    def __init__(self, engine: Engine, title: str) -> None:
        self.engine, self.name, self.title = engine, engine.name, printable(title)
        self.load_rules: Loader[GenericRuleset] = Loader(GenericRuleset, lambda: self.default_rules)
        self._traits: dict[str, Traits] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A ruleset takes its own traits along, so the others stay behind."""
        return type(self), (self.engine, self.title)

    @cached_property
    def default_rules(self) -> GenericRuleset:
        defaults, source = self._ask(self.engine.defaults), f'the metadata["forgod"] of {self.name}'
        if not isinstance(defaults.ruleset, Mapping):
            raise GameError(f"{source}: must be a dict, with the keys action_groups and intent")
        return GenericRuleset(self, defaults).overlaid(defaults.ruleset, source)

    def traits(self, changes: Mapping[str, Any]) -> Traits:
        if (key := json.dumps(changes)) not in self._traits:
            self._traits[key] = self._ask(partial(traits_of, self.engine, changes))
        return self._traits[key]

    def count_players(self, rules: GenericRuleset, wanted: int | None) -> int:
        if wanted not in (None, rules.players):
            raise BadInputError(
                f"{self.title} has {counted(rules.players, 'player')} under these rules, not {wanted}. "
                "If it has a parameter for that, change it with --set"
            )
        return rules.players

    def find_agents(self, listed: Sequence[Any], rules: GenericRuleset) -> list[GenericAgent]:
        return find_each(listed, lambda given: find_generic_agent(given, rules))

    def find_table(self, names: Sequence[str], rules: GenericRuleset, players: int | None) -> list[GenericAgent]:
        return self.find_agents([*names, *[names[-1]] * (self.count_players(rules, players) - len(names))], rules)

    def usual_agents(self, rules: GenericRuleset) -> list[str]:
        return [RANDOM, *([f"{SEARCH}:100"] if rules.traits.info.can_search else [])]

    def table(self, agents: Sequence[GenericAgent], rules: GenericRuleset, **options: Any) -> GenericTable:
        if unknown := options.keys() - {"history"}:
            raise BadInputError(f"{self.title} has no {' or '.join(sorted(unknown))}")
        self.count_players(rules, len(agents))
        return GenericTable(tuple(map(Entrant, agents)), rules, **options)

    def is_contest(self, rules: GenericRuleset) -> bool:
        return rules.payoff != "shared"

    def warnings(self, rules: GenericRuleset) -> Iterator[str]:
        if not np.ptp(rules.traits.returns):
            yield "random players always get the same return, so there may be nothing to learn; check intent.payoff"
        if not rules.groups:
            yield f"with over {MAX_GROUPS} actions, an audit has claims only on those that action_groups names"

    def workers(self, workers: WorkersLike) -> Workers:
        return as_workers(workers, Processes)

    def digest(self, rules: GenericRuleset) -> str:
        return hashlib.sha256(f"{rules.defaults.digest} {rules.traits.digest}".encode()).hexdigest()[:16]

    def _ask(self, question: Callable[[], T]) -> T:
        """The game's own code runs only in workers, where it can do the caller no harm by hanging or crashing."""
        return question() if is_worker() else Processes(1).all(operator.call, [question])[0]
