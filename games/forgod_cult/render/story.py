"""A saved game, told day by day."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from forgod_cult.game import Game
from forgod_cult.render.followers import introduce
from forgod_cult.render.narration import DETAILS, Kind, Line, Narrator
from forgod_cult.render.scene import ENDINGS, Scene
from forgod_cult.render.words import counted, listed
from forgod_cult.replay import Replay

KEY_MOMENTS: set[Kind] = {"boss", "fall", "loss"}
_UNTOLD: set[Kind] = {*DETAILS, "dawn", "outcome"}


@dataclass(frozen=True)
class Day:
    """Its figures are those at its first decision, whether or not the leader could see them."""

    day: int
    #: The moves that were made before that decision, as `--move` takes them.
    move: int
    followers: int
    bosses: int
    stock: dict[str, int]
    lines: list[Line] = field(default_factory=list)

    @property
    def figures(self) -> str:
        meters = f"faith {self.stock['faith']}, hygiene {self.stock['hygiene']}"
        return f"{counted(self.followers, 'follower')}, {meters}, move {self.move}"


@dataclass(frozen=True)
class Story:
    title: str
    agent: str
    seed: int
    founders: list[str]
    days: list[Day]
    outcome: str
    value: float
    ending: list[str]

    @property
    def opening(self) -> str:
        player = f", played by {self.agent}" if self.agent else ""
        return f"Seed {self.seed}{player}. The cult began with {listed(self.founders)}."

    def lines(self) -> list[str]:
        told = [*filter(None, [self.title]), self.opening]
        for day in self.days:
            told += ["", f"Day {day.day}: {day.figures}"]
            for line in day.lines:
                mark, place = "*" if line.kind in KEY_MOMENTS else " ", "away" if line.on_crusade else "home"
                told.append(f"{mark} {place}  {line.text}")
        return [*told, "", *self.ending]


def tell(replay: Replay) -> Story:
    game = Game(replay.ruleset, replay.seed)
    narrator, days, lines = Narrator(game), [_day(game, 1)], list[Line]()
    founders = [introduce(member.number) for member in Scene(game).members]
    for action in replay.actions:
        lines += narrator.step(action)
        days += [_day(game, number) for number in range(len(days) + 1, game.state.day + 1)]
    for line in condensed(line for line in lines if line.kind not in _UNTOLD):
        days[line.day - 1].lines.append(line)
    ending = [ENDINGS[game.outcome], *summary(game)]
    return Story(replay.title, replay.agent, replay.seed, founders, days, game.outcome.word, game.value, ending)


def condensed(lines: Iterable[Line]) -> Iterator[Line]:
    """A line that comes several times running is told once."""
    for line, run in groupby(lines):
        times = len(list(run))
        yield line if times == 1 else replace(line, text=f"{line.text} (x{times})")


def summary(game: Game) -> list[str]:
    state, tally = game.state, game.state.tally
    crusades = f"{counted(tally.crusades, 'crusade')}, with {counted(tally.defeats, 'fall')}"
    return [
        f"By day {state.day}, {state.bosses_slain} of {Scene(game).rules.boss_count} bosses were slain in {crusades}.",
        f"The cult has {state.cult.population} of the {counted(state.cult.joined, 'follower')} who ever joined it.",
        f"The game has {counted(len(game.achievements), 'achievement')}, and a value of {game.value:.2f}.",
    ]


def _day(game: Game, number: int) -> Day:
    scene = Scene(game, full=True)
    return Day(number, int(game.state.decisions), len(scene.members), int(game.state.bosses_slain), scene.stock)
