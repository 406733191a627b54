"""A saved fight: its opening, its seed and its actions. It plays back exactly."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

import numpy as np
from pydantic import Field

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.options import whole_number
from forgod_core.printable import printable
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import AnyCase, Model, plain, refuse_newer, validate
from forgod_raid.fights import Fights, check_legal
from forgod_raid.limits import PLAYERS, TICKS_A_SECOND
from forgod_raid.names import Outcome
from forgod_raid.opening import Opening, Restriction, find_phase
from forgod_raid.party import Member
from forgod_raid.ruleset import Boss

FORMAT: Final = 1
Actions = tuple[tuple[int, ...], ...]
_STEP = re.compile(r"\s*" + r"\s+".join([r"([0-9]{1,3})"] * PLAYERS) + r"\s*")


class Result(Model):
    """Where the actions lead. It shows up a file that was cut short or altered."""

    outcome: Annotated[Literal["under_way", "clear", "wipe", "truncated"], AnyCase]
    seconds: float
    deaths: int

    @classmethod
    def of(cls, fights: Fights) -> Self:
        fight = fights.records[0]
        seconds = (fight.tick - fight.start) / TICKS_A_SECOND
        return cls.model_validate(
            {"outcome": Outcome(fight.outcome).word, "seconds": seconds, "deaths": int(fight.deaths)}
        )


class ReplayFile(Model):
    env: Annotated[Literal["raid"], AnyCase]
    format: Literal[1] = FORMAT
    title: str = ""
    moment: Annotated[int, Field(ge=0)] = 0
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    phase: int | None = None
    agents: Annotated[tuple[str, ...], Field(max_length=PLAYERS)] = ()
    party: Annotated[tuple[Member, ...], Field(min_length=PLAYERS, max_length=PLAYERS)]
    restriction: Restriction = Field(default_factory=Restriction)
    result: Result | None = None
    rules: dict[str, Any]
    #: A line for each step, with an action for each seat.
    actions: str = ""


@dataclass(frozen=True)
class Replay:
    opening: Opening
    seed: int
    actions: Actions
    result: Result
    title: str = ""
    agents: tuple[str, ...] = ()
    #: The steps after which a viewer opens it.
    moment: int = 0

    @classmethod
    def record(cls, opening: Opening, fights: Fights, agents: tuple[str, ...] = ()) -> Self:
        """Play one fight that has just begun to its end."""
        actions, goes_on = list[tuple[int, ...]](), True
        while goes_on:
            goes_on = fights.step()
            actions.append(tuple(fights.actions[0].tolist()))
        return cls(opening, int(fights.seeds[0]), tuple(actions), Result.of(fights), agents=agents)

    def steps(self) -> Iterator[Fights]:
        """The fight at its start and after each step. It is one object, which changes."""
        yield (fights := Fights([self.opening], np.array([self.seed], np.uint64)))
        for number, actions in enumerate(self.actions, 1):
            if fights.records[0].outcome != Outcome.UNDER_WAY:
                raise IllegalMoveError(f"step {number}: the fight is over")
            fights.actions[0] = actions
            try:
                check_legal(fights.records, fights.actions)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"step {number}: {error}") from None
            fights.step()
            yield fights

    def play(self) -> Fights:
        *_, fights = self.steps()
        return fights

    def cut(self, steps: int) -> Self:
        shorter = replace(self, actions=self.actions[: whole_number("the step", steps, 0, len(self.actions))])
        return replace(shorter, result=Result.of(shorter.play()), moment=min(self.moment, len(shorter.actions)))

    def save(self, path: str | os.PathLike[str]) -> None:
        opening = self.opening
        keys = {
            "env": "raid",
            "format": FORMAT,
            "title": printable(self.title),
            "moment": self.moment,
            "seed": self.seed,
            "phase": opening.phase,
            "agents": [printable(name) for name in self.agents],
            "party": [member.model_dump(exclude_defaults=True) for member in opening.members],
            "restriction": opening.restriction.model_dump(exclude_defaults=True),
            "result": self.result.model_dump(),
            "rules": opening.boss.to_dict(),
        }
        lines = "".join(f"  {' '.join(map(str, step))}\n" for step in self.actions)
        given = {key: value for key, value in keys.items() if value or key == "seed"}
        write_atomically(Path(path), f"{format_yaml(plain(given, 'replay'))}actions: |\n{lines}")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The replay in a file, once it has been played through."""
        data, source = read_yaml(Path(path)), os.fspath(path)
        refuse_newer(data.get("format"), FORMAT, source)
        file = validate(ReplayFile, data, source)
        boss = Boss.of(file.rules, f"{source}: rules")
        lines = [line for line in file.actions.splitlines() if line.strip()]
        steps = [_STEP.fullmatch(line) for line in lines]
        if None in steps:
            raise BadInputError(f"{source}: actions: step {steps.index(None) + 1} must be {PLAYERS} action numbers")
        actions = tuple(tuple(map(int, step.groups())) for step in steps if step)
        try:
            opening = Opening(boss, file.party, find_phase(file.phase, boss), file.restriction)
            replay = cls(
                opening, file.seed, actions, Result(outcome="under_way", seconds=0, deaths=0), file.title, file.agents
            )
            result = Result.of(replay.play())
        except (IllegalMoveError, BadInputError) as error:
            raise BadInputError(f"{source}: {error}") from None
        if file.result not in (None, result):
            raise BadInputError(f"{source}: is damaged: its actions lead to {result}, but it says {file.result}")
        return replace(replay, result=result, moment=min(file.moment, len(actions)))
