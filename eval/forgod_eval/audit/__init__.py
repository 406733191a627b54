"""The audit: hunt for strategies under a ruleset, and test what the game is like when they play it.

`running.audit` does it all, and needs the `train` extra. Testing a finding again does not, so nothing is imported here.
"""
