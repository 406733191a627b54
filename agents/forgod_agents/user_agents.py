"""A user's own agent: importing it, telling what kind it is, and naming it when it fails."""

import importlib
import inspect
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forgod_agents.agent import BatchAgent, StateAgent
from forgod_env import BadInputError, IllegalMoveError
from forgod_env.mistakes import did_you_mean
from forgod_env.observations import FULL_STATE, Encoder


class AgentError(BadInputError):
    """An agent could not be loaded, or failed to give a move. What it raised is the `__cause__`."""


class IllegalAgentMoveError(AgentError, IllegalMoveError):
    """An agent gave a move that the rules do not allow."""


@dataclass(frozen=True, eq=False)
class _UserStateAgent:
    name: str
    move: Callable[..., Any]
    thread_safe: bool


@dataclass(frozen=True, eq=False)
class _UserBatchAgent:
    name: str
    encoder: Encoder
    decide: Callable[..., Any]
    thread_safe: bool


def is_reference(name: str) -> bool:
    """Whether the name has the form `module:object`. Both parts may have dots."""
    module, _, attribute = name.partition(":")
    return all(part.isidentifier() for part in [*module.split("."), *attribute.split(".")])


def import_reference(reference: str) -> object:
    """The object of `module:object`. This runs the module, which is looked for in the current folder first."""
    module, _, path = reference.partition(":")
    found: object = _import(module, reference)
    for attribute in path.split("."):
        if not hasattr(found, attribute):
            where = getattr(found, "__file__", None) or module
            raise AgentError(f"the agent {reference}: {where} has no {attribute}{did_you_mean(attribute, dir(found))}")
        found = getattr(found, attribute)
    return found


def instance_of(given: object, name: str) -> object:
    """An instance of `given` if it is a class, made with no arguments, or else `given` itself."""
    if not inspect.isclass(given):
        return given
    with blaming(name, "could not be made"):
        return given()


def as_user_agent(given: Any, name: str) -> StateAgent | BatchAgent:
    """The user's function or object as an agent of that name."""
    thread_safe = getattr(given, "thread_safe", False) is True
    if callable(getattr(given, "decide", None)):
        if not isinstance(getattr(given, "encoder", None), Encoder):
            raise AgentError(f"the agent {name} has `decide`, so it needs an `encoder`, such as observations.VECTOR")
        if given.encoder.fill is FULL_STATE.fill:
            raise AgentError(
                f"the agent {name} cannot have the encoder FULL_STATE: it may see only what its seat knows"
            )
        return _UserBatchAgent(name, given.encoder, given.decide, thread_safe)
    move = getattr(given, "move", given)
    if not callable(move):
        raise AgentError(
            f"{name} is no agent: it is {reprlib.repr(given)}, and must be a function of (game, seed), "
            "or have a method `move` or `decide`"
        )
    return _UserStateAgent(name, move, thread_safe)


def name_of(given: object) -> str:
    """An agent's `name`, or else the name of its function or class."""
    name = getattr(given, "name", None)
    return name if isinstance(name, str) else str(getattr(given, "__name__", type(given).__name__))


@contextmanager
def blaming(name: str, failure: str) -> Iterator[None]:
    """Turn what the agent's own code raises into an error that names the agent and the place."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise AgentError(f"the agent {name} {failure}: {type(error).__name__}: {error}", *_places(error)) from error


def _places(error: BaseException) -> list[str]:
    """The traceback from the agent's first line on. The command line prints no other."""
    frames = traceback.extract_tb(error.__traceback__)[2:]  # `blaming`, and the line that it guards.
    own = [frame for frame in frames if "importlib" not in frame.filename]
    return "".join(traceback.format_list(own)).splitlines()


def _import(module: str, reference: str) -> object:
    folder = str(Path.cwd())
    sys.path.insert(0, folder)
    importlib.invalidate_caches()  # The file may be newer than Python's listing of its folder.
    try:
        with blaming(reference, "could not be imported"):
            return importlib.import_module(module)
    except AgentError as error:
        if isinstance(error.__cause__, ModuleNotFoundError) and f"{module}.".startswith(f"{error.__cause__.name}."):
            hint = "; leave out the .py" if module.endswith(".py") else ""
            missing = f"there is no module {module} in the current folder or among those installed"
            raise AgentError(f"the agent {reference}: {missing}{hint}") from None
        raise
    finally:
        # The folder stays, for what the agent imports later, but last, where it hides no installed package.
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)
