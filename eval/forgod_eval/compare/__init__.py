"""Two rulesets on the same deals, with the players adapted afresh to each, several times over.

`running.compare` does it all, and needs the `train` extra. `quick.compare_quickly` takes a first look, and does not.
"""
