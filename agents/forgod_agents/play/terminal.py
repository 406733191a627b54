"""A session in the terminal."""

from collections.abc import Iterator
from itertools import groupby

from rich.columns import Columns
from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.text import Text
from rich.theme import Theme

from forgod_agents.play.choices import question_of
from forgod_agents.play.hints import hints_for
from forgod_agents.play.session import Session
from forgod_core.errors import AgentError, BadInputError, IllegalMoveError
from forgod_core.printable import printable
from forgod_env.render import render_text
from forgod_env.render.glossary import glossary
from forgod_env.render.scene import scene_of
from forgod_env.render.story.telling import outcome

HELP = "Type a move or its number, or: hint, cards, save, quit. Commas join moves: step E, step NE"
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
        console.print(Text(outcome(session.game), "bold"))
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
    """Ask until a move is made, and say whether one was."""
    legal = {str(number): move for number, move in enumerate(session.game.legal(), 1)}
    console.print(Text(question_of(session.game), "bold"))
    console.print(Columns([Text.assemble((f"{number:>2} ", "cyan"), move) for number, move in legal.items()], (0, 2)))
    console.print(Text(HELP, "dim"))
    while (typed := console.input(Text(f"p{session.seat}> ", "bold")).strip().lower()) != "quit":
        try:
            if typed in ("", "help", "hint", "cards", "save"):
                console.print(*map(Text, _aside(session, typed)), sep="\n")
            else:
                if unplayed := session.play(legal.get(typed, typed)):
                    console.print(Text(f"Not played: {printable(', '.join(unplayed))}", "red"))
                return True
        except AgentError:
            raise
        except (BadInputError, IllegalMoveError) as error:
            console.print(Text(str(error), "red"))
    return False


def _aside(session: Session, typed: str) -> Iterator[str]:
    game = session.game
    if typed == "hint":
        yield "The champion would play " + ", ".join(f"{move} ({chance:.0%})" for move, chance in hints_for(game))
    elif typed == "cards":
        assert session.seat is not None
        hero = scene_of(game, session.seat).heroes[session.seat]
        for word in dict.fromkeys([*(hero.hand or ()), *dict(hero.sheet.cooldowns)]):
            yield "{0.title}: {0.text}".format(glossary(game.ruleset)[word])
    elif typed == "save":
        session.save()
        yield f"Saved to {printable(session.path)}"
    else:
        yield HELP
