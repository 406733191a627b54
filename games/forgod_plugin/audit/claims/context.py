"""What the kinds of finding build their claims from: the players, their tables, and the usual measures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Agent
from forgod_core.validation import Model
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.words import SideWord
from forgod_eval.audit.claims.claim import Measure, Sample
from forgod_eval.audit.document import Unit
from forgod_plugin.audit.games.content import Content, contents_of
from forgod_plugin.audit.games.duels import duellist
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.populations.hunters import EXPLOITER, HUNTERS, LEARNER
from forgod_plugin.played import Played
from forgod_plugin.tables import Role, Table


class TestPlan(Model):
    """What the survey suggests for testing. It is fixed before the first game of the proof, and so biases nothing."""

    #: The player that wins most against the field: of all, and of those narrow ones that play for each ending.
    strongest: str
    strongest_for: dict[SideWord, str]
    #: The player that most often wins with each content, by the content's word.
    users: dict[str, str]
    #: Each narrow player's counters: the players of the other ending whose tables hold it lowest.
    counters: dict[str, tuple[str, ...]]
    #: The parts that the learner plays: hunters', the kingmaker's, and the duels with monsters.
    learned: tuple[str, ...] = ()


class Uses(NamedTuple):
    """The same games, with the lead as it is, pushed to use some content, and forbidden to."""

    plain: Table
    pushed: Table
    forbidden: Table


@dataclass(frozen=True, eq=False)
class AuditContext:
    roster: Roster
    plan: TestPlan
    #: Players from outside the population that have claims of their own, and their names, by subject.
    user_agents: Mapping[str, Agent] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    # Claims that are given the same table share its games.
    _alone: dict[str, Table] = field(default_factory=dict)
    _uses: dict[str, Uses] = field(default_factory=dict)

    @cached_property
    def contents(self) -> dict[str, Content]:
        return contents_of(self.roster.ruleset, self.roster.players)

    @property
    def edge(self) -> float:
        """The most that one thing may add to a player's wins, in fair shares."""
        return self.roster.intent.max_advantage - 1

    @property
    def challengers(self) -> list[str]:
        """The players that are no bots, and that may rush."""
        return [*self.roster.policies.keys() & {EXPLOITER}, *self.user_agents]

    def under(self, ruleset: Ruleset) -> "AuditContext":
        """The same players under other rules, without the user agents."""
        users = dict.fromkeys(contents_of(ruleset, self.roster.players), self.plan.strongest) | self.plan.users
        counters = {name: own for name, own in self.plan.counters.items() if name not in self.user_agents}
        plan = self.plan.model_copy(update={"users": users, "counters": counters})
        return AuditContext(replace(self.roster, ruleset=ruleset), plan)

    def title(self, name: str) -> str:
        """A player's name in a sentence, to follow "the"."""
        return f"agent {self.names[name]}" if name in self.names else name.replace("_", " ")

    def agent(self, name: str) -> Agent | Role:
        if name in self.user_agents:
            return Role(name, self.user_agents[name])  # A user's text stays out of the CSV files.
        if name in self.plan.learned and (steering := next(each for each in HUNTERS if each.name == name).steering):
            return steering(self.roster.policies[LEARNER])
        return self.roster.agent(name)

    def duellist(self, monster: MonsterKind) -> Role:
        return duellist(
            self.roster.ruleset, monster, self.roster.policies[LEARNER] if monster.word in self.plan.learned else None
        )

    def alone(self, name: str) -> Table:
        """The table at which that player is alone against the field."""
        if name not in self._alone:
            self._alone[name] = self.roster.table(self.agent(name))
        return self._alone[name]

    def uses(self, word: str) -> Uses:
        if word not in self._uses:
            content, name = self.contents[word], self.plan.users[word]
            user, seat = self.agent(name), partial(self.roster.table, **content.given)
            plain, pushed = seat(user) if content.given else self.alone(name), content.push(user)
            self._uses[word] = Uses(plain, plain if pushed == Role.of(user) else seat(pushed), seat(content.ban(user)))
        return self._uses[word]


def lead_wins(played: Played) -> NDArray[np.float64]:
    return played.wins[:, 0]


def wins(
    label: str,
    table: Table,
    sample: Callable[[Played], Sample] = lambda played: Sample(lead_wins(played)),
    **limits: Any,
) -> Measure:
    """A measure of the wins at a table, in fair shares. `limits` are `above`, `below` and `scenes`."""
    return Measure(label, (table,), sample, Unit.FAIR_SHARES, (0, len(table.places)), **limits)


def gain(
    label: str, table: Table, other: Table, won: Callable[[Played], NDArray[np.float64]] = lead_wins, **limits: Any
) -> Measure:
    """How much more is won at `table` than in the same games at `other`, in fair shares.

    A game that finishes at neither does not count, or else nothing would be worth anything where few games finish.
    """

    def sample(one: Played, two: Played) -> Sample:
        return Sample(won(one) - won(two), one.finished | two.finished)

    return Measure(label, (table, other), sample, Unit.FAIR_SHARES, (-len(table.places), len(table.places)), **limits)


def ratio(part: NDArray[Any], whole: NDArray[Any]) -> Sample:
    """A sample of `part` over `whole`, in which only the games that have any `whole` count."""
    return Sample(part / np.maximum(whole, 1), whole > 0)
