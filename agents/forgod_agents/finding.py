"""Turns what a user calls an agent into one."""

import os
from collections.abc import Sequence

from forgod_agents.agent import Agent
from forgod_agents.bot import BOTS, Bot
from forgod_agents.policy import Policy
from forgod_agents.presets import SUFFIXES
from forgod_env import BadInputError
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.mistakes import did_you_mean
from forgod_env.options import whole_number

AgentLike = Agent | str | os.PathLike[str]


def find_agent(name: str) -> Agent:
    """A built-in bot by its name, the bot of a YAML file, or else the policy in a training run's folder or a file."""
    if name.lower() in BOTS:
        return Bot.named(name)
    if name.lower().endswith(SUFFIXES):
        return Bot.load(name)
    if os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long, and accepts "".
        return Policy.load(name)
    known = ", ".join(BOTS)
    raise BadInputError(
        f"there is no agent {name!r}{did_you_mean(name, BOTS)}; the built-in ones are {known}, "
        "and no training run or policy file has that path"
    )


def find_agents(listed: Sequence[AgentLike], argument: str = "agents") -> list[Agent]:
    """Each name or path is looked up once, so the seats that share it share one agent. Errors name `argument`."""
    found: dict[str, Agent] = {}
    agents = []
    for given in listed:
        if isinstance(given, str | os.PathLike):
            if (name := os.fspath(given)) not in found:
                found[name] = find_agent(name)
            agents.append(found[name])
        elif isinstance(given, Bot) or hasattr(given, "decide"):
            agents.append(given)
        else:
            raise BadInputError(f"{argument} must be agents, their names or their paths, not {given!r}")
    return agents


def find_table(names: Sequence[str], players: int | None = None) -> list[Agent]:
    """An agent for each seat. With `players`, the last name fills the seats that are left."""
    if not names:
        raise BadInputError("no agent was named")
    if players is None and not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        named = "1 agent was" if len(names) == 1 else f"{len(names)} agents were"
        hint = "; --players N fills the table with the last one" if len(names) < MIN_PLAYERS else ""
        raise BadInputError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, but {named} named{hint}")
    players = len(names) if players is None else whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
    if len(names) > players:
        raise BadInputError(f"{len(names)} agents were named for {players} players")
    return find_agents([*names, *[names[-1]] * (players - len(names))])
