"""Games that describe the players and choose who tests each claim. They prove nothing."""
