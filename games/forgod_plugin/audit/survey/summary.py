"""What a survey's games come to for the report."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated

import numpy as np

from forgod_agents import PRESETS
from forgod_agents.lookup import FIRST_CHAMPION
from forgod_core.validation import Model
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_eval.audit.claims.scenes import typical_first
from forgod_eval.folders import formerly
from forgod_plugin.audit.claims.context import TestPlan
from forgod_plugin.audit.claims.kinds.pace import RUSHER
from forgod_plugin.audit.document import (
    BetrayalRush,
    ConductGroup,
    Discovery,
    Learning,
    Matchup,
    Origin,
    PlayerReport,
    RushRow,
    Survey,
)
from forgod_plugin.audit.games.roster import Roster, commitment
from forgod_plugin.audit.populations.hunters import EXPLOITER, EXPLORER, HUNTERS, LEARNER
from forgod_plugin.audit.survey.conduct import describe
from forgod_plugin.audit.survey.discoveries import can_discover, discover
from forgod_plugin.audit.survey.game_statistics import game_statistics
from forgod_plugin.audit.survey.planning import scripted_plan
from forgod_plugin.audit.survey.series import Outcomes
from forgod_plugin.audit.survey.surveying import Sightings
from forgod_plugin.audit.survey.wins import wins_of
from forgod_plugin.played import Example

_POLICIES = {
    LEARNER: "A champion, trained further by self-play under this ruleset.",
    EXPLOITER: "Trained from a learner to win early.",
    EXPLORER: "Trained from a learner to win early, and paid less for the routes that were known.",
}


class Description(Model):
    #: The survey for the report. Its paths are filled in when it is published.
    survey: Survey
    #: The typical game of each group of each of its players, in order.
    typical_games: tuple[Example | None, ...]
    #: A typical betrayal rush that wins, and one that loses.
    rushes: tuple[Example | None, ...] = ()


class ScriptedSummary(Description):
    """The survey summary of the scripted population, with its test plan."""

    plan: Annotated[TestPlan, formerly("leads", "plan")]


class LearnedSummary(Description):
    discoveries: tuple[Discovery, ...]
    #: Some example games for each discovery.
    examples: tuple[tuple[Example, ...], ...]


def summarise_scripted(roster: Roster, seen: Sightings) -> ScriptedSummary:
    return ScriptedSummary(plan=scripted_plan(roster, seen), survey=_survey(roster, seen), typical_games=())


def summarise_learned(
    roster: Roster, seen: Sightings, scripted: ScriptedSummary, steps: int, watch_bots: Callable[[], Sequence[Outcomes]]
) -> LearnedSummary:
    """The learned populations' survey summary. `steps` are those that the first learner trained under this ruleset."""
    learned = {name: games for name, games in seen.alone.items() if name in roster.policies}
    bots = [games for name, games in seen.alone.items() if name in roster.strategies]
    pupils = (name for name in learned if FIRST_CHAMPION in roster.policies[name].taught.imitated)
    teachers = dict.fromkeys(pupils, seen.alone[FIRST_CHAMPION])
    found = discover(roster, learned, [*bots, *watch_bots()], teachers) if can_discover(learned.values()) else []
    against_random, taught = seen.matchups.get((LEARNER, "random")), roster.policies[LEARNER].taught
    learning = Learning(
        steps=steps,
        taught=tuple(taught.model_copy(update={"opponents": (*PRESETS, "what the hunts found")}).sentences),
        against_random=None if against_random is None else float(against_random.mean()),
    )
    survey = _survey(roster, seen, scripted.survey.matchups, learning)
    return LearnedSummary(
        survey=survey,
        typical_games=tuple(
            seen.example(each.name, group.typical_game) for each in survey.players for group in each.groups
        ),
        rushes=tuple(_typical_rushes(seen)),
        discoveries=tuple(discovery for discovery, _ in found),
        examples=tuple(tuple(filter(None, map(partial(seen.example, each.player), games))) for each, games in found),
    )


def _survey(
    roster: Roster, seen: Sightings, matchups: Sequence[Matchup] = (), learning: Learning | None = None
) -> Survey:
    def groups(name: str) -> tuple[ConductGroup, ...]:
        games, policy = seen.alone[name], roster.policies.get(name)
        return describe(games.tallies, games.shares, roster.players, policy.taught, roster.ruleset) if policy else ()

    origins = {name: _origin(name, roster) for name in seen.ranked}
    played = (
        Matchup(alone=alone, table=table, wins=wins_of(shares, roster.players))
        for (alone, table), shares in seen.matchups.items()
        if table != "random"
    )
    return Survey(
        portrait=game_statistics(seen.common),
        players=tuple(
            PlayerReport(
                name=name,
                origin=origin,
                about=about,
                agent=name,
                weight=roster.weights.get(name, 0.0),
                wins=wins_of(seen.alone[name].shares, roster.players),
                groups=groups(name),
            )
            for name, (origin, about) in origins.items()
        ),
        matchups=(*played, *matchups),
        betrayal_rush=_betrayal_rush(seen.alone[RUSHER], roster),
        learning=learning,
    )


def _origin(name: str, roster: Roster) -> tuple[Origin, str]:
    if name == FIRST_CHAMPION:
        return "champion", "The first champion's teacher, which knows only the default rules."
    if name in roster.policies:
        return "ppo", next(about for kind, about in _POLICIES.items() if name.startswith(kind))
    strategy = roster.strategies[name]
    if name in PRESETS:
        side = commitment(strategy)
        return "preset", f"Plays for {'either' if side is None else f'the {side.word}'} ending."
    about = next(hunter.about for hunter in HUNTERS if name.startswith(hunter.name))
    first = next(other for other in roster.strategies if roster.strategies[other] == strategy)
    return "search", about if first == name else f"{about} Its hunt found nothing better than {first}, which it equals."


def _typical_rushes(seen: Sightings) -> Iterator[Example | None]:
    games = seen.alone[RUSHER]
    for outcome in ((games.shares > 0) & (games.endings == Side.DEMON), (games.shares == 0) & (games.endings != NONE)):
        numbers = typical_first(np.flatnonzero(games.struck_early & outcome), games.rounds)
        yield seen.example(RUSHER, int(numbers[0])) if len(numbers) else None


def _betrayal_rush(outcomes: Outcomes, roster: Roster) -> BetrayalRush:
    def row(dealt: str | None, games: Outcomes) -> RushRow:
        return RushRow(dealt=dealt, wins=wins_of(games.shares, roster.players), median_round=games.median_round)

    cards = [
        row(card.word, outcomes.where(held))
        for card in roster.ruleset.cards.kinds
        if (held := outcomes.dealt[:, card] > 0).any()
    ]
    return BetrayalRush(
        struck_early=float(outcomes.struck_early.mean()),
        rows=(row(None, outcomes), *sorted(cards, key=lambda row: -row.wins.effect)),
    )
