title: A card that asks for no offerings takes none
heroes:
  - {class: warrior, at: [0, 0], dice: {str: [2, 1]}, offerings: {circle: 3, triangle: 3, square: 3}, cards: [growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card growth]
expect:
  heroes: {0: {offerings: {circle: 3, triangle: 3, square: 3}}}
