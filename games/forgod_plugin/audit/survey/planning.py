"""Chooses the players that a population's claims are tested with."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from forgod_agents import PRESETS
from forgod_env.names import Side
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.document import Kind
from forgod_eval.statistics import paired_difference
from forgod_plugin.audit.claims.context import TestPlan
from forgod_plugin.audit.claims.kinds.alliances import siding
from forgod_plugin.audit.claims.kinds.pace import ends_early
from forgod_plugin.audit.games.content import contents_of, monsters_of
from forgod_plugin.audit.games.duels import duel, duellist, fights
from forgod_plugin.audit.games.roster import Roster, commitment
from forgod_plugin.audit.populations.hunters import ACCOMPLICE, EXPLOITER, HUNTERS, LEARNER, RUNNERS, SPRINTER, Scores
from forgod_plugin.audit.survey.series import Outcomes, Series, play_series
from forgod_plugin.audit.survey.surveying import Sightings
from forgod_plugin.played import Played
from forgod_plugin.tables import Table

#: How many tables a narrow strategy has to beat.
COUNTERS = 2


def scripted_plan(roster: Roster, seen: Sightings) -> TestPlan:
    ranked = seen.ranked
    # Finds of earlier rounds are left out, so that a finding has the same subject in every audit.
    finalists = [name for name in ranked if name in PRESETS or name in {hunter.name for hunter in HUNTERS}]
    sides = {name: side for name in finalists if (side := commitment(roster.strategies[name])) is not None}
    strongest_for = {side: next(name for name in sides if sides[name] == side) for side in Side}

    def user(column: int, word: str) -> str:
        used = {name: (seen.alone[name].shares * seen.alone[name].uses[:, column]).mean() for name in ranked}
        if not any(used.values()) and word in roster.ruleset.cards.by_word:
            return strongest_for[roster.ruleset.cards.by_word[word].side]
        return max(used, key=used.__getitem__)

    def counters(name: str) -> tuple[str, ...]:
        others = [other for other in sides if sides[other] != sides[name]]
        return tuple(sorted(others, key=lambda other: seen.matchups[name, other].mean())[:COUNTERS])

    return TestPlan(
        strongest=ranked[0],
        strongest_for=strongest_for,
        users={word: user(column, word) for column, word in enumerate(contents_of(roster.ruleset, roster.players))},
        counters={name: counters(name) for name in sides},
    )


def learned_plan(roster: Roster, scripted: TestPlan, seed: np.uint64, budget: StageBudget) -> TestPlan:
    """Each part goes to the learner or to a bot. One that played it badly would clear a fault that the other shows.

    A hunter's goes to whoever scores more. The learner has had little practice as a kingmaker or a duellist, and the
    scores are noisier, so it gets those only if it surely does better.
    """
    learner, contests = roster.policies[LEARNER], {}
    for hunter in HUNTERS:
        if hunter.steering:
            tables = (hunter.table(roster, each) for each in (roster.bot(hunter.name), hunter.steering(learner)))
            contests[hunter.name] = _Contest.of(tables, _rushes if hunter is SPRINTER else hunter.score, is_even=True)
    tables = (roster.table(siding(1)(each)) for each in (roster.bot(ACCOMPLICE.name), learner))
    contests[Kind.KINGMAKER] = _Contest.of(tables, _favours, is_even=False)
    for monster in monsters_of(roster.ruleset):
        tables = (duel(roster.ruleset, duellist(roster.ruleset, monster, each)) for each in (None, learner))
        contests[monster.word] = _Contest.of(tables, partial(_kills, monster), is_even=False)
    alone = [Series(roster.table(policy), 1, Outcomes.of)] if (policy := roster.policies.get(EXPLOITER)) else []
    play_series([], [*alone, *(series for contest in contests.values() for series in contest[:2])], seed, budget)
    learned = tuple(str(name) for name, contest in contests.items() if contest.goes_to_learner())
    runners = {side: hunter.name for side, hunter in RUNNERS.items()}
    narrow = {
        name: commitment(roster.strategies[name])
        for name in scripted.counters
        if name not in learned or name in runners.values()
    }
    narrow[EXPLOITER] = Outcomes.joined(alone[0].kept).side if alone and alone[0].kept else None
    strongest = roster.by_weight()[0]
    return TestPlan(
        strongest=strongest,
        strongest_for=runners,
        users=dict.fromkeys(scripted.users, strongest),
        counters={name: counters_of(side, scripted, name) for name, side in narrow.items() if side is not None},
        learned=learned,
    )


def counters_of(side: Side, scripted: TestPlan, name: str) -> tuple[str, ...]:
    """The counters to a narrow learned player: the other ending's runner, and the toughest of its other bots."""
    runner = RUNNERS[Side(1 - side)].name
    bots = scripted.counters.get(name) or scripted.counters[RUNNERS[side].name]
    return runner, next(bot for bot in bots if bot != runner)


class _Contest(NamedTuple):
    bot: Series
    learner: Series
    #: Whether a tie goes to the learner. Otherwise it must surely do better.
    is_even: bool

    @classmethod
    def of(cls, tables: Iterable[Table], score: Callable[[Played], Scores], *, is_even: bool) -> "_Contest":
        bot, learner = (Series(table, table.cost * (1 + is_even), score) for table in tables)
        return cls(bot, learner, is_even)

    def goes_to_learner(self) -> bool:
        """Whether the learner gets the part. With no games, it gets that of an even contest."""
        bots, learners = self.bot.scores, self.learner.scores
        if not (games := min(len(bots), len(learners))):
            return self.is_even
        lead = paired_difference(learners[:games], bots[:games])
        return lead.value >= 0 if self.is_even else lead.low > 0


def _rushes(played: Played) -> Scores:
    return played.shares[:, 0] * ends_early(played)


def _favours(played: Played) -> Scores:
    """What the lead's ally wins over the next rival."""
    return (1 + played.shares[:, 1] - played.shares[:, 2]) / 2


def _kills(monster: int, played: Played) -> Scores:
    kills = fights(played, monster)["kills"]
    return np.asarray(kills / (kills + 2))
