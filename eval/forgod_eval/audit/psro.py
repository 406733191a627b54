"""The best-response loop: policy-space response oracles (Lanctot and others, 2017).

In each round, hunters seek best responses to a population's meta-strategy, those join it, and it is solved again.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, Field

from forgod_eval.audit.budget import Progress, Stage, StageBudget, run_granted
from forgod_eval.audit.document import Hunt
from forgod_eval.folders import formerly


class Store(Protocol):
    """Best responses by name. A dict will do."""

    def __getitem__(self, name: str, /) -> Any: ...
    def __setitem__(self, name: str, response: Any, /) -> None: ...


class PsroRound(BaseModel):
    """One round's hunts, by hunter. Their best responses are in the population's `store`."""

    hunts: dict[str, Hunt] = Field(default_factory=dict)
    #: Each player's weight once the best responses have joined, which is the last thing that a round does.
    meta_strategy: Annotated[dict[str, float] | None, formerly("field", "meta_strategy")] = None


AnyRound = TypeVar("AnyRound", bound=PsroRound)


class Oracle(NamedTuple):
    """One hunt, as a unit of work."""

    #: The hunt's share of its phase, relative to the others'.
    effort: float
    run: Callable[[StageBudget], tuple[Any, Hunt]]


class RoundPhase(NamedTuple):
    """The hunts of a round that may run at once."""

    words: str
    #: The phase's share of the population's budget, over all its rounds.
    share: float
    trains: bool = False


@dataclass(frozen=True, kw_only=True)
class Population(ABC, Generic[AnyRound]):
    #: The rounds so far. The first has no hunts.
    rounds: list[AnyRound]
    #: The number of the final round.
    last: int
    store: Store

    ranking: ClassVar[str]

    @property
    @abstractmethod
    def phases(self) -> Sequence[RoundPhase]:
        """The phases of each round. What they leave of the budget solves the meta-strategies."""

    @abstractmethod
    def oracles(self, number: int, phase: RoundPhase) -> dict[str, Oracle]:
        """The oracles of that round's phase, by hunter."""

    @abstractmethod
    def solve(self, number: int, budget: StageBudget) -> dict[str, float]:
        """The meta-strategy once that round's best responses have joined."""

    def keep(self, hunter: str, number: int, response: Any) -> None:
        self.store[self.name(hunter, number)] = response

    def name(self, hunter: str, number: int) -> str:
        """The name of what a hunter found in that round. Its last has the hunter's own name."""
        return hunter if number == self.last else f"{hunter}-{number}"


@dataclass(frozen=True)
class Psro:
    """The PSRO loop over populations of one kind, side by side. Each stage does only what they still lack."""

    populations: Sequence[Population[Any]]
    progress: Progress = lambda _stage, _done: None
    save: Callable[[], None] = lambda: None

    def stages(self, share: float) -> Iterator[Stage]:
        last, phases = self.populations[0].last, self.populations[0].phases
        ranking = share * (1 - sum(phase.share for phase in phases)) / (last + 1)
        for number in range(last + 1):
            for phase in phases if number else ():
                yield Stage(share * phase.share / last, partial(self._hunt, number, phase), phase.trains)
            yield Stage(ranking, partial(self._rank, number))

    def _hunt(self, number: int, phase: RoundPhase, budget: StageBudget) -> None:
        for population in self.populations:
            population.rounds.extend(type(population.rounds[0])() for _ in range(len(population.rounds), number + 1))
        every = [(each, *hunt) for each in self.populations for hunt in each.oracles(number, phase).items()]
        waiting = [(each, hunter, oracle) for each, hunter, oracle in every if hunter not in each.rounds[number].hunts]
        if not waiting:
            return
        stage, done = f"{phase.words}, round {number} of {self.populations[0].last}", len(every) - len(waiting)
        self.progress(stage, 0)
        # What is left of a stopped round shares all the time that is left for it, but keeps to its exact budget.
        efforts = sum(oracle.effort for *_, oracle in (waiting if budget.timed else every))
        for index, (response, hunt) in respond([oracle for *_, oracle in waiting], efforts, budget, phase.trains):
            population, hunter, _ = waiting[index]
            population.keep(hunter, number, response)
            population.rounds[number].hunts[hunter], done = hunt, done + 1
            self.save()
            self.progress(stage, done / len(every))

    def _rank(self, number: int, budget: StageBudget) -> None:
        for population in self.populations:
            if population.rounds[number].meta_strategy is None:
                self.progress(population.ranking, 0)
                population.rounds[number].meta_strategy = population.solve(
                    number, budget.part(1 / len(self.populations))
                )
                self.save()


def respond(
    oracles: Sequence[Oracle], efforts: float, budget: StageBudget, trains: bool
) -> Iterator[tuple[int, tuple[Any, Hunt]]]:
    """Each oracle's number and result, as it ends. `efforts` is the sum of those that share the budget.

    Those that train have equal efforts.
    """
    workers = budget.workers
    if len(oracles) == 1 and not trains:  # It shares out its own games.
        yield 0, oracles[0].run(budget.part(oracles[0].effort / efforts))
        return
    with workers.pool(run_granted) as pool:
        if trains and len(oracles) > workers.count == workers.cores_for(1):
            # A few long units would leave cores idle, so they take turns, each with all of them.
            for index, oracle in enumerate(oracles):
                yield index, next(pool.in_order([(oracle.run, budget.part(oracle.effort / efforts).grant(1))]))
        elif trains and budget.timed:
            yield from pool.each([(oracle.run, budget.even_grant(len(oracles))) for oracle in oracles])
        else:
            yield from pool.each([(oracle.run, budget.grant(oracle.effort / efforts)) for oracle in oracles])
