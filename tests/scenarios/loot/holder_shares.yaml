title: The sword's holder on a numbered tile shares the loot
heroes:
  - {class: warrior, at: [7, -2]}
  - {class: rogue, at: [7, -4], corruption: 1, corruption_on: int}
  - {class: rogue}
monsters: {harpy: {hp: 2}}
sword: p1
play: [attack harpy, pick circle]
expect:
  heroes: {1: {offerings: {circle: 0, triangle: 1, square: 0}}}
