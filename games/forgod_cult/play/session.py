"""A game that a person plays: its moves, its file, and the news that the leader has not yet been told."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from forgod_core.replays import SaveFile
from forgod_cult.agents import Agent
from forgod_cult.game import Game
from forgod_cult.names import Phase
from forgod_cult.render.narration import Narrator
from forgod_cult.render.news import News
from forgod_cult.replay import Replay

PROMPTS = (Phase.FOLLOWER, Phase.JOB)


class Session:
    def __init__(self, start: Replay, adviser: Agent, path: Path) -> None:
        self.adviser, self._file = adviser, SaveFile(path)
        self._start, self._saved = start, tuple(start.actions)
        self._narrator, self._actions = Narrator(Game(start.ruleset, start.seed)), list[int]()
        self.news = News()
        self._before_prompt = 0
        self._advice: int | None = None
        for action in start.actions:
            self.play(action)
        self.news.take()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def game(self) -> Game:
        return self._narrator.game

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    @property
    def unsaved(self) -> bool:
        return tuple(self._actions) != self._saved

    def play(self, action: int) -> None:
        if self.game.phase not in PROMPTS:
            self._before_prompt = len(self._actions)
        if self.adviser.has_memory:
            self.advice()  # So it follows every move, whoever makes it.
        lines, self._advice = self._narrator.step(action), None
        self._actions.append(action)
        self.news.add(lines, self.game)

    def advice(self) -> int:
        if self._advice is None:
            self._advice = int(self.adviser.act(self.game))
        return self._advice

    def delegate(self, goes_on: Callable[[], bool]) -> None:
        """The adviser plays for as long as `goes_on` holds."""
        while not self.game.is_over and goes_on():
            self.play(self.advice())

    def cancel(self) -> None:
        """Take back the action that opened a prompt. It took no time, and showed nothing."""
        del self._actions[self._before_prompt :]
        game, self._advice = Game(self._start.ruleset, self._start.seed), None
        for action in self._actions:
            if self.adviser.has_memory:
                self.adviser.act(game)
            game.step(action)
        self._narrator = Narrator(game)

    def save(self) -> None:
        actions = tuple(self._actions)
        # With other moves it is another game, which the title does not describe.
        is_same = actions == tuple(self._start.actions)
        self._file.save(self._start if is_same else replace(self._start, actions=actions, title="", agent=""))
        self._saved = actions
