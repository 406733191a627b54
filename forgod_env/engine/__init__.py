"""The rules, compiled with Numba.

A rule takes `game` (the state, changed in place), `rules` (the compiled ruleset, read only) and, if something happens,
`log` (where events go). `flow.play` is the way in: it makes one move and runs the game on to the next decision.
"""
