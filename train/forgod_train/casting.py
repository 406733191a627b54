"""The agents that settings name. A name may be from a file, so only one that is a `Given` ever runs a user's code."""

import hashlib
import os
from collections.abc import Callable
from typing import Annotated, Any, Self, TypeVar

from pydantic import PlainSerializer, WrapValidator

from forgod_core.errors import BadInputError
from forgod_core.tensor_files import digest
from forgod_core.user_code import is_reference, name_of

Found = TypeVar("Found")


class Given(str):
    """The name of an agent that came from Python or the command line. A run's record keeps only the name."""

    #: An object, or a `module:object`.
    agent: object

    @classmethod
    def of(cls, agent: object) -> Self:
        given = cls(agent if isinstance(agent, str) else name_of(agent))
        given.agent = agent
        return given


def named_by_user(name: str) -> str:
    """A name from the command line, where `module:object` is allowed."""
    return Given.of(name) if is_reference(name) else name


def admit_agent(value: object, otherwise: Callable[[Any], Any]) -> Any:
    """A validator that lets an agent itself through. No file can hold one."""
    if isinstance(value, Given):
        return value
    if callable(value) or any(hasattr(value, method) for method in ("move", "decide", "weights")):
        return Given.of(value)
    return otherwise(os.fspath(value) if isinstance(value, os.PathLike) else value)


#: A setting that is an agent: its name or path, or from Python the agent itself.
AgentName = Annotated[str, WrapValidator(admit_agent), PlainSerializer(str, return_type=str)]


def find_named(key: str, name: str, find: Callable[[Any], Found]) -> Found:
    """The agent of the setting `key`. `find` is the game's own look-up."""
    if isinstance(name, Given):
        return find(name.agent)
    if is_reference(name) and not os.path.exists(name):  # noqa: PTH110 - Path.exists raises on a name that is too long.
        raise BadInputError(
            f"{key}: there is no agent {name!r} that is built in or saved, and settings never run code. "
            "Name your own with --teacher, --opponent or --exploit, or from Python pass the object"
        )
    return find(name)


def mark_of(agent: Any) -> str:
    """What tells an agent from a later version of itself. A user's own is known by its name alone."""
    if (weights := getattr(getattr(agent, "policy", agent), "weights", None)) is not None:
        return digest(weights)[:16]
    return "own" if hasattr(agent, "function") else hashlib.sha256(repr(agent).encode()).hexdigest()[:16]
