# One side of a pair is far better than the other.
doctrines:
  plunder: {effects: [{boost: {loot: 25, damage: 80}}]}
