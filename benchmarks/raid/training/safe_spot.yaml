# With --from-scratch.
goal: safe_spot
