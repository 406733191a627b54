title: A stealthed hero on a numbered tile shares the loot
heroes:
  - {class: rogue, at: [7, -4]}
  - {class: warrior, at: [7, -2]}
  - {class: rogue}
monsters: {harpy: {hp: 2}}
sword: [9, -9]
play: [stealth, end, attack harpy, pick circle]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 1, square: 0}}
    1: {offerings: {circle: 1, triangle: 0, square: 0}}
