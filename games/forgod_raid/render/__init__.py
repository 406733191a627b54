"""What a person sees of a fight: a story, a picture, and a page to watch it on."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from forgod_raid.render.recording import Recording
from forgod_raid.render.story import tell
from forgod_raid.replay import Replay


@dataclass(frozen=True)
class Watchable:
    """A replay as a `SavedGame`. Its moves are the steps of 0.5 s."""

    replay: Replay

    def cut(self, moves: int) -> Self:
        return type(self)(self.replay.cut(moves))

    def save(self, path: Path) -> None:
        self.replay.save(path)

    def page(self) -> str:
        from forgod_raid.render.viewer import replay_page

        return replay_page(self.replay)

    def story(self) -> dict[str, Any]:
        return asdict(tell(Recording.of(self.replay)))

    def lines(self) -> list[str]:
        return tell(Recording.of(self.replay)).lines()
