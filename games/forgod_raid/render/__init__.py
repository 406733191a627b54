"""What a person sees of a fight."""

from forgod_raid.replay import Replay


class Watchable:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
