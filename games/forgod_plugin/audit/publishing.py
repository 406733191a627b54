"""What For God adds to an audit's findings: its survey, discoveries and agents, and the replays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np

from forgod_core.tables import ExampleData
from forgod_core.validation import validate
from forgod_env.ruleset.schema import Ruleset
from forgod_eval.audit.document import Finding, PopulationReport, Verdict
from forgod_eval.audit.folder import REPLAYS
from forgod_eval.folders import JOURNAL
from forgod_plugin.audit.document import AgentReport, Discovery, ForGodDocument, Survey
from forgod_plugin.audit.folder import ForGodFolder
from forgod_plugin.audit.populations.equilibrium import convergence
from forgod_plugin.audit.populations.hunters import EXPLOITER, EXPLORER, HUNTERS, LEARNER
from forgod_plugin.audit.survey.examining import Examination
from forgod_plugin.audit.survey.summary import Description
from forgod_plugin.audit.survey.wins import wins_of
from forgod_plugin.played import Example
from forgod_plugin.tables import Table

_HUNTERS = (*(hunter.name for hunter in HUNTERS), LEARNER, EXPLOITER, EXPLORER)


def describe(folder: ForGodFolder, found: dict[str, Any]) -> ForGodDocument:
    return _Describer(folder).document(found)


def save_examples(
    folder: ForGodFolder, name: str, examples: Sequence[ExampleData], title: str, table: Table
) -> tuple[str | None, ...]:
    games = [validate(Example, each, str(folder.path / JOURNAL)) for each in examples]
    return _Describer(folder).save(name, games, title, table.ruleset)


@dataclass(frozen=True)
class _Describer:
    """Saves each replay as it names it."""

    folder: ForGodFolder

    def document(self, found: dict[str, Any]) -> ForGodDocument:
        folder, journal = self.folder, self.folder.journal
        described = journal.learned.summary if journal.learned else journal.summary
        rounds = [*folder.scripted.rounds, *(each for population in folder.populations for each in population.rounds)]
        is_scripted = not journal.learned if journal.deciding else journal.first_look
        return ForGodDocument(
            **found,
            judges="scripted" if is_scripted else "learned",
            discoveries=tuple(self._discoveries()),
            agents=tuple(
                self._agents({each.id: each for each in found["findings"]} | dict.fromkeys(found["untested"]))
            ),
            populations=tuple(self._populations()),
            hunts=tuple(each.hunts[name] for each in rounds for name in _HUNTERS if name in each.hunts),
            survey=self._survey(described) if described else None,
            field=convergence(folder.scripted.roster(), journal.summary.survey.players) if journal.summary else None,
        )

    def _survey(self, described: Description) -> Survey:
        examples, players = iter(described.typical_games), []
        for player in described.survey.players:
            own = [next(examples) for _ in player.groups]
            replays = self.save(player.name, own, "A typical game of its group")
            groups = (
                each.model_copy(update={"replay": path}) for each, path in zip(player.groups, replays, strict=True)
            )
            players.append(player.model_copy(update={"agent": self.folder.source(player.name), "groups": (*groups,)}))
        return described.survey.model_copy(update={"players": tuple(players)})

    def _discoveries(self) -> Iterator[Discovery]:
        if (learned := self.folder.journal.learned) and (summary := learned.summary):
            for number, (discovery, examples) in enumerate(zip(summary.discoveries, summary.examples, strict=True), 1):
                replays = self.save(f"discovery-{number}", examples, "A win by a route that is new")
                yield discovery.model_copy(update={"replays": replays})

    def _agents(self, found: Mapping[str, Finding | None]) -> Iterator[AgentReport]:
        folder, learned = self.folder, self.folder.journal.learned
        unseen = Examination(wins=wins_of(np.zeros(0), folder.record.players))
        examinations = chain(learned.examinations if learned else (), repeat(unseen))
        for subject, user_agent, seen in zip(folder.user_agents, folder.record.agents, examinations, strict=False):
            replays = self.save(subject, seen.examples, "A typical win of its route")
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

    def _populations(self) -> Iterator[PopulationReport]:
        for each in self.folder.populations:
            if lessons := each.lessons:
                fields = [one.meta_strategy for one in each.rounds if one.meta_strategy]
                steps, gain = sum(hunt.steps for hunt in lessons), lessons[-1].after / lessons[-1].before
                yield PopulationReport(champion=each.champion, steps=steps, gain=gain, field=fields[-1])

    def save(
        self, name: str, examples: Sequence[Example | None], title: str, ruleset: Ruleset | None = None
    ) -> tuple[str | None, ...]:
        name = re.sub(r"\W", "-", name)  # It may be from the journal, and must not lead out of the folder.
        paths = [f"{REPLAYS}/{name}-{number}.yaml" if each else None for number, each in enumerate(examples, 1)]
        for path, example in zip(paths, examples, strict=True):
            if path and example:
                heading = title if example.watched is None else f"{title}. Watch p{example.watched}"
                example.replay(ruleset or self.folder.record.rules, heading).save(self.folder.path / path)
        return tuple(paths)
