title: An Offering card needs its own shape
heroes:
  - {class: warrior, at: [0, 0], offerings: {triangle: 1}, cards: [circle_offering, square_offering, triangle_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [card triangle_offering]
  forbids: [card circle_offering, card square_offering]
