"""Draws a session in the terminal. Every text is made `printable`, and none is read as markup."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from forgod_core.printable import printable
from forgod_cult.names import Phase
from forgod_cult.play.choices import Choice, question_of, saving_for
from forgod_cult.play.forecasts import warnings_for_dawn
from forgod_cult.render.narration import Kind, Line
from forgod_cult.render.scene import Scene
from forgod_cult.render.story import condensed
from forgod_cult.render.text import crusade_lines, home_lines, room_lines
from forgod_cult.render.words import counted, title

_NEWS: dict[Kind, str] = {
    **dict.fromkeys(("loss", "fall", "wound"), "red"),
    **dict.fromkeys(("boss", "outcome"), "bold yellow"),
    **dict.fromkeys(("fight", "achievement"), "green"),
    **dict.fromkeys(("upkeep", "wait"), "dim"),
    "dawn": "yellow",
}
_HIGHLIGHTS = {
    "█+": "green",
    "░+": "dim",
    r"you take \d+( or more)?|hits for \d+|\(cruel\)|\b(hungry|sick|dissenting)\b": "red",
    "ALL YOUR HP": "bold reverse red",
    r"\b(kills|unhurt)\b|avoids \d+ damage": "green",
}


class Screen:
    def __init__(self, console: Console) -> None:
        self._console = console

    def ask(self) -> str:
        return self._console.input(Text("> ", "bold"))

    def say(self, *lines: str, style: str = "") -> None:
        for line in lines:
            self._console.print(_text(line, style))

    def columns(self, rows: Iterable[Sequence[str | Text]], styles: Sequence[str] = ("cyan", "")) -> None:
        grid = Table.grid(padding=(0, 2))
        for column, style in enumerate(styles):
            grid.add_column(style=style, overflow="fold", max_width=(None if column == len(styles) - 1 else 26))
        for row in rows:
            grid.add_row(*(cell if isinstance(cell, Text) else _text(cell) for cell in row))
        self._console.print(grid)

    def news(self, lines: Iterable[Line], revealed: Sequence[Line]) -> None:
        for line in condensed(lines):
            self.say(line.text, style=_NEWS.get(line.kind, ""))
        if revealed:
            self.say("While you were away:", style="bold")
        for line in revealed:
            self.say(f"  Day {line.day}. {line.text}", style=_NEWS.get(line.kind, ""))

    def position(self, scene: Scene) -> None:
        if scene.game.phase in (Phase.FOLLOWER, Phase.JOB):
            return
        self._console.print()
        self._console.rule(_text(scene.headline, "bold"), style="dim", align="left")
        if not scene.is_away:
            self.say(*home_lines(scene))
            if warnings := "; ".join(warnings_for_dawn(scene)):
                self.say(f"At dawn: {warnings}.", style="yellow")
            return
        self.say(*crusade_lines(scene))
        if scene.game.phase != Phase.FIGHT:
            self.say(_memory(scene))
            if scene.dawns_unseen and scene.dawns_unseen * len(scene.members) >= scene.stock["meals"]:
                self.say("The meals that you left are used up.", style="yellow")
        if ahead := room_lines(scene):
            self.say("", *ahead)

    def menu(self, scene: Scene, choices: Iterable[Choice], every: bool = False) -> None:
        """A room shows what cannot be afforded too. At home that would be dozens of lines, unless `every`."""
        legal, rows = scene.game.legal_actions(), []
        for choice in choices:
            if choice.action in legal:
                rows.append((choice.key, choice.label, _terms(choice)))
            elif every or scene.game.phase == Phase.OPTIONS:
                rows.append(("", choice.label, _terms(choice) + Text(f" [{printable(choice.obstacle)}]", "dim")))
        self.say("", question_of(scene), style="bold")
        self.columns(rows, ("bold cyan", "", ""))
        if scene.game.phase == Phase.HOME and not every and (wanted := saving_for(scene)):
            self.say(f"Not yet affordable (type all): {', '.join(map(title, wanted))}", style="dim")


def _terms(choice: Choice) -> Text:
    return Text.assemble(_text(choice.cost and f"{choice.cost} → ", "yellow"), _text(choice.effect))


def _memory(scene: Scene) -> str:
    stock = scene.stock
    left = f"{counted(len(scene.members), 'follower')}, {counted(stock['meals'], 'meal')}"
    return f"Home    left {scene.last_seen} with {left}, faith {stock['faith']}, hygiene {stock['hygiene']}"


def _text(line: str, style: str = "") -> Text:
    text = Text(printable(line), style)
    for pattern, highlight in _HIGHLIGHTS.items():
        text.highlight_regex(pattern, highlight)
    return text
