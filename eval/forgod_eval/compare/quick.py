"""A first look at a change: the same players on the same seeds under two rulesets. It gives no verdicts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from forgod_core.amounts import capital, counted
from forgod_core.figures import Figure
from forgod_core.games import GameLike, find_game
from forgod_core.validation import Model
from forgod_core.workers import WorkersLike
from forgod_eval.changes import all_in_words, plain_words
from forgod_eval.matches import Match, play_match
from forgod_eval.statistics import DEVIATIONS

#: What each side may cost, in the games of an `AuditBudget`.
_BUDGET = 20_000
#: The most changed keys that are listed, and the fewest games or players that a figure's margin is given for.
_EDITS, _FEW = 5, 30
_COURSE = "course"


class Row(Model):
    name: str
    is_share: bool
    #: The figure under each ruleset. It is None for what a side's games never had.
    a: float | None
    b: float | None
    #: Half the width of a 95% interval for b - a, over the luck of the games.
    margin: float | None


class QuickComparison(Model):
    env: str
    seed: int
    games: int
    names: tuple[str, str]
    agents: tuple[str, ...]
    edits: tuple[str, ...]
    #: How the games went, under `course`, and then the wins by agent and by each thing that a player is dealt.
    figures: dict[str, tuple[Row, ...]]

    def lines(self) -> Iterator[str]:
        yield f"A is {self.names[0]}, and B is {self.names[1]}."
        yield from (f"  {edit}" for edit in self.edits[:_EDITS] or ["They have the same rules."])
        if more := self.edits[_EDITS:]:
            yield f"  And {counted(len(more), 'more change')}."
        yield f"{counted(self.games, 'game')} of each, on the same seeds, among {', '.join(self.agents)}."
        width = max(len(name) for topic, rows in self.figures.items() for name in (_heading(topic), *_names(rows)))
        for topic, rows in self.figures.items():
            yield from ("", f"{_heading(topic):<{width}} {'A':>8} {'B':>8} {'B - A':>8}")
            yield from (f"{name:<{width}} {_cells(row)}" for name, row in zip(_names(rows), rows, strict=True))
        yield ""
        yield "These are no verdicts: the players have not adapted to either ruleset, and of twenty differences, luck"
        yield "alone takes one past its margin. Leave out --quick to have the change judged."


def compare_quickly(
    a: object,
    b: object,
    players: int | None = None,
    seed: int = 0,
    *,
    env: GameLike = None,
    agents: Sequence[str] = (),
    games: int | None = None,
    names: tuple[str, str] = ("A", "B"),
    workers: WorkersLike = None,
    progress: Callable[[float], None] = lambda _share: None,
) -> QuickComparison:
    """Both sides are held to A's intent. `progress` is told what further share of the games is done."""
    game = find_game(env)
    before = game.load_rules(a)
    sides = before, game.load_rules(b).with_intent_of(before)
    players = game.count_players(before, players)
    pairs = [(game.find_table(agents or game.quick_table, rules, players), rules) for rules in sides]
    if games is None:
        games = players * max(1, _BUDGET // players // max(game.table(*pair).cost for pair in pairs))
    matches = [
        play_match(table, games, rules, seed, env=game, workers=workers, progress=lambda n: progress(n / games / 2))
        for table, rules in pairs
    ]
    ours, theirs = map(_topics, matches)
    return QuickComparison(
        env=game.name,
        seed=seed,
        games=games,
        names=names,
        agents=tuple(matches[0].names),
        edits=all_in_words(*sides, plain_words),
        figures={topic: rows for topic in ours if (rows := _rows(ours[topic], theirs[topic]))},
    )


def _topics(match: Match) -> dict[str, Iterable[Figure]]:
    games, names = match.games, np.array(match.names)
    rivals = () if games.together or len(set(match.names)) == 1 else dict.fromkeys(match.names)
    agents = (games.wins_of(name, np.broadcast_to(names == name, games.shares.shape)) for name in rivals)
    return {_COURSE: games.course(), "agents": agents, **games.wins_by()}


def _rows(before: Iterable[Figure], after: Iterable[Figure]) -> tuple[Row, ...]:
    a, b = ({figure.name: figure for figure in side} for side in (before, after))

    def row(either: Figure) -> Row:
        """A game leaves out what never happened, such as a cause of no wipe."""
        old, new = (side.get(either.name, replace(either, totals=np.zeros_like(either.totals))) for side in (a, b))
        is_sound = min(old.count, new.count) >= _FEW
        margin = DEVIATIONS * float(np.linalg.norm(new.errors() - old.errors())) if is_sound else None
        return Row(name=either.name, is_share=either.is_share, a=old.value, b=new.value, margin=margin)

    rows = (row(b.get(name) or a[name]) for name in _merged(a, b))
    return tuple(each for each in rows if (each.a, each.b) != (None, None))


def _merged(first: Iterable[str], second: Iterable[str]) -> list[str]:
    """The names of both. One that only the second has follows the name that it follows there."""
    names, place = list(first), 0
    for name in second:
        if name not in names:
            names.insert(place, name)
        place = names.index(name) + 1
    return names


def _heading(topic: str) -> str:
    return capital(f"{topic} of the games" if topic == _COURSE else f"wins of {topic.replace('_', ' ')}")


def _names(rows: Iterable[Row]) -> list[str]:
    return [f"  {row.name}" for row in rows]


def _cells(row: Row) -> str:
    form = ".1%" if row.is_share else ".2f"
    sides = " ".join(f"{'' if value is None else format(value, form):>8}" for value in (row.a, row.b))
    if row.a is None or row.b is None:
        return sides.rstrip()
    return f"{sides} {row.b - row.a:>+z8{form}}{'' if row.margin is None else f' +/- {row.margin:{form}}'}"
