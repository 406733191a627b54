"""Loads a scenario, plays it, and compares the result with what it expects."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.files import read_yaml
from forgod_core.options import as_seed
from forgod_core.validation import Model, plain, validate, without_numpy
from forgod_env.engine.state import Phase
from forgod_env.game import Game
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.scenario.checks import ImpossibleError
from forgod_env.scenario.position import build_position
from forgod_env.scenario.rolls import roll_warnings
from forgod_env.scenario.saving import snapshot
from forgod_env.scenario.schema import Expectation, ScenarioFile


@dataclass(frozen=True)
class Scenario:
    source: str
    ruleset: Ruleset
    file: ScenarioFile

    def position(self, seed: int | None = None, *, record: bool = False) -> Game:
        """The game before the scenario's moves. `seed` replaces the file's. Raises `BadInputError` if impossible."""
        try:
            states = build_position(self.file, self.ruleset, as_seed(self.file.seed if seed is None else seed))
        except ImpossibleError as error:
            raise BadInputError(f"{self.source}: {error}") from None
        game = Game.resume(self.ruleset, states, record=record)
        if mismatch := next(self._unmet(game), None):
            raise BadInputError(f"{self.source}: {mismatch}")
        return game

    def start(self, seed: int | None = None, *, record: bool = False) -> Game:
        """The game after the scenario's moves. Raises `IllegalMoveError` for one that the rules refuse."""
        game = self.position(seed, record=record)
        if failure := _play(game, self.file.play):
            raise IllegalMoveError(f"{self.source}: {failure}")
        return game

    def fitting(self, ruleset: Ruleset) -> Self:
        """Itself, if it has the actions and observations of an environment that was made with that ruleset."""
        if self.ruleset.is_extended != ruleset.is_extended:
            raise BadInputError(f"{self.source}: its rules have other actions; make the environment with those rules")
        return self

    def episode(self, players: int, seed: int, *, reseeded: bool, record: bool = False) -> Game:
        """The game that an environment starts from. A seed that the file names holds, unless the reset gave one."""
        game = self.start(seed if reseeded or "seed" not in self.file.model_fields_set else None, record=record)
        if game.players != players:
            raise BadInputError(f"{self.source}: has {game.players} heroes, so it needs players={game.players}")
        if game.over:
            raise BadInputError(f"{self.source}: its game is over, so no episode can start from it")
        return game

    def _unmet(self, game: Game) -> Iterator[str]:
        """Some keys follow from the others. Where the file gives them, they must agree."""
        given = _given(self.file)
        if self.file.phase == Phase.SETUP:
            implied = given.keys() - {"format", "title", "rules", "seed", "phase", "play", "expect", "legal"}
            given["heroes"] = dict(enumerate(given["heroes"]))
        else:
            implied = given.keys() & {"prompt", "to_act"}
        if implied:
            yield from _differences({key: given[key] for key in sorted(implied)}, _comparable(game), ())


ScenarioLike = Scenario | Mapping[str, Any] | str | os.PathLike[str]


@dataclass(frozen=True)
class Outcome:
    game: Game
    #: An illegal move, or each expectation that failed.
    failures: list[str]
    #: What is no failure, but may be a mistake: `rolls` that ran out or were left over.
    warnings: list[str] = field(default_factory=list)


def load_scenario(scenario: ScenarioLike, rules: RulesLike = None, *, source: str = "scenario") -> Scenario:
    """Read a scenario from a file or a dict. Its own `rules` apply on top of `rules`, unless they name a base.

    `source` names a dict in errors.
    """
    scenario = without_numpy(scenario)
    if isinstance(scenario, Scenario):
        return scenario
    if isinstance(scenario, Mapping):
        folder, data = Path(), scenario
    elif isinstance(scenario, str | os.PathLike):
        source, folder, data = str(scenario), Path(scenario).parent, read_yaml(Path(scenario))
    else:
        raise BadInputError(f"scenario must be a file's path or a map of keys, not {scenario!r}")
    keys, ruleset = plain({key: value for key, value in data.items() if value is not None}, source), load_ruleset(rules)
    if "rules" in keys:  # They say which cards and monsters the other keys may name.
        ruleset = load_ruleset(keys["rules"], source=f"{source}: rules", folder=folder, base=ruleset)
    return Scenario(source, ruleset, validate(ScenarioFile, keys, source, context=ruleset))


def run_scenario(scenario: Scenario, *, record: bool = False) -> Outcome:
    game = scenario.position(record=record)
    failure = _play(game, scenario.file.play)
    failures = [failure] if failure else list(_check(game, scenario.file.expect))
    return Outcome(game, failures, list(roll_warnings(scenario.file, game)))


def _play(game: Game, moves: list[str]) -> str | None:
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except IllegalMoveError as error:
            return f"play, move {number}: {error}"
    return None


def _check(game: Game, expect: Expectation) -> Iterator[str]:
    expected, legal = _given(expect), game.legal()
    yield from (f"expect.allows: {move!r} is not legal" for move in expected.pop("allows", ()) if move not in legal)
    yield from (f"expect.forbids: {move!r} is legal" for move in expected.pop("forbids", ()) if move in legal)
    if "legal" in expected:
        expected["legal"].sort()
    yield from _differences(expected, _comparable(game), ("expect",))


def _given(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_unset=True)


def _comparable(game: Game) -> dict[str, Any]:
    result = snapshot(game)
    return result | {"heroes": dict(enumerate(result["heroes"])), "legal": sorted(result["legal"])}


#: The keys that a snapshot has only where they differ from these.
_LEFT_OUT: dict[str, object] = {"must_discard": 0, "visited": [], "immune_round": 0}


def _differences(expected: object, found: object, path: tuple[str, ...]) -> Iterator[str]:
    """Maps are compared on the keys given."""
    if isinstance(expected, dict) and isinstance(found, dict):
        found = {str(key): value for key, value in found.items()}
        absent = 0 if path[-1:] in (("cooldowns",), ("hits",)) else None
        found = _LEFT_OUT | found
        for key, value in expected.items():
            yield from _differences(value, found.get(str(key), absent), (*path, str(key)))
    elif expected != found:
        yield f"{'.'.join(path)}: expected {json.dumps(expected)}, found {json.dumps(found)}"
