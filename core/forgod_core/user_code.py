"""A user's own agent or game: importing it, and naming it when it fails."""

import importlib
import inspect
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from forgod_core.errors import AgentError, UserCodeError
from forgod_core.mistakes import did_you_mean

Given = TypeVar("Given")
Found = TypeVar("Found")


def is_reference(name: str) -> bool:
    """Whether the name has the form `module:object`. Both parts may have dots."""
    module, _, attribute = name.partition(":")
    return all(part.isidentifier() for part in [*module.split("."), *attribute.split(".")])


def import_reference(reference: str, fault: type[UserCodeError] = AgentError) -> object:
    """The object of `module:object`. This runs the module, which is looked for in the current folder first."""
    module, _, path = reference.partition(":")
    found: object = _import(module, reference, fault)
    for attribute in path.split("."):
        if not hasattr(found, attribute):
            where = getattr(found, "__file__", None) or module
            raise fault(
                f"the {fault.culprit} {reference}: {where} has no {attribute}{did_you_mean(attribute, dir(found))}"
            )
        found = getattr(found, attribute)
    return found


def instance_of(given: object, name: str) -> object:
    """An instance of `given` if it is a class, made with no arguments, or else `given` itself."""
    if not inspect.isclass(given):
        return given
    with blaming(name, "could not be made"):
        return given()


def name_of(given: object) -> str:
    """An agent's `name`, or else the name of its function or class."""
    name = getattr(given, "name", None)
    return name if isinstance(name, str) else str(getattr(given, "__name__", type(given).__name__))


@contextmanager
def blaming(name: str, failure: str, fault: type[UserCodeError] = AgentError) -> Iterator[None]:
    """Turn what a user's own code raises into an error that names the agent or game, and the place."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise blamed(error, name, failure, fault) from error


def blamed(error: BaseException, name: str, failure: str, fault: type[UserCodeError]) -> UserCodeError:
    return fault(f"the {fault.culprit} {name} {failure}: {type(error).__name__}: {error}", *_places(error))


def _places(error: BaseException) -> list[str]:
    """The traceback from the user's first line on. The command line prints no other."""
    frames = traceback.extract_tb(error.__traceback__)[2:]  # `blaming`, and the line that it guards.
    own = [frame for frame in frames if not re.search(r"importlib|forgod_generic", frame.filename)]
    return "".join(traceback.format_list(own)).splitlines()


def _import(module: str, reference: str, fault: type[UserCodeError]) -> object:
    folder = str(Path.cwd())
    sys.path.insert(0, folder)
    importlib.invalidate_caches()  # The file may be newer than Python's listing of its folder.
    try:
        with blaming(reference, "could not be imported", fault):
            return importlib.import_module(module)
    except fault as error:
        if isinstance(error.__cause__, ModuleNotFoundError) and f"{module}.".startswith(f"{error.__cause__.name}."):
            hint = "; leave out the .py" if module.endswith(".py") else ""
            missing = f"there is no module {module} in the current folder or among those installed"
            raise fault(f"the {fault.culprit} {reference}: {missing}{hint}") from None
        raise
    finally:
        # The folder stays, for what the module imports later, but last, where it hides no installed package.
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)


def find_each(listed: Sequence[Given], find: Callable[[Given], Found]) -> list[Found]:
    """Each name, path or object is looked up once, so the seats that share it share one agent."""
    keys = [given if isinstance(given, str | os.PathLike) else id(given) for given in listed]
    found = {key: find(given) for key, given in dict(zip(keys, listed, strict=True)).items()}
    return [found[key] for key in keys]


def shareable(name: str) -> str:
    """An agent's name for a file that may be shared: of an absolute path, only its end."""
    return Path(name).name if Path(name).is_absolute() else name
