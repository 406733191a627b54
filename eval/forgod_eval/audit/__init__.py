"""The audit: hunt for strategies under a ruleset, and test what the game is like when they play it.

`running.audit` does it all, and needs the `train` extra. Torch is slow to load, so nothing is imported here.
"""
