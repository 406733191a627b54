"""Puts the viewer's scripts, its styles and its games into a page."""

from forgod_core.pages import Scripts, bundle, pack, scripted_page
from forgod_core.shell import shell_command
from forgod_env.render.viewer.timeline import Timeline
from forgod_env.replay import Replay


def scripts(entry: str) -> Scripts:
    return bundle(__package__, entry)


def packed(replay: Replay, path: str | None = None) -> str:
    """A replay's data for an attribute. With its `path`, the page says how to play on."""
    return pack(Timeline.of(replay).data() | {"command": path and shell_command(["forgod", "play", "--from", path])})


def page(title: str, entry: str, body: str = "", *, served: bool = False) -> str:
    return scripted_page(title, scripts(entry), body, served=served)


def replay_page(replay: Replay, path: str | None = None) -> str:
    body = f'<main data-replay="{packed(replay, path)}"></main>'
    return page(replay.title or "A game of For God", "watch.js", body)
