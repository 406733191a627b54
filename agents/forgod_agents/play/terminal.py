"""A session in the terminal."""

from collections.abc import Iterator
from itertools import groupby

from rich.columns import Columns
from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.text import Text
from rich.theme import Theme

from forgod_agents.play.choices import choices_of
from forgod_agents.play.hints import hints_for
from forgod_agents.play.questions import question_of, warning_of
from forgod_agents.play.reminders import reminders_of
from forgod_agents.play.result import reasons_for
from forgod_agents.play.session import Session
from forgod_core.errors import AgentError, BadInputError, IllegalMoveError
from forgod_core.printable import printable
from forgod_env import Game
from forgod_env.render import render_text
from forgod_env.render.glossary import glossary
from forgod_env.render.story.telling import outcome

HELP = "Type a move or its number, or: rules, cards, hint, undo, cancel, save, quit. Commas join moves: step E, step NE"
_ERASE_SCROLLBACK = "\x1b[3J"
_TERRAINS = {"~": "blue", "^": "bright_black", "f": "red", "s": "green", "n": "yellow", ".": "dim"}


class _Seats(RegexHighlighter):
    highlights = [r"(?P<seat>\bp[0-5]\b)"]


def play_in_terminal(session: Session, console: Console) -> None:
    """Returns when the game is over, or the person quits."""
    #: How far each seat has been shown the captions. Those of a saved game's past are left out.
    told = dict.fromkeys(session.people, session.first_moment)
    console.push_theme(Theme({"seat": "bold"}))
    try:
        while not session.game.over:
            if session.awaited is not None:
                _hand_over(session, console)
            assert session.seat is not None
            _show(session, console, told[session.seat])
            told[session.seat] = session.timeline.moves + 1
            if not _decide(session, console):
                return
            try:
                session.save()
            except BadInputError as error:  # The next save may work, so the game goes on.
                console.print(Text(str(error), "red"))
        _show(session, console, min(told.values()))
        console.print(Text(outcome(session.game), "bold"), *map(Text, reasons_for(session.game)), sep="\n")
    except EOFError:
        console.print()


def _hand_over(session: Session, console: Console) -> None:
    console.clear()
    if console.is_terminal:
        console.file.write(_ERASE_SCROLLBACK)
    console.input(Text(f"Pass the screen to p{session.awaited}, who presses Enter. ", "bold"))
    session.hand_over()


def _show(session: Session, console: Console, since: int) -> None:
    console.rule(style="dim")
    for _, captions in groupby(session.timeline.captions[since:], lambda caption: caption.seat):
        turn = list(captions)
        text = " ".join(caption.told(session.audience) for caption in turn)
        console.print(_Seats()(Text(text, "yellow" if any(caption.marks for caption in turn) else "")))
    headline, board, *rest = render_text(session.game, session.seat, reveal=session.game.over).split("\n\n")
    tiles, _, legend = board.rpartition("\n")
    sheets = _Seats()(Text("\n".join(rest)))
    console.print("", Text(headline, "bold"), "", _coloured(tiles), Text(legend, "dim"), "", sheets, "", sep="\n")


def _coloured(board: str) -> Text:
    text = Text(board, no_wrap=True)
    for symbol, style in _TERRAINS.items():
        text.highlight_words([symbol], style)
    text.highlight_regex(r"[@*!+/TC]", "bold magenta")
    text.highlight_regex(r"\d", "bold reverse")
    return text


def _decide(session: Session, console: Console) -> bool:
    """Ask until a move is made or taken back, and say whether one was."""
    legal = {str(number): move for number, move in enumerate(session.game.legal(), 1)}
    console.print(Text(question_of(session.game), "bold"), Text(warning_of(session.game) or "", "yellow"))
    console.print(Columns([Text.assemble((f"{number:>2} ", "cyan"), move) for number, move in legal.items()], (0, 2)))
    for note in _notes(session.game):
        console.print(_Seats()(Text(note)))
    console.print(Text(HELP, "dim"))
    while (typed := console.input(Text(f"p{session.seat}> ", "bold")).strip().lower()) != "quit":
        try:
            if typed in ("", "help", "rules", "cards", "hint", "save"):
                console.print(*map(Text, _aside(session, typed)), sep="\n")
                continue
            if typed == "undo":
                console.print(Text(session.undo(), "yellow"))
            elif typed == "cancel":
                session.cancel()
            elif unplayed := session.play(legal.get(typed, typed)):
                console.print(Text(f"Not played: {printable(', '.join(unplayed))}", "red"))
            return True
        except AgentError:
            raise
        except (BadInputError, IllegalMoveError) as error:
            console.print(Text(str(error), "red"))
    return False


def _notes(game: Game) -> Iterator[str]:
    """What the moves would do, where that is more than walking."""
    for choice in choices_of(game):
        if choice.note and (choice.hurts or not choice.move.startswith(("step ", "go "))):
            yield f"{choice.move}: {choice.note}"


def _aside(session: Session, typed: str) -> Iterator[str]:
    game, entries = session.game, glossary(session.game.ruleset)
    if typed == "hint":
        yield "The champion would play:"
        for hint in hints_for(game):
            yield f"  {hint.move} ({hint.chance:.0%} of the time), and then wins about {hint.win_chance:.0%}"
    elif typed == "rules":
        yield from (f"{entry.title}: {entry.text}" for entry in entries.values() if entry.group == "rules")
    elif typed == "cards":
        for group in reminders_of(game):
            yield group.heading
            for word, status in group.entries.items():
                yield f"  {entries[word].title}{status and f' ({status})'}: {entries[word].text}"
    elif typed == "save":
        session.save()
        yield f"Saved to {printable(session.path)}"
    else:
        yield HELP
