"""Tell the story of a saved game.

Exits 2 if the file is damaged.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from forgod_cli.exits import SUCCESS
from forgod_cli.output import print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print the story as JSON")


def run(arguments: Namespace) -> int:
    from forgod_env.render.story import tell
    from forgod_env.replay import Replay

    story = tell(Replay.load(arguments.file))
    if arguments.json:
        print_json(asdict(story))
        return SUCCESS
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
    return SUCCESS
