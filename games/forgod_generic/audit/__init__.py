"""The audit of any game: learned players, and the claims that need no knowledge of its rules."""
