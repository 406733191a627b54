"""The cult's part of `forgod play`."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from forgod_core.errors import BadInputError
from forgod_core.games import PlayPlugin
from forgod_core.options import as_seed
from forgod_cult.agents import STEWARD, find_agent
from forgod_cult.play.session import Session
from forgod_cult.play.terminal import play_in_terminal
from forgod_cult.render import Watchable
from forgod_cult.replay import Replay
from forgod_cult.ruleset import Ruleset


class _Play:
    def new_game(self, rules: Ruleset, seed: int) -> Watchable:
        return Watchable(Replay(rules, int(as_seed(seed)), ()))

    def open_session(self, start: Watchable, agents: Sequence[str], path: Path) -> Session:
        if len(agents) > 1:
            raise BadInputError(f"the cult takes one AGENT, as your adviser, and not {len(agents)}")
        return Session(start.replay, find_agent(agents[0] if agents else STEWARD), path)

    def play(self, session: Session, console: Console) -> None:
        play_in_terminal(session, console)


PLAY: PlayPlugin = _Play()
