"""Replay files, as the page shows them, tells them and links to them."""

from pathlib import Path, PurePath
from typing import NamedTuple

from forgod_core.errors import BadInputError
from forgod_env.render.story import Chapter, Story, tell
from forgod_env.render.viewer import packed
from forgod_env.replay import Replay

#: A stalled game may last a thousand rounds, so the page tells only this many at each end.
_OPENING, _CLOSING = 30, 15


class Telling(NamedTuple):
    story: Story
    opening: tuple[Chapter, ...]
    #: The last chapters. There are none unless rounds are left out before them.
    closing: tuple[Chapter, ...]


class PageReplays:
    """The replays of one page, each read once. One that is gone or damaged should not cost the reader the report."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._replays: dict[str, Replay | None] = {}
        #: The id of each replay that the page offers to show, by path.
        self._ids: dict[str, str] = {}

    def abridged(self, path: str) -> Telling | None:
        if (replay := self._read(path)) is None:
            return None
        story = tell(replay)
        if len(story.chapters) <= _OPENING + _CLOSING:
            return Telling(story, story.chapters, ())
        return Telling(story, story.chapters[:_OPENING], story.chapters[-_CLOSING:])

    def offer(self, path: str) -> str | None:
        """Offer a replay on the page, and give its id in `contents`, or None if it cannot be read."""
        return self._ids.setdefault(path, f"replay-{len(self._ids)}") if self._read(path) else None

    def opening(self, path: str) -> tuple[str, int]:
        """The title of a replay that was offered, and the moment at which it opens."""
        replay = self._read(path)
        return (replay.title, replay.moment) if replay else ("", 0)

    def contents(self) -> dict[str, str]:
        """The viewer's data for all that has been offered."""
        return {name: packed(replay, path) for path, name in self._ids.items() if (replay := self._read(path))}

    def _read(self, path: str) -> Replay | None:
        if path not in self._replays:
            try:
                self._replays[path] = Replay.load(self._folder / path)
            except BadInputError:
                self._replays[path] = None
        return self._replays[path]


def file_name(path: str) -> str:
    return PurePath(path).name
