"""The run: a shop, and then each boss with its rewards and another shop."""
