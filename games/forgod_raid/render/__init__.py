"""What a person sees of a fight: a story, a picture, and a page to watch it on."""

from dataclasses import asdict
from typing import Any

from forgod_core.replays import BaseWatchable
from forgod_raid.render.recording import Recording
from forgod_raid.render.story import tell
from forgod_raid.replay import Replay


class Watchable(BaseWatchable[Replay]):
    """A replay as a `SavedGame`. Its moves are the steps of 0.5 s."""

    def page(self) -> str:
        from forgod_raid.render.viewer import replay_page

        return replay_page(self.replay)

    def story(self) -> dict[str, Any]:
        return asdict(tell(Recording.of(self.replay)))

    def lines(self) -> list[str]:
        return tell(Recording.of(self.replay)).lines()
