title: Triangle Offering lets the hero keep some triangles
heroes:
  - {class: warrior, at: [0, 0], offerings: {triangle: 3}, cards: [triangle_offering]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [prayer]
play: [card triangle_offering, accept, decline]
expect:
  heroes: {0: {offerings: {circle: 0, triangle: 1, square: 0}, faith: 2, cards: [prayer]}}
