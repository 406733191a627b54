"""The audit: train a policy, play it and the bots against each other, and say what that shows about the rules.

`running.audit` does it all, and needs the `train` extra. The statistics do not, so nothing is imported here.
"""
