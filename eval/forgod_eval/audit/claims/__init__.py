"""What an audit may claim of a game, and the measures by which to tell."""
