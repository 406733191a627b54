"""The errors that a user can cause."""

from forgod_core.printable import printable


class BadInputError(ValueError):
    """A mistake in a file or an argument. The message says where it is and what is allowed.

    Each argument is one line of it, whatever the names and values that it quotes may hold.
    """

    def __str__(self) -> str:
        return "\n".join(map(printable, self.args))


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now. The game is left as it was."""


class UserCodeError(BadInputError):
    """A user's own code could not be loaded, or has failed. What it raised is the `__cause__`."""

    culprit: str


class AgentError(UserCodeError):
    culprit = "agent"


class GameError(UserCodeError):
    culprit = "game"
