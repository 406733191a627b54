title: A Tribute card needs its own shape
heroes:
  - {class: warrior, at: [0, -8], offerings: {circle: 1}, cards: [circle_tribute, square_tribute, triangle_tribute]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [card circle_tribute]
  forbids: [card triangle_tribute, card square_tribute]
