title: God's Victory needs 3 squares
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 9, triangle: 9, square: 2}, cards: [gods_victory]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card gods_victory]
