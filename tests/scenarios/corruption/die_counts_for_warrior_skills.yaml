title: A die on STR counts for Power Strike and for a throw onto a mountain
heroes:
  - {class: warrior, at: [4, 1], dice: {int: [2, 2]}, corruption: 3, corruption_on: str}
  - {class: warrior, at: [5, 1]}
  - {class: rogue}
sword: [9, -9]
play: [power_strike, attack p1, throw p1, land -1 0]
expect:
  heroes: {1: {hp: 15}}
