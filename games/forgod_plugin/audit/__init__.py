"""For God's audit: its players, its claims and its survey."""
