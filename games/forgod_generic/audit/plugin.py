"""The audit's plug-in for any game, with what it adds to the findings."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from forgod_core.amounts import capital
from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically
from forgod_core.printable import printable
from forgod_core.tables import ExampleData
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Document, Kind, PopulationReport
from forgod_eval.audit.export import Columns
from forgod_eval.audit.folder import REPLAYS, UserAgent
from forgod_eval.audit.plugin import AuditPlugin
from forgod_eval.audit.report import terminal, words
from forgod_eval.audit.report.page import render_page
from forgod_generic.agents import SEARCH
from forgod_generic.audit.claims import Claimant
from forgod_generic.audit.diagnosis import DIAGNOSIS
from forgod_generic.audit.folder import POPULATIONS, PROOF_GAMES, GenericFolder, GenericWork
from forgod_generic.audit.strength import ENOUGH_STEPS, Slack, Strength
from forgod_generic.playing import reset_seeds
from forgod_generic.ruleset import GenericRuleset
from forgod_generic.tables import GenericPlayed

#: A smaller slack, in stakes, is not worth a warning.
_NOTABLE_SLACK = 0.15
_MARK = "  <--"


class GenericDocument(Document):
    #: Each population's strength, and by how many stakes the interval of a seat is wider for it each way.
    strengths: tuple[Strength, ...]
    slack: float
    #: The keys of `rules` that differ from the defaults.
    changes: dict[str, Any]
    warnings: tuple[str, ...]


def _warm_up() -> None:
    """A worker that is sent this function imports its module, and torch with it."""


def _admit(agents: Sequence[object], rules: GenericRuleset, _players: int) -> list[UserAgent]:
    if agents:
        raise BadInputError(f"an audit of {rules.game.title} takes no --agent; rate yours with `forgod ladder`")
    return []


def _save_examples(
    folder: GenericFolder, name: str, examples: Sequence[ExampleData], scene: Scene, _table: object
) -> tuple[str, ...]:
    stem = re.sub(r"\W", "-", name)
    paths = [f"{REPLAYS}/{stem}-{number + 1}.txt" for number in range(len(examples))]
    for path, example in zip(paths, examples, strict=True):
        write_atomically(folder.path / path, "".join(f"{printable(line)}\n" for line in _staged(example, scene)))
    return tuple(paths)


def _staged(example: ExampleData, scene: Scene) -> list[str]:
    """The game's lines under the scene's words and its moment: the first of the cue's actions, or else the end."""
    lines = list(example["lines"])
    firsts = (line for action, line in example.get("firsts", ()) if action in (scene.cue or ()))
    lines[moment := min(firsts, default=-1)] += _MARK
    return [f"{scene.told(example.get('watched'))}.", f"The moment: {lines[moment]}", "", *lines]


def _describe(folder: GenericFolder, found: dict[str, Any]) -> GenericDocument:
    strengths = folder.journal.strengths
    hunts = (
        each.hunts[name] for own in folder.journal.rounds for each in own for name in sorted(each.hunts, reverse=True)
    )
    populations = (
        PopulationReport(
            champion="scratch",
            steps=each.steps,
            gain=1 + each.learning,
            field={SEARCH if each.searches else "learner": 1},
        )
        for each in strengths
    )
    more = {
        "strengths": tuple(strengths),
        "slack": Slack.of(strengths, folder.record.rules).seats,
        "changes": folder.record.rules.overrides(),
        "warnings": tuple(folder.game.warnings(folder.record.rules)),
    }
    return GenericDocument(**found, **more, judges="learned", hunts=tuple(hunts), populations=tuple(populations))


def _answers(document: GenericDocument) -> Iterator[str]:
    """Each seat's figure, whatever its verdict, and who played."""
    if seats := sorted(
        (each for each in document.findings if each.kind == Kind.SEAT), key=lambda each: int(each.subject[1:])
    ):
        figures = ", ".join(f"{each.subject} {words.figure(each.effect, each.unit)} ({each.verdict})" for each in seats)
        yield f"Seats among learned players, in {seats[0].unit}: {figures}."
    if searches := sum(each.searches for each in document.strengths):
        yield f"OpenSpiel's search beat {searches} of the {len(document.strengths)} learners, and played those games."


def _warnings(document: GenericDocument) -> Iterator[str]:
    yield from (f"{capital(printable(each))}." for each in document.warnings)
    if document.strengths and document.slack >= _NOTABLE_SLACK:
        unit = "fair shares" if document.rules["intent"]["payoff"] == "wins" else "stakes"
        yield (
            f"The players are still far from perfect, so a seat's interval is widened by {document.slack:.2f} {unit} "
            "each way. More minutes, or more steps, narrow it."
        )


def _render(document: GenericDocument, folder: Path) -> str:
    def read(path: str) -> str:
        return (folder / path).read_text(encoding="utf-8")

    values = {"answers": list(_answers(document)), "warnings": list(_warnings(document)), "read": read}
    return render_page(__package__, document, document.changes, values, {})


def _columns(played: GenericPlayed) -> Columns:
    games = {
        "game": np.array(played.numbers),
        "seed": reset_seeds(played.seeds),
        "moves": played.decisions,
        "finished": played.finished,
    }
    seats = {"seat": played.seats, "return": played.returns, "win_share": played.shares}
    return {name: each.repeat(played.players) for name, each in games.items()} | {
        name: each.ravel() for name, each in seats.items()
    }


AUDIT = AuditPlugin(
    folder=GenericFolder,
    work=GenericWork,
    warm_up=_warm_up,
    claim_ids=lambda rules, _players, _agents: [claim.id for claim in Claimant.at_random(rules).all_claims()],
    admit=_admit,
    save_examples=_save_examples,
    describe=_describe,
    diagnosis=DIAGNOSIS,
    render=_render,
    summary=lambda document: terminal.summary(document, [*_answers(document), *_warnings(document)]),
    columns=_columns,
    proof_games=PROOF_GAMES,
    enough_steps=3 * POPULATIONS * ENOUGH_STEPS,
)
