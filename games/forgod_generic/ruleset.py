"""A game's parameters, the designer's names for its actions, and the intent."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_core.printable import printable
from forgod_core.rules.overrides import Data, difference, merged
from forgod_core.rules.ruleset import BaseRuleset
from forgod_core.simulators import Defaults, Simulator
from forgod_core.validation import AnyCase, Model, validate
from forgod_generic.playing import Ended
from forgod_generic.traits import LONGEST, Payoff, Traits

if TYPE_CHECKING:
    from forgod_generic.spec import GenericGame

#: With more actions than this, only those in a named group have claims.
MAX_GROUPS = 128
#: Unless the intent says, a game is stopped at this many times the median length among random players, within limits.
_PATIENCE, _FEWEST_MOVES = 20, 200
#: A game's own longest length is a limit, and no full board, if it is over this many times that median.
_FAR = 5

Share = Annotated[float, Field(ge=0, le=1)]
_Label = Annotated[str, StringConstraints(pattern=r"^\w[\w '-]{0,39}$")]


class Frequency(Model):
    """The least and the most share of the games."""

    min: Share = 0
    max: Share = 1

    @model_validator(mode="after")
    def _is_a_limit(self) -> Self:
        if not (self.min < self.max and (self.min, self.max) != (0, 1)):
            raise ValueError("must have a min above 0 or a max below 1, and the min must be the lower")
        return self


class GenericIntent(Model):
    """What the designer wants of the game. A key that is None follows from some random games."""

    payoff: Annotated[Payoff | None, AnyCase] = None
    #: The points that count as much as a fair share of the wins.
    stake: Annotated[float | None, Field(gt=0, lt=1e12)] = None
    max_advantage: Annotated[float, Field(gt=1, le=64)] = 1.25
    min_worth: Annotated[float, Field(gt=0, le=1)] = 0.05
    max_moves: Annotated[int | None, Field(ge=1, le=100_000)] = None
    ends_by_truncation: bool | None = None
    max_unfinished: Share = 0.05
    events: Annotated[dict[_Label, Frequency], Field(max_length=MAX_GROUPS)] = {}


#: An action's number, or the game's words for it.
_Actions = Annotated[tuple[Any, ...], BeforeValidator(lambda one: one if isinstance(one, list | tuple) else [one])]


class _Ours(Model):
    action_groups: Annotated[dict[_Label, _Actions], Field(max_length=MAX_GROUPS)] = {}
    intent: GenericIntent = GenericIntent()


class ActionGroup(NamedTuple):
    #: The group's part of a claim's id, and its name in a sentence.
    subject: str
    title: str
    actions: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class GenericRuleset(BaseRuleset):
    game: "GenericGame"
    defaults: Defaults
    #: The parameters that differ from the defaults.
    changes: Data = field(default_factory=dict)
    ours: _Ours = field(default_factory=_Ours)

    @property
    def intent(self) -> GenericIntent:
        """The intent as it was given."""
        return self.ours.intent

    @cached_property
    def traits(self) -> Traits:
        return self.game.traits(self.changes)

    @property
    def players(self) -> int:
        return self.traits.info.players

    @property
    def payoff(self) -> Payoff:
        return "shared" if self.players == 1 else self.intent.payoff or self.traits.payoff

    @cached_property
    def stake(self) -> float:
        """The usual size of a seat's score, from its mean."""
        if self.payoff == "wins":
            return 1
        scores = self.scores(self.traits.returns)
        return self.intent.stake or float(f"{abs(scores - scores.mean()).mean() or abs(scores).mean() or 1:.2g}")

    @property
    def max_moves(self) -> int:
        return self.intent.max_moves or self._usual_moves

    @property
    def _usual_moves(self) -> int:
        return int(np.clip(_PATIENCE * self.traits.median, _FEWEST_MOVES, LONGEST))

    @property
    def ends_by_truncation(self) -> bool:
        return self.traits.ends_by_truncation if (given := self.intent.ends_by_truncation) is None else given

    @property
    def fixed_players(self) -> int:
        return self.players

    @cached_property
    def groups(self) -> list[ActionGroup]:
        """The named groups, and one for each other action."""
        info, known = self.traits.info, self.traits.actions
        named = [
            ActionGroup(subject_of(name), name, tuple(self._action(name, one) for one in given))
            for name, given in self.ours.action_groups.items()
        ]
        taken = {action for group in named for action in group.actions}
        others = [action for action in (known if info.has_gaps else range(info.actions)) if action not in taken]
        groups = named + [
            ActionGroup(
                f"action_{n}", f"action {n}" + (f", “{printable(words)}”," if (words := known.get(n)) else ""), (n,)
            )
            for n in (others if len(named) + len(others) <= MAX_GROUPS else ())
        ]
        if len({group.subject for group in groups}) < len(groups) or not all(group.actions for group in named):
            raise BadInputError("action_groups: each group needs an action, and a name unlike those of the others")
        return groups

    def simulator(self, seeds: NDArray[np.uint64]) -> Simulator:
        return self.game.engine.simulator(self.changes, seeds, list(self.intent.events))

    def finished(self, ended: Ended) -> NDArray[np.bool_]:
        """A game is unfinished if a limit cut it off: ours, its own truncation, or a draw at a far horizon."""
        traits, (simulator, decisions, stopped) = self.traits, ended
        horizon = longest if (longest := traits.info.longest or 0) > _FAR * traits.median else math.inf
        is_drawn_out = (decisions >= horizon) & ~simulator.returns.any(axis=1)
        return np.asarray(~(stopped | is_drawn_out | (simulator.truncated & (not self.ends_by_truncation))))

    def scores(self, returns: NDArray[np.float64]) -> NDArray[np.float64]:
        """What each seat plays for, (games, players): fair shares of the wins, or else points."""
        if self.payoff == "wins":
            return np.asarray(shares_of(returns) * returns.shape[1])
        mean = returns.mean(axis=1, keepdims=True)
        return np.asarray(returns - mean if self.payoff == "points" else mean.repeat(returns.shape[1], axis=1))

    def to_dict(self) -> dict[str, Any]:
        ours = self.ours.model_dump(mode="json")
        ours["intent"] |= {key: getattr(self, key) for key in ("payoff", "stake", "max_moves", "ends_by_truncation")}
        return {**json.loads(json.dumps(self.defaults.parameters)), **self.changes, **ours}

    def overrides(self) -> dict[str, Any]:
        usual = replace(self, ours=self.game.default_rules.ours).to_dict()
        if usual["intent"]["payoff"] != self.payoff:  # The usual stake is that of the usual payoff.
            del usual["intent"]["stake"]
        return self.changes | difference(usual, self.to_dict())

    def with_intent_of(self, other: Self) -> Self:
        """A limit of moves that only follows from the other's length grows with a longer game."""
        moves = max(other.max_moves, self._usual_moves if other.max_moves == other._usual_moves else 0)
        return replace(self, ours=self.ours.model_copy(update={"intent": other.intent})).overlaid(
            {"intent": other.to_dict()["intent"] | {"max_moves": moves}}, "intent"
        )

    def overlaid(self, overrides: Data, source: str, other_keys: Iterable[str] = ()) -> Self:
        ours = {key: value for key, value in overrides.items() if key in _Ours.model_fields}
        given = {key: self._parameter(key, value, source) for key, value in overrides.items() if key not in ours}
        usual = json.loads(json.dumps(self.defaults.parameters))
        changes = {
            key: value
            for key, value in sorted((self.changes | given).items())
            if key not in usual or value != usual[key]
        }
        return replace(self, changes=changes, ours=validate(_Ours, merged(self.ours.model_dump(), ours), source))

    def changed(self, settings: Iterable[str]) -> Self:
        """Only the game can tell whether it takes its parameters, so this plays some games under new ones."""
        ruleset = super().changed(settings)
        _ = ruleset.groups
        return ruleset

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GenericRuleset) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self.game.name)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        return self.game.engine, self.changes, self.to_dict()

    def _parameter(self, key: object, value: Any, source: str) -> Any:
        """The value, as the type of the parameter's default."""
        parameters = self.defaults.parameters
        if not isinstance(key, str) or not (key in parameters or self.defaults.is_open):
            known = [*parameters, *_Ours.model_fields]
            raise BadInputError(
                f"{source}: {key}: unknown key{did_you_mean(key, known)}; the keys are {', '.join(known)}"
            )
        kind: type = type(parameters.get(key))
        if (kind, type(value)) in ((float, int), (str, int), (str, float)):
            return kind(value)
        # A default of 0 may well stand for any number.
        if kind in _KINDS and type(value) is not kind and (kind, type(value)) != (int, float):
            raise BadInputError(f"{source}: {key}: must be {_KINDS[kind]}, not {show(value)}")
        return value

    def _action(self, group: str, given: object) -> int:
        count, numbers = self.traits.info.actions, {w.lower(): n for n, w in self.traits.actions.items() if w}
        if type(given) is int and 0 <= given < count:
            return given
        if isinstance(given, str) and given.lower() in numbers:
            return numbers[given.lower()]
        words = f", or the game's name for an action{did_you_mean(given, numbers)}" if numbers else ""
        raise BadInputError(f"action_groups.{group}: {show(given)} must be a number from 0 to {count - 1}{words}")


_KINDS: dict[type, str] = {bool: "true or false", int: "a number", float: "a number", str: "text"}


def subject_of(label: str) -> str:
    return re.sub(r"\W+", "_", label)


def shares_of(returns: NDArray[np.float64]) -> NDArray[np.float64]:
    """The seats with the highest return share the win, so a draw gives each its fair share."""
    best = returns == returns.max(axis=1, keepdims=True)
    return np.asarray(best / best.sum(axis=1, keepdims=True))
