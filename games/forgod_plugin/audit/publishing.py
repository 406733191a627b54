"""What For God adds to an audit's findings: its survey, discoveries and agents, and the replays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Any

import numpy as np

from forgod_core.tables import ExampleData
from forgod_core.validation import validate
from forgod_env.engine.events import Event
from forgod_env.ruleset.schema import Ruleset
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Finding, PopulationReport, Verdict
from forgod_eval.audit.folder import REPLAYS
from forgod_eval.folders import JOURNAL
from forgod_plugin.audit.document import AgentReport, Discovery, ForGodDocument, Survey
from forgod_plugin.audit.folder import ForGodFolder
from forgod_plugin.audit.games.cues import does, from_the_start, staged
from forgod_plugin.audit.populations.equilibrium import convergence
from forgod_plugin.audit.populations.hunters import EXPLOITER, EXPLORER, HUNTERS, LEARNER
from forgod_plugin.audit.survey.examining import Examination
from forgod_plugin.audit.survey.habits import habits_under
from forgod_plugin.audit.survey.summary import Description
from forgod_plugin.audit.survey.wins import wins_of
from forgod_plugin.played import Example
from forgod_plugin.tables import Table

_HUNTERS = (*(hunter.name for hunter in HUNTERS), LEARNER, EXPLOITER, EXPLORER)
_RUSHES = {"won": "{hero} hits a holy hero at once, and wins", "lost": "{hero} hits a holy hero at once, and loses"}


def describe(folder: ForGodFolder, found: dict[str, Any]) -> ForGodDocument:
    """Saves each replay as it names it."""
    journal = folder.journal
    described = journal.learned.summary if journal.learned else journal.summary
    rounds = [*folder.scripted.rounds, *(each for population in folder.populations for each in population.rounds)]
    is_scripted = not journal.learned if journal.deciding else journal.first_look
    return ForGodDocument(
        **found,
        judges="scripted" if is_scripted else "learned",
        discoveries=tuple(_discoveries(folder)),
        agents=tuple(_agents(folder, {each.id: each for each in found["findings"]} | dict.fromkeys(found["untested"]))),
        populations=tuple(_populations(folder)),
        hunts=tuple(each.hunts[name] for each in rounds for name in _HUNTERS if name in each.hunts),
        survey=_survey(folder, described) if described else None,
        field=convergence(folder.scripted.roster(), journal.summary.survey.players) if journal.summary else None,
    )


def save_examples(
    folder: ForGodFolder, name: str, examples: Sequence[ExampleData], scene: Scene, table: Table
) -> tuple[str | None, ...]:
    games = [validate(Example, each, str(folder.path / JOURNAL)) for each in examples]
    return _save(folder, name, games, scene, table.ruleset)


def _survey(folder: ForGodFolder, described: Description) -> Survey:
    examples, players = iter(described.typical_games), []
    for player in described.survey.players:
        own = [next(examples) for _ in player.groups]
        replays = _save(folder, player.name, own, Scene("{hero} plays a typical game of its group", from_the_start))
        groups = (each.model_copy(update={"replay": path}) for each, path in zip(player.groups, replays, strict=True))
        players.append(player.model_copy(update={"agent": folder.source(player.name), "groups": (*groups,)}))
    rushes = {
        outcome: _save(folder, f"betrayal-rush-{outcome}", [example], Scene(words, does(Event.HIT_HOLY)))[0]
        for (outcome, words), example in zip(_RUSHES.items(), described.rushes, strict=False)
    }
    rush = described.survey.betrayal_rush.model_copy(update=rushes)
    return described.survey.model_copy(update={"players": tuple(players), "betrayal_rush": rush})


def _discoveries(folder: ForGodFolder) -> Iterator[Discovery]:
    if (learned := folder.journal.learned) and (summary := learned.summary):
        for number, (discovery, examples) in enumerate(zip(summary.discoveries, summary.examples, strict=True), 1):
            replays = _save(
                folder,
                f"discovery-{number}",
                examples,
                Scene("{hero} wins by a route that is new", habits_under(folder.record.rules).cue_of(discovery.words)),
            )
            yield discovery.model_copy(update={"replays": replays})


def _agents(folder: ForGodFolder, found: Mapping[str, Finding | None]) -> Iterator[AgentReport]:
    learned = folder.journal.learned
    unseen = Examination(wins=wins_of(np.zeros(0), folder.record.players))
    examinations = chain(learned.examinations if learned else (), repeat(unseen))
    for subject, user_agent, seen in zip(folder.user_agents, folder.record.agents, examinations, strict=False):
        replays = _save(folder, subject, seen.examples, Scene("{hero} has a typical win of its route", from_the_start))
        own = {name: each for name, each in found.items() if name.split("/")[1] == subject}
        verdicts = [each.verdict if each else Verdict.UNDECIDED for each in own.values()]
        yield AgentReport(
            name=user_agent.name,
            subject=subject,
            wins=seen.wins,
            routes=tuple(
                each.model_copy(update={"replay": path}) for each, path in zip(seen.routes, replays, strict=True)
            ),
            degenerate=min(verdicts, key=list(Verdict).index, default=Verdict.UNDECIDED),
            findings=tuple(name for name, each in own.items() if each),
            rivals=tuple(each.model_copy(update={"agent": folder.source(each.name)}) for each in seen.rivals),
        )


def _populations(folder: ForGodFolder) -> Iterator[PopulationReport]:
    for each in folder.populations:
        if lessons := each.lessons:
            fields = [one.meta_strategy for one in each.rounds if one.meta_strategy]
            steps, gain = sum(hunt.steps for hunt in lessons), lessons[-1].after / lessons[-1].before
            yield PopulationReport(champion=each.champion, steps=steps, gain=gain, field=fields[-1])


def _save(
    folder: ForGodFolder, name: str, examples: Sequence[Example | None], scene: Scene, ruleset: Ruleset | None = None
) -> tuple[str | None, ...]:
    name = re.sub(r"\W", "-", name)  # It may be from the journal, and must not lead out of the folder.
    paths = [f"{REPLAYS}/{name}-{number}.yaml" if each else None for number, each in enumerate(examples, 1)]
    for path, example in zip(paths, examples, strict=True):
        if path and example:
            staged(example, scene, ruleset or folder.record.rules).save(folder.path / path)
    return tuple(paths)
