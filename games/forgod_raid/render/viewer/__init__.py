"""The viewer: a fight on one HTML page, which needs no other file and no network."""

from forgod_core.pages import Scripts, bundle, pack, scripted_page
from forgod_raid.render.recording import Recording
from forgod_raid.render.viewer.data import data_of
from forgod_raid.replay import Replay


def scripts(entry: str) -> Scripts:
    """`entry` is `watch.js` for a page that is one fight, or `embed.js` for one whose buttons open fights."""
    return bundle(__name__, entry)


def packed(replay: Replay) -> str:
    """A replay's data for a `data-replay` attribute."""
    return pack(data_of(Recording.of(replay)))


def replay_page(replay: Replay) -> str:
    body = f'<main data-replay="{packed(replay)}" data-move="{replay.moment}"></main>'
    return scripted_page(replay.title or replay.opening.boss.name, scripts("watch.js"), body)
