"""A folder of agents, each in the file that any command takes."""

from pathlib import Path

from forgod_agents.bots.strategy import Strategy
from forgod_agents.policy import Policy
from forgod_agents.presets import save_strategy

BestResponse = Strategy | Policy

POLICY_SUFFIX, STRATEGY_SUFFIX = ".safetensors", ".yaml"


class AgentFiles:
    """A store that saves strategies and policies, and reads back only policies: a journal has its own strategies."""

    def __init__(self, path: Path) -> None:
        self._path, self._read = path, dict[str, Policy]()

    def __getitem__(self, name: str) -> Policy:
        if name not in self._read:
            self._read[name] = Policy.load(self._path / f"{name}{POLICY_SUFFIX}")
        return self._read[name]

    def __setitem__(self, name: str, response: BestResponse) -> None:
        self._read.pop(name, None)
        if isinstance(response, Policy):
            response.save(self._path / f"{name}{POLICY_SUFFIX}")
        else:
            save_strategy(response, self._path / f"{name}{STRATEGY_SUFFIX}", f"The audit's {name}.")

    def has_policy(self, name: str) -> bool:
        return (self._path / f"{name}{POLICY_SUFFIX}").exists()
