"""A search for the smallest change to the rules that meets the intent, and an audit of what it finds.

`running.tune` does it all, and needs the `train` extra.
"""
