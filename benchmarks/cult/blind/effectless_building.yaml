# The belfry still lists an effect, but it cures the sick with a chance of nothing.
buildings:
  belfry: {effects: [{when: dawn, chance: 0, cure: 1}]}
