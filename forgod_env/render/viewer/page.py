"""Puts the viewer's scripts, its styles and its games into a page."""

from pathlib import Path

from forgod_core.pages import Scripts, bundle, pack, scripted_page
from forgod_core.shell import shell_command
from forgod_env.render.viewer.timeline import Timeline
from forgod_env.replay import Replay


def scripts(entry: str) -> Scripts:
    return bundle(__package__, entry)


def packed(replay: Replay, path: str | None = None) -> str:
    """A replay's data for an attribute. With its `path` from the page's folder, the page says how to play on."""
    command = path and shell_command(["forgod", "play", "--from", path])
    # The page works out the whole path of a file that is moved about with it.
    nearby = Path(path).as_posix() if path and not Path(path).is_absolute() else None
    return pack(Timeline.of(replay).data() | {"command": command, "nearby": nearby})


def page(title: str, entry: str, body: str = "", *, served: bool = False) -> str:
    return scripted_page(title, scripts(entry), body, served=served)


def replay_page(replay: Replay, path: str | None = None) -> str:
    """With the replay's `path`, the page says how to play on, from any folder."""
    data = packed(replay, path and str(Path(path).resolve()))
    body = f'<main data-replay="{data}" data-move="{replay.moment}"></main>'
    return page(replay.title or "A game of For God", "watch.js", body)
