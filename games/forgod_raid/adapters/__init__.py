"""The fight for learners. These hold no rules."""
