title: Completing a card does not end movement
movement: 3
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1}, cards: [prayer]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card prayer, step E]
expect:
  heroes: {0: {at: [1, 0]}}
