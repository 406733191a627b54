"""Tell the story of a saved game, write a page on which to watch it, or save a moment of it.

Exits 2 if the file is damaged.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from forgod_cli import options
from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json, say
from forgod_core.errors import BadInputError

if TYPE_CHECKING:
    from forgod_env.render.story import Story

_Writers = dict[str, Callable[[Path], None]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--out", type=Path, metavar="PAGE", help="write the viewer, as one offline HTML file")
    parser.add_argument("--move", type=int, metavar="N", help="stop after N of its moves (default: all)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the game up to there as a replay")
    parser.add_argument("--scenario", type=Path, metavar="FILE", help="write the position there as a scenario")
    options.add_env(parser)
    parser.add_argument("--json", action="store_true", help="print the story as JSON")


def run(arguments: Namespace) -> int:
    from forgod_core.files import write_atomically
    from forgod_core.games import DEFAULT_GAME

    game = options.game(arguments, Path(arguments.file))
    if game.name == DEFAULT_GAME:
        return _run_for_god(arguments)
    if arguments.scenario:
        raise BadInputError(f"--scenario: {game.title} has no scenarios")
    saved = game.open_replay(Path(arguments.file))
    if arguments.move is not None:
        saved = saved.cut(arguments.move)
    has_written = _write_files(
        {"out": lambda path: write_atomically(path, saved.page()), "save": saved.save}, arguments
    )
    if arguments.json:
        print_json(saved.story())
    elif not has_written:
        say(*saved.lines())
    return SUCCESS


def _run_for_god(arguments: Namespace) -> int:
    from forgod_core.files import write_atomically
    from forgod_env.render.story import tell
    from forgod_env.render.viewer import replay_page
    from forgod_env.replay import Replay
    from forgod_env.scenario import save_scenario

    replay = Replay.load(arguments.file)
    if arguments.move is not None:
        replay = replay.cut(arguments.move)
    title = f"{replay.title or Path(arguments.file).name}, after move {len(replay.actions)}"
    writers: _Writers = {
        "out": lambda path: write_atomically(path, replay_page(replay, arguments.file)),
        "save": replay.save,
        "scenario": lambda path: save_scenario(replay.play(), path, title=title),
    }
    has_written = _write_files(writers, arguments)
    if arguments.json:
        print_json(asdict(tell(replay)))
    elif not has_written:
        _print_story(tell(replay))
    return SUCCESS


def _write_files(writers: _Writers, arguments: Namespace) -> bool:
    paths = {option: path for option in writers if (path := getattr(arguments, option))}
    if len({path.resolve() for path in paths.values()}) < len(paths):
        raise BadInputError("--out, --save and --scenario each need a file of their own")
    for option, path in paths.items():
        # A page can be made again, but a game or a ruleset cannot.
        if path.exists() and (option != "out" or path.suffix.lower() != ".html" or path.samefile(arguments.file)):
            raise BadInputError(f"{path}: exists already; give --{option} another name")
    for option, path in paths.items():
        writers[option](path)
        say(f"Wrote {path}", aside=True)
    return bool(paths)


def _print_story(story: "Story") -> None:
    if story.title:
        say(story.title, "")
    for role in story.cast:
        agent = f", played by {role.agent}" if role.agent else ""
        say(f"p{role.seat}: {role.hero_class or 'No class yet'}{agent}, dealt {', '.join(role.cards) or 'no card'}")
    for chapter in story.chapters:
        say("", f"Round {chapter.round}", *(f"{'*' if line.key else ' '} {line.text}" for line in chapter.lines))
    say("", story.outcome)
