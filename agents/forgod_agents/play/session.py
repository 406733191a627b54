"""A game in which people have some of the seats, and share one screen."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

import numpy as np

from forgod_agents.agent import Agent
from forgod_agents.arena import Arena
from forgod_agents.play.takebacks import before_half_made_move, seen_since
from forgod_agents.play.walks import safely
from forgod_agents.seating import Seating
from forgod_core.errors import IllegalMoveError
from forgod_core.replays import SaveFile
from forgod_env import Game
from forgod_env.render.story.clauses import series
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
        replay = replay if names == replay.agents else replace(replay, agents=names, title="")
        #: An agent with memory follows the session's own game, since each arena lasts only until a person is to act.
        self._followers = {seat: agent for seat, agent in enumerate(agents) if agent and agent.has_memory}
        self._seating = Seating([None if seat in self._followers else agent for seat, agent in enumerate(agents)])
        self._file = SaveFile(path)
        self.people = [seat for seat, agent in enumerate(agents) if agent is None]
        #: It rises with every change to the game, so that a page can tell that it is behind.
        self.version = 0
        self._begin(replay)

    def _begin(self, replay: Replay) -> None:
        self._replay = replay
        self.timeline = Timeline.of(replay)
        self._at_screen: int | None = self.people[0] if len(self.people) == 1 else None
        #: Whether a person has moved since the game was last saved.
        self.unsaved = False
        self.first_moment = self.timeline.moves
        #: The moments at which a person played.
        self._decisions: list[int] = []
        self._let_agents_play()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def game(self) -> Game:
        return self.timeline.game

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

    @property
    def can_undo(self) -> bool:
        """Not among several people, since it shows luck before its time, nor once the end has shown every hand."""
        return len(self.people) == 1 and bool(self._decisions) and not self.game.over

    @property
    def can_cancel(self) -> bool:
        return self._before_half_made_move() is not None

    def hand_over(self) -> None:
        """The awaited person is now at the screen."""
        if self.awaited is not None:
            self._at_screen = self.awaited

    def play(self, moves: str) -> list[str]:
        """Make a move, or several with commas between them, and let the agents answer. `go` takes the safe way.

        If the first is illegal, it raises `IllegalMoveError`. From the first that cannot follow, the rest are not
        played, and are given back.
        """
        if self.seat is None and not self.game.over:  # The game's own refusal would list another's moves.
            raise IllegalMoveError(f"it is for p{self.game.to_act} to move, who is not at the screen")
        left, turn = [move.strip() for move in moves.split(",")], (self.seat, self.game.round)
        self.game.action_of(left[0])
        self._decisions.append(self.timeline.moves)
        self.unsaved, self.version = True, self.version + 1
        with suppress(IllegalMoveError):
            while left and (self.game.to_act, self.game.round) == turn:
                left[:1] = safely(self.game, left[0])
                self._play(self.game.action_of(left[0]))
                del left[0]
        self._let_agents_play()
        return [move for move in left if move]

    def undo(self) -> str:
        """Take back the person's last `play`, and the agents' answers. It says what they now know too early."""
        if not self.can_undo:
            raise IllegalMoveError("there is no move to undo" if len(self.people) == 1 else "undo is for one person")
        seen = seen_since(self._so_far(), self._decisions[-1])
        self._rewind(self._decisions[-1])
        return f"Undone. The luck stays as it was, and you have seen {series(seen)} too early." if seen else "Undone."

    def cancel(self) -> None:
        """Take back a move that is half made, such as a trade whose terms are not yet named."""
        if (moment := self._before_half_made_move()) is None:
            raise IllegalMoveError("there is no half-made move to cancel")
        self._rewind(moment)

    def deal_again(self) -> None:
        """Follow a finished game with a new deal for the same seats and rules, in a new file."""
        if not self.game.over:
            raise IllegalMoveError("the game is not over")
        old = self._replay
        classes = "pick" if old.classes == "pick" else None
        game = Game(old.players, old.ruleset, _digest(f"{old.seed} {self.game.actions.hex()}"), classes=classes)
        self.version += 1
        self._file.move_on()
        self._begin(Replay.from_game(game, agents=old.agents))

    def save(self) -> None:
        self._file.save(self._so_far())
        self.unsaved = False

    def _so_far(self) -> Replay:
        return replace(self._replay, actions=self.game.actions)

    def _before_half_made_move(self) -> int | None:
        return None if self.seat is None else before_half_made_move(self._so_far(), self.game.state.prompt.question)

    def _rewind(self, moment: int) -> None:
        self.timeline = Timeline.of(self._so_far().cut(moment))
        self._decisions = [earlier for earlier in self._decisions if earlier < moment]
        self.unsaved, self.version = True, self.version + 1

    def _play(self, action: int) -> None:
        for step in play_as_steps(self.game.copy(), action):
            self.timeline.play(step)

    def _let_agents_play(self) -> None:
        while (seat := self.game.to_act) is not None and seat not in self.people:
            if seat in self._followers:
                self._play(self._followers[seat].move(self.game, int(self._luck())))
            else:
                self._let_arena_play()

    def _let_arena_play(self) -> None:
        game = self.game
        arena, only = Arena(1, game.players, game.ruleset, history=True), np.zeros(1, np.int64)
        arena.resume(0, game, self._luck(), self._seating.scripts(arena, only)[0])
        self._seating.play(arena, only, only)
        for action in arena.game(0).actions:
            self._play(action)

    def _luck(self) -> np.uint64:
        """The agents' seed. It follows from the saved game, so they play the same whether or not it was put aside."""
        return np.uint64(_digest(f"{self._replay.seed} {self.timeline.moves}"))


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())
