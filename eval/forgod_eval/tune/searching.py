"""The search: take the gravest fault, study the keys that bear on it, let the players catch up, and go on."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import chain

from forgod_core.seeds import SeedPurpose, seed_for
from forgod_eval.audit.budget import GAMES_A_MINUTE, Grant, Granted, Progress, StageBudget, run_granted
from forgod_eval.audit.claims.claim import weight_of
from forgod_eval.audit.document import Kind
from forgod_eval.keys import MAX_VALUES, Key, KeyValues, changed, is_allowed, read_change, write_change
from forgod_eval.levers import DOWN, UP, Fault, Lever
from forgod_eval.tune.journal import Review, StepJournal, Trial, TuningJournal, TuningRecord
from forgod_eval.tune.plugin import TrialPlayers, TunePlugin
from forgod_eval.tune.scoring import Aim, ClaimScore, ClaimScores, is_asked, outgrown
from forgod_eval.tune.stepping import SearchRange, SearchStep

#: Costs in scripted games: a trial, more for each target that the field's own games do not measure, and a review.
#: `_ADAPTING` is the share of a review that trains.
TRIAL, TRIAL_A_TARGET, REVIEW, _ADAPTING = 28_000, 4_000, 320_000, 0.5
#: The search's share of a tuning's budget. However small that is, it has a trial for each value of one key.
SEARCH = 0.5
_FEWEST_TRIALS = MAX_VALUES + 2
#: The trials that are proposed at once. By the clock, there are at least as many as workers.
WAVE = 4
#: The steps that are spent on one fault, at most.
ATTEMPTS = 2
#: The other faults that a step takes on beside its own, at most.
_RELATED = 3
#: A fault is cured when it is no further than this from being cleared. A review cannot tell less.
_NEAR = 0.02
#: A review looks for new faults only of the kinds that weigh more than this.
_MINOR = 0.25

_GAMES_A_SECOND = GAMES_A_MINUTE / 120  # On one core.


@dataclass(frozen=True)
class Search:
    """A tuning's search, which goes on from the journal. That must have a review."""

    record: TuningRecord
    plugin: TunePlugin
    players: TrialPlayers
    #: The review of the rules with no change.
    start: Review
    #: The first audit's severity of the gravest fault that is to be cleared. A change should make no other outrank it.
    severity: float
    journal: TuningJournal
    budget: StageBudget
    save: Callable[[], None]
    progress: Progress

    def run(self) -> None:
        stages = self.journal.stages
        self.budget.games = self.journal.games
        while True:
            if stages and stages[-1].change is None:
                self._step(stages[-1])
            elif not self.budget.lasts():
                return
            elif self._review.steps < len(stages) and self._change_after(self._review.steps) != self.change:
                self._look_again()
            elif stage := self._next_stage():
                stages.append(stage)
            else:
                return

    @property
    def change(self) -> KeyValues:
        """The best change so far."""
        return self._change_after(len(self.journal.stages))

    def _change_after(self, steps: int) -> KeyValues:
        done = [stage.change for stage in self.journal.stages[:steps] if stage.change is not None]
        return read_change(done[-1]) if done else {}

    @property
    def _review(self) -> Review:
        assert self.journal.review
        return self.journal.review

    @property
    def _targets(self) -> dict[str, float]:
        """The claims to work on, each with the severity that it may keep."""
        review, before = self._review, self.start.scores
        side_effects = {name: _gravest(before, [name]) for name in review.side_effects}
        return dict.fromkeys(review.faults, 0.0) | side_effects

    @cached_property
    def _named(self) -> list[Key]:
        return [Key.named(self.record.rules, text, self.plugin.hints) for text in self.record.keys]

    @cached_property
    def key(self) -> Callable[[str], Key]:
        named = {key.path: key for key in self._named}
        return cache(lambda path: named.get(path) or Key.around(self.record.rules, path, self.plugin.hints))

    def _ranges(self, score: ClaimScore, *, broad: bool) -> list[SearchRange]:
        """The named keys, or else those of the fault's levers that can still be moved."""
        if self._named:
            return [SearchRange.whole(key) for key in self._named]

        def search_range(lever: Lever) -> SearchRange:
            key = self.key(lever.path)
            here = key.place_in(self.change)
            return SearchRange(key, here if lever.way == UP else 0, here if lever.way == DOWN else len(key.values) - 1)

        every = self.plugin.levers(self.record.rules, Fault(score.kind, score.subject, score.aspect, score.is_low))
        ranges = (search_range(lever) for lever in every if broad or not lever.is_broad)
        return [each for each in ranges if each.first < each.last]

    def _paths(self, name: str, attempts: int) -> list[str]:
        """The keys for another step on that fault, if one is worth taking."""
        stages, score = self.journal.stages, self._review.scores[name]
        from_here = (stage for steps, stage in enumerate(stages) if self._change_after(steps) == self.change)
        in_vain = [set(stage.paths) for stage in from_here if name in stage.targets and not stage.trims]
        for attempt in range(attempts, ATTEMPTS):
            paths = [search_range.key.path for search_range in self._ranges(score, broad=attempt > 0)]
            if paths and not any(tried.issuperset(paths) for tried in in_vain):
                return paths
        return []

    def _bears_on(self, paths: Sequence[str], score: ClaimScore) -> bool:
        return any(search_range.key.path in paths for search_range in self._ranges(score, broad=True))

    def _next_stage(self) -> StepJournal | None:
        stages, now = self.journal.stages, self._review.scores
        wave = max(WAVE, self.budget.workers.count) if self.budget.timed else WAVE
        # Named keys are the same for every fault, so a step with them is an attempt on all its targets.
        tried = (stage.targets[: None if self._named else 1] for stage in stages if not stage.trims)
        attempts = Counter(chain.from_iterable(tried))
        left = [name for name, kept in self._targets.items() if name in now and now[name].shortfall > kept + _NEAR]
        left.sort(key=lambda name: (-now[name].fault, -now[name].shortfall))
        for name in left:
            if paths := self._paths(name, attempts[name]):
                # Every target needs games in each trial, so a step takes on only a few of those that share a key.
                related = [other for other in left if other != name and self._bears_on(paths, now[other])]
                related = related if self._named else related[:_RELATED]
                return StepJournal(targets=(name, *related), paths=tuple(paths), wave=wave)
        if len(self._named) == 1 and not stages:  # There is nothing to cure, but the plot is still wanted.
            return StepJournal(targets=(), paths=(self._named[0].path,), wave=wave)
        if len(self.change) > 1 and len(stages) > 1 and not stages[-1].trims:
            # A later step's change may have made an earlier one needless.
            return StepJournal(targets=tuple(self._targets), paths=tuple(self.change), wave=wave, trims=True)
        return None

    def _step(self, stage: StepJournal) -> None:
        if stage.trims or not stage.targets:
            ranges = [SearchRange.whole(self.key(path)) for path in stage.paths]
        else:
            every = self._ranges(self._review.scores[stage.targets[0]], broad=True)
            ranges = [search_range for search_range in every if search_range.key.path in stage.paths]
        seed = int(seed_for(self.record.seed, SeedPurpose.TUNING, len(self.journal.stages))) % 2**32
        step = SearchStep(ranges, self.change, partial(self._judge, stage), seed, stage.wave)
        best = step.cut_back() if stage.trims else step.explore()
        stage.change = write_change(best if stage.targets else self.change)
        self.save()

    def _judge(self, stage: StepJournal, changes: Sequence[KeyValues]) -> list[float]:
        """All a step's trials have the same players, who read the rules, and meet the same luck."""
        texts = [write_change(change) for change in changes]
        aim, wanted, games = self._trial(stage)
        seed = seed_for(self.record.seed, SeedPurpose.TUNING, len(self.journal.stages))
        known = {trial.change for trial in stage.trials}
        begun: list[str] = []

        def jobs() -> Iterator[Granted]:
            for text, change in zip(texts, changes, strict=True):
                if text not in known and is_allowed(self.record.rules, change):
                    if not self.budget.lasts():
                        return
                    begun.append(text)
                    self.budget.games += games
                    trial = self.players.trial(
                        self._review, changed(self.record.rules, change), wanted, seed, probing=False
                    )
                    yield trial, self._grant(games, len(changes))

        with self.budget.workers.pool(run_granted) as pool:
            for number, found in enumerate(pool.in_order(jobs())):
                stage.trials.append(Trial(change=begun[number], scores=found))
                self.journal.games += games
                self.save()
                self.progress(_doing(stage, len(self.journal.stages)), min(1, self.budget.used))
        results, losses = {trial.change: trial.scores for trial in stage.trials}, []
        for text, change in zip(texts, changes, strict=True):
            if text in results:
                losses.append(aim.loss(results[text]))
            elif is_allowed(self.record.rules, change):
                break
            else:
                losses.append(math.inf)
        return losses

    def _trial(self, stage: StepJournal) -> tuple[Aim, set[str], float]:
        """What a step's trials are scored by, the claims that they measure, and the games of each."""
        record, review, kept, common = self.record, self._review, self._targets, self.players.common
        earlier = {name for each in self.journal.stages for name in each.targets}
        cured = {name for name in earlier & review.scores.keys() if review.scores[name].fault <= kept[name]}
        # To make a thing useless is no cure for its being too good.
        spoiled = {f"{Kind.DEAD_CONTENT}/{name.split('/')[1]}" for name in stage.targets if name not in common}
        wanted = common | cured | spoiled | set(stage.targets)
        severity = min(self.severity, max(_gravest(each.scores, stage.targets) for each in (self.start, review)))
        aim = Aim({name: kept[name] for name in stage.targets}, review.scores, severity, cured | spoiled, record.fix)
        return aim, wanted, min(self._largest_trial, TRIAL + TRIAL_A_TARGET * len(wanted - common - spoiled))

    def _look_again(self) -> None:
        record, review, steps = self.record, self._review, len(self.journal.stages)
        self.progress("Letting the players adapt to the change", min(1, self.budget.used))
        seed, rules = seed_for(record.seed, SeedPurpose.ADAPTATION, steps), changed(record.rules, self.change)
        games = REVIEW * min(1, self._largest_trial / TRIAL)
        trained = self.players.adapt(review, steps, rules, seed, self._training(games))
        adapted, ids = review.model_copy(update={"steps": steps, "trained": trained}), self.players.claim_ids(rules)
        wanted = {name for name in ids if weight_of(name.partition("/")[0]) > _MINOR or name in review.faults}
        look = self.players.trial(adapted, rules, wanted, seed, probing=True)
        (now,) = self.budget.workers.all(run_granted, [(look, self._grant(games * (1 - _ADAPTING), 1))])
        new = [name for name in now if now[name].fault > _NEAR and is_asked(name, record.fix)]
        faults = tuple(dict.fromkeys((*review.faults, *new)))
        grown = (*review.side_effects, *outgrown(now, self.start.scores, self.severity))
        side_effects = tuple(name for name in dict.fromkeys(grown) if name not in faults)
        self.journal.review = Review(steps=steps, scores=now, faults=faults, side_effects=side_effects, trained=trained)
        self.journal.games += games
        self.budget.games += games
        self.save()

    @property
    def _largest_trial(self) -> float:
        return self.record.budget.in_games * SEARCH / _FEWEST_TRIALS

    def _training(self, games: float) -> StageBudget:
        """The training budget of a review of that many games: the same share of the search's steps as of its games."""
        whole = self.budget
        amount = self._grant(games * _ADAPTING, 1).amount
        return StageBudget(amount, whole.timed, whole.workers, whole.steps * games / whole.amount)

    def _grant(self, games: float, at_once: int) -> Grant:
        """The budget for that many scripted games. If it is timed, a ruleset whose games are slow gets fewer."""
        cores = self.budget.workers.cores_for(1 / at_once)
        timed = self.budget.timed
        return Grant(games / _GAMES_A_SECOND / cores if timed else games, timed, cores)


def _gravest(found: ClaimScores, names: Sequence[str]) -> float:
    return max((found[name].fault for name in names if name in found), default=0)


def _doing(stage: StepJournal, number: int) -> str:
    if stage.trims:
        return f"Step {number}: cutting the change back"
    return f"Step {number}: trying {', '.join(stage.paths)}" + "".join(f" for {name}" for name in stage.targets[:1])
