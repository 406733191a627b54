"""Tell the story of a saved game, or write a page on which to watch it.

Exits 2 if the file is damaged.
"""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json

if TYPE_CHECKING:
    from forgod_env.render.story import Story
    from forgod_env.replay import Replay


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--out", type=Path, metavar="PAGE", help="write the viewer, as one offline HTML file")
    parser.add_argument("--json", action="store_true", help="print the story as JSON")


def run(arguments: Namespace) -> int:
    from forgod_env.render.story import tell
    from forgod_env.replay import Replay

    replay = Replay.load(arguments.file)
    if arguments.out:
        _write_page(replay, Path(arguments.file), arguments.out)
    if arguments.json:
        print_json(asdict(tell(replay)))
    elif not arguments.out:
        _print_story(tell(replay))
    return SUCCESS


def _write_page(replay: "Replay", file: Path, page: Path) -> None:
    from forgod_env import BadInputError
    from forgod_env.files import write_atomically
    from forgod_env.render.viewer import replay_page

    if page.exists() and page.samefile(file):
        raise BadInputError(f"{page}: is the replay itself; give --out another name, such as game.html")
    write_atomically(page, replay_page(replay, str(file)))
    print(f"Wrote {page}", file=sys.stderr)


def _print_story(story: "Story") -> None:
    if story.title:
        print(story.title, end="\n\n")
    for role in story.cast:
        agent = f", played by {role.agent}" if role.agent else ""
        print(f"p{role.seat}: {role.hero_class or 'No class yet'}{agent}, dealt {', '.join(role.cards) or 'no card'}")
    for chapter in story.chapters:
        print(f"\nRound {chapter.round}")
        for line in chapter.lines:
            print(f"{'*' if line.key else ' '} {line.text}")
    print(f"\n{story.outcome}")
