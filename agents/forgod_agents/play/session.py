"""A game in which people have some of the seats, and share one screen."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from itertools import count
from pathlib import Path

import numpy as np

from forgod_agents.agent import Agent
from forgod_agents.arena import Arena
from forgod_agents.seating import Seating
from forgod_core.errors import IllegalMoveError
from forgod_env.render.tracks import Audience
from forgod_env.render.viewer import Timeline
from forgod_env.replay import Replay
from forgod_env.replay.moves import play_as_steps

#: What a replay calls a person's seat.
HUMAN = "human"


class Session:
    """Goes on from the end of a replay. `agents` has one for each seat, or None for a person. It is saved to `path`."""

    def __init__(self, replay: Replay, agents: Sequence[Agent | None], path: Path) -> None:
        names = tuple(HUMAN if agent is None else agent.name for agent in agents)
        # With other players it is another game, which the title does not describe.
        self._replay = replay if names == replay.agents else replace(replay, agents=names, title="")
        self._seating, self.path = Seating(agents), path
        #: What the file held when this game last saw it.
        self._saved = _content_of(path)
        self.timeline = Timeline.of(self._replay)
        self.game = self.timeline.game
        self.people = [seat for seat, agent in enumerate(agents) if agent is None]
        self._at_screen = self.people[0] if len(self.people) == 1 else None
        #: Whether a person has moved since the game was last saved.
        self.unsaved = False
        self.first_moment = self.timeline.moves
        self._let_agents_play()

    @property
    def awaited(self) -> int | None:
        """The person who must take the screen before the game goes on."""
        return self.game.to_act if self.game.to_act in self.people and self.seat is None else None

    @property
    def seat(self) -> int | None:
        """The person who is at the screen, and must decide."""
        return self._at_screen if self.game.to_act == self._at_screen else None

    @property
    def audience(self) -> Audience:
        """Whose knowledge the screen may show: everyone's during a hand-over, and all of it once the game is over."""
        if self.game.over:
            return ()
        return range(self.game.players) if self.seat is None else [self.seat]

    def hand_over(self) -> None:
        """The awaited person is now at the screen."""
        if self.awaited is not None:
            self._at_screen = self.awaited

    def play(self, moves: str) -> list[str]:
        """Make a move, or several with commas between them, and let the agents answer.

        If the first is illegal, it raises `IllegalMoveError`. From the first that cannot follow, the rest are not
        played, and are given back.
        """
        if self.seat is None and not self.game.over:  # The game's own refusal would list another's moves.
            raise IllegalMoveError(f"it is for p{self.game.to_act} to move, who is not at the screen")
        first, *rest = (move.strip() for move in moves.split(","))
        seat, round_number = self.seat, self.game.round
        self._play(self.game.action_of(first))
        self.unsaved = True
        with suppress(IllegalMoveError):
            while rest and (self.game.to_act, self.game.round) == (seat, round_number):
                self._play(self.game.action_of(rest[0]))
                del rest[0]
        self._let_agents_play()
        return [move for move in rest if move]

    def save(self) -> None:
        """Save the game. If something else, such as another session, has written to `path`, move to a new file."""
        if _content_of(self.path) not in (None, self._saved):
            names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
            self.path = next(name for name in names if not name.exists())
        replace(self._replay, actions=self.game.actions).save(self.path)
        self._saved, self.unsaved = _content_of(self.path), False

    def _play(self, action: int) -> None:
        for step in play_as_steps(self.game.copy(), action):
            self.timeline.play(step)

    def _let_agents_play(self) -> None:
        game = self.game
        if game.over or game.to_act in self.people:
            return
        arena, only = Arena(1, game.players, game.ruleset, history=True), np.zeros(1, np.int64)
        arena.resume(0, game, self._luck(), self._seating.scripts(arena, only)[0])
        self._seating.play(arena, only, only)
        for action in arena.game(0).actions:
            self._play(action)

    def _luck(self) -> np.uint64:
        """The agents' seed. It follows from the saved game, so they play the same whether or not it was put aside."""
        digest = blake2b(f"{self._replay.seed} {self.timeline.moves}".encode(), digest_size=8).digest()
        return np.uint64(int.from_bytes(digest))


def _content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None
