"""Take one or more seats against agents, in the browser or in the terminal.

The AGENTs take the other seats in order, and the last one those that are left (default: champion).
The cult is played alone, in the terminal, and its AGENT is your adviser (default: steward).
The game is saved after each of your moves, and --from continues it.
"""

import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import console, say
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.shell import shell_command

if TYPE_CHECKING:
    from forgod_agents.play import Session
    from forgod_core import games
    from forgod_env.replay import Replay

_USUAL_PLAYERS = 4
_FOR_GODS_OPTIONS = {
    "seats": "--seat",
    "port": "--port",
    "no_browser": "--no-browser",
    "pick_classes": "--pick-classes",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("agents", nargs="*", metavar="AGENT", help="as for `forgod simulate`")
    parser.add_argument("--env", metavar="GAME", help="forgod or cult (default: the game of --from, or else forgod)")
    seat = "a seat for a person; may be repeated (default: 0, or with --from your own, or else the one to act)"
    parser.add_argument("--seat", type=int, action="append", default=[], dest="seats", metavar="N", help=seat)
    parser.add_argument("--terminal", action="store_true", help="play here, and not in the browser")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="where to save (default: a new file named by the time)"
    )
    parser.add_argument("--port", type=int, default=0, metavar="N", help="on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    new = parser.add_argument_group("a new game")
    new.add_argument("--players", type=int, metavar="N", help="3 to 6 (default: as many as are named, or else 4)")
    new.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same luck (default: a secret one)")
    new.add_argument("--pick-classes", action="store_true", help="let each seat pick its class (default: draw them)")
    options.add_rules(parser)
    saved = parser.add_argument_group("a saved game or a scenario")
    saved.add_argument("--from", type=Path, dest="source", metavar="FILE", help="a replay or scenario to go on from")
    saved.add_argument("--move", type=int, metavar="N", help="start after N of its moves (default: all)")


def run(arguments: Namespace) -> int:
    from forgod_core.games import DEFAULT_GAME

    game = options.game(arguments, arguments.source)
    if arguments.move is not None and not arguments.source:
        raise BadInputError("--move is a moment of the replay that --from names")
    if game.name == DEFAULT_GAME:
        return _run_for_god(arguments)
    if "play" not in game.plugins:
        raise BadInputError(f"{game.title} cannot be played by a person")
    if given := [option for name, option in _FOR_GODS_OPTIONS.items() if getattr(arguments, name)]:
        raise BadInputError(f"only For God takes {', '.join(given)}; {game.title} is played alone, in the terminal")
    plugin: games.PlayPlugin = game.plugin("play")
    start = _start_of(game, plugin, arguments)
    path = _place_to_save(arguments, continues=bool(arguments.source) and arguments.move is None)
    session = plugin.open_session(start, arguments.agents, path)
    if session.is_over:
        raise BadInputError(f"{arguments.source}: the game is over; give an earlier --move")
    if arguments.save:
        session.save()  # So that a file that cannot be written is refused before the game, and not after it.
    try:
        plugin.play(session, console(sys.stdout))
    finally:
        _leave(session, session.is_over)
    return SUCCESS


def _start_of(game: "games.GameSpec", plugin: "games.PlayPlugin", arguments: Namespace) -> "games.SavedGame":
    if not arguments.source:
        rules = options.ruleset(arguments)
        game.count_players(rules, arguments.players)
        return plugin.new_game(rules, _seed(arguments))
    if arguments.settings or any(each is not None for each in (arguments.players, arguments.seed, arguments.rules)):
        raise BadInputError("a replay has its own players, seed and rules, so --from takes no option for them")
    saved = game.open_replay(arguments.source)
    return saved if arguments.move is None else saved.cut(arguments.move)


def _seed(arguments: Namespace) -> int:
    return secrets.randbits(64) if arguments.seed is None else int(arguments.seed)


def _run_for_god(arguments: Namespace) -> int:
    from forgod_agents.play import Session, line_up

    is_scenario = bool(arguments.source) and _is_scenario(arguments.source)
    if arguments.source:
        replay = _moment_of(_scenario(arguments) if is_scenario else _saved_game(arguments), arguments)
    else:
        replay = _new_game(arguments)
    path = _place_to_save(arguments, continues=bool(arguments.source) and not is_scenario and arguments.move is None)
    seats = arguments.seats or ([] if arguments.source else [0])
    session = Session(replay, line_up(replay, seats, arguments.agents, partial(say, aside=True)), path)
    if arguments.save:
        session.save()  # So that a file that cannot be written is refused before the game, and not after it.
    try:
        if arguments.terminal:
            from forgod_agents.play.terminal import play_in_terminal

            play_in_terminal(session, console(sys.stdout))
        else:
            _serve(session, arguments)
    finally:
        _leave(session, session.game.over)
    return SUCCESS


def _new_game(arguments: Namespace) -> "Replay":
    from forgod_env import Game
    from forgod_env.limits import MIN_PLAYERS
    from forgod_env.replay import Replay

    named = len(arguments.agents) + len(set(arguments.seats or [0]))
    usual = named if arguments.agents and named >= MIN_PLAYERS else max(named, _USUAL_PLAYERS)
    players = usual if arguments.players is None else arguments.players
    ruleset, seed = options.ruleset(arguments), _seed(arguments)
    return Replay.from_game(Game(players, ruleset, seed, classes="pick" if arguments.pick_classes else None))


def _saved_game(arguments: Namespace) -> "Replay":
    from forgod_env.replay import Replay

    given = (arguments.players, arguments.seed, arguments.rules)
    if arguments.settings or arguments.pick_classes or any(option is not None for option in given):
        raise BadInputError("a replay has its own players, seed, classes and rules, so --from takes no option for them")
    return Replay.load(arguments.source)


def _is_scenario(path: Path) -> bool:
    from forgod_env.replay.document import read_keys

    keys = read_keys(path) if path.is_file() else {}  # A pipe cannot be read a second time.
    return "heroes" in keys and "moves" not in keys


def _scenario(arguments: Namespace) -> "Replay":
    from forgod_env.replay import Replay
    from forgod_env.scenario import load_scenario

    if arguments.players is not None or arguments.pick_classes:
        raise BadInputError("a scenario has its own players and classes, so --from takes no option for them")
    rules = options.game(arguments).load_rules(arguments.rules, arguments.settings)
    try:
        return Replay.from_game(load_scenario(arguments.source, rules).start(arguments.seed))
    except IllegalMoveError as error:
        raise BadInputError(str(error)) from None


def _moment_of(replay: "Replay", arguments: Namespace) -> "Replay":
    start = replay if arguments.move is None else replay.cut(arguments.move)
    if start.play().over:
        advice = f"; give a --move from 0 to {len(replay.actions) - 1}" if replay.actions else ""
        raise BadInputError(f"{arguments.source}: the game is over{advice}")
    options.with_warnings(options.game(arguments), start.ruleset)
    return start


def _place_to_save(arguments: Namespace, continues: bool) -> Path:
    """No game is overwritten, unless by its own continuation."""
    if not (arguments.save or os.access(Path.cwd(), os.W_OK)):
        raise BadInputError("the game could not be saved in this folder, so give --save FILE")
    path: Path = arguments.save or Path(f"game-{datetime.now():%Y%m%d-%H%M%S}.yaml")
    if path.exists() and not (continues and path.samefile(arguments.source)):
        raise BadInputError(f"{path}: exists already; --save needs a new file, or the replay that --from continues")
    return path


def _serve(session: "Session", arguments: Namespace) -> None:
    import webbrowser
    from threading import Thread

    from forgod_agents.play.server import PlayServer

    with PlayServer(session, arguments.port) as server:
        say(f"Play at {server.url}", f"Each move is saved to {session.path}. Ctrl-C stops.")
        if not arguments.no_browser:
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()  # Some browsers do not return.
        with suppress(KeyboardInterrupt):
            server.serve_forever()
        server.lock.acquire()  # For good, so that no move is under way when the game is saved.
    if server.failure:
        raise server.failure


def _leave(session: "Session | games.Session", is_over: bool) -> None:
    if session.unsaved:  # It was stopped in mid-move, or the last save failed.
        session.save()
    if session.path.exists():
        watch = shell_command(["forgod", "replay", session.path, "--out", "game.html"])
        resume = shell_command(["forgod", "play", "--from", session.path, "--save", session.path])
        say(f"Saved. To watch it: {watch}" if is_over else f"Saved. To continue: {resume}", aside=True)
