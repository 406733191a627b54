"""A game's part of training."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from forgod_core.errors import BadInputError
from forgod_core.files import read_yaml
from forgod_core.games import GameSpec
from forgod_core.tensor_files import Arrays
from forgod_core.validation import plain, validate
from forgod_train.curves import Metrics, Panel
from forgod_train.folder import RunRecord, Saveable
from forgod_train.settings import BaseSettings

Trained = TypeVar("Trained")


@dataclass(frozen=True)
class Run:
    """A run's result. Its figures cover the whole run, with all that came before the last stop."""

    policy: Any
    policy_file: Path
    steps: int
    seconds: float
    #: The metrics of each update.
    curve: list[Metrics]

    def to_dict(self) -> dict[str, Any]:
        return {"policy": str(self.policy_file), "steps": self.steps, "seconds": self.seconds, "curve": self.curve}

    def sentences(self) -> list[str]:
        """What else there is to say of it."""
        return []


class BaseTrainer(ABC):
    """One run's work, an update at a time."""

    steps: int
    panels: Sequence[Panel]

    @abstractmethod
    def record(self) -> RunRecord: ...

    @abstractmethod
    def update(self) -> Metrics: ...

    @abstractmethod
    def export(self, name: str) -> Saveable:
        """The policy so far."""

    @abstractmethod
    def snapshot(self) -> Arrays: ...

    @abstractmethod
    def restore(self, snapshot: Arrays) -> None: ...

    def result(self, run: Run) -> Run:
        """The run, with whatever more the game has to say of it."""
        return run


class TrainOptions(NamedTuple):
    """The options of `forgod train`. `given` has `players` and `seed`, if they were given."""

    config: str | None
    given: dict[str, Any]
    rules: str | None
    rule_changes: Sequence[str]
    from_scratch: bool
    exploit: str | None
    teachers: Sequence[str] = ()
    opponents: Sequence[str] = ()


def one_agent(option: str, key: str, names: Sequence[str]) -> dict[str, str]:
    """The setting `key`, for a game that takes at most one agent for that option."""
    if len(names) > 1:
        raise BadInputError(f"{option}: this game takes one agent, not {len(names)}")
    return {key: names[0]} if names else {}


def read_config(game: GameSpec, options: TrainOptions, settings: type[BaseSettings]) -> tuple[dict[str, Any], Any]:
    """The checked values of `--config` with `--seed` over them, and the ruleset."""
    path = None if options.config is None else Path(options.config)
    values: dict[str, Any] = plain(read_yaml(path), str(path)) if path else {}
    given = values.pop("ruleset", None)
    validate(settings, values, str(path), other_keys=["ruleset"])
    if options.rules is None and path:
        ruleset = game.load_rules(given, options.rule_changes, source=f"{path}: ruleset", folder=path.parent)
    else:
        ruleset = game.load_rules(options.rules, options.rule_changes)
    game.count_players(ruleset, options.given.get("players"))
    return values | {key: value for key, value in options.given.items() if key == "seed"}, ruleset


@dataclass(frozen=True, kw_only=True)
class TrainPlugin:
    settings: Callable[[Any, TrainOptions], Any]
    #: From the settings, the run's folder, torch's device and the number of cores.
    trainer: Callable[[Any, Path, str, int], BaseTrainer]
    #: From the metrics of the latest updates: the stage, and a few words.
    news: Callable[[Sequence[dict[str, Any]]], tuple[str, str]]
    #: From a trained agent: its `PolicyModule`, if the game has one.
    module: Callable[[Any], Any] | None = None
    #: An agent to try a new policy against, or None if it plays every seat.
    opponent: str | None
    #: What `forgod_train` gives by name, if this is the default game.
    exports: Mapping[str, object] = field(default_factory=dict)


def trained_policy(agent: Any, kind: type[Trained]) -> Trained:
    if not isinstance(agent, kind):
        raise BadInputError(f"{agent.name!r} is not a trained policy")
    return agent


def train_plugin(game: GameSpec) -> TrainPlugin:
    return cast(TrainPlugin, game.plugin("train"))
