title: Square Tribute pays its whole reward before the die is assigned
heroes:
  - {class: warrior, at: [0, -8], offerings: {square: 1}, cards: [square_tribute]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [card square_tribute]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 0, square: 0}, demon: 1, corruption: 1, corruption_on: null, cards: [growth]}
  allows: [assign str]
  forbids: [end]
