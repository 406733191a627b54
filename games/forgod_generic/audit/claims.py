"""The claims that need no knowledge of a game's rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.amounts import capital, counted
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Unit
from forgod_generic.agents import GenericAgent, RandomAgent
from forgod_generic.audit.strength import Slack
from forgod_generic.policy import AGAINST_RANDOM, STALLING, USUAL, without
from forgod_generic.ruleset import ActionGroup, GenericRuleset, subject_of
from forgod_generic.tables import Entrant, GenericPlayed, GenericTable


@dataclass(frozen=True, eq=False)
class Claimant:
    """One population's players, as the claims seat them."""

    ruleset: GenericRuleset
    #: The strongest player, and the one that can play a role.
    strongest: GenericAgent
    learner: GenericAgent
    slack: Slack = field(default_factory=Slack)

    @classmethod
    def at_random(cls, ruleset: GenericRuleset) -> Self:
        return cls(ruleset, RandomAgent(), RandomAgent())

    def common_claims(self) -> list[Claim]:
        """The claims that need only the strongest player's games among itself."""
        return [*self._seats(), self._endless(), *self._events()]

    def all_claims(self) -> list[Claim]:
        contents = (claim for number, group in enumerate(self.ruleset.groups) for claim in self._content(number, group))
        return [*self.common_claims(), self._luck(), *self._stalls(), *contents]

    @cached_property
    def _common(self) -> GenericTable:
        return GenericTable.of(self.ruleset, Entrant(self.strongest))

    @cached_property
    def _plain(self) -> GenericTable:
        return self._common if self.strongest is self.learner else self._table(Entrant(self.learner))

    def _table(self, lead: Entrant) -> GenericTable:
        return GenericTable.of(self.ruleset, lead, Entrant(self.learner))

    @property
    def _has_wins(self) -> bool:
        return self.ruleset.payoff == "wins"

    @property
    def _noun(self) -> str:
        return "wins" if self._has_wins else "points"

    @property
    def _edge(self) -> float:
        """The most that one thing may add to a player's score."""
        return round((self.ruleset.intent.max_advantage - 1) * self.ruleset.stake, 12)

    def _score(self, label: str, table: GenericTable, sample: Callable[..., Sample], **limits: Any) -> Measure:
        if self._has_wins:
            return Measure(label, (table,), sample, Unit.FAIR_SHARES, (0, self.ruleset.players), **limits)
        return self._points(label, (table,), sample, self.ruleset.traits.reach, **limits)

    def _points(
        self, label: str, tables: tuple[GenericTable, ...], sample: Callable[..., Sample], reach: float, **limits: Any
    ) -> Measure:
        def bounded(*played: GenericPlayed) -> Sample:
            return (own := sample(*played))._replace(values=np.clip(own.values, -reach, reach))

        return Measure(label, tables, bounded, Unit.POINTS, (-reach, reach), **limits)

    def _gain(self, label: str, table: GenericTable, other: GenericTable, **limits: Any) -> Measure:
        """How much more the lead scores at `table` than in the same games at `other`."""

        def sample(one: GenericPlayed, two: GenericPlayed) -> Sample:
            return Sample(one.scores[:, 0] - two.scores[:, 0], one.finished | two.finished | (not self._has_wins))

        if self._has_wins:
            return Measure(
                label, (table, other), sample, Unit.FAIR_SHARES, (-self.ruleset.players, self.ruleset.players), **limits
            )
        return self._points(label, (table, other), sample, 2 * self.ruleset.traits.reach, **limits)

    def _seats(self) -> Iterator[Claim]:
        def in_seat(seat: int, column: str, played: GenericPlayed) -> Sample:
            places = (played.seats == seat).argmax(axis=1)
            values = getattr(played, column)[np.arange(len(played)), places]
            if self._has_wins and self.ruleset.traits.is_determined:  # Perfect play may well be to repeat for ever.
                return Sample(np.where(played.finished | (column == "returns"), values, 1), watched=places)
            return Sample(values, played.finished | (not self._has_wins), watched=places)

        slack, most = (self.slack.seats * self.ruleset.stake,) * 2, self._has_wins + self._edge
        for seat in range(self.ruleset.players if self.ruleset.payoff != "shared" else 0):
            label = f"the wins of seat p{seat}" if self._has_wins else f"what seat p{seat} scores over the table's mean"
            scenes = [Scene("{hero} wins" if self._has_wins else "{hero} scores well over the table's mean")]
            sample = partial(in_seat, seat, "scores")
            score = self._score(label, self._common, sample, above=most, slack=slack, scenes=scenes)
            label, reach = f"the mean return of seat p{seat} among these players", self.ruleset.traits.reach
            returns = self._points(label, (self._common,), partial(in_seat, seat, "returns"), reach)
            yield Claim(Kind.SEAT, f"p{seat}", f"Seat p{seat} wins too much", [score], context=[returns, *self._draws])

    @cached_property
    def _draws(self) -> list[Measure]:
        def sample(played: GenericPlayed) -> Sample:
            return Sample(np.ptp(played.returns, axis=1) == 0, played.finished)

        return (
            [Measure("the share of finished games that are drawn", (self._common,), sample)] if self._has_wins else []
        )

    def _unfinished(self, label: str, table: GenericTable, *scenes: Scene) -> Measure:
        most, slack = self.ruleset.intent.max_unfinished, (self.slack.shares,) * 2
        return Measure(label, (table,), lambda played: Sample(~played.finished), above=most, slack=slack, scenes=scenes)

    def _endless(self) -> Claim:
        label = f"the share of games that are cut off, at the latest after {counted(self.ruleset.max_moves, 'move')}"
        measure = self._unfinished(label, self._common, Scene("The game is cut off"))
        return Claim(Kind.STALL, "field", "Too many games go unfinished", [measure])

    def _stalls(self) -> Iterator[Claim]:
        """The staller is to blame only if it fills a good part of the limit by itself."""
        if self.ruleset.payoff == "shared":
            return
        table = self._table(Entrant(self.learner, STALLING))
        added = Measure(
            "the share of games that the staller leaves unfinished, over what the learner would",
            (table, self._plain),
            lambda stalled, usual: Sample(usual.finished.astype(int) - stalled.finished),
            span=(-1, 1),
            above=self.ruleset.intent.max_unfinished / 2,
            slack=(0, self.slack.shares),
            scenes=[Scene("{hero} keeps a game from ending that ends with another player in its seat")],
        )
        stalled = self._unfinished("the share of games with the staller that are cut off", table)
        yield Claim(Kind.STALL, "staller", "One player can keep too many games from ending", [stalled, added])

    def _events(self) -> Iterator[Claim]:
        for number, (name, wanted) in enumerate(self.ruleset.intent.events.items()):
            measure = Measure(
                f"the share of games with “{name}”",
                (self._common,),
                partial(lambda number, played: Sample(played.events[:, number]), number),
                above=wanted.max if wanted.max < 1 else None,
                below=wanted.min or None,
                slack=(self.slack.shares,) * 2,
                scenes=[Scene(f"The game has “{name}”", is_low=False), Scene(f"The game has no “{name}”", is_low=True)],
            )
            often, seldom = (f"“{capital(name)}” happens too {word}" for word in ("often", "seldom"))
            yield Claim(Kind.EVENT, subject_of(name), often, [measure], words_if_low=seldom)

    def _luck(self) -> Claim:
        """That some player does win more is proved by any that does, so the slack is only upwards."""
        limits = {"below": self._has_wins + self._edge, "slack": (0, self.slack.content * self.ruleset.stake)}
        if self.ruleset.payoff == "shared":
            label, random = (
                "the points that learners make over random players",
                GenericTable.of(self.ruleset, Entrant(RandomAgent())),
            )
            scene = Scene("Learners do hardly better than random players in the same game")
            measure = self._gain(label, self._plain, random, scenes=[scene], **limits)
        else:
            table = GenericTable.of(self.ruleset, Entrant(self.learner, AGAINST_RANDOM), Entrant(RandomAgent()))
            label = f"the {self._noun} of a player who knows that its rivals move at random"
            measure = self._score(
                label,
                table,
                lambda played: Sample(played.scores[:, 0], played.finished | (not self._has_wins)),
                scenes=[Scene("{hero} gains little or nothing against random players")],
                **limits,
            )
        return Claim(Kind.LUCK, "skill", "Better play barely wins more", [measure])

    def _content(self, number: int, group: ActionGroup) -> Iterator[Claim]:
        """Any game needs some of its actions, so one dominates only if taking it is never a real choice."""
        intent, title, plain = self.ruleset.intent, group.title, self._plain
        least, slack = intent.min_worth * self.ruleset.stake, self.slack.content * self.ruleset.stake
        forbidden = self._table(Entrant(self.learner, without(group), group))
        forced = self._table(Entrant(self.learner, USUAL, group, is_forced=True))
        adds = f"the {self._noun} that {title} adds"

        def times(played: GenericPlayed, _other: GenericPlayed) -> NDArray[np.float64]:
            return played.picked[:, number]

        pays = Scene(f"{{hero}} takes {title}, and does better than in the same game without it", group.actions, times)
        in_vain = [
            Scene(f"{{hero}} takes {title}, and does no better than in the same game without it", group.actions, times),
            Scene(f"{{hero}} would take {title} at every chance, and has none", shows=lambda *both: times(*both) == 0),
        ]
        too_much = [
            self._gain(adds, plain, forbidden, above=self._edge, slack=(slack, slack), scenes=[pays]),
            self._gain(
                f"the {self._noun} lost by taking {title} at every chance", plain, forced, below=least, slack=(0, slack)
            ),
        ]
        yield Claim(Kind.DOMINANT, group.subject, f"{capital(title)} is worth too much, and always right", too_much)

        def taken(played: GenericPlayed) -> Sample:
            offered = played.offered[:, number]
            return Sample(played.picked[:, number] / np.maximum(offered, 1), offered > 0)

        too_little = [
            Measure(
                f"the share of its chances at which {title} is taken",
                (plain,),
                taken,
                below=intent.min_worth,
                slack=(self.slack.shares,) * 2,
            ),
            self._gain(adds, plain, forbidden, below=least, slack=(0, slack)),
            self._gain(f"{adds}, if taken at every chance", forced, forbidden, below=least, scenes=in_vain),
        ]
        never = Measure(
            f"the share of games in which {title} is ever legal",
            (plain,),
            lambda played: Sample(played.offered[:, number] > 0),
            below=intent.min_worth / self.ruleset.players,
            slack=(0, self.slack.shares),
            scenes=[Scene(f"{{hero}} has no chance to take {title}")],
        )
        yield Claim(
            Kind.DEAD_CONTENT, group.subject, f"{capital(title)} is worth too little", too_little, suffices=never
        )
