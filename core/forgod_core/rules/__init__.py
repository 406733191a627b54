"""Rulesets as plain data, whatever the game."""
