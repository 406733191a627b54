"""Turns what a user calls an agent into one."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from forgod_agents.agent import Agent, BatchAgent, StateAgent
from forgod_agents.book import is_compiled
from forgod_agents.bot import BOTS, Bot
from forgod_agents.planner import PLANNER, Planner
from forgod_agents.policy import Policy
from forgod_agents.presets import SUFFIXES
from forgod_agents.user_agents import UserBatchAgent, UserStateAgent, as_user_agent
from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_core.options import whole_number
from forgod_core.user_agents import refuse_strangers
from forgod_core.user_code import find_each, import_reference, instance_of, is_reference, name_of
from forgod_core.validation import without_numpy
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS

#: An agent, its name or path, or a user's function or class.
AgentLike = Agent | BatchAgent | StateAgent | str | os.PathLike[str] | Callable[..., Any]

CHAMPION = "champion"
#: The names of the champions, which were trained apart and read the rules from their observation.
CHAMPIONS = (CHAMPION, "champion_2", "champion_3")
#: The champion of forgod 0.1.0, which knows only the default rules.
FIRST_CHAMPION = "champion_v0"

_KINDS: dict[type, str] = {Bot: "a bot", Policy: "a trained policy"}


@cache
def champion(name: str = CHAMPION) -> Policy:
    return replace(Policy.load(Path(__file__).with_name("champions") / f"{name}.safetensors"), name=name)


#: What makes each built-in agent, by its name.
BUILT_IN: dict[str, Callable[[], Agent]] = {
    **{name: partial(Bot.named, name) for name in BOTS},
    **{name: partial(champion, name) for name in (*CHAMPIONS, FIRST_CHAMPION)},
    PLANNER: Planner,
}


def quick_names() -> list[str]:
    """The built-in agents that do not search, with one champion for all."""
    return [*BOTS, CHAMPION]


def find_agent(name: str) -> Agent:
    """The agent of `find_saved_agent`, or the user's own `module:object`, whose module this runs."""
    if is_reference(name) and not _is_file(name):
        return adopt(import_reference(name), name)
    return find_saved_agent(name)


def find_saved_agent(name: str) -> Agent:
    """A built-in agent, a strategy's YAML file, a training run's folder or a policy file.

    It imports nothing, so it is the one for a name that was read from a file.
    """
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]()
    if name.lower().endswith(SUFFIXES):
        return Bot.load(name)
    if name.lower().endswith(".py"):
        raise BadInputError(f"{name}: name your own agent as module:object, such as {Path(name).stem}:play")
    if _is_file(name):
        return Policy.load(name)
    if name.lower().startswith(f"{PLANNER}:"):
        return Planner.named(name)
    raise BadInputError(
        f"there is no agent {name!r}{did_you_mean(name, BUILT_IN)}; the built-in ones are {', '.join(BUILT_IN)}, "
        "and no training run or policy file has that path. Your own is named on the command line as module:object"
    )


def find_role(key: str, name: str, *kinds: type) -> Any:
    """The agent of that name, if it is of one of the kinds. `key` names the role in an error."""
    agent = find_saved_agent(name)
    if not isinstance(agent, kinds):
        raise BadInputError(f"{key}: {name!r} is not {' or '.join(_KINDS[kind] for kind in kinds)}")
    return agent


def find_agents(listed: Sequence[AgentLike], argument: str = "agents") -> list[Agent]:
    """Each name, path or object is looked up once, so the seats that share it share one agent."""
    return find_each(without_numpy(listed), lambda given: _find(given, argument))


def find_table(names: Sequence[str], players: int | None = None) -> list[Agent]:
    """An agent for each seat. With `players`, the last name fills the seats that are left."""
    if not len(names):
        raise BadInputError("no agent was named")
    if players is None and not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        named = "1 agent was" if len(names) == 1 else f"{len(names)} agents were"
        hint = "; --players N fills the table with the last one" if len(names) < MIN_PLAYERS else ""
        raise BadInputError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, but {named} named{hint}")
    players = len(names) if players is None else whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    if len(names) > players:
        raise BadInputError(f"{len(names)} agents were named for {players} players")
    return find_agents([*names, *[names[-1]] * (players - len(names))])


def _find(given: AgentLike, argument: str) -> Agent:
    if isinstance(given, str):
        return find_agent(given)
    if isinstance(given, os.PathLike):
        return find_saved_agent(os.fspath(given))
    refuse_strangers(given, name_of(given), Agent)
    if not (callable(given) or hasattr(given, "move") or hasattr(given, "decide")):
        raise BadInputError(f"{argument} must be agents, their names or their paths, not {given!r}")
    return adopt(given, name_of(given))


def adopt(given: object, name: str) -> Agent:
    """One of our agents or a user's own, under that name."""
    agent = instance_of(given, name)
    if is_compiled(agent) or isinstance(agent, Planner | UserStateAgent | UserBatchAgent):
        return agent if agent.name == name else replace(agent, name=name)
    return as_user_agent(agent, name)


def _is_file(name: str) -> bool:
    return os.path.exists(name)  # noqa: PTH110 - Path.exists raises on a name that is too long, and accepts "".
