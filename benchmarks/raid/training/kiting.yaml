# With --from-scratch.
goal: kiting
