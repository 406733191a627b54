title: Prayer does not ask a hero who has one shape
heroes:
  - {class: warrior, at: [0, 0], offerings: {triangle: 2}, cards: [prayer]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card prayer]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 0}}}
  allows: [end]
