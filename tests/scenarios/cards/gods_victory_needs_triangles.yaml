title: God's Victory needs 3 triangles
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 9, triangle: 2, square: 9}, cards: [gods_victory]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [card gods_victory]
