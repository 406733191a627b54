"""The `forgod` command: arguments, progress and exit codes."""
