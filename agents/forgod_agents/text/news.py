"""What a seat has seen happen, in the viewer's captions."""

import re
from collections.abc import Iterator
from itertools import groupby

from forgod_env import Game
from forgod_env.render.captions import Caption, Captioner
from forgod_env.replay.moves import play_as_steps

#: Steps in a row on which nothing else happened.
_WALK = re.compile(r"(?:(p\d) steps \w+ to (\[[-\d, ]+\])\. ?){2,}")


class News:
    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._audience, self._heard = game.beginning(record=True), [seat], 0
        self._captioner = Captioner(self._game)
        self._untold = [self._captioner.opening]

    def catch_up(self, game: Game) -> list[str]:
        """A line for each run of one seat's moves since the last call."""
        captions, self._untold = [*self._untold, *self._captions(game.actions[self._heard :])], []
        self._heard = len(game.actions)
        turns = (turn for _, turn in groupby(captions, lambda caption: caption.seat))
        lines = (" ".join(caption.told(self._audience) for caption in turn) for turn in turns)
        return [_WALK.sub(r"\1 walks to \2. ", line).rstrip() for line in lines]

    def _captions(self, actions: bytes) -> Iterator[Caption]:
        """A `go` is told as its steps, since `go sword` would tell where the sword is."""
        for action in actions:
            yield from map(self._captioner.play, play_as_steps(self._game.copy(), action))
