"""The interface that a game fills in, and the way from a name to a game."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self, cast

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean, show
from forgod_core.rules.loading import Loader
from forgod_core.tables import BaseTable
from forgod_core.user_code import is_reference
from forgod_core.workers import Threads, Workers, WorkersLike, as_workers

if TYPE_CHECKING:
    from rich.console import Console

#: The game of a command with no `--env`.
DEFAULT_GAME = "forgod"
#: The group of entry points. Each is called with what follows its name and a colon, and gives a `GameSpec`.
_GROUP = "forgod.games"
#: The entry point that is given a user's own function, or its `module:function`.
_OWN = "pettingzoo"

PluginName = Literal["train", "audit", "compare", "tune", "play", "dataset"]


class SavedGame(Protocol):
    """A replay, as `forgod replay` needs it."""

    def cut(self, moves: int) -> Self: ...

    def save(self, path: Path) -> None: ...

    def page(self) -> str:
        """The viewer, as one offline HTML file."""

    def story(self) -> dict[str, Any]:
        """What happened, as plain data."""

    def lines(self) -> list[str]:
        """The same in words."""


class Session(Protocol):
    """A game that a person plays, and the file that it is saved to."""

    @property
    def path(self) -> Path: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def unsaved(self) -> bool: ...

    def save(self) -> None: ...


class PlayPlugin(Protocol):
    """A game that one person plays in the terminal, as `forgod play` needs it."""

    def new_game(self, rules: Any, seed: int) -> SavedGame:
        """A replay with no moves."""

    def open_session(self, start: Any, agents: Sequence[str], path: Path) -> Session:
        """`start` is from `new_game`, or from the game's `open_replay`."""

    def play(self, session: Any, console: "Console") -> None:
        """Returns when the game is over, or the person stops."""


class GameSpec(ABC):
    """A game, as matches, training and the audit see it."""

    #: The name that `--env` takes, and the name for people.
    name: str
    title: str
    load_rules: Loader[Any]
    #: Where the game's part of each job is, as `module:object`. It is imported only for that job.
    plugins: Mapping[PluginName, str]
    #: What `play_match` is passed so that a ladder's agents share out whatever the deal gives them.
    even_deals: Mapping[str, Any] = {}
    #: The players of a quick comparison, who need no training. The last fills the seats that are left.
    quick_table: Sequence[str] = ("random",)
    #: Whether it has one player, who wins or loses. A ladder then compares agents deal by deal.
    is_solitaire: bool = False

    @abstractmethod
    def count_players(self, rules: Any, wanted: int | None) -> int:
        """The checked number of players. None stands for the usual one."""

    @abstractmethod
    def find_agents(self, listed: Sequence[Any], rules: Any) -> list[Any]:
        """An agent, which has a `name`, for each name, path or object."""

    @abstractmethod
    def find_table(self, names: Sequence[str], rules: Any, players: int | None) -> list[Any]:
        """An agent for each seat. The last name fills the seats that are left."""

    @abstractmethod
    def usual_agents(self, rules: Any) -> list[str]:
        """The agents of a ladder that names none."""

    @abstractmethod
    def table(self, agents: Sequence[Any], rules: Any, **options: Any) -> BaseTable:
        """A table for a match. With the option `history`, its games give their `replays` and `histories`."""

    def saving(self, folder: str | os.PathLike[str], games: int) -> AbstractContextManager[Callable[[Any], None]]:
        """Gives a function that saves the replay of each game of a match."""
        raise BadInputError(f"the games of {self.title} cannot be saved as replays")

    def open_replay(self, path: Path) -> SavedGame:
        raise BadInputError(f"{self.title} has no replays")

    def template(self) -> str:
        """A ruleset file to start from."""
        return str(self.load_rules().to_yaml())

    def workers(self, workers: WorkersLike) -> Workers:
        return as_workers(workers, Threads)

    def is_contest(self, rules: Any) -> bool:
        """Whether its players are rivals, and not one team or one player."""
        return True

    def warm_up(self) -> None:
        """Load whatever a first game would wait for."""
        return

    def warnings(self, rules: Any) -> Iterable[str]:
        """What is valid about the rules, but seldom meant."""
        return ()

    def digest(self, rules: Any) -> str | None:
        """For a game that is not ours, what tells it from a later version of itself."""
        return None

    def plugin(self, job: PluginName) -> Any:
        return resolve_name(self.plugins[job])


#: A game, its name, a user's function that makes a PettingZoo environment, or None for the default.
GameLike = GameSpec | str | Callable[..., Any] | None


def find_game(env: GameLike = None) -> GameSpec:
    """The game that `env` stands for. A `module:function` runs that module, so it must not come from a file."""
    if isinstance(env, GameSpec):
        return env
    if callable(env):
        return _make(_OWN, env)
    if not isinstance(env, str | None):
        raise BadInputError(f"env must be a game's name or a function that makes an environment, not {show(env)}")
    name = DEFAULT_GAME if env is None else env.strip()
    head, _, rest = name.partition(":")
    if is_built_in(name):
        return _make(head.lower(), rest)
    if is_reference(name):
        return _make(_OWN, name)
    known = sorted(_makers().keys() - {_OWN})
    raise BadInputError(
        f"there is no game {name!r}{did_you_mean(head, known)}; the built-in ones are {', '.join(known)}. "
        "Your own is named as module:function, such as my_game:make_env"
    )


def load_agent(agent: object, env: GameLike = None, rules: object = None) -> Any:
    """The agent of a name, a path, a `module:object` or a user's object, for any game. `rules` are the game's."""
    game = find_game(env)
    return game.find_agents([agent], game.load_rules(rules))[0]


def is_built_in(name: str) -> bool:
    """Whether the name runs no code of a user's."""
    return name.partition(":")[0].lower() in _makers().keys() - {_OWN}


@cache
def _makers() -> dict[str, Any]:
    return {entry.name: entry for entry in entry_points(group=_GROUP)}


def _make(name: str, argument: object) -> GameSpec:
    if name not in _makers():
        raise BadInputError(f"the game {name} is not registered; install forgod again")
    return cast(GameSpec, _makers()[name].load()(argument))
