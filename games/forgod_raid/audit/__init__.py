"""The audit of a boss: the signs of a bad one, its intent, its checklist, and degenerate play."""
