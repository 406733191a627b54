"""What the leader has yet to be told. What happens at home during a crusade waits for the return."""

from collections.abc import Iterable

from forgod_cult.engine.events import is_away
from forgod_cult.game import Game
from forgod_cult.render.narration import Line


class News:
    def __init__(self) -> None:
        self._news, self._unseen, self._revealed = list[Line](), list[Line](), list[Line]()

    def add(self, lines: Iterable[Line], game: Game) -> None:
        """The lines of one step, and the game after it."""
        for line in lines:
            (self._unseen if line.unseen else self._news).append(line)
        if game.is_over or not is_away(game.state):
            self._revealed, self._unseen = self._revealed + self._unseen, []

    def take(self) -> tuple[list[Line], list[Line]]:
        """What has happened since the last call, and what the leader has learned on coming home."""
        news, revealed, self._news, self._revealed = self._news, self._revealed, [], []
        return news, revealed
