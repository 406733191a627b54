"""A game's part of the audit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from forgod_core.errors import BadInputError
from forgod_core.games import GameSpec, find_game
from forgod_core.mistakes import did_you_mean
from forgod_core.tables import ExampleData
from forgod_eval.audit.claims.claim import is_named
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Document, Kind
from forgod_eval.audit.export import Columns
from forgod_eval.audit.folder import AuditFolder, UserAgent
from forgod_eval.audit.problems.diagnosis import Diagnosis
from forgod_eval.audit.work import AuditWork


@dataclass(frozen=True, kw_only=True)
class AuditPlugin:
    """Its functions are given its own kind of folder, document and games."""

    folder: type[AuditFolder]
    work: type[AuditWork]
    #: Loads what the stages need, on a worker too.
    warm_up: Callable[[], None]
    #: From the rules, the players and the number of user agents: the id of every claim that an audit may test.
    claim_ids: Callable[[Any, int, int], list[str]]
    #: From the user's agents, the rules and the players: what the record keeps of each, if it can play.
    admit: Callable[[Sequence[Any], Any, int], list[UserAgent]]
    #: Saves games under a name: those that show a scene at a table. Gives their paths within the folder.
    save_examples: Callable[[Any, str, Sequence[ExampleData], Scene, Any], tuple[str | None, ...]]
    #: Gives the whole document, from the folder and the fields that hold the findings.
    describe: Callable[[Any, dict[str, Any]], Document]
    #: Which findings are one problem, and what content they test.
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    #: The document as a page for the folder, and as a few lines.
    render: Callable[[Any, Path], str]
    summary: Callable[[Any], str]
    #: The columns of a CSV file with a row for each seat of each game.
    columns: Callable[[Any], Columns]
    #: The share of an exact budget's games that the proof gets, and the steps after which its learners have adapted.
    proof_games: float
    enough_steps: int


def audit_plugin(game: GameSpec) -> AuditPlugin:
    return cast(AuditPlugin, game.plugin("audit"))


def warm_up(env: str) -> None:
    find_game(env).warm_up()


def admit_none(env: str, agents: Sequence[object], _rules: object, _players: int) -> list[UserAgent]:
    if agents:
        raise BadInputError(f"an audit of a {env} takes no --agent; try yours with `forgod simulate --env {env}`")
    return []


def check_named(
    option: str, names: Sequence[str], game: GameSpec, rules: object, players: int, agents: int = 0
) -> None:
    """Refuse a name that is neither a kind, nor the start of the id of a claim."""
    known = [str(kind) for kind in Kind]
    if not set(names) <= set(known):
        known += audit_plugin(game).claim_ids(rules, players, agents)
    for name in names:
        if not any(is_named(each, [name]) for each in known):
            raise BadInputError(f"{option}: {name!r} names no finding that it can take{did_you_mean(name, known)}")
