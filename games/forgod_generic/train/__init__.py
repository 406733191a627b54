"""Self-play for any game."""
