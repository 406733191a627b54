# With --from-scratch.
goal: revive_chain
