"""A module to a command, each with `add_arguments` and `run`. Its docstring's first line is its help.

They import whatever is slow to load inside `run`, so that `--help` answers at once.
"""
