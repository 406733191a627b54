"""What the kinds of finding build their claims from: the players, their tables, and the usual measures."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forgod_agents import Agent
from forgod_env.validation import Model, SideWord
from forgod_eval.audit.claims import Measure, Sample
from forgod_eval.audit.content import Content, contents_of
from forgod_eval.audit.document import Unit
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.tables import Played, Table


class Leads(Model):
    """What the survey suggests for testing. It is fixed before the first game of the proof, and so biases nothing."""

    #: The scripted player that wins most against the field: of all, and of those narrow ones that play for each ending.
    strongest: str
    strongest_for: dict[SideWord, str]
    #: By content: the scripted player that most often wins with it.
    users: dict[str, str]
    #: By narrow player: those of the other ending whose tables hold it lowest.
    counters: dict[str, tuple[str, ...]]


class Uses(NamedTuple):
    """The same games, with the lead as it is, pushed to use some content, and forbidden to."""

    plain: Table
    pushed: Table
    forbidden: Table


@dataclass(frozen=True, eq=False)
class Bench:
    roster: Roster
    leads: Leads
    #: The players that are no bots, by name.
    thinkers: dict[str, Agent]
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

    def agent(self, name: str) -> Agent:
        return self.thinkers.get(name) or self.roster.bot(name)

    def alone(self, name: str) -> Table:
        """Against the field."""
        return self._alone.setdefault(name, self.roster.table(self.agent(name)))

    def uses(self, word: str) -> Uses:
        if word not in self._uses:
            content, roster, name = self.contents[word], self.roster, self.leads.users[word]
            pushed = roster.bot(name, content.pushed, f"pushed to use {word}")
            forbidden = roster.bot(name, content.forbidden, f"without {word}")
            self._uses[word] = Uses(
                roster.table(roster.bot(name), **content.given) if content.given else self.alone(name),
                roster.table(pushed, **content.given),
                roster.table(forbidden, **content.given, **content.withheld),
            )
        return self._uses[word]


def lead_wins(played: Played) -> NDArray[np.float64]:
    return played.wins[:, 0]


def wins(
    label: str,
    table: Table,
    sample: Callable[[Played], Sample] = lambda played: Sample(lead_wins(played)),
    **limits: Any,
) -> Measure:
    """In fair shares. `limits` are `above` and `below`."""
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
    """Of the games in which there is any whole."""
    return Sample(part / np.maximum(whole, 1), whole > 0)
