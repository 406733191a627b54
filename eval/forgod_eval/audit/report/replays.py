"""Replay files, as the page tells them and links to them."""

from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote

from forgod_env.errors import BadInputError
from forgod_env.render.story import Chapter, Story, tell
from forgod_env.replay import Replay

#: A stalled game may last a thousand rounds, so the page tells only this many at each end.
_OPENING, _CLOSING = 30, 15


class Telling(NamedTuple):
    story: Story
    opening: tuple[Chapter, ...]
    #: Empty unless rounds are left out before it.
    closing: tuple[Chapter, ...]


def abridged(path: str) -> Telling | None:
    """None for a file that is gone or damaged, which should not cost the reader the whole report."""
    try:
        story = tell(Replay.load(path))
    except BadInputError:
        return None
    if len(story.chapters) <= _OPENING + _CLOSING:
        return Telling(story, story.chapters, ())
    return Telling(story, story.chapters[:_OPENING], story.chapters[-_CLOSING:])


def file_name(path: str) -> str:
    return PurePath(path).name


def link(path: str) -> str:
    return f"replays/{quote(file_name(path))}"
