title: What God's Victory takes is a ruleset value
rules: {cards: {gods_victory: {offerings: {circle: 2, triangle: 0, square: 1}}}}
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 2, triangle: 1, square: 1}, cards: [gods_victory]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card gods_victory]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 0}}}
