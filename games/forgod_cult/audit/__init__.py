"""The audit of the cult: whether its loops need each other, and what else is amiss in its economy."""
