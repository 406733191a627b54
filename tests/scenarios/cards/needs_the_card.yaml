title: A card that is not in hand cannot be completed
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 3, triangle: 3, square: 3}, cards: [prayer]}
  - {class: mage, cards: [circle_offering]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [card prayer]
  forbids: [card circle_offering, card gods_victory]
