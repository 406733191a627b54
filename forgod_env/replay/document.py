"""The keys of a replay file, and its text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BeforeValidator, Field

from forgod_core.files import MAX_FILE_BYTES, parse_yaml, read_text
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import AnyCase, Model
from forgod_env.game import Game
from forgod_env.limits import MAX_LEVEL, MAX_PLAYERS, MIN_LEVEL, MIN_PLAYERS
from forgod_env.ruleset import Ruleset
from forgod_env.words import ClassWord

FORMAT: Final = 1
#: The largest replay file. It holds over a million moves, where 1,000 rounds of six bots have about 40,000.
MAX_REPLAY_BYTES = 16 * MAX_FILE_BYTES
_MOVES_KEY = re.compile(r"^moves[ \t]*:[ \t]*\|[^\r\n]*\r?\n", re.IGNORECASE | re.MULTILINE)
_ANY_KEY = re.compile(r"^[^\s#]", re.MULTILINE)

#: A name such as 1984 reads as a number unless it is quoted.
Text = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) in (int, float) else value)]


class Result(Model):
    """Where the moves lead. It shows up a file that was cut short, or altered in a way that left every move legal."""

    moves: int
    round: int
    ending: Annotated[Literal["angel", "demon"] | None, AnyCase]
    winners: list[int]

    @classmethod
    def of(cls, game: Game, moves: int) -> Self:
        return cls.model_validate({"moves": moves, "round": game.round, "ending": game.ending, "winners": game.winners})

    def __str__(self) -> str:
        return f"{{moves: {self.moves}, round: {self.round}, ending: {self.ending or 'null'}, winners: {self.winners}}}"


class ReplayFile(Model):
    format: Literal[1] = FORMAT
    title: Text | None = None
    moment: Annotated[int, Field(ge=0)] = 0
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    seed: Annotated[int, Field(ge=0, lt=2**64)]
    classes: Annotated[list[ClassWord] | Literal["pick", "random"], AnyCase] = "random"
    agents: list[Text] = []
    result: Result | None = None
    rules: Any = None
    start: dict[str, Any] | None = None
    moves: str


def read_keys(path: Path) -> dict[str, Any]:
    """The block of moves that ends a saved replay is read as plain text.

    So it may take the file past the limit of YAML, and a damaged byte in it is blamed on its move.
    """
    content = read_text(path, MAX_REPLAY_BYTES)
    if (key := _MOVES_KEY.search(content)) is None or _ANY_KEY.search(content, key.end()):
        return parse_yaml(content, str(path))
    return parse_yaml(content[: key.end()], str(path)) | {"moves": content[key.end() :]}


def listed(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def entry(key: str, data: dict[str, Any]) -> str:
    return f"{key}:\n" + indent(format_yaml(data), "  ").rstrip("\n")


@lru_cache
def rules_entry(ruleset: Ruleset) -> str:
    """Every key, and the HP of every level, so that nothing is left to the defaults of a later release."""
    data = ruleset.to_dict()
    for word, rules in ruleset.classes:
        data["classes"][word]["max_hp"] = {level: rules.max_hp_at(level) for level in range(MIN_LEVEL, MAX_LEVEL + 1)}
    return entry("rules", data)


def place_of_moves(path: Path, line: int) -> str:
    """The file and the line in it of that line of `moves`. The line is known only within a `|` block."""
    content = read_text(path, MAX_REPLAY_BYTES) if path.is_file() else ""  # A pipe cannot be read a second time.
    key = _MOVES_KEY.search(content)
    return f"{path}, line {len(content[: key.end()].splitlines()) + 1 + line}" if key else str(path)
