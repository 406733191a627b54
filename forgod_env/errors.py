"""The errors that a user can cause."""


class BadInputError(ValueError):
    """A mistake in a file or an argument. The message says where it is and what is allowed."""


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now. The game is left as it was."""
