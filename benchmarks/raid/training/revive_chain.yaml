# With --from-scratch, for its settings: no teacher, and more exploration.
start: champion
goal: revive_chain
