"""A trained player, which plays without torch."""
