"""A saved game: its rules, its seed and its actions. It plays back exactly."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

from pydantic import Field

from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.files import read_yaml, write_atomically
from forgod_core.options import whole_number
from forgod_core.printable import printable
from forgod_core.rules.printing import format_yaml
from forgod_core.user_code import shareable
from forgod_core.validation import AnyCase, Model, refuse_newer, validate
from forgod_cult.agents import Agent
from forgod_cult.game import Game
from forgod_cult.notation import action_names, parse_action
from forgod_cult.ruleset import Ruleset

FORMAT: Final = 1


class Result(Model):
    """Where the actions lead. It shows up a file that was cut short or altered."""

    outcome: Annotated[str, AnyCase]
    day: int
    bosses: int
    decisions: int

    @classmethod
    def of(cls, game: Game) -> Self:
        state = game.state
        return cls(outcome=game.outcome.word, day=state.day, bosses=state.bosses_slain, decisions=state.decisions)


class ReplayFile(Model):
    env: Annotated[Literal["cult"], AnyCase]
    format: Literal[1] = FORMAT
    title: str = ""
    agent: str = ""
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    result: Result | None = None
    #: Every key, so that the file outlives a change of the defaults.
    rules: dict[str, Any]
    #: One to a line.
    actions: str = ""


@lru_cache(maxsize=8)
def _rules_yaml(ruleset: Ruleset) -> str:
    """Formatting it is most of the cost of a save, and a person's game is saved after every move."""
    return format_yaml({"rules": ruleset.to_dict()})


@dataclass(frozen=True)
class Replay:
    ruleset: Ruleset
    seed: int
    actions: Sequence[int]
    title: str = ""
    agent: str = ""

    @classmethod
    def record(cls, agent: Agent, ruleset: Ruleset, seed: int, title: str = "") -> Self:
        """Let the agent play a whole game."""
        game, actions = Game(ruleset, seed), list[int]()
        while not game.is_over:
            actions.append(int(agent.act(game.batch)[0]))
            game.step(actions[-1])
        return cls(ruleset, seed, tuple(actions), title, shareable(agent.name))

    def steps(self) -> Iterator[Game]:
        """The game at its start and after each action. It is one object, which changes."""
        yield (game := Game(self.ruleset, self.seed))
        for number, action in enumerate(self.actions, 1):
            try:
                game.step(action)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number}: {error}") from None
            yield game

    def play(self) -> Game:
        *_, game = self.steps()
        return game

    def cut(self, moves: int) -> Self:
        return replace(self, actions=self.actions[: whole_number("the move", moves, 0, len(self.actions))])

    def save(self, path: str | os.PathLike[str]) -> None:
        names = action_names(self.ruleset)
        keys = {"env": "cult", "format": FORMAT, "title": printable(self.title), "agent": printable(self.agent)}
        keys |= {"seed": self.seed, "result": Result.of(self.play()).model_dump()}
        lines = "".join(f"  {names[action]}\n" for action in self.actions)
        write_atomically(Path(path), f"{format_yaml(keys)}{_rules_yaml(self.ruleset)}actions: |\n{lines}")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """The replay in a file, once it has been played through."""
        data, source = read_yaml(Path(path)), os.fspath(path)
        refuse_newer(data.get("format"), FORMAT, source)
        file = validate(ReplayFile, data, source)
        ruleset = Ruleset.of(file.rules, f"{source}: rules")
        try:
            actions = tuple(parse_action(line, ruleset) for line in file.actions.splitlines() if line.strip())
            replay = cls(ruleset, file.seed, actions, file.title, file.agent)
            result = Result.of(replay.play())
        except IllegalMoveError as error:
            raise BadInputError(f"{source}: actions: {error}") from None
        if file.result not in (None, result):
            raise BadInputError(f"{source}: is damaged: its actions lead to {result}, but it says {file.result}")
        return replay
